use std::io::Write;

use clap::{Args, value_parser};
use serde_json::json;

use super::position::{Position, seat_parser};
use super::{Failure, print_json, progress};
use crate::model::{Match, Outcome, Referee, Seat, Tally};
use crate::persistence::MemoryStore;

/// Play computer against computer, and print the score with its error margin
#[derive(Args)]
#[command(after_help = "\
Examples:
  kavics match --first easy --second random --games 20 drop-four
  kavics match --first hard --second medium --games 40 --swap awari")]
pub struct Arguments {
    #[command(flatten)]
    position: Position,
    /// Who plays the first side
    #[arg(long, value_name = "SEAT", ignore_case = true, value_parser = seat_parser(is_computer))]
    first: Seat,
    /// Who plays the second side
    #[arg(long, value_name = "SEAT", ignore_case = true, value_parser = seat_parser(is_computer))]
    second: Seat,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Change sides after every game
    #[arg(long)]
    swap: bool,
    /// Print a JSON object: first, second, draw, score, margin
    #[arg(long)]
    json: bool,
}

fn is_computer(seat: &Seat) -> bool {
    *seat != Seat::Human
}

pub fn run(arguments: Arguments, seed: u64, output: &mut impl Write) -> Result<(), Failure> {
    let Arguments { position, first, second, games, swap, json } = arguments;
    let mut start = position.open(seed)?;
    start.history.cut();
    let mut referee = Referee::new(Box::new(MemoryStore::default()), seed).without_autosave();
    let (mut tally, progress) = (Tally::default(), progress::bar(games.into(), "games"));
    for number in 0..games {
        let swapped = swap && number % 2 == 1;
        let seats = if swapped { [second, first] } else { [first, second] };
        let game = Match { seats, seed: referee.fresh_seed(), ..start.clone() };
        match play_out(&mut referee, game)? {
            Outcome::Win(side) => tally.wins[if swapped { side.other() } else { side }] += 1,
            Outcome::Draw => tally.draws += 1,
        }
        progress.set_message(format!("+{} ={} -{}", tally.wins[0], tally.draws, tally.wins[1]));
        progress.inc(1);
    }
    drop(progress);
    let (Tally { wins: [won, lost], draws }, (score, margin)) = (tally, score_and_margin(tally));
    if json {
        let report = json!({ "first": won, "second": lost, "draw": draws, "score": score, "margin": margin });
        return Ok(print_json(output, &report)?);
    }
    writeln!(output, "{first} against {second}: {won} won, {draws} drawn, {lost} lost")?;
    let (score, margin) = (100.0 * score, 100.0 * margin);
    Ok(writeln!(output, "Score: {score:.1}% ± {margin:.1}% (95% confidence)")?)
}

fn play_out(referee: &mut Referee, game: Match) -> Result<Outcome, Failure> {
    referee.open(game);
    loop {
        while referee.next_event().is_some() {}
        referee.wait_for_computer();
        if !referee.play_reply() {
            return referee
                .turn()
                .outcome()
                .ok_or_else(|| Failure::new("the computer did not move"));
        }
    }
}

/// The share of the points, a draw being half, and how far off it may be at 95% confidence.
fn score_and_margin(Tally { wins: [won, lost], draws }: Tally) -> (f64, f64) {
    const DEVIATIONS: f64 = 1.96;
    let (won, lost, draws) = (f64::from(won), f64::from(lost), f64::from(draws));
    // Two more wins and losses (Agresti and Coull) keep a clean sweep from claiming no error.
    let padded = won + lost + draws + 4.0;
    let mean = (won + 2.0 + draws / 2.0) / padded;
    let variance = (won + 2.0 + draws / 4.0) / padded - mean * mean;
    ((won + draws / 2.0) / (won + lost + draws), DEVIATIONS * (variance / padded).sqrt())
}
