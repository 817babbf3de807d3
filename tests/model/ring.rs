//! Runs the ring's own source under loom, on stand-ins for its segment and its socket. A lost wake-up is a deadlock.

#[allow(dead_code)]
#[path = "../../shm/src/ring.rs"]
mod ring;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ring::{Ring, Side, Want};

fn selfish_spin() -> std::time::Duration {
    std::time::Duration::ZERO
}

fn offer_cpu(_: std::time::Instant) -> bool {
    false
}

mod layout {
    use std::cell::UnsafeCell;
    use std::sync::Arc;
    use std::sync::atomic::Ordering::{self, SeqCst};

    use loom::sync::atomic::{AtomicU32, AtomicU64, fence};

    /// So small that a few bytes fill it and wrap.
    pub const RING_BYTES: usize = 2;

    /// loom takes `SeqCst` accesses for weaker ones, and models only such fences.
    macro_rules! sequential {
        ($name:ident, $atomic:ty, $number:ty) => {
            #[derive(Default)]
            pub struct $name($atomic);

            #[allow(dead_code)]
            impl $name {
                pub fn load(&self, order: Ordering) -> $number {
                    self.0.load(order)
                }

                pub fn store(&self, value: $number, order: Ordering) {
                    self.0.store(value, order);
                    if order == SeqCst {
                        fence(SeqCst);
                    }
                }

                pub fn compare_exchange(
                    &self,
                    old: $number,
                    new: $number,
                    a: Ordering,
                    b: Ordering,
                ) -> Result<$number, $number> {
                    self.0.compare_exchange(old, new, a, b)
                }
            }
        };
    }
    sequential!(Counter, AtomicU64, u64);
    sequential!(Flag, AtomicU32, u32);

    #[derive(Default)]
    pub struct Board {
        pub written: Counter,
        pub consumed: Counter,
        pub asleep: Flag,
        pub cpu: Flag,
        pub waiting: Flag,
    }

    #[derive(Default)]
    pub struct Header {
        pub boards: [Board; 2],
        rings: [UnsafeCell<[u8; RING_BYTES]>; 2],
    }

    #[derive(Clone, Default)]
    pub struct Control(Arc<Header>);

    impl Control {
        pub fn header(&self) -> &Header {
            &self.0
        }

        pub fn ring(&self, side: usize) -> *mut u8 {
            self.0.rings[side].get().cast()
        }

        pub fn claim_lines(&self, _: usize, _: u64, _: usize) {}
    }

    impl std::fmt::Debug for Control {
        fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("Control")
        }
    }
}

/// The two ends are told apart by the descriptors of standard input and output, which are never used.
mod socket {
    use std::io;
    use std::os::fd::{AsFd, AsRawFd};

    use loom::sync::{Condvar, Mutex};

    loom::lazy_static! {
        static ref BELLS: [(Mutex<bool>, Condvar); 2] = Default::default();
    }

    pub fn prepare() {
        let _ = &*BELLS;
    }

    pub fn ring(end: impl AsFd) -> io::Result<()> {
        let (is_rung, changed) = &BELLS[1 - end.as_fd().as_raw_fd() as usize];
        *is_rung.lock().unwrap() = true;
        changed.notify_one();
        Ok(())
    }

    pub fn drain(end: impl AsFd) -> io::Result<()> {
        *BELLS[end.as_fd().as_raw_fd() as usize].0.lock().unwrap() = false;
        Ok(())
    }

    pub fn until_readable(end: impl AsFd) {
        let (is_rung, changed) = &BELLS[end.as_fd().as_raw_fd() as usize];
        let mut is_rung = is_rung.lock().unwrap();
        while !*is_rung {
            is_rung = changed.wait(is_rung).unwrap();
        }
    }
}

fn wait(ring: &Ring<impl std::os::fd::AsFd>, want: Want) {
    while ring.doze(want) {
        socket::until_readable(ring.socket());
        ring.wake().unwrap();
    }
}

fn main() {
    const SENT: &[u8] = b"abc";
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let mut model = loom::model::Builder::new();
    model.preemption_bound = Some(3);
    model.check(|| {
        RUNS.fetch_add(1, Relaxed);
        socket::prepare();
        let control = layout::Control::default();
        let mut reader = Ring::new(control.clone(), Side::Server, std::io::stdout());
        let writer = loom::thread::spawn(move || {
            let mut writer = Ring::new(control, Side::Client, std::io::stdin());
            let mut sent = writer.write(SENT).unwrap();
            while sent < SENT.len() {
                wait(&writer, Want::Room);
                sent += writer.write(&SENT[sent..]).unwrap();
            }
        });
        let mut received = bytes::BytesMut::new();
        while received.len() < SENT.len() {
            wait(&reader, Want::Bytes);
            reader.read(&mut received).unwrap();
        }
        writer.join().unwrap();
        assert_eq!(received, SENT);
    });
    println!("{} executions", RUNS.load(Relaxed));
}
