//! The transposition table. It starts small for each search and doubles as it fills, so that a
//! short search touches little memory and owes nothing to the one before.

use super::score::Score;
use crate::model::Action;

/// Which way a stored score may be off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Vacant,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub key: u64,
    pub score: Score,
    pub action: Action,
    /// The depth searched, or in a proof the logarithm of the nodes spent.
    pub weight: u8,
    pub bound: Bound,
}

impl Entry {
    const VACANT: Self =
        Self { key: 0, score: 0, action: Action(0), weight: 0, bound: Bound::Vacant };
}

/// The weightiest entry seen, and the latest other one, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bucket([Entry; 2]);

#[derive(Default)]
pub struct Table {
    buckets: Vec<Bucket>,
    /// The number of buckets in use, less one.
    mask: usize,
    stores_until_growth: usize,
}

impl Table {
    const VACANT: Bucket = Bucket([Entry::VACANT; 2]);
    const FEWEST_BUCKETS: usize = 1 << 8;
    const MOST_BUCKETS: usize = (32 << 20) / size_of::<Bucket>();
    /// Growing looks up from its work after so many buckets.
    const STRIDE: usize = 1 << 13;

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.resize(Self::FEWEST_BUCKETS, Self::VACANT);
        self.mask = Self::FEWEST_BUCKETS - 1;
        self.stores_until_growth = Self::FEWEST_BUCKETS;
    }

    #[inline(always)]
    pub fn find(&self, key: u64) -> Option<Entry> {
        let Bucket([heavy, latest]) = self.buckets.get(key as usize & self.mask)?;
        let entry = if heavy.key == key { heavy } else { latest };
        (entry.key == key && entry.bound != Bound::Vacant).then_some(*entry)
    }

    /// Stores an entry, and tells whether it is time to [`grow`](Self::grow).
    #[inline(always)]
    pub fn store(&mut self, entry: Entry) -> bool {
        if let Some(Bucket([heavy, latest])) = self.buckets.get_mut(entry.key as usize & self.mask)
        {
            if heavy.key == entry.key {
                *heavy = entry;
            } else if entry.weight >= heavy.weight {
                (*heavy, *latest) = (entry, *heavy);
            } else {
                *latest = entry;
            }
        }
        self.stores_until_growth -= 1;
        self.stores_until_growth == 0
    }

    /// Doubles the table, unless it is at its limit or the search is interrupted meanwhile.
    #[cold]
    pub fn grow(&mut self, is_interrupted: &dyn Fn() -> bool) {
        let size = self.buckets.len();
        self.stores_until_growth = usize::MAX;
        // Past a stride, take all the address space at once: moving would hold two copies.
        let room = if size < Self::STRIDE { size } else { Self::MOST_BUCKETS - size };
        if room == 0 || self.buckets.try_reserve_exact(room).is_err() {
            return;
        }
        for index in 0..size {
            if index % Self::STRIDE == 0 && is_interrupted() {
                return;
            }
            let mut halves = [Self::VACANT; 2];
            for entry in self.buckets[index].0 {
                let Bucket(half) = &mut halves[usize::from(entry.key as usize & size != 0)];
                half[usize::from(half[0].bound != Bound::Vacant)] = entry;
            }
            self.buckets[index] = halves[0];
            self.buckets.push(halves[1]);
        }
        self.mask = 2 * size - 1;
        self.stores_until_growth = size;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_grows_to_32_mib_and_no_further_and_keeps_its_entries() {
        let mut table = Table::default();
        table.clear();
        let weighty = Entry { key: u64::MAX, weight: 1, bound: Bound::Exact, ..Entry::VACANT };
        table.store(weighty);
        for key in 0..4 * Table::MOST_BUCKETS as u64 {
            if table.store(Entry { key, weight: 0, ..weighty }) {
                table.grow(&|| false);
            }
        }
        assert_eq!(table.buckets.capacity() * size_of::<Bucket>(), 32 << 20);
        assert_eq!(table.find(weighty.key).map(|entry| entry.weight), Some(1));
    }
}
