use anyhow::Result;
use clap::Args;
use serde_json::json;
use tensorwell::blocking::Client;
use tensorwell::{fail, limits};

use super::Common;

#[derive(Args)]
pub struct Arguments {
    /// The entries or streams.
    #[arg(required_unless_present = "all")]
    names: Vec<String>,
    /// Delete whatever starts with one of the names.
    #[arg(long)]
    prefix: bool,
    /// Delete every entry, or every stream, in the namespace.
    #[arg(long, conflicts_with_all = ["names", "prefix"])]
    all: bool,
    /// Delete streams instead of entries.
    #[arg(long, alias = "streams")]
    stream: bool,
    /// A name that is missing is no error.
    #[arg(short, long)]
    force: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { names, common, .. } = arguments;
    // Most likely a shell's variable that is not set.
    if names.iter().any(|name| name.trim_start_matches('/').is_empty()) {
        fail!(InvalidArgument, "a name or prefix cannot be empty; to delete everything, use --all");
    }
    let client = common.connect()?;
    let (mut deleted, mut missing) = (0, Vec::new());
    if arguments.all {
        deleted = arguments.delete_prefix(&client, "")?;
    } else if arguments.prefix {
        for prefix in names {
            deleted += arguments.delete_prefix(&client, prefix)?;
        }
    } else {
        for (name, existed) in names.iter().zip(arguments.delete(&client, names)?) {
            if existed { deleted += 1 } else { missing.push(name) }
        }
    }
    let printed = common.print(&json!({ "deleted": deleted, "missing": missing }), "");
    if !missing.is_empty() && !arguments.force {
        let what = if arguments.stream { "stream" } else { "entry" };
        let quoted: Vec<_> = missing.iter().map(|name| format!("{name:?}")).collect();
        fail!(NotFound, "no {what} is named {}", quoted.join(" or "));
    }
    printed
}

impl Arguments {
    /// Says of each whether it was there.
    fn delete(&self, client: &Client, names: &[String]) -> tensorwell::Result<Vec<bool>> {
        if self.stream {
            return names.iter().map(|name| client.delete_stream(name)).collect();
        }
        let batches = names.chunks(limits::MAX_BATCH).map(|batch| client.delete_many(batch));
        Ok(batches.collect::<tensorwell::Result<Vec<_>>>()?.concat())
    }

    fn delete_prefix(&self, client: &Client, prefix: &str) -> tensorwell::Result<u64> {
        if !self.stream {
            return client.delete_prefix(prefix);
        }
        Ok(self.delete(client, &client.stream_names(prefix)?)?.into_iter().map(u64::from).sum())
    }
}
