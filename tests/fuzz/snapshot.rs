//! A snapshot with changed bytes loads or is refused, even if its checksums are right.

#![no_main]

use tensorwell_server::{Config, Server};

const FIXTURE: &[u8] = include_bytes!("../snapshots/format-1");

/// Where the fixture's checksums are: wherever four bytes are that of all before them.
static CHECKSUMS: std::sync::LazyLock<Vec<usize>> = std::sync::LazyLock::new(|| {
    let (mut sum, mut places, mut at) = (crc32fast::Hasher::new(), Vec::new(), 0);
    while at < FIXTURE.len() {
        if at > 0 && FIXTURE[at..].starts_with(&sum.clone().finalize().to_le_bytes()) {
            places.push(at);
            at += 4;
        } else {
            sum.update(&FIXTURE[at..=at]);
            at += 1;
        }
    }
    places
});

libfuzzer_sys::fuzz_target!(|changes: Vec<(u16, u8)>| {
    let (mut file, mut sum, mut from) = (FIXTURE.to_vec(), crc32fast::Hasher::new(), 0);
    changes.iter().for_each(|&(place, byte)| file[usize::from(place) % FIXTURE.len()] = byte);
    for &place in &*CHECKSUMS {
        sum.update(&file[from..place]);
        file[place..place + 4].copy_from_slice(&sum.clone().finalize().to_le_bytes());
        from = place + 4;
    }
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("snapshot"), file).unwrap();
    let config =
        Config { memory_bytes: 1 << 20, data_dir: Some(directory.path().into()), ..Config::default() };
    drop(Server::start(std::net::TcpListener::bind("127.0.0.1:0").unwrap(), config));
});
