use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail};
use tensorwell::Slice;

/// A selection as NumPy writes it, such as `10:20, ::2, -1`, with or without brackets.
#[derive(Clone, Default)]
pub struct Selection(pub Vec<Slice>);

impl FromStr for Selection {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let inner = text.strip_prefix('[').and_then(|text| text.strip_suffix(']')).unwrap_or(text);
        inner.trim().split_terminator(',').map(slice).collect::<Result<_>>().map(Self)
    }
}

fn slice(text: &str) -> Result<Slice> {
    let number = |text: &str| text.parse().with_context(|| format!("{text:?} is not an index"));
    let bound = |text: &str| (!text.is_empty()).then(|| number(text)).transpose();
    let range = |start, stop, step| {
        Ok(Slice::Range { start: bound(start)?, stop: bound(stop)?, step: bound(step)?.unwrap_or(1) })
    };
    match text.split(':').map(str::trim).collect::<Vec<_>>()[..] {
        ["..."] => Ok(Slice::Ellipsis),
        [index] => number(index).map(Slice::Index),
        [start, stop] => range(start, stop, ""),
        [start, stop, step] => range(start, stop, step),
        _ => bail!("{text:?} is not a slice; write START:STOP:STEP"),
    }
}

/// In brackets, or nothing if it selects everything.
impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let slices: Vec<_> = self.0.iter().map(Slice::to_string).collect();
        if slices.is_empty() { Ok(()) } else { write!(f, "[{}]", slices.join(", ")) }
    }
}
