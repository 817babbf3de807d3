//! Progress of long transfers, on standard error if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Less than this is over before a bar could be read.
const LONG_BYTES: u64 = 32 << 20;

/// Counts the bytes of a file.
pub fn bar(action: &'static str, total_bytes: u64) -> ProgressBar {
    start(action, total_bytes, "{msg} {wide_bar} {bytes}/{total_bytes} {bytes_per_sec} {eta}")
}

/// Shows time passing in a call of the client, which does not say how far it has come.
pub fn spinner(action: &'static str, total_bytes: u64) -> ProgressBar {
    start(action, total_bytes, "{msg} {total_bytes} {spinner} {elapsed}")
}

fn start(action: &'static str, total_bytes: u64, template: &str) -> ProgressBar {
    if total_bytes < LONG_BYTES {
        return ProgressBar::hidden();
    }
    let bar = ProgressBar::new(total_bytes)
        .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
        .with_message(action)
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}
