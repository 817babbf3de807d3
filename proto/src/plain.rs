//! The short form of plain entries, which are one tensor and nothing else.
//!
//! Nested messages would cost more than the payload of a small tensor does, so these are packed end to end in
//! `bytes` fields, little-endian. A name is its length in 4 bytes, and UTF-8. A descriptor is its dtype and layout
//! in a byte each, its rank in 4 bytes, and its extents in 8 each. Versions and offsets take 8, and leases 4.

use bytes::{Buf, BufMut, Bytes, BytesMut};
use tensorwell_tensor::limits::check_rank;
use tensorwell_tensor::{DType, Descriptor, Error, ErrorKind, Layout, Result, per_axis};

use crate::framing::field;
use crate::pb;

/// Names, for [`pb::Read::names`].
pub fn pack_names(names: impl IntoIterator<Item = Result<impl AsRef<str>>>) -> Result<Bytes> {
    let mut packed = Vec::new();
    for name in names {
        let name = name?;
        if packed.is_empty() {
            // Spare room would cost `Bytes` a second allocation, and most reads are of one name.
            packed.reserve_exact(4 + name.as_ref().len());
        }
        write_name(name.as_ref(), &mut packed);
    }
    Ok(packed.into())
}

/// A descriptor, for [`pb::Read::expect`].
pub fn pack_descriptor(descriptor: &Descriptor) -> Bytes {
    let mut packed = Vec::with_capacity(6 + 8 * descriptor.shape().len());
    write_descriptor(descriptor, &mut packed);
    packed.into()
}

fn write_name(name: &str, out: &mut impl BufMut) {
    out.put_u32_le(name.len() as u32);
    out.put_slice(name.as_bytes());
}

fn write_descriptor(descriptor: &Descriptor, out: &mut impl BufMut) {
    out.put_slice(&[descriptor.dtype() as u8, descriptor.layout() as u8]);
    out.put_u32_le(descriptor.shape().len() as u32);
    descriptor.shape().iter().for_each(|&extent| out.put_u64_le(extent as u64));
}

/// Follows a request to put with its `plain` and its `data`, which protobuf merges into it.
pub fn write_put<'a>(
    entries: impl Iterator<Item = (&'a str, &'a Descriptor)>,
    write_data: impl FnOnce(&mut BytesMut),
    out: &mut BytesMut,
) {
    const REQUEST_PUT: u32 = 4;
    const PUT_PLAIN: u32 = 5;
    const PUT_DATA: u32 = 6;
    field(REQUEST_PUT, out, |out| {
        field(PUT_PLAIN, out, |out| {
            for (name, descriptor) in entries {
                write_name(name, out);
                write_descriptor(descriptor, out);
            }
        });
        field(PUT_DATA, out, write_data);
    });
}

/// An entry that was found.
#[derive(Debug, PartialEq)]
pub struct Head<D = Descriptor> {
    /// Its version.
    pub version: u64,
    /// Where its bytes lie in the segment.
    pub offset: usize,
    /// The slot of its lease, if a view was asked for and it is mapped.
    pub lease: u32,
    /// Its dtype, shape and layout.
    pub descriptor: D,
}

/// The answer to a read of plain entries: a byte for `is_mapped`, the length of the heads in 4, the heads, and `data`.
pub struct Found {
    /// The payload is in the segment.
    pub is_mapped: bool,
    heads: Bytes,
    /// Otherwise its start. What is missing follows as `data` replies.
    pub data: Bytes,
}

impl Found {
    /// Writes a reply.
    pub fn write<'a>(
        heads: impl Iterator<Item = Head<&'a Descriptor>>,
        is_mapped: bool,
        write_data: impl FnOnce(&mut BytesMut),
        out: &mut BytesMut,
    ) {
        const REPLY_PLAIN: u32 = 15;
        field(REPLY_PLAIN, out, |out| {
            out.put_slice(&[is_mapped.into(), 0, 0, 0, 0]);
            let start = out.len();
            for Head { version, offset, lease, descriptor } in heads {
                out.put_u64_le(version);
                out.put_u64_le(offset as u64);
                out.put_u32_le(lease);
                write_descriptor(descriptor, out);
            }
            let length = (out.len() - start) as u32;
            out[start - 4..start].copy_from_slice(&length.to_le_bytes());
            write_data(out);
        });
    }

    /// Splits a reply's `plain`.
    #[inline]
    pub fn unpack(mut data: Bytes) -> Result<Self> {
        let [is_mapped, length @ ..] = Cursor(&data).array::<5>()?;
        data.advance(5);
        let length = Some(u32::from_le_bytes(length) as usize).filter(|&length| length <= data.len());
        Ok(Self { is_mapped: is_mapped != 0, heads: data.split_to(length.ok_or_else(malformed)?), data })
    }

    /// The entries.
    #[inline]
    pub fn heads(&self) -> impl Iterator<Item = Result<Head>> {
        Cursor(&self.heads).each(|cursor| {
            let (version, offset) =
                (u64::from_le_bytes(cursor.array()?), u64::from_le_bytes(cursor.array()?));
            let lease = u32::from_le_bytes(cursor.array()?);
            Ok(Head { version, offset: offset as usize, lease, descriptor: cursor.descriptor()? })
        })
    }
}

