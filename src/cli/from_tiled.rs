//! `from-tiled`: what a project's commands run. It finds the open map, then runs another command on it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Failure;
use crate::export::project;

#[derive(clap::Args)]
pub struct Arguments {
    /// A command and its flags
    #[arg(required = true, value_name = "COMMAND", num_args = 1.., allow_hyphen_values = true)]
    words: Vec<OsString>,
}

/// The command line that is meant. The pieces of the map's path come after `--`.
pub fn command_line(Arguments { mut words }: Arguments) -> Result<Vec<OsString>, Failure> {
    let command_length = words.iter().position(|word| word == "--").unwrap_or(words.len());
    let pieces: Vec<PathBuf> = words.drain(command_length..).skip(1).map(PathBuf::from).collect();
    let map = project::open_map(&pieces, Path::new(".")).ok_or_else(|| {
        Failure::new(
            "the map that is open in Tiled was not found; save it, under a name with no double quotes",
        )
    })?;
    Ok(["double-axel".into()].into_iter().chain(words).chain(["--".into(), map.into()]).collect())
}
