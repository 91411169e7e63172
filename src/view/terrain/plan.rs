//! What there is to dress in a level. Areas come from the blueprint, so every visible edge is a
//! collision edge, but for slivers, which are thickened.
//! The tiles only say which of them are ours to draw.

use macroquad::math::{IVec2, Vec2, ivec2};
use rustc_hash::FxHashSet;

use super::foliage::Foliage;
use super::own_rock::OwnRock;
use super::sheet::{Colours, colours_in};
use crate::level::scenery::{Content, Layer, Scenery, TileArt, TileSprite};
use crate::level::veils::Veil;
use crate::level::{Level, Place};
use crate::sim::geometry::TILE;
use crate::sim::{Class, Direction, Item, Outline, Point, Rect};
use crate::view::light::Light;
use crate::view::nearby::Nearby;
use crate::view::{TILE_PIXELS, pixel_rect};

pub const CELL: i32 = TILE_PIXELS as i32;
/// The simulation's units in one pixel.
pub const PIXEL: i32 = TILE / CELL;
pub const SPIKE_LENGTH: i32 = 7;
/// The part of a spike tile that its points stop short of.
const SPIKE_CLEARANCE: i32 = CELL - SPIKE_LENGTH;

/// The fewest pixels across that a shape is drawn.
const THINNEST: i32 = 3;
const THINNEST_HAZARD: i32 = 6;

/// Where two overlap, the later shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Matter {
    Air,
    Board,
    SpikesUp,
    SpikesDown,
    SpikesLeft,
    SpikesRight,
    Hazard,
    Rock,
    Ice,
}

/// The two dressed passes, which have their own places among a map's layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Wall,
    Ground,
}

pub struct Area {
    pub matter: Matter,
    pub corners: Vec<Point>,
    /// A block of cells may mix our tiles with others, and shows only where ours are.
    pub is_tiled: bool,
}

/// The dressed cells of one layer.
pub struct DressedLayer {
    layer: usize,
    /// In pixels.
    pub corner: IVec2,
    pub size: IVec2,
    pub cells: Vec<Option<Pass>>,
}

pub struct Plan {
    /// The first and last pixel of the map.
    pub limits: [IVec2; 2],
    pub areas: Nearby<Area>,
    /// The pieces of veils that pass for terrain, each with the index of its veil.
    pub veils: Nearby<(usize, Area)>,
    pub layers: Vec<DressedLayer>,
    pub own_rock: Option<OwnRock>,
    /// For each [`Pass`].
    pub colours: [Colours; 2],
    pub foliage: Foliage,
    pub is_daylit: bool,
}

impl Matter {
    pub fn is_solid(self) -> bool {
        self >= Self::Rock
    }

    pub const fn points(self) -> Option<Direction> {
        match self {
            Self::SpikesUp => Some(Direction::Up),
            Self::SpikesDown => Some(Direction::Down),
            Self::SpikesLeft => Some(Direction::Left),
            Self::SpikesRight => Some(Direction::Right),
            _ => None,
        }
    }

    const fn spikes(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::SpikesUp,
            Direction::Down => Self::SpikesDown,
            Direction::Left => Self::SpikesLeft,
            Direction::Right => Self::SpikesRight,
        }
    }

    const fn of(class: Class) -> Option<Self> {
        match class {
            Class::Solid => Some(Self::Rock),
            Class::Ice => Some(Self::Ice),
            Class::Oneway => Some(Self::Board),
            Class::Hazard => Some(Self::Hazard),
            _ => None,
        }
    }
}

impl Pass {
    /// The pass that stands in for this tile, if any does.
    pub fn of(tile: &TileArt) -> Option<Self> {
        match tile.dress.as_deref()? {
            "wall" => Some(Self::Wall),
            "rock" | "oneway" | "ice" | "spikes" | "leaves" | "russet" => Some(Self::Ground),
            _ => None,
        }
    }
}

/// Whether this is one of our terrain tiles placed as an object, and so dressed like any other shape.
pub fn is_dressed(sprite: &TileSprite, level: &Level) -> bool {
    Pass::of(&level.scenery.tiles[sprite.cell.tile as usize]) == Some(Pass::Ground)
        && sprite
            .item
            .map(|item| level.blueprint.items[item].class)
            .is_some_and(|class| class == Class::Veil || Matter::of(class).is_some())
}

impl Plan {
    pub fn new(level: &Level, veils: &[Veil]) -> Self {
        let (layers, has_foreign_tiles) = dressed_layers(&level.scenery);
        let object_of = |item: usize| match &level.origins[item] {
            Place::Object { layer, id, tile } => Some((layer, *id, *tile)),
            _ => None,
        };
        let sprites = level.scenery.sprites();
        let is_solid = |item: usize| level.blueprint.items[item].class == Class::Solid;
        let has_pictured_ground =
            level.scenery.is_collage() && sprites.clone().filter_map(|it| it.item).any(is_solid);
        let has_own_art = has_foreign_tiles && layers.is_empty() || has_pictured_ground;
        let objects_with = |dressed: bool| -> FxHashSet<_> {
            let chosen = sprites.clone().filter(|sprite| is_dressed(sprite, level) == dressed);
            chosen.filter_map(|sprite| object_of(sprite.item?)).collect()
        };
        let (ours, pictured) = (objects_with(true), objects_with(false));
        let areas = level.blueprint.items.iter().enumerate().flat_map(|(index, item)| {
            let object = object_of(index);
            let shows = object.map_or(!layers.is_empty(), |object| {
                ours.contains(&object) || !has_own_art && !pictured.contains(&object)
            });
            let parts = if shows { parts_of(item) } else { Vec::new() };
            parts.into_iter().map(move |(matter, corners)| {
                let corners = thickened(corners, matter);
                let bounds = item.bounds().union(Rect::around(corners.iter().copied()));
                (pixel_rect(bounds), Area { matter, corners, is_tiled: object.is_none() })
            })
        });
        let own_rock = OwnRock::of(&level.scenery.look);
        let theme = level.info.theme.unwrap_or_default();
        let light = Light::new(theme, level.info.outlook.dawn);
        let Rect { min, max } = level.blueprint.bounds;
        let (first, end) = (ivec2(min.x, min.y) / PIXEL, ivec2(max.x, max.y) / PIXEL);
        Self {
            limits: [first, first.max(end - 1)],
            areas: areas.collect(),
            veils: false_areas(veils),
            layers,
            colours: own_rock.as_ref().map_or_else(|| colours_in(light), |own| [own.colours; 2]),
            own_rock,
            foliage: Foliage::of(&level.scenery),
            is_daylit: theme.art().is_daylit,
        }
    }

