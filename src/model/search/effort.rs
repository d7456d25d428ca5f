//! How long a search may go on.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use crate::model::Level;

/// How much the computer may think about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// An amount of work, so that the same seed gives the same move on any machine.
    Level(Level),
    /// Full strength for this long.
    Time(Duration),
}

/// A handle on a search, for another thread. Its clones share one flag and one count.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    stopped: AtomicBool,
    nodes: AtomicU64,
}

impl Stop {
    /// Makes every search that has this handle answer at once, with what it has.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    /// The positions that searches with this handle have looked at so far.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.load(Relaxed)
    }
}

/// Thinking time as a count of nodes makes it: in nanoseconds of a nominal machine.
#[derive(Clone, Copy, Debug)]
pub struct Work(u64);

impl Work {
    pub const fn micros(micros: u64) -> Self {
        Self(1000 * micros)
    }

    pub fn of(level: Level) -> Self {
        Self::micros(match level {
            Level::Beginner => 30,
            Level::Easy => 200,
            Level::Medium => 1_500,
            Level::Hard => 25_000,
            Level::Master => 800_000,
        })
    }

    /// How many nodes of that many nanoseconds it pays for.
    pub fn nodes(self, cost: u32) -> u64 {
        self.0 / u64::from(cost)
    }
}

/// Counts nodes, and halts a search at its limit, at its deadline or on request.
pub struct Meter {
    pub nodes: u64,
    pub halted: bool,
    limit: u64,
    deadline: Option<Instant>,
    next_look: u64,
    published: u64,
    stop: Stop,
}

impl Meter {
    /// The dearest nodes take a few microseconds.
    const NODES_BETWEEN_LOOKS: u64 = 128;

    pub fn new(stop: &Stop) -> Self {
        let (limit, stop) = (u64::MAX, stop.clone());
        Self { nodes: 0, halted: false, limit, deadline: None, next_look: 0, published: 0, stop }
    }

    /// Lets the search go on for so many more nodes.
    pub fn allow(&mut self, nodes: u64) {
        self.allow_in_all(self.nodes.saturating_add(nodes));
    }

    /// Lets the search go on until it has counted so many nodes.
    pub fn allow_in_all(&mut self, nodes: u64) {
        self.limit = nodes;
        self.look();
    }

    /// Lets the search use what is left of one `share`-th of a budget that it began on at `start`.
    pub fn allow_budget(&mut self, budget: Budget, share: u32, cost: u32, start: Instant) {
        (self.limit, self.deadline) = match budget {
            Budget::Level(level) => (Work::of(level).nodes(cost * share), None),
            Budget::Time(time) => (u64::MAX, start.checked_add(time / share)),
        };
        self.look();
    }

    /// Counts nodes, and tells whether the search must halt.
    #[inline(always)]
    pub fn count(&mut self, nodes: u64) -> bool {
        self.nodes += nodes;
        if self.nodes >= self.next_look {
            self.look();
        }
        self.halted
    }

    /// Whether the search was stopped or is out of time, whatever its count.
    pub fn is_interrupted(&self) -> bool {
        self.stop.is_stopped() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    #[cold]
    fn look(&mut self) {
        self.publish();
        self.halted = self.nodes >= self.limit || self.is_interrupted();
        self.next_look = self.limit.min(self.nodes + Self::NODES_BETWEEN_LOOKS);
    }

    fn publish(&mut self) {
        self.stop.0.nodes.fetch_add(self.nodes - self.published, Relaxed);
        self.published = self.nodes;
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.publish();
    }
}
