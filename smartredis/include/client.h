// The client. What a getter points to lasts as long as the client.
#ifndef TENSORWELL_SR_CLIENT_H
#define TENSORWELL_SR_CLIENT_H

#include "tensorwell_smartredis.h"

#ifdef __cplusplus
// Programs have come to rely on these being included.
#include <unistd.h>

#include <chrono>
#include <fstream>
#include <functional>
#include <sstream>
#include <string_view>
#include <thread>

#include "configoptions.h"
#include "dataset.h"

namespace SmartRedis {

using parsed_reply_map = std::unordered_map<std::string, std::string>;
using parsed_reply_nested_map = std::unordered_map<std::string, parsed_reply_map>;

class Client : public SRObject {
  using Text = const std::string&;
  using Texts = std::vector<std::string>;

 public:
  Client(Text logger_name = "default")
      : SRObject(logger_name), _handle(detail::make(SimpleCreateClient, TWSR_TEXT(logger_name))) {}
  Client(const char* logger_name) : Client(std::string(logger_name)) {}
  Client(bool, Text logger_name = "default") : Client(logger_name) {}
  Client(ConfigOptions* cfgopts, Text logger_name = "default")
      : SRObject(logger_name),
        _handle(detail::make(CreateClient, cfgopts ? cfgopts->_handle.get() : nullptr, TWSR_TEXT(logger_name))) {}
  std::string to_string() const { return detail::taken(c(), client_to_string(c())); }

  void put_tensor(const std::string& name, const void* data, const std::vector<size_t>& dims, SRTensorType type,
                  SRMemoryLayout mem_layout) {
    detail::check(::put_tensor(c(), TWSR_TEXT(name), const_cast<void*>(data), TWSR_TEXT(dims), type, mem_layout));
  }
  void get_tensor(const std::string& name, void*& data, size_t*& dims, size_t& n_dims, SRTensorType& type,
                  SRMemoryLayout mem_layout) {
    detail::check(::get_tensor(c(), TWSR_TEXT(name), &data, &dims, &n_dims, &type, mem_layout));
  }
  void get_tensor(const std::string& name, void*& data, std::vector<size_t>& dims, SRTensorType& type,
                  SRMemoryLayout mem_layout) {
    size_t *first, rank;
    get_tensor(name, data, first, rank, type, mem_layout);
    dims.assign(first, first + rank);
  }
  void unpack_tensor(const std::string& name, void* data, const std::vector<size_t>& dims, SRTensorType type,
                     SRMemoryLayout mem_layout) {
    detail::check(::unpack_tensor(c(), TWSR_TEXT(name), data, TWSR_TEXT(dims), type, mem_layout));
  }
  void rename_tensor(Text old_name, Text new_name) {
    detail::check(::rename_tensor(c(), TWSR_TEXT(old_name), TWSR_TEXT(new_name)));
  }
  void copy_tensor(Text src_name, Text dest_name) {
    detail::check(::copy_tensor(c(), TWSR_TEXT(src_name), TWSR_TEXT(dest_name)));
  }
  void delete_tensor(Text name) { detail::check(::delete_tensor(c(), TWSR_TEXT(name))); }

  void put_dataset(const DataSet& dataset) { detail::check(::put_dataset(c(), dataset.c())); }
  DataSet get_dataset(Text name) { return DataSet(detail::make(::get_dataset, c(), TWSR_TEXT(name))); }
  void rename_dataset(Text old_name, Text new_name) {
    detail::check(::rename_dataset(c(), TWSR_TEXT(old_name), TWSR_TEXT(new_name)));
  }
  void copy_dataset(Text src_name, Text dest_name) {
    detail::check(::copy_dataset(c(), TWSR_TEXT(src_name), TWSR_TEXT(dest_name)));
  }
  void delete_dataset(Text name) { detail::check(::delete_dataset(c(), TWSR_TEXT(name))); }

