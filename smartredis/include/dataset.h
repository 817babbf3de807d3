// Tensors and metadata in this process. What a getter points to lasts as long as the dataset.
#ifndef TENSORWELL_SR_DATASET_H
#define TENSORWELL_SR_DATASET_H

#include "tensorwell_smartredis.h"

#ifdef __cplusplus
#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstring>
#include <iostream>
#include <limits>
#include <unordered_map>

#include "logger.h"

namespace SmartRedis {

class DataSet : public SRObject {
 public:
  DataSet(const std::string& name) : SRObject(name), _handle(detail::make(CDataSet, TWSR_TEXT(name))) {}
  DataSet(const DataSet& other) : SRObject(other), _handle(detail::make(twsr_clone_dataset, other.c())) {}
  DataSet(DataSet&& other) : DataSet(std::string()) { *this = std::move(other); }
  DataSet& operator=(const DataSet& other) { return *this = DataSet(other); }
  DataSet& operator=(DataSet&& other) noexcept {
    _lname.swap(other._lname);
    _handle.swap(other._handle);
    return *this;
  }

  std::string get_name() const {
    char* name;
    auto length = detail::ask<size_t>(twsr_dataset_name, c(), &name);
    return detail::taken(c(), name, length);
  }
  void set_name(std::string name) {
    if (name.empty()) throw ParameterException("a name cannot be empty");
    detail::check(twsr_set_dataset_name(c(), TWSR_TEXT(name)));
  }
  std::string to_string() const { return detail::taken(c(), dataset_to_string(c())); }

  void add_tensor(const std::string& name, const void* data, const std::vector<size_t>& dims, SRTensorType type,
                  SRMemoryLayout mem_layout) {
    detail::check(::add_tensor(c(), TWSR_TEXT(name), const_cast<void*>(data), TWSR_TEXT(dims), type, mem_layout));
  }
  void get_tensor(const std::string& name, void*& data, size_t*& dims, size_t& n_dims, SRTensorType& type,
                  SRMemoryLayout mem_layout) const {
    detail::check(::get_dataset_tensor(c(), TWSR_TEXT(name), &data, &dims, &n_dims, &type, mem_layout));
  }
  void get_tensor(const std::string& name, void*& data, std::vector<size_t>& dims, SRTensorType& type,
                  SRMemoryLayout mem_layout) const {
    size_t *first, rank;
    get_tensor(name, data, first, rank, type, mem_layout);
    dims.assign(first, first + rank);
  }
  void unpack_tensor(const std::string& name, void* data, const std::vector<size_t>& dims, SRTensorType type,
                     SRMemoryLayout mem_layout) {
    detail::check(::unpack_dataset_tensor(c(), TWSR_TEXT(name), data, TWSR_TEXT(dims), type, mem_layout));
  }
  void get_tensor_names(char**& data, size_t& n_strings, size_t*& lengths) const {
    detail::check(::get_tensor_names(c(), &data, &n_strings, &lengths));
  }
  std::vector<std::string> get_tensor_names() const { return strings(::get_tensor_names); }
  SRTensorType get_tensor_type(const std::string& name) const {
    return detail::ask<SRTensorType>(::get_tensor_type, c(), TWSR_TEXT(name));
  }
  const std::vector<size_t> get_tensor_dims(const std::string& name) const {
    size_t room[32], *dims = room, rank = sizeof room / sizeof *room;
    detail::check(::get_tensor_dims(c(), TWSR_TEXT(name), &dims, &rank));
    return {dims, dims + rank};
  }

  void add_meta_scalar(const std::string& name, const void* data, SRMetaDataType type) {
    detail::check(::add_meta_scalar(c(), TWSR_TEXT(name), data, type));
  }
  void add_meta_string(const std::string& name, const std::string& data) {
    detail::check(::add_meta_string(c(), TWSR_TEXT(name), TWSR_TEXT(data)));
  }
  void get_meta_scalars(const std::string& name, void*& data, size_t& length, SRMetaDataType& type) const {
    detail::check(::get_meta_scalars(c(), TWSR_TEXT(name), &length, &type, &data));
  }
  void get_meta_strings(const std::string& name, char**& data, size_t& n_strings, size_t*& lengths) const {
    detail::check(::get_meta_strings(c(), TWSR_TEXT(name), &data, &n_strings, &lengths));
  }
  std::vector<std::string> get_meta_strings(const std::string& name) const {
    return strings(::get_meta_strings, TWSR_TEXT(name));
  }
  void get_metadata_field_names(char**& data, size_t& n_strings, size_t*& lengths) const {
    detail::check(::get_metadata_field_names(c(), &data, &n_strings, &lengths));
  }
  std::vector<std::string> get_metadata_field_names() const { return strings(::get_metadata_field_names); }
  SRMetaDataType get_metadata_field_type(const std::string& name) const {
    return detail::ask<SRMetaDataType>(::get_metadata_field_type, c(), TWSR_TEXT(name));
  }
  bool has_field(const std::string& field_name) const {
    return detail::ask<bool>(twsr_has_field, c(), TWSR_TEXT(field_name));
  }
  void clear_field(const std::string& field_name) { detail::check(twsr_clear_field(c(), TWSR_TEXT(field_name))); }

 private:
  friend class Client;
  explicit DataSet(detail::Handle handle) : SRObject(""), _handle(std::move(handle)) { _lname = get_name(); }
  void* c() const { return _handle.get(); }

  template <class Function, class... Arguments>
  std::vector<std::string> strings(Function function, Arguments... arguments) const {
    char** texts;
    size_t count;
    auto lengths = detail::ask<size_t*>(function, c(), arguments..., &texts, &count);
    std::vector<std::string> copies;
    for (size_t at = 0; at < count; at++) copies.emplace_back(texts[at], lengths[at]);
    twsr_forget(c(), texts);
    return copies;
  }

  detail::Handle _handle;
};

inline std::ostream& operator<<(std::ostream& stream, const DataSet& dataset) { return stream << dataset.to_string(); }

}  // namespace SmartRedis
#endif

#endif
