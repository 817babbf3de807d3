use std::ffi::OsString;
use std::io::ErrorKind;
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitCode, Stdio};

use anyhow::Result;
use clap::Args;
use rustix::process::{Pid, Signal, kill_process};
use tensorwell::Token;
use tokio::process::Command;
use tokio::signal::unix::{SignalKind, signal};

use crate::{credentials, logging, store};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    store: store::Arguments,
    #[command(flatten)]
    logging: logging::Arguments,
    /// Also serve the models that are stored, as `tensorwell model` does.
    #[arg(long, env = "TENSORWELL_MODELS")]
    models: bool,
    /// The command and its arguments.
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

/// Ends with the command's status, as a shell would report it.
pub async fn run(arguments: Arguments) -> Result<ExitCode> {
    arguments.logging.start("warn")?;
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let token = credentials::fresh_token()?;
    let (server, address) = arguments.store.start(0, &Token::Given(token.clone()))?;
    let (program, address, tls) = (&arguments.command[0], address.to_string(), &arguments.store.credentials);
    let mut settings: Vec<(_, OsString)> = vec![
        ("TENSORWELL_ADDRESS", address.clone().into()),
        ("SSDB", address.into()),
        ("TENSORWELL_TOKEN", token.into()),
    ];
    settings.extend(tls.plaintext.then(|| ("TENSORWELL_PLAINTEXT", "1".into())));
    settings.extend(
        tls.tls_cert
            .as_deref()
            .map(std::path::absolute)
            .transpose()?
            .map(|file| ("TENSORWELL_TLS_CA", file.into())),
    );
    let host = || {
        let mut host = Command::new(std::env::current_exe()?);
        // In a group of its own, Ctrl-C does not end it while the command cleans up.
        host.arg("model")
            .envs(settings.clone())
            .stdin(Stdio::null())
            .process_group(0)
            .kill_on_drop(true)
            .spawn()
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
                drop(host);
                server.stop()?;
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
