//! The file of named, row-major tensors and text that PyTorch models are shared in.
//!
//! The crate reads and checks headers. Its own readers and writers want whole tensors or files in memory.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::io::{Read, Write};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use safetensors::tensor::{Dtype, Metadata, TensorInfo};
use serde_json::Value;
use tensorwell::{Attributes, DType, Layout, fail};

use super::export::{Member, write_payload};
use super::import::{Array, check_length, descriptor};
use crate::verbs::json;

const LENGTH_BYTES: usize = size_of::<u64>();
/// The format's own limit.
const MAX_HEADER_BYTES: u64 = 100_000_000;
const METADATA_KEY: &str = "__metadata__";

const DTYPES: [(DType, Dtype); 14] = [
    (DType::Bool, Dtype::BOOL),
    (DType::I8, Dtype::I8),
    (DType::I16, Dtype::I16),
    (DType::I32, Dtype::I32),
    (DType::I64, Dtype::I64),
    (DType::U8, Dtype::U8),
    (DType::U16, Dtype::U16),
    (DType::U32, Dtype::U32),
    (DType::U64, Dtype::U64),
    (DType::F16, Dtype::F16),
    (DType::BF16, Dtype::BF16),
    (DType::F32, Dtype::F32),
    (DType::F64, Dtype::F64),
    (DType::Complex64, Dtype::C64),
];

/// Reads up to the data of a file that is `length` bytes long. Its metadata are the attributes.
pub fn read_header(input: &mut impl Read, length: u64) -> Result<(Vec<Array>, Attributes)> {
    let mut length_field = [0; LENGTH_BYTES];
    input.read_exact(&mut length_field)?;
    let header_length = u64::from_le_bytes(length_field);
    let data_start = header_length.saturating_add(LENGTH_BYTES as u64);
    ensure!(
        data_start <= length && header_length <= MAX_HEADER_BYTES,
        "it is truncated or damaged: its header claims {header_length} bytes"
    );
    let header: Metadata =
        serde_json::from_reader(input.take(header_length)).context("its header is damaged")?;
    check_length(header.data_len() as u64, length - data_start)?;
    let array = |name: String| {
        let info = header.info(&name).expect("the header lists it");
        let (dtype, _) = DTYPES
            .into_iter()
            .find(|&(_, theirs)| theirs == info.dtype)
            .with_context(|| format!("tensor {name:?} is {:?}, which cannot be stored", info.dtype))?;
        let descriptor = descriptor(dtype, &info.shape, Layout::RowMajor)?;
        Ok(Array { name, descriptor, is_big_endian: false, offset: data_start + info.data_offsets.0 as u64 })
    };
    let mut attributes = Attributes::new();
    for (name, text) in header.metadata().iter().flatten().collect::<BTreeMap<_, _>>() {
        attributes.set(name, text.clone())?;
    }
    Ok((header.offset_keys().into_iter().map(array).collect::<Result<_>>()?, attributes))
}

pub fn write(
    output: &mut impl Write,
    members: &[Member<'_>],
    attributes: &Attributes,
    progress: &ProgressBar,
) -> Result<()> {
    // There is no padding, so only this order aligns every tensor for readers that map the file.
    let mut members = members.to_vec();
    members.sort_by_key(|(_, tensor)| Reverse(tensor.dtype().size()));
    let mut header = serde_json::to_vec(&Metadata::new(metadata(attributes), infos(&members)?)?)?;
    header.resize(header.len().next_multiple_of(LENGTH_BYTES), b' ');
    ensure!(header.len() as u64 <= MAX_HEADER_BYTES, "its names and attributes are too long for the format");
    output.write_all(&(header.len() as u64).to_le_bytes())?;
    output.write_all(&header)?;
    members.iter().try_for_each(|(_, tensor)| write_payload(output, tensor, Layout::RowMajor, progress))
}

fn infos(members: &[Member<'_>]) -> Result<Vec<(String, TensorInfo)>> {
    let (mut infos, mut start) = (Vec::new(), 0);
    for (name, tensor) in members {
        let Some((_, dtype)) = DTYPES.into_iter().find(|&(ours, _)| ours == tensor.dtype()) else {
            fail!(Mismatch, "safetensors has no {}; use .npz or --dtype complex64", tensor.dtype());
        };
        if name == METADATA_KEY {
            fail!(Conflict, "safetensors keeps the name {name:?} for itself; use .npz");
        }
        let end = start + tensor.as_bytes().len();
        infos.push((
            name.clone(),
            TensorInfo { dtype, shape: tensor.shape().into(), data_offsets: (start, end) },
        ));
        start = end;
    }
    Ok(infos)
}

/// The format has only text, so other values go as their JSON.
fn metadata(attributes: &Attributes) -> Option<HashMap<String, String>> {
    let texts = attributes.iter().map(|(name, attribute)| match json::attribute(attribute) {
        Value::String(text) => (name.to_owned(), text),
        other => (name.to_owned(), other.to_string()),
    });
    (!attributes.is_empty()).then(|| texts.collect())
}
