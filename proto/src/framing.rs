//! gRPC's length-prefixed messages, on an HTTP/2 stream or in a ring.
//!
//! A general gRPC codec copies each message whole into a buffer before it is sent or decoded. Here
//! `data` messages pass through in the pieces in which they arrive, so payload is copied only once.

use bytes::{Buf, BufMut, Bytes, BytesMut};
use prost::Message;
use prost::encoding::{WireType, encode_key};
use tensorwell_tensor::{Result, fail};

/// What goes before each message: a flag, and its length.
pub const PREFIX_BYTES: usize = 5;
/// Field 1, length-delimited: `data` in both `Request` and `Reply`.
const DATA_TAG: u8 = 0x0a;
/// How much room a message that spans pieces gets before it has come.
const RESERVE_BYTES: usize = 2 << 20;

/// Appends a message with its prefix.
pub fn encode(message: &impl Message, out: &mut BytesMut) {
    encode_with(out, |out| message.encode_raw(out));
}

/// The same for the message whose fields `write` appends.
#[inline]
pub fn encode_with(out: &mut BytesMut, write: impl FnOnce(&mut BytesMut)) {
    let start = out.len();
    out.put_slice(&[0; PREFIX_BYTES]);
    write(out);
    let length = (out.len() - start - PREFIX_BYTES) as u32;
    out[start + 1..start + PREFIX_BYTES].copy_from_slice(&length.to_be_bytes());
}

/// Appends a field of the bytes that `write` appends. Its length is padded to four bytes, since it is known last.
#[inline]
pub(crate) fn field(number: u32, out: &mut BytesMut, write: impl FnOnce(&mut BytesMut)) {
    const _: () = assert!(crate::MAX_REQUEST_BYTES < 1 << 28);
    encode_key(number, WireType::LengthDelimited, out);
    out.put_u32(0);
    let start = out.len();
    write(out);
    let group = |place: usize| ((out.len() - start) >> (7 * place)) as u8;
    let length = [group(0) | 0x80, group(1) | 0x80, group(2) | 0x80, group(3) & 0x7f];
    out[start - length.len()..start].copy_from_slice(&length);
}

/// What goes before `length` bytes of payload to make them a `data` message.
pub fn data_header(length: usize) -> Bytes {
    let mut header = Vec::with_capacity(16);
    header.put_u8(0);
    header.put_u32((1 + prost::length_delimiter_len(length) + length) as u32);
    header.put_u8(DATA_TAG);
    prost::encoding::encode_varint(length as u64, &mut header);
    header.into()
}

/// A whole message, or some payload.
#[derive(Debug, PartialEq)]
pub enum Frame<M> {
    /// Any message but `data`.
    Message(M),
    /// A piece of a `data` message.
    Data(Bytes),
}

#[derive(Clone, Copy)]
enum Expect {
    Prefix,
    /// The first byte of a message of this length.
    Tag(usize),
    Body(usize),
    /// The length of the `data` field, with this much of the message left.
    DataLength(usize),
    Data(usize),
}

/// Turns pieces of a byte stream, cut anywhere, into frames.
pub struct Deframer {
    expect: Expect,
    input: Bytes,
    /// The start of a prefix or body that spans pieces.
    partial: BytesMut,
    max_message_bytes: usize,
}

impl Deframer {
    /// Refuses messages over the given size.
    pub fn new(max_message_bytes: usize) -> Self {
        Self { expect: Expect::Prefix, input: Bytes::new(), partial: BytesMut::new(), max_message_bytes }
    }

    /// Takes the next piece, once [`Self::next_frame`] has returned `None`.
    pub fn push(&mut self, piece: Bytes) {
        debug_assert!(self.input.is_empty());
        self.input = piece;
    }

