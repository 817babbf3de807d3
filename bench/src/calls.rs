//! Calls from `callers` threads to the function "f", which another process serves.

use std::time::Instant;

use anyhow::{Result, ensure};
use tensorwell::blocking::Client;
use tensorwell::{ArrayMut, NewTensor, WorkerOptions};

use crate::{Job, print_times};

/// The function does nothing: it returns its input.
pub fn serve() -> Result<()> {
    Ok(Client::connect()?
        .serve("f", &WorkerOptions::default(), |call, worker| worker.set_output(0, call.input(0)?))?)
}

fn caller(job: &Job) -> Result<impl FnMut() -> Result<()>> {
    let (client, values) = (Client::connect()?, job.values());
    let mut buffer = vec![-1.0; values.len()];
    Ok(move || {
        client.submit("f", &[NewTensor::new("", &values)])?.wait_into(&mut [ArrayMut::from(&mut buffer)])?;
        ensure!(buffer.last() == values.last());
        buffer[values.len() - 1] = -1.0;
        Ok(())
    })
}

pub fn one(job: &Job) -> Result<()> {
    job.time("call", caller(job)?)
}

/// Prints the whole run's time for a call.
pub fn many(job: &Job, callers: usize) -> Result<()> {
    let callers = (0..callers).map(|_| caller(job)).collect::<Result<Vec<_>>>()?;
    let (started, calls) = (Instant::now(), callers.len() * job.count);
    std::thread::scope(|scope| {
        let threads: Vec<_> = callers
            .into_iter()
            .map(|mut call| scope.spawn(move || (0..job.count).try_for_each(|_| call())))
            .collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("no panic"))
    })?;
    print_times("call", &[started.elapsed() / calls as u32]);
    Ok(())
}
