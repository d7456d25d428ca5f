//! Who lays the last domino, if nothing else counts: the game of Cram.
//!
//! The free cells fall into islands. Each is worth a heap of Nim, its *nimber* (Sprague and
//! Grundy), so only the largest has to be searched, and only against the sum of the others
//! (Lemoine and Viennot, 2012).

use multiversion::multiversion;

use crate::model::Action;
use crate::model::search::context::Search;
use crate::model::search::judge::Key;
use crate::model::search::table::{Bound, Entry};

/// Going through an island's dominoes takes as long as so many nodes.
const NODES_TO_AN_ISLAND: u64 = 3;

/// Connected cells, as bits of a grid with a spare column. The first is moved to the lowest bit,
/// so that a shape is the same wherever it lies.
pub type Island = u128;
type Nimber = u32;

#[derive(Clone, Copy)]
pub struct Cram {
    /// From a cell to the one above it.
    pub stride: usize,
}

/// What the search's table holds of an island's nimber.
#[derive(Clone, Copy)]
enum Known {
    Is(Nimber),
    /// A bit for each one that is ruled out.
    Not(u32),
}

impl Known {
    #[inline(always)]
    fn key(island: Island) -> u64 {
        Key::of(island as u64).and((island >> 64) as u64).0
    }

    #[inline(always)]
    fn recall(island: Island, search: &Search) -> Self {
        if island.count_ones() < 4 {
            return Self::Is(Nimber::from(island != 0));
        }
        match search.find(Self::key(island)) {
            Some(Entry { bound: Bound::Exact, score, .. }) => Self::Is(score.cast_unsigned()),
            other => Self::Not(other.map_or(0, |entry| entry.score.cast_unsigned())),
        }
    }

    #[inline(always)]
    fn remember(self, island: Island, search: &mut Search) {
        let (bound, score) = match self {
            Self::Is(nimber) => (Bound::Exact, nimber.cast_signed()),
            Self::Not(nimbers) => (Bound::AtLeast, nimbers.cast_signed()),
        };
        let weight = island.count_ones() as u8;
        search.store(Entry { key: Self::key(island), score, action: Action(0), weight, bound });
    }
}

/// No island small enough to be read has a nimber past the bits.
#[inline(always)]
fn is_among(nimber: Nimber, ruled_out: u32) -> bool {
    ruled_out.checked_shr(nimber).is_none_or(|bits| bits & 1 == 1)
}

impl Cram {
    /// Whether the side to move lays the last domino. After a halt it means nothing.
    #[inline(always)]
    pub fn mover_wins(self, islands: impl Iterator<Item = Island>, search: &mut Search) -> bool {
        !self.add_up_to(islands, 0, search)
    }

    #[inline(always)]
    fn add_up_to(
        self,
        islands: impl Iterator<Item = Island>,
        mut heap: Nimber,
        search: &mut Search,
    ) -> bool {
        let mut largest: Island = 0;
        for mut island in islands {
            if island.count_ones() > largest.count_ones() {
                (island, largest) = (largest, island);
            }
            heap ^= match Known::recall(island, search) {
                Known::Is(nimber) => nimber,
                Known::Not(_) => self.nimber(island, search),
            };
        }
        has_nimber(self, largest, heap, search)
    }

    #[inline(never)]
    fn nimber(self, island: Island, search: &mut Search) -> Nimber {
        let most = island.count_ones() / 2;
        (0..most).find(|&nimber| has_nimber(self, island, nimber, search)).unwrap_or(most)
    }

    #[inline(always)]
    fn neighbours(self, cells: u128) -> u128 {
        // A shift that is known to stay within a word takes no branch.
        let stride = self.stride % 64;
        cells << 1 | cells >> 1 | cells << stride | cells >> stride
    }

    #[inline(always)]
    fn islands(self, cells: u128) -> impl Iterator<Item = Island> {
        let mut rest = cells & self.neighbours(cells);
        std::iter::from_fn(move || {
            let (mut island, mut before) = (rest & rest.wrapping_neg(), 0);
            while island != before {
                before = island;
                // The carry runs to the end of each row.
                island |= (self.neighbours(island) | rest ^ rest.wrapping_add(island)) & rest;
            }
            rest ^= island;
            island.checked_shr(island.trailing_zeros())
        })
    }

