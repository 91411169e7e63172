//! A map's layers, through macroquad-tiled: our terrain dressed, and the rest as Tiled shows it.

use std::cell::RefCell;

use macroquad::prelude::*;
use macroquad_tiled::{Map, TileSet};

use super::graphics::texture_of;
use super::labels::Labels;
use super::nearby::Nearby;
use super::terrain::{Interlayer, Pass, Terrain, is_dressed};
use super::veils::Veiling;
use super::{Canvas, TILE_PIXELS, objects, rect_at};
use crate::level::Course;
use crate::level::scenery::{Cell, Content, Flip, Layer, Scenery, TileArt, TileGrid, TileSprite};
use crate::sim::geometry::TICKS_PER_SECOND;

/// Tiles with more pixels than this are shrunk on screen, and need smoothing.
const LARGEST_CRISP_TILE: u32 = 32;

pub struct Tiles {
    /// A tileset for each image of the scenery, under that image's entry in `names`.
    map: Map,
    names: Vec<String>,
    terrain: Terrain,
    /// By tile, whether the game draws its own art in its place.
    dressed: Vec<bool>,
    smoothed: bool,
    /// How many cells beyond its own a tile's picture can reach.
    overhang: i32,
    /// By layer, the indices of its sprites.
    sprites: Vec<Nearby<usize>>,
    /// By layer.
    labels: Vec<Labels>,
    /// Used again for each tile that macroquad-tiled cannot draw.
    quad: RefCell<Mesh>,
}

/// What the layers show at one instant.
#[derive(Clone, Copy)]
pub struct LayerMoment<'a> {
    pub scenery: &'a Scenery,
    pub tick: u32,
    /// How far a blueprint item has moved, or none while it is gone.
    pub offset: &'a dyn Fn(usize) -> Option<Vec2>,
    pub veils: &'a Veiling<'a>,
}

/// What one layer is drawn with.
struct LayerPainter<'a> {
    tiles: &'a Tiles,
    scenery: &'a Scenery,
    canvas: Canvas<'a>,
    tint: Color,
    tick: u32,
}

impl Tiles {
    /// `travel` gives the range of a blueprint item's offsets.
    pub fn new(course: &Course, travel: impl Fn(usize) -> Rect) -> Self {
        let level = &*course.level;
        let scenery = &level.scenery;
        let smoothed = scenery.tile_pixels[0] > LARGEST_CRISP_TILE;
        let names: Vec<String> = (0..scenery.images.len()).map(|index| index.to_string()).collect();
        let tilesets = scenery.images.iter().map(|image| {
            let texture = texture_of(image);
            texture.set_filter(if smoothed { FilterMode::Linear } else { FilterMode::Nearest });
            let [tilewidth, tileheight] = scenery.tile_pixels.map(|side| side as i32);
            TileSet { texture, tilewidth, tileheight, columns: 1, spacing: 0, margin: 0 }
        });
        let tilesets = names.iter().cloned().zip(tilesets).collect();
        let reach = |cell: &Cell| {
            let art = &scenery.tiles[cell.tile as usize];
            let size = Vec2::from(art.flipped_size(cell.flip, scenery.tile_pixels));
            size.max_element() + Vec2::from(art.offset).abs().max_element()
        };
        let in_grids = scenery.layers.iter().flat_map(|layer| match &layer.content {
            Content::Tiles(grid) => grid.cells.as_slice(),
            _ => &[],
        });
        let overhang = in_grids.flatten().map(reach).fold(1.0, f32::max);
        let index = |layer: &Layer| match &layer.content {
            Content::Sprites(sprites) => {
                let plain = sprites.iter().zip(0..).filter(|(sprite, _)| {
                    !is_dressed(sprite, level)
                        && !objects::stands_for_object(&scenery.tiles[sprite.cell.tile as usize])
                });
                plain.map(|(sprite, index)| (reach_of(sprite, aspect_of(scenery), &travel), index)).collect()
            }
            _ => Nearby::from_iter([]),
        };
        let labels = |layer: &Layer| match &layer.content {
            Content::Labels(labels) => Labels::new(labels, &level.info.translations, &travel),
            _ => Labels::new(&[], &level.info.translations, &travel),
        };
        Self {
            map: Map { layers: Default::default(), tilesets, raw_tiled_map: Default::default() },
            names,
            terrain: Terrain::new(level, course.veils()),
            dressed: scenery
                .tiles
                .iter()
                .map(|tile| Pass::of(tile).is_some() || objects::stands_for_object(tile))
                .collect(),
            smoothed,
            overhang: overhang.ceil() as i32 - 1,
            sprites: scenery.layers.iter().map(index).collect(),
            labels: scenery.layers.iter().map(labels).collect(),
            quad: Mesh { vertices: Vec::new(), indices: vec![0, 1, 2, 0, 2, 3], texture: None }.into(),
        }
    }

