//! The folder of replays that show the findings.

use std::fs;
use std::path::{Path, PathBuf};

use super::Stems;
use crate::analysis::playtest::{Report, Subject};
use crate::cli::Failure;
use crate::cli::output::{Kind, is_standard_output, write_output};
use crate::cli::progress::uninterrupted;
use crate::replay::{Recorder, name_level};
use crate::sim::Input;

pub struct ReplayFolder<'a> {
    folder: &'a Path,
    stems: Stems,
}

/// The file of each finding, in the report's order.
#[derive(Default)]
pub struct Written {
    pub traps: Vec<PathBuf>,
    pub skips: Vec<PathBuf>,
    pub blind: Vec<PathBuf>,
}

impl<'a> ReplayFolder<'a> {
    pub fn new(folder: &'a Path) -> Result<Self, Failure> {
        let cause = if is_standard_output(folder) {
            "there is a replay for each finding, so they cannot go to standard output; name a folder".into()
        } else if folder.exists() && !folder.is_dir() {
            "this is not a folder; name a folder, which need not exist".into()
        } else if let Err(error) = fs::create_dir_all(folder) {
            format!("the folder could not be made: {error}; check the disk and the permissions")
        } else {
            return Ok(Self { folder, stems: Stems::default() });
        };
        Err(Failure::at(folder, cause))
    }

    /// As `cave.trap-1.replay`. A second map of that name has `cave-2.trap-1.replay`.
    pub fn write(
        &mut self,
        report: &Report,
        Subject { course, tuning, .. }: Subject,
    ) -> Result<Written, Failure> {
        let stem = self.stems.take(&course.file);
        let write_all = |kind: &str, runs: Vec<&Vec<Input>>| {
            let written = (1..).zip(runs).map(|(number, inputs)| {
                let file = self.folder.join(format!("{stem}.{kind}-{number}.replay"));
                let replay =
                    Recorder::playing(inputs, &course.stage, tuning).replay(name_level(&course.file, &file));
                uninterrupted(|| write_output(&file, Kind::Replay, replay.to_string().as_bytes()))
                    .map(|()| file)
            });
            written.collect::<Result<_, _>>()
        };
        Ok(Written {
            traps: write_all("trap", report.traps.iter().map(|it| &it.inputs).collect())?,
            skips: write_all("skip", report.skips.iter().map(|it| &it.inputs).collect())?,
            blind: write_all("blind", report.blind.iter().map(|it| &it.inputs).collect())?,
        })
    }
}
