//! The gameplay content of every released version of each built-in level, so that its replays outlive edits.
//!
//! `assets/released/NAME.txt.gz` holds a level's versions, oldest first. Lengths are in tiles:
//!
//! ```text
//! version HASH LEFT TOP RIGHT BOTTOM
//! tuning KEY=VALUE, KEY=VALUE
//! CLASS X Y...; id OBJECT_ID; path X Y...; PROPERTY VALUE
//! ```
//!
//! An item has one point, a rectangle's two corners or a polygon's. A closed path is a `loop`. Most levels have no `tuning` line.

#[cfg(test)]
mod tests;

use std::io;

use flate2::read::GzDecoder;

use super::scenery::Scenery;
use super::{Info, Level, Place};
use crate::assets::{Location, embedded};
use crate::sim::geometry::TILE;
use crate::sim::{Blueprint, Changes, Class, Item, Outline, Path, Point, Rect};

const VERSION: &str = "version ";
const TUNING: &str = "tuning ";

/// Such as `garden-1`, if `file` is one of the game's own levels.
pub fn built_in_name(file: &Location) -> Option<&str> {
    let Location::Embedded(name) = file else { return None };
    name.strip_prefix("levels/")?.strip_suffix(".tmx")
}

/// The gameplay hash of each version, oldest first.
pub fn hashes(name: &str) -> Vec<u64> {
    text_of(name).split(VERSION).filter_map(stated_hash).collect()
}

/// A version has no title, signs or scenery, so the game draws it from its shapes alone.
/// Its notes and checkpoints have their Tiled object ids in `origins`; every other item has id 0.
pub fn with_hash(name: &str, hash: u64) -> Option<Level> {
    text_of(name).split(VERSION).find(|text| stated_hash(text) == Some(hash)).and_then(read_version)
}

pub fn oldest(name: &str) -> Option<Level> {
    text_of(name).split(VERSION).find_map(read_version)
}

fn file_of(name: &str) -> String {
    format!("assets/released/{name}.txt.gz")
}

/// Empty if it was never released.
fn text_of(name: &str) -> String {
    let packed = embedded(&file_of(name));
    packed.and_then(|bytes| io::read_to_string(GzDecoder::new(&*bytes)).ok()).unwrap_or_default()
}

fn stated_hash(version: &str) -> Option<u64> {
    u64::from_str_radix(version.split_once(' ')?.0, 16).ok()
}

/// None unless it has the hash that it states.
fn read_version(text: &str) -> Option<Level> {
    let mut lines = text.lines().filter(|line| !line.is_empty()).peekable();
    let (_, corners) = lines.next()?.split_once(' ')?;
    let [min, max] = read_points(corners)?[..] else { return None };
    let mut tuning = Changes::default();
    if let Some(line) = lines.next_if(|line| line.starts_with(TUNING)) {
        tuning.add_list(&line[TUNING.len()..]).ok()?;
    }
    let (items, origins) = lines.map(read_item).collect::<Option<_>>()?;
    let blueprint = Blueprint { bounds: Rect::new(min, max), items, tuning };
    (stated_hash(text) == Some(blueprint.gameplay_hash())).then(|| Level {
        talks: Vec::new(),
        info: Info::default(),
        blueprint,
        origins,
        scenery: Scenery::default(),
        warnings: Vec::new(),
        tuning_warnings: Vec::new(),
        advice: Vec::new(),
        files: Vec::new(),
    })
}

fn read_item(line: &str) -> Option<(Item, Place)> {
    let mut parts = line.split("; ").map(|part| part.split_once(' '));
    let (class, points) = parts.next()??;
    let points = read_points(points)?;
    let outline = match points[..] {
        [feet] => Outline::Point(feet),
        [min, max] => Outline::Rect(Rect::new(min, max)),
        _ => Outline::Polygon(points),
    };
    let (mut item, mut id) = (Item::new(Class::named(class)?, outline), 0);
    for part in parts {
        match part? {
            ("id", number) => id = number.parse().ok()?,
            (kind @ ("path" | "loop"), points) => {
                item.path = Some(Path { points: read_points(points)?, closed: kind == "loop" });
            }
            (name, value) => {
                let property = item.class.property(name)?;
                item.settings.set(property, property.parse(value).ok()?);
            }
        }
    }
    let corner = item.bounds().min;
    let tile = [corner.x, corner.y].map(|units| units.div_euclid(TILE));
    Some((item, Place::Object { layer: "released".into(), id, tile }))
}

fn read_points(text: &str) -> Option<Vec<Point>> {
    let numbers: Vec<f32> = text.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    numbers.chunks(2).map(|pair| Some(Point::from_tiles(pair[0], *pair.get(1)?))).collect()
}
