//! The `tensorwell` command.

mod address_file;
mod config;
mod credentials;
mod doctor;
mod duration;
mod exit;
mod launch;
mod listen;
mod logging;
mod memory;
mod model;
mod run;
mod serve;
mod settings;
mod signals;
mod slot;
mod store;
mod verbs;

use std::process::ExitCode;

use anyhow::Result;
use clap::{FromArgMatches, Parser};

#[global_allocator]
static ALLOCATOR: tensorwell::Allocator = tensorwell::Allocator;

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
    /// Say why a client cannot connect, or does not use shared memory.
    Doctor(doctor::Arguments),
    /// Print what is needed to build C, C++ and Fortran programs against this installation.
    Config(config::Arguments),
    #[command(flatten)]
    Verb(verbs::Command),
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let ended: Result<ExitCode> =
        match Command::from_arg_matches(&settings::matches()).unwrap_or_else(|error| error.exit()) {
            Command::Serve(arguments) => serve::serve(arguments).await,
            Command::Run(arguments) => run::run(arguments).await,
            Command::Model(arguments) => model::serve(&arguments).map(|()| ExitCode::SUCCESS),
            Command::Doctor(arguments) => doctor::doctor(&arguments),
            Command::Config(arguments) => config::print(&arguments).map(|()| ExitCode::SUCCESS),
            Command::Verb(verb) => verb.run().map(|()| ExitCode::SUCCESS),
        };
    ended.unwrap_or_else(|error| exit::report(&error))
}
