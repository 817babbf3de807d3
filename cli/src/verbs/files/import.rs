use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use indicatif::ProgressBar;
use tensorwell::{Attributes, DType, Descriptor, Layout};

use super::{Format, PIECE_BYTES, npy, npz, safetensors};

pub const PICKLED: &str = "it holds pickled Python objects, which are never loaded; \
                           save plain arrays with numpy.save, numpy.savez or safetensors";

/// What a file says of one of its arrays.
pub struct Array {
    pub name: String,
    pub descriptor: Descriptor,
    pub is_big_endian: bool,
    /// Where its bytes start, in the file or in its member of an archive.
    pub offset: u64,
}

/// A file whose headers have been read, and agree with its length.
pub struct Import {
    pub format: Format,
    pub arrays: Vec<Array>,
    pub attributes: Attributes,
    source: Source,
}

enum Source {
    Plain(BufReader<File>),
    Archive(npz::Archive),
}

impl Import {
    /// The file's first bytes say what it is, whatever its suffix.
    pub fn open(path: &Path) -> Result<Self> {
        let metadata = path.metadata()?;
        ensure!(metadata.is_file(), "it is not a regular file");
        let (mut file, length, mut start) = (BufReader::new(File::open(path)?), metadata.len(), Vec::new());
        file.by_ref().take(9).read_to_end(&mut start)?;
        file.rewind()?;
        let (format, arrays, attributes, source) = match start[..] {
            [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => (
                Format::Npy,
                vec![npy::read_header(&mut file, length)?],
                Attributes::new(),
                Source::Plain(file),
            ),
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => {
                let (archive, arrays) = npz::Archive::open(file, length)?;
                (Format::Npz, arrays, Attributes::new(), Source::Archive(archive))
            }
            // Before pickles, since the length of a header may begin as they do.
            [_, _, _, _, _, _, _, _, b'{'] => {
                let (arrays, attributes) = safetensors::read_header(&mut file, length)?;
                (Format::Safetensors, arrays, attributes, Source::Plain(file))
            }
            [0x80, 2..=5, ..] => bail!(PICKLED),
            _ => bail!("it is not a .npy, .npz or .safetensors file"),
        };
        Ok(Self { format, arrays, attributes, source })
    }

    /// The size of all its arrays.
    pub fn byte_len(&self) -> u64 {
        self.arrays.iter().fold(0, |sum, array| sum.saturating_add(array.descriptor.byte_len() as u64))
    }

    /// Fills `bytes` with an array as the store keeps it.
    pub fn read(&mut self, index: usize, bytes: &mut [u8], progress: &ProgressBar) -> Result<()> {
        let array = &self.arrays[index];
        match &mut self.source {
            Source::Plain(file) => {
                file.seek(SeekFrom::Start(array.offset))?;
                array.read(file, bytes, progress)
            }
            Source::Archive(archive) => archive.read(index, array, bytes, progress),
        }
    }
}

impl Array {
    pub fn read(&self, input: &mut impl Read, bytes: &mut [u8], progress: &ProgressBar) -> Result<()> {
        let dtype = self.descriptor.dtype();
        let numbers_in_element = if matches!(dtype, DType::Complex64 | DType::Complex128) { 2 } else { 1 };
        for piece in bytes.chunks_mut(PIECE_BYTES) {
            input.read_exact(piece).context("its data is truncated or damaged")?;
            if dtype == DType::Bool {
                // NumPy takes any byte but zero as true; other languages know only 1.
                piece.iter_mut().for_each(|byte| *byte = u8::from(*byte != 0));
            } else if self.is_big_endian {
                piece.chunks_exact_mut(dtype.size() / numbers_in_element).for_each(<[u8]>::reverse);
            }
            progress.inc(piece.len() as u64);
        }
        Ok(())
    }
}

/// A refusal here is the file's fault, so it loses the kind that would blame the command line.
pub fn descriptor(dtype: DType, shape: &[usize], layout: Layout) -> Result<Descriptor> {
    Descriptor::new(dtype, shape, layout).map_err(|refusal| anyhow!("{refusal}"))
}

pub fn check_length(promised: u64, found: u64) -> Result<()> {
    let fault = if found < promised { "it is truncated" } else { "it is too long" };
    ensure!(promised == found, "{fault}: its header promises {promised} bytes of data, and {found} follow");
    Ok(())
}
