use std::time::Duration;

use anyhow::Result;
use clap::Args;
use tensorwell::Description;
use tensorwell::blocking::Client;

use super::print::{self, escaped};
use super::{Common, describe, streams, unless_gone};

/// Descriptions bring their attributes, so a whole batch of them could be large.
const NAMES_AT_ONCE: usize = 1024;

#[derive(Args)]
pub struct Arguments {
    /// Only names that start with this.
    #[arg(default_value = "", hide_default_value = true)]
    prefix: String,
    /// Also print what each holds.
    #[arg(short, long)]
    long: bool,
    /// List streams instead of entries.
    #[arg(long, alias = "stream")]
    streams: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { prefix, common, .. } = arguments;
    let client = common.connect()?.waiting(Duration::ZERO);
    match (arguments.long, arguments.streams) {
        (true, true) => {
            let found = streams::find(&client, prefix)?;
            common.print(&found.iter().map(streams::to_json).collect(), &streams::table(&found))
        }
        (true, false) => list_entries(&client, prefix, common),
        (false, streams) => {
            let names = if streams { client.stream_names(prefix)? } else { client.names(prefix)? };
            let lines: String = names.iter().map(|name| escaped(name) + "\n").collect();
            common.print(&names.into(), &lines)
        }
    }
}

fn list_entries(client: &Client, prefix: &str, common: &Common) -> Result<()> {
    let (mut objects, mut rows) = (Vec::new(), Vec::new());
    for names in client.names(prefix)?.chunks(NAMES_AT_ONCE) {
        for found in client.describe_many(names)? {
            match unless_gone(found)? {
                Some(entry) if common.json => objects.push(describe::outline(&entry)),
                Some(entry) => rows.push(row(&entry)),
                None => {}
            }
        }
    }
    common.print(&objects.into(), &print::table(["NAME", "HOLDS", "SIZE", "VERSION"], rows))
}

fn row(entry: &Description) -> [String; 4] {
    let holds = match entry.tensors() {
        [tensor] => tensor.descriptor.to_string(),
        all => format!("{} tensors", all.len()),
    };
    [escaped(&entry.name), holds, print::size(describe::byte_len(entry)), entry.version.to_string()]
}
