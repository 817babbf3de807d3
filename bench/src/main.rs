//! `tensorwell-bench SUBJECT BYTES COUNT [PORT]` prints, for each operation, its name and its times in
//! microseconds. The C and Fortran programs take the same arguments.

mod bare;
mod calls;
mod crowd;
mod limits;
mod redis;
mod store;
mod untuned;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

#[global_allocator]
static ALLOCATOR: tensorwell::Allocator = tensorwell::Allocator;

/// How many tensors a batch has.
const BATCH: usize = 1000;
/// How many fields a dataset has.
const FIELDS: usize = 10;

struct Job {
    bytes: usize,
    count: usize,
    /// Silence before each timed call.
    pause: Duration,
    /// What is received is copied once more.
    is_staged: bool,
}

impl Job {
    fn values(&self) -> Vec<f64> {
        (0..self.bytes / 8).map(|index| index as f64).collect()
    }

    fn stage(&self) -> Vec<u8> {
        vec![0; if self.is_staged { tensorwell_proto::CHUNK_BYTES } else { 0 }]
    }

    fn time(&self, name: &str, mut call: impl FnMut() -> Result<()>) -> Result<()> {
        let mut times = Vec::with_capacity(self.count);
        for _ in 0..self.count {
            if !self.pause.is_zero() {
                std::thread::sleep(self.pause);
            }
            let started = Instant::now();
            call()?;
            times.push(started.elapsed());
        }
        print_times(name, &times);
        Ok(())
    }
}

fn print_times(name: &str, times: &[Duration]) {
    println!(
        "{name}{}",
        times.iter().map(|time| format!(" {:.3}", time.as_secs_f64() * 1e6)).collect::<String>()
    );
}

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let number =
        |at: usize| Ok::<usize, anyhow::Error>(arguments.get(at).context("an argument is missing")?.parse()?);
    let subject = arguments.first().context("no subject")?;
    let pause = Duration::from_millis(if subject.ends_with("-paused") { 5 } else { 0 });
    let job = Job { bytes: number(1)?, count: number(2)?, pause, is_staged: subject.ends_with("-staged") };
    match subject.trim_end_matches("-paused").trim_end_matches("-staged") {
        "tensorwell" => store::tensors(&job),
        "tensorwell-batch" => store::batches(&job),
        "tensorwell-dataset" => store::datasets(&job),
        "tensorwell-many" => store::among(&job, number(3)?),
        "tensorwell-sections" => untuned::sections(&job),
        "tensorwell-fields" => untuned::fields(&job),
        "tensorwell-readers" => untuned::readers(&job, number(3)?),
        "redis" => redis::single(&job, number(3)? as u16),
        "redis-batch" => redis::pipelined(&job, number(3)? as u16),
        "tensorwell-crowd" => crowd::stream(&job, number(3)?),
        "redis-crowd" => crowd::list(&job, number(3)?, number(4)? as u16),
        "tensorwell-worker" => calls::serve(),
        "tensorwell-call" => calls::one(&job),
        "tensorwell-callers" => calls::many(&job, number(3)?),
        "bare" => bare::tensors(&job),
        "bare-call" => bare::calls(&job),
        "doorbell" => bare::doorbell(&job),
        "relay" => limits::relay(&job),
        "memcpy" => limits::copy(&job, number(3)?, 1),
        "memcpy-two-versions" => limits::copy(&job, number(3)?, 2),
        "first-touch" => limits::first_touch(&job),
        "tcp" => limits::tcp(&job),
        "tcp-peer" => limits::tcp_peer(&job, number(3)? as u16),
        _ => bail!("unknown subject {subject}"),
    }
}
