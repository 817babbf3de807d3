//! What the hardware allows.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::mpsc;

use anyhow::{Result, ensure};
use tensorwell_shm::{Mapping, Segment, Writes, page_bytes};
use tensorwell_tensor::copy_bytes;

use crate::Job;

fn memfd(bytes: usize) -> Result<Mapping> {
    Ok(Mapping::new(&Segment::create("bench", bytes)?, 0..bytes, Writes::Shared)?)
}

/// Runs each piece of work on a thread of its own, the first on this one.
fn together(mut work: impl Iterator<Item = impl FnOnce() + Send>) -> Result<()> {
    std::thread::scope(|scope| {
        let first = work.next();
        work.for_each(|other| drop(scope.spawn(other)));
        first.into_iter().for_each(|first| first());
    });
    Ok(())
}

/// Copies into and out of a warm memfd, with huge pages where the store would have them. Adds go to so many places in turn.
pub fn copy(job: &Job, threads: usize, places: usize) -> Result<()> {
    let (values, mapping, share) = (job.values(), &memfd(places * job.bytes)?, job.bytes / threads);
    let (bytes, mut buffer) = (bytemuck::cast_slice::<_, u8>(&values), vec![1u8; job.bytes + page_bytes()]);
    // The C library's large copies take three times as long if the target is a few bytes further into its page.
    let start = buffer.as_ptr().align_offset(page_bytes());
    let buffer = &mut buffer[start..][..job.bytes];
    mapping.populate(0..places * job.bytes);
    let (starts, mut place) = (|place: usize| (place * job.bytes..).step_by(share), 0);
    job.time("add", || {
        place = (place + 1) % places;
        together(
            bytes.chunks(share).zip(starts(place)).map(|(part, at)| {
                move || mapping.write(at..at + share, |target| target.copy_from_slice(part))
            }),
        )
    })?;
    job.time("get", || {
        let parts = buffer.chunks_mut(share).zip(starts(place));
        together(parts.map(|(part, at)| move || part.copy_from_slice(mapping.bytes(at..at + share))))
    })?;
    ensure!(buffer == bytes);
    Ok(())
}

pub fn first_touch(job: &Job) -> Result<()> {
    let (values, mut kept) = (job.values(), Vec::new());
    job.time("add", || {
        let mapping = memfd(job.bytes)?;
        mapping.write(0..job.bytes, |target| target.copy_from_slice(bytemuck::cast_slice(&values)));
        kept.push(mapping);
        Ok(())
    })
}

/// Fills a buffer from a socket. Given a stage, each piece passes through that, as through an HTTP/2 library's buffer.
fn receive(stream: &mut TcpStream, buffer: &mut [u8], stage: &mut [u8]) -> std::io::Result<()> {
    if stage.is_empty() {
        return stream.read_exact(buffer);
    }
    let total_bytes = buffer.len();
    buffer.chunks_mut(stage.len()).try_for_each(|piece| {
        let staged = &mut stage[..piece.len()];
        stream.read_exact(staged).map(|()| copy_bytes(piece, staged, total_bytes))
    })
}

/// The payload one way and a byte the other, over blocking sockets to another process.
pub fn tcp(job: &Job) -> Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let numbers =
        [job.bytes, job.count, listener.local_addr()?.port().into()].map(|number| number.to_string());
    let (subject, mut stage) = (if job.is_staged { "tcp-peer-staged" } else { "tcp-peer" }, job.stage());
    let mut peer = Command::new(std::env::current_exe()?).arg(subject).args(numbers).spawn()?;
    let (mut stream, values) = (listener.accept()?.0, job.values());
    let (bytes, mut buffer) = (bytemuck::cast_slice::<_, u8>(&values), vec![1u8; job.bytes]);
    stream.set_nodelay(true)?;
    job.time("add", || Ok(stream.write_all(bytes).and_then(|()| stream.read_exact(&mut [0]))?))?;
    job.time("get", || {
        Ok(stream.write_all(&[0]).and_then(|()| receive(&mut stream, &mut buffer, &mut stage))?)
    })?;
    ensure!(peer.wait()?.success() && buffer == bytes);
    Ok(())
}

pub fn tcp_peer(job: &Job, port: u16) -> Result<()> {
    let (mut buffer, mut stage) = (vec![1u8; job.bytes], job.stage());
    let mut stream = TcpStream::connect(("127.0.0.1", port))?;
    stream.set_nodelay(true)?;
    (0..job.count).try_for_each(|_| {
        receive(&mut stream, &mut buffer, &mut stage).and_then(|()| stream.write_all(&[0]))
    })?;
    Ok((0..job.count)
        .try_for_each(|_| stream.read_exact(&mut [0]).and_then(|()| stream.write_all(&buffer)))?)
}

/// Steps from one thread to another by way of a third party, which receives one while it sends the last.
pub fn relay(job: &Job) -> Result<()> {
    let hop = || {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        anyhow::Ok((TcpStream::connect(listener.local_addr()?)?, listener.accept()?.0))
    };
    let ((mut writer, mut inbound), (mut outbound, mut reader), values) = (hop()?, hop()?, job.values());
    let (bytes, mut buffer) = (bytemuck::cast_slice::<_, u8>(&values), vec![1u8; job.bytes]);
    let ((filled, full), (emptied, empty)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
    (0..2).try_for_each(|_| emptied.send(buffer.clone()))?;
    let (mut relay_stage, mut reader_stage) = (job.stage(), job.stage());
    std::thread::scope(|scope| {
        scope.spawn(move || (0..job.count).try_for_each(|_| writer.write_all(bytes)));
        scope.spawn(move || {
            empty.iter().take(job.count).try_for_each(|mut step| {
                receive(&mut inbound, &mut step, &mut relay_stage)?;
                anyhow::Ok(filled.send(step)?)
            })
        });
        scope.spawn(move || {
            full.iter().try_for_each(|step| outbound.write_all(&step).map(|()| drop(emptied.send(step))))
        });
        job.time("step", || Ok(receive(&mut reader, &mut buffer, &mut reader_stage)?))
    })?;
    ensure!(buffer == bytes);
    Ok(())
}
