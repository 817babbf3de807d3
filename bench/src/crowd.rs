//! Many writers and four readers, each a thread with a connection of its own, move `count` steps in all.

use std::sync::Barrier;
use std::time::Instant;

use anyhow::{Result, ensure};
use tensorwell::blocking::Client;
use tensorwell::{NewTensor, ReaderOptions, StreamSettings, WriterOptions};

use crate::redis::Redis;
use crate::{Job, print_times};

const READERS: usize = 4;

/// Prints each send's time, and the whole run's time for a step. The two closures are told of their last turn.
fn run<W: Send, R: Send>(
    job: &Job,
    writers: Vec<W>,
    readers: Vec<R>,
    send: impl Fn(&mut W, &[f64], bool) -> Result<()> + Sync,
    receive: impl Fn(&mut R, &mut [f64], bool) -> Result<()> + Sync,
) -> Result<()> {
    let (values, each, start) = (&job.values(), job.count / writers.len(), &Barrier::new(writers.len() + 1));
    let (send, receive) = (&send, &receive);
    std::thread::scope(|scope| {
        let write = |mut writer| {
            scope.spawn(move || {
                start.wait();
                let timed = |turn| {
                    let started = Instant::now();
                    send(&mut writer, values, turn + 1 == each).map(|()| started.elapsed())
                };
                (0..each).map(timed).collect::<Result<Vec<_>>>()
            })
        };
        let read = |mut reader| {
            scope.spawn(move || {
                let mut buffer = vec![-1.0; values.len()];
                (1..=job.count / READERS)
                    .try_for_each(|turn| receive(&mut reader, &mut buffer, turn == job.count / READERS))?;
                ensure!(buffer == *values);
                Ok(())
            })
        };
        let (writing, reading): (Vec<_>, Vec<_>) =
            (writers.into_iter().map(write).collect(), readers.into_iter().map(read).collect());
        start.wait();
        let started = Instant::now();
        reading.into_iter().try_for_each(|reader| reader.join().expect("no panic"))?;
        print_times("step", &[started.elapsed() / job.count as u32]);
        let times =
            writing.into_iter().map(|writer| writer.join().expect("no panic")).collect::<Result<Vec<_>>>()?;
        print_times("send", &times.concat());
        Ok(())
    })
}

pub fn stream(job: &Job, writers: usize) -> Result<()> {
    let settings = StreamSettings { members: Some(writers as u64), ..Default::default() };
    let writer = |member: usize| {
        let options =
            WriterOptions { member: member.to_string(), settings: settings.clone(), ..Default::default() };
        Ok(Some(Client::connect()?.writer("crowd", &options)?))
    };
    let reader = |_| Ok(Some(Client::connect()?.reader("crowd", &ReaderOptions::default())?));
    let (writers, readers) =
        ((0..writers).map(writer).collect::<Result<_>>()?, (0..READERS).map(reader).collect::<Result<_>>()?);
    run(
        job,
        writers,
        readers,
        |writer, values, is_last| {
            writer.as_mut().expect("it is open").send_with(&[NewTensor::new("u", values)])?;
            Ok(writer.take_if(|_| is_last).map_or(Ok(()), |writer| writer.close())?)
        },
        |reader, buffer, is_last| {
            reader
                .as_mut()
                .and_then(Iterator::next)
                .expect("a step for each send")?
                .get_tensor_into("u", buffer)?;
            Ok(reader.take_if(|_| is_last).map_or(Ok(()), |reader| reader.close())?)
        },
    )
}

pub fn list(job: &Job, writers: usize, port: u16) -> Result<()> {
    let connect = |count| (0..count).map(|_| Redis::connect(port)).collect::<Result<_>>();
    run(
        job,
        connect(writers)?,
        connect(READERS)?,
        |redis: &mut Redis, values, _| {
            redis.queue(&[b"RPUSH", b"q", bytemuck::cast_slice(values)])?;
            redis.reply(&mut [])
        },
        |redis: &mut Redis, buffer, _| {
            redis.queue(&[b"BLPOP", b"q", b"0"])?;
            redis.reply(bytemuck::cast_slice_mut(buffer))
        },
    )
}
