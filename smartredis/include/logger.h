// Logging under a name, or under that of an object.
#ifndef TENSORWELL_SR_LOGGER_H
#define TENSORWELL_SR_LOGGER_H

#include "tensorwell_smartredis.h"

#ifdef __cplusplus
#include "srobject.h"

namespace SmartRedis {

inline void log_data(const std::string& context, SRLoggingLevel level, const std::string& data) {
  SRObject(context).log_data(level, data);
}
inline void log_data(const SRObject* context, SRLoggingLevel level, const std::string& data) {
  context->log_data(level, data);
}

inline void log_warning(const std::string& context, SRLoggingLevel level, const std::string& data) {
  SRObject(context).log_warning(level, data);
}
inline void log_warning(const SRObject* context, SRLoggingLevel level, const std::string& data) {
  context->log_warning(level, data);
}

inline void log_error(const std::string& context, SRLoggingLevel level, const std::string& data) {
  SRObject(context).log_error(level, data);
}
inline void log_error(const SRObject* context, SRLoggingLevel level, const std::string& data) {
  context->log_error(level, data);
}

}  // namespace SmartRedis
#endif

#endif
