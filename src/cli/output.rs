//! Catches slips in the name of a file that is to be written. They are better told before the work than after it.

use std::path::Path;

use super::Failure;
use crate::assets::{Location, is_same_file};

pub fn check_folder(file: &Path) -> Result<(), Failure> {
    let is_usable = Path::new(".").join(file).parent().is_some_and(Path::is_dir) && !file.is_dir();
    let cause = "no file can be written here; name a file in a folder that exists";
    is_usable.then_some(()).ok_or_else(|| Failure::new(format_args!("{}: {cause}", file.display())))
}

/// Refuses to write over any of the files that the command reads.
pub fn check_not_among<'a>(
    file: &Path,
    inputs: impl IntoIterator<Item = &'a Location>,
) -> Result<(), Failure> {
    let is_input =
        inputs.into_iter().any(|it| matches!(it, Location::Disk(path) if is_same_file(path, file)));
    let cause = "this would replace a file that the command reads; give another name";
    if is_input { Err(Failure::new(format_args!("{}: {cause}", file.display()))) } else { Ok(()) }
}
