//! What a Tiled map holds, whichever format it came in. Lengths are in pixels.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use super::problem::Problem;
use super::scenery::Flip;
use crate::assets::Location;

/// Values as the file spells them, by trimmed lower-case name.
pub type Properties = BTreeMap<String, String>;

pub struct Map {
    pub infinite: bool,
    /// In tiles, as the header gives it.
    pub size: [u32; 2],
    pub tile_size: [u32; 2],
    pub background: Option<[u8; 4]>,
    /// For x and y, whether cells are drawn from the last to the first.
    pub drawn_backward: [bool; 2],
    pub parallax_origin: [f64; 2],
    pub class: String,
    pub properties: Properties,
    /// The map's own, and those of its templates.
    pub tilesets: Vec<Tileset>,
    pub gids: Gids,
    /// Back to front, with groups dissolved into their members.
    pub layers: Vec<MapLayer>,
    /// Advice on what its files say that is not kept here.
    pub ignored: Vec<Problem>,
}

/// The first global id and the index of each tileset that one file lists, in order.
#[derive(Default)]
pub struct Gids(pub Vec<(u32, usize)>);

/// One tile of one of [`Map::tilesets`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileId {
    pub tileset: usize,
    pub id: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlacedTile {
    pub tile: TileId,
    pub flip: Flip,
}

#[derive(Default)]
pub struct Tileset {
    pub name: String,
    pub tile_size: [u32; 2],
    pub margin: u32,
    pub spacing: u32,
    /// How many tiles its image holds or once held. None if the file sets no bound.
    pub count: Option<u32>,
    /// None for a collection of images.
    pub image: Option<Image>,
    pub offset: [f64; 2],
    /// The point of a tile object that its position names, as a fraction of its size.
    pub alignment: [f64; 2],
    /// A tile layer draws its tiles at the size of a cell, not their own.
    pub fills_cell: bool,
    /// A tile that is drawn at another size is shrunk to fit and centred, not stretched.
    pub keeps_aspect: bool,
    pub tiles: BTreeMap<u32, Tile>,
}

#[derive(Default)]
pub struct Tile {
    pub class: String,
    pub properties: Properties,
    pub image: Option<Image>,
    /// The part of its own image that it shows: the corner, and the size where the file says.
    pub corner: [u32; 2],
    pub size: Option<[u32; 2]>,
    pub shapes: Vec<MapObject>,
    /// Tile id and milliseconds.
    pub frames: Vec<(u32, u32)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Image {
    pub source: ImageSource,
    pub size: Option<[u32; 2]>,
    pub transparent: Option<[u8; 3]>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum ImageSource {
    File(Location),
    /// A whole image file, stored inside the map or tileset.
    Inline(Arc<[u8]>),
}

impl Image {
    pub fn file(&self) -> Option<&Location> {
        match &self.source {
            ImageSource::File(file) => Some(file),
            ImageSource::Inline(_) => None,
        }
    }
}

pub struct MapLayer {
    pub name: Arc<str>,
    pub class: String,
    pub properties: Properties,
    pub style: LayerStyle,
    pub content: LayerContent,
}

#[derive(Clone, Copy)]
pub struct LayerStyle {
    pub visible: bool,
    pub offset: [f64; 2],
    pub parallax: [f64; 2],
    /// Tint, with the opacity multiplied into its alpha.
    pub colour: [f32; 4],
    pub is_foreground: bool,
}

pub enum LayerContent {
    Tiles(Grid),
    Objects { objects: Vec<MapObject>, sorted_by_y: bool },
    Image { image: Option<Image>, repeat: [bool; 2] },
}

#[derive(Default)]
pub struct Grid {
    pub origin: [i32; 2],
    pub size: [u32; 2],
    /// Global ids with their flip bits, row by row; 0 is an empty cell.
    pub gids: Vec<u32>,
}

/// With its template, if any, already applied. The many instances of one share its heavy parts.
#[derive(Clone, Default)]
pub struct MapObject {
    pub id: u32,
    pub name: Rc<str>,
    pub class: Rc<str>,
    pub position: [f64; 2],
    pub size: [f64; 2],
    /// Degrees clockwise about `position`.
    pub rotation: f64,
    pub hidden: bool,
    pub opacity: Option<f32>,
    pub shape: Geometry,
    /// Its templates' properties and last its own.
    pub properties: Vec<Rc<Properties>>,
}

#[derive(Clone, Default)]
pub enum Geometry {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon(Rc<[[f64; 2]]>),
    Polyline(Rc<[[f64; 2]]>),
    Text(Rc<Text>),
    Tile(PlacedTile),
}

pub struct Text {
    pub words: Arc<str>,
    pub font_size: f64,
    /// Across and down its box: 0, a half or 1.
    pub alignment: [f32; 2],
    pub wraps: bool,
    pub colour: [u8; 4],
}

/// The class of something that is only for show, whatever layer it is on.
pub const SCENERY: &str = "scenery";

/// The class of a layer or group that is drawn over her, and a property that says the same.
pub const FOREGROUND: &str = "foreground";

/// Either says whether a tile is solid.
pub const SOLID_PROPERTIES: [&str; 2] = ["solid", "collides"];

pub fn is_foreground(class: &str) -> bool {
    class.trim().eq_ignore_ascii_case(FOREGROUND)
}

pub fn is_scenery(class: &str) -> bool {
    class.trim().eq_ignore_ascii_case(SCENERY)
}

/// Trimmed. Tiled gives a property that is not set as empty text.
pub fn given<'p>(properties: &'p Properties, name: &str) -> Option<&'p str> {
    properties.get(name).map(|text| text.trim()).filter(|text| !text.is_empty())
}

