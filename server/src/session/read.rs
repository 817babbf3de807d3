use std::collections::HashMap;

use smallvec::SmallVec;
use tensorwell_proto::pb::{self, read::Access};
use tensorwell_tensor::limits::{check_batch, check_name};
use tensorwell_tensor::{Conversion, DType, Descriptor, ErrorKind, Result, fail};

use super::Session;
use super::found::{Found, Hit, Part};
use crate::store::{Dataset, Snapshot, Tensor};
use crate::wait::Wait;

/// Values of more bytes than this are checked off the thread that answers requests.
const QUICK_CHECK_BYTES: usize = 256 << 10;

/// What a reader wants of each dataset, and what it will refuse.
struct Query {
    tensors: Vec<String>,
    conversion: Conversion,
    single: bool,
    plain: bool,
    buffer: Option<Descriptor>,
    array: Option<(DType, usize)>,
    newer_than: u64,
    wait: Wait,
    take: bool,
    reads_values: bool,
}

impl Session {
    pub async fn read(&self, read: pb::Read) -> Result<Found> {
        let Ok(access) = Access::try_from(read.access) else {
            fail!(InvalidArgument, "unknown access {}", read.access);
        };
        let request = read.read.unwrap_or_default();
        let query = Query {
            conversion: request.conversion()?,
            tensors: request.tensors,
            single: read.single || read.plain,
            plain: read.plain,
            buffer: read.expect.as_ref().map(pb::TensorInfo::descriptor).transpose()?,
            array: read
                .expect_rank
                .map(|rank| DType::from_code(read.expect_dtype).map(|dtype| (dtype, rank as usize)))
                .transpose()?,
            newer_than: request.newer_than,
            wait: Wait::from_seconds(request.wait_seconds)?,
            take: request.take,
            reads_values: access != Access::Describe,
        };
        let names = request.names;
        check_batch(names.len())?;
        if request.any && names.is_empty() {
            fail!(InvalidArgument, "there are no names to choose from");
        }
        if query.take && (!query.reads_values || (names.len() > 1 && !request.any)) {
            fail!(InvalidArgument, "a take reads one entry, with its payload");
        }
        let mut hits = SmallVec::new();
        for choices in names.chunks(if request.any { names.len() } else { 1 }) {
            hits.push(self.read_one(choices, &query).await.map(|(place, hit)| match request.any {
                true => Hit { name: choices[place].clone(), ..hit },
                false => hit,
            }));
        }
        Ok(Found { hits, conversion: query.conversion, access })
    }

    async fn read_one(&self, names: &[String], query: &Query) -> Result<(usize, Hit)> {
        names.iter().try_for_each(|name| check_name(name))?;
        loop {
            let (place, snapshot) = self.store.find(names, query.newer_than, query.wait).await?;
            let (name, version) = (&names[place], snapshot.version);
            // Whatever can go wrong does so before a take deletes anything.
            let hit = query.answer(name, snapshot).await.map_err(|error| error.about(name))?;
            if !query.take || self.store.delete(name, |current| current == version) {
                return Ok((place, hit));
            }
        }
    }
}

impl Query {
    async fn answer(&self, name: &str, snapshot: Snapshot) -> Result<Hit> {
        let dataset = &snapshot.dataset;
        let indices = self.pick(name, dataset)?;
        let is_values = |&&index: &&usize| !dataset.tensors[index].head.is_row_offsets;
        if self.single && indices.iter().filter(is_values).count() != 1 {
            fail!(
                Mismatch,
                "it is a dataset of {} tensors, not one tensor",
                indices.iter().filter(is_values).count()
            );
        }
        let part = |index: usize| {
            let (tensor, next) = (&dataset.tensors[index], dataset.tensors.get(index + 1));
            let descriptor = self.result(tensor, next.is_some_and(|next| next.head.is_row_offsets));
            let name = &tensor.head.name;
            Ok(Part {
                index,
                descriptor: descriptor
                    .map_err(|error| if name.is_empty() { error } else { error.about(name) })?,
            })
        };
        let parts = indices.iter().copied().map(part).collect::<Result<_>>()?;
        let hit = Hit { name: String::new(), snapshot, parts };
        if self.reads_values && self.conversion.dtype.is_some() {
            self.check_values(hit).await
        } else {
            Ok(hit)
        }
    }

    /// The places of the wanted tensors, each followed by those of its row offsets.
    fn pick(&self, entry_name: &str, dataset: &Dataset) -> Result<SmallVec<[usize; 2]>> {
        let tensors = &dataset.tensors;
        if self.tensors.is_empty() {
            return Ok((0..tensors.len()).collect());
        }
        let named = tensors.iter().enumerate().filter(|(_, tensor)| !tensor.head.is_row_offsets);
        let mut places: HashMap<_, _> = named
            .map(|(index, tensor)| {
                (if tensor.head.name.is_empty() { entry_name } else { &tensor.head.name }, Some(index))
            })
            .collect();
        let mut picked = SmallVec::new();
        for name in &self.tensors {
            let index = match places.get_mut(name.as_str()).map(Option::take) {
                Some(Some(index)) => index,
                Some(None) => fail!(InvalidArgument, "tensor {name:?} is asked for twice"),
                None => fail!(NotFound, "the dataset has no tensor named {name:?}"),
            };
            picked.push(index);
            picked.extend((index + 1..tensors.len()).take_while(|&level| tensors[level].head.is_row_offsets));
        }
        Ok(picked)
    }

    fn result(&self, tensor: &Tensor, is_ragged: bool) -> Result<Descriptor> {
        let stored = &tensor.head.descriptor;
        if tensor.head.is_row_offsets {
            return Ok(stored.clone());
        }
        let result = self.conversion.result(stored)?;
        if is_ragged && !self.conversion.keeps_rows(stored.shape().len()) {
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
        if let Some((dtype, rank)) = self.array {
            result.check_array(dtype, rank)?;
        }
        Ok(result)
    }

    async fn check_values(&self, hit: Hit) -> Result<Hit> {
        let narrows =
            hit.tensors().any(|(tensor, result)| tensor.head.descriptor.dtype().may_not_fit(result.dtype()));
        if !narrows {
            return Ok(hit);
        }
        let (conversion, quick) = (self.conversion.clone(), hit.byte_len() <= QUICK_CHECK_BYTES);
        let check = move || {
            for (tensor, _) in hit.tensors().filter(|(tensor, _)| !tensor.head.is_row_offsets) {
                conversion.check_values(&tensor.array())?;
            }
            Ok(hit)
        };
        if quick {
            return check();
        }
        tokio::task::spawn_blocking(check)
            .await
            .map_err(|cause| ErrorKind::Internal.error(cause.to_string()))?
    }
}
