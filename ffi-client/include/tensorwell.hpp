// Tensorwell's C++17 interface: tensorwell.h with handles that free themselves and errors that are thrown.
// What is not wrapped here is a C call away: check(tw_rename(client.id(), ...)).
#ifndef TENSORWELL_HPP
#define TENSORWELL_HPP

#include <complex>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "tensorwell.h"

namespace tensorwell {

class Error : public std::runtime_error {
 public:
  explicit Error(tw_result result, const char *message = tw_last_error()) : std::runtime_error(message), code(result) {}
  tw_result code;
};

inline void check(tw_result result) {
  if (result != TW_OK) throw Error(result);
}

template <class T>
constexpr tw_dtype dtype_of() {
  using Plain = std::remove_cv_t<T>;
  constexpr int width = sizeof(T) == 1 ? 0 : sizeof(T) == 2 ? 1 : sizeof(T) == 4 ? 2 : 3;
  if constexpr (std::is_same_v<Plain, bool>) return TW_BOOL;
  else if constexpr (std::is_integral_v<Plain> && sizeof(T) <= 8) return (std::is_signed_v<Plain> ? TW_INT8 : TW_UINT8) + width;
  else if constexpr (std::is_same_v<Plain, float>) return TW_FLOAT32;
  else if constexpr (std::is_same_v<Plain, double>) return TW_FLOAT64;
  else if constexpr (std::is_same_v<Plain, std::complex<float>>) return TW_COMPLEX64;
  else if constexpr (std::is_same_v<Plain, std::complex<double>>) return TW_COMPLEX128;
  else static_assert(!sizeof(T), "this type has no dtype");
}

template <class T>
constexpr tw_attribute_type attribute_type_of() {
  constexpr tw_dtype dtype = dtype_of<T>();
  if constexpr (dtype == TW_BOOL) return TW_ATTRIBUTE_BOOL;
  else if constexpr (dtype == TW_INT32) return TW_ATTRIBUTE_INT32;
  else if constexpr (dtype == TW_INT64) return TW_ATTRIBUTE_INT64;
  else if constexpr (dtype == TW_UINT32) return TW_ATTRIBUTE_UINT32;
  else if constexpr (dtype == TW_UINT64) return TW_ATTRIBUTE_UINT64;
  else if constexpr (dtype == TW_FLOAT32) return TW_ATTRIBUTE_FLOAT32;
  else if constexpr (dtype == TW_FLOAT64) return TW_ATTRIBUTE_FLOAT64;
  else static_assert(!sizeof(T), "an attribute cannot have this type");
}

using Shape = std::vector<size_t>;

// A packed array in the caller's memory.
template <class T>
struct Array {
  Array(T *data, Shape shape, tw_layout layout = TW_ROW_MAJOR) : data(data), shape(std::move(shape)), layout(layout) {}
  tw_array c() const {
    return {const_cast<std::remove_const_t<T> *>(data), shape.data(), shape.size(), dtype_of<T>(), layout, nullptr};
  }
  T *data;
  Shape shape;
  tw_layout layout;
};

// Copies share what it stands for, which goes with the last of them.
class Handle {
 public:
  Handle() = default;
  Handle(const Handle &other) {
    if (other.id_) check(tw_share(other.id_, &id_));
  }
  Handle(Handle &&other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Handle &operator=(Handle other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~Handle() { close(); }
  void close() { tw_free(std::exchange(id_, 0)); }
  tw_handle id() const { return id_; }

  // For a tensor, a dataset, a writer or a step. A value is a bool, a number of 32 or 64 bits, or a string.
  template <class T>
  void set_attribute(std::string_view name, const T &value) {
    if constexpr (std::is_convertible_v<T, std::string_view>) {
      const std::string_view view = value;
      const tw_text text = {view.data(), view.size()};
      check(tw_set_attribute(id_, name.data(), name.size(), TW_ATTRIBUTE_STRING, &text, 1, false));
    } else {
      check(tw_set_attribute(id_, name.data(), name.size(), attribute_type_of<T>(), &value, 1, false));
    }
  }
  template <class T>
  T get_attribute(std::string_view name) const {
    if constexpr (std::is_same_v<T, std::string>) {
      tw_text text;
      check(tw_get_attribute(id_, name.data(), name.size(), TW_ATTRIBUTE_STRING, false, 1, &text, nullptr));
      return std::string(text.data, text.length);
    } else {
      T value;
      check(tw_get_attribute(id_, name.data(), name.size(), attribute_type_of<T>(), false, 1, &value, nullptr));
      return value;
    }
  }

 protected:
  friend class Client;
  friend class Dataset;
  friend class Reader;
  friend class Source;
  tw_handle id_ = 0;
};

// A tensor that was read.
class Tensor : public Handle {
 public:
  tw_info info() const {
    tw_info info;
    check(tw_tensor_describe(id_, &info));
    return info;
  }
  Shape shape() const {
    const tw_info found = info();
    return Shape(found.dims, found.dims + found.n_dims);
  }
  // In the order of info().layout.
  template <class T>
  const T *data() const {
    const void *data;
    check(tw_tensor_expect(id_, dtype_of<T>(), info().n_dims));
    check(tw_tensor_borrow_data(id_, &data));
    return static_cast<const T *>(data);
  }
};

class Dataset : public Handle {
 public:
  template <class T>
  void add_tensor(std::string_view name, const Array<T> &array) {
    const tw_array source = array.c();
    check(tw_dataset_add_array(id_, name.data(), name.size(), &source, 0, nullptr, 0));
  }
  Tensor tensor(std::string_view name) const {
    Tensor tensor;
    check(tw_dataset_tensor(id_, name.data(), name.size(), &tensor.id_));
    return tensor;
  }
};

template <class T>
class Reservation : public Handle {
 public:
  Reservation() = default;
  // Not copied, since a copy could still write after the commit.
  Reservation(Reservation &&) = default;
  Reservation &operator=(Reservation &&) = default;
  T *data() const { return id_ ? data_ : nullptr; }
  uint64_t commit() {
    uint64_t version;
    data_ = nullptr;
    check(tw_commit(id_, &version));
    return version;
  }

 private:
  friend class Client;
  T *data_ = nullptr;
};

// What has tensors by name: a store or a step.
class Source : public Handle {
 public:
  template <class T>
  uint64_t get_tensor(std::string_view name, const Array<T> &into, const tw_options &options = {}) const {
    static_assert(!std::is_const_v<T>, "a get writes to its array");
    return move(tw_get_tensor, name, into.c(), options);
  }
  Tensor read_tensor(std::string_view name, tw_access access, const tw_options &options = {}) const {
    Tensor tensor;
    check(tw_read_tensor(id_, name.data(), name.size(), access, &options, &tensor.id_));
    return tensor;
  }
  Tensor view_tensor(std::string_view name, const tw_options &options = {}) const {
    return read_tensor(name, TW_VIEW, options);
  }

 protected:
  template <class Verb>
  uint64_t move(Verb verb, std::string_view name, const tw_array &array, const tw_options &options) const {
    uint64_t version;
    check(verb(id_, name.data(), name.size(), &array, &options, &version));
    return version;
  }
};

class Step : public Source {
 public:
  tw_step_info info() const {
    tw_step_info info;
    check(tw_step_describe(id_, &info));
    return info;
  }
};

// Leaving its scope unclosed is its death.
class Writer : public Dataset {
 public:
  template <class T>
  void add_block(std::string_view name, const Array<T> &array, const Shape &offset, const Shape &shape) {
    const tw_array source = array.c();
    if (offset.size() != source.n_dims || shape.size() != source.n_dims) {
      throw Error(TW_INVALID_ARGUMENT, "a block's offset and shape have a number for each of its axes");
    }
    check(tw_writer_add_block(id_, name.data(), name.size(), &source, offset.data(), shape.data(), 0));
  }
  uint64_t send() {
    uint64_t index;
    check(tw_writer_send(id_, &index));
    return index;
  }
  void close() { check(tw_writer_close(std::exchange(id_, 0))); }
  void abandon(std::string_view reason) { check(tw_writer_abandon(std::exchange(id_, 0), reason.data(), reason.size())); }
};

class Reader : public Handle {
 public:
  // Nothing at the end.
  std::optional<Step> next(double wait = 0) {
    Step step;
    check(tw_reader_next(id_, wait, &step.id_));
    return step.id() ? std::optional(std::move(step)) : std::nullopt;
  }
  void close() { check(tw_reader_close(std::exchange(id_, 0))); }
};

class Client : public Source {
 public:
  explicit Client(const tw_config &config = {}) { check(tw_connect(&config, &id_)); }

  template <class T>
  uint64_t add_tensor(std::string_view name, const Array<T> &array, const tw_options &options = {}) const {
    return move(tw_add_tensor, name, array.c(), options);
  }
  template <class T>
  uint64_t take_tensor(std::string_view name, const Array<T> &into, const tw_options &options = {}) const {
    static_assert(!std::is_const_v<T>, "a take writes to its array");
    return move(tw_take_tensor, name, into.c(), options);
  }
  template <class T>
  Reservation<T> reserve_tensor(std::string_view name, const Shape &shape, tw_layout layout = TW_ROW_MAJOR,
                                const tw_options &options = {}) const {
    Reservation<T> reservation;
    void *data;
    check(tw_reserve_tensor(id_, name.data(), name.size(), shape.data(), shape.size(), dtype_of<T>(), layout, &options,
                            &reservation.id_, &data));
    reservation.data_ = static_cast<T *>(data);
    return reservation;
  }

  Dataset new_dataset(const tw_options &options = {}) const {
    Dataset dataset;
    check(tw_dataset_new(id_, &options, &dataset.id_));
    return dataset;
  }
  uint64_t add_dataset(std::string_view name, const Dataset &dataset, const tw_options &options = {}) const {
    uint64_t version;
    check(tw_add_dataset(id_, name.data(), name.size(), dataset.id(), &options, &version));
    return version;
  }
  Dataset read_dataset(std::string_view name, tw_access access = TW_GET, const tw_options &options = {}) const {
    Dataset dataset;
    check(tw_read_dataset(id_, name.data(), name.size(), access, &options, &dataset.id_));
    return dataset;
  }

  bool exists(std::string_view name, const tw_options &options = {}) const {
    bool exists;
    check(tw_exists(id_, name.data(), name.size(), &options, &exists));
    return exists;
  }
  // `delete` is taken.
  bool erase(std::string_view name) const {
    bool existed;
    check(tw_delete(id_, name.data(), name.size(), &existed));
    return existed;
  }
  std::vector<std::string> names(std::string_view prefix = {}) const {
    Handle list;
    size_t count;
    check(tw_names(id_, prefix.data(), prefix.size(), &list.id_, &count));
    std::vector<std::string> names;
    for (size_t index = 0; index < count; index++) {
      tw_text name;
      check(tw_name_at(list.id(), index, &name));
      names.emplace_back(name.data, name.length);
    }
    return names;
  }

  tw_store_stats stats() const {
    tw_store_stats stats;
    check(tw_stats(id_, &stats));
    return stats;
  }
  tw_snapshot_info snapshot() const {
    tw_snapshot_info info;
    check(tw_snapshot(id_, &info));
    return info;
  }

  // Runs a function of one input and one output, and returns the version of its model.
  template <class In, class Out>
  uint64_t call(std::string_view function, const Array<In> &input, const Array<Out> &output,
                const tw_options &options = {}) const {
    static_assert(!std::is_const_v<Out>, "a call writes to its output");
    const tw_array in = input.c(), out = output.c();
    uint64_t version;
    check(tw_call(id_, function.data(), function.size(), &in, 1, &out, 1, &options, &version));
    return version;
  }

  Writer writer(std::string_view name, const tw_writer_options &options = {}) const {
    Writer writer;
    check(tw_open_writer(id_, name.data(), name.size(), &options, &writer.id_));
    return writer;
  }
  Reader reader(std::string_view name, const tw_reader_options &options = {}) const {
    Reader reader;
    check(tw_open_reader(id_, name.data(), name.size(), &options, &reader.id_));
    return reader;
  }
};

}  // namespace tensorwell

#endif
