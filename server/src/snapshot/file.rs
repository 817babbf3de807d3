//! The framing of a snapshot: a head, then records, each checked before anything relies on it.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};

use crc32fast::Hasher;
use prost::Message;
use rustix::fs::{Advice, fadvise};
use tensorwell_proto::pb::{self, record::Kind};

const MAGIC: &[u8; 12] = b"Tensorwell\r\n";
const FORMAT: u32 = 1;
/// A piece is checksummed and copied while it is in cache.
const PIECE_BYTES: usize = 256 << 10;
/// After this much the kernel is told to write and forget, or its cache would become a second copy.
const CACHED_BYTES: u64 = 16 << 20;
const READ_AHEAD_BYTES: u64 = 1 << 20;

pub fn damaged(how: impl std::fmt::Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("it is damaged: {how}"))
}

/// The bytes that have passed, and their checksum.
#[derive(Default)]
struct Tally {
    sum: Hasher,
    bytes: u64,
}

impl Tally {
    fn add(&mut self, piece: &[u8], file: &File) {
        self.sum.update(piece);
        let before = self.bytes;
        self.bytes += piece.len() as u64;
        if before / CACHED_BYTES != self.bytes / CACHED_BYTES {
            // Dirty pages are only started on their way, so each stretch is named again a few times.
            let from = self.bytes.saturating_sub(8 * CACHED_BYTES);
            let _ = fadvise(file, from, (self.bytes - from).try_into().ok(), Advice::DontNeed);
        }
    }

    fn checksum(&self) -> [u8; 4] {
        self.sum.clone().finalize().to_le_bytes()
    }
}

pub struct Output {
    file: BufWriter<File>,
    tally: Tally,
    records: u64,
    encoded: Vec<u8>,
}

impl Output {
    pub fn new(file: File) -> io::Result<Self> {
        let file = BufWriter::with_capacity(PIECE_BYTES, file);
        let mut output = Self { file, tally: Tally::default(), records: 0, encoded: Vec::new() };
        output.bytes(MAGIC)?;
        output.bytes(&FORMAT.to_le_bytes()).map(|()| output)
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        bytes.chunks(PIECE_BYTES).try_for_each(|piece| {
            self.tally.add(piece, self.file.get_ref());
            self.file.write_all(piece)
        })
    }

    /// The checksum of all bytes so far, but for other checksums.
    fn seal(&mut self) -> io::Result<()> {
        self.tally.bytes += 4;
        self.file.write_all(&self.tally.checksum())
    }

    pub fn record(&mut self, kind: Kind) -> io::Result<()> {
        let mut encoded = std::mem::take(&mut self.encoded);
        encoded.clear();
        pb::Record { kind: Some(kind) }.encode(&mut encoded)?;
        self.bytes(&u32::try_from(encoded.len()).map_err(io::Error::other)?.to_le_bytes())?;
        self.seal()?;
        self.bytes(&encoded)?;
        (self.encoded, self.records) = (encoded, self.records + 1);
        self.seal()
    }

    /// Returns the file's size once it is durable.
    pub fn finish(mut self) -> io::Result<u64> {
        self.record(Kind::End(self.records))?;
        self.file.into_inner()?.sync_all().map(|()| self.tally.bytes)
    }
}

pub struct Input {
    file: BufReader<File>,
    tally: Tally,
    records: u64,
    pub size: u64,
    /// How far the kernel has been told to read.
    asked_for: u64,
}

impl Input {
    pub fn new(file: File) -> io::Result<Self> {
        let (size, file) = (file.metadata()?.len(), BufReader::with_capacity(PIECE_BYTES, file));
        let mut input = Self { file, tally: Tally::default(), records: 0, size, asked_for: 0 };
        if input.array()? != *MAGIC {
            return Err(damaged("it does not begin as a snapshot does"));
        }
        match u32::from_le_bytes(input.array()?) {
            FORMAT => Ok(input),
            other => Err(io::Error::other(format!(
                "it has format {other}, and this release reads format {FORMAT}"
            ))),
        }
    }

    /// Refuses a length that the file cannot hold, before anything is allocated for it.
    pub fn expect(&self, bytes: usize) -> io::Result<()> {
        match self.tally.bytes.checked_add(bytes as u64) {
            Some(end) if end <= self.size => Ok(()),
            _ => Err(damaged(format!("it ends early, after {} bytes", self.size))),
        }
    }

    /// Hands the next bytes to `take` in pieces, each with its offset among them. The next record checks them.
    pub fn bytes(&mut self, count: usize, mut take: impl FnMut(usize, &[u8])) -> io::Result<()> {
        use io::BufRead;
        self.expect(count)?;
        let mut done = 0;
        while done < count {
            let length = self.file.fill_buf()?.len().min(count - done);
            if length == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            let piece = &self.file.buffer()[..length];
            self.tally.add(piece, self.file.get_ref());
            // The disk works while entries are being made. The kernel reads ahead only so much at a time.
            while self.asked_for < self.size.min(self.tally.bytes + CACHED_BYTES) {
                let _ = fadvise(
                    self.file.get_ref(),
                    self.asked_for,
                    READ_AHEAD_BYTES.try_into().ok(),
                    Advice::WillNeed,
                );
                self.asked_for += READ_AHEAD_BYTES;
            }
            take(done, piece);
            self.file.consume(length);
            done += length;
        }
        Ok(())
    }

    fn array<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut array = [0; N];
        self.bytes(N, |at, piece| array[at..][..piece.len()].copy_from_slice(piece)).map(|()| array)
    }

    fn check_seal(&mut self) -> io::Result<()> {
        let mut stored = [0; 4];
        self.expect(4).and_then(|()| self.file.read_exact(&mut stored))?;
        self.tally.bytes += 4;
        if stored != self.tally.checksum() {
            return Err(damaged(format!("the checksum before byte {} does not match", self.tally.bytes)));
        }
        Ok(())
    }

    /// None at the end.
    pub fn record(&mut self) -> io::Result<Option<Kind>> {
        let (length, mut encoded) = (u32::from_le_bytes(self.array()?) as usize, Vec::new());
        self.check_seal()?;
        self.bytes(length, |_, piece| encoded.extend_from_slice(piece))?;
        self.check_seal()?;
        self.records += 1;
        match pb::Record::decode(&encoded[..]).map_err(damaged)?.kind {
            Some(Kind::End(count)) if count == self.records - 1 && self.tally.bytes == self.size => Ok(None),
            Some(Kind::End(_)) => Err(damaged("its end is not where it says")),
            None => Err(damaged("it has a record of an unknown kind")),
            kind => Ok(kind),
        }
    }
}
