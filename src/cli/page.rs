//! `tolerance --html`: the windows as a web page.

use std::path::Path;

use super::Failure;
use super::inputs::LoadedReplay;
use super::output::{Kind, check_output, write_output};
use crate::analysis::slices::block_on;
use crate::analysis::study::Study;
use crate::analysis::tolerance::{Difficulty, Report};
use crate::export::html::Page;
use crate::level::Course;

pub fn write(
    file: &Path,
    replay_file: &Path,
    loaded: &LoadedReplay,
    report: &Report,
    presets: &[(&'static str, Difficulty)],
) -> Result<(), Failure> {
    let LoadedReplay { replay, course, tuning, .. } = loaded;
    let Course { level, stage, .. } = &**course;
    check_output(file, Kind::Page)?;
    let study = &block_on(Study::new(report.clone(), &replay.inputs, stage, tuning));
    let replay_name = &replay_file.file_name().unwrap_or_default().to_string_lossy();
    let page =
        Page { info: &level.info, replay_name, blueprint: &level.blueprint, stage, tuning, study, presets };
    write_output(file, Kind::Page, page.html().as_bytes())
}
