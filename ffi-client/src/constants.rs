//! The numbers that C shares with the wire and with Fortran.

#![allow(dead_code, reason = "most are for the header alone")]

/// What a call came to.
pub type tw_result = i32;
/// Success.
pub const TW_OK: tw_result = 0;
/// Nothing has that name.
pub const TW_NOT_FOUND: tw_result = 1;
/// A wait ran out.
pub const TW_TIMEOUT: tw_result = 2;
/// The server's memory limit leaves no room.
pub const TW_STORE_FULL: tw_result = 3;
/// The dtype, shape or type differs from the one asked for.
pub const TW_MISMATCH: tw_result = 4;
/// The call cannot be right, whatever is stored.
pub const TW_INVALID_ARGUMENT: tw_result = 5;
/// The server cannot be reached. The operation did not happen.
pub const TW_UNAVAILABLE: tw_result = 6;
/// The server was lost after the request went out.
pub const TW_OUTCOME_UNKNOWN: tw_result = 7;
/// The token is missing or wrong.
pub const TW_UNAUTHENTICATED: tw_result = 8;
/// The condition of a conditional add does not hold.
pub const TW_CONFLICT: tw_result = 9;
/// The host program ended a wait.
pub const TW_INTERRUPTED: tw_result = 10;
/// This process cannot allocate or map what it needs.
pub const TW_OUT_OF_MEMORY: tw_result = 11;
/// A fault in Tensorwell.
pub const TW_INTERNAL: tw_result = 12;
/// A stream's writer died or gave up.
pub const TW_WRITER_LOST: tw_result = 13;
/// The function that was called failed, or its worker died.
pub const TW_WORKER_FAILED: tw_result = 14;

/// The type of a tensor's elements.
pub type tw_dtype = i32;
pub const TW_BOOL: tw_dtype = 1;
pub const TW_INT8: tw_dtype = 2;
pub const TW_INT16: tw_dtype = 3;
pub const TW_INT32: tw_dtype = 4;
pub const TW_INT64: tw_dtype = 5;
pub const TW_UINT8: tw_dtype = 6;
pub const TW_UINT16: tw_dtype = 7;
pub const TW_UINT32: tw_dtype = 8;
pub const TW_UINT64: tw_dtype = 9;
pub const TW_FLOAT16: tw_dtype = 10;
pub const TW_BFLOAT16: tw_dtype = 11;
pub const TW_FLOAT32: tw_dtype = 12;
pub const TW_FLOAT64: tw_dtype = 13;
pub const TW_COMPLEX64: tw_dtype = 14;
pub const TW_COMPLEX128: tw_dtype = 15;

/// The order of a tensor's bytes. It never changes which index names which element.
pub type tw_layout = i32;
/// The last index runs fastest, as in C.
pub const TW_ROW_MAJOR: tw_layout = 1;
/// The first index runs fastest, as in Fortran.
pub const TW_COLUMN_MAJOR: tw_layout = 2;

/// The type of an attribute's values.
pub type tw_attribute_type = i32;
pub const TW_ATTRIBUTE_BOOL: tw_attribute_type = 1;
pub const TW_ATTRIBUTE_INT32: tw_attribute_type = 2;
pub const TW_ATTRIBUTE_INT64: tw_attribute_type = 3;
pub const TW_ATTRIBUTE_UINT32: tw_attribute_type = 4;
pub const TW_ATTRIBUTE_UINT64: tw_attribute_type = 5;
pub const TW_ATTRIBUTE_FLOAT32: tw_attribute_type = 6;
pub const TW_ATTRIBUTE_FLOAT64: tw_attribute_type = 7;
/// Values are `tw_text`, in UTF-8.
pub const TW_ATTRIBUTE_STRING: tw_attribute_type = 8;
/// Values are `tw_text`.
pub const TW_ATTRIBUTE_BYTES: tw_attribute_type = 9;
/// Values are `tw_dtype`.
pub const TW_ATTRIBUTE_DTYPE: tw_attribute_type = 10;

/// How payload travels.
pub type tw_carrier = i32;
pub const TW_CARRIER_GRPC: tw_carrier = 1;
pub const TW_CARRIER_LOCAL: tw_carrier = 2;

/// What a read does with the payload.
pub type tw_access = i32;
/// Copies it.
pub const TW_GET: tw_access = 0;
/// Shares the store's memory where it can, and otherwise copies.
pub const TW_VIEW: tw_access = 1;
/// Copies it and deletes the entry. Exactly one reader wins.
pub const TW_TAKE: tw_access = 2;
/// Leaves it.
pub const TW_DESCRIBE: tw_access = 3;

/// When an add happens. Otherwise it fails with `TW_CONFLICT`.
pub type tw_condition = i32;
pub const TW_ALWAYS: tw_condition = 0;
pub const TW_IF_ABSENT: tw_condition = 1;
pub const TW_IF_VERSION: tw_condition = 2;

/// What a `tw_slice` takes.
pub type tw_slice_kind = i32;
/// The whole axis.
pub const TW_SLICE_ALL: tw_slice_kind = 0;
/// Every `step`th position from `start` up to, not including, `stop`.
pub const TW_SLICE_RANGE: tw_slice_kind = 1;
/// Every `step`th position from `start` through the end that `step` moves towards.
pub const TW_SLICE_FROM: tw_slice_kind = 2;
/// Position `start`. The axis goes.
pub const TW_SLICE_INDEX: tw_slice_kind = 3;

/// For `tw_stream_settings.members`: the stream goes on until `tw_finish_stream`.
pub const TW_UNTIL_FINISHED: i64 = -1;
/// For `tw_stream_settings.min_fill`, in which 0 is the default: none at all.
pub const TW_NO_MIN_FILL: i64 = -1;

/// The most axes that a tensor has.
pub const TW_MAX_RANK: usize = 32;

#[cfg(test)]
mod tests {
    use tensorwell::{AttributeType, DType, ErrorKind};

    #[test]
    fn the_numbers_are_those_of_the_data_model() {
        let source = include_str!("constants.rs").replace('_', "").to_lowercase();
        let has =
            |name: String, kind: &str, code: i32| source.contains(&format!(" tw{name}: tw{kind} = {code};"));
        assert!(DType::ALL.iter().all(|&dtype| has(dtype.to_string(), "dtype", dtype as i32)));
        assert!(ErrorKind::ALL.iter().all(|&kind| has(
            format!("{kind:?}").to_lowercase(),
            "result",
            kind as i32
        )));
        assert!(AttributeType::ALL.iter().all(|&kind| has(
            format!("attribute{kind}"),
            "attributetype",
            kind as i32
        )));
        assert_eq!(super::TW_MAX_RANK, tensorwell::limits::MAX_RANK);
    }
}
