use anyhow::Result;
use serde_json::json;

use super::print::{counted, size};
use super::{Common, progress};

pub fn run(common: &Common) -> Result<()> {
    let client = common.connect()?;
    let snapshot = {
        let _spinner = progress::spinner("saving", client.stats()?.used_bytes);
        client.snapshot()?
    };
    let text = format!(
        "saved {} and {}, {}\n",
        counted(snapshot.entries, "entry", "entries"),
        counted(snapshot.streams, "stream", "streams"),
        size(snapshot.bytes)
    );
    common.print(
        &json!({ "entries": snapshot.entries, "streams": snapshot.streams, "bytes": snapshot.bytes }),
        &text,
    )
}
