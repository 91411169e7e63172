//! Tilesets, embedded or in files of their own.

use super::Reader;
use super::cells::from_base64;
use super::element::Element;
use super::faults::{Fault, Need};
use crate::level::model::{Gids, Image, ImageSource, MapObject, PlacedTile, Tile, TileId, Tileset};
use crate::level::problem::Problem;
use crate::level::{images, limits};

impl Reader {
    /// Reads the tilesets that a map or template lists.
    pub(super) fn tilesets_of(&mut self, owner: &Element) -> Result<Gids, Problem> {
        let mut firsts = Vec::new();
        for reference in owner.all("tileset") {
            firsts.push((reference.required("firstgid", 1..=Gids::NUMBER)?, self.tileset(reference)));
        }
        firsts.sort_by_key(|(first, _)| *first);
        Ok(Gids(firsts))
    }

    /// A tileset that could not be read may have any tile.
    pub(super) fn known_tile(&self, gids: &Gids, gid: u32) -> Option<PlacedTile> {
        let is_known = |TileId { tileset, id }| {
            self.tilesets[tileset].has(id) || self.tile_faults.contains_key(&(tileset, None))
        };
        gids.find(gid).filter(|placed| is_known(placed.tile))
    }

    /// Reports whatever kept this tile from being read.
    pub(super) fn need_tile(&mut self, tile: TileId, need: Need) {
        for id in [None, Some(tile.id)] {
            if let Some((fault, greatest)) = self.tile_faults.get_mut(&(tile.tileset, id))
                && need > *greatest
            {
                *greatest = need;
                self.faults.add(fault, need);
            }
        }
    }

    /// Of the tileset that is being read, or of one of its tiles.
    fn note_fault(&mut self, id: Option<u32>, fault: Fault) {
        self.faults.add(&fault, Need::Nothing);
        self.tile_faults.insert((self.tilesets.len(), id), (fault, Need::Nothing));
    }

    /// Its index. An empty one stands in for one that cannot be read.
    fn tileset(&mut self, reference: &Element) -> usize {
        let index = self.tilesets.len();
        let tileset = match reference.get("source").map(|source| reference.file.join(source)) {
            Some(file) => {
                if let Some(index) = self.tileset_files.get(&file) {
                    return *index;
                }
                self.tileset_files.insert(file.clone(), index);
                let document = self.open_reference(reference, "tileset", &file);
                document.and_then(|document| {
                    let root = document.root("tileset")?;
                    super::ignored::advise(&root, &mut self.ignored);
                    Ok(self.read_tileset(&root)?)
                })
            }
            None => self.read_tileset(reference).map_err(Fault::from),
        };
        let tileset = tileset.unwrap_or_else(|fault| {
            self.note_fault(None, fault);
            let name = reference.get("name").or(reference.get("source")).unwrap_or_default().into();
            Tileset { name, tile_size: [1; 2], alignment: alignment(None), ..Tileset::default() }
        });
        self.tilesets.push(tileset);
        index
    }

    fn read_tileset(&mut self, element: &Element) -> Result<Tileset, Problem> {
        let image = self.image(element)?;
        // A collection gives the size of its largest tile, or zero if it is empty.
        let side = |name| match image {
            Some(_) => element.required(name, 1..=limits::IMAGE_SIDE),
            None => Ok(element.whole(name, 0..=u32::MAX)?.unwrap_or(0).clamp(1, limits::IMAGE_SIDE)),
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
            fills_cell: element.get("tilerendersize") == Some("grid"),
            keeps_aspect: element.get("fillmode") == Some("preserve-aspect-fit"),
            image,
            tiles: Default::default(),
        };
        tileset.count = self.count_tiles(&tileset);
        for tile in element.all("tile") {
            let id = tile.required("id", 0..=Gids::NUMBER)?;
            if let Err(problem) = self.read_tile(tile, tileset.tiles.entry(id).or_default()) {
                self.note_fault(Some(id), problem.into());
            }
        }
        Ok(tileset)
    }

    /// As in Tiled, a sheet that has grown has more tiles than its file says, and one that has shrunk keeps
    /// the tiles that it no longer shows.
    fn count_tiles(&mut self, tileset: &Tileset) -> Option<u32> {
        let Some(image) = &tileset.image else { return tileset.count };
        let count_in = |size| tileset.grid_in(size).iter().product();
        let stated = tileset.count.max(image.size.map(count_in))?;
        self.files.extend(image.file().cloned());
        Some(images::true_size(image).map_or(0, count_in).max(stated))
    }

    /// Adds to `tile`, because old JSON describes one tile in two places.
    fn read_tile(&mut self, element: &Element, tile: &mut Tile) -> Result<(), Problem> {
        if let Some(class) = element.class() {
            tile.class = class.into();
        }
        tile.properties.extend(element.properties());
        if let Some(image) = self.image(element)? {
            let start = |name| element.whole(name, 0..=limits::IMAGE_SIDE).map(Option::unwrap_or_default);
            tile.corner = [start("x")?, start("y")?];
            tile.size = size_in_pixels(element)?.or(image.size);
            tile.image = Some(image);
        }
        for shape in element.all("objectgroup").flat_map(|group| group.all("object")) {
            tile.shapes.push(self.object_over(MapObject::default(), shape)?);
        }
        let frames = element.all("frame").map(|frame| {
            Ok((frame.required("tileid", 0..=Gids::NUMBER)?, frame.required("duration", 0..=u32::MAX)?))
        });
        tile.frames.extend(self.faults.cosmetic::<Vec<_>>(frames.collect()));
        Ok(())
    }

    pub(super) fn image(&mut self, owner: &Element) -> Result<Option<Image>, Problem> {
        let Some(image) = owner.child("image") else { return Ok(None) };
        let source = match (image.get("source"), image.child("data")) {
            (Some(name), _) => ImageSource::File(owner.file.join(name)),
            // Like any damaged image, damaged data gives a warning and a placeholder.
            (None, Some(data)) => ImageSource::Inline(from_base64(&data.text).unwrap_or_default().into()),
            (None, None) => return Ok(None),
        };
        let transparent = self.faults.cosmetic(image.colour("trans"));
        Ok(Some(Image {
            source,
            size: size_in_pixels(image)?,
            transparent: transparent.map(|[red, green, blue, _]| [red, green, blue]),
        }))
    }
}

/// The cause and the fix for a global id that no tileset has.
pub fn unknown_gid(gid: u32) -> (String, &'static str) {
    let cause = format!("tile number (gid) {} is in none of the tilesets", gid & Gids::NUMBER);
    (cause, "replace the tile, or add its tileset again")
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

fn size_in_pixels(element: &Element) -> Result<Option<[u32; 2]>, Problem> {
    // Tiled writes 0 or -1 for an image that it could not find.
    let side = |name| match element.get(name) {
        Some("0" | "-1") => Ok(None),
        _ => element.whole(name, 1..=limits::IMAGE_SIDE),
    };
    Ok(side("width")?.zip(side("height")?).map(Into::into))
}