    /// All that is behind her, with what the caller draws `between` the parts of the terrain.
    pub fn draw_behind(&self, moment: &LayerMoment, canvas: Canvas, between: impl Fn(Interlayer)) {
        self.terrain.prepare(canvas.view);
        for index in 0..=moment.scenery.layers.len() {
            self.terrain.draw(index, canvas, moment.veils, &between);
            if moment.scenery.layers.get(index).is_some_and(|layer| !layer.is_foreground) {
                self.draw_layer(index, moment, canvas);
            }
        }
    }

    pub fn draw_foreground(&self, moment: &LayerMoment, canvas: Canvas) {
        let layers = moment.scenery.layers.iter().enumerate();
        layers
            .filter(|(_, it)| it.is_foreground)
            .for_each(|(index, _)| self.draw_layer(index, moment, canvas));
    }

    fn draw_layer(&self, index: usize, moment: &LayerMoment, canvas: Canvas) {
        let LayerMoment { scenery, tick, offset, veils } = *moment;
        let layer = &scenery.layers[index];
        let (shift, colour) = (shift_of(layer, canvas.view), layer.colour.into());
        let canvas = canvas.scrolled_to(canvas.view.point() - shift);
        let painter = LayerPainter { tiles: self, scenery, canvas, tint: canvas.tint(colour), tick };
        match &layer.content {
            Content::Tiles(grid) => painter.grid(grid),
            Content::Image { tile, repeat } => painter.image(*tile, *repeat),
            Content::Labels(_) => self.labels[index].draw(canvas, colour, offset),
            Content::Sprites(sprites) => {
                for sprite in self.sprites[index].within(canvas.view).map(|index| &sprites[*index]) {
                    let Some(offset) = sprite.item.map_or(Some(Vec2::ZERO), offset) else { continue };
                    let centre = centre_of(sprite, aspect_of(scenery)) + offset;
                    let opacity =
                        sprite.item.map_or(1.0, |item| veils.opacity_of_picture(item, centre + shift));
                    painter.sprite(sprite, centre, opacity);
                }
            }
        }
    }
}

/// How far a layer is from where its content was placed.
pub fn shift_of(layer: &Layer, view: Rect) -> Vec2 {
    Vec2::from(layer.offset) * TILE_PIXELS + (1.0 - Vec2::from(layer.parallax)) * view.center()
}

/// The shape of the map's tiles in its own pixels, with 1 for the shorter side. We draw them square.
fn aspect_of(scenery: &Scenery) -> Vec2 {
    let pixels = UVec2::from(scenery.tile_pixels).as_vec2();
    pixels / pixels.min_element()
}

/// Turns in the map's pixels, as Tiled and the colliders do.
fn turned(arm: Vec2, rotation: f32, aspect: Vec2) -> Vec2 {
    Vec2::from_angle(rotation).rotate(arm * aspect) / aspect
}

fn centre_of(sprite: &TileSprite, aspect: Vec2) -> Vec2 {
    let (pivot, centre) =
        (Vec2::from(sprite.pivot), Vec2::from(sprite.position) + Vec2::from(sprite.size) / 2.0);
    (pivot + turned(centre - pivot, sprite.rotation, aspect)) * TILE_PIXELS
}

fn reach_of(sprite: &TileSprite, aspect: Vec2, travel: impl Fn(usize) -> Rect) -> Rect {
    let diameter = (Vec2::from(sprite.size) * aspect).length() * TILE_PIXELS;
    let travel = sprite.item.map(travel).unwrap_or_default();
    rect_at(centre_of(sprite, aspect) - diameter / 2.0 + travel.point(), travel.size() + diameter)
}

