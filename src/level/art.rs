//! The map model to [`Scenery`]. Only the tiles and images that are shown are loaded.

use rustc_hash::FxHashMap;

use super::build::{Source, is_terrain};
use super::images::Images;
use super::model::{Geometry, Grid, Image, LayerContent, Map, MapLayer, MapObject, PlacedTile, TileId};
use super::problem::{Place, quoted};
use super::scenery::{Cell, Content, Glow, Label, Layer, Scenery, TileArt, TileGrid, TileSprite};
use super::veils::Veil;
use super::{atlas, glow, glyphs, limits};
use crate::sim::{Blueprint, Class};

struct SceneryBuilder<'m, 'f> {
    map: &'m Map,
    blueprint: &'m Blueprint,
    images: Images<'f>,
    tiles: Vec<TileArt>,
    /// A tile that is centred in its cell has another offset when it is turned, so the flag tells those apart.
    indices: FxHashMap<(TileId, bool), u32>,
    /// Tiles whose frames are yet to be looked up. Frames may be animated too, without end.
    animated: Vec<(TileId, bool)>,
    /// The first item made from each object, and from each cell that is not terrain.
    items: FxHashMap<Source, usize>,
    /// Bytes in the labels so far.
    letters: usize,
}

pub fn scenery(map: &Map, blueprint: &Blueprint, sources: &[Source], images: Images) -> Scenery {
    let has_own_picture = |(index, source): &(usize, &Source)| {
        matches!(source, Source::Object { .. }) || !is_terrain(blueprint.items[*index].class)
    };
    let items =
        sources.iter().enumerate().rev().filter(has_own_picture).map(|(index, source)| (*source, index));
    let (tiles, indices, animated) = Default::default();
    let mut builder = SceneryBuilder {
        map,
        blueprint,
        images,
        tiles,
        indices,
        animated,
        items: items.collect(),
        letters: 0,
    };
    let visible = map.layers.iter().enumerate().filter(|(_, layer)| layer.style.visible);
    let layers = visible.flat_map(|(index, layer)| builder.layers(index, layer)).collect();
    builder.add_frames();
    let parallax_origin = builder.in_tiles(map.parallax_origin);
    let Some(images) = builder.images.decode(&mut builder.tiles) else { return Scenery::default() };
    let mut scenery = Scenery {
        tile_pixels: map.tile_size,
        background: map.background,
        drawn_backward: map.drawn_backward,
        parallax_origin,
        images,
        tiles: builder.tiles,
        layers,
        ..Scenery::default()
    };
    scenery.veils = Veil::all(blueprint, &scenery);
    atlas::join_small_images(&mut scenery);
    scenery
}

impl SceneryBuilder<'_, '_> {
    fn in_tiles(&self, pixels: [f64; 2]) -> [f32; 2] {
        self.map.in_tiles(pixels).map(|tiles| tiles as f32)
    }

    fn layers(&mut self, index: usize, layer: &MapLayer) -> Vec<Layer> {
        let mut contents = match &layer.content {
            LayerContent::Tiles(grid) => self.grid(index, grid),
            LayerContent::Objects { objects, sorted_by_y } => {
                vec![self.sprites(index, objects, *sorted_by_y), self.labels(index, objects)]
            }
            LayerContent::Image { image, repeat } => {
                let tile = image.as_ref().map(|image| self.picture(image, &layer.name));
                tile.map(|tile| Content::Image { tile, repeat: *repeat }).into_iter().collect()
            }
        };
        let style = layer.style;
        let offset = [0, 1]
            .map(|axis| style.offset[axis] - self.map.parallax_origin[axis] * (1.0 - style.parallax[axis]));
        let veils = self.take_veils(&mut contents);
        let with_content = |(content, is_foreground)| Layer {
            name: layer.name.to_string(),
            offset: self.in_tiles(offset),
            parallax: style.parallax.map(|factor| factor as f32),
            colour: style.colour,
            is_foreground,
            content,
        };
        let is_empty = |content: &Content| match content {
            Content::Sprites(sprites) => sprites.is_empty(),
            Content::Labels(labels) => labels.is_empty(),
            Content::Tiles(_) | Content::Image { .. } => false,
        };
        let contents =
            contents.into_iter().map(|content| (content, style.is_foreground)).chain([(veils, true)]);
        contents.filter(|(content, _)| !is_empty(content)).map(with_content).collect()
    }

    /// The picture of a veil is drawn over her, whichever layer it is on.
    fn take_veils(&self, contents: &mut [Content]) -> Content {
        let is_veil = |sprite: &mut TileSprite| {
            sprite.item.is_some_and(|it| self.blueprint.items[it].class == Class::Veil)
        };
        let mut veils = Vec::new();
        for content in contents {
            if let Content::Sprites(sprites) = content {
                veils.extend(sprites.extract_if(.., is_veil));
            }
        }
        Content::Sprites(veils)
    }

