use std::ffi::{c_char, c_int, c_void};

use tensorwell_smartredis::{DataSet, Poll, refuse};

use crate::boundary::{SRError, exported, give, text};
use crate::objects::{client, insert, object};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn append_to_list(
    c_client: *mut c_void,
    list_name: *const c_char,
    list_name_length: usize,
    dataset: *const c_void,
) -> SRError {
    exported!(
        client(c_client)?
            .append_to_list(text(list_name, list_name_length)?, &object::<DataSet>(dataset)?.lock())
    )
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn rename_list(
    c_client: *mut c_void,
    old_name: *const c_char,
    old_name_length: usize,
    new_name: *const c_char,
    new_name_length: usize,
) -> SRError {
    exported!(
        client(c_client)?.rename_list(text(old_name, old_name_length)?, text(new_name, new_name_length)?)
    )
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn copy_list(
    c_client: *mut c_void,
    src_name: *const c_char,
    src_name_length: usize,
    dest_name: *const c_char,
    dest_name_length: usize,
) -> SRError {
    exported!(
        client(c_client)?.copy_list(text(src_name, src_name_length)?, text(dest_name, dest_name_length)?)
    )
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn delete_list(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
) -> SRError {
    exported!(client(c_client)?.delete_list(text(name, name_length)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_list_length(
    c_client: *mut c_void,
    list_name: *const c_char,
    list_name_length: usize,
    result_length: *mut c_int,
) -> SRError {
    exported!(give(result_length, client(c_client)?.list_length(text(list_name, list_name_length)?)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn poll_list_length(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    list_length: c_int,
    poll_frequency_ms: c_int,
    num_tries: c_int,
    poll_result: *mut bool,
) -> SRError {
    exported!({
        let (name, poll) = (text(name, name_length)?, Poll::new(poll_frequency_ms, num_tries));
        give(poll_result, client(c_client)?.poll_list(name, list_length, |length| length..=length, poll)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn poll_list_length_gte(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    list_length: c_int,
    poll_frequency_ms: c_int,
    num_tries: c_int,
    poll_result: *mut bool,
) -> SRError {
    exported!({
        let (name, poll) = (text(name, name_length)?, Poll::new(poll_frequency_ms, num_tries));
        give(poll_result, client(c_client)?.poll_list(name, list_length, |length| length..=u64::MAX, poll)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn poll_list_length_lte(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    list_length: c_int,
    poll_frequency_ms: c_int,
    num_tries: c_int,
    poll_result: *mut bool,
) -> SRError {
    exported!({
        let (name, poll) = (text(name, name_length)?, Poll::new(poll_frequency_ms, num_tries));
        give(poll_result, client(c_client)?.poll_list(name, list_length, |length| 0..=length, poll)?)
    })
}

/// Each dataset is the caller's to deallocate, and their array to `free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_dataset_list_range(
    c_client: *mut c_void,
    list_name: *const c_char,
    list_name_length: usize,
    start_index: c_int,
    end_index: c_int,
    datasets: *mut *mut *mut c_void,
    num_datasets: *mut usize,
) -> SRError {
    exported!({
        let found =
            client(c_client)?.list_range(text(list_name, list_name_length)?, start_index, end_index)?;
        give(num_datasets, found.len())?;
        let handles = libc::calloc(found.len().max(1), size_of::<usize>()).cast::<*mut c_void>();
        if handles.is_null() {
            refuse!(BadAlloc, "there is no memory for a list of {} datasets", found.len());
        }
        found.into_iter().enumerate().for_each(|(at, dataset)| handles.add(at).write(insert(dataset)));
        give(datasets, handles)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_datasets_from_list(
    c_client: *mut c_void,
    list_name: *const c_char,
    list_name_length: usize,
    datasets: *mut *mut *mut c_void,
    num_datasets: *mut usize,
) -> SRError {
    // SAFETY: passed on.
    unsafe { get_dataset_list_range(c_client, list_name, list_name_length, 0, -1, datasets, num_datasets) }
}
