use std::ffi::{OsStr, c_char, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::Arc;

use tensorwell_smartredis::{Client, ModelOptions, Placing, Result, read_file};

use crate::boundary::{SRError, bytes, exported, give, text, texts};
use crate::objects::{client, object};

pub unsafe fn path<'a>(first: *const c_char, length: usize) -> Result<&'a Path> {
    // SAFETY: passed on.
    Ok(Path::new(OsStr::from_bytes(unsafe { bytes(first, length) }?)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn set_model(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    model: *const c_char,
    model_length: usize,
    backend: *const c_char,
    backend_length: usize,
    device: *const c_char,
    device_length: usize,
    batch_size: c_int,
    min_batch_size: c_int,
    min_batch_timeout: c_int,
    tag: *const c_char,
    tag_length: usize,
    _inputs: *mut *const c_char,
    _input_lengths: *const usize,
    _n_inputs: usize,
    _outputs: *mut *const c_char,
    _output_lengths: *const usize,
    _n_outputs: usize,
) -> SRError {
    exported!({
        let placing = Placing::Device(text(device, device_length)?);
        let batching = [batch_size, min_batch_size, min_batch_timeout];
        let options =
            ModelOptions::new(text(backend, backend_length)?, placing, batching, text(tag, tag_length)?);
        client(c_client)?.set_model(text(name, name_length)?, bytes(model, model_length)?, &options)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn set_model_multigpu(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    model: *const c_char,
    model_length: usize,
    backend: *const c_char,
    backend_length: usize,
    first_gpu: c_int,
    num_gpus: c_int,
    batch_size: c_int,
    min_batch_size: c_int,
    min_batch_timeout: c_int,
    tag: *const c_char,
    tag_length: usize,
    _inputs: *mut *const c_char,
    _input_lengths: *const usize,
    _n_inputs: usize,
    _outputs: *mut *const c_char,
    _output_lengths: *const usize,
    _n_outputs: usize,
) -> SRError {
    exported!({
        let placing = Placing::Gpus { first: first_gpu, count: num_gpus };
        let batching = [batch_size, min_batch_size, min_batch_timeout];
        let options =
            ModelOptions::new(text(backend, backend_length)?, placing, batching, text(tag, tag_length)?);
        client(c_client)?.set_model(text(name, name_length)?, bytes(model, model_length)?, &options)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn set_model_from_file(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    model_file: *const c_char,
    model_file_length: usize,
    backend: *const c_char,
    backend_length: usize,
    device: *const c_char,
    device_length: usize,
    batch_size: c_int,
    min_batch_size: c_int,
    min_batch_timeout: c_int,
    tag: *const c_char,
    tag_length: usize,
    _inputs: *mut *const c_char,
    _input_lengths: *const usize,
    _n_inputs: usize,
    _outputs: *mut *const c_char,
    _output_lengths: *const usize,
    _n_outputs: usize,
) -> SRError {
    exported!({
        let placing = Placing::Device(text(device, device_length)?);
        let batching = [batch_size, min_batch_size, min_batch_timeout];
        let options =
            ModelOptions::new(text(backend, backend_length)?, placing, batching, text(tag, tag_length)?);
        let file = read_file(path(model_file, model_file_length)?, placing)?;
        client(c_client)?.set_model(text(name, name_length)?, &file, &options)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn set_model_from_file_multigpu(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    model_file: *const c_char,
    model_file_length: usize,
    backend: *const c_char,
    backend_length: usize,
    first_gpu: c_int,
    num_gpus: c_int,
    batch_size: c_int,
    min_batch_size: c_int,
    min_batch_timeout: c_int,
    tag: *const c_char,
    tag_length: usize,
    _inputs: *mut *const c_char,
    _input_lengths: *const usize,
    _n_inputs: usize,
    _outputs: *mut *const c_char,
    _output_lengths: *const usize,
    _n_outputs: usize,
) -> SRError {
    exported!({
        let placing = Placing::Gpus { first: first_gpu, count: num_gpus };
        let batching = [batch_size, min_batch_size, min_batch_timeout];
        let options =
            ModelOptions::new(text(backend, backend_length)?, placing, batching, text(tag, tag_length)?);
        let file = read_file(path(model_file, model_file_length)?, placing)?;
        client(c_client)?.set_model(text(name, name_length)?, &file, &options)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_model(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    model_length: *mut usize,
    model: *mut *const c_char,
) -> SRError {
    exported!({
        let file = client(c_client)?.get_model(text(name, name_length)?)?;
        give(model_length, file.len())?;
        give(model, object::<Arc<Client>>(c_client)?.keep_text(file))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn run_model(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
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
        client(c_client)?.run(text(name, name_length)?, None, &inputs, &outputs)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn delete_model(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
) -> SRError {
    exported!(client(c_client)?.delete_model(text(name, name_length)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn run_model_multigpu(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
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
        client(c_client)?.run(text(name, name_length)?, None, &inputs, &outputs)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn delete_model_multigpu(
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
