use crate::{Result, fail};

/// Checks the nested row offsets of a ragged tensor of this shape, outermost level first.
///
/// Each level starts at 0, never falls, and ends at the number of rows of the level below; the
/// innermost ends at the extent of the first axis.
pub fn check_row_offsets(shape: &[usize], levels: &[&[i64]]) -> Result<()> {
    if levels.is_empty() {
        return Ok(());
    }
    crate::limits::check_rank(shape.len() + levels.len())?;
    let Some(mut rows) = shape.first().copied() else {
        fail!(InvalidArgument, "a tensor of rank 0 has no rows for row offsets to divide");
    };
    for (level, offsets) in levels.iter().enumerate().rev() {
        let [0, ..] = offsets else {
            fail!(InvalidArgument, "row offsets of level {level} must start with 0");
        };
        if let Some(at) = offsets.array_windows().position(|[start, end]| start > end) {
            fail!(
                InvalidArgument,
                "row offsets of level {level} fall from {} to {}",
                offsets[at],
                offsets[at + 1]
            );
        }
        let last = offsets[offsets.len() - 1];
        if last as usize != rows {
            fail!(InvalidArgument, "row offsets of level {level} end at {last} but divide {rows} rows");
        }
        rows = offsets.len() - 1;
    }
    Ok(())
}
