//! Which class, if any, a tile or an object plays.

use std::ops::ControlFlow::{self, Break, Continue};

use super::settings::{MOST_CHECKED, check_names};
use crate::level::model::{Geometry, LayerContent, Map, MapLayer, MapObject, SCENERY, Tile, is_scenery};
use crate::level::problem::{Findings, Place, near_miss, quoted};
use crate::sim::{Class, Form};

const SOLID_LAYERS: [&str; 3] = ["collision", "platforms", "ground"];
const TILE_LAYER_CLASSES: [Class; 3] = [Class::Solid, Class::Oneway, Class::Hazard];
const SOLID_PROPERTIES: [&str; 2] = ["solid", "collides"];

/// A rule either settles the role, perhaps as none, or leaves it to the next rule.
type Decision = ControlFlow<Option<Class>>;

pub fn is_terrain(class: Class) -> bool {
    class.spec().form == Form::Terrain
}

pub fn of_layer(layer: &MapLayer) -> Option<Class> {
    let by_name = |name: &str| {
        let is_solid = SOLID_LAYERS.iter().any(|solid| solid.eq_ignore_ascii_case(name.trim()));
        if is_solid { Some(Class::Solid) } else { Class::named(name) }
    };
    // A tile layer called "wind" or "ice" is more likely a picture than a mechanism.
    let takes_any_class = matches!(layer.content, LayerContent::Objects { .. });
    let named = by_name(&layer.name).filter(|class| takes_any_class || TILE_LAYER_CLASSES.contains(class));
    by_name(&layer.class).or(named)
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
        by_class(&object.name)?;
        tile.map_or(Continue(()), by_solid_property)
    };
    verdict().break_value().unwrap_or(layer_role)
}

pub fn tile_of<'m>(map: &'m Map, object: &MapObject) -> Option<&'m Tile> {
    if let Geometry::Tile(placed) = object.shape { map.tile(placed.tile) } else { None }
}

fn by_class(name: &str) -> Decision {
    match Class::named(name) {
        Some(class) => Break(Some(class)),
        None if is_scenery(name) => Break(None),
        None => Continue(()),
    }
}

fn by_solid_property(tile: &Tile) -> Decision {
    let value = SOLID_PROPERTIES.iter().find_map(|name| tile.properties.get(*name));
    match value.map(|value| value.trim().to_lowercase()).as_deref() {
        Some("true" | "yes" | "1") => Break(Some(Class::Solid)),
        Some("false" | "no" | "0") => Break(None),
        _ => Continue(()),
    }
}

fn class_words() -> impl Iterator<Item = &'static str> {
    Class::ALL.iter().flat_map(|class| class.spec().aliases.iter().copied().chain([class.name()]))
}

/// Warns of a `kind` of word, such as a class or a name, that is nearly the name of a class.
fn check_spelling(findings: &mut Findings, place: &Place, kind: &str, word: &str) -> bool {
    let meant = near_miss(word, class_words().chain([SCENERY]));
    meant.inspect(|meant| misspelt(findings, place, kind, word, meant)).is_some()
}

pub fn check_object(
    findings: &mut Findings,
    place: &Place,
    map: &Map,
    object: &MapObject,
    role: Option<Class>,
) {
    let tile_class = tile_of(map, object).map_or("", |tile| &tile.class);
    let explained = check_spelling(findings, place, "class", &object.class)
        || check_spelling(findings, place, "tile class", tile_class);
    if explained || role.is_some() || by_class(&object.class).is_break() {
        return;
    }
    // Tiled's export can copy a tile's class onto its objects.
    if object.class.is_empty() || *object.class == *tile_class {
        check_spelling(findings, place, "name", &object.name);
    } else {
        let cause =
            format!("the class {} is not one of the game's, so it does nothing", quoted(&object.class));
        let known: Vec<_> = Class::ALL.iter().map(|class| class.name()).collect();
        findings.warning(place, cause, format!("use {SCENERY} or one of {}", known.join(", ")));
    }
}

pub fn check_tile(findings: &mut Findings, place: &Place, tile: &Tile) {
    check_spelling(findings, place, "tile class", &tile.class);
    for name in tile.properties.keys().take(MOST_CHECKED) {
        if let Some(meant) = near_miss(name, SOLID_PROPERTIES) {
            misspelt(findings, place, "tile property", name, meant);
        }
    }
}

/// Its class, and the properties that it hands to what it holds.
pub fn check_layer(findings: &mut Findings, layer: &MapLayer) {
    let place = Place::Layer(layer.name.clone());
    check_spelling(findings, &place, "layer class", &layer.class);
    if let Some(class) = of_layer(layer) {
        check_names(class, &layer.properties, true, &place, findings);
    }
}

/// For a layer with no role that holds something with no role.
pub fn check_layer_name(findings: &mut Findings, layer: &MapLayer) {
    let place = Place::Layer(layer.name.clone());
    let known = TILE_LAYER_CLASSES.map(Class::name).into_iter().chain(SOLID_LAYERS);
    match near_miss(&layer.name, known) {
        Some(meant) => misspelt(findings, &place, "layer name", &layer.name, meant),
        None if !layer.objects().is_empty() => {
            _ = check_spelling(findings, &place, "layer name", &layer.name)
        }
        None => {}
    }
}

fn misspelt(findings: &mut Findings, place: &Place, kind: &str, word: &str, meant: &str) {
    let cause = format!("the {kind} {} means nothing to the game", quoted(word));
    findings.warning(place, cause, format!("did you mean \"{meant}\"?"));
}
