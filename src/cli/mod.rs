//! The command line.

mod appearance;
mod best;
mod completions;
mod console;
#[cfg(unix)]
mod echo;
mod export;
mod failure;
mod games;
mod keyboard;
mod matches;
mod perft;
mod playouts;
mod position;
mod progress;
mod show;
mod solve;
mod window;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::failure::Failure;
use crate::model::Dice;
use crate::words::printable;

/// Thirteen two-player board games, in a window or in the terminal.
///
/// With no command, it opens the window: on POSITION, or else on the unfinished game from last
/// time.
#[derive(Parser)]
#[command(
    name = "kavics",
    bin_name = "kavics",
    version,
    after_help = "\
Examples:
  kavics                              open the window
  kavics go size=9 --second easy      play Capture Go against the computer
  kavics console tic-tac-toe          play in the terminal
  kavics games                        list the games and their options
  kavics help show                    explain a command"
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: window::Arguments,
    /// Makes anything random repeatable
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    Console(console::Arguments),
    /// List the games, their sizes and their options
    Games,
    Show(show::Arguments),
    Export(export::Arguments),
    Best(best::Arguments),
    Solve(solve::Arguments),
    Match(matches::Arguments),
    Perft(perft::Arguments),
    Playouts(playouts::Arguments),
    Completions(completions::Arguments),
}

/// Runs the program on the process's own arguments.
pub fn main() -> ExitCode {
    let arguments = match parse(&std::env::args_os().collect::<Vec<_>>()) {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            error.print().ok();
            return ExitCode::from(failure::WRONG_CALL);
        }
        Err(help) => return failure::report(help.print().map_err(Failure::from)),
    };
    // It takes the colours out again for a pipe, and under NO_COLOR.
    let mut output = BufWriter::new(anstream::stdout());
    let result = arguments.run(&mut output);
    failure::report(result.and(output.flush().map_err(Failure::from)))
}

impl Arguments {
    fn run(self, output: &mut impl Write) -> Result<(), Failure> {
        let seed = self.seed.unwrap_or_else(Dice::fresh_seed);
        match self.command {
            None => window::run(self.window, seed),
            Some(Command::Console(arguments)) => console::run(arguments, seed, output),
            Some(Command::Games) => games::run(output),
            Some(Command::Show(arguments)) => show::run(arguments, output),
            Some(Command::Export(arguments)) => export::run(arguments, seed),
            Some(Command::Best(arguments)) => best::run(arguments, seed, output),
            Some(Command::Solve(arguments)) => solve::run(arguments, output),
            Some(Command::Match(arguments)) => matches::run(arguments, seed, output),
            Some(Command::Perft(arguments)) => perft::run(arguments, output),
            Some(Command::Playouts(arguments)) => playouts::run(arguments, seed, output),
            Some(Command::Completions(arguments)) => completions::run(arguments, output),
        }
    }
}

fn parse(words: &[OsString]) -> Result<Arguments, clap::Error> {
    parse_as_typed(words).map_err(|error| {
        // Clap quotes a wrong word as it is, so the complaint is made about harmless copies.
        let harmless = |word: &OsString| printable(&word.to_string_lossy()).into();
        let copies: Vec<OsString> = words.iter().map(harmless).collect();
        parse_as_typed(&copies).err().unwrap_or_else(|| clap::Error::new(error.kind()))
    })
}

fn parse_as_typed(words: &[OsString]) -> Result<Arguments, clap::Error> {
    let mut definition = Arguments::command();
    let matches = definition.try_get_matches_from_mut(words)?;
    let for_window = |id: &&clap::Id| {
        *id != "seed" && matches.value_source(id.as_str()) == Some(ValueSource::CommandLine)
    };
    if let (Some(command), Some(_)) = (matches.subcommand_name(), matches.ids().find(for_window)) {
        let complaint = format!("the command '{command}' must stand before its flags");
        return Err(definition.error(ErrorKind::ArgumentConflict, complaint));
    }
    Arguments::from_arg_matches(&matches)
}

/// Writes a line to standard error. If that fails, there is nobody left to tell.
fn notice(text: impl std::fmt::Display) {
    writeln!(anstream::stderr(), "{text}").ok();
}

fn print_json(output: &mut impl Write, object: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, object)?;
    writeln!(output)
}