impl LayerPainter<'_> {
    fn grid(&self, grid: &TileGrid) {
        let (view, origin) = (self.canvas.view, IVec2::from(grid.origin));
        let cell_at = |point: Vec2| (point / TILE_PIXELS).floor().as_ivec2();
        let first = (cell_at(view.point()) - self.tiles.overhang).max(origin);
        let end = origin + uvec2(grid.width, grid.height).as_ivec2();
        let last = (cell_at(view.point() + view.size()) + self.tiles.overhang).min(end - 1);
        let in_order = |axis: usize| {
            let is_backward = self.scenery.drawn_backward[axis];
            (first[axis]..=last[axis])
                .map(move |at| if is_backward { first[axis] + last[axis] - at } else { at })
        };
        for y in in_order(1) {
            for x in in_order(0) {
                let Some(cell) = grid.get(x, y).filter(|cell| !self.tiles.dressed[cell.tile as usize]) else {
                    continue;
                };
                let art = self.art(cell.tile);
                let size = Vec2::from(art.flipped_size(cell.flip, self.scenery.tile_pixels));
                let corner = vec2(x as f32, y as f32 + 1.0 - size.y) + Vec2::from(art.offset);
                self.tile(cell, rect_at(corner * TILE_PIXELS, size * TILE_PIXELS), 0.0);
            }
        }
    }

    fn sprite(&self, sprite: &TileSprite, centre: Vec2, opacity: f32) {
        let size = Vec2::from(sprite.size) * TILE_PIXELS;
        let place = rect_at(centre - size / 2.0, size);
        let tint = self.tint.with_alpha(self.tint.a * sprite.opacity * opacity);
        Self { tint, ..*self }.tile(sprite.cell, place, sprite.rotation);
    }

    fn image(&self, tile: u32, repeat: [bool; 2]) {
        let (view, size) = (self.canvas.view, Vec2::from(self.art(tile).size) * TILE_PIXELS);
        // An image smaller than an art pixel is not worth thousands of copies.
        let step = size.max(Vec2::ONE);
        let copies = |axis: usize| {
            let copy_at = |point: Vec2| if repeat[axis] { (point / step)[axis].floor() as i32 } else { 0 };
            copy_at(view.point())..=copy_at(view.point() + view.size())
        };
        for (x, y) in copies(1).flat_map(|y| copies(0).map(move |x| (x, y))) {
            self.tile(Cell { tile, flip: Flip::default() }, rect_at(ivec2(x, y).as_vec2() * step, step), 0.0);
        }
    }

    /// The tile's picture on this tick.
    fn art(&self, tile: u32) -> &TileArt {
        let art = &self.scenery.tiles[tile as usize];
        if art.frames.is_empty() {
            return art;
        }
        let length: u64 = art.frames.iter().map(|(_, time)| u64::from(*time)).sum();
        let mut left = u64::from(self.tick) * 1000 / u64::from(TICKS_PER_SECOND) % length.max(1);
        for (frame, time) in &art.frames {
            match left.checked_sub(u64::from(*time)) {
                Some(rest) => left = rest,
                None => return &self.scenery.tiles[*frame as usize],
            }
        }
        art
    }

    fn tile(&self, cell: Cell, place: Rect, rotation: f32) {
        let (art, flip, place) = (self.art(cell.tile), cell.flip, self.canvas.rect_on_screen(place));
        let [x, y, width, height] = art.source.map(|value| value as f32);
        // Keeps a tile's neighbours in the image from bleeding into it.
        let inset = if self.tiles.smoothed { 0.5 } else { 0.01 };
        let source = super::grown(Rect::new(x, y, width, height), -inset);
        let tileset = &self.tiles.names[art.image];
        let mirrored = BVec2::new(flip.horizontal, flip.vertical);
        if self.tint == WHITE && rotation == 0.0 && !flip.diagonal {
            let size = Vec2::select(mirrored, -place.size(), place.size());
            return self.tiles.map.spr_ex(tileset, source, rect_at(place.center() - size / 2.0, size));
        }
        // macroquad-tiled can neither tint nor turn.
        let (texture, aspect) = (&self.tiles.map.tilesets[tileset].texture, aspect_of(self.scenery));
        let vertex = |corner: Vec2| {
            let at = place.center() + turned((corner - 0.5) * place.size(), rotation, aspect);
            let shown = Vec2::select(mirrored, 1.0 - corner, corner);
            let shown = if flip.diagonal { shown.yx() } else { shown };
            let uv = (source.point() + shown * source.size()) / texture.size();
            Vertex::new(at.x, at.y, 0.0, uv.x, uv.y, self.tint)
        };
        let mut quad = self.tiles.quad.borrow_mut();
        quad.vertices.clear();
        quad.vertices.extend([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(vertex));
        quad.texture = Some(texture.weak_clone());
        draw_mesh(&quad);
    }
}
