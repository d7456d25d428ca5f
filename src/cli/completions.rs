use std::io::Write;

use clap::{Args, Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use super::Failure;
use crate::model::Kind;

/// Print a completion script for a shell
#[derive(Args)]
#[command(after_help = "\
Example:
  kavics completions bash > ~/.local/share/bash-completion/completions/kavics")]
pub struct Arguments {
    /// The shell
    shell: Shell,
}

pub fn run(arguments: Arguments, output: &mut impl Write) -> Result<(), Failure> {
    let mut definition = super::Arguments::command();
    // Only bash can offer both: it tries the files when no game fits.
    if arguments.shell == Shell::Bash {
        definition = offering_games(definition).mut_subcommands(offering_games);
    }
    // The generator panics if its writer fails, so it gets one that cannot.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut definition, "kavics", &mut script);
    Ok(output.write_all(&script)?)
}

fn offering_games(command: Command) -> Command {
    let keys: Vec<&str> = Kind::ALL.iter().map(Into::into).collect();
    command.mut_args(|argument| {
        let is_position =
            argument.is_positional() && argument.get_value_hint() == ValueHint::FilePath;
        if is_position { argument.value_parser(keys.clone()) } else { argument }
    })
}
