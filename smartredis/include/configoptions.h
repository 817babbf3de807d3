// Settings from the environment's variables with a suffix, which a program may override.
#ifndef TENSORWELL_SR_CONFIGOPTIONS_H
#define TENSORWELL_SR_CONFIGOPTIONS_H

#include "tensorwell_smartredis.h"

#ifdef __cplusplus
#include "logger.h"

namespace SmartRedis {

class ConfigOptions {
 public:
  static std::unique_ptr<ConfigOptions> create_from_environment(const std::string& db_suffix) {
    auto handle = detail::make(create_configoptions_from_environment, TWSR_TEXT(db_suffix));
    return std::unique_ptr<ConfigOptions>(new ConfigOptions(std::move(handle)));
  }
  static std::unique_ptr<ConfigOptions> create_from_environment(const char* db_suffix) {
    return create_from_environment(std::string(db_suffix ? db_suffix : ""));
  }
  ConfigOptions(const ConfigOptions& other) : _handle(detail::make(twsr_clone_options, other._handle.get())) {}
  ConfigOptions(ConfigOptions&&) = default;
  ConfigOptions& operator=(const ConfigOptions& other) { return *this = ConfigOptions(other); }
  ConfigOptions& operator=(ConfigOptions&&) = default;
  virtual ~ConfigOptions() = default;
  ConfigOptions* clone() { return new ConfigOptions(*this); }

  bool is_configured(const std::string& option_name) {
    return detail::ask<bool>(::is_configured, _handle.get(), TWSR_TEXT(option_name));
  }
  int64_t get_integer_option(const std::string& option_name) {
    return detail::ask<int64_t>(::get_integer_option, _handle.get(), TWSR_TEXT(option_name));
  }
  std::string get_string_option(const std::string& option_name) {
    char* value;
    auto length = detail::ask<size_t>(::get_string_option, _handle.get(), TWSR_TEXT(option_name), &value);
    return detail::taken(_handle.get(), value, length);
  }
  void override_integer_option(const std::string& option_name, int64_t value) {
    detail::check(::override_integer_option(_handle.get(), TWSR_TEXT(option_name), value));
  }
  void override_string_option(const std::string& option_name, const std::string& value) {
    detail::check(::override_string_option(_handle.get(), TWSR_TEXT(option_name), TWSR_TEXT(value)));
  }

  // These two make the default the option's value if it has none.
  int64_t _resolve_integer_option(const std::string& option_name, int64_t default_value) {
    if (!is_configured(option_name)) override_integer_option(option_name, default_value);
    return get_integer_option(option_name);
  }
  std::string _resolve_string_option(const std::string& option_name, const std::string& default_value) {
    if (!is_configured(option_name)) override_string_option(option_name, default_value);
    return get_string_option(option_name);
  }

 private:
  friend class Client;
  explicit ConfigOptions(detail::Handle handle) : _handle(std::move(handle)) {}
  detail::Handle _handle;
};

}  // namespace SmartRedis
#endif

#endif