    /// How hard it is to tell whether these cells have the nimber: nothing if it is known that
    /// they have not, and 0 if it is known that they have.
    #[inline(always)]
    fn toil(self, cells: u128, mut nimber: Nimber, search: &Search) -> Option<u32> {
        let (mut unknown, mut ruled_out, mut toil) = (0, 0, 0);
        for island in self.islands(cells) {
            match Known::recall(island, search) {
                Known::Is(known) => nimber ^= known,
                Known::Not(nimbers) => {
                    let [across, upright] = [1, self.stride].map(|step| island & island >> step);
                    toil += (across.count_ones() + upright.count_ones()).pow(2);
                    (unknown, ruled_out) = (unknown + 1, nimbers);
                }
            }
        }
        let cannot = unknown == 0 && nimber != 0 || unknown == 1 && is_among(nimber, ruled_out);
        (!cannot).then_some(toil)
    }

    /// Whether a domino leaves cells with this nimber. The easiest are searched first.
    #[inline(always)]
    fn can_leave(self, island: Island, nimber: Nimber, search: &mut Search) -> bool {
        let steps = [1, self.stride];
        let without = |way: u32, start: u32| island ^ (1 | 1 << steps[way as usize]) << start;
        // Each holds a domino's toil, its start and its way, so that they sort by the first.
        let (mut open, mut count) = ([0_u32; 2 * Island::BITS as usize], 0);
        for (way, step) in (0..).zip(steps) {
            let mut starts = island & island >> step;
            while starts != 0 {
                let start = starts.trailing_zeros();
                starts &= starts - 1;
                match self.toil(without(way, start), nimber, search) {
                    Some(0) => return true,
                    Some(toil) => (open[count], count) = (toil << 8 | start << 1 | way, count + 1),
                    None => {}
                }
            }
        }
        open[..count].sort_unstable();
        for domino in &open[..count] {
            let islands = self.islands(without(domino & 1, domino >> 1 & 127));
            if self.add_up_to(islands, nimber, search) || search.meter.halted {
                return true;
            }
        }
        false
    }
}

/// Whether the side to move loses the island together with a heap of that size.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn has_nimber(cram: Cram, island: Island, heap: Nimber, search: &mut Search) -> bool {
    let ruled_out = match Known::recall(island, search) {
        Known::Is(nimber) => return nimber == heap,
        Known::Not(nimbers) => nimbers,
    };
    if is_among(heap, ruled_out) || search.meter.count(NODES_TO_AN_ISLAND) {
        return false;
    }
    let has_winning_domino = cram.can_leave(island, heap, search);
    if !has_winning_domino && (0..heap).any(|less| has_nimber(cram, island, less, search)) {
        return false;
    }
    if !search.meter.halted {
        let known =
            if has_winning_domino { Known::Not(ruled_out | 1 << heap) } else { Known::Is(heap) };
        known.remember(island, search);
    }
    !has_winning_domino
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::model::Dice;
    use crate::model::search::Stop;
    use crate::model::search::table::Table;

    const CRAM: Cram = Cram { stride: 9 };

    fn oblong(columns: usize, rows: usize) -> Island {
        (0..rows).map(|row| ((1 << columns) - 1) << (row * CRAM.stride)).sum()
    }

    fn plainly_wins(cells: u128, seen: &mut HashMap<u128, bool>) -> bool {
        if let Some(&wins) = seen.get(&cells) {
            return wins;
        }
        let wins = (0..100)
            .flat_map(|start| [1, CRAM.stride].map(|step| (1 | 1 << step) << start))
            .any(|domino| cells & domino == domino && !plainly_wins(cells ^ domino, seen));
        seen.insert(cells, wins);
        wins
    }

    #[test]
    fn oblongs_have_their_published_nimbers() {
        let mut table = Table::default();
        let search = &mut Search::new(&mut table, &Stop::default());
        let sizes = [(4, 3), (5, 3), (6, 3), (7, 3), (8, 3), (4, 4), (5, 4), (5, 5)];
        let nimbers = sizes.map(|(columns, rows)| CRAM.nimber(oblong(columns, rows), search));
        assert_eq!(nimbers, [1, 1, 4, 1, 3, 0, 2, 0]);
    }

    #[test]
    fn it_agrees_with_a_plain_search_even_after_a_halt() {
        let (mut table, mut dice, mut seen) = (Table::default(), Dice::new(1), HashMap::new());
        let search = &mut Search::new(&mut table, &Stop::default());
        for _ in 0..200 {
            let cells = oblong(6, 4) & u128::from(dice.roll() | dice.roll());
            search.meter.allow(dice.below(100).into());
            CRAM.mover_wins(CRAM.islands(cells), search);
            search.meter.allow(u64::MAX);
            let wins = CRAM.mover_wins(CRAM.islands(cells), search);
            assert_eq!(wins, plainly_wins(cells, &mut seen), "{cells:b}");
        }
    }
}
