//! How an error ends the program.

use std::fmt;
use std::io::Write;
use std::process::ExitCode;

use tensorwell::ErrorKind;

/// The status with which clap refuses a command line.
const USAGE: u8 = 2;
/// The status of a store's error is this plus the number of its kind.
const BEFORE_KINDS: u8 = 10;

/// The reader of standard output has seen enough, as `head` does. That is no failure.
#[derive(Debug)]
pub struct OutputClosed;

impl fmt::Display for OutputClosed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("standard output was closed")
    }
}

/// Prints an error on one line, and gives the status for it.
pub fn report(error: &anyhow::Error) -> ExitCode {
    if error.is::<OutputClosed>() {
        return ExitCode::SUCCESS;
    }
    // A message may quote a file or another client, and neither gets to drive the terminal.
    let mut line = String::new();
    for letter in format!("{error:#}").chars() {
        if letter.is_control() { line.extend(letter.escape_default()) } else { line.push(letter) }
    }
    let _ = writeln!(std::io::stderr(), "tensorwell: {line}");
    match error.downcast_ref().map(tensorwell::Error::kind) {
        None => ExitCode::FAILURE,
        Some(ErrorKind::InvalidArgument) => USAGE.into(),
        Some(kind) => (BEFORE_KINDS + kind as u8).into(),
    }
}
