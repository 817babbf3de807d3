// The C functions of the log.
#ifndef TENSORWELL_SR_C_LOGGER_H
#define TENSORWELL_SR_C_LOGGER_H

#include "logger.h"

#ifndef __cplusplus
#define log_data log_data_noexcept
#define log_warning log_warning_noexcept
#define log_error log_error_noexcept
#define log_data_string log_data_noexcept_string
#define log_warning_string log_warning_noexcept_string
#define log_error_string log_error_noexcept_string
#endif

#endif
