use std::time::Duration;

use anyhow::{Context, Result};

/// Reads `2ms`, `1m30s`, or a bare number of seconds.
pub fn parse(text: &str) -> Result<Duration> {
    match text.trim().parse() {
        Ok(seconds) => Ok(tensorwell::duration_from_seconds(seconds)?),
        Err(_) => humantime::parse_duration(text.trim()).context("write a time such as 2ms, 5m or 0.5"),
    }
}
