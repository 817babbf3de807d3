// A name to log under.
#ifndef TENSORWELL_SR_LOGCONTEXT_H
#define TENSORWELL_SR_LOGCONTEXT_H

#include "tensorwell_smartredis.h"

#ifdef __cplusplus
#include "logger.h"

namespace SmartRedis {

class LogContext : public SRObject {
 public:
  using SRObject::SRObject;
};

}  // namespace SmartRedis
#endif

#endif
