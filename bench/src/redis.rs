//! Redis's protocol straight on a socket, which no client library can beat.

use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::net::TcpStream;

use anyhow::{Result, ensure};

use crate::{BATCH, Job};

pub struct Redis(BufWriter<TcpStream>, BufReader<TcpStream>, String);

impl Redis {
    pub fn connect(port: u16) -> Result<Self> {
        let stream = TcpStream::connect(("127.0.0.1", port))?;
        stream.set_nodelay(true)?;
        Ok(Self(
            BufWriter::with_capacity(128 << 10, stream.try_clone()?),
            BufReader::with_capacity(128 << 10, stream),
            String::new(),
        ))
    }

    pub fn queue(&mut self, words: &[&[u8]]) -> Result<()> {
        write!(self.0, "*{}\r\n", words.len())?;
        for word in words {
            write!(self.0, "${}\r\n", word.len())?;
            self.0.write_all(word)?;
            self.0.write_all(b"\r\n")?;
        }
        Ok(())
    }

    pub fn reply(&mut self, into: &mut [u8]) -> Result<()> {
        self.0.flush()?;
        self.2.clear();
        self.1.read_line(&mut self.2)?;
        ensure!(!self.2.starts_with('-'), "Redis says {}", self.2);
        if self.2.starts_with('*') {
            // A popped value comes after its list's name, which is one letter.
            return self.reply(&mut [0]).and_then(|()| self.reply(into));
        }
        if self.2.starts_with('$') {
            self.1.read_exact(into)?;
            self.1.read_exact(&mut [0; 2])?;
        }
        Ok(())
    }
}

fn run(job: &Job, port: u16, batch: usize) -> Result<()> {
    let (mut redis, values) = (Redis::connect(port)?, job.values());
    let (bytes, mut buffer) = (bytemuck::cast_slice(&values), vec![1; job.bytes * batch]);
    let names: Vec<_> = (0..batch).map(|index| format!("x{index}")).collect();
    job.time("add", || {
        names.iter().try_for_each(|name| redis.queue(&[b"SET", name.as_bytes(), bytes]))?;
        names.iter().try_for_each(|_| redis.reply(&mut []))
    })?;
    job.time("get", || {
        names.iter().try_for_each(|name| redis.queue(&[b"GET", name.as_bytes()]))?;
        buffer.chunks_mut(job.bytes).try_for_each(|value| redis.reply(value))
    })?;
    ensure!(buffer.chunks(job.bytes).all(|value| value == bytes));
    redis.queue(&[b"FLUSHALL"])?;
    redis.reply(&mut [])
}

pub fn single(job: &Job, port: u16) -> Result<()> {
    run(job, port, 1)
}

pub fn pipelined(job: &Job, port: u16) -> Result<()> {
    run(job, port, BATCH)
}
