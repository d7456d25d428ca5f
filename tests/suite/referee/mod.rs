//! The referee, on a mock store.

mod computer;
pub mod mock_store;
mod navigation;
mod saving;
mod secrets;

use kavics::model::{Event, Level, Match, Referee, Seat};

use self::mock_store::MockStore;

const PEOPLE: [Seat; 2] = [Seat::Human; 2];
const AGAINST_HARD: [Seat; 2] = [Seat::Human, Seat::Computer(Level::Hard)];
const AGAINST_RANDOM: [Seat; 2] = [Seat::Human, Seat::Random];

fn game(record: &str, seats: [Seat; 2]) -> Match {
    Match { seats, ..Match::from_text(record.parse().unwrap(), 7) }
}

/// A referee on that game with no event waiting, and its store.
fn opened(record: &str, seats: [Seat; 2]) -> (Referee, MockStore) {
    let store = MockStore::default();
    let mut referee = store.referee();
    referee.open(game(record, seats));
    events(&mut referee);
    (referee, store)
}

/// Plays people's moves, and the computer's after each.
pub fn play(referee: &mut Referee, moves: &str) {
    for word in moves.split(' ') {
        referee.take_over();
        assert_eq!(referee.play(word.parse().unwrap()), Ok(()), "{word}");
        let_computer_play(referee);
    }
}

fn let_computer_play(referee: &mut Referee) {
    referee.wait_for_computer();
    while referee.play_reply() {
        referee.wait_for_computer();
    }
}

pub fn events(referee: &mut Referee) -> Vec<Event> {
    referee.poll();
    std::iter::from_fn(|| referee.next_event()).collect()
}

fn failures(referee: &mut Referee) -> Vec<String> {
    let told = |event| if let Event::Failed(message) = event { Some(message) } else { None };
    events(referee).into_iter().filter_map(told).map(|message| message.to_string()).collect()
}

/// The whole line of a game, secrets and undone moves included.
fn line(game: &Match) -> String {
    game.history.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
