use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::signals::Signals;
use anyhow::{Result, bail};
use clap::Args;
use tensorwell::{DEFAULT_PORT, Token};
use tensorwell_server::Place;

use crate::address_file::{AddressFile, failure_file, write_whole};
use crate::{logging, slot, store};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    store: store::Arguments,
    /// Write the address here once the store is ready, for clients with TENSORWELL_ADDRESS=@FILE.
    #[arg(long, env = "TENSORWELL_ADDRESS_FILE", value_name = "FILE")]
    address_file: Option<PathBuf>,
    /// The file that holds the token [env: TENSORWELL_TOKEN_FILE=, which TENSORWELL_TOKEN overrides].
    #[arg(long, value_name = "FILE")]
    token_file: Option<PathBuf>,
    /// `run` has launched it, and is to hear why if it cannot start.
    #[arg(long, hide = true, requires = "address_file")]
    launched: bool,
    #[command(flatten)]
    slot: slot::Arguments,
    #[command(flatten)]
    logging: logging::Arguments,
}

pub async fn serve(arguments: Arguments) -> Result<ExitCode> {
    let file = arguments.address_file.as_deref().filter(|_| arguments.launched).map(failure_file);
    let served = serve_until_stopped(arguments).await;
    if let (Some(file), Err(cause)) = (file, &served) {
        let _ = write_whole(&file, &format!("{cause:#}"));
    }
    served
}

/// Servers that do not know their ranks would each take themselves for the whole store.
fn check_alone(address_file: &Path) -> Result<()> {
    match File::create_new(address_file.with_added_extension("alone")) {
        Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
            bail!(
                "the launcher starts several servers but tells them no rank; have it set TENSORWELL_SLOT=I/N"
            )
        }
        made => Ok(made.map(drop)?),
    }
}

async fn serve_until_stopped(arguments: Arguments) -> Result<ExitCode> {
    arguments.logging.start("info")?;
    let mut signals = Signals::catch()?;
    tensorwell_shm::host::raise_descriptor_limit();
    let token = arguments.token_file.map_or_else(Token::from_env, |path| Ok(Token::File(path)))?;
    let (listener, address) = arguments.store.listen.bind(DEFAULT_PORT)?;
    let place = tokio::select! {
        place = arguments.slot.take(&address) => Place { address_file: arguments.address_file.clone(), ..place? },
        _ = signals.next() => return Ok(ExitCode::SUCCESS),
    };
    let (slot, membership) = (place.slot, place.membership.clone());
    let served = async {
        arguments
            .address_file
            .as_deref()
            .filter(|_| arguments.launched && slot.count == 1)
            .map(check_alone)
            .transpose()?;
        let server = arguments.store.start(listener, &address, &token, place)?;
        let file =
            arguments.address_file.map(|path| AddressFile::publish(path, &address, slot)).transpose()?;
        tokio::select! {
            _ = signals.next() => tracing::info!("shutting down"),
            Some(error) = async { file.as_ref()?.complete().await.err() } => return Err(error),
            // Its data is out of date, so it saves no snapshot.
            Some(()) = async { membership.as_ref()?.superseded().await; Some(()) } => bail!("another server has taken {slot}"),
        }
        Ok(server.stop()?)
    };
    let served = served.await;
    if let Some(membership) = membership {
        membership.give_up().await;
    }
    served.map(|()| ExitCode::SUCCESS)
}
