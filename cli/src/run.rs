use std::ffi::OsString;
use std::io::ErrorKind;
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitCode, Stdio};

use crate::signals::Signals;
use anyhow::{Context, Result};
use clap::Args;
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use tensorwell::{Config, Token, Trust};
use tokio::process::{Child, Command};

use crate::launch::Launched;
use crate::{credentials, logging, store};

const LOG_LEVEL: &str = "warn";

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    store: store::Arguments,
    #[command(flatten)]
    logging: logging::Arguments,
    /// Also serve the models that are stored, as `tensorwell model` does.
    #[arg(long, env = "TENSORWELL_MODELS", value_parser = clap::builder::BoolishValueParser::new())]
    models: bool,
    /// Start the servers of a cluster with this, such as "srun --ntasks-per-node=1 --overlap".
    #[arg(long, env = "TENSORWELL_LAUNCHER", value_name = "COMMAND", allow_hyphen_values = true)]
    launcher: Option<String>,
    /// The command and its arguments.
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

/// Ends with the command's status, as a shell would report it.
pub async fn run(arguments: Arguments) -> Result<ExitCode> {
    arguments.logging.start(LOG_LEVEL)?;
    let mut signals = Signals::catch()?;
    let (store, token) = (&arguments.store, credentials::fresh_token()?);
    let Some(launcher) = arguments.launcher.as_deref().filter(|launcher| !launcher.trim().is_empty()) else {
        let ((listener, address), token) = (store.listen.bind(0)?, Token::Given(token));
        let server = store.start(listener, &address, &token, Default::default())?;
        let client = store.credentials.as_client(&address.to_string(), &token)?;
        let status = supervise(&arguments, settings(&client, &address.to_string()), &mut signals).await?;
        return Ok(server.stop().map(|()| status)?);
    };
    let mut servers = Launched::start(launcher, store, &token)?;
    let ran = async {
        let list = tokio::select! {
            list = servers.ready() => list?,
            signal = signals.next() => return Ok(ExitCode::from(128 + signal.as_raw() as u8)),
        };
        let client = store
            .credentials
            .as_client(&format!("@{}", servers.address_file().display()), &servers.token())?;
        let status = supervise(&arguments, settings(&client, &list), &mut signals).await?;
        // A launcher may kill its tasks before they have saved.
        if store.data_dir.as_ref().is_some_and(|path| !path.is_empty()) {
            let saved =
                tensorwell::Client::lazy(client).snapshot().await.context("cannot save the last snapshot");
            match saved {
                Err(error) if status != ExitCode::SUCCESS => eprintln!("tensorwell: {error:#}"),
                saved => drop(saved?),
            }
        }
        Ok(status)
    };
    let status = ran.await;
    servers.stop().await;
    status
}

/// The variables that make a client of the store. An empty one counts as unset.
fn settings(client: &Config, list: &str) -> Vec<(&'static str, OsString)> {
    let mut settings = vec![("TENSORWELL_ADDRESS", client.address.to_string().into()), ("SSDB", list.into())];
    match &client.token {
        Token::Given(token) => settings.push(("TENSORWELL_TOKEN", token.into())),
        Token::File(file) | Token::Default(file) => {
            settings.extend([("TENSORWELL_TOKEN", "".into()), ("TENSORWELL_TOKEN_FILE", file.into())]);
        }
    }
    let authority = if let Trust::Authority(file) = &client.trust { file.into() } else { OsString::new() };
    let plaintext = if client.trust == Trust::Plaintext { "1" } else { "" };
    settings.extend([("TENSORWELL_TLS_CA", authority), ("TENSORWELL_PLAINTEXT", plaintext.into())]);
    settings
}

/// None once it has been waited for.
pub fn pid_of(child: &Child) -> Option<Pid> {
    Pid::from_raw(child.id()? as i32)
}

fn pass_on(child: &Child, signal: Signal) {
    let _ = pid_of(child).map(|pid| kill_process(pid, signal));
}

/// Dropping it ends its Python too, which would otherwise complain of the store's end.
struct ModelHost(Child);

impl Drop for ModelHost {
    fn drop(&mut self) {
        let _ = pid_of(&self.0).map(|group| kill_process_group(group, Signal::KILL));
    }
}

async fn supervise(
    arguments: &Arguments,
    settings: Vec<(&str, OsString)>,
    signals: &mut Signals,
) -> Result<ExitCode> {
    let program = &arguments.command[0];
    let host = || {
        let mut host = Command::new(std::env::current_exe()?);
        // In a group of its own, Ctrl-C does not end it while the command cleans up.
        host.arg("model")
            .args(arguments.logging.flags(LOG_LEVEL))
            .envs(settings.clone())
            .stdin(Stdio::null())
            .process_group(0)
            .spawn()
            .map(ModelHost)
    };
    let mut host = arguments.models.then(host).transpose()?;
    let mut command = Command::new(program);
    command.args(&arguments.command[1..]).envs(settings);
    let mut child = match command.spawn() {
        Ok(child) => child,
        Err(cause) => {
            let is_missing = cause.kind() == ErrorKind::NotFound;
            eprintln!("tensorwell: cannot run {program:?}: {cause}");
            if is_missing && std::path::Path::new(program).is_file() {
                eprintln!(
                    "The file is there. Does its path lack \"./\", or is its #! line wrong or ended by CRLF?"
                );
            }
            return Ok(ExitCode::from(if is_missing { 127 } else { 126 }));
        }
    };
    // Only now, so that the command keeps the limit that it would have had.
    tensorwell_shm::host::raise_descriptor_limit();
    loop {
        let passed_on = tokio::select! {
            status = child.wait() => {
                let status = status?;
                return Ok(ExitCode::from(status.code().unwrap_or_else(|| 128 + status.signal().unwrap_or(0)) as u8));
            }
            // The command's calls would otherwise wait for ever.
            Some(status) = async { Some(host.as_mut()?.0.wait().await) } => {
                eprintln!("tensorwell: the models are no longer served ({}), so the command is being ended", status?);
                host = None;
                Signal::TERM
            }
            // A terminal sends Ctrl-C to the command too, and a second one would cut its clean-up short.
            signal = signals.next() => if signal == Signal::INT && is_in_foreground() { continue } else { signal },
        };
        pass_on(&child, passed_on);
    }
}

fn is_in_foreground() -> bool {
    let foreground =
        std::fs::File::open("/dev/tty").ok().and_then(|terminal| rustix::termios::tcgetpgrp(terminal).ok());
    foreground == Some(rustix::process::getpgrp())
}
