//! The pictures of the findings. They are drawn together, after the last level.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Stems;
use crate::analysis::playtest::{Report, Subject};
use crate::assets::Location;
use crate::cli::Failure;
use crate::cli::output::{Kind, check_output, has_extension, is_standard_output, write_output};
use crate::cli::progress::uninterrupted;
use crate::export::playtest_picture::{PlaytestPicture, render_all};
use crate::level::{self, Course};
use crate::view::aids::findings::Findings;

pub struct Pictures {
    /// For each map.
    files: Vec<PathBuf>,
    wanted: Vec<(PathBuf, PlaytestPicture)>,
}

impl Pictures {
    /// With several maps, `a.png` gives `a.cave.png` and so on. A second map of that name has `a.cave-2.png`.
    pub fn new(file: &Path, maps: &[Location]) -> Result<Self, Failure> {
        let refuse = |cause: &str| Err(Failure::at(file, cause));
        if is_standard_output(file) && maps.len() > 1 {
            return refuse(
                "there is a picture for each level, so they cannot go to standard output; name a file",
            );
        }
        if !is_standard_output(file) && !has_extension(file, "png") {
            return refuse("the picture is a PNG; end the name with .png");
        }
        let mut stems = Stems::default();
        let files = match maps {
            [_] => vec![file.to_owned()],
            _ => maps.iter().map(|map| file.with_extension(format!("{}.png", stems.take(map)))).collect(),
        };
        files.iter().try_for_each(|file| check_output(file, Kind::Picture))?;
        Ok(Self { files, wanted: Vec::new() })
    }

    /// `index` is the map's.
    pub fn add(
        &mut self,
        index: usize,
        report: &Report,
        Subject { course, tuning, .. }: Subject,
    ) -> Result<(), Failure> {
        let mut level = level::load(&course.file)?;
        level.scenery.stop_parallax();
        let findings = Findings::new(report, &course.stage, tuning);
        let course = Arc::new(Course::new(&course.file, level));
        self.wanted
            .push((self.files[index].clone(), PlaytestPicture { course, tuning: tuning.clone(), findings }));
        Ok(())
    }

    pub fn write(self) -> Result<(), Failure> {
        let (files, pictures): (Vec<_>, Vec<_>) = self.wanted.into_iter().unzip();
        for (file, bytes) in files.iter().zip(render_all(pictures).map_err(Failure::new)?) {
            let bytes = bytes.map_err(|error| Failure::at(file, error))?;
            uninterrupted(|| write_output(file, Kind::Picture, &bytes))?;
        }
        Ok(())
    }
}