  bool key_exists(Text name) { return detail::ask<bool>(::key_exists, c(), TWSR_TEXT(name)); }
  bool poll_key(Text name, int poll_frequency_ms, int num_tries) {
    return detail::ask<bool>(::poll_key, c(), TWSR_TEXT(name), poll_frequency_ms, num_tries);
  }
  bool tensor_exists(Text name) { return detail::ask<bool>(::tensor_exists, c(), TWSR_TEXT(name)); }
  bool poll_tensor(Text name, int poll_frequency_ms, int num_tries) {
    return detail::ask<bool>(::poll_tensor, c(), TWSR_TEXT(name), poll_frequency_ms, num_tries);
  }
  bool dataset_exists(Text name) { return detail::ask<bool>(::dataset_exists, c(), TWSR_TEXT(name)); }
  bool poll_dataset(Text name, int poll_frequency_ms, int num_tries) {
    return detail::ask<bool>(::poll_dataset, c(), TWSR_TEXT(name), poll_frequency_ms, num_tries);
  }
  bool model_exists(Text name) { return detail::ask<bool>(::model_exists, c(), TWSR_TEXT(name)); }
  bool poll_model(Text name, int poll_frequency_ms, int num_tries) {
    return detail::ask<bool>(::poll_model, c(), TWSR_TEXT(name), poll_frequency_ms, num_tries);
  }

  void set_data_source(Text source_id) { detail::check(::set_data_source(c(), TWSR_TEXT(source_id))); }
  void use_tensor_ensemble_prefix(bool use_prefix) { detail::check(::use_tensor_ensemble_prefix(c(), use_prefix)); }
  void use_dataset_ensemble_prefix(bool use_prefix) { detail::check(::use_dataset_ensemble_prefix(c(), use_prefix)); }
  void use_model_ensemble_prefix(bool use_prefix) { detail::check(::use_model_ensemble_prefix(c(), use_prefix)); }
  void use_list_ensemble_prefix(bool use_prefix) { detail::check(::use_list_ensemble_prefix(c(), use_prefix)); }

  void append_to_list(Text list_name, const DataSet& dataset) {
    detail::check(::append_to_list(c(), TWSR_TEXT(list_name), dataset.c()));
  }
  void rename_list(Text old_name, Text new_name) {
    detail::check(::rename_list(c(), TWSR_TEXT(old_name), TWSR_TEXT(new_name)));
  }
  void copy_list(Text src_name, Text dest_name) {
    detail::check(::copy_list(c(), TWSR_TEXT(src_name), TWSR_TEXT(dest_name)));
  }
  void delete_list(Text name) { detail::check(::delete_list(c(), TWSR_TEXT(name))); }
  int get_list_length(Text list_name) { return detail::ask<int>(::get_list_length, c(), TWSR_TEXT(list_name)); }
  bool poll_list_length(Text name, int list_length, int poll_frequency_ms, int num_tries) {
    return detail::ask<bool>(::poll_list_length, c(), TWSR_TEXT(name), list_length, poll_frequency_ms, num_tries);
  }
  bool poll_list_length_gte(Text name, int list_length, int poll_frequency_ms, int num_tries) {
    return detail::ask<bool>(::poll_list_length_gte, c(), TWSR_TEXT(name), list_length, poll_frequency_ms, num_tries);
  }
  bool poll_list_length_lte(Text name, int list_length, int poll_frequency_ms, int num_tries) {
    return detail::ask<bool>(::poll_list_length_lte, c(), TWSR_TEXT(name), list_length, poll_frequency_ms, num_tries);
  }
  std::vector<DataSet> get_datasets_from_list(Text list_name) { return get_dataset_list_range(list_name, 0, -1); }
  std::vector<DataSet> get_dataset_list_range(Text list_name, int start_index, int end_index) {
    void** all;
    auto count = detail::ask<size_t>(::get_dataset_list_range, c(), TWSR_TEXT(list_name), start_index, end_index, &all);
    std::vector<DataSet> datasets;
    datasets.reserve(count);
    for (size_t at = 0; at < count; at++) datasets.push_back(DataSet(detail::Handle(all[at])));
    free(all);
    return datasets;
  }

