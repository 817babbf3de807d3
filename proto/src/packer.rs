use bytes::{Bytes, BytesMut};
use tensorwell_tensor::{ArrayMut, ArrayRef, DType, pieces};

/// The size at which payload is cut for the network: large enough to hide the cost of a message, and
/// small enough to stay in cache between two copies.
pub const CHUNK_BYTES: usize = 256 << 10;

/// Appends an array, packed in its own layout and cast to `dtype`, which must be allowed.
pub fn append_packed(out: &mut BytesMut, array: &ArrayRef<'_>, dtype: DType) {
    let from = array.descriptor();
    if let Some(bytes) = array.as_bytes(from.layout()).filter(|_| dtype == from.dtype()) {
        return out.extend_from_slice(bytes);
    }
    let start = out.len();
    from.with_dtype(dtype)
        .and_then(|packed| {
            out.resize(start + packed.byte_len(), 0);
            ArrayMut::from_bytes(&mut out[start..], packed)?.assign(array, 1)
        })
        .expect("the cast was checked");
}

/// Packs arrays end to end into chunks, so that small ones share a chunk and large ones need no
/// second copy of themselves.
#[derive(Default)]
pub struct Packer(BytesMut);

impl Packer {
    /// Adds an array, and yields the chunks that it fills.
    pub fn pack<'a>(&'a mut self, array: &'a ArrayRef<'_>, dtype: DType) -> impl Iterator<Item = Bytes> + 'a {
        let max_bytes = CHUNK_BYTES / dtype.size() * array.descriptor().dtype().size();
        let whole = array.descriptor().byte_len() <= max_bytes;
        let cut = (!whole).then(|| pieces(array.descriptor(), max_bytes));
        whole.then(Vec::new).into_iter().chain(cut.into_iter().flatten()).filter_map(move |piece| {
            append_packed(&mut self.0, &array.select(&piece).expect("a piece is in range"), dtype);
            (self.0.len() > CHUNK_BYTES / 2).then(|| self.0.split().freeze())
        })
    }

    /// What has not filled a chunk.
    pub fn flush(&mut self) -> Option<Bytes> {
        (!self.0.is_empty()).then(|| self.0.split().freeze())
    }
}
