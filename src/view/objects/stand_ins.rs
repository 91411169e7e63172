//! Which objects the map leaves to the game to draw.

use rustc_hash::FxHashMap;

use crate::level::scenery::{Content, TileArt};
use crate::level::{Level, Place};

/// Whether a tile only stands for an object, which is drawn in its place.
pub fn stands_for_object(tile: &TileArt) -> bool {
    tile.dress.as_deref() == Some("object")
}

/// For each item of the blueprint, whether the map leaves its picture to the game.
pub fn left_to_the_game(level: &Level) -> Vec<bool> {
    let scenery = &level.scenery;
    let dressed = |tile: u32| stands_for_object(&scenery.tiles[tile as usize]);
    let mut grids = FxHashMap::<&str, Vec<_>>::default();
    for layer in &scenery.layers {
        if let Content::Tiles(grid) = &layer.content {
            grids.entry(&layer.name).or_default().push(grid);
        }
    }
    let mut ours: Vec<bool> = (level.origins.iter())
        .map(|origin| match origin {
            Place::Cell { layer, tile: [x, y] } => {
                let mut named = grids.get(&**layer).into_iter().flatten();
                named.any(|grid| grid.get(*x, *y).is_some_and(|cell| dressed(cell.tile)))
            }
            _ => true,
        })
        .collect();
    for layer in &scenery.layers {
        let Content::Sprites(sprites) = &layer.content else { continue };
        for (item, cell) in sprites.iter().filter_map(|sprite| Some((sprite.item?, sprite.cell))) {
            ours[item] = dressed(cell.tile);
        }
    }
    ours
}
