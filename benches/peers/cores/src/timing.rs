//! What both sides share, so that they are timed alike.

use std::time::{Duration, Instant};

/// Short, so that some slices escape whatever else the machine is doing.
const SLICE: Duration = Duration::from_millis(1);
const SLICES: usize = 5;

pub const PERFT_DEPTH: u32 = 8;
pub const PERFT_LEAVES: u64 = 5_673_234;

/// The best rate of some slices, in millions a second. `work` returns how much it has done.
pub fn best_rate(mut work: impl FnMut() -> u64) -> f64 {
    let slice = |_| {
        let (start, mut done) = (Instant::now(), 0);
        while start.elapsed() < SLICE {
            done += work();
        }
        done as f64 / start.elapsed().as_secs_f64() / 1e6
    };
    (0..SLICES).map(slice).fold(0.0, f64::max)
}
