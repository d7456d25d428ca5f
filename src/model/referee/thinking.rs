//! What the computer works on: its own move first, then a hint, an analysis, a review.

use super::{Event, Referee};
use crate::model::search::{Answer, Task, Value, Worker};
use crate::model::{Dice, Level, Move, Refusal, Seat};

const HINT_LEVEL: Level = Level::Hard;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Reply(Level),
    Hint,
    Analysis,
    Review,
}

/// Something that people can ask the computer for.
#[derive(Default)]
enum Advice<T> {
    #[default]
    Unwanted,
    Wanted,
    Given(T),
}

impl<T> Advice<T> {
    fn given(&self) -> Option<&T> {
        if let Self::Given(advice) = self { Some(advice) } else { None }
    }

    fn is_wanted(&self) -> bool {
        matches!(self, Self::Wanted)
    }

    fn is_on(&self) -> bool {
        !matches!(self, Self::Unwanted)
    }

    fn switched(on: bool) -> Self {
        if on { Self::Wanted } else { Self::Unwanted }
    }
}

#[derive(Default)]
pub(super) struct Thinking {
    worker: Worker,
    job: Option<Job>,
    /// The computer's move, which waits until the front end is ready to show it.
    reply: Option<Move>,
    hint: Advice<Move>,
    analysis: Advice<Vec<(Move, Value)>>,
    review: Advice<Vec<f32>>,
}

impl Thinking {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn forget_review(&mut self) {
        self.review = Advice::Unwanted;
    }
}

impl Referee {
    /// Whether the computer is to move and at it.
    pub fn is_thinking(&self) -> bool {
        matches!(self.thinking.job, Some(Job::Reply(_))) || self.has_reply()
    }

    /// Whether a hint, an analysis or a review is being worked out.
    pub fn is_advising(&self) -> bool {
        matches!(self.thinking.job, Some(Job::Hint | Job::Analysis | Job::Review))
    }

    /// Whether the computer has chosen its move.
    pub fn has_reply(&self) -> bool {
        self.thinking.reply.is_some()
    }

    /// Plays the computer's move, if it has chosen one.
    pub fn play_reply(&mut self) -> bool {
        self.thinking.reply.take().is_some_and(|reply| self.commit(reply).is_ok())
    }

    /// Waits until the computer has its move or its advice ready.
    pub fn wait_for_computer(&mut self) {
        while self.thinking.is_busy() {
            self.hear_worker(true);
        }
    }

    pub fn ask_hint(&mut self) -> Result<(), Refusal> {
        self.may_move()?;
        if !self.thinking.hint.is_on() {
            self.thinking.hint = Advice::Wanted;
            self.schedule();
        }
        Ok(())
    }

    pub fn hint(&self) -> Option<Move> {
        self.thinking.hint.given().copied()
    }

    /// Whether every position with a person to move gets its moves valued.
    pub fn is_analysing(&self) -> bool {
        self.thinking.analysis.is_on()
    }

    pub fn set_analysing(&mut self, on: bool) {
        self.thinking.analysis = Advice::switched(on);
        self.schedule();
    }

    /// Each legal move's value for the side to move, once it is worked out.
    pub fn analysis(&self) -> &[(Move, Value)] {
        self.thinking.analysis.given().map_or(&[], Vec::as_slice)
    }

    /// Whether the line of moves ends in a result.
    pub fn is_finished(&self) -> bool {
        self.current.history.end().turn().outcome().is_some()
    }

    pub fn is_reviewing(&self) -> bool {
        self.thinking.review.is_on()
    }

    pub fn set_reviewing(&mut self, on: bool) {
        self.thinking.review = Advice::switched(on && self.is_finished());
        self.schedule();
    }

    /// How well the first side stood, from -1 to 1, at the start and after each move.
    pub fn review(&self) -> Option<&[f32]> {
        self.thinking.review.given().map(Vec::as_slice)
    }

    /// The number of the move that did most to give the game to its winner; of the one that
    /// changed most, in a draw.
    pub fn turning_point(&self) -> Option<usize> {
        let standings = self.review()?;
        let result = *standings.last()?;
        let swing = |number: &usize| {
            let change = standings[*number] - standings[number - 1];
            if result == 0.0 { change.abs() } else { change * result }
        };
        // Of equal swings the first is where it turned.
        (1..standings.len()).rev().max_by(|one, other| swing(one).total_cmp(&swing(other)))
    }

    /// Drops all that was thought about the position, and starts again.
    pub(super) fn rethink(&mut self) {
        let thinking = &mut self.thinking;
        if thinking.job.take_if(|job| *job != Job::Review).is_some() {
            thinking.worker.cancel();
        }
        thinking.reply = None;
        thinking.hint = Advice::Unwanted;
        thinking.analysis = Advice::switched(thinking.analysis.is_on());
        self.schedule();
    }

    /// Puts the worker on the most urgent job.
    pub(super) fn schedule(&mut self) {
        let free = !self.paused && !self.is_held() && !self.has_reply();
        let seat = self.game().turn().player().filter(|_| free).map(|it| self.seats()[it]);
        // All the moves of a robot's program share one seed, so that they make one plan.
        let number = self.cursor() - self.game().secrets().unsealed;
        let mut dice = Dice::for_move(self.current.seed, number);
        if seat == Some(Seat::Random) {
            let mut dice = Dice::for_move(self.current.seed, self.cursor());
            self.thinking.reply = self.game().random_move(&mut dice);
        }
        let advisable = self.may_move().is_ok();
        let job = match seat {
            Some(Seat::Computer(level)) => Some(Job::Reply(level)),
            _ if advisable && self.thinking.hint.is_wanted() => Some(Job::Hint),
            _ if advisable && self.thinking.analysis.is_wanted() => Some(Job::Analysis),
            _ if !self.paused && self.thinking.review.is_wanted() => Some(Job::Review),
            _ => None,
        };
        if std::mem::replace(&mut self.thinking.job, job) == job {
            return;
        }
        let game = self.game().clone();
        let task = match job {
            None => return self.thinking.worker.cancel(),
            Some(Job::Reply(level)) => Task::Choose { game, level, seed: dice.roll() },
            Some(Job::Hint) => Task::Choose { game, level: HINT_LEVEL, seed: dice.roll() },
            Some(Job::Analysis) => Task::Analyse(game),
            Some(Job::Review) => Task::Review(self.current.history.positions().to_vec()),
        };
        self.thinking.worker.ask(task);
    }

    pub(super) fn hear_worker(&mut self, wait: bool) {
        let thinking = &mut self.thinking;
        let Some(answer) = (if wait { thinking.worker.wait() } else { thinking.worker.poll() })
        else {
            thinking.job = thinking.job.filter(|_| thinking.worker.is_busy());
            return;
        };
        let event =
            if matches!(answer, Answer::Review(_)) { Event::Reviewed } else { Event::Advised };
        match (thinking.job.take(), answer) {
            (Some(Job::Reply(_)), Answer::Move(reply)) => return thinking.reply = Some(reply),
            (_, Answer::Move(hint)) => thinking.hint = Advice::Given(hint),
            (_, Answer::Analysis(values)) => thinking.analysis = Advice::Given(values),
            (_, Answer::Review(standings)) => thinking.review = Advice::Given(standings),
        }
        self.events.push_back(event);
        self.schedule();
    }
}
