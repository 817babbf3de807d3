//! The log that `SR_LOG_FILE` and `SR_LOG_LEVEL` set up.

use std::fs::File;
use std::io::Write;
use std::sync::LazyLock;

use crate::{ConfigOptions, Error, Result, refuse};

const LEVELS: [&str; 4] = ["quiet", "info", "debug", "developer"];
const INFO: i32 = 2;

#[derive(Clone, Copy)]
pub enum Severity {
    Data,
    Warning,
    Error,
}

struct Log {
    level: i32,
    file: Option<File>,
}

static LOG: LazyLock<Result<Log>> = LazyLock::new(|| {
    let settings = ConfigOptions::from_environment("");
    let (level, path) = (settings.setting("SR_LOG_LEVEL")?, settings.setting("SR_LOG_FILE")?);
    let level = level.as_deref().unwrap_or("info");
    let Some((_, level)) = LEVELS.iter().zip(1..).find(|(name, _)| level.eq_ignore_ascii_case(name)) else {
        refuse!(Runtime, "SR_LOG_LEVEL is {level:?}, not one of {}", LEVELS.join(", "));
    };
    let open = |path: String| match File::options().append(true).create(true).open(&path) {
        Ok(file) => Ok::<_, Error>(file),
        Err(cause) => refuse!(Runtime, "cannot write to SR_LOG_FILE {path:?}: {cause}"),
    };
    Ok(Log { level, file: path.map(open).transpose()? })
});

/// Refuses bad settings, which a call that only logs has no way to report.
pub(crate) fn check_settings() -> Result<()> {
    LOG.as_ref().map(drop).map_err(|error| error.code.error(error.message.clone()))
}

pub fn write(context: &str, level: i32, severity: Severity, text: &str) {
    let log = LOG.as_ref().unwrap_or(&Log { level: INFO, file: None });
    if level > log.level {
        return;
    }
    let lead = ["", "WARNING: ", "ERROR: "][severity as usize];
    let mut line = String::new();
    for letter in format!("{context}@{}:{lead}{text}", chrono::Local::now().format("%H-%M-%S")).chars() {
        if letter.is_control() && letter != '\t' {
            line.extend(letter.escape_default());
        } else {
            line.push(letter);
        }
    }
    line.push('\n');
    // One write, so that the lines of many ranks do not mix.
    let _ = match log.file.as_ref() {
        Some(mut file) => file.write_all(line.as_bytes()),
        None => std::io::stdout().write_all(line.as_bytes()),
    };
}

/// Fortran programs see an error's code, and find its message here.
pub fn failure(error: &Error) {
    write("Tensorwell", INFO, Severity::Error, &error.message);
}