pub fn truth(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" => Some(false),
        _ => None,
    }
}

impl Gids {
    /// The bits of a global id that are not flags.
    pub const NUMBER: u32 = 0x0fff_ffff;

    pub const fn flip(gid: u32) -> Flip {
        Flip { horizontal: gid & 1 << 31 != 0, vertical: gid & 1 << 30 != 0, diagonal: gid & 1 << 29 != 0 }
    }

    pub fn find(&self, gid: u32) -> Option<PlacedTile> {
        let number = gid & Self::NUMBER;
        let (first, tileset) = *self.0[..self.0.partition_point(|(first, _)| *first <= number)].last()?;
        Some(PlacedTile { tile: TileId { tileset, id: number - first }, flip: Self::flip(gid) })
    }
}

impl Tileset {
    pub fn has(&self, id: u32) -> bool {
        self.image.is_some() && self.count.is_none_or(|count| id < count) || self.tiles.contains_key(&id)
    }

    /// The columns and rows of tiles in an image of this size.
    pub fn grid_in(&self, image: [u32; 2]) -> [u32; 2] {
        [0, 1].map(|axis| {
            (image[axis] + self.spacing).saturating_sub(self.margin) / (self.tile_size[axis] + self.spacing)
        })
    }

    pub fn size_of(&self, id: u32) -> [f64; 2] {
        self.tiles.get(&id).and_then(|tile| tile.size).unwrap_or(self.tile_size).map(f64::from)
    }
}

impl Map {
    /// What the tileset says about this tile in particular.
    pub fn tile(&self, tile: TileId) -> Option<&Tile> {
        self.tilesets[tile.tileset].tiles.get(&tile.id)
    }

    pub fn in_tiles(&self, pixels: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| pixels[axis] / f64::from(self.tile_size[axis]))
    }

    /// The size at which a tile layer draws a tile of `size`, and its offset from the cell's bottom left.
    pub fn fit_to_cell(&self, tile: TileId, size: [f64; 2]) -> ([f64; 2], [f64; 2]) {
        let tileset = &self.tilesets[tile.tileset];
        let cell = self.tile_size.map(f64::from);
        let stretch = [cell[0] / size[0], cell[1] / size[1]];
        let (scale, centring) = match (tileset.fills_cell, tileset.keeps_aspect) {
            (false, _) => ([1.0; 2], [0.0; 2]),
            (true, false) => (stretch, [0.0; 2]),
            (true, true) => ([stretch[0].min(stretch[1]); 2], [0.5, -0.5]),
        };
        let drawn = [0, 1].map(|axis| size[axis] * scale[axis]);
        let offset =
            |axis: usize| tileset.offset[axis] * scale[axis] + (cell[axis] - drawn[axis]) * centring[axis];
        (drawn, [offset(0), offset(1)])
    }

    /// A tile object's size, and its top left corner before rotation, measured from its position.
    pub fn frame_of(&self, object: &MapObject, tile: TileId) -> ([f64; 2], [f64; 2]) {
        let tileset = &self.tilesets[tile.tileset];
        let own = tileset.size_of(tile.id);
        let size = [0, 1].map(|axis| if object.size[axis] > 0.0 { object.size[axis] } else { own[axis] });
        let corner = |axis: usize| size[axis] * (tileset.offset[axis] / own[axis] - tileset.alignment[axis]);
        (size, [corner(0), corner(1)])
    }

    /// As [`Self::frame_of`], for the part of that frame which the picture covers.
    pub fn picture_of(&self, object: &MapObject, tile: TileId) -> ([f64; 2], [f64; 2]) {
        let (tileset, frame @ (room, _)) = (&self.tilesets[tile.tileset], self.frame_of(object, tile));
        if !tileset.keeps_aspect {
            return frame;
        }
        let own = tileset.size_of(tile.id);
        let scale = (room[0] / own[0]).min(room[1] / own[1]);
        let corner = |axis: usize| {
            room[axis] * (0.5 - tileset.alignment[axis]) + scale * (tileset.offset[axis] - own[axis] / 2.0)
        };
        (own.map(|side| side * scale), [corner(0), corner(1)])
    }
}

impl MapLayer {
    pub fn objects(&self) -> &[MapObject] {
        if let LayerContent::Objects { objects, .. } = &self.content { objects } else { &[] }
    }
}

impl Grid {
    /// The map coordinates and global id of each cell that is not empty, row by row.
    pub fn cells(&self) -> impl Iterator<Item = ([i32; 2], u32)> {
        self.gids.chunks(self.size[0].max(1) as usize).zip(self.origin[1]..).flat_map(|(row, y)| {
            let cells = row.iter().zip(self.origin[0]..);
            cells.filter(|(gid, _)| **gid & Gids::NUMBER != 0).map(move |(gid, x)| ([x, y], *gid))
        })
    }
}
