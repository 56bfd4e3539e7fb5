//! Plays a range of seeds on every core, and prints each that fails.

use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Instant;

use clap::Parser;
use parlour_simulation::{Counts, Planted, Run};

/// Plays seeded nights of games under a simulated clock, network and disk.
#[derive(Parser)]
#[command(bin_name = "cargo xtask simulate")]
struct Flags {
    /// How many seeds to play
    #[arg(long, default_value_t = 10_000)]
    runs: u32,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    first: u32,
    /// Stop after this many failures
    #[arg(long, default_value_t = 1)]
    failures: u64,
    /// Put in a fault, which should be caught
    #[arg(long)]
    plant: Option<Planted>,
    /// Print every packet, act and mishap
    #[arg(long)]
    trace: bool,
}

fn main() -> ExitCode {
    let (flags, started) = (Flags::parse(), Instant::now());
    let [taken, passed, failed] = [(); 3].map(|()| AtomicU64::new(0));
    let work = || {
        let mut counts = Counts::default();
        while failed.load(Ordering::Relaxed) < flags.failures.max(1) {
            let number = taken.fetch_add(1, Ordering::Relaxed);
            if number >= flags.runs.into() {
                break;
            }
            let run = Run {
                seed: u64::from(flags.first) + number,
                planted: flags.plant,
                trace: flags.trace,
            };
            match run.play() {
                Ok(more) => {
                    counts.add(&more);
                    let passed = passed.fetch_add(1, Ordering::Relaxed) + 1;
                    if passed.is_multiple_of(5_000) {
                        eprintln!("{passed} passed");
                    }
                }
                Err(failure) => {
                    println!("{failure}");
                    failed.fetch_add(1, Ordering::Relaxed);
                }
            }
        }
        counts
    };
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let mut counts = Counts::default();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        for worker in workers {
            counts.add(&worker.join().expect("a run catches its own panics"));
        }
    });

    let (passed, failed) = (passed.into_inner(), failed.into_inner());
    println!(
        "{counts}\n{passed} passed and {failed} failed in {:.0?}",
        started.elapsed()
    );
    if failed == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
