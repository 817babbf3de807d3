//! The least that a store on one node could do: the copies and the signals, with nothing parsed, checked or looked up.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread::scope;

use anyhow::{Result, ensure};

use crate::Job;

/// Counts the moves that have been made.
#[derive(Default)]
#[repr(align(128))]
struct Baton(AtomicUsize);

impl Baton {
    /// Waits for a move's turn, by `wait`, and makes it.
    fn run(&self, turn: usize, wait: fn(), work: impl FnOnce()) {
        while self.0.load(SeqCst) != turn {
            wait();
        }
        work();
        self.0.store(turn + 1, SeqCst);
    }
}

type Block = Mutex<Vec<f64>>;

fn write(block: &Block, values: &[f64]) {
    block.lock().expect("no panic").copy_from_slice(values);
}

fn read(block: &Block, values: &mut [f64]) {
    values.copy_from_slice(&block.lock().expect("no panic"));
}

/// One copy, and a word to another thread and back. Adds take turns between two blocks, since a reader may have the last.
pub fn tensors(job: &Job) -> Result<()> {
    let (values, baton, spin) = (job.values(), Baton::default(), std::hint::spin_loop as fn());
    let (mut buffer, blocks) =
        (vec![-1.0; values.len()], [(); 2].map(|()| Block::new(vec![-1.0; values.len()])));
    let mut turns = (0..).step_by(2);
    let mut ask = || {
        let turn = turns.next().unwrap_or_default();
        baton.run(turn, spin, || {});
        while baton.0.load(SeqCst) != turn + 2 {
            spin();
        }
    };
    let mut targets = blocks.iter().cycle();
    scope(|scope| {
        scope.spawn(|| (0..2 * job.count).for_each(|request| baton.run(2 * request + 1, spin, || {})));
        job.time("add", || {
            targets.next().inspect(|block| write(block, &values));
            ask();
            Ok(())
        })?;
        job.time("get", || {
            ask();
            read(&blocks[0], &mut buffer);
            Ok(())
        })
    })?;
    ensure!(buffer == values);
    Ok(())
}

/// A caller, a server and a worker, which copies the input to the output. They yield, since they may share cores.
pub fn calls(job: &Job) -> Result<()> {
    const MOVES: usize = 5;
    let (values, baton, pass) = (job.values(), Baton::default(), std::thread::yield_now as fn());
    let (mut buffer, [input, output]) =
        (vec![-1.0; values.len()], [(); 2].map(|()| Block::new(vec![-1.0; values.len()])));
    let starts = || (0..job.count).map(|call| call * MOVES);
    let mut own = starts();
    scope(|scope| {
        scope.spawn(|| {
            starts().flat_map(|start| [start + 1, start + 3]).for_each(|turn| baton.run(turn, pass, || {}))
        });
        scope.spawn(|| {
            let echo = || write(&output, &input.lock().expect("no panic"));
            starts().for_each(|start| baton.run(start + 2, pass, echo));
        });
        job.time("call", || {
            let start = own.next().unwrap_or_default();
            baton.run(start, pass, || write(&input, &values));
            baton.run(start + 4, pass, || read(&output, &mut buffer));
            Ok(())
        })
    })?;
    ensure!(buffer == values);
    Ok(())
}

/// A word to a thread that sleeps on a socket, whose answer is awaited awake.
pub fn doorbell(job: &Job) -> Result<()> {
    let ((mut bell, mut sleeper), answered) = (UnixStream::pair()?, &AtomicBool::new(false));
    scope(|scope| {
        scope.spawn(move || {
            while sleeper.read_exact(&mut [0]).is_ok() {
                answered.store(true, SeqCst);
            }
        });
        job.time("add", move || {
            bell.write_all(&[0])?;
            while !answered.swap(false, SeqCst) {
                std::thread::yield_now();
            }
            Ok(())
        })
    })
}
