//! NumPy's file of one array.

use std::io::{Read, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use indicatif::ProgressBar;
use npyz::{Endianness, NpyHeader, Order, TypeStr, WriteOptions, WriterBuilder};
use tensorwell::{DType, Layout, Tensor, fail};

use super::export::write_payload;
use super::import::{Array, PICKLED, check_length, descriptor};

/// That of a plain array takes under a kilobyte.
const MAX_HEADER_BYTES: u64 = 1 << 16;
/// That of a plain array has two.
const MAX_HEADER_BRACKETS: usize = 8;
const RECORDS: &str = "it holds records, which cannot be stored; save each field as an array";

/// NumPy's code for a dtype, without the byte order.
fn type_code(dtype: DType) -> Option<String> {
    use DType::*;
    let kind = match dtype {
        Bool => 'b',
        I8 | I16 | I32 | I64 => 'i',
        U8 | U16 | U32 | U64 => 'u',
        F16 | F32 | F64 => 'f',
        Complex64 | Complex128 => 'c',
        BF16 => return None,
    };
    Some(format!("{kind}{}", dtype.size()))
}

/// Reads up to the data of a file that is `length` bytes long.
pub fn read_header(input: &mut impl Read, length: u64) -> Result<Array> {
    let bytes = header_bytes(input)?;
    let header = NpyHeader::from_reader(&bytes[..]).map_err(|cause| {
        // The further lines quote the header.
        anyhow!("its header is damaged: {}", cause.to_string().lines().next().unwrap_or_default())
    })?;
    ensure!(!header.uses_pickled_array(), PICKLED);
    let npyz::DType::Plain(code) = header.dtype() else { bail!(RECORDS) };
    let shape: Vec<_> = header.shape().iter().map(|&extent| extent.try_into()).collect::<Result<_, _>>()?;
    let layout = if header.order() == Order::Fortran { Layout::ColumnMajor } else { Layout::RowMajor };
    let (descriptor, offset) = (descriptor(dtype_of(&code)?, &shape, layout)?, bytes.len() as u64);
    check_length(descriptor.byte_len() as u64, length.saturating_sub(offset))?;
    Ok(Array { name: String::new(), descriptor, is_big_endian: code.endianness() == Endianness::Big, offset })
}

/// The header, if it is safe to parse: npyz allocates what a header asks for, backtracks over nested
/// brackets, and multiplies extents unchecked.
fn header_bytes(input: &mut impl Read) -> Result<Vec<u8>> {
    let mut next = |count: usize| {
        let mut bytes = vec![0; count];
        input.read_exact(&mut bytes).context("its header is truncated").map(|()| bytes)
    };
    let magic_and_version = next(8)?;
    ensure!(magic_and_version.starts_with(b"\x93NUMPY"), "it is not a NumPy array");
    let length_field = next(if magic_and_version[6] == 1 { 2 } else { 4 })?;
    let length = length_field.iter().rfold(0, |length, &byte| length << 8 | u64::from(byte));
    ensure!(length <= MAX_HEADER_BYTES, "its header claims {length} bytes, which no array's needs");
    let text = next(length as usize)?;
    ensure!(text.iter().filter(|byte| b"([{".contains(byte)).count() <= MAX_HEADER_BRACKETS, RECORDS);
    String::from_utf8_lossy(&text)
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .try_fold(1u64, |size, digits| size.checked_mul(digits.parse::<u64>().ok()?.max(1)))
        .context("the size in its header overflows")?;
    Ok([magic_and_version, length_field, text].concat())
}

fn dtype_of(code: &TypeStr) -> Result<DType> {
    let unordered = &code.to_string()[1..];
    match DType::ALL.iter().find(|&&dtype| type_code(dtype).as_deref() == Some(unordered)) {
        Some(&dtype) => Ok(dtype),
        None if unordered == "V2" => {
            bail!("its dtype is two raw bytes; if that is bfloat16, save it as .safetensors")
        }
        None => bail!("its dtype '{code}' cannot be stored; use a bool, integer, float or complex"),
    }
}

pub fn write(output: &mut impl Write, tensor: &Tensor, progress: &ProgressBar) -> Result<()> {
    let (dtype, layout) = (tensor.dtype(), tensor.descriptor().layout());
    let Some(code) = type_code(dtype) else {
        fail!(Mismatch, "NumPy's files have no {dtype}; use .safetensors or --dtype float32");
    };
    let byte_order = if dtype.size() == 1 { '|' } else { '<' };
    WriteOptions::new_header_only()
        .dtype(npyz::DType::Plain(format!("{byte_order}{code}").parse()?))
        .shape(&tensor.shape().iter().map(|&extent| extent as u64).collect::<Vec<_>>())
        .order(if layout == Layout::ColumnMajor { Order::Fortran } else { Order::C })
        .writer(&mut *output)
        .write_header_only()?;
    write_payload(output, tensor, layout, progress)
}
