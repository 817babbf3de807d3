use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};
use tensorwell::{Attribute, Description, Layout, TensorInfo};

use super::print::{self, escaped};
use super::{Common, json, streams};

/// An attribute may be megabytes long. `--json` has all of it.
const LONGEST_VALUE: usize = 200;

#[derive(Args)]
pub struct Arguments {
    /// The entry or stream.
    name: String,
    /// The name is a stream's.
    #[arg(long)]
    stream: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(Arguments { name, stream, common }: &Arguments) -> Result<()> {
    let client = common.connect()?;
    if *stream {
        let stream = (name.clone(), client.describe_stream(name)?);
        return common.print(&streams::to_json(&stream), &streams::details(&stream));
    }
    let entry = client.describe(name)?;
    let mut object = outline(&entry);
    object["attributes"] = json::attributes(&entry.attributes);
    let text = print::paragraphs([
        format!("{}: version {}, {}\n", escaped(name), entry.version, print::size(byte_len(&entry))),
        print::table(["TENSOR", "HOLDS", "LAYOUT", "SIZE"], entry.tensors().iter().map(tensor_row)),
        print::table(["ATTRIBUTE", "TYPE", "VALUE"], entry.attributes.iter().map(attribute_row)),
    ]);
    common.print(&object, &text)
}

/// All but its attributes.
pub fn outline(entry: &Description) -> Value {
    let tensor = |tensor: &TensorInfo| {
        json!({
            "name": tensor.name,
            "dtype": tensor.descriptor.dtype().name(),
            "shape": tensor.descriptor.shape(),
            "layout": layout_name(tensor),
            "ragged_levels": tensor.row_offsets.len(),
        })
    };
    let tensors: Value = entry.tensors().iter().map(tensor).collect();
    json!({ "name": entry.name, "version": entry.version, "bytes": byte_len(entry), "tensors": tensors })
}

pub fn byte_len(entry: &Description) -> u64 {
    entry.tensors().iter().map(tensor_byte_len).sum()
}

fn tensor_byte_len(tensor: &TensorInfo) -> u64 {
    tensor.parts().map(|part| part.byte_len() as u64).sum()
}

fn layout_name(tensor: &TensorInfo) -> &'static str {
    if tensor.descriptor.layout() == Layout::RowMajor { "row-major" } else { "column-major" }
}

fn tensor_row(tensor: &TensorInfo) -> [String; 4] {
    let holds =
        format!("{}{}", tensor.descriptor, if tensor.row_offsets.is_empty() { "" } else { ", ragged" });
    [escaped(&tensor.name), holds, layout_name(tensor).into(), print::size(tensor_byte_len(tensor))]
}

fn attribute_row((name, attribute): (&str, &Attribute)) -> [String; 3] {
    let count = if attribute.is_list() { format!("[{}]", attribute.count()) } else { String::new() };
    let value = console::truncate_str(&shown(&json::attribute(attribute)), LONGEST_VALUE, "...").into_owned();
    [escaped(name), format!("{}{count}", attribute.value_type()), value]
}

/// An attribute's value, with its text quoted and escaped.
pub fn shown(value: &Value) -> String {
    match value {
        Value::String(text) => format!("{text:?}"),
        Value::Array(items) => format!("[{}]", items.iter().map(shown).collect::<Vec<_>>().join(", ")),
        plain => plain.to_string(),
    }
}
