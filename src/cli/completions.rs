use std::io::Write;

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Failure;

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
    // The generator panics if its writer fails, so it gets one that cannot.
    let mut script = Vec::new();
    clap_complete::generate(
        arguments.shell,
        &mut super::Arguments::command(),
        "kavics",
        &mut script,
    );
    Ok(output.write_all(&script)?)
}
