use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;
use tensorwell::{Address, DEFAULT_PORT, Token};
use tokio::signal::unix::{SignalKind, signal};

use crate::{logging, store};

#[derive(Args)]
pub struct Arguments {
    /// Write the address here once the server is ready, for clients with TENSORWELL_ADDRESS=@FILE.
    #[arg(long, env = "TENSORWELL_ADDRESS_FILE", value_name = "FILE")]
    address_file: Option<PathBuf>,
    #[command(flatten)]
    store: store::Arguments,
    #[command(flatten)]
    logging: logging::Arguments,
}

pub async fn serve(arguments: Arguments) -> Result<ExitCode> {
    arguments.logging.start("info")?;
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    tensorwell_shm::host::raise_descriptor_limit();
    let (server, address) = arguments.store.start(DEFAULT_PORT, &Token::from_env()?)?;
    let _address_file =
        arguments.address_file.map(|path| AddressFile::publish(path, &address)).transpose()?;
    tokio::select! {
        _ = terminate.recv() => {}
        _ = interrupt.recv() => {}
    }
    tracing::info!("shutting down");
    server.stop()?;
    Ok(ExitCode::SUCCESS)
}

/// Exists, whole, while the server runs.
struct AddressFile {
    path: PathBuf,
    line: String,
}

impl AddressFile {
    fn publish(path: PathBuf, address: &Address) -> Result<Self> {
        let line = format!("{address}\n");
        write_whole(&path, &line)
            .with_context(|| format!("cannot write the address file {}", path.display()))?;
        Ok(Self { path, line })
    }
}

fn write_whole(path: &Path, text: &str) -> Result<()> {
    let path = std::path::absolute(path)?;
    let mut builder = tempfile::Builder::new();
    let mut file = builder
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(path.parent().context("it is not a file")?)?;
    file.write_all(text.as_bytes())?;
    file.persist(path).map(drop).map_err(|failed| failed.error.into())
}

impl Drop for AddressFile {
    fn drop(&mut self) {
        // A successor may have put its own address there.
        if fs::read_to_string(&self.path).is_ok_and(|line| line == self.line) {
            let _ = fs::remove_file(&self.path);
        }
    }
}
