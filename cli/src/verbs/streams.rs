//! Streams, as the verbs find and print them.

use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};
use tensorwell::blocking::{Client, Reader};
use tensorwell::{GroupInfo, Policy, ReaderOptions, StreamInfo};

use super::print::{self, escaped};
use super::unless_gone;

pub type Named = (String, StreamInfo);

pub fn find(client: &Client, prefix: &str) -> Result<Vec<Named>> {
    let mut found = Vec::new();
    for name in client.stream_names(prefix)? {
        found.extend(unless_gone(client.describe_stream(&name))?.map(|info| (name, info)));
    }
    Ok(found)
}

/// A reader of newest steps, which consumes nothing and holds nobody up.
pub fn observe(client: &Client, name: &str, wait: Duration) -> Result<Reader> {
    Ok(client.reader(name, &ReaderOptions { observe: true, wait: Some(wait), ..Default::default() })?)
}

pub fn to_json((name, info): &Named) -> Value {
    let group = |GroupInfo { name, readers, lag, dropped }: &GroupInfo| json!({ "name": name, "readers": readers, "lag": lag, "dropped": dropped });
    json!({
        "name": name,
        "policy": info.settings.policy.map(Policy::name),
        "capacity": info.settings.capacity,
        "depth": info.depth,
        "steps": info.steps,
        "unfinished": info.unfinished,
        "writers": info.writers,
        "members": info.members,
        "lost": info.lost,
        "ended": info.ended,
        "groups": info.groups.iter().map(group).collect::<Value>(),
    })
}

/// A line for each, with the lag of its slowest group.
pub fn table(streams: &[Named]) -> String {
    let row = |(name, info): &Named| {
        let state = match (info.lost.is_empty(), info.ended) {
            (false, _) => "writer lost",
            (true, true) => "ended",
            (true, false) => "open",
        };
        [
            escaped(name),
            info.settings.policy.map_or("", Policy::name).into(),
            format!("{}/{}", info.depth, info.settings.capacity.unwrap_or_default()),
            info.groups.iter().map(|group| group.lag).max().unwrap_or(0).to_string(),
            info.steps.to_string(),
            info.writers.to_string(),
            info.groups.iter().map(|group| group.readers).sum::<u64>().to_string(),
            state.into(),
        ]
    };
    let headings = ["STREAM", "POLICY", "DEPTH", "LAG", "STEPS", "WRITERS", "READERS", "STATE"];
    print::table(headings, streams.iter().map(row))
}

pub fn details(stream: &Named) -> String {
    let row = |GroupInfo { name, readers, lag, dropped }: &GroupInfo| {
        [escaped(name), readers.to_string(), lag.to_string(), dropped.to_string()]
    };
    let (_, info) = stream;
    print::paragraphs([
        table(std::slice::from_ref(stream)),
        print::table(["GROUP", "READERS", "LAG", "DROPPED"], info.groups.iter().map(row)),
        print::table(["LOST"], info.lost.iter().map(|cause| [escaped(cause)])),
    ])
}
