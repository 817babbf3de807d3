// The exceptions, one for each error code.
#ifndef TENSORWELL_SR_SREXCEPTION_H
#define TENSORWELL_SR_SREXCEPTION_H

#include "tensorwell_smartredis.h"

#ifdef __cplusplus
#include <exception>
#include <string>

namespace SmartRedis {

class Exception : public std::exception {
 public:
  Exception(const char* what_arg) : _msg(what_arg), _loc(SRGetLastErrorLocation()) {}
  Exception(const std::string& what_arg, const char* file, int line)
      : _msg(what_arg), _loc('"' + std::string(file) + "\", line " + std::to_string(line)) {}
  virtual SRError to_error_code() const noexcept { return SRInvalidError; }
  virtual std::string exception_class() { return "Exception"; }
  const char* what() const noexcept override { return _msg.c_str(); }
  virtual const char* where() const noexcept { return _loc.c_str(); }

 protected:
  std::string _msg, _loc;
};

#define TWSR_EXCEPTION(kind)                                                     \
  class kind##Exception : public Exception {                                     \
   public:                                                                       \
    using Exception::Exception;                                                  \
    SRError to_error_code() const noexcept override { return SR##kind##Error; }  \
    std::string exception_class() override { return #kind "Exception"; }         \
  };
TWSR_EXCEPTION(BadAlloc)
TWSR_EXCEPTION(Database)
TWSR_EXCEPTION(Internal)
TWSR_EXCEPTION(Runtime)
TWSR_EXCEPTION(Parameter)
TWSR_EXCEPTION(Timeout)
TWSR_EXCEPTION(Key)
TWSR_EXCEPTION(Type)
#undef TWSR_EXCEPTION

#define SRBadAllocException(text) BadAllocException(text, __FILE__, __LINE__)
#define SRDatabaseException(text) DatabaseException(text, __FILE__, __LINE__)
#define SRInternalException(text) InternalException(text, __FILE__, __LINE__)
#define SRRuntimeException(text) RuntimeException(text, __FILE__, __LINE__)
#define SRParameterException(text) ParameterException(text, __FILE__, __LINE__)
#define SRTimeoutException(text) TimeoutException(text, __FILE__, __LINE__)
#define SRKeyException(text) KeyException(text, __FILE__, __LINE__)
#define SRTypeException(text) TypeException(text, __FILE__, __LINE__)

namespace detail {

inline void check(SRError code) {
  switch (code) {
    case SRNoError: return;
    case SRBadAllocError: throw BadAllocException(SRGetLastError());
    case SRDatabaseError: throw DatabaseException(SRGetLastError());
    case SRInternalError: throw InternalException(SRGetLastError());
    case SRRuntimeError: throw RuntimeException(SRGetLastError());
    case SRParameterError: throw ParameterException(SRGetLastError());
    case SRTimeoutError: throw TimeoutException(SRGetLastError());
    case SRKeyError: throw KeyException(SRGetLastError());
    case SRTypeError: throw TypeException(SRGetLastError());
    default: throw Exception(SRGetLastError());
  }
}

[[noreturn]] inline void administer(const std::string& call) {
  twsr_administer(call.data(), call.size());
  throw RuntimeException(SRGetLastError());
}

}  // namespace detail

}  // namespace SmartRedis
#endif

#endif
