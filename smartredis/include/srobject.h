// What clients, datasets and log contexts have in common.
#ifndef TENSORWELL_SR_SROBJECT_H
#define TENSORWELL_SR_SROBJECT_H

#include "tensorwell_smartredis.h"

#ifdef __cplusplus
#include <memory>
#include <string>
#include <vector>

#include "srexception.h"

namespace SmartRedis {

class SRObject {
 public:
  SRObject(const std::string& logging_name) : _lname(logging_name) {}
  virtual ~SRObject() = default;
  virtual void log_data(SRLoggingLevel level, const std::string& data) const {
    log_data_noexcept_string(_lname.data(), _lname.size(), level, data.data(), data.size());
  }
  virtual void log_warning(SRLoggingLevel level, const std::string& data) const { log_data(level, "WARNING: " + data); }
  virtual void log_error(SRLoggingLevel level, const std::string& data) const { log_data(level, "ERROR: " + data); }
  virtual std::string get_context() const { return _lname; }

 protected:
  std::string _lname;
};

namespace detail {

struct Free {
  void operator()(void* handle) const { twsr_free(&handle); }
};
using Handle = std::unique_ptr<void, Free>;

// Calls a C function whose last argument is a new handle.
template <class Function, class... Arguments>
Handle make(Function function, Arguments... arguments) {
  void* handle;
  check(function(arguments..., &handle));
  return Handle(handle);
}

// Calls a C function whose last argument is its result.
template <class Result, class Function, class... Arguments>
Result ask(Function function, Arguments... arguments) {
  Result result;
  check(function(arguments..., &result));
  return result;
}

// A copy of what an object has handed out, which it can then forget.
inline std::string taken(void* owner, const char* text, size_t length = std::string::npos) {
  std::string copy = length == std::string::npos ? std::string(text) : std::string(text, length);
  twsr_forget(owner, text);
  return copy;
}

}  // namespace detail

// The two arguments that a string or a vector is in C.
#define TWSR_TEXT(text) (text).data(), (text).size()

}  // namespace SmartRedis
#endif

#endif
