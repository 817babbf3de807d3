use std::ffi::{c_char, c_int, c_void};

use tensorwell_smartredis::{Placing, read_file};

use crate::boundary::{SRError, bytes, exported, text, texts};
use crate::models::{get_model, path};
use crate::objects::client;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn set_script(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    device: *const c_char,
    device_length: usize,
    script: *const c_char,
    script_length: usize,
) -> SRError {
    exported!({
        let placing = Placing::Device(text(device, device_length)?);
        client(c_client)?.set_script(text(name, name_length)?, bytes(script, script_length)?, placing)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn set_script_multigpu(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    script: *const c_char,
    script_length: usize,
    first_gpu: c_int,
    num_gpus: c_int,
) -> SRError {
    exported!({
        let placing = Placing::Gpus { first: first_gpu, count: num_gpus };
        client(c_client)?.set_script(text(name, name_length)?, bytes(script, script_length)?, placing)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn set_script_from_file(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    device: *const c_char,
    device_length: usize,
    script_file: *const c_char,
    script_file_length: usize,
) -> SRError {
    exported!({
        let placing = Placing::Device(text(device, device_length)?);
        let source = read_file(path(script_file, script_file_length)?, placing)?;
        client(c_client)?.set_script(text(name, name_length)?, &source, placing)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn set_script_from_file_multigpu(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    script_file: *const c_char,
    script_file_length: usize,
    first_gpu: c_int,
    num_gpus: c_int,
) -> SRError {
    exported!({
        let placing = Placing::Gpus { first: first_gpu, count: num_gpus };
        let source = read_file(path(script_file, script_file_length)?, placing)?;
        client(c_client)?.set_script(text(name, name_length)?, &source, placing)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_script(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    script: *mut *const c_char,
    script_length: *mut usize,
) -> SRError {
    // SAFETY: passed on.
    unsafe { get_model(c_client, name, name_length, script_length, script) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn run_script(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    function: *const c_char,
    function_length: usize,
    inputs: *mut *const c_char,
    input_lengths: *const usize,
    n_inputs: usize,
    outputs: *mut *const c_char,
    output_lengths: *const usize,
    n_outputs: usize,
) -> SRError {
    exported!({
        let (inputs, outputs) =
            (texts(inputs, input_lengths, n_inputs)?, texts(outputs, output_lengths, n_outputs)?);
        client(c_client)?.run(
            text(name, name_length)?,
            Some(text(function, function_length)?),
            &inputs,
            &outputs,
        )
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn delete_script(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
) -> SRError {
    exported!(client(c_client)?.delete_model(text(name, name_length)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn run_script_multigpu(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    function: *const c_char,
    function_length: usize,
    inputs: *mut *const c_char,
    input_lengths: *const usize,
    n_inputs: usize,
    outputs: *mut *const c_char,
    output_lengths: *const usize,
    n_outputs: usize,
    _offset: c_int,
    first_gpu: c_int,
    num_gpus: c_int,
) -> SRError {
    exported!({
        Placing::Gpus { first: first_gpu, count: num_gpus }.check()?;
        let (inputs, outputs) =
            (texts(inputs, input_lengths, n_inputs)?, texts(outputs, output_lengths, n_outputs)?);
        client(c_client)?.run(
            text(name, name_length)?,
            Some(text(function, function_length)?),
            &inputs,
            &outputs,
        )
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn delete_script_multigpu(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    first_gpu: c_int,
    num_gpus: c_int,
) -> SRError {
    exported!({
        Placing::Gpus { first: first_gpu, count: num_gpus }.check()?;
        client(c_client)?.delete_model(text(name, name_length)?)
    })
}
