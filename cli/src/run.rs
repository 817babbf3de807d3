use std::ffi::OsString;
use std::io::ErrorKind;
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitCode, Stdio};

use anyhow::Result;
use clap::Args;
use rustix::process::{Pid, Signal, kill_process};
use tensorwell_server::Server;
use tokio::process::Command;
use tokio::signal::unix::{SignalKind, signal};

use crate::{StoreArguments, listen, token};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    listen: listen::Arguments,
    #[command(flatten)]
    store: StoreArguments,
    /// Also serve the models that are stored, as `tensorwell model` does.
    #[arg(long, env = "TENSORWELL_MODELS")]
    models: bool,
    /// The command and its arguments.
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

/// Ends with the command's status, as a shell would report it.
pub async fn run(arguments: Arguments) -> Result<ExitCode> {
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let token = token::fresh()?;
    let (listener, address) = arguments.listen.bind(0)?;
    let _server = Server::start(listener, arguments.store.config(token.clone()))?;
    let program = &arguments.command[0];
    let address = address.to_string();
    let settings = [("TENSORWELL_ADDRESS", &address), ("SSDB", &address), ("TENSORWELL_TOKEN", &token)];
    let host = || {
        let mut host = Command::new(std::env::current_exe()?);
        // In a group of its own, Ctrl-C does not end it while the command cleans up.
        host.arg("model").envs(settings).stdin(Stdio::null()).process_group(0).kill_on_drop(true).spawn()
    };
    let mut host = arguments.models.then(host).transpose()?;
    let mut command = Command::new(program);
    command.args(&arguments.command[1..]).envs(settings);
    let mut child = match command.spawn() {
        Ok(child) => child,
        Err(cause) => {
            eprintln!("tensorwell: cannot run {program:?}: {cause}");
            return Ok(ExitCode::from(if cause.kind() == ErrorKind::NotFound { 127 } else { 126 }));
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
            Some(status) = async { Some(host.as_mut()?.wait().await) } => {
                eprintln!("tensorwell: the models are no longer served ({}), so the command is being ended", status?);
                host = None;
                Signal::TERM
            }
            _ = terminate.recv() => Signal::TERM,
            // A terminal sends Ctrl-C to the command too, and a second one would cut its clean-up short.
            _ = interrupt.recv() => if is_in_foreground() { continue } else { Signal::INT },
        };
        if let Some(pid) = child.id().and_then(|id| Pid::from_raw(id as i32)) {
            let _ = kill_process(pid, passed_on);
        }
    }
}

fn is_in_foreground() -> bool {
    let foreground =
        std::fs::File::open("/dev/tty").ok().and_then(|terminal| rustix::termios::tcgetpgrp(terminal).ok());
    foreground == Some(rustix::process::getpgrp())
}
