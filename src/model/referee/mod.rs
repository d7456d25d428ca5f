//! Commands in, events out: seats, chance, undo, advice and saving for one running game.

mod event;
mod navigation;
mod saved_game;
mod saving;
mod series;
mod thinking;

use std::collections::VecDeque;

pub use event::Event;
pub use navigation::ListedMove;
pub use saved_game::{Glimpse, SavedGame};
pub use series::Tally;

use self::saving::{Autosave, Library};
use self::thinking::Thinking;
use super::{Dice, Effect, Game, Kind, Match, Move, Player, Refusal, Seat, Setup, Snapshot, Turn};
use crate::persistence::Store;

/// Runs a game for a front end, which gives commands, calls [`poll`](Self::poll) while
/// [`is_busy`](Self::is_busy), and drains [`next_event`](Self::next_event).
pub struct Referee {
    current: Match,
    autosave: Autosave,
    /// The game before this one in the series.
    previous: Option<(Match, Autosave)>,
    switched: bool,
    /// The results of the games before that.
    earlier: Tally,
    /// Gives each new game its seed.
    seeds: Dice,
    library: Library,
    thinking: Thinking,
    events: VecDeque<Event>,
    paused: bool,
    /// The cursor was moved by hand, so the computer must not play over the moves ahead.
    browsing: bool,
    /// Who has said that the screen is theirs, in a game with secrets.
    viewer: Option<Player>,
}

impl Referee {
    /// A referee with an untouched game at hand. `seed` decides the seeds of all the games
    /// that it starts.
    pub fn new(store: Box<dyn Store>, seed: u64) -> Self {
        Self {
            current: Match::new(Kind::TicTacToe.into(), [Seat::Human; 2], seed),
            autosave: Autosave::default(),
            previous: None,
            switched: false,
            earlier: Tally::default(),
            seeds: Dice::new(seed),
            library: Library::new(store),
            thinking: Thinking::default(),
            events: VecDeque::new(),
            paused: false,
            browsing: false,
            viewer: None,
        }
    }

    /// Starts a new game, and a new series.
    pub fn start(&mut self, setup: Setup, seats: [Seat; 2]) {
        let fresh = Match::new(setup, seats, self.fresh_seed());
        self.open(fresh);
    }

    /// The seed for one more game.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.roll()
    }

    /// Goes on with a game that comes from outside the store, or with a new one.
    pub fn open(&mut self, opened: Match) {
        let autosave = self.autosave_for(&opened);
        self.end_series();
        self.begin(opened, autosave);
    }

    fn begin(&mut self, next: Match, autosave: Autosave) -> (Match, Autosave) {
        // Only a game that has not begun has no secret for the person at the screen to stumble on.
        self.viewer = next.history.moves().is_empty().then_some(Player::First);
        let left = std::mem::replace(&mut self.current, next);
        let left = (left, std::mem::replace(&mut self.autosave, autosave));
        (self.paused, self.browsing) = (false, false);
        self.thinking.forget_review();
        self.events.push_back(Event::Started);
        self.let_chance_move();
        self.position_changed();
        left
    }

    /// Plays a person's move.
    pub fn play(&mut self, wanted: Move) -> Result<(), Refusal> {
        self.may_move()?;
        self.commit(wanted)
    }

    /// Whether a person may move now.
    pub fn may_move(&self) -> Result<(), Refusal> {
        match self.game().turn().outcome() {
            _ if self.paused => Err(Refusal::Paused),
            Some(_) => Err(Refusal::GameOver),
            None if !self.current.awaits_person(self.game()) => Err(Refusal::ComputersTurn),
            None if self.hand_over().is_some() => Err(Refusal::HandOver),
            None => Ok(()),
        }
    }

    /// What a person's move would do, unless that would give a secret away.
    pub fn preview(&self, wanted: Move) -> Result<Vec<Effect>, Refusal> {
        self.may_move()?;
        let effects = self.game().effects(wanted)?;
        Ok(if self.game().secrets().hidden > 0 { Vec::new() } else { effects })
    }

    fn commit(&mut self, wanted: Move) -> Result<(), Refusal> {
        let by_person = self.current.awaits_person(self.game());
        self.record(wanted)?;
        self.autosave.wanted |= by_person;
        self.browsing = false;
        self.let_chance_move();
        self.events.extend(self.game().turn().outcome().map(Event::Ended));
        self.position_changed();
        Ok(())
    }

    fn record(&mut self, wanted: Move) -> Result<(), Refusal> {
        let (before, mut after) = (self.game().snapshot(None), self.game().clone());
        let effects = self.game().effects(wanted)?;
        let played = after.play(wanted)?;
        let secret = after.secrets().hidden > 0;
        let history = &self.current.history;
        // Whether a secret move repeats the undone one is itself a secret.
        if secret || history.moves().get(history.cursor()) != Some(&played) {
            self.leave_line();
        }
        self.current.history.play(played)?;
        let played = (!secret).then_some(played);
        self.events.push_back(Event::Moved { before: Box::new(before), played, effects });
        Ok(())
    }

    fn let_chance_move(&mut self) {
        while self.current.chance_move().is_some_and(|drawn| self.record(drawn).is_ok()) {}
    }

    fn position_changed(&mut self) {
        self.keep();
        self.rethink();
    }

    pub fn set_seat(&mut self, player: Player, seat: Seat) {
        self.current.seats[player] = seat;
        self.position_changed();
    }

    /// While paused, the computer rests and the players can do nothing in the game.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        self.rethink();
    }

    /// The person who must take the screen before the game goes on.
    pub fn hand_over(&self) -> Option<Player> {
        let has_secrets = self.setup().kind().spec().writes(Move::Ready);
        let two_people = self.current.seats == [Seat::Human; 2];
        let mover = self.game().turn().player();
        mover.filter(|_| has_secrets && two_people && self.viewer != mover)
    }

    /// The person to move has the screen now.
    pub fn take_over(&mut self) {
        if !self.paused {
            self.viewer = self.game().turn().player();
            self.schedule();
        }
    }

    /// The position, as the person at the screen may see it.
    pub fn snapshot(&self) -> Snapshot {
        let entitled = self.current.awaits_person(self.game()) && self.hand_over().is_none();
        self.game().snapshot(self.game().turn().player().filter(|_| entitled))
    }

    /// The game up to the cursor as a text record, without its secrets.
    pub fn to_text(&self) -> String {
        self.current.history.to_text()
    }

    /// The game with its secrets and its undone moves, for a save and never for a screen.
    pub fn whole_match(&self) -> &Match {
        &self.current
    }

    pub fn turn(&self) -> Turn {
        self.game().turn()
    }

    pub fn setup(&self) -> Setup {
        self.current.setup()
    }

    pub fn seats(&self) -> [Seat; 2] {
        self.current.seats
    }

    pub fn title(&self) -> &str {
        &self.current.title
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether the computer or the store is at work, so that [`poll`](Self::poll) may find news.
    pub fn is_busy(&self) -> bool {
        self.thinking.is_busy() || self.library.is_busy()
    }

    /// Takes in what the computer and the store have finished, without waiting.
    pub fn poll(&mut self) {
        self.hear_worker(false);
        self.hear_store();
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    fn game(&self) -> &Game {
        self.current.history.game()
    }
}
