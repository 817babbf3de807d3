use tensorwell_proto::pb::{self, read::Access};
use tensorwell_tensor::{Conversion, DType, Descriptor, ErrorKind, Result, Scalar, fail};

use super::found::Hit;
use crate::store::Part;

/// Values of more bytes than this are checked off the thread that answers requests.
const QUICK_CHECK_BYTES: usize = 256 << 10;

/// What a reader wants of each tensor, and what it will refuse.
pub(super) struct Query {
    pub access: Access,
    pub fill: Option<Scalar>,
    conversion: Conversion,
    single: bool,
    plain: bool,
    buffer: Option<Descriptor>,
    array: Option<(DType, usize)>,
}

impl Query {
    pub fn new(read: &pb::Read, request: &pb::ReadRequest) -> Result<Self> {
        let Ok(access) = Access::try_from(read.access) else {
            fail!(InvalidArgument, "unknown access {}", read.access);
        };
        let array = |rank| DType::from_code(read.expect_dtype).map(|dtype| (dtype, rank as usize));
        Ok(Self {
            access,
            fill: request.step.as_ref().map_or(Ok(None), |gather| gather.fill_value())?,
            conversion: request.conversion()?,
            single: read.single || read.plain,
            plain: read.plain,
            buffer: read.buffer()?,
            array: read.expect_rank.map(array).transpose()?,
        })
    }

    /// Selects from each tensor and notes its cast, or refuses.
    pub async fn answer(&self, mut hit: Hit) -> Result<Hit> {
        let count = hit.parts.iter().filter(|part| !part.is_row_offsets).count();
        if self.single && count != 1 {
            fail!(Mismatch, "it is a dataset of {count} tensors, not one tensor");
        }
        for tensor in hit.parts.chunk_by_mut(|_, next| next.is_row_offsets) {
            let (is_ragged, part) = (tensor.len() > 1, &mut tensor[0]);
            self.convert(part, is_ragged)
                .map_err(|error| if part.name.is_empty() { error } else { error.about(&part.name) })?;
        }
        if self.access == Access::Describe || self.conversion.dtype.is_none() {
            Ok(hit)
        } else {
            check_casts(hit).await
        }
    }

    fn convert(&self, part: &mut Part, is_ragged: bool) -> Result<()> {
        let rank = part.mosaic.descriptor().shape().len();
        if !self.conversion.select.is_empty() {
            part.mosaic = part.mosaic.select(&self.conversion.select)?;
        }
        part.dtype = self.conversion.dtype.unwrap_or(part.dtype);
        let result = part.result()?;
        if is_ragged && !self.conversion.keeps_rows(rank) {
            fail!(InvalidArgument, "a selection must leave the first axis of a ragged tensor whole");
        }
        if is_ragged && self.plain {
            fail!(
                Mismatch,
                "the tensor is ragged, and a plain array would lose its row offsets; read it as a dataset"
            );
        }
        if let Some(buffer) = &self.buffer {
            result.check_buffer(buffer)?;
        }
        self.array.map_or(Ok(()), |(dtype, rank)| result.check_array(dtype, rank))
    }
}

/// Refuses values that do not fit what they are to be cast to.
pub(super) async fn check_casts(hit: Hit) -> Result<Hit> {
    if !hit.parts.iter().any(|part| part.mosaic.descriptor().dtype().may_not_fit(part.dtype)) {
        Ok(hit)
    } else if hit.byte_len() <= QUICK_CHECK_BYTES {
        check_values(hit)
    } else {
        let checked = tokio::task::spawn_blocking(|| check_values(hit)).await;
        checked.map_err(|cause| ErrorKind::Internal.error(cause.to_string()))?
    }
}

fn check_values(hit: Hit) -> Result<Hit> {
    for Part { mosaic, dtype, .. } in &hit.parts {
        // Tiles that are elsewhere are checked there.
        mosaic
            .tiles()
            .iter()
            .filter(|tile| tile.block.here().is_some())
            .try_for_each(|tile| mosaic.array(tile)?.check_fits(*dtype))?;
    }
    Ok(hit)
}
