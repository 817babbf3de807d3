//! Flags and variables as people type and save them.

use std::any::TypeId;
use std::env;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Arg, ArgMatches, CommandFactory};
use tensorwell_shm::host::with_home;

/// The command line and the environment. As for clients, a variable is trimmed, and counts as unset if it is blank.
pub fn matches() -> ArgMatches {
    start_again_if_untrimmed();
    crate::Command::command()
        .mut_subcommands(|verb| verb.mut_args(unless_blank).mut_args(expanding_home))
        .get_matches()
}

/// Clap reads the variables itself, and a running program cannot safely change its own.
fn start_again_if_untrimmed() {
    let trimmed: Vec<_> = env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)))
        .filter(|(name, value)| name.starts_with("TENSORWELL_") && value.trim() != value)
        .map(|(name, value)| (name, value.trim().to_owned()))
        .collect();
    if !trimmed.is_empty()
        && let Ok(program) = env::current_exe()
    {
        let cause = std::process::Command::new(program).args(env::args_os().skip(1)).envs(trimmed).exec();
        eprintln!("tensorwell: cannot start again without the white space around its settings: {cause}");
        std::process::exit(1);
    }
}

fn unless_blank(flag: Arg) -> Arg {
    let is_blank = flag.get_env().and_then(env::var_os).is_some_and(|value| value.is_empty());
    if is_blank { flag.env(None) } else { flag }
}

fn expanding_home(flag: Arg) -> Arg {
    match flag.get_value_parser().type_id() == TypeId::of::<PathBuf>() {
        true => flag.value_parser(PathBufValueParser::new().map(|path| with_home(&path))),
        false => flag,
    }
}