  void set_model(Text name, const std::string_view& model, Text backend, Text device, int batch_size = 0,
      int min_batch_size = 0, int min_batch_timeout = 0, Text tag = "", const Texts& inputs = {},
      const Texts& outputs = {}) {
    Pointers in(inputs), out(outputs);
    detail::check(::set_model(c(), TWSR_TEXT(name), TWSR_TEXT(model), TWSR_TEXT(backend), TWSR_TEXT(device), batch_size,
        min_batch_size, min_batch_timeout, TWSR_TEXT(tag), in.firsts.data(), TWSR_TEXT(in.lengths), out.firsts.data(),
        TWSR_TEXT(out.lengths)));
  }
  void set_script(Text name, Text device, const std::string_view& script) {
    detail::check(::set_script(c(), TWSR_TEXT(name), TWSR_TEXT(device), TWSR_TEXT(script)));
  }
  void set_model_multigpu(Text name, const std::string_view& model, Text backend, int first_gpu, int num_gpus,
      int batch_size = 0, int min_batch_size = 0, int min_batch_timeout = 0, Text tag = "", const Texts& inputs = {},
      const Texts& outputs = {}) {
    Pointers in(inputs), out(outputs);
    detail::check(::set_model_multigpu(c(), TWSR_TEXT(name), TWSR_TEXT(model), TWSR_TEXT(backend), first_gpu, num_gpus,
        batch_size, min_batch_size, min_batch_timeout, TWSR_TEXT(tag), in.firsts.data(), TWSR_TEXT(in.lengths),
        out.firsts.data(), TWSR_TEXT(out.lengths)));
  }
  void set_script_multigpu(Text name, const std::string_view& script, int first_gpu, int num_gpus) {
    detail::check(::set_script_multigpu(c(), TWSR_TEXT(name), TWSR_TEXT(script), first_gpu, num_gpus));
  }
  void set_model_from_file(Text name, Text model_file, Text backend, Text device, int batch_size = 0,
      int min_batch_size = 0, int min_batch_timeout = 0, Text tag = "", const Texts& inputs = {},
      const Texts& outputs = {}) {
    Pointers in(inputs), out(outputs);
    detail::check(::set_model_from_file(c(), TWSR_TEXT(name), TWSR_TEXT(model_file), TWSR_TEXT(backend),
        TWSR_TEXT(device), batch_size, min_batch_size, min_batch_timeout, TWSR_TEXT(tag), in.firsts.data(),
        TWSR_TEXT(in.lengths), out.firsts.data(), TWSR_TEXT(out.lengths)));
  }
  void set_script_from_file(Text name, Text device, Text script_file) {
    detail::check(::set_script_from_file(c(), TWSR_TEXT(name), TWSR_TEXT(device), TWSR_TEXT(script_file)));
  }
  void set_model_from_file_multigpu(Text name, Text model_file, Text backend, int first_gpu, int num_gpus,
      int batch_size = 0, int min_batch_size = 0, int min_batch_timeout = 0, Text tag = "", const Texts& inputs = {},
      const Texts& outputs = {}) {
    Pointers in(inputs), out(outputs);
    detail::check(::set_model_from_file_multigpu(c(), TWSR_TEXT(name), TWSR_TEXT(model_file), TWSR_TEXT(backend),
        first_gpu, num_gpus, batch_size, min_batch_size, min_batch_timeout, TWSR_TEXT(tag), in.firsts.data(),
        TWSR_TEXT(in.lengths), out.firsts.data(), TWSR_TEXT(out.lengths)));
  }
  void set_script_from_file_multigpu(Text name, Text script_file, int first_gpu, int num_gpus) {
    detail::check(::set_script_from_file_multigpu(c(), TWSR_TEXT(name), TWSR_TEXT(script_file), first_gpu, num_gpus));
  }
  std::string_view get_model(Text name) {
    size_t length;
    auto file = detail::ask<const char*>(::get_model, c(), TWSR_TEXT(name), &length);
    return {file, length};
  }
  std::string_view get_script(Text name) { return get_model(name); }
  void run_model(Text name, const Texts& inputs, const Texts& outputs) {
    Pointers in(inputs), out(outputs);
    detail::check(::run_model(c(), TWSR_TEXT(name), in.firsts.data(), TWSR_TEXT(in.lengths), out.firsts.data(),
        TWSR_TEXT(out.lengths)));
  }
  void run_model_multigpu(Text name, const Texts& inputs, const Texts& outputs, int offset, int first_gpu,
      int num_gpus) {
    Pointers in(inputs), out(outputs);
    detail::check(::run_model_multigpu(c(), TWSR_TEXT(name), in.firsts.data(), TWSR_TEXT(in.lengths), out.firsts.data(),
        TWSR_TEXT(out.lengths), offset, first_gpu, num_gpus));
  }
  void delete_model(Text name) { detail::check(::delete_model(c(), TWSR_TEXT(name))); }
  void delete_model_multigpu(Text name, int first_gpu, int num_gpus) {
    detail::check(::delete_model_multigpu(c(), TWSR_TEXT(name), first_gpu, num_gpus));
  }
  void run_script(Text name, Text function, const Texts& inputs, const Texts& outputs) {
    Pointers in(inputs), out(outputs);
    detail::check(::run_script(c(), TWSR_TEXT(name), TWSR_TEXT(function), in.firsts.data(), TWSR_TEXT(in.lengths),
        out.firsts.data(), TWSR_TEXT(out.lengths)));
  }
  void run_script_multigpu(Text name, Text function, const Texts& inputs, const Texts& outputs, int offset,
      int first_gpu, int num_gpus) {
    Pointers in(inputs), out(outputs);
    detail::check(::run_script_multigpu(c(), TWSR_TEXT(name), TWSR_TEXT(function), in.firsts.data(),
        TWSR_TEXT(in.lengths), out.firsts.data(), TWSR_TEXT(out.lengths), offset, first_gpu, num_gpus));
  }
  void delete_script(Text name) { detail::check(::delete_script(c(), TWSR_TEXT(name))); }
  void delete_script_multigpu(Text name, int first_gpu, int num_gpus) {
    detail::check(::delete_script_multigpu(c(), TWSR_TEXT(name), first_gpu, num_gpus));
  }
  // A model of any size is stored whole.
  void set_model_chunk_size(int) {}

