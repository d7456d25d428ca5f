use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::count::{self, Playouts};
use super::search::{Playable, Searchable};
use super::{
    Action, ActionSet, Dice, Effect, Move, Player, RecordError, Refusal, Secrets, Setup, Snapshot,
    TextRecord, Turn, Visitor,
};

/// A position of any game. Cloning it is cheap.
///
/// ```
/// use kavics::{Game, Outcome, Player, Turn};
///
/// let mut game: Game = "tic-tac-toe a1 b1 a2 b2".parse()?;
/// assert_eq!(game.legal_moves().len(), 5);
/// game.play("a3".parse()?)?;
/// assert_eq!(game.turn(), Turn::Over(Outcome::Win(Player::First)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Game {
    setup: Setup,
    pub(super) core: Box<dyn Core>,
}

/// Rules and a state with their type erased. Every hot loop runs wholly below this trait.
pub(super) trait Core: Searchable + Send + Sync {
    fn duplicate(&self) -> Box<dyn Core>;
    fn turn(&self) -> Turn;
    fn score(&self) -> Option<[u16; 2]>;
    fn secrets(&self) -> Secrets;
    fn legal_moves(&self) -> Vec<Move>;
    fn find(&self, wanted: Move) -> Option<(Action, Move)>;
    fn refusal(&self, wanted: Move) -> Refusal;
    fn play(&mut self, action: Action, effects: Option<&mut Vec<Effect>>);
    fn describe(&self, snapshot: &mut Snapshot, with_draft: bool);
    fn perft(&self, depth: u32) -> u64;
    fn playouts(&self, count: u64, dice: &mut Dice) -> Playouts;
}

pub(super) struct Typed<R: Playable> {
    pub rules: Arc<R>,
    pub state: R::State,
}

impl<R: Playable> Core for Typed<R> {
    fn duplicate(&self) -> Box<dyn Core> {
        Box::new(Self { rules: Arc::clone(&self.rules), state: self.state })
    }

    fn turn(&self) -> Turn {
        self.rules.turn(&self.state)
    }

    fn score(&self) -> Option<[u16; 2]> {
        self.rules.score(&self.state)
    }

    fn secrets(&self) -> Secrets {
        self.rules.secrets(&self.state)
    }

    fn legal_moves(&self) -> Vec<Move> {
        let actions = self.rules.actions(&self.state);
        let mut moves = Vec::with_capacity(actions.count() as usize);
        moves.extend(actions.iter().map(|action| self.rules.name(&self.state, action)));
        moves
    }

    fn find(&self, wanted: Move) -> Option<(Action, Move)> {
        let action = self.rules.find(&self.state, wanted)?;
        Some((action, self.rules.name(&self.state, action)))
    }

    fn refusal(&self, wanted: Move) -> Refusal {
        self.rules.refusal(&self.state, wanted)
    }

    fn play(&mut self, action: Action, effects: Option<&mut Vec<Effect>>) {
        match effects {
            Some(effects) => self.rules.play(&mut self.state, action, effects),
            None => self.rules.play(&mut self.state, action, &mut ()),
        }
    }

    fn describe(&self, snapshot: &mut Snapshot, with_draft: bool) {
        self.rules.describe(&self.state, snapshot);
        if with_draft {
            snapshot.draft = self.rules.draft(&self.state);
        }
    }

    fn perft(&self, depth: u32) -> u64 {
        count::perft(&*self.rules, &self.state, depth)
    }

    fn playouts(&self, count: u64, dice: &mut Dice) -> Playouts {
        count::playouts(&*self.rules, &self.state, count, dice)
    }
}

struct Erase;

impl Visitor for Erase {
    type Output = Box<dyn Core>;

    fn visit<R: Playable>(self, rules: R) -> Box<dyn Core> {
        Box::new(Typed { state: rules.start(), rules: Arc::new(rules) })
    }
}

impl Game {
    /// The position before the first move, of a [`Setup`] or of a [`Kind`](super::Kind).
    pub fn new(setup: impl Into<Setup>) -> Self {
        let setup = setup.into();
        Self { setup, core: setup.visit(Erase) }
    }

    /// The game and its options.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Who moves, or how the game ended.
    pub fn turn(&self) -> Turn {
        self.core.turn()
    }

    /// `[first, second]`, in a game that keeps a score.
    pub fn score(&self) -> Option<[u16; 2]> {
        self.core.score()
    }

    /// How many of the moves that led here are secret.
    pub fn secrets(&self) -> Secrets {
        self.core.secrets()
    }

    /// The mover's moves, chance's too; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.turn().outcome().is_some() { Vec::new() } else { self.core.legal_moves() }
    }

    /// A legal move, each as likely as another; none once the game is over.
    pub fn random_move(&self, dice: &mut Dice) -> Option<Move> {
        let mut moves = self.legal_moves();
        // In the order of their codes, so that a seed outlives any change to a core's bit layout.
        let place = dice.below(moves.len() as u32) as usize;
        (place < moves.len()).then(|| *moves.select_nth_unstable_by_key(place, |it| it.code()).1)
    }

    /// Plays a move and gives it back in its usual spelling. A refused move changes nothing.
    pub fn play(&mut self, wanted: Move) -> Result<Move, Refusal> {
        let (action, spelt) = self.check(wanted)?;
        self.core.play(action, None);
        Ok(spelt)
    }

    /// What a move would do.
    pub fn effects(&self, wanted: Move) -> Result<Vec<Effect>, Refusal> {
        let mut effects = Vec::new();
        self.core.duplicate().play(self.check(wanted)?.0, Some(&mut effects));
        Ok(effects)
    }

    /// The position as `viewer` may see it; as an onlooker may, with `None`.
    pub fn snapshot(&self, viewer: Option<Player>) -> Snapshot {
        let mut snapshot = Snapshot {
            setup: self.setup,
            turn: self.turn(),
            legal: self.legal_moves(),
            score: self.score(),
            pieces: Default::default(),
            features: Vec::new(),
            counters: Vec::new(),
            draft: Vec::new(),
        };
        self.core.describe(&mut snapshot, viewer.is_some() && viewer == self.turn().player());
        snapshot
    }

    /// The number of move sequences of exactly that length.
    pub fn perft(&self, depth: u32) -> u64 {
        self.core.perft(depth)
    }

    /// Plays uniformly random games from here to their end.
    pub fn playouts(&self, count: u64, dice: &mut Dice) -> Playouts {
        self.core.playouts(count, dice)
    }

    fn check(&self, wanted: Move) -> Result<(Action, Move), Refusal> {
        if self.turn().outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        self.core.find(wanted).ok_or_else(|| match wanted {
            _ if !self.setup.kind().spec().writes(wanted) => Refusal::NotThisGame,
            _ if !wanted.cells().all(|cell| self.setup.board().contains(cell)) => Refusal::OffBoard,
            _ if self.core.find(Move::Pass).is_some() => Refusal::MustPass,
            Move::Pass => Refusal::CannotPass,
            _ => self.core.refusal(wanted),
        })
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self { setup: self.setup, core: self.core.duplicate() }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Game({}, {:?})", self.setup, self.turn())
    }
}

/// The position at the end of a text record, such as `go size=5 c3 d3`.
impl FromStr for Game {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Ok(text.parse::<TextRecord>()?.history.game().clone())
    }
}
