//! Which class, if any, a tile or an object plays.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::level::model::{
    Geometry, LayerContent, Map, MapLayer, MapObject, Properties, SOLID_PROPERTIES, Tile, is_scenery, truth,
};
use crate::sim::{Class, Form, Rules};

pub const SOLID_LAYERS: [&str; 3] = ["collision", "platforms", "ground"];
pub const TILE_LAYER_CLASSES: [Class; 3] = [Class::Solid, Class::Oneway, Class::Hazard];

/// A rule either settles the role, perhaps as none, or leaves it to the next rule.
type Decision = ControlFlow<Option<Class>>;

pub fn is_terrain(class: Class) -> bool {
    matches!(class.spec().form, Form::Terrain | Form::Line)
}

/// A class that came later is known only as a class: an older map may have a picture named "gate".
pub fn goes_by_name(class: Class) -> bool {
    class.exists_under(Rules::V1)
}

pub fn of_layer(layer: &MapLayer) -> Option<Class> {
    let of_word = |name: &str| {
        let is_solid = SOLID_LAYERS.iter().any(|solid| solid.eq_ignore_ascii_case(name.trim()));
        if is_solid { Some(Class::Solid) } else { Class::named(name) }
    };
    // A tile layer called "wind" or "ice" is more likely a picture than a mechanism.
    let takes_any_class = matches!(layer.content, LayerContent::Objects { .. });
    let named = of_word(&layer.name).filter(|class| goes_by_name(*class));
    let named = named.filter(|class| takes_any_class || TILE_LAYER_CLASSES.contains(class));
    of_word(&layer.class).or(named)
}

pub fn of_tile(tile: Option<&Tile>, layer_role: Option<Class>) -> Option<Class> {
    let verdict = |tile: &Tile| {
        by_class(&tile.class)?;
        by_solid_property(tile)
    };
    tile.and_then(|tile| verdict(tile).break_value()).unwrap_or(layer_role)
}

pub fn of_object(map: &Map, object: &MapObject, layer_role: Option<Class>) -> Option<Class> {
    let tile = tile_of(map, object);
    let verdict = || {
        by_class(&object.class)?;
        tile.map_or(Continue(()), |tile| by_class(&tile.class))?;
        if Class::named(&object.name).is_none_or(goes_by_name) {
            by_class(&object.name)?;
        }
        tile.map_or(Continue(()), by_solid_property)
    };
    verdict().break_value().unwrap_or(layer_role)
}

pub fn tile_of<'m>(map: &'m Map, object: &MapObject) -> Option<&'m Tile> {
    if let Geometry::Tile(placed) = object.shape { map.tile(placed.tile) } else { None }
}

/// Whether a class of this name settles a role.
pub fn is_known(name: &str) -> bool {
    by_class(name).is_break()
}

fn by_class(name: &str) -> Decision {
    match Class::named(name) {
        Some(class) => Break(Some(class)),
        None if is_scenery(name) => Break(None),
        None => Continue(()),
    }
}

fn by_solid_property(tile: &Tile) -> Decision {
    solid_property(&tile.properties).map_or(Continue(()), |is_solid| Break(is_solid.then_some(Class::Solid)))
}

pub fn solid_property(properties: &Properties) -> Option<bool> {
    truth(SOLID_PROPERTIES.iter().find_map(|name| properties.get(*name))?)
}
