//! `import`: saves that were exported in a browser or on another computer.

use std::io::Write;
use std::path::PathBuf;

use super::failure::warn;
use super::{Failure, Outcome};
use crate::assets::Location;
use crate::store::{Folders, Store, transfer};

#[derive(clap::Args)]
pub struct Arguments {
    /// The file that the game writes under Options > Move saves > Export
    file: PathBuf,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let file = &arguments.file;
    let text = Location::Disk(file.clone()).read_text();
    let text = text.map_err(|error| Failure::at(file, format_args!("{error}; {}", error.fix())))?;
    if !transfer::is_export(&text) {
        return Err(Failure::at(file, "it holds no exported saves; give the file from Options, Move saves"));
    }
    let mut store = Store::open(Folders::locate());
    let imported = transfer::import(&text, &mut store).map_err(|cause| Failure::at(file, cause))?;
    store.flush().map_err(Failure::Mistakes)?;
    store.notices().iter().for_each(warn);
    imported.report().iter().try_for_each(|line| writeln!(out, "{line}"))?;
    Ok(imported.left_out == 0)
}
