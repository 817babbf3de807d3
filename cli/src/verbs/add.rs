use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;
use tensorwell::blocking::Client;
use tensorwell::{Options, Tensor, fail};

use super::files::{Format, Import};
use super::print::{counted, escaped, size};
use super::{Common, progress};

#[derive(Args)]
pub struct Arguments {
    /// The entry, which is replaced if it exists.
    name: String,
    /// A .npy file becomes a tensor, and a .npz or .safetensors file a dataset.
    file: PathBuf,
    /// Delete it after this long, such as 90s or 2h.
    #[arg(long, value_name = "TIME", value_parser = crate::duration::parse)]
    ttl: Option<Duration>,
    /// Fail if the name is taken.
    #[arg(long)]
    if_absent: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(Arguments { name, file, ttl, if_absent, common }: &Arguments) -> Result<()> {
    let failed = || format!("cannot add {file:?}");
    let mut import = Import::open(file).with_context(failed)?;
    let client = common.connect()?;
    let client =
        client.with(Options { ttl: *ttl, if_version: if_absent.then_some(0), ..client.options().clone() });
    let add = if import.format == Format::Npy { add_tensor } else { add_dataset };
    let version = add(&client, name, &mut import).with_context(failed)?;
    let (tensors, bytes) = (import.arrays.len() as u64, import.byte_len());
    let text = format!("{}: {}, {}\n", escaped(name), counted(tensors, "tensor", "tensors"), size(bytes));
    common.print(&json!({ "name": name, "version": version, "tensors": tensors, "bytes": bytes }), &text)
}

/// On the server's node, the file is read straight into the store.
fn add_tensor(client: &Client, name: &str, import: &mut Import) -> Result<u64> {
    let mut room = client.reserve_tensor(name, import.arrays[0].descriptor.clone())?;
    import.read(0, room.as_bytes_mut(), &progress::bar("reading", import.byte_len()))?;
    let _spinner = progress::spinner("sending", import.byte_len());
    Ok(room.commit()?)
}

/// This process holds one tensor at a time.
fn add_dataset(client: &Client, name: &str, import: &mut Import) -> Result<u64> {
    // The server would say so too, but only once a tensor has been read.
    let (bytes, limit) = (import.byte_len(), client.stats()?.limit_bytes);
    if bytes > limit {
        fail!(StoreFull, "its tensors take {}, and the store's limit is {}", size(bytes), size(limit));
    }
    let (mut dataset, progress) = (client.new_dataset()?, progress::bar("adding", bytes));
    dataset.attributes = import.attributes.clone();
    for index in 0..import.arrays.len() {
        let mut tensor = Tensor::zeros(import.arrays[index].descriptor.clone())?;
        import.read(index, tensor.as_bytes_mut().expect("a new tensor is writable"), &progress)?;
        dataset.add_tensor(&import.arrays[index].name, &tensor)?;
    }
    Ok(dataset.publish(name)?)
}
