//! Tiled files to the plain [`Map`] model.
//!
//! XML and JSON are parsed into one kind of tree, so everything after that is written once, and a map,
//! its tilesets and its templates may mix the two. Sizes are checked before anything is decompressed.

mod cells;
mod document;
mod element;
mod faults;
mod ignored;
mod json;
mod object;
pub mod project;
mod tileset;
mod xml;

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::cells::Layout;
use self::document::Document;
use self::element::{Element, too_many_cells};
pub use self::faults::UNUSED;
use self::faults::{Fault, Faults, Need};
use super::limits;
use super::model::{
    FOREGROUND, Gids, Grid, LayerContent, LayerStyle, Map, MapLayer, MapObject, Tileset, is_foreground, truth,
};
use super::problem::{Findings, Place, Problem, quoted};
use crate::assets::{Location, is_zip};

#[derive(Default)]
pub struct Reader {
    /// All that was read or looked for.
    pub files: BTreeSet<Location>,
    ignored: Vec<Problem>,
    tilesets: Vec<Tileset>,
    tileset_files: FxHashMap<Location, usize>,
    templates: FxHashMap<Location, Result<MapObject, Fault>>,
    uses_stock: bool,
    faults: Faults,
    /// By the index of a tileset, and the id of a tile if only that one is faulty. Each with its greatest need so far.
    tile_faults: FxHashMap<(usize, Option<u32>), (Fault, Need)>,
}

impl Reader {
    /// As much of the map as could be read. It is whole only if no error was found.
    pub fn map(&mut self, file: &Location, findings: &mut Findings) -> Option<Map> {
        let map = self.read_map(file).map_err(|problem| self.faults.add(&problem.into(), Need::Gameplay));
        std::mem::take(&mut self.faults).report(findings);
        map.ok()
    }

    fn read_map(&mut self, file: &Location) -> Result<Map, Problem> {
        self.files.insert(file.clone());
        let bytes = file.read().map_err(|error| Problem::unreadable(file, &error))?;
        if is_zip(&file.path()) && bytes.starts_with(b"PK") {
            let fix = format!("name a map in it, as in {file}/first.tmx");
            return Err(Problem::new(file, Place::File, "it is a zip, and not one map", fix));
        }
        let document = Document::new(file, bytes)?;
        let root = document.root("map")?;
        ignored::advise(&root, &mut self.ignored);
        if let Some(orientation) = root.get("orientation").filter(|name| *name != "orthogonal") {
            let cause = format!("the map's orientation is {}", quoted(orientation));
            return Err(root.problem(cause, "only orthogonal maps can be played"));
        }
        let infinite = root.flag("infinite").unwrap_or(false);
        // The header of an infinite map says nothing about its extent.
        let side = |name| root.required(name, if infinite { 0..=u32::MAX } else { 1..=limits::SIDE });
        let size = [side("width")?, side("height")?];
        let tile_side = |name| root.required(name, 1..=limits::IMAGE_SIDE);
        let tile_size = [tile_side("tilewidth")?, tile_side("tileheight")?];
        let finite_size = (!infinite).then_some(size);

        let mut leaves = Vec::new();
        let plain = LayerStyle {
            visible: true,
            offset: [0.0; 2],
            parallax: [1.0; 2],
            colour: [1.0; 4],
            is_foreground: false,
        };
        dissolve_groups(&root, plain, &mut leaves, &mut self.faults)?;
        check_cell_count(&leaves, finite_size)?;
        let gids = self.tilesets_of(&root)?;
        let layers = leaves.iter().map(|(element, style)| self.layer(element, *style, &gids, finite_size));
        let layers = layers.collect::<Result<_, _>>()?;
        Ok(Map {
            infinite,
            size,
            tile_size,
            background: self.faults.cosmetic(root.colour("backgroundcolor")),
            drawn_backward: ["left", "up"]
                .map(|way| root.get("renderorder").is_some_and(|it| it.contains(way))),
            parallax_origin: self
                .faults
                .cosmetic(root.pair(["parallaxoriginx", "parallaxoriginy"], [0.0; 2])),
            class: root.get("class").unwrap_or_default().into(),
            properties: root.properties(),
            layers,
            tilesets: std::mem::take(&mut self.tilesets),
            gids,
            ignored: std::mem::take(&mut self.ignored),
        })
    }

    fn open_reference(&mut self, referrer: &Element, kind: &str, file: &Location) -> Result<Document, Fault> {
        self.files.insert(file.clone());
        match file.read() {
            Ok(bytes) => Ok(Document::new(file, bytes)?),
            Err(error)
                if error.is_absence()
                    && let Some(stock) = file.stock() =>
            {
                self.advise_of_stock(referrer, kind, file);
                Ok(Document::new(file, stock)?)
            }
            Err(error) => Err(Fault {
                problem: referrer.problem(format!("the {kind} {file} cannot be read: {error}"), error.fix()),
                is_absence: error.is_absence(),
            }),
        }
    }

