//! Tiled files to a level: the [`Blueprint`] to simulate and the [`Scenery`] to draw.
//!
//! `read` turns files into the plain `model`; `build` and `art` each take their half from that.

mod art;
mod build;
mod glow;
mod images;
pub mod info;
mod limits;
mod medals;
mod model;
mod pack;
mod pages;
mod problem;
mod read;
pub mod scenery;
mod shelf;
mod summary;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use self::images::Images;
pub use self::info::{Info, Theme};
pub use self::medals::Medal;
use self::model::Map;
pub use self::pack::{Chapter, Entry, PACK_FILE, Pack};
use self::problem::Findings;
pub use self::problem::{LevelError, Place, Problem, near_miss, quoted};
use self::read::Reader;
use self::scenery::Scenery;
pub use self::shelf::{Shelf, open, shelf};
pub use self::summary::Summary;
use crate::assets::Location;
use crate::sim::Blueprint;

#[derive(Clone, Debug)]
pub struct Level {
    pub info: Info,
    pub blueprint: Blueprint,
    /// Where in the map each item of the blueprint came from.
    pub origins: Vec<Place>,
    pub scenery: Scenery,
    pub warnings: Vec<Problem>,
    /// All that was read or looked for. When one is saved, the level is out of date.
    pub files: Vec<Location>,
}

pub fn load(file: &Location) -> Result<Level, LevelError> {
    load_parts(file, true)
}

/// As [`load`], but leaves the scenery empty and so decodes no images.
pub fn load_without_scenery(file: &Location) -> Result<Level, LevelError> {
    load_parts(file, false)
}

pub fn load_gameplay(file: &Location) -> Result<Blueprint, LevelError> {
    load_without_scenery(file).map(|level| level.blueprint)
}

/// Needs no spawn, exit or images.
pub fn inspect(file: &Location) -> Result<Summary, LevelError> {
    read_map(file).map(|(map, _)| Summary::of(&map))
}

/// As much of the level as could be made, and its errors, so that its other mistakes can be sought too.
pub fn load_draft(file: &Location) -> Result<(Level, Vec<Problem>), LevelError> {
    let (level, errors) = build_level(file, true)?;
    if errors.is_empty() || limits::can_simulate(&level.blueprint) {
        Ok((level, errors))
    } else {
        Err(refusal(level, errors))
    }
}

fn load_parts(file: &Location, with_scenery: bool) -> Result<Level, LevelError> {
    let (level, errors) = build_level(file, with_scenery)?;
    if errors.is_empty() { Ok(level) } else { Err(refusal(level, errors)) }
}

fn refusal(Level { warnings, files, .. }: Level, problems: Vec<Problem>) -> LevelError {
    LevelError { problems, warnings, files, readable: true }
}

fn build_level(file: &Location, with_scenery: bool) -> Result<(Level, Vec<Problem>), LevelError> {
    let (map, mut files) = read_map(file)?;
    let mut findings = Findings::new(file);
    let info = Info::new(file, &map.properties, &mut findings);
    let (blueprint, sources) = build::blueprint(&map, &mut findings);
    let scenery = if with_scenery {
        art::scenery(&map, &blueprint, &sources, Images::new(&mut findings, &mut files))
    } else {
        Scenery::default()
    };
    let (Findings { errors, warnings, .. }, files) = (findings, files.into_iter().collect());
    let origins = sources.iter().map(|source| source.place(&map)).collect();
    Ok((Level { info, blueprint, origins, scenery, warnings, files }, errors))
}

fn read_map(file: &Location) -> Result<(Map, BTreeSet<Location>), LevelError> {
    let mut reader = Reader::default();
    match reader.map(file) {
        Ok(map) => Ok((map, reader.files)),
        Err(problem) => {
            let files = reader.files.into_iter().collect();
            Err(LevelError { problems: vec![problem], warnings: Vec::new(), files, readable: false })
        }
    }
}
