// A direct connection to Redis. Code that names it compiles, and making one is an error.
#ifndef TENSORWELL_SR_REDISCLUSTER_H
#define TENSORWELL_SR_REDISCLUSTER_H

#include "client.h"

#ifdef __cplusplus
namespace SmartRedis {

class RedisCluster {
 public:
  RedisCluster(ConfigOptions*) { detail::administer("RedisCluster"); }

 protected:
  std::string _get_crc16_prefix(uint64_t) { detail::administer("RedisCluster"); }
};

}  // namespace SmartRedis
#endif

#endif
