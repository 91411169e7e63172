//! What a map file holds, whether or not it can be played.

use serde::Serialize;

use super::model::{Gids, LayerContent, Map};
use super::scenery::Flip;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub orientation: &'static str,
    pub infinite: bool,
    pub width: u32,
    pub height: u32,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub tile_layers: usize,
    /// Cells that are not empty.
    pub tiles: usize,
    pub flipped: usize,
    pub objects: usize,
    pub tilesets: Vec<String>,
    pub layers: Vec<LayerSummary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LayerSummary {
    pub name: String,
    /// `tiles`, `objects` or `image`.
    pub kind: &'static str,
    pub count: usize,
    pub visible: bool,
}

impl Summary {
    pub(super) fn of(map: &Map) -> Self {
        let mut summary = Self {
            orientation: "orthogonal",
            infinite: map.infinite,
            width: map.size[0],
            height: map.size[1],
            tilewidth: map.tile_size[0],
            tileheight: map.tile_size[1],
            tilesets: map.gids.0.iter().map(|(_, index)| map.tilesets[*index].name.clone()).collect(),
            ..Self::default()
        };
        for layer in &map.layers {
            let (kind, count) = match &layer.content {
                LayerContent::Tiles(grid) => {
                    let count = grid.cells().count();
                    summary.tile_layers += 1;
                    summary.tiles += count;
                    summary.flipped +=
                        grid.cells().filter(|(_, gid)| Gids::flip(*gid) != Flip::default()).count();
                    ("tiles", count)
                }
                LayerContent::Objects { objects, .. } => {
                    summary.objects += objects.len();
                    ("objects", objects.len())
                }
                LayerContent::Image { image, .. } => ("image", image.iter().count()),
            };
            let (name, visible) = (layer.name.to_string(), layer.style.visible);
            summary.layers.push(LayerSummary { name, kind, count, visible });
        }
        summary
    }
}
