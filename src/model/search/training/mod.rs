//! Teaching a judge's network by self-play. `examples/train.rs` runs it.

mod lesson;
mod pupil;

use super::network::Network;
use super::position::Subject;
use crate::model::{Dice, Game};
use lesson::Lesson;
use pupil::Pupil;

/// The games that are studied, of those played last.
const REMEMBERED: usize = 200_000;
/// The games whose positions are shuffled together.
const SHUFFLED: usize = 512;

/// A network in training, and the games that it has played.
pub struct School {
    start: Game,
    pupil: Pupil,
    lessons: Vec<Lesson>,
    dice: Dice,
}

/// How far a network's answers were from the search's.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub positions: u32,
    /// The sum of the squared errors of its standings.
    pub error: f32,
    /// The positions in which it put the best move first.
    pub hits: u32,
}

impl School {
    /// A school for the game that starts so, if its judge takes a network. It goes on from these
    /// weights, or with none from the beginning.
    pub fn new(start: Game, weights: &[u8], seed: u64) -> Option<Self> {
        let Subject::Open(position) = start.core.subject() else { return None };
        position.sight()?;
        drop(position);
        let mut dice = Dice::new(seed);
        let pupil = Pupil::new(Network::new(weights), &mut dice);
        Some(Self { start, pupil, lessons: Vec::new(), dice })
    }

    /// Plays games against itself, with so many nodes for a move.
    pub fn play(&mut self, games: usize, nodes: u64) {
        let weights = self.weights();
        let play = |_| Lesson::play(&self.start, Network::new(&weights), nodes, &mut self.dice);
        self.lessons.extend((0..games).map(play));
        self.lessons.drain(..self.lessons.len().saturating_sub(REMEMBERED));
    }

    /// Learns from so many of the games played, in steps of about `rate`. The later half of them
    /// were played better, so only those are drawn.
    pub fn study(&mut self, games: usize, rate: f32) -> Marks {
        let (mut marks, recent) = (Marks::default(), &self.lessons[self.lessons.len() / 2..]);
        for _ in 0..games.div_ceil(SHUFFLED) {
            let mut examples = Vec::new();
            for _ in 0..SHUFFLED.min(recent.len()) {
                let lesson = &recent[self.dice.below(recent.len() as u32) as usize];
                examples.extend(lesson.examples(&self.start, &mut self.dice));
            }
            examples.sort_by_cached_key(|_| self.dice.roll());
            pupil::learn(&mut self.pupil, &examples, rate, &mut marks);
        }
        marks
    }

    /// The network, as its file holds it.
    pub fn weights(&self) -> Vec<u8> {
        self.pupil.rounded()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn school(start: &str, weights: &[u8]) -> Option<School> {
        School::new(start.parse().unwrap(), weights, 1)
    }

    #[test]
    fn only_a_game_with_a_network_has_a_school() {
        assert!(school("go size=19", &[]).is_none() && school("robots", &[]).is_none());
    }

    #[test]
    fn study_lowers_the_error_and_the_file_keeps_what_was_learnt() {
        let mut first = school("drop-four rules=classic", &[]).unwrap();
        first.play(8, 100);
        let before = first.study(1, 0.0);
        first.study(60 * SHUFFLED, 0.003);
        let mut resumed = school("drop-four rules=classic", &first.weights()).unwrap();
        resumed.lessons = first.lessons;
        let after = resumed.study(1, 0.0);
        let mean = |sum, marks: Marks| sum / marks.positions as f32;
        assert!(mean(after.error, after) < mean(before.error, before) / 2.0);
        assert!(mean(after.hits as f32, after) > mean(before.hits as f32, before));
    }
}
