use std::time::Duration;

use crate::{DType, Result, fail};

/// What a function wants its calls to look like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FunctionSettings {
    /// Join calls along the batch axis, up to this many rows. 0 joins none.
    pub batch: u64,
    /// How long a call may wait for others to join it.
    pub batch_delay: Duration,
    /// The batch axis of callers' arrays, from the end if negative. It is the first of the function's.
    pub batch_axis: i32,
    /// Floats are cast to this on the way in, and to the caller's on the way out.
    pub dtype: Option<DType>,
}

impl FunctionSettings {
    /// Refuses settings that cannot be meant.
    pub fn check(&self) -> Result<()> {
        if let Some(dtype) = self.dtype.filter(|dtype| !dtype.is_float()) {
            fail!(InvalidArgument, "a function's dtype is the float that it computes in, not {dtype}");
        }
        if self.batch_delay > Duration::from_hours(1) || (self.batch == 0 && !self.batch_delay.is_zero()) {
            fail!(InvalidArgument, "a batch delay needs a batch size, and is at most an hour");
        }
        Ok(())
    }
}
