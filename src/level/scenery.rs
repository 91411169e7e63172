//! What a level looks like, as plain data. Lengths are in tiles, whatever their size in pixels.

use std::sync::Arc;

use image::RgbaImage;

use super::look::Look;
use super::veils::Veil;

#[derive(Clone, Debug, Default)]
pub struct Scenery {
    /// The size of one map tile in pixels.
    pub tile_pixels: [u32; 2],
    pub background: Option<[u8; 4]>,
    /// For x and y, whether cells are drawn from the last to the first.
    pub drawn_backward: [bool; 2],
    /// With the view centred here, every layer is where it was placed.
    pub parallax_origin: [f32; 2],
    pub images: Vec<RgbaImage>,
    pub tiles: Vec<TileArt>,
    /// The visible layers, back to front, with their groups' settings folded in.
    pub layers: Vec<Layer>,
    pub veils: Vec<Veil>,
    pub look: Look,
}

/// The picture of one tile of a tileset, or of an image layer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TileArt {
    /// Index into [`Scenery::images`].
    pub image: usize,
    /// x, y, width and height in the image's pixels.
    pub source: [u32; 4],
    /// The size at which a tile layer draws it, from the bottom left of its cell.
    pub size: [f32; 2],
    pub offset: [f32; 2],
    /// Index into [`Scenery::tiles`] and milliseconds for each frame; empty for a still tile.
    pub frames: Vec<(u32, u32)>,
    /// For a tile of the game's own tilesets, its `dress` property: the game draws these by theme.
    pub dress: Option<String>,
    pub glows: Vec<Glow>,
}

/// A light that a tile gives. Lengths are fractions of the tile's picture, so that they stretch with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glow {
    pub colour: [u8; 3],
    /// Of the picture's width.
    pub radius: f32,
    /// From the middle of the picture.
    pub centre: [f32; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub name: String,
    pub offset: [f32; 2],
    /// The layer is drawn moved by `offset + (1 - parallax) * the centre of the view`.
    pub parallax: [f32; 2],
    /// Tint, with the opacity multiplied into its alpha.
    pub colour: [f32; 4],
    /// It is drawn over her.
    pub is_foreground: bool,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Tiles(TileGrid),
    /// In drawing order, the tile objects of an object layer; or, just after a tile layer, those of its
    /// cells that can move or vanish (all but terrain).
    Sprites(Vec<TileSprite>),
    /// The text objects of an object layer, just after its sprites.
    Labels(Vec<Label>),
    /// Its top left corner is at the layer's offset.
    Image {
        tile: u32,
        repeat: [bool; 2],
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TileGrid {
    /// The map coordinates of the first cell, which an infinite map may make negative.
    pub origin: [i32; 2],
    pub width: u32,
    pub height: u32,
    /// Row by row.
    pub cells: Vec<Option<Cell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Index into [`Scenery::tiles`].
    pub tile: u32,
    pub flip: Flip,
}

/// The diagonal flip is applied first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flip {
    pub horizontal: bool,
    pub vertical: bool,
    pub diagonal: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TileSprite {
    pub cell: Cell,
    /// The top left corner before rotation. The tile's own offset is already part of it.
    pub position: [f32; 2],
    pub size: [f32; 2],
    /// Radians clockwise about `pivot`.
    pub rotation: f32,
    pub pivot: [f32; 2],
    pub opacity: f32,
    /// Index of the blueprint item that this picture shows, so that it can move or vanish with it.
    pub item: Option<usize>,
}

/// A text object.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub words: Arc<str>,
    /// The top left corner of its box.
    pub position: [f32; 2],
    pub size: [f32; 2],
    /// Radians clockwise about `position`.
    pub rotation: f32,
    pub font_size: f32,
    /// Across and down its box: 0, a half or 1.
    pub alignment: [f32; 2],
    pub wraps: bool,
    pub colour: [f32; 4],
    /// As for a [`TileSprite`].
    pub item: Option<usize>,
}

impl Scenery {
    /// Of every layer, back to front.
    pub fn sprites(&self) -> impl Iterator<Item = &TileSprite> + Clone {
        self.layers.iter().flat_map(|layer| match &layer.content {
            Content::Sprites(sprites) => sprites.as_slice(),
            _ => &[],
        })
    }

    /// Leaves every layer where it was placed, wherever the view is.
    pub fn stop_parallax(&mut self) {
        for layer in &mut self.layers {
            let shift = |axis: usize| self.parallax_origin[axis] * (1.0 - layer.parallax[axis]);
            (layer.offset, layer.parallax) = ([0, 1].map(|axis| layer.offset[axis] + shift(axis)), [1.0; 2]);
        }
    }

    /// Whether the map is made of images and tile objects, with none of the game's own tiles.
    pub fn is_collage(&self) -> bool {
        let is_picture = |layer: &Layer| matches!(layer.content, Content::Sprites(_) | Content::Image { .. });
        self.layers.iter().any(is_picture) && self.tiles.iter().all(|tile| tile.dress.is_none())
    }
}

impl TileArt {
    /// Its size once flipped, in a map whose tiles have this many pixels.
    pub fn flipped_size(&self, flip: Flip, [width, height]: [u32; 2]) -> [f32; 2] {
        let aspect = width as f32 / height as f32;
        if flip.diagonal { [self.size[1] / aspect, self.size[0] * aspect] } else { self.size }
    }
}

impl TileGrid {
    pub fn get(&self, x: i32, y: i32) -> Option<Cell> {
        let column = u32::try_from(x - self.origin[0]).ok().filter(|column| *column < self.width)?;
        let row = u32::try_from(y - self.origin[1]).ok().filter(|row| *row < self.height)?;
        self.cells[(row * self.width + column) as usize]
    }
}
