//! A level that is loaded and ready to play.

use crate::assets::Location;
use crate::level::{self, Level, LevelError};
use crate::sim::Stage;

pub struct Course {
    pub file: Location,
    pub level: Level,
    pub stage: Stage,
}

impl Course {
    pub fn load(file: &Location) -> Result<Self, LevelError> {
        level::load(file).map(|level| Self::new(file, level))
    }

    pub fn new(file: &Location, level: Level) -> Self {
        Self { file: file.clone(), stage: Stage::new(&level.blueprint), level }
    }
}
