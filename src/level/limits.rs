//! The sizes past which a map is refused. They keep a damaged file from using up time or memory.

use crate::sim::geometry::TILE;
use crate::sim::{Blueprint, Rect};

/// Tiles along each side of a map or layer.
pub const SIDE: u32 = 4096;
/// Cells over all layers: 16 million, rounded up so that one layer can be the full size.
pub const CELLS: u64 = (SIDE as u64).pow(2);
pub const OBJECTS: usize = 50_000;
/// Groups within groups, and templates of templates.
pub const DEPTH: usize = 32;
/// Pixels along each side of an image or tile.
pub const IMAGE_SIDE: u32 = 8192;
/// Pixels over all the images that a map shows.
pub const PIXELS: u64 = 200_000_000;
/// Points of one polygon or polyline.
pub const POINTS: usize = 4096;
/// Tiles from the origin to anything in a map, so that positions fit the simulation's integers.
pub const REACH: u32 = 100_000;
/// XML elements or JSON values within one another.
pub const NESTING: usize = 100;
/// Memory for the structure of one file, and again for the gameplay that a map turns into.
pub const MEGABYTES: usize = 100;
/// Errors, and again warnings, reported for one map.
pub const PROBLEMS: usize = 100;
/// Bytes of the text objects that are drawn.
pub const LETTERS: usize = 100_000;
/// Veils, with each painted cell counted.
pub const VEIL_PIECES: usize = 4096;
/// Lights of one tile.
pub const GLOWS: usize = 16;

/// Whether all of it lies within [`SIDE`] of the origin, far inside what the simulation's integers hold.
pub fn can_simulate(blueprint: &Blueprint) -> bool {
    let near = Rect::default().grown(SIDE as i32 * TILE, SIDE as i32 * TILE);
    let paths = blueprint.items.iter().flat_map(|item| &item.path);
    let paths = paths.map(|path| Rect::around(path.points.iter().copied()));
    let mut areas = blueprint.items.iter().map(|item| item.bounds()).chain(paths).chain([blueprint.bounds]);
    areas.all(|area| near.contains(area))
}