impl pb::Read {
    /// The names to read.
    #[inline]
    pub fn unpack_names(&self) -> impl Iterator<Item = Result<&str>> {
        Cursor(&self.names).each(Cursor::name)
    }

    /// The buffer that each tensor must fit, if there is one.
    pub fn buffer(&self) -> Result<Option<Descriptor>> {
        (!self.expect.is_empty()).then(|| Cursor(&self.expect).descriptor()).transpose()
    }
}

/// The entries of [`pb::Put::plain`].
#[inline]
pub fn unpack_entries(packed: &[u8]) -> impl Iterator<Item = Result<(&str, Descriptor)>> {
    Cursor(packed).each(|cursor| Ok((cursor.name()?, cursor.descriptor()?)))
}

/// What is left to unpack.
struct Cursor<'a>(&'a [u8]);

#[cold]
fn malformed() -> Error {
    ErrorKind::InvalidArgument.error("a packed name or descriptor is malformed")
}

impl<'a> Cursor<'a> {
    /// Records up to the end, or to the first error.
    #[inline]
    fn each<T>(mut self, record: impl Fn(&mut Self) -> Result<T>) -> impl Iterator<Item = Result<T>> {
        std::iter::from_fn(move || {
            (!self.0.is_empty()).then(|| record(&mut self).inspect_err(|_| self.0 = &[]))
        })
    }

    #[inline]
    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk().ok_or_else(malformed)?;
        self.0 = rest;
        Ok(*first)
    }

    #[inline]
    fn name(&mut self) -> Result<&'a str> {
        let length = u32::from_le_bytes(self.array()?) as usize;
        self.0.split_off(..length).and_then(|name| str::from_utf8(name).ok()).ok_or_else(malformed)
    }

    #[inline(always)]
    fn descriptor(&mut self) -> Result<Descriptor> {
        let ([dtype, layout], rank) = (self.array()?, u32::from_le_bytes(self.array()?) as usize);
        check_rank(rank)?;
        let (extents, _) = self.0.split_off(..8 * rank).ok_or_else(malformed)?.as_chunks();
        let shape = per_axis(rank, |axis| u64::from_le_bytes(extents[axis]) as usize);
        Descriptor::new(DType::from_code(dtype.into())?, &shape, Layout::from_code(layout.into())?)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use prost::Message;

    use super::*;
    use crate::pb::{reply::Answer, request::Operation};

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn what_is_written_by_hand_is_what_the_proto_file_says(
            name in ".*",
            shape in prop::collection::vec(0..9usize, 0..7),
            data in prop::collection::vec(any::<u8>(), 0..300),
            is_mapped: bool,
        ) {
            let descriptor = Descriptor::new(DType::F32, &shape, Layout::ColumnMajor).unwrap();
            let put = Operation::Put(pb::Put { wait_seconds: 2.0, grants: vec![3], ..Default::default() });
            let mut out = BytesMut::from(&pb::Request { operation: Some(put), sequence: 7 }.encode_to_vec()[..]);
            write_put([(&name[..], &descriptor); 2].into_iter(), |out| out.put_slice(&data), &mut out);
            let pb::Request { operation: Some(Operation::Put(put)), sequence: 7 } =
                Message::decode(out.split()).unwrap() else { panic!("it is not that put") };
            prop_assert_eq!((&put.grants[..], put.wait_seconds, &put.data[..]), (&[3][..], 2.0, &data[..]));
            prop_assert!(unpack_entries(&put.plain).eq(vec![Ok((&name[..], descriptor.clone())); 2]));

            let head = Head { version: 5, offset: 64, lease: 3, descriptor: &descriptor };
            Found::write([head].into_iter(), is_mapped, |out| out.put_slice(&data), &mut out);
            let Some(Answer::Plain(plain)) = pb::Reply::decode(out).unwrap().answer else { panic!("it is not plain") };
            let found = Found::unpack(plain).unwrap();
            prop_assert_eq!((found.is_mapped, &found.data[..]), (is_mapped, &data[..]));
            let head = Head { version: 5, offset: 64, lease: 3, descriptor };
            prop_assert!(found.heads().eq([Ok(head)]));
        }

        #[test]
        fn garbage_ends_at_its_first_error(packed in prop::collection::vec(0..3u8, 0..60)) {
            prop_assert!(unpack_entries(&packed).skip_while(Result::is_ok).count() <= 1);
            let heads = |found: Found| found.heads().skip_while(Result::is_ok).count();
            prop_assert!(Found::unpack(packed.into()).map_or(1, heads) <= 1);
        }
    }
}
