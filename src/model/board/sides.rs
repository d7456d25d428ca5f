use super::Bits;
use crate::model::Player;

/// A set for each side. Indexing by the mover would pin the whole state to memory, where wide
/// loads stall behind narrow stores; these methods touch both sets instead.
pub trait Sides<const WORDS: usize> {
    fn of(self, player: Player) -> Bits<WORDS>;

    /// Adds those of `bits` that a side lacks, and takes out those that it has.
    fn flip(&mut self, player: Player, bits: Bits<WORDS>);
}

impl<const WORDS: usize> Sides<WORDS> for [Bits<WORDS>; 2] {
    #[inline(always)]
    fn of(self, player: Player) -> Bits<WORDS> {
        Bits::either(player == Player::First, self[0], self[1])
    }

    #[inline(always)]
    fn flip(&mut self, player: Player, bits: Bits<WORDS>) {
        self[0] ^= bits.only_if(player == Player::First);
        self[1] ^= bits.only_if(player == Player::Second);
    }
}
