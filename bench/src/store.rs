use std::time::Instant;

use anyhow::{Result, ensure};
use tensorwell::NewTensor;
use tensorwell::blocking::Client;
use tensorwell::ndarray::Array2;

use crate::{BATCH, FIELDS, Job, print_times};

pub fn tensors(job: &Job) -> Result<()> {
    let (client, values) = (Client::connect()?, job.values());
    let mut buffer = vec![-1.0; values.len()];
    job.time("add", || Ok(client.add_tensor("x", &values).map(drop)?))?;
    job.time("get", || Ok(client.get_tensor_into("x", &mut buffer).map(drop)?))?;
    job.time("view", || Ok(client.view_tensor("x").map(drop)?))?;
    ensure!(buffer == values && client.take_tensor("x")?.as_slice::<f64>()? == values);
    Ok(())
}

pub fn batches(job: &Job) -> Result<()> {
    let (client, values) = (Client::connect()?, job.values());
    let names: Vec<_> = (0..BATCH).map(|index| format!("x{index}")).collect();
    let tensors: Vec<_> = names.iter().map(|name| NewTensor::new(name, &values)).collect();
    let mut found = Vec::new();
    job.time("add", || {
        Ok(client.add_many(&tensors)?.into_iter().try_for_each(|version| version.map(drop))?)
    })?;
    let mut stack = Array2::from_elem((BATCH, values.len()), -1.0);
    job.time("get", || Ok(client.get_stacked_into(&names, 0, &mut stack)?))?;
    ensure!(stack.rows().into_iter().all(|row| row.as_slice() == Some(&values)));
    job.time("get-new", || Ok(client.get_many(&names).map(|batch| found = batch)?))?;
    for dataset in found {
        ensure!(dataset?.single()?.as_slice::<f64>()? == values);
    }
    let mut times = Vec::new();
    for _ in 0..job.count {
        client.delete_many(&names)?;
        let started = Instant::now();
        client.add_many(&tensors)?.into_iter().try_for_each(|version| version.map(drop))?;
        times.push(started.elapsed());
    }
    print_times("add-new", &times);
    client.delete_many(&names)?;
    Ok(())
}

/// One tensor's bytes as a dataset of fields, built a field at a time.
pub fn datasets(job: &Job) -> Result<()> {
    let (client, values) = (Client::connect()?, job.values());
    let fields = values.chunks(values.len().div_ceil(FIELDS)).enumerate();
    let fields: Vec<_> = fields.map(|(index, field)| (format!("f{index}"), field)).collect();
    job.time("add", || {
        let mut dataset = client.new_dataset()?;
        fields.iter().try_for_each(|(name, field)| dataset.add_tensor(name, *field))?;
        Ok(dataset.publish("x").map(drop)?)
    })?;
    let found = client.take_dataset("x")?;
    for (name, field) in fields {
        ensure!(found.tensor(&name)?.as_slice::<f64>()? == field);
    }
    Ok(())
}

/// Fills the store with this many entries, unless an earlier run has, and then times names picked at random.
pub fn among(job: &Job, entries: usize) -> Result<()> {
    let (client, values) = (Client::connect()?, job.values());
    let name = |index: usize| format!("sample/{index:08}");
    let present = client.stats()?.entries as usize;
    for start in (present..entries).step_by(BATCH) {
        let names: Vec<_> = (start..entries.min(start + BATCH)).map(name).collect();
        let tensors: Vec<_> = names.iter().map(|name| NewTensor::new(name, &values)).collect();
        client.add_many(&tensors)?.into_iter().try_for_each(|version| version.map(drop))?;
    }
    // Other names in each run, or they would be in the cache.
    let first_turn = 3 * job.count * std::process::id() as usize;
    let scattered = |suffix: &str, salt: usize| -> Vec<_> {
        (first_turn + salt..)
            .take(job.count)
            .map(|turn| name(turn % entries * 2_654_435_761 % entries) + suffix)
            .collect()
    };
    let (mut buffer, mut old) = (vec![-1.0; values.len()], scattered("", 0).into_iter());
    job.time("add", || Ok(client.add_tensor(&old.next().unwrap_or_default(), &values).map(drop)?))?;
    let mut old = scattered("", job.count).into_iter();
    job.time("get", || {
        Ok(client.get_tensor_into(&old.next().unwrap_or_default(), &mut buffer).map(drop)?)
    })?;
    let fresh: Vec<_> = scattered("/", 2 * job.count)
        .into_iter()
        .zip(0..)
        .map(|(name, turn)| format!("{name}{turn}"))
        .collect();
    let mut new = fresh.iter();
    job.time("add-new", || {
        Ok(client.add_tensor(new.next().map_or("", String::as_str), &values).map(drop)?)
    })?;
    client.delete_many(&fresh)?;
    ensure!(buffer == values);
    Ok(())
}