    /// The next frame, or `None` until there is more input.
    pub fn next_frame<M: Message + Default>(&mut self) -> Result<Option<Frame<M>>> {
        while !self.input.is_empty() {
            self.expect = match self.expect {
                Expect::Prefix => {
                    let Some([compressed, length @ ..]) = self.prefix() else { break };
                    let length = u32::from_be_bytes(length) as usize;
                    if compressed != 0 || !(1..=self.max_message_bytes).contains(&length) {
                        fail!(
                            InvalidArgument,
                            "malformed message: compression flag {compressed}, {length} bytes"
                        );
                    }
                    Expect::Tag(length)
                }
                Expect::Tag(length) if self.input[0] != DATA_TAG => Expect::Body(length),
                Expect::Tag(1) | Expect::DataLength(0) => fail!(InvalidArgument, "malformed data message"),
                Expect::Tag(length) => {
                    self.input.advance(1);
                    Expect::DataLength(length - 1)
                }
                Expect::DataLength(left) => match (self.input.get_u8() & 0x80, left - 1) {
                    (0, 0) => Expect::Prefix,
                    (0, left) => Expect::Data(left),
                    (_, left) => Expect::DataLength(left),
                },
                Expect::Data(left) => {
                    let piece = self.input.split_to(left.min(self.input.len()));
                    self.expect =
                        if piece.len() == left { Expect::Prefix } else { Expect::Data(left - piece.len()) };
                    return Ok(Some(Frame::Data(piece)));
                }
                Expect::Body(length) => {
                    let Some(body) = self.gather(length) else { break };
                    self.expect = Expect::Prefix;
                    return match M::decode(body) {
                        Ok(message) => Ok(Some(Frame::Message(message))),
                        Err(cause) => fail!(InvalidArgument, "malformed message: {cause}"),
                    };
                }
            };
        }
        // Lets go of the piece, so that whoever made it can use its buffer again.
        self.input = Bytes::new();
        Ok(None)
    }

    #[inline]
    fn prefix(&mut self) -> Option<[u8; PREFIX_BYTES]> {
        match self.input.first_chunk().filter(|_| self.partial.is_empty()) {
            Some(&prefix) => {
                self.input.advance(PREFIX_BYTES);
                Some(prefix)
            }
            None => self.gather(PREFIX_BYTES)?.first_chunk().copied(),
        }
    }

    fn gather(&mut self, length: usize) -> Option<Bytes> {
        if self.partial.is_empty() && self.input.len() >= length {
            return Some(self.input.split_to(length));
        }
        let wanted = (length - self.partial.len()).min(self.input.len());
        self.partial.reserve(length.min(RESERVE_BYTES).saturating_sub(self.partial.len()));
        self.partial.extend_from_slice(&self.input.split_to(wanted));
        (self.partial.len() == length).then(|| std::mem::take(&mut self.partial).freeze())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::pb::{Request, request::Operation};

    fn frames(stream: &[u8], cut: usize) -> Result<Vec<Frame<Request>>> {
        let (mut deframer, mut frames) = (Deframer::new(1 << 20), Vec::new());
        for piece in stream.chunks(cut) {
            deframer.push(Bytes::copy_from_slice(piece));
            while let Some(frame) = deframer.next_frame()? {
                frames.push(frame);
            }
        }
        Ok(frames)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn a_stream_may_be_cut_anywhere(payload in prop::collection::vec(any::<u8>(), 0..400), cut in 1..500usize) {
            let release = Request { operation: Some(Operation::Release(Default::default())), sequence: 7 };
            let data = Request { operation: Some(Operation::Data(payload.clone().into())), sequence: 0 };
            let mut stream = BytesMut::new();
            encode(&data, &mut stream);
            prop_assert_eq!(&stream[..], [&data_header(payload.len())[..], &payload].concat());
            encode(&release, &mut stream);

            let mut frames = frames(&stream, cut).unwrap();
            prop_assert_eq!(frames.pop(), Some(Frame::Message(release)));
            let joined = frames.into_iter().flat_map(|frame| match frame {
                Frame::Data(piece) => piece,
                Frame::Message(message) => panic!("unexpected {message:?}"),
            });
            prop_assert!(joined.eq(payload));
        }

        #[test]
        fn garbage_is_refused_or_decoded(length in 0..12u8, body in prop::collection::vec(any::<u8>(), 0..40)) {
            let stream = [&[0, 0, 0, 0, length][..], &body].concat();
            prop_assert_eq!(frames(&stream, 1).is_ok(), frames(&stream, 64).is_ok());
        }
    }
}
