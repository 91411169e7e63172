//! The items that tile layers hold.

use rustc_hash::FxHashMap;

use super::merge::Blocks;
use super::settings::{DIRECTION, check_names};
use super::things::Thing;
use super::{Builder, Source, TooIntricate, figure, roles};
use crate::level::model::{Grid, LayerContent, PlacedTile};
use crate::sim::geometry::TILE;
use crate::sim::{Class, Item, Outline, Point, Rect, Settings};

/// One piece of a tile as one layer uses it, for a cell at the origin.
enum Piece {
    /// Spans its cell, and joins its neighbours in this one of the [`Terrains`].
    Merging(Rect, usize),
    Single(Item),
}

#[derive(Default)]
struct Terrains {
    kinds: Vec<(Class, Settings, Blocks)>,
    /// Places in `kinds`, by the digest of a class with its settings.
    by_digest: FxHashMap<u64, usize>,
}

impl Terrains {
    fn index_of(&mut self, item: Item) -> usize {
        let kind = Item { outline: Outline::Point(Point::ZERO), ..item };
        *self.by_digest.entry(kind.digest()).or_insert_with(|| {
            self.kinds.push((kind.class, kind.settings, Blocks::default()));
            self.kinds.len() - 1
        })
    }
}

impl Builder<'_, '_> {
    /// Orders them by class and position, so that the way they are spread over layers changes nothing.
    pub(super) fn add_tiles(&mut self) -> Result<(), TooIntricate> {
        let mut terrains = Terrains::default();
        for (index, layer) in self.map.layers.iter().enumerate() {
            if let LayerContent::Tiles(grid) = &layer.content {
                self.add_grid(index, grid, &mut terrains)?;
            }
        }
        for (class, settings, blocks) in terrains.kinds {
            for (block, layer) in blocks.merged(class != Class::Oneway) {
                let corner = block.min - figure::snap(self.map, self.map.layers[layer].style.offset);
                let tile = [corner.x, corner.y].map(|units| units.div_euclid(TILE));
                let item = Item { settings: settings.clone(), ..Item::new(class, Outline::Rect(block)) };
                self.push(item, Source::Cell { layer, tile })?;
            }
        }
        self.items.sort_by_cached_key(|(item, _)| (item.class, item.bounds()));
        Ok(())
    }

    fn add_grid(&mut self, index: usize, grid: &Grid, terrains: &mut Terrains) -> Result<(), TooIntricate> {
        let layer = &self.map.layers[index];
        let offset = figure::snap(self.map, layer.style.offset);
        let mut stamps: FxHashMap<u32, Vec<Piece>> = FxHashMap::default();
        for (tile, gid) in grid.cells() {
            let stamp = stamps.entry(gid).or_insert_with(|| {
                let items = self.map.gids.find(gid).map(|placed| self.items_of_tile(index, tile, placed));
                items.into_iter().flatten().map(|item| piece(item, terrains)).collect()
            });
            let corner = offset + Point::new(tile[0] * TILE, tile[1] * TILE);
            for piece in stamp {
                match piece {
                    Piece::Merging(rect, terrain) => {
                        if terrains.kinds[*terrain].2.add(rect.moved(corner), index) {
                            self.spend(size_of::<(Rect, usize)>())?;
                        }
                    }
                    Piece::Single(item) => {
                        let item = Item { outline: figure::moved(&item.outline, corner), ..item.clone() };
                        self.push(item, Source::Cell { layer: index, tile })?;
                    }
                }
            }
        }
        Ok(())
    }

    fn items_of_tile(&mut self, layer: usize, at: [i32; 2], placed: PlacedTile) -> Vec<Item> {
        let thing = Thing::of_cell(self.map, layer, at, placed);
        let (tile, role, sources, place) = (thing.tile, thing.role, thing.sources(), &thing.place());
        self.things.push(thing);
        let Some(class) = role else { return Vec::new() };
        if let Some(tile) = tile {
            check_names(class, &tile.properties, true, place, self.findings);
        }
        let settings = sources.settings(class, place, self.findings);
        let path = self.paths.follow(self.map, class, &sources, place, self.findings);
        let outlines = figure::outlines(self.map, &figure::of_cell(self.map, placed), class);
        let item = |outline| Item { class, outline, settings: settings.clone(), path: path.clone() };
        outlines.into_iter().map(item).collect()
    }
}

fn piece(item: Item, terrains: &mut Terrains) -> Piece {
    let direction = item.class.property(DIRECTION).and_then(|property| item.settings.direction(property));
    match item.outline {
        Outline::Rect(rect)
            if rect.width() == TILE && roles::is_terrain(item.class) && direction.is_none() =>
        {
            Piece::Merging(rect, terrains.index_of(item))
        }
        _ => Piece::Single(item),
    }
}
