//! `tensorwell config`. A wheel and `make install` lay their files out alike, around this program.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args};

const PATHS: [&str; 5] = ["fortran_source", "unlinked_source", "cmake_dir", "pkg_config_dir", "prefix"];

#[derive(Args)]
#[command(arg_required_else_help = true)]
#[command(group(ArgGroup::new("path").args(PATHS).conflicts_with_all(["cflags", "libs"])))]
#[command(group(ArgGroup::new("question").args(PATHS).args(["cflags", "libs"]).multiple(true).required(true)))]
pub struct Arguments {
    /// The flags for compiling.
    #[arg(long)]
    cflags: bool,
    /// The flags for linking.
    #[arg(long)]
    libs: bool,
    /// The source of the Fortran module, to compile with the program.
    #[arg(long)]
    fortran_source: bool,
    /// The source of a Fortran module that needs no library and does nothing.
    #[arg(long)]
    unlinked_source: bool,
    /// The value for CMake's tensorwell_DIR.
    #[arg(long)]
    cmake_dir: bool,
    /// The value for PKG_CONFIG_PATH.
    #[arg(long)]
    pkg_config_dir: bool,
    /// The directory that holds bin, include, lib and share.
    #[arg(long)]
    prefix: bool,
    /// Give the flags or the Fortran source of SmartRedis's interfaces instead.
    #[arg(long, conflicts_with_all = ["unlinked_source", "cmake_dir", "pkg_config_dir"])]
    smartredis: bool,
}

pub fn print(arguments: &Arguments) -> Result<()> {
    let prefix = installation()?;
    let answer = match arguments.path() {
        Some(path) => prefix.join(path).components().as_path().display().to_string(),
        None => arguments.flags(&prefix),
    };
    crate::verbs::print::text(&format!("{answer}\n"))
}

impl Arguments {
    fn path(&self) -> Option<&'static str> {
        let paths = [
            (self.fortran_source && self.smartredis, "share/tensorwell/smartredis.F90"),
            (self.fortran_source, "share/tensorwell/tensorwell.F90"),
            (self.unlinked_source, "share/tensorwell/tensorwell_unlinked.F90"),
            (self.cmake_dir, "lib/cmake/tensorwell"),
            (self.pkg_config_dir, "lib/pkgconfig"),
            (self.prefix, ""),
        ];
        paths.into_iter().find_map(|(asked, path)| asked.then_some(path))
    }

    fn flags(&self, prefix: &Path) -> String {
        let (headers, library) = if self.smartredis {
            ("include/smartredis", "tensorwell-smartredis")
        } else {
            ("include", "tensorwell")
        };
        let (headers, libraries) = (escaped(&prefix.join(headers)), escaped(&prefix.join("lib")));
        let compiling = self.cflags.then(|| format!("-I{headers}"));
        let linking = self.libs.then(|| format!("-L{libraries} -Wl,-rpath,{libraries} -l{library}"));
        compiling.into_iter().chain(linking).collect::<Vec<_>>().join(" ")
    }
}

fn installation() -> Result<PathBuf> {
    let program = std::env::current_exe().context("cannot tell where this program is")?;
    let prefix = program.ancestors().nth(2).unwrap_or(Path::new("/"));
    let library = prefix.join("lib/libtensorwell.so");
    ensure!(
        library.exists(),
        "there is no {}: this command was installed alone. `pip install` and `make install` bring the C and \
         Fortran libraries",
        library.display()
    );
    Ok(prefix.to_owned())
}

/// For a shell, as pkg-config does it.
fn escaped(path: &Path) -> String {
    let is_special =
        |letter: char| letter.is_ascii() && !letter.is_alphanumeric() && !"/._-+@:=,".contains(letter);
    let escape = |letter| is_special(letter).then_some('\\').into_iter().chain([letter]);
    path.to_string_lossy().chars().flat_map(escape).collect()
}
