use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;
use tensorwell::blocking::Client;
use tensorwell::{Access, Conversion, DType, Dataset, Expect, Fetch, Options, fail};

use super::files::{self, Destination, Format};
use super::print::{self, escaped};
use super::select::Selection;
use super::{Common, describe, progress};

#[derive(Args)]
pub struct Arguments {
    /// The entries.
    #[arg(required = true)]
    names: Vec<String>,
    /// Get whatever starts with one of the names.
    #[arg(long)]
    prefix: bool,
    /// Write the one entry to this file, replacing it.
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["prefix", "dir"])]
    output: Option<PathBuf>,
    /// Write a file for each entry, named after it, in this folder.
    #[arg(long, default_value = ".")]
    dir: PathBuf,
    /// Replace files in the folder.
    #[arg(short, long)]
    force: bool,
    /// The files' format [default: by the suffix of --output, or else npy for one tensor and npz for more]
    #[arg(long)]
    format: Option<Format>,
    /// Compress .npz files.
    #[arg(long)]
    compress: bool,
    /// Only this tensor of a dataset. It may be given many times.
    #[arg(long = "tensor", value_name = "NAME")]
    tensors: Vec<String>,
    /// Only this part of each tensor, as in NumPy: '10:20, ::2, -1'.
    #[arg(long, value_name = "SLICES", allow_hyphen_values = true)]
    select: Option<Selection>,
    /// Cast to this, such as float32.
    #[arg(long)]
    dtype: Option<DType>,
    #[command(flatten)]
    common: Common,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { names, output, common, .. } = arguments;
    if output.is_some() && names.len() > 1 {
        fail!(InvalidArgument, "--output takes one entry; use --dir for more");
    }
    let format = match (arguments.format, output) {
        (None, Some(path)) => Some(Format::of_suffix(path)?),
        (format, _) => format,
    };
    let client = common.connect()?;
    let client = client.with(Options {
        tensors: arguments.tensors.clone(),
        conversion: Conversion {
            select: arguments.select.clone().unwrap_or_default().0,
            dtype: arguments.dtype,
        },
        ..client.options().clone()
    });
    // Printed at the end, so that a closed pipe cannot leave entries unwritten.
    let (mut objects, mut rows) = (Vec::new(), Vec::new());
    for name in arguments.entry_names(&client)? {
        let entry = match view(&client, &name) {
            // Listed, and deleted since.
            Err(_) if arguments.prefix && !client.with(Options::default()).exists(&name)? => continue,
            entry => entry?,
        };
        let format = format.unwrap_or_else(|| Format::usual_for(&entry));
        let destination = arguments.destination(&name, format)?;
        let file = destination.path().to_string_lossy();
        let bytes = files::export(&entry, format, arguments.compress, &destination)
            .with_context(|| format!("cannot write {name:?} to {file:?}"))?;
        objects.push(json!({ "name": name, "version": entry.version, "file": file, "bytes": bytes }));
        rows.push([escaped(&file), print::size(bytes)]);
    }
    common.print(&objects.into(), &print::columns(rows))
}

fn view(client: &Client, name: &str) -> tensorwell::Result<Dataset> {
    let incoming = client.fetch(&[name], Fetch::each(Access::View, Expect::Dataset))?;
    let _spinner = progress::spinner("receiving", describe::byte_len(incoming.entry()?));
    incoming.into_dataset()
}

impl Arguments {
    fn entry_names(&self, client: &Client) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for name in &self.names {
            let found = if self.prefix { client.names(name)? } else { vec![name.clone()] };
            if found.is_empty() {
                fail!(NotFound, "no entry's name starts with {name:?}");
            }
            names.extend(found);
        }
        names.sort();
        names.dedup();
        Ok(names)
    }

    fn destination(&self, name: &str, format: Format) -> Result<Destination> {
        match &self.output {
            Some(path) => Destination::given(path),
            None => Destination::in_folder(&self.dir, name, format.suffix(), self.force),
        }
    }
}
