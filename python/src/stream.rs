use std::time::Duration;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use tensorwell::limits::check_rank_of;
use tensorwell::{
    ReaderOptions, StreamInfo, StreamSettings, Team, WriterOptions, blocking, duration_from_seconds,
};

use crate::arrays::{self, Array, NumpyDType};
use crate::attributes::{self, Crossing};
use crate::client::Client;
use crate::closable::Closable;
use crate::errors::Outcome;
use crate::read::{Found, viewed};
use crate::write::{Given, GivenPlace, descriptor, new_tensors, placement};

/// The fields of `StreamSettings`, in order.
type Settings =
    (Option<String>, Option<u64>, Vec<String>, Option<u64>, Option<u64>, Option<u64>, Option<i32>);

fn settings_of(
    (policy, capacity, groups, members, min_fill, seed, sample_axis): Settings,
) -> Outcome<StreamSettings> {
    let policy = policy.as_deref().map(str::parse).transpose()?;
    Ok(StreamSettings { policy, capacity, groups, members, min_fill, seed, sample_axis })
}

fn info(py: Python<'_>, info: StreamInfo) -> Outcome<Bound<'_, PyAny>> {
    let StreamInfo { settings, steps, depth, unfinished, writers, members, lost, ended, groups } = info;
    let groups: Vec<_> =
        groups.into_iter().map(|group| (group.name, group.readers, group.lag, group.dropped)).collect();
    let policy = settings.policy.map(|policy| policy.name());
    Ok((policy, settings.capacity, steps, depth, unfinished, writers, members, lost, ended, groups)
        .into_bound_py_any(py)?)
}

pub fn wait_of(seconds: Option<f64>) -> Outcome<Option<Duration>> {
    Ok(seconds.map(duration_from_seconds).transpose()?)
}

#[pymethods]
impl Client {
    fn writer(
        &self,
        py: Python<'_>,
        name: &str,
        rank: i64,
        ranks: i64,
        member: String,
        resume: bool,
        wait: Option<f64>,
        settings: Settings,
    ) -> Outcome<Writer> {
        let (rank, ranks) = check_rank_of(rank, ranks)?;
        let options = WriterOptions {
            rank,
            ranks,
            member,
            resume,
            wait: wait_of(wait)?,
            settings: settings_of(settings)?,
        };
        Ok(Writer(Closable::new(py.detach(|| self.0.writer(name, &options))?)))
    }

    fn reader(
        &self,
        py: Python<'_>,
        name: &str,
        group: String,
        rank: i64,
        ranks: i64,
        observe: bool,
        skip_lost: bool,
        team: Option<(u32, u32, u32)>,
        wait: Option<f64>,
    ) -> Outcome<Reader> {
        let ((rank, ranks), team) =
            (check_rank_of(rank, ranks)?, team.map(|(rank, ranks, workers)| Team { rank, ranks, workers }));
        let options = ReaderOptions { group, rank, ranks, observe, skip_lost, team, wait: wait_of(wait)? };
        Ok(Reader(Closable::new(py.detach(|| self.0.reader(name, &options))?)))
    }

    fn create_stream<'py>(
        &self,
        py: Python<'py>,
        name: &str,
        settings: Settings,
    ) -> Outcome<Bound<'py, PyAny>> {
        let settings = settings_of(settings)?;
        info(py, py.detach(|| self.0.create_stream(name, &settings))?)
    }

    fn describe_stream<'py>(&self, py: Python<'py>, name: &str) -> Outcome<Bound<'py, PyAny>> {
        info(py, py.detach(|| self.0.describe_stream(name))?)
    }

    fn finish_stream<'py>(&self, py: Python<'py>, name: &str) -> Outcome<Bound<'py, PyAny>> {
        info(py, py.detach(|| self.0.finish_stream(name))?)
    }

    fn delete_stream(&self, py: Python<'_>, name: &str) -> Outcome<bool> {
        Ok(py.detach(|| self.0.delete_stream(name))?)
    }

    fn stream_names(&self, py: Python<'_>, prefix: &str) -> Outcome<Vec<String>> {
        Ok(py.detach(|| self.0.stream_names(prefix))?)
    }
}

