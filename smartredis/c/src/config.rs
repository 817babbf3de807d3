use std::ffi::{c_char, c_void};

use tensorwell_smartredis::ConfigOptions;

use crate::boundary::{SRError, exported, give, text};
use crate::objects::{create, free, object};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn create_configoptions_from_environment(
    db_suffix: *const c_char,
    db_suffix_length: usize,
    new_configoptions: *mut *mut c_void,
) -> SRError {
    exported!(create(new_configoptions, || Ok(ConfigOptions::from_environment(text(
        db_suffix,
        db_suffix_length
    )?))))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn twsr_clone_options(c_cfgopts: *mut c_void, copy: *mut *mut c_void) -> SRError {
    exported!(create(copy, || Ok(object::<ConfigOptions>(c_cfgopts)?.lock().clone())))
}

/// Frees an object of any kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn twsr_free(handle: *mut *mut c_void) -> SRError {
    exported!(free(handle))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_integer_option(
    c_cfgopts: *mut c_void,
    name: *const c_char,
    name_length: usize,
    result: *mut i64,
) -> SRError {
    exported!(give(result, object::<ConfigOptions>(c_cfgopts)?.lock().integer(text(name, name_length)?)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_string_option(
    c_cfgopts: *mut c_void,
    name: *const c_char,
    name_length: usize,
    result: *mut *mut c_char,
    result_length: *mut usize,
) -> SRError {
    exported!({
        let owner = object::<ConfigOptions>(c_cfgopts)?;
        let value = owner.lock().string(text(name, name_length)?)?;
        give(result_length, value.len())?;
        give(result, owner.keep_text(value))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn is_configured(
    c_cfgopts: *mut c_void,
    name: *const c_char,
    name_length: usize,
    result: *mut bool,
) -> SRError {
    exported!(give(
        result,
        object::<ConfigOptions>(c_cfgopts)?.lock().is_configured(text(name, name_length)?)?
    ))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn override_integer_option(
    c_cfgopts: *mut c_void,
    name: *const c_char,
    name_length: usize,
    value: i64,
) -> SRError {
    exported!({
        object::<ConfigOptions>(c_cfgopts)?.lock().set(text(name, name_length)?, value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn override_string_option(
    c_cfgopts: *mut c_void,
    name: *const c_char,
    name_length: usize,
    value: *const c_char,
    value_length: usize,
) -> SRError {
    exported!({
        object::<ConfigOptions>(c_cfgopts)?.lock().set(text(name, name_length)?, text(value, value_length)?);
        Ok(())
    })
}
