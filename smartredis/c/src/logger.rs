use std::ffi::{c_char, c_void};

use tensorwell_smartredis::log::{self, Severity};
use tensorwell_smartredis::{DataSet, Result};

use crate::boundary::{SRError, SRLoggingLevel, bytes, exported, text};
use crate::objects::{client, create, free, object};

/// Of a client, a dataset or a log context.
fn name_of(context: *const c_void) -> Result<String> {
    (client(context).map(|client| client.logger_name.clone()))
        .or_else(|_| object::<DataSet>(context).map(|dataset| dataset.lock().name.clone()))
        .or_else(|_| object::<String>(context).map(|name| name.lock().clone()))
}

fn write(context: &str, level: SRLoggingLevel, severity: Severity, data: &[u8]) -> Result<()> {
    log::write(context, level, severity, &String::from_utf8_lossy(data));
    Ok(())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn SmartRedisCLogContext(
    context: *const c_char,
    context_length: usize,
    new_logcontext: *mut *mut c_void,
) -> SRError {
    exported!(create(new_logcontext, || Ok(text(context, context_length)?.to_owned())))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn DeallocateLogContext(logcontext: *mut *mut c_void) -> SRError {
    exported!(free(logcontext))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn log_data_noexcept(
    context: *const c_void,
    level: SRLoggingLevel,
    data: *const c_char,
    data_length: usize,
) {
    exported!(write(&name_of(context)?, level, Severity::Data, bytes(data, data_length)?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn log_data_noexcept_string(
    context: *const c_char,
    context_length: usize,
    level: SRLoggingLevel,
    data: *const c_char,
    data_length: usize,
) {
    exported!(write(text(context, context_length)?, level, Severity::Data, bytes(data, data_length)?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn log_warning_noexcept(
    context: *const c_void,
    level: SRLoggingLevel,
    data: *const c_char,
    data_length: usize,
) {
    exported!(write(&name_of(context)?, level, Severity::Warning, bytes(data, data_length)?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn log_warning_noexcept_string(
    context: *const c_char,
    context_length: usize,
    level: SRLoggingLevel,
    data: *const c_char,
    data_length: usize,
) {
    exported!(write(text(context, context_length)?, level, Severity::Warning, bytes(data, data_length)?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn log_error_noexcept(
    context: *const c_void,
    level: SRLoggingLevel,
    data: *const c_char,
    data_length: usize,
) {
    exported!(write(&name_of(context)?, level, Severity::Error, bytes(data, data_length)?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn log_error_noexcept_string(
    context: *const c_char,
    context_length: usize,
    level: SRLoggingLevel,
    data: *const c_char,
    data_length: usize,
) {
    exported!(write(text(context, context_length)?, level, Severity::Error, bytes(data, data_length)?));
}
