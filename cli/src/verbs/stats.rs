use anyhow::Result;
use serde_json::{Value, json};
use tensorwell::Stats;

use super::Common;
use super::print::{self, size};

pub fn run(common: &Common) -> Result<()> {
    let stats = common.connect()?.stats()?;
    let rows = fields(&stats).map(|(name, value)| match name.strip_suffix("_bytes") {
        Some(name) => [name.into(), size(value)],
        None => [name.into(), value.to_string()],
    });
    common.print(&to_json(&stats), &print::columns(rows))
}

pub fn to_json(stats: &Stats) -> Value {
    fields(stats).map(|(name, value)| (name, json!(value))).collect()
}

fn fields(stats: &Stats) -> impl Iterator<Item = (&'static str, u64)> {
    [
        ("entries", stats.entries),
        ("used_bytes", stats.used_bytes),
        ("resident_bytes", stats.resident_bytes),
        ("limit_bytes", stats.limit_bytes),
        ("connections", stats.connections),
        ("waiting", stats.waiting),
        ("operations", stats.operations),
        ("received_bytes", stats.received_bytes),
        ("sent_bytes", stats.sent_bytes),
    ]
    .into_iter()
}
