//! The `tensorwell` command.

mod duration;
mod listen;
mod memory;
mod model;
mod run;
mod serve;
mod token;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser};
use tensorwell_server::Config;
use tracing_subscriber::EnvFilter;

/// An in-memory tensor store for simulations and machine learning.
#[derive(Parser)]
#[command(name = "tensorwell", version)]
enum Command {
    /// Run a server until SIGTERM or Ctrl-C.
    Serve(serve::Arguments),
    /// Run a command with a private store that lasts as long as it does.
    Run(run::Arguments),
    /// Serve a model file as a function or, without one, the models that clients store.
    Model(model::Arguments),
}

/// What `serve` and `run` have in common.
#[derive(Args)]
struct StoreArguments {
    /// The most memory to use: a size such as 8GiB, or a share of what the machine or cgroup has.
    #[arg(long, env = "TENSORWELL_MEMORY", default_value = "30%", value_parser = memory::parse)]
    memory: usize,
    /// Put the local socket in this directory, for clients in other containers.
    #[arg(long, env = "TENSORWELL_SOCKET_DIR", value_name = "DIR")]
    socket_dir: Option<std::ffi::OsString>,
    /// How many threads answer requests [default: half the cores, from 2 to 8].
    #[arg(long, env = "TENSORWELL_THREADS", value_name = "N")]
    threads: Option<std::num::NonZeroUsize>,
}

impl StoreArguments {
    fn config(self, token: String) -> Config {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Config {
            token,
            memory_bytes: self.memory,
            socket_dir: self.socket_dir.filter(|directory| !directory.is_empty()).map(PathBuf::from),
            // Over gRPC the server copies, so a writer and a reader each need a thread. Local clients need their cores.
            threads: self.threads.map_or((cores / 2).clamp(2, 8), usize::from),
            local_threads: self.threads.map_or(cores / 2, usize::from),
        }
    }
}

fn start_logging(default_level: &str) {
    let filter = EnvFilter::try_from_env("TENSORWELL_LOG").unwrap_or_else(|_| EnvFilter::new(default_level));
    tracing_subscriber::fmt().with_env_filter(filter).with_target(false).with_writer(std::io::stderr).init();
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let ended: Result<ExitCode> = match Command::parse() {
        Command::Serve(arguments) => {
            start_logging("info");
            serve::serve(arguments).await
        }
        Command::Run(arguments) => {
            start_logging("warn");
            run::run(arguments).await
        }
        Command::Model(arguments) => {
            start_logging("info");
            model::serve(&arguments).map(|()| ExitCode::SUCCESS)
        }
    };
    ended.unwrap_or_else(|error| {
        eprintln!("tensorwell: {error:#}");
        ExitCode::FAILURE
    })
}
