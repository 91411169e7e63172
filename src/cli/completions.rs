//! `completions`: a script that teaches a shell the commands.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use super::Outcome;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  double-axel completions bash > ~/.local/share/bash-completion/completions/double-axel"
)]
pub struct Arguments {
    /// The shell to write it for
    shell: Shell,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    // Into memory first: the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut super::Arguments::command(), "double-axel", &mut script);
    out.write_all(&script)?;
    Ok(true)
}