#[pyclass(frozen, module = "tensorwell._native")]
pub struct Writer(Closable<blocking::Writer>);

#[pymethods]
impl Writer {
    fn index(&self, py: Python<'_>) -> Outcome<u64> {
        self.0.with(py, |writer| Ok(writer.index()))
    }

    fn send(
        &self,
        py: Python<'_>,
        tensors: Vec<Given<'_>>,
        attrs: Vec<Crossing<'_>>,
        wait: Option<f64>,
    ) -> Outcome<u64> {
        let (tensors, attributes, wait) =
            (new_tensors(&tensors)?, attributes::from_python(attrs)?, wait_of(wait)?);
        self.0.with(py, |writer| {
            let usual = *writer.wait_mut();
            (writer.attributes, *writer.wait_mut()) = (attributes, wait.unwrap_or(usual));
            let sent = writer.send_with(&tensors);
            *writer.wait_mut() = usual;
            sent
        })
    }

    fn discard(&self, py: Python<'_>) -> Outcome<()> {
        self.0.with(py, |writer| {
            writer.discard();
            Ok(())
        })
    }

    fn reserve<'py>(
        &self,
        py: Python<'py>,
        name: &str,
        shape: Vec<i64>,
        dtype: NumpyDType<'py>,
        order: &str,
        place: GivenPlace,
    ) -> Outcome<Array<'py>> {
        let (descriptor, block) = (descriptor(&shape, &dtype, order)?, placement(&place)?);
        let reserved = self.0.with(py, |writer| {
            let (room, keeper) = writer.reserve_lasting(name, descriptor.clone(), block.as_ref())?;
            Ok(arrays::Kept::new(room, keeper))
        })?;
        Ok(reserved.into_array(py, &descriptor)?)
    }

    /// Gives up if there is a reason.
    fn close(&self, py: Python<'_>, failure: Option<&str>) -> Outcome<()> {
        // A close lets another thread's send finish, so that its step is not lost.
        let Some(reason) = failure else { return self.0.close(py, blocking::Writer::close) };
        self.0.call_off().close(py, |writer| {
            writer.abandon(reason);
            Ok(())
        })
    }
}

#[pyclass(frozen, module = "tensorwell._native")]
pub struct Reader(Closable<blocking::Reader>);

#[pymethods]
impl Reader {
    /// `(client, index, member, row, names, attributes, dropped)`, where the client reads its tensors.
    fn next<'py>(&self, py: Python<'py>, wait: Option<f64>) -> Outcome<Option<Bound<'py, PyAny>>> {
        let wait = wait_of(wait)?;
        let step = self.0.with(py, |reader| match wait {
            Some(wait) => reader.next_within(wait),
            None => reader.next().transpose(),
        })?;
        let Some(step) = step else { return Ok(None) };
        let (client, attributes) =
            (Client(blocking::Client::clone(&step)), attributes::to_python(py, &step.attributes)?);
        Ok(Some(
            (client, step.index, &step.member, step.row, &step.names, attributes, step.dropped)
                .into_bound_py_any(py)?,
        ))
    }

    fn next_batch<'py>(&self, py: Python<'py>, size: usize) -> Outcome<Option<Found<'py>>> {
        self.0.with(py, |reader| reader.next_batch(size))?.map(|batch| viewed(py, batch, 0, true)).transpose()
    }

    /// Its last step goes to another reader unless it has been read.
    fn close(&self, py: Python<'_>, is_read: bool) -> Outcome<()> {
        self.0.call_off().close(py, |reader| if is_read { reader.close() } else { Ok(()) })
    }
}
