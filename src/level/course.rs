//! A level that is loaded and ready to play.

use std::sync::Arc;

use super::veils::Veil;
use super::{Level, LevelError, released};
use crate::assets::Location;
use crate::sim::{Class, Rules, Stage};

pub struct Course {
    pub file: Location,
    /// What is played: the file's level, or a released version of it.
    pub level: Arc<Level>,
    pub stage: Stage,
    in_file: Arc<Level>,
}

impl Course {
    pub fn load(file: &Location) -> Result<Self, LevelError> {
        super::load(file).map(|level| Self::new(file, level))
    }

    pub fn new(file: &Location, level: Level) -> Self {
        Self::of_version(file, level.into(), Rules::TODAY, None)
    }

    /// Under `rules`, and as it was released with `hash` if it is built in and has changed since.
    pub fn of_version(file: &Location, in_file: Arc<Level>, rules: Rules, hash: Option<u64>) -> Self {
        let past = released::built_in_name(file)
            .zip(hash)
            .filter(|(_, hash)| *hash != in_file.blueprint.gameplay_hash_under(rules))
            .and_then(|(name, hash)| released::with_hash(name, hash));
        let level = past.map_or_else(
            || in_file.clone(),
            |past| Arc::new(Level { info: in_file.info.clone(), files: in_file.files.clone(), ..past }),
        );
        Self { file: file.clone(), stage: Stage::under(&level.blueprint, rules), level, in_file }
    }

    pub fn veils(&self) -> &[Veil] {
        if Class::Veil.exists_under(self.stage.rules) { &self.level.scenery.veils } else { &[] }
    }

    /// False for an earlier version of a built-in level.
    pub fn is_as_filed(&self) -> bool {
        Arc::ptr_eq(&self.level, &self.in_file)
    }

    /// Another version of the same file's level, as [`Self::of_version`] finds it.
    pub fn version(self: &Arc<Self>, rules: Rules, hash: Option<u64>) -> Arc<Self> {
        if rules == self.stage.rules && hash.map_or(self.is_as_filed(), |hash| hash == self.stage.hash) {
            return self.clone();
        }
        Arc::new(Self::of_version(&self.file, self.in_file.clone(), rules, hash))
    }
}
