//! Whatever a client writes into its segment, the server's end reads at most a ring's worth, or fails.

#![no_main]

use tensorwell_shm::{Control, Mapping, Releases, Ring, Side, Want, Writes, socket};

libfuzzer_sys::fuzz_target!(|scribbles: Vec<(u16, u64)>| {
    let ((segment, control), (near, _far)) = (Control::create().unwrap(), socket::pair().unwrap());
    let memory = Mapping::new(&segment, 0..Control::RESIDENT_BYTES, Writes::Shared).unwrap();
    let (releases, mut ring) = (Releases(control.clone()), Ring::new(control, Side::Server, near));
    for (place, value) in scribbles {
        let start = usize::from(place) * 8 % Control::RESIDENT_BYTES;
        memory.write(start..start + 8, |bytes| bytes.copy_from_slice(&value.to_ne_bytes()));
        let mut leased: Vec<usize> = (0..4).collect();
        releases.drain(|slot| {
            leased.iter().position(|&held| held == slot).map(|place| leased.remove(place)).is_some()
        });
        let mut read = bytes::BytesMut::new();
        ring.doze(Want::Bytes);
        if ring.read(&mut read).and_then(|_| ring.write(&read)).is_err() {
            return;
        }
        assert!(read.len() < Control::RESIDENT_BYTES / 2);
    }
});
