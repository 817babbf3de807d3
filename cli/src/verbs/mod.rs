//! The commands that are clients of a store.

mod add;
mod describe;
mod files;
mod get;
mod json;
mod ls;
pub mod print;
mod progress;
mod rm;
mod select;
mod show;
mod snapshot;
mod stats;
mod streams;
mod top;
mod watch;

use std::time::Duration;

use anyhow::Result;
use clap::{Args, CommandFactory, Subcommand};
use tensorwell::blocking::Client;
use tensorwell::{Config, ErrorKind};

/// Someone at a prompt wants to hear soon that there is no server; a job's client waits for one to start.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Subcommand)]
pub enum Command {
    /// List entries or streams.
    Ls(ls::Arguments),
    /// Print an entry's tensors and attributes, or a stream's state.
    Describe(describe::Arguments),
    /// Store a .npy, .npz or .safetensors file as an entry.
    Add(add::Arguments),
    /// Write entries to .npy, .npz or .safetensors files.
    Get(get::Arguments),
    /// Delete entries or streams.
    Rm(rm::Arguments),
    /// Print a line for each change to entries, or for a stream's newest step.
    Watch(watch::Arguments),
    /// Draw a slice of a tensor as a heat map, with its range and NaN count.
    Show(show::Arguments),
    /// Print how full and how busy the store is.
    Stats(Common),
    /// Keep a view of memory, rates, clients, streams and workers on the screen.
    Top(top::Arguments),
    /// Have the server write a snapshot to its data directory.
    Snapshot(Common),
    /// Print a shell's completion script.
    Completions {
        /// The shell that will read it.
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Ls(arguments) => ls::run(&arguments),
            Self::Describe(arguments) => describe::run(&arguments),
            Self::Add(arguments) => add::run(&arguments),
            Self::Get(arguments) => get::run(&arguments),
            Self::Rm(arguments) => rm::run(&arguments),
            Self::Watch(arguments) => watch::run(&arguments),
            Self::Show(arguments) => show::run(&arguments),
            Self::Stats(common) => stats::run(&common),
            Self::Top(arguments) => top::run(&arguments),
            Self::Snapshot(common) => snapshot::run(&common),
            Self::Completions { shell } => {
                // Into memory, since the generator panics if its output is closed.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut crate::Command::command(), "tensorwell", &mut script);
                print::text(&String::from_utf8(script)?)
            }
        }
    }
}

/// What every verb takes.
#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// The store, as HOST:PORT, a list, @FILE or etcd://HOST:PORT/NAME [default: TENSORWELL_ADDRESS, or the default port on loopback].
    #[arg(long)]
    address: Option<String>,
    /// How long to wait for the server, and then for a name, a step or room, such as 30s, 5m or inf.
    #[arg(long, value_name = "TIME", value_parser = crate::duration::parse)]
    wait: Option<Duration>,
    /// Print JSON.
    #[arg(long)]
    json: bool,
}

impl Common {
    /// A client whose reads and adds heed `--wait`.
    fn connect(&self) -> Result<Client> {
        let mut config = Config::from_env(self.address.as_deref())?;
        let is_set = std::env::var("TENSORWELL_CONNECT_TIMEOUT").is_ok_and(|text| !text.trim().is_empty());
        let usual = if is_set { config.connect_timeout } else { CONNECT_TIMEOUT };
        config.connect_timeout = self.wait.unwrap_or(usual);
        Ok(Client::connect_with(config)?.waiting(self.wait.unwrap_or_default()))
    }

    /// Prints a result in the form that was asked for.
    fn print(&self, json: &serde_json::Value, text: &str) -> Result<()> {
        if self.json { print::text(&json::line(json)) } else { print::text(text) }
    }
}

/// What was listed may go before it is looked at.
fn unless_gone<T>(found: tensorwell::Result<T>) -> Result<Option<T>> {
    match found {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        found => Ok(Some(found?)),
    }
}
