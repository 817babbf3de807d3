//! The servers of `tensorwell run --launcher`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Args;
use clap::parser::ValueSource;
use rustix::process::{Signal, kill_process_group};
use tempfile::TempDir;
use tensorwell::Token;
use tokio::process::{Child, ChildStdin, Command};

use crate::address_file::failure_file;
use crate::{logging, run, store};

const LOOK_AGAIN: Duration = Duration::from_millis(20);
/// How long servers get to stop before their launcher is killed.
const STOP_WAIT: Duration = Duration::from_secs(30);
/// Watches the lifeline. With the trap, the shell ends only after what it has started.
const PRELUDE: &str = "exec 3<&0 </dev/null; { read -r _ <&3; kill -TERM 0; } & exec 3<&-; trap : TERM";

pub struct Launched {
    launcher: Child,
    /// Closes however this process ends, and the launcher's group is then told to stop.
    _lifeline: Option<ChildStdin>,
    directory: TempDir,
}

/// The server flags that `run` was given. A launcher need not pass variables on.
fn given_flags() -> Vec<OsString> {
    let known = logging::Arguments::augment_args(store::Arguments::augment_args(clap::Command::new("serve")));
    let matches = crate::settings::matches();
    let (_, matches) = matches.subcommand().expect("this is `run`");
    let given = known.get_arguments().filter(|flag| {
        matches!(
            matches.value_source(flag.get_id().as_str()),
            Some(ValueSource::CommandLine | ValueSource::EnvVariable)
        )
    });
    let spell = |flag: &clap::Arg| {
        let (id, mut text) = (flag.get_id().as_str(), OsString::from(format!("--{}", flag.get_long()?)));
        if !flag.get_action().takes_values() {
            return matches.get_flag(id).then_some(text);
        }
        text.extend(["=".as_ref(), matches.get_raw(id)?.next()?]);
        Some(text)
    };
    given.filter_map(spell).collect()
}

impl Launched {
    /// The launcher is read as a shell would read it.
    pub fn start(launcher: &str, store: &store::Arguments, token: &str) -> Result<Self> {
        let directory = store.credentials.private_directory(token)?;
        let mut command = Command::new("sh");
        command
            .args(["-c", &format!("{PRELUDE}; {} \"$@\"", launcher.trim()), "sh"])
            .arg(std::env::current_exe()?)
            .args(["serve", "--launched"]);
        command.args(given_flags()).args(store.listen.flags_for_launch());
        command
            .arg("--token-file")
            .arg(directory.path().join("token"))
            .arg("--address-file")
            .arg(directory.path().join("address"));
        if std::env::var("TENSORWELL_LOG").unwrap_or_default().trim().is_empty() {
            command.env("TENSORWELL_LOG", "warn");
        }
        // In a group of its own, Ctrl-C does not end the servers while the command cleans up.
        command.stdin(Stdio::piped()).process_group(0);
        let mut launcher = command.spawn().context("cannot run the launcher")?;
        Ok(Self { _lifeline: launcher.stdin.take(), launcher, directory })
    }

    pub fn address_file(&self) -> PathBuf {
        self.directory.path().join("address")
    }

    pub fn token(&self) -> Token {
        Token::File(self.directory.path().join("token"))
    }

    /// The list of the servers, once all are ready.
    pub async fn ready(&mut self) -> Result<String> {
        loop {
            // Listing the directory has a network file system look again.
            std::fs::read_dir(self.directory.path())?.next();
            // A launcher such as `srun` outlasts one task's failure.
            if let Ok(cause) = std::fs::read_to_string(failure_file(&self.address_file())) {
                bail!("a server could not start: {}", cause.trim());
            }
            if let Ok(list) = std::fs::read_to_string(self.address_file()) {
                return Ok(list.trim().into());
            }
            if let Ok(status) = tokio::time::timeout(LOOK_AGAIN, self.launcher.wait()).await {
                bail!("the launcher ended ({}) before all servers were ready", status?);
            }
        }
    }

    /// The signals go to the whole group, since the launcher may be a script that passes none on.
    pub async fn stop(mut self) {
        let group = run::pid_of(&self.launcher);
        let signal = |signal| group.map(|group| kill_process_group(group, signal));
        signal(Signal::TERM);
        if tokio::time::timeout(STOP_WAIT, self.launcher.wait()).await.is_err() {
            signal(Signal::KILL);
        }
    }
}
