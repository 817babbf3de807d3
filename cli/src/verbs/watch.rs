use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use serde_json::json;
use tensorwell::blocking::{Client, Step};
use tensorwell::fail;

use super::print::escaped;
use super::{Common, describe, json, streams};

#[derive(Args)]
pub struct Arguments {
    /// Only entries whose names start with this.
    #[arg(default_value = "", hide_default_value = true)]
    prefix: String,
    /// Observe this stream instead, until it ends.
    #[arg(long, value_name = "NAME", conflicts_with = "prefix")]
    stream: Option<String>,
    /// End after this many changes or steps.
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    #[command(flatten)]
    common: Common,
}

pub fn run(Arguments { prefix, stream, count, common }: &Arguments) -> Result<()> {
    let client = common.connect()?.waiting(Duration::ZERO);
    let (count, wait) = (count.unwrap_or(usize::MAX), common.wait.unwrap_or(Duration::MAX));
    match stream {
        Some(name) => {
            streams::observe(&client, name, wait)?.take(count).try_for_each(|step| print_step(&step?, common))
        }
        None => watch_entries(&client, prefix, count, wait, common),
    }
}

fn watch_entries(
    client: &Client,
    prefix: &str,
    mut left: usize,
    wait: Duration,
    common: &Common,
) -> Result<()> {
    let print = |event: &str, name: &str, version: u64| {
        let object = json!({ "event": event, "name": name, "version": version });
        common.print(&object, &format!("{event:7}  {version}  {}\n", escaped(name)))
    };
    let mut known = client.watch(prefix, &BTreeMap::new())?;
    known.iter().try_for_each(|(name, &version)| print("present", name, version))?;
    while left > 0 {
        let now = client.waiting(wait).watch(prefix, &known)?;
        if now == known {
            fail!(Timeout, "nothing changed for {}", humantime::format_duration(wait));
        }
        let removed =
            known.iter().filter(|(name, _)| !now.contains_key(*name)).map(|entry| ("removed", entry));
        let written = now.iter().filter_map(|entry @ (name, version)| match known.get(name) {
            None => Some(("added", entry)),
            Some(before) => (before != version).then_some(("changed", entry)),
        });
        for (event, (name, &version)) in removed.chain(written).take(left) {
            print(event, name, version)?;
            left -= 1;
        }
        known = now;
    }
    Ok(())
}

fn print_step(step: &Step, common: &Common) -> Result<()> {
    let member =
        if step.member.is_empty() { String::new() } else { format!(" of {}", escaped(&step.member)) };
    let mut line = format!("step {}{member}  {}", step.index, escaped(&step.names.join(", ")));
    for (name, value) in step.attributes.iter() {
        line += &format!("  {}={}", escaped(name), describe::shown(&json::attribute(value)));
    }
    let attributes = json::attributes(&step.attributes);
    let object =
        json!({ "step": step.index, "member": step.member, "tensors": step.names, "attributes": attributes });
    common.print(&object, &(line + "\n"))
}