    /// The cells that stay as they are, and as sprites those that can move or vanish.
    fn grid(&mut self, layer: usize, grid: &Grid) -> Vec<Content> {
        if !self.images.findings.errors.is_empty() {
            // The map is refused, so only what is wrong with its images still matters.
            grid.cells().filter_map(|(_, gid)| self.map.gids.find(gid)).for_each(|it| _ = self.cell(it));
            return Vec::new();
        }
        let mut cells = vec![None; grid.gids.len()];
        let mut sprites = Vec::new();
        for (tile @ [x, y], gid) in grid.cells() {
            let Some(cell) = self.map.gids.find(gid).map(|placed| self.cell(placed)) else { continue };
            if let Some(item) = self.items.get(&Source::Cell { layer, tile }) {
                let art = &self.tiles[cell.tile as usize];
                let (size, offset) = (art.flipped_size(cell.flip, self.map.tile_size), art.offset);
                let position = [x as f32 + offset[0], y as f32 + 1.0 + offset[1] - size[1]];
                sprites.push(TileSprite {
                    cell,
                    position,
                    size,
                    rotation: 0.0,
                    pivot: position,
                    opacity: 1.0,
                    item: Some(*item),
                });
            } else {
                cells[(y.abs_diff(grid.origin[1]) * grid.size[0] + x.abs_diff(grid.origin[0])) as usize] =
                    Some(cell);
            }
        }
        let [width, height] = grid.size;
        vec![
            Content::Tiles(TileGrid { origin: grid.origin, width, height, cells }),
            Content::Sprites(sprites),
        ]
    }

    fn sprites(&mut self, layer: usize, objects: &[MapObject], sorted_by_y: bool) -> Content {
        let mut sprites = Vec::new();
        for (index, object) in objects.iter().enumerate().filter(|(_, object)| !object.hidden) {
            let Geometry::Tile(placed) = object.shape else { continue };
            let (size, corner) = self.map.picture_of(object, placed.tile);
            let source = Source::Object { layer, index };
            let frame = self.map.frame_of(object, placed.tile).0;
            if self.items.contains_key(&source) && (0..2).any(|axis| frame[axis] - size[axis] >= 1.0) {
                let cause =
                    "this object plays as if its tile were stretched, but its picture keeps its shape";
                let fix = "give it the proportions of its tile";
                self.images.findings.advice(&source.place(self.map), cause, fix);
            }
            sprites.push(TileSprite {
                cell: self.cell(placed),
                position: self.in_tiles([0, 1].map(|axis| object.position[axis] + corner[axis])),
                size: self.in_tiles(size),
                rotation: object.rotation.to_radians() as f32,
                pivot: self.in_tiles(object.position),
                opacity: object.opacity.unwrap_or(1.0),
                item: self.items.get(&source).copied(),
            });
        }
        if sorted_by_y {
            sprites.sort_by(|a, b| a.pivot[1].total_cmp(&b.pivot[1]));
        }
        Content::Sprites(sprites)
    }

    /// A sign shows its words on its own panel.
    fn labels(&mut self, layer: usize, objects: &[MapObject]) -> Content {
        let mut labels = Vec::new();
        for (index, object) in objects.iter().enumerate().filter(|(_, object)| !object.hidden) {
            let Geometry::Text(text) = &object.shape else { continue };
            let source = Source::Object { layer, index };
            let item = self.items.get(&source).copied();
            if item.is_some_and(|item| self.blueprint.items[item].class == Class::Sign) {
                continue;
            }
            let place = source.place(self.map);
            self.letters += text.words.len();
            if self.letters > limits::LETTERS {
                let cause = format!("the text objects pass the limit of {} bytes in all", limits::LETTERS);
                self.images.findings.advice(&place, cause, "shorten them, since the rest are not drawn");
                break;
            }
            glyphs::advise(self.images.findings, &place, "this text", &text.words);
            let mut colour = text.colour.map(|channel| f32::from(channel) / 255.0);
            colour[3] *= object.opacity.unwrap_or(1.0);
            labels.push(Label {
                words: text.words.clone(),
                position: self.in_tiles(object.position),
                size: self.in_tiles(object.size),
                rotation: object.rotation.to_radians() as f32,
                font_size: self.in_tiles([text.font_size; 2])[1],
                alignment: text.alignment,
                wraps: text.wraps,
                colour,
                item,
            });
        }
        Content::Labels(labels)
    }

