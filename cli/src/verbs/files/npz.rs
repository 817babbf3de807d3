//! NumPy's zip archive of named arrays.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::mem::ManuallyDrop;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::destination::file_stem;
use super::export::{Member, check_distinct};
use super::import::{Array, PICKLED};
use super::npy;

/// No stream of deflate expands by more.
const MAX_EXPANSION: u64 = 1032;

pub struct Archive {
    zip: ZipArchive<BufReader<File>>,
    /// For each array, its place among the members, some of which may be folders.
    places: Vec<usize>,
}

impl Archive {
    /// Reads the header of every member of a file that is `length` bytes long.
    pub fn open(file: BufReader<File>, length: u64) -> Result<(Self, Vec<Array>)> {
        let mut zip = ZipArchive::new(file).context("it is truncated or damaged")?;
        // As torch.save writes.
        ensure!(!zip.file_names().flatten().any(|name| name.ends_with(".pkl")), PICKLED);
        let (mut arrays, mut places, mut unclaimed) = (Vec::new(), Vec::new(), length);
        for place in 0..zip.len() {
            let mut member = zip.by_index(place)?;
            if member.is_dir() {
                continue;
            }
            let (name, size, stored_size) =
                (member.name()?.into_owned(), member.size(), member.compressed_size());
            let expansion = if member.compression() == CompressionMethod::Stored { 1 } else { MAX_EXPANSION };
            ensure!(
                stored_size <= unclaimed && size <= stored_size.saturating_mul(expansion),
                "member {name:?} claims more bytes than the file can hold"
            );
            unclaimed -= stored_size;
            let array = npy::read_header(&mut member, size).with_context(|| format!("member {name:?}"))?;
            arrays.push(Array { name: name.strip_suffix(".npy").unwrap_or(&name).into(), ..array });
            places.push(place);
        }
        Ok((Self { zip, places }, arrays))
    }

    pub fn read(
        &mut self,
        index: usize,
        array: &Array,
        bytes: &mut [u8],
        progress: &ProgressBar,
    ) -> Result<()> {
        let mut member = self.zip.by_index(self.places[index])?;
        let mut read = || {
            io::copy(&mut member.by_ref().take(array.offset), &mut io::sink())?;
            array.read(&mut member, bytes, progress)?;
            // The checksum is compared only by a read that finds the end.
            ensure!(member.read(&mut [0]).context("it is damaged")? == 0, "it is longer than it claims");
            Ok(())
        };
        read().with_context(|| format!("member {:?}", array.name))
    }
}

pub fn write(
    output: &mut (impl Write + Seek),
    members: &[Member<'_>],
    compress: bool,
    progress: &ProgressBar,
) -> Result<()> {
    let names: Vec<_> = members.iter().map(|(name, _)| member_name(name)).collect();
    // NumPy also finds a member by its whole name, so `a.npy` would give the array `a`.
    check_distinct(names.iter().chain(members.iter().map(|(name, _)| name)))?;
    let method = if compress { CompressionMethod::Deflated } else { CompressionMethod::Stored };
    let options = SimpleFileOptions::default().compression_method(method).large_file(true);
    // Dropped after an error, it would try to finish the archive and print a complaint of its own.
    let mut zip = ManuallyDrop::new(ZipWriter::new(output));
    for (name, (_, tensor)) in names.iter().zip(members) {
        zip.start_file(name, options)?;
        npy::write(&mut *zip, tensor, progress)?;
    }
    ManuallyDrop::into_inner(zip).finish()?;
    Ok(())
}

/// The name is NumPy's key for the array, so it is kept unless unpacking it could leave the folder.
fn member_name(name: &str) -> String {
    let stays_inside = name.split('/').all(|part| !matches!(part, "" | "." | ".."))
        && !name.contains(|letter: char| letter.is_control() || matches!(letter, '\\' | ':'));
    (if stays_inside { name.into() } else { file_stem(name) }) + ".npy"
}
