//! Catches slips in the name of a file that is to be written. They are better told before the work than after it.

use std::path::{Path, is_separator};

use super::Failure;
use crate::analysis::check::files::is_map;
use crate::assets::Location;
use crate::platform::files::is_same_file;

/// Besides maps, the kinds of file that people make by hand and that no output is.
const HANDMADE: [&str; 6] = ["tsx", "tsj", "tx", "tj", "toml", "tiled-project"];

/// `inputs` are the files that the command reads.
pub fn check_output<'a>(file: &Path, inputs: impl IntoIterator<Item = &'a Location>) -> Result<(), Failure> {
    let is_input = |input: &Location| matches!(input, Location::Disk(path) if is_same_file(path, file));
    let extension = file.extension().unwrap_or_default();
    let is_handmade = || is_map(file) || HANDMADE.iter().any(|it| extension.eq_ignore_ascii_case(it));
    let cause = if file.is_dir() || file.to_string_lossy().ends_with(is_separator) {
        "this is a folder; give the name of a file"
    } else if !Path::new(".").join(file).parent().is_some_and(Path::is_dir) {
        "its folder does not exist; name a file in a folder that exists"
    } else if inputs.into_iter().any(is_input) {
        "this would replace a file that the command reads; give another name"
    } else if file.is_file() && is_handmade() {
        "this would replace a map, a tileset or settings; give another name"
    } else {
        return Ok(());
    };
    Err(Failure::new(format_args!("{}: {cause}", file.display())))
}
