use bytes::{Bytes, BytesMut};
use tensorwell_tensor::{ArrayMut, ArrayRef, DType, Descriptor, Mosaic, Scalar, Slice, piece_bytes, pieces};

/// The size at which payload is cut for the network: large enough to hide the cost of a message, and
/// small enough to stay in cache between two copies.
pub const CHUNK_BYTES: usize = 256 << 10;

/// The same for payload that is sent from where it lies. Its sender has nothing to keep in cache, and a long transfer
/// need not start quickly.
pub fn lent_chunk_bytes(total_bytes: usize) -> usize {
    if total_bytes >= 8 << 20 { crate::tcp::FRAME_BYTES as usize } else { CHUNK_BYTES }
}

/// A tensor that can be packed in its own layout, whole or in pieces.
pub trait Packable {
    /// Its dtype, shape and layout.
    fn descriptor(&self) -> &Descriptor;
    /// Appends a piece, cast to `dtype`, which must be allowed.
    fn append(&self, piece: &[Slice], dtype: DType, out: &mut BytesMut);
}

const CHECKED: &str = "the piece and the cast were checked";

/// Appends payload as it is.
#[inline]
pub fn append_bytes(bytes: &[u8], out: &mut BytesMut) {
    out.reserve(bytes.len());
    let piece = piece_bytes(bytes.as_ptr(), out.as_ptr_range().end, bytes.len());
    bytes.chunks(piece).for_each(|piece| out.extend_from_slice(piece));
}

/// Appends room for a tensor in another dtype.
fn extend<'a>(out: &'a mut BytesMut, from: &Descriptor, dtype: DType) -> ArrayMut<'a> {
    let (start, packed) = (out.len(), from.with_dtype(dtype).expect(CHECKED));
    out.resize(start + packed.byte_len(), 0);
    ArrayMut::from_bytes(&mut out[start..], packed).expect(CHECKED)
}

impl Packable for ArrayRef<'_> {
    fn descriptor(&self) -> &Descriptor {
        self.descriptor()
    }

    #[inline]
    fn append(&self, piece: &[Slice], dtype: DType, out: &mut BytesMut) {
        if !piece.is_empty() {
            return self.select(piece).expect(CHECKED).append(&[], dtype, out);
        }
        let from = self.descriptor();
        match self.as_bytes(from.layout()).filter(|_| dtype == from.dtype()) {
            Some(bytes) => append_bytes(bytes, out),
            None => extend(out, from, dtype).assign(self, 1).expect(CHECKED),
        }
    }
}

/// A mosaic, and what goes into its holes.
impl<B: AsRef<[u8]> + Clone> Packable for (&Mosaic<B>, Option<&Scalar>) {
    fn descriptor(&self) -> &Descriptor {
        self.0.descriptor()
    }

    fn append(&self, piece: &[Slice], dtype: DType, out: &mut BytesMut) {
        let &(mosaic, fill) = self;
        if let Some(tile) = mosaic.only_tile() {
            mosaic.array(tile).expect(CHECKED).append(piece, dtype, out);
        } else {
            let piece = mosaic.select(piece).expect(CHECKED);
            piece.paste(&mut extend(out, piece.descriptor(), dtype), fill, 1.into()).expect(CHECKED);
        }
    }
}

/// Packs tensors end to end into chunks, so that small ones share a chunk and large ones need no
/// second copy of themselves.
#[derive(Default)]
pub struct Packer(BytesMut);

impl Packer {
    /// Adds a tensor, and yields the chunks that it fills.
    pub fn pack<'a>(
        &'a mut self,
        tensor: &'a impl Packable,
        dtype: DType,
    ) -> impl Iterator<Item = Bytes> + 'a {
        let max_bytes = CHUNK_BYTES / dtype.size() * tensor.descriptor().dtype().size();
        let whole = tensor.descriptor().byte_len() <= max_bytes;
        let cut = (!whole).then(|| pieces(tensor.descriptor(), max_bytes));
        whole.then(Vec::new).into_iter().chain(cut.into_iter().flatten()).filter_map(move |piece| {
            tensor.append(&piece, dtype, &mut self.0);
            self.full_chunk()
        })
    }

    /// Adds bytes that are far fewer than a chunk's, and gives the chunk if they fill it.
    #[inline]
    pub fn push(&mut self, bytes: &[u8]) -> Option<Bytes> {
        if self.0.is_empty() {
            self.0.reserve(CHUNK_BYTES);
        }
        append_bytes(bytes, &mut self.0);
        self.full_chunk()
    }

    #[inline]
    fn full_chunk(&mut self) -> Option<Bytes> {
        (self.0.len() > CHUNK_BYTES / 2).then(|| self.0.split().freeze())
    }

    /// What has not filled a chunk.
    pub fn flush(&mut self) -> Option<Bytes> {
        (!self.0.is_empty()).then(|| self.0.split().freeze())
    }
}