    fn picture(&mut self, image: &Image, layer: &str) -> u32 {
        let index = self.images.index_of(image, &format!("layer {}", quoted(layer)));
        let size = index.map(|index| self.images.size_of(index));
        let [width, height] = size.or(image.size).unwrap_or(self.map.tile_size);
        let (image, source) =
            index.map_or_else(|| self.images.placeholder(), |index| (index, [0, 0, width, height]));
        let size = self.in_tiles([width, height].map(f64::from));
        self.tiles.push(TileArt { image, source, size, ..TileArt::default() });
        self.tiles.len() as u32 - 1
    }

    fn cell(&mut self, placed: PlacedTile) -> Cell {
        let tileset = &self.map.tilesets[placed.tile.tileset];
        let is_turned = placed.flip.diagonal && tileset.fills_cell && tileset.keeps_aspect;
        Cell { tile: self.tile(placed.tile, is_turned), flip: placed.flip }
    }

    fn tile(&mut self, id: TileId, is_turned: bool) -> u32 {
        if let Some(index) = self.indices.get(&(id, is_turned)) {
            return *index;
        }
        let found = self.source(id);
        let stated_size = || self.map.tilesets[id.tileset].size_of(id.id);
        let own_size =
            found.map_or_else(stated_size, |(_, [.., width, height])| [width, height].map(f64::from));
        let (image, source) = found.unwrap_or_else(|| self.images.placeholder());
        let (size, mut offset) = self.map.fit_to_cell(id, own_size);
        if is_turned {
            // The room that was left beside it is now above and below.
            let [across, down] = [0, 1].map(|axis| f64::from(self.map.tile_size[axis]) - size[axis]);
            offset = offset.map(|pixels| pixels + (down - across) / 2.0);
        }
        let tile = self.map.tile(id);
        if tile.is_some_and(|tile| tile.frames.iter().any(|(_, milliseconds)| *milliseconds > 0)) {
            self.animated.push((id, is_turned));
        }
        let dress =
            tile.and_then(|tile| tile.properties.get("dress")).map(|dress| dress.trim().to_lowercase());
        let (size, offset) = (self.in_tiles(size), self.in_tiles(offset));
        let (index, glows) = (self.tiles.len() as u32, self.glows(id, own_size));
        self.tiles.push(TileArt { image, source, size, offset, frames: Vec::new(), dress, glows });
        self.indices.insert((id, is_turned), index);
        index
    }

    fn glows(&mut self, id: TileId, size: [f64; 2]) -> Vec<Glow> {
        let Some(text) = self.map.tile(id).and_then(|tile| tile.properties.get("glow")) else {
            return Vec::new();
        };
        glow::parse(text, size).unwrap_or_else(|| {
            let tileset = quoted(&self.map.tilesets[id.tileset].name);
            let cause = format!("the glow of tile {} of tileset {tileset} is {}", id.id, quoted(text));
            let fix = format!("{}, for at most {} lights", glow::FIX, limits::GLOWS);
            self.images.findings.warning(&Place::File, cause, fix);
            Vec::new()
        })
    }

    /// The image that holds a tile, and the tile's rectangle in it.
    fn source(&mut self, id: TileId) -> Option<(usize, [u32; 4])> {
        let tileset = &self.map.tilesets[id.tileset];
        let owner = format!("tileset {}", quoted(&tileset.name));
        let collected = self.map.tile(id).filter(|tile| tile.image.is_some());
        let image = collected.map_or(&tileset.image, |tile| &tile.image).as_ref()?;
        let index = self.images.index_of(image, &owner)?;
        let whole = self.images.size_of(index);
        let rectangle = if let Some(tile) = collected {
            // A tile that shows all of its image goes on doing so when the image is resized.
            let part = tile.size.filter(|size| Some(*size) != image.size).unwrap_or(whole);
            let [width, height] =
                [0, 1].map(|axis| part[axis].min(whole[axis].saturating_sub(tile.corner[axis])));
            (width * height > 0).then_some([tile.corner[0], tile.corner[1], width, height])
        } else {
            let ([columns, rows], [width, height]) = (tileset.grid_in(whole), tileset.tile_size);
            let start = |index: u32, side: u32| tileset.margin + index * (side + tileset.spacing);
            (id.id < columns * rows)
                .then(|| [start(id.id % columns, width), start(id.id / columns, height), width, height])
        };
        if rectangle.is_none() {
            let cause = format!("tile {} of {owner} lies outside its image", id.id);
            self.images.findings.warning(
                &Place::File,
                cause,
                "restore the image's size, or replace the tile",
            );
        }
        Some((index, rectangle?))
    }

    fn add_frames(&mut self) {
        while let Some(key @ (id, is_turned)) = self.animated.pop() {
            let frames = self.map.tile(id).into_iter().flat_map(|tile| &tile.frames);
            let frames = frames
                .map(|(frame, time)| (self.tile(TileId { id: *frame, ..id }, is_turned), *time))
                .collect();
            self.tiles[self.indices[&key] as usize].frames = frames;
        }
    }
}
