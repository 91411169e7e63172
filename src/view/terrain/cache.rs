//! The chunks near the view, kept on the graphics card as the tiles of a tileset.

use std::sync::Arc;

use macroquad::prelude::*;
use macroquad_tiled::{Map, TileSet};
use rustc_hash::{FxHashMap, FxHashSet};

use super::chunk::Chunk;
use super::plan::{Pass, Plan};
use super::sheet::CHUNK;
use super::slots::Slots;
use super::{TerrainArt, chunk};
use crate::platform::Worker;
use crate::view::veils::Veiling;
use crate::view::{Canvas, grown, rect_at};

/// Tiles along each side of a texture. One holds all that a window needs; a whole level takes more.
const COLUMNS: usize = 16;
const TILES_IN_PAGE: usize = COLUMNS * COLUMNS;
/// Chunks asked of the worker at once: few, so that it is never busy with a place long left.
const MOST_PENDING: usize = 4;

/// RGBA for each pass that is not empty, and for each veil.
struct Pixels {
    passes: [Option<Vec<u8>>; 2],
    veils: Vec<(usize, Vec<u8>)>,
}

pub struct Cache {
    art: &'static TerrainArt,
    plan: Arc<Plan>,
    slots: Slots,
    /// A tileset for each of `pages`. Slot `n` has tiles `2n` and `2n + 1`, one for each pass.
    map: Map,
    pages: Vec<String>,
    filled: FxHashSet<usize>,
    /// By slot, a texture for each veil.
    veils: FxHashMap<usize, Vec<(usize, Texture2D)>>,
    pending: FxHashSet<IVec2>,
    worker: Worker<IVec2, (IVec2, Pixels)>,
}

fn pixels_of(art: &TerrainArt, plan: &Plan, chunk: IVec2) -> Pixels {
    let Chunk { passes, veils } = chunk::paint(art, plan, chunk * CHUNK);
    let ([back, ground], [of_walls, of_ground]) = (passes, &plan.colours);
    let veils = veils.into_iter().filter_map(|(veil, sheet)| Some((veil, sheet.rgba(of_ground)?)));
    Pixels { passes: [back.rgba(of_walls), ground.rgba(of_ground)], veils: veils.collect() }
}

fn chunks_in(region: Rect) -> impl Iterator<Item = IVec2> + Clone {
    let first = (region.point() / CHUNK as f32).floor().as_ivec2();
    let end = ((region.point() + region.size()) / CHUNK as f32).ceil().as_ivec2();
    (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| ivec2(x, y)))
}

/// The page that holds a tile, and the tile's corner in it.
fn place_of(tile: usize) -> (usize, IVec2) {
    (tile / TILES_IN_PAGE, ivec2((tile % COLUMNS) as i32, (tile % TILES_IN_PAGE / COLUMNS) as i32) * CHUNK)
}

impl Cache {
    pub fn new(art: &'static TerrainArt, plan: Plan) -> Self {
        let plan = Arc::new(plan);
        let shared = plan.clone();
        let worker = Worker::start(move |at| (at, pixels_of(art, &shared, at)));
        let (layers, tilesets, raw_tiled_map) = Default::default();
        let (slots, pages, filled, veils, pending) = Default::default();
        let map = Map { layers, tilesets, raw_tiled_map };
        Self { art, plan, slots, map, pages, filled, veils, pending, worker }
    }

    /// Makes whatever is missing from the view now, and asks the worker for what lies just outside it.
    pub fn prepare(&mut self, view: Rect) {
        let near = chunks_in(grown(view, CHUNK as f32));
        self.slots.begin(near.clone().count());
        let missing: Vec<_> = near.filter(|chunk| !self.slots.keep(*chunk)).collect();
        // One a frame, since an upload is slow.
        let answer = self.worker.answers().next();
        if let Some((chunk, pixels)) = answer {
            self.pending.remove(&chunk);
            if missing.contains(&chunk) {
                self.store(chunk, pixels);
            }
        }
        for chunk in chunks_in(view) {
            if self.slots.get(chunk).is_none() {
                self.store(chunk, pixels_of(self.art, &self.plan, chunk));
            }
        }
        for chunk in missing.into_iter().filter(|chunk| self.slots.get(*chunk).is_none()) {
            if self.pending.len() < MOST_PENDING && self.pending.insert(chunk) {
                self.worker.ask(chunk);
            }
        }
    }

    fn store(&mut self, chunk: IVec2, pixels: Pixels) {
        let (slot, side) = (self.slots.admit(chunk), CHUNK as u16);
        let veils =
            pixels.veils.into_iter().map(|(veil, bytes)| (veil, Texture2D::from_rgba8(side, side, &bytes)));
        self.veils.insert(slot, veils.collect());
        for (tile, bytes) in (2 * slot..).zip(pixels.passes) {
            let Some(bytes) = bytes else {
                self.filled.remove(&tile);
                continue;
            };
            let (page, corner) = place_of(tile);
            while self.pages.len() <= page {
                self.add_page();
            }
            let image = Image { bytes, width: side, height: side };
            self.map.tilesets[&self.pages[page]]
                .texture
                .update_part(&image, corner.x, corner.y, CHUNK, CHUNK);
            self.filled.insert(tile);
        }
    }

    fn add_page(&mut self) {
        let (name, side) = (self.pages.len().to_string(), COLUMNS * CHUNK as usize);
        let texture = Texture2D::from_rgba8(side as u16, side as u16, &vec![0; side * side * 4]);
        texture.set_filter(FilterMode::Nearest);
        let columns = COLUMNS as u32;
        let tileset =
            TileSet { texture, tilewidth: CHUNK, tileheight: CHUNK, columns, spacing: 0, margin: 0 };
        self.map.tilesets.insert(name.clone(), tileset);
        self.pages.push(name);
    }

    pub fn draw(&self, pass: Pass, canvas: Canvas) {
        for chunk in chunks_in(canvas.view) {
            let tile = self.slots.get(chunk).map(|slot| 2 * slot + pass as usize);
            if let Some((page, corner)) = tile.filter(|tile| self.filled.contains(tile)).map(place_of) {
                self.map.spr_ex(
                    &self.pages[page],
                    source_at(corner),
                    canvas.rect_on_screen(square(chunk * CHUNK)),
                );
            }
        }
    }

    pub fn draw_veils(&self, canvas: Canvas, veils: &Veiling) {
        for chunk in chunks_in(canvas.view) {
            for (veil, texture) in
                self.slots.get(chunk).and_then(|slot| self.veils.get(&slot)).into_iter().flatten()
            {
                canvas.image(
                    texture,
                    source_at(IVec2::ZERO),
                    square(chunk * CHUNK),
                    WHITE.with_alpha(veils.opacity(*veil)),
                );
            }
        }
    }
}

fn square(corner: IVec2) -> Rect {
    rect_at(corner.as_vec2(), Vec2::splat(CHUNK as f32))
}

/// The inset keeps a tile's neighbours from bleeding into it.
fn source_at(corner: IVec2) -> Rect {
    grown(square(corner), -0.01)
}
