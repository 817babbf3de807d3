use std::fs::DirBuilder;
use std::io::{ErrorKind, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;
use tensorwell::Token;

/// 256 random bits, in hexadecimal.
pub fn fresh() -> Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).context("cannot get random bytes for a token")?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

/// The token that the environment names. The user's default one is made if it is missing.
pub fn load_or_create() -> Result<(String, Token)> {
    let source = Token::from_env()?;
    if let Token::Default(path) = &source
        && !path.exists()
    {
        create(path).with_context(|| {
            format!("cannot write {}; set TENSORWELL_CONFIG_DIR or TENSORWELL_TOKEN", path.display())
        })?;
    }
    Ok((source.read()?, source))
}

/// Of many servers that start at once, one writes the file, whole and with mode 0600, and all read it.
fn create(path: &Path) -> Result<()> {
    let directory = path.parent().context("the path has no directory")?;
    DirBuilder::new().recursive(true).mode(0o700).create(directory)?;
    let mut file = NamedTempFile::new_in(directory)?;
    writeln!(file, "{}", fresh()?)?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        Err(lost) if lost.error.kind() != ErrorKind::AlreadyExists => Err(lost.error.into()),
        _ => Ok(()),
    }
}
