//! Inputs that nothing was tuned to. The C and Fortran programs have the same sections and fields.

use std::time::Instant;

use anyhow::{Result, ensure};
use tensorwell::blocking::Client;
use tensorwell::{ArrayMut, ArrayRef, Layout, Slice};

use crate::{Job, print_times};

/// Of a column-major array, whose last extent follows from its size.
const EXTENTS: [usize; 5] = [7, 11, 5, 13, 9];

pub fn sections(job: &Job) -> Result<()> {
    let (client, values, name) = (Client::connect()?, job.values(), "n".repeat(1000));
    let shape = [&EXTENTS[..], &[values.len() / EXTENTS.iter().product::<usize>()]].concat();
    let (range, backwards) =
        (|range| Slice::stepped(range, 1), Slice::Range { start: None, stop: None, step: -1 });
    let strided = vec![range(1..6), backwards, Slice::stepped(0..5, 2), Slice::ALL, range(1..8)];
    let mut buffer = vec![-1.0; values.len()];
    for (case, slices) in [("thin", vec![range(1..3)]), ("strided", strided), ("whole", vec![])] {
        let source = ArrayRef::new(&values, &shape, Layout::ColumnMajor)?.select(&slices)?;
        let mut target = ArrayMut::new(&mut buffer, &shape, Layout::ColumnMajor)?;
        job.time(&format!("add-{case}"), || Ok(client.add_tensor(&name, source.clone()).map(drop)?))?;
        job.time(&format!("get-{case}"), || {
            Ok(client.get_tensor_into(&name, target.select(&slices)?).map(drop)?)
        })?;
    }
    ensure!(buffer == values && client.delete(&name)?);
    Ok(())
}

/// A dataset of as many fields of five numbers as the job has bytes.
pub fn fields(job: &Job) -> Result<()> {
    let (client, names): (_, Vec<_>) =
        (Client::connect()?, (0..job.bytes).map(|index| format!("f{index}")).collect());
    job.time("add", || {
        let mut dataset = client.new_dataset()?;
        names.iter().try_for_each(|name| dataset.add_tensor(name, &[1.0; 5]))?;
        Ok(dataset.publish("x").map(drop)?)
    })?;
    job.time("get", || {
        ensure!(client.get_dataset("x")?.tensors().len() == names.len());
        Ok(())
    })?;
    ensure!(client.delete("x")?);
    Ok(())
}

/// Prints the time for a get, when so many threads share the job's gets.
pub fn readers(job: &Job, threads: usize) -> Result<()> {
    let (client, values) = (Client::connect()?, job.values());
    client.add_tensor("x", &values)?;
    let read = || {
        let mut buffer = vec![-1.0; values.len()];
        (0..job.count / threads).try_for_each(|_| client.get_tensor_into("x", &mut buffer).map(drop))?;
        ensure!(buffer == values);
        Ok(())
    };
    let started = Instant::now();
    std::thread::scope(|scope| {
        let reading: Vec<_> = (0..threads).map(|_| scope.spawn(read)).collect();
        reading.into_iter().try_for_each(|reader| reader.join().expect("no panic"))
    })?;
    print_times("get", &[started.elapsed() / job.count as u32]);
    ensure!(client.delete("x")?);
    Ok(())
}
