//! What a designer has placed, with the role that it got, for the checks that go over all of it.

use super::settings::Sources;
use super::{Source, roles};
use crate::level::model::{Geometry, Map, MapLayer, MapObject, PlacedTile, Tile, is_scenery};
use crate::level::problem::Place;
use crate::sim::Class;

/// An object that is not a path, or the first cell of a layer to hold some tile.
pub struct Thing<'m> {
    pub map: &'m Map,
    pub layer: &'m MapLayer,
    pub source: Source,
    pub object: Option<&'m MapObject>,
    pub tile: Option<&'m Tile>,
    pub role: Option<Class>,
    cell: Option<PlacedTile>,
}

impl<'m> Thing<'m> {
    pub fn of_cell(map: &'m Map, layer: usize, at: [i32; 2], placed: PlacedTile) -> Self {
        let (source, layer) = (Source::Cell { layer, tile: at }, &map.layers[layer]);
        let tile = map.tile(placed.tile);
        let role = roles::of_tile(tile, roles::of_layer(layer));
        Self { map, layer, source, object: None, tile, role, cell: Some(placed) }
    }

    pub fn of_object(map: &'m Map, layer: usize, index: usize, layer_role: Option<Class>) -> Self {
        let (source, layer) = (Source::Object { layer, index }, &map.layers[layer]);
        let object = &layer.objects()[index];
        let (tile, role) = (roles::tile_of(map, object), roles::of_object(map, object, layer_role));
        Self { map, layer, source, object: Some(object), tile, role, cell: None }
    }

    pub fn place(&self) -> Place {
        self.source.place(self.map)
    }

    /// As Tiled shows it: an object's own, or else its tile's.
    pub fn class(&self) -> &'m str {
        let own = self.object.map(|object| &*object.class).filter(|class| !class.is_empty());
        own.or(self.tile.map(|tile| tile.class.as_str())).unwrap_or_default()
    }

    /// Whether it, its tile or its layer says that it is not meant to play.
    pub fn is_for_show(&self) -> bool {
        let name = self.object.map_or("", |object| &object.name);
        [self.class(), name, &self.layer.class].into_iter().any(is_scenery)
            || self.tile.is_some_and(|tile| {
                is_scenery(&tile.class) || roles::solid_property(&tile.properties) == Some(false)
            })
    }

    pub fn is_pictured(&self) -> bool {
        self.object.is_none_or(|object| matches!(object.shape, Geometry::Tile(_)))
    }

    pub fn sources(&self) -> Sources<'m> {
        match self.object {
            Some(object) => Sources::of_object(self.map, self.layer, object),
            None => Sources::of_cell(self.layer, self.tile, self.cell.map(|it| it.flip).unwrap_or_default()),
        }
    }
}