    /// Once for a map. It may have meant another file of that name, and Tiled cannot show it as it is.
    fn advise_of_stock(&mut self, referrer: &Element, kind: &str, file: &Location) {
        if file.archive().is_none() && !std::mem::replace(&mut self.uses_stock, true) {
            let cause = format!("the {kind} {file} is not there, so the game's own of that name is used");
            let fix = "to edit the map, put it in a folder made by `double-axel new`, or restore the file";
            self.ignored.push(referrer.problem(cause, fix));
        }
    }

    fn layer(
        &mut self,
        element: &Element,
        style: LayerStyle,
        gids: &Gids,
        map_size: Option<[u32; 2]>,
    ) -> Result<MapLayer, Problem> {
        let name: Arc<str> = element.get("name").unwrap_or_default().into();
        let content = match element.name.as_str() {
            "layer" => {
                let grid = Layout::of(element, map_size)?.decode()?;
                if let Some((tile, gid)) = self.need_cells(&grid, gids) {
                    let (cause, fix) = tileset::unknown_gid(gid);
                    let place = Place::Cell { layer: name.clone(), tile };
                    self.faults.add(&Problem::new(element.file, place, cause, fix).into(), Need::Gameplay);
                }
                LayerContent::Tiles(grid)
            }
            "objectgroup" => {
                let objects =
                    element.all("object").filter_map(|it| self.placed_object(it, gids, style.visible));
                let sorted_by_y = element.get("draworder") != Some("index");
                LayerContent::Objects { objects: objects.collect(), sorted_by_y }
            }
            _ => LayerContent::Image {
                image: match self.image(element) {
                    image if style.visible => image?,
                    image => self.faults.cosmetic(image),
                },
                repeat: ["repeatx", "repeaty"].map(|name| element.flag(name).unwrap_or(false)),
            },
        };
        let class = element.get("class").unwrap_or_default().into();
        Ok(MapLayer { name, class, properties: element.properties(), style, content })
    }

    /// Any tile of a tile layer may have a role, even a hidden one. Gives the first that no tileset has.
    fn need_cells(&mut self, grid: &Grid, gids: &Gids) -> Option<([i32; 2], u32)> {
        let (mut last, mut unknown) = (0, None);
        for (cell, gid) in grid.cells().filter(|(_, gid)| std::mem::replace(&mut last, *gid) != *gid) {
            match self.known_tile(gids, gid) {
                Some(placed) => self.need_tile(placed.tile, Need::Gameplay),
                None => unknown = unknown.or(Some((cell, gid))),
            }
        }
        unknown
    }
}

fn dissolve_groups<'e, 'a>(
    group: &'e Element<'a>,
    style: LayerStyle,
    leaves: &mut Vec<(&'e Element<'a>, LayerStyle)>,
    faults: &mut Faults,
) -> Result<(), Problem> {
    for child in &group.children {
        match child.name.as_str() {
            "group" => dissolve_groups(child, style_within(style, child, faults)?, leaves, faults)?,
            "layer" | "objectgroup" | "imagelayer" => {
                leaves.push((child, style_within(style, child, faults)?))
            }
            _ => {}
        }
    }
    Ok(())
}

fn style_within(group: LayerStyle, layer: &Element, faults: &mut Faults) -> Result<LayerStyle, Problem> {
    // Before Tiled 0.15, an image layer was placed by x and y.
    let old_offset = if layer.name == "imagelayer" { layer.pair(["x", "y"], [0.0; 2])? } else { [0.0; 2] };
    let offset = layer.pair(["offsetx", "offsety"], old_offset)?;
    let parallax = ["parallaxx", "parallaxy"].map(|name| faults.cosmetic(layer.number(name)).unwrap_or(1.0));
    let mut tint = faults
        .cosmetic(layer.colour("tintcolor"))
        .unwrap_or([255; 4])
        .map(|channel| f32::from(channel) / 255.0);
    tint[3] *= faults.cosmetic(layer.number("opacity")).unwrap_or(1.0).clamp(0.0, 1.0) as f32;
    Ok(LayerStyle {
        visible: group.visible && layer.flag("visible").unwrap_or(true),
        offset: [0, 1].map(|axis| group.offset[axis] + offset[axis]),
        parallax: [0, 1].map(|axis| group.parallax[axis] * parallax[axis]),
        colour: [0, 1, 2, 3].map(|channel| group.colour[channel] * tint[channel]),
        is_foreground: group.is_foreground
            || layer.get("class").is_some_and(is_foreground)
            || layer.properties().get(FOREGROUND).is_some_and(|it| truth(it) == Some(true)),
    })
}

fn check_cell_count(leaves: &[(&Element, LayerStyle)], map_size: Option<[u32; 2]>) -> Result<(), Problem> {
    let mut cells = 0;
    for (layer, _) in leaves.iter().filter(|(element, _)| element.name == "layer") {
        cells += Layout::of(layer, map_size)?.cell_count();
        if cells > limits::CELLS {
            return Err(too_many_cells(
                layer.file,
                Place::Layer(layer.get("name").unwrap_or_default().into()),
            ));
        }
    }
    Ok(())
}