  void flush_db(Text address) { detail::check(twsr_flush(c(), TWSR_TEXT(address))); }
  parsed_reply_nested_map get_db_node_info(Text) { detail::administer("get_db_node_info"); }
  parsed_reply_map get_db_cluster_info(Text) { detail::administer("get_db_cluster_info"); }
  parsed_reply_map get_ai_info(Text, Text, bool) { detail::administer("get_ai_info"); }
  parsed_reply_map config_get(Text, Text) { detail::administer("config_get"); }
  void config_set(Text, Text, Text) { detail::administer("config_set"); }
  void save(Text) { detail::administer("save"); }

 protected:
  // SmartRedis marks a whole dataset with this field, which subclasses can ask for. Here all are whole.
  inline static const std::string _DATASET_ACK_FIELD = ".COMPLETE";
  struct Server {
    void* client;
    const Server* operator->() const { return this; }
    bool hash_field_exists(Text key, Text field) const {
      if (field != _DATASET_ACK_FIELD) detail::administer("hash_field_exists");
      return detail::ask<bool>(::key_exists, client, TWSR_TEXT(key));
    }
  };

 private:
  struct Pointers {
    explicit Pointers(const Texts& texts) {
      for (Text text : texts) {
        firsts.push_back(text.data());
        lengths.push_back(text.size());
      }
    }
    std::vector<const char*> firsts;
    std::vector<size_t> lengths;
  };

  void* c() const { return _handle.get(); }

  detail::Handle _handle;

 protected:
  Server _redis_server{c()};
};

inline std::ostream& operator<<(std::ostream& stream, const Client& client) { return stream << client.to_string(); }

}  // namespace SmartRedis
#endif

#endif
