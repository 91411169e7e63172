//! `tolerance --html`: the windows as a web page.

use std::path::Path;

use super::Failure;
use super::inputs::LoadedReplay;
use super::output::check_output;
use crate::analysis::slices::block_on;
use crate::analysis::study::Study;
use crate::analysis::tolerance::{Difficulty, Report};
use crate::assets::Location;
use crate::export::html::Page;
use crate::level::Course;
use crate::platform::files::write_atomically;

pub fn write(
    file: &Path,
    replay_file: &Path,
    loaded: &LoadedReplay,
    report: &Report,
    presets: &[(&'static str, Difficulty)],
) -> Result<(), Failure> {
    let LoadedReplay { replay, course: Course { level, stage, .. }, tuning, .. } = loaded;
    check_output(file, level.files.iter().chain([&Location::Disk(replay_file.into())]))?;
    let study = &block_on(Study::new(report.clone(), &replay.inputs, stage, tuning));
    let replay_name = &replay_file.file_name().unwrap_or_default().to_string_lossy();
    let page =
        Page { info: &level.info, replay_name, blueprint: &level.blueprint, stage, tuning, study, presets };
    write_atomically(file, page.html().as_bytes()).map_err(|error| {
        let fix = "give --html a file in a folder that exists and can be written to";
        Failure::new(format_args!("{}: the page could not be written: {error}; {fix}", file.display()))
    })
}