    /// The index of the layer whose place a pass takes, if any has its tiles.
    pub fn layer_of(&self, pass: Pass) -> Option<usize> {
        let mut layers = self.layers.iter().filter(|it| it.cells.contains(&Some(pass)));
        if pass == Pass::Wall { layers.next() } else { layers.next_back() }.map(|it| it.layer)
    }
}

fn false_areas(veils: &[Veil]) -> Nearby<(usize, Area)> {
    let pieces = (0..).zip(veils).flat_map(|(index, veil)| veil.pieces.iter().map(move |it| (index, it)));
    let areas = pieces.filter_map(|(index, piece)| {
        let area =
            Area { matter: Matter::of(piece.passes_for?)?, corners: piece.corners.clone(), is_tiled: false };
        Some((pixel_rect(piece.bounds), (index, area)))
    });
    areas.collect()
}

/// The layers that have dressed cells, and whether any cell is from another tileset.
fn dressed_layers(scenery: &Scenery) -> (Vec<DressedLayer>, bool) {
    let passes: Vec<_> = scenery.tiles.iter().map(|tile| (Pass::of(tile), tile.dress.is_none())).collect();
    let mut has_foreign_tiles = false;
    let of_layer = |(index, layer): (usize, &Layer)| {
        let Content::Tiles(grid) = &layer.content else { return None };
        let cells = grid.cells.iter().map(|cell| {
            let (pass, is_foreign) = passes[(*cell)?.tile as usize];
            has_foreign_tiles |= is_foreign;
            pass
        });
        let cells: Vec<_> = cells.collect();
        let offset = (Vec2::from(layer.offset) * TILE_PIXELS).round().as_ivec2();
        let corner = (IVec2::from(grid.origin) * CELL).saturating_add(offset);
        let size = ivec2(grid.width as i32, grid.height as i32);
        cells.iter().any(Option::is_some).then_some(DressedLayer { layer: index, corner, size, cells })
    };
    let layers = scenery.layers.iter().enumerate().filter_map(of_layer).collect();
    (layers, has_foreign_tiles)
}

/// A line or a sliver would fall between the pixels. A floor grows downward, so that its top stays true.
fn thickened(mut corners: Vec<Point>, matter: Matter) -> Vec<Point> {
    if corners.len() != 4 || matter.points().is_some() {
        return corners;
    }
    let least = PIXEL * if matter == Matter::Hazard { THINNEST_HAZARD } else { THINNEST };
    for [near, far] in [[[0, 1], [3, 2]], [[0, 3], [1, 2]]] {
        let across = corners[far[0]] - corners[near[0]];
        let is_strip = across == corners[far[1]] - corners[near[1]] && (across.x == 0) != (across.y == 0);
        let lacking = least - (across.x + across.y).abs();
        if !is_strip || lacking <= 0 {
            continue;
        }
        let is_floor = across.x == 0 && matter != Matter::Hazard;
        let backward = if is_floor { lacking * i32::from(across.y < 0) } else { lacking / 2 };
        for (side, distance) in [(near, -backward), (far, lacking - backward)] {
            let shift = Point::new(across.x.signum() * distance, across.y.signum() * distance);
            side.into_iter().for_each(|corner| corners[corner] += shift);
        }
    }
    corners
}

fn parts_of(item: &Item) -> Vec<(Matter, Vec<Point>)> {
    let Some(matter) = Matter::of(item.class) else { return Vec::new() };
    if let Outline::Polygon(points) = &item.outline {
        return vec![(matter, points.clone())];
    }
    let corners = |rect: Rect| Vec::from(rect.corners());
    let bounds = item.bounds();
    let Some(points) = item.class.property("direction").and_then(|it| item.settings.direction(it)) else {
        return vec![(matter, corners(bounds))];
    };
    // Spikes longer than a tile stand on a bed that kills too.
    let length = if points.is_horizontal() { bounds.width() } else { bounds.height() };
    let reach = (length - SPIKE_CLEARANCE * PIXEL).max(length.min(SPIKE_LENGTH * PIXEL));
    let bed = (reach - SPIKE_LENGTH * PIXEL).max(0);
    let band = |from: i32, to: i32| {
        let (near, far) = (bounds.moved(points.by(from)), bounds.moved(points.by(to - length)));
        corners(Rect::new(
            Point::new(near.min.x.max(far.min.x), near.min.y.max(far.min.y)),
            Point::new(near.max.x.min(far.max.x), near.max.y.min(far.max.y)),
        ))
    };
    let bed_part = (bed > 0).then(|| (Matter::Hazard, band(0, bed)));
    bed_part.into_iter().chain([(Matter::spikes(points), band(bed, reach))]).collect()
}
