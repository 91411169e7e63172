//! Tiled files to a level: the [`Blueprint`] to simulate and the [`Scenery`] to draw.
//!
//! `read` turns files into the plain `model`; `build` and `art` each take their half from that.

mod art;
mod atlas;
mod build;
mod card;
mod course;
mod glow;
mod glyphs;
mod images;
pub mod info;
pub mod intended_skips;
mod keepsakes;
mod limits;
pub mod look;
mod medals;
mod model;
mod music;
mod originals;
pub mod outlook;
mod pack;
pub mod pack_file;
mod problem;
mod read;
pub mod released;
pub mod scenery;
pub mod script;
mod signal_names;
pub mod story;
mod summary;
mod talks;
#[cfg(test)]
mod tests;
mod translations;
mod tuning;
pub mod veils;
pub mod world_map;

use std::collections::BTreeSet;

pub use self::card::{Card, Identity, KeepsakeIdentity};
pub use self::course::Course;
pub use self::glyphs::missing_glyphs;
use self::images::Images;
pub use self::info::{Info, Theme};
pub use self::keepsakes::{Keepsake, KeepsakePicture};
use self::look::Look;
pub use self::medals::{Medal, MedalTimes};
use self::model::Map;
pub use self::music::{Piece, Playlist};
pub use self::originals::{Original, Originals};
use self::pack::Membership;
pub use self::pack::{
    Chapter, CustomLevels, Cutscene, Entry, OwnScene, PACK_FILE, Pack, custom_levels, open, open_for_saves,
};
use self::problem::Findings;
pub use self::problem::{LevelError, Place, Problem, first_few, near_miss, quoted};
use self::read::Reader;
use self::scenery::Scenery;
pub use self::signal_names::SignalNames;
pub use self::summary::Summary;
use self::talks::Talk;
pub use self::translations::{Phrasebook, TRANSLATIONS_FOLDER, Translations};
use self::tuning::LevelTuning;
pub use self::world_map::{Region, WorldMap};
use crate::assets::Location;
use crate::sim::Blueprint;

#[derive(Clone, Debug)]
pub struct Level {
    pub info: Info,
    pub blueprint: Blueprint,
    /// Where in the map each item of the blueprint came from.
    pub origins: Vec<Place>,
    pub scenery: Scenery,
    pub talks: Vec<Talk>,
    pub warnings: Vec<Problem>,
    /// Those of the warnings that are about its tuning, and so matter to a command that draws nothing.
    pub tuning_warnings: Vec<Problem>,
    /// What is allowed, but is probably not what was meant.
    pub advice: Vec<Problem>,
    /// All that was read or looked for. When one is saved, the level is out of date.
    pub files: Vec<Location>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Play,
    Picture,
    Simulation,
}

pub fn load(file: &Location) -> Result<Level, LevelError> {
    load_parts(file, Purpose::Play)
}

/// As [`load`], but the map needs no spawn.
pub fn load_for_picture(file: &Location) -> Result<Level, LevelError> {
    load_parts(file, Purpose::Picture)
}

/// As [`load`], but leaves the scenery empty and so decodes no images.
pub fn load_without_scenery(file: &Location) -> Result<Level, LevelError> {
    load_parts(file, Purpose::Simulation)
}

pub fn load_gameplay(file: &Location) -> Result<Blueprint, LevelError> {
    load_without_scenery(file).map(|level| level.blueprint)
}

/// Needs no spawn, exit or images, but no part of the file may be damaged or past a limit.
pub fn inspect(file: &Location) -> Result<Summary, LevelError> {
    let mut findings = Findings::new(file);
    let (map, files) = read_map(file, &mut findings)?;
    if findings.warnings.is_empty() {
        return Ok(Summary::of(&map));
    }
    Err(LevelError { problems: findings.warnings, warnings: Vec::new(), files: files.into_iter().collect() })
}

/// As much of the level as could be made, and its errors, so that its other mistakes can be sought too.
pub fn load_draft(file: &Location) -> Result<(Level, Vec<Problem>), LevelError> {
    let (level, errors) = build_level(file, Purpose::Play)?;
    if errors.is_empty() || limits::can_simulate(&level.blueprint) {
        Ok((level, errors))
    } else {
        Err(refusal(level, errors))
    }
}

fn load_parts(file: &Location, purpose: Purpose) -> Result<Level, LevelError> {
    let (level, errors) = build_level(file, purpose)?;
    if errors.is_empty() { Ok(level) } else { Err(refusal(level, errors)) }
}

fn refusal(Level { warnings, files, .. }: Level, problems: Vec<Problem>) -> LevelError {
    LevelError { problems, warnings, files }
}

fn build_level(file: &Location, purpose: Purpose) -> Result<(Level, Vec<Problem>), LevelError> {
    let mut findings = Findings::new(file);
    let (map, mut files) = read_map(file, &mut findings)?;
    findings.for_picture = purpose == Purpose::Picture;
    findings.seeks_advice = purpose == Purpose::Play;
    let membership = Membership::of(file, &mut files);
    let mut info = Info::new(file, &map.properties, &membership, &mut findings);
    files.extend(info.music.as_ref().and_then(Piece::file).cloned());
    if purpose == Purpose::Play {
        files.extend(Translations::files(membership.list().unwrap_or(file)));
    }
    if let Some(fault) = info.music.as_ref().filter(|_| purpose == Purpose::Play).and_then(Piece::fault) {
        findings.warnings.push(fault);
        info.music = None;
    }
    let (mut blueprint, sources) = build::blueprint(&map, &mut findings);
    let LevelTuning { changes, warnings: tuning_warnings, advice } =
        LevelTuning::of(file, &map.properties, &membership);
    blueprint.tuning = changes;
    findings.warnings.extend(tuning_warnings.iter().cloned());
    findings.advice.extend(advice);
    glyphs::advise_on_info(&mut findings, &info);
    glyphs::advise_on_signs(&mut findings, &map, &blueprint, &sources);
    let scenery = if purpose != Purpose::Simulation {
        let look = Look::of(file, &map.properties, membership.listed(), &mut files, &mut findings.advice);
        Scenery { look, ..art::scenery(&map, &blueprint, &sources, Images::new(&mut findings, &mut files)) }
    } else {
        Scenery::default()
    };
    let origins = Vec::from_iter(sources.iter().map(|source| source.place(&map)));
    let talks = match purpose {
        Purpose::Play => Talk::all(&blueprint, &origins, &membership, &mut files, &mut findings),
        Purpose::Picture | Purpose::Simulation => Vec::new(),
    };
    let (Findings { errors, warnings, advice, .. }, files) = (findings, files.into_iter().collect());
    Ok((Level { info, blueprint, origins, scenery, talks, warnings, tuning_warnings, advice, files }, errors))
}

fn read_map(file: &Location, findings: &mut Findings) -> Result<(Map, BTreeSet<Location>), LevelError> {
    let mut reader = Reader::default();
    if let Some(map) = reader.map(file, findings) {
        images::check_headers(&map, findings, &mut reader.files);
        if findings.errors.is_empty() {
            return Ok((map, reader.files));
        }
    }
    // A refusal has no advice, and all missing files are told at once.
    let warnings = findings.warnings.drain(..).chain(findings.advice.drain(..)).collect();
    let (problems, files) = (std::mem::take(&mut findings.errors), reader.files.into_iter().collect());
    Err(LevelError { problems, warnings, files })
}
