use std::collections::HashSet;
use std::io::Write;

use anyhow::Result;
use indicatif::ProgressBar;
use tensorwell::{Dataset, Layout, Tensor, fail};

use super::{Destination, Format, PIECE_BYTES, npy, npz, safetensors};
use crate::verbs::progress;

/// An array and its name in a file.
pub type Member<'a> = (String, &'a Tensor);

/// Writes an entry, and gives the size of the file.
pub fn export(entry: &Dataset, format: Format, compress: bool, destination: &Destination) -> Result<u64> {
    let members = members(entry)?;
    if members.is_empty() && !entry.attributes.is_empty() && format != Format::Safetensors {
        fail!(Mismatch, "it has attributes or items but no array, which only .safetensors can hold");
    }
    let progress =
        progress::bar("writing", members.iter().map(|(_, tensor)| tensor.as_bytes().len() as u64).sum());
    destination.write(|output| match (format, &members[..]) {
        (Format::Npy, [(_, tensor)]) => npy::write(output, tensor, &progress),
        (Format::Npy, all) => {
            fail!(
                Mismatch,
                "it has {} arrays and .npy holds one; use --tensor, .npz or .safetensors",
                all.len()
            )
        }
        (Format::Npz, _) => npz::write(output, &members, compress, &progress),
        (Format::Safetensors, _) => safetensors::write(output, &members, &entry.attributes, &progress),
    })
}

/// No format has ragged tensors, so their row offsets are arrays of their own.
fn members(entry: &Dataset) -> Result<Vec<Member<'_>>> {
    let mut members = Vec::new();
    for tensor in entry.tensors() {
        members.push((tensor.name().to_owned(), tensor));
        let levels = tensor.row_offsets().iter().enumerate();
        members.extend(
            levels.map(|(level, offsets)| (format!("{}.row_offsets.{level}", tensor.name()), offsets)),
        );
    }
    check_distinct(members.iter().map(|(name, _)| name))?;
    Ok(members)
}

pub fn check_distinct<'a>(mut names: impl Iterator<Item = &'a String>) -> Result<()> {
    let mut seen = HashSet::new();
    match names.find(|&name| !seen.insert(name)) {
        Some(name) => fail!(Conflict, "two of its arrays would be named {name:?}; choose with --tensor"),
        None => Ok(()),
    }
}

/// Writes a tensor's bytes in a layout, reordering a piece at a time if that is not its own.
pub fn write_payload(
    output: &mut impl Write,
    tensor: &Tensor,
    layout: Layout,
    progress: &ProgressBar,
) -> Result<()> {
    let mut output = progress.wrap_write(output);
    for slices in tensorwell_tensor::pieces(&tensor.descriptor().with_layout(layout), PIECE_BYTES) {
        let piece = tensor.array().select(&slices)?;
        match piece.as_bytes(layout) {
            Some(bytes) => output.write_all(bytes)?,
            None => output.write_all(Tensor::copy_of(&piece, layout)?.as_bytes())?,
        }
    }
    Ok(())
}
