//! Making, inspecting and ending streams.

use std::ffi::c_char;

use tensorwell::{GroupInfo, Result, StreamInfo, StreamSettings, fail};

use crate::boundary::exported;
use crate::client::DEFAULTS;
use crate::constants::*;
use crate::handles::Object;
use crate::pointers::{self, NewHandle, c_string, give};
use crate::types::*;

/// What a stream is made with. A field that is NULL or 0 is that of the stream, or the default; any other
/// must agree with a stream that exists.
#[repr(C)]
pub struct tw_stream_settings {
    /// "queue", "latest" or "reservoir".
    pub policy: *const c_char,
    /// In steps.
    pub capacity: i64,
    /// The names of the reader groups.
    pub groups: *const tw_text,
    pub n_groups: usize,
    /// It ends after this many members, or `TW_UNTIL_FINISHED`.
    pub members: i64,
    /// A reservoir gives nothing before it has had this many steps, or `TW_NO_MIN_FILL`.
    pub min_fill: i64,
    pub seed: u64,
    /// Counted from 0, or from the end if negative.
    pub sample_axis: i32,
    /// A sample is a row along `sample_axis`, and not a step.
    pub samples_are_rows: bool,
}

/// The state of a stream.
#[repr(C)]
pub struct tw_stream_info {
    pub capacity: u64,
    /// Steps that have been completed.
    pub steps: u64,
    /// Complete steps that it has now.
    pub depth: u64,
    /// Steps that some rank has yet to send.
    pub unfinished: u64,
    pub writers: u64,
    pub members: u64,
    /// Members that have lost a writer.
    pub lost: u64,
    /// Of the group that was asked about: its open readers, the steps it has yet to see, and those it missed.
    pub readers: u64,
    pub lag: u64,
    pub dropped: u64,
    /// No more steps will come.
    pub ended: bool,
}

pub(crate) unsafe fn settings(given: &tw_stream_settings) -> Result<StreamSettings> {
    let count = |number: i64, what: &str| -> Result<_> {
        match u64::try_from(number) {
            Ok(count) => Ok(Some(count).filter(|&count| count > 0)),
            Err(_) => fail!(InvalidArgument, "{what} cannot be {number}"),
        }
    };
    // SAFETY: passed on.
    let (policy, groups) =
        unsafe { (c_string(given.policy, "the policy")?, pointers::names(given.groups, given.n_groups)?) };
    Ok(StreamSettings {
        policy: policy.map(str::parse).transpose()?,
        capacity: count(given.capacity, "capacity")?,
        groups: groups.into_iter().map(String::from).collect(),
        members: if given.members == TW_UNTIL_FINISHED { Some(0) } else { count(given.members, "members")? },
        min_fill: if given.min_fill == TW_NO_MIN_FILL { Some(0) } else { count(given.min_fill, "min_fill")? },
        seed: Some(given.seed).filter(|&seed| seed != 0),
        sample_axis: given.samples_are_rows.then_some(given.sample_axis),
    })
}

/// A rank and a number of ranks in which 0 is the default.
pub(crate) fn rank_of(rank: i32, ranks: i32) -> Result<(u32, u32)> {
    tensorwell::limits::check_rank_of(rank.into(), if ranks == 0 { 1 } else { ranks.into() })
}

/// Makes a stream, which its first writer otherwise does. `settings` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_create_stream(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    settings: *const tw_stream_settings,
) -> tw_result {
    exported!({
        let settings = settings.as_ref().map(|given| self::settings(given)).transpose()?.unwrap_or_default();
        pointers::client(client, DEFAULTS)?
            .create_stream(pointers::name(name, name_length)?, &settings)
            .map(drop)
    })
}

/// Describes a stream and one of its reader groups: if `group` is empty, all their readers, and the most that
/// any lags or has missed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_describe_stream(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    group: *const c_char,
    group_length: usize,
    info: *mut tw_stream_info,
) -> tw_result {
    exported!({
        let (name, wanted) = (pointers::name(name, name_length)?, pointers::name(group, group_length)?);
        let StreamInfo { settings, steps, depth, unfinished, writers, members, lost, ended, groups } =
            pointers::client(client, DEFAULTS)?.describe_stream(name)?;
        let matching = groups.into_iter().filter(|group| wanted.is_empty() || group.name == wanted);
        let figures = matching.map(|GroupInfo { readers, lag, dropped, .. }| (readers, lag, dropped));
        let Some((readers, lag, dropped)) = figures.reduce(|a, b| (a.0 + b.0, a.1.max(b.1), a.2.max(b.2)))
        else {
            fail!(NotFound, "stream {name:?} has no reader group {wanted:?}");
        };
        let (capacity, lost) = (settings.capacity.unwrap_or(0), lost.len() as u64);
        give(
            info,
            tw_stream_info {
                capacity,
                steps,
                depth,
                unfinished,
                writers,
                members,
                lost,
                readers,
                lag,
                dropped,
                ended,
            },
        )
    })
}

/// Admits no further member, so that the stream ends once those that it has have closed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_finish_stream(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
) -> tw_result {
    exported!(pointers::client(client, DEFAULTS)?.finish_stream(pointers::name(name, name_length)?).map(drop))
}

/// Drops a stream with its steps. One that is not there is no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_delete_stream(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    existed: *mut bool,
) -> tw_result {
    exported!(give(
        existed,
        pointers::client(client, DEFAULTS)?.delete_stream(pointers::name(name, name_length)?)?
    ))
}

/// The names of the streams that start with a prefix, sorted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_stream_names(
    client: tw_client,
    prefix: *const c_char,
    prefix_length: usize,
    list: *mut tw_name_list,
    count: *mut usize,
) -> tw_result {
    exported!({
        let output = NewHandle::at(list)?;
        let names =
            pointers::client(client, DEFAULTS)?.stream_names(pointers::name(prefix, prefix_length)?)?;
        give(count, names.len())?;
        output.set(Object::Names(names))
    })
}
