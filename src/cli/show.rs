use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use super::position::Position;
use super::{Failure, print_json};
use crate::model::{Game, Match, Outcome, Turn};
use crate::view::console::print_position;
use crate::view::phrases;
use crate::words::{Language, printable};

/// Print a position
#[derive(Args)]
#[command(after_help = "\
Examples:
  kavics show go size=5 c3 d3
  kavics show --json --every game.txt")]
pub struct Arguments {
    #[command(flatten)]
    position: Position,
    /// Print one JSON object a position: turn, legal, score, result
    #[arg(long)]
    json: bool,
    /// Print the start and the position after each move
    #[arg(long)]
    every: bool,
}

#[derive(Serialize)]
struct Report {
    turn: Option<&'static str>,
    legal: Vec<String>,
    score: Option<[u16; 2]>,
    result: Option<&'static str>,
}

pub fn run(arguments: Arguments, output: &mut impl Write) -> Result<(), Failure> {
    let opened = arguments.position.open(0)?;
    let last = opened.history.cursor();
    let mut shown = if arguments.every { 0..=last } else { last..=last };
    if arguments.json {
        let positions = &opened.history.positions()[shown];
        return Ok(positions.iter().try_for_each(|game| print_json(output, &report(game)))?);
    }
    writeln!(output, "{} ({})", phrases::name(opened.setup().kind()), opened.setup())?;
    if !opened.title.is_empty() {
        writeln!(output, "{}", printable(&opened.title))?;
    }
    Ok(shown.try_for_each(|moves| print_after(moves, &opened, output))?)
}

fn print_after(moves: usize, opened: &Match, output: &mut impl Write) -> io::Result<()> {
    let history = &opened.history;
    writeln!(output)?;
    if let Some(index) = moves.checked_sub(1) {
        match history.revealed(history.cursor()).get(index) {
            Some(played) => writeln!(output, "Move {moves}: {played}")?,
            None => writeln!(output, "Move {moves} is secret")?,
        }
    }
    let snapshot = history.positions()[moves].snapshot(None);
    print_position(output, Language::English, &snapshot, opened.seats, &[])
}

fn report(game: &Game) -> Report {
    Report {
        turn: match game.turn() {
            Turn::Player(player) => Some(player.into()),
            Turn::Chance => Some("chance"),
            Turn::Over(_) => None,
        },
        legal: game.legal_moves().iter().map(ToString::to_string).collect(),
        score: game.score(),
        result: game.turn().outcome().map(Outcome::key),
    }
}
