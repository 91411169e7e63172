//! Tilesets, embedded or in files of their own.

use super::Reader;
use super::cells::from_base64;
use super::element::Element;
use super::object::read_object_over;
use crate::level::limits;
use crate::level::model::{Fit, Gids, Image, ImageSource, MapObject, PlacedTile, Tile, Tileset};
use crate::level::problem::Problem;

impl Reader {
    /// Reads the tilesets that a map or template lists.
    pub(super) fn tilesets_of(&mut self, owner: &Element) -> Result<Gids, Problem> {
        let mut firsts = Vec::new();
        for reference in owner.all("tileset") {
            firsts.push((reference.required("firstgid", 1..=Gids::NUMBER)?, self.tileset(reference)?));
        }
        firsts.sort_by_key(|(first, _)| *first);
        Ok(Gids(firsts))
    }

    pub(super) fn known_tile(&self, gids: &Gids, gid: u32) -> Option<PlacedTile> {
        gids.find(gid).filter(|placed| self.tilesets[placed.tile.tileset].has(placed.tile.id))
    }

    fn tileset(&mut self, reference: &Element) -> Result<usize, Problem> {
        let tileset = match reference.get("source").map(|source| reference.file.join(source)) {
            Some(file) => {
                if let Some(index) = self.tileset_files.get(&file) {
                    return Ok(*index);
                }
                let tileset =
                    read_tileset(&self.open_reference(reference, "tileset", &file)?.root("tileset")?)?;
                self.tileset_files.insert(file, self.tilesets.len());
                tileset
            }
            None => read_tileset(reference)?,
        };
        self.tilesets.push(tileset);
        Ok(self.tilesets.len() - 1)
    }
}

/// The cause and the fix for a global id that no tileset has.
pub fn unknown_gid(gid: u32) -> (String, &'static str) {
    let cause = format!("tile number (gid) {} is in none of the tilesets", gid & Gids::NUMBER);
    (cause, "replace the tile, or add its tileset again")
}

fn read_tileset(element: &Element) -> Result<Tileset, Problem> {
    let image = read_image(element)?;
    // An empty collection has a tile size of zero.
    let side = |name| match image {
        Some(_) => element.required(name, 1..=limits::IMAGE_SIDE),
        None => Ok(element.whole(name, 0..=limits::IMAGE_SIDE)?.unwrap_or(0).max(1)),
    };
    let gap = |name| element.whole(name, 0..=limits::IMAGE_SIDE).map(Option::unwrap_or_default);
    let mut tileset = Tileset {
        name: element.get("name").unwrap_or_default().into(),
        tile_size: [side("tilewidth")?, side("tileheight")?],
        margin: gap("margin")?,
        spacing: gap("spacing")?,
        count: element.whole("tilecount", 0..=limits::IMAGE_SIDE.pow(2))?.filter(|count| *count > 0),
        offset: element
            .child("tileoffset")
            .map_or(Ok([0.0; 2]), |offset| offset.pair(["x", "y"], [0.0; 2]))?,
        alignment: alignment(element.get("objectalignment")),
        fit: match (element.get("tilerendersize"), element.get("fillmode")) {
            (Some("grid"), Some("preserve-aspect-fit")) => Fit::WithinCell,
            (Some("grid"), _) => Fit::StretchToCell,
            _ => Fit::OwnSize,
        },
        image,
        tiles: Default::default(),
    };
    let grid = tileset.image.as_ref().and_then(|image| image.size).map(|size| tileset.grid_in(size));
    tileset.count = tileset.count.max(grid.map(|[columns, rows]| columns * rows));
    for tile in element.all("tile") {
        read_tile(tile, tileset.tiles.entry(tile.required("id", 0..=Gids::NUMBER)?).or_default())?;
    }
    Ok(tileset)
}

fn alignment(name: Option<&str>) -> [f64; 2] {
    let name = name.filter(|name| *name != "unspecified").unwrap_or("bottomleft");
    [("left", "right"), ("top", "bottom")].map(|(start, end)| {
        match (name.contains(start), name.contains(end)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        }
    })
}

/// Adds to `tile`, because old JSON describes one tile in two places.
fn read_tile(element: &Element, tile: &mut Tile) -> Result<(), Problem> {
    if let Some(class) = element.class() {
        tile.class = class.into();
    }
    tile.properties.extend(element.properties());
    if let Some(image) = read_image(element)? {
        let start = |name| element.whole(name, 0..=limits::IMAGE_SIDE).map(Option::unwrap_or_default);
        tile.corner = [start("x")?, start("y")?];
        tile.size = size_in_pixels(element)?.or(image.size);
        tile.image = Some(image);
    }
    for shape in element.all("objectgroup").flat_map(|group| group.all("object")) {
        tile.shapes.push(read_object_over(MapObject::default(), shape)?);
    }
    for frame in element.all("frame") {
        tile.frames
            .push((frame.required("tileid", 0..=Gids::NUMBER)?, frame.required("duration", 0..=u32::MAX)?));
    }
    Ok(())
}

pub fn read_image(owner: &Element) -> Result<Option<Image>, Problem> {
    let Some(image) = owner.child("image") else { return Ok(None) };
    let source = match (image.get("source"), image.child("data")) {
        (Some(name), _) => ImageSource::File(owner.file.join(name)),
        // Like any damaged image, damaged data gives a warning and a placeholder.
        (None, Some(data)) => ImageSource::Inline(from_base64(&data.text).unwrap_or_default().into()),
        (None, None) => return Ok(None),
    };
    Ok(Some(Image {
        source,
        size: size_in_pixels(image)?,
        transparent: image.colour("trans")?.map(|[red, green, blue, _]| [red, green, blue]),
    }))
}

fn size_in_pixels(element: &Element) -> Result<Option<[u32; 2]>, Problem> {
    // Tiled writes 0 or -1 for an image that it could not find.
    let side = |name| match element.get(name) {
        Some("0" | "-1") => Ok(None),
        _ => element.whole(name, 1..=limits::IMAGE_SIDE),
    };
    Ok(side("width")?.zip(side("height")?).map(Into::into))
}
