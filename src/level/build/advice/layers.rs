//! Layers that say one thing and play as another.

use crate::assets::Location;
use crate::level::build::roles::{self, is_terrain};
use crate::level::build::things::Thing;
use crate::level::model::{LayerContent, MapLayer, is_foreground, is_scenery};
use crate::level::problem::{Place, Problem, quoted};
use crate::sim::{Class, Form};

/// Words in the name of a layer that is meant for show.
const SHOW_WORDS: [&str; 13] = [
    "back",
    "backdrop",
    "background",
    "backwall",
    "bg",
    "deco",
    "decor",
    "decoration",
    "decorations",
    "fg",
    "foreground",
    "props",
    "scenery",
];

/// The first thing that is amiss with a layer that holds `things`.
pub fn advice(file: &Location, layer: &MapLayer, things: &[Thing], has_own_art: bool) -> Option<Problem> {
    let (place, cause, fix) = hidden(layer, things, has_own_art)
        .or_else(|| for_show(layer, things))
        .or_else(|| adrift(layer, things))
        .or_else(|| overruled(layer, things))
        .or_else(|| idle(layer, things))?;
    Some(Problem::new(file, place, cause, fix))
}

/// The place, the cause and the fix.
type LayerAdvice = (Place, String, String);

fn playing<'t, 'm>(things: &'t [Thing<'m>]) -> impl Iterator<Item = (&'t Thing<'m>, Class)> {
    things.iter().filter_map(|thing| Some((thing, thing.role?)))
}

fn hidden(layer: &MapLayer, things: &[Thing], has_own_art: bool) -> Option<LayerAdvice> {
    if layer.style.visible && layer.style.colour[3] > 0.0 {
        return None;
    }
    let is_collision = |thing: &Thing, class| {
        has_own_art && is_terrain(class) && (thing.object.is_some() || roles::of_layer(layer).is_some())
    };
    let (thing, class) =
        playing(things).find(|(thing, class)| *class != Class::Spawn && !is_collision(thing, *class))?;
    let cause = format!("the layer is hidden, but all on it still plays, such as this {}", class.name());
    let fix = if has_own_art && is_terrain(class) {
        format!("show it, delete it, or give it the class {} if it is meant to collide unseen", class.name())
    } else {
        "show the layer, or delete it".into()
    };
    Some((thing.place(), cause, fix))
}

fn for_show(layer: &MapLayer, things: &[Thing]) -> Option<LayerAdvice> {
    let is_show_word = |word: &str| SHOW_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word));
    let (mark, is_marked) = if is_scenery(&layer.class) {
        ("has the class scenery", true)
    } else if layer.style.is_foreground && roles::of_layer(layer).is_none() {
        ("is marked as foreground", false)
    } else if roles::solid_property(&layer.properties) == Some(false) {
        ("is marked as not solid", true)
    } else if roles::of_layer(layer).is_none()
        && layer.name.split(|c: char| !c.is_alphabetic()).any(is_show_word)
    {
        ("is named as scenery", false)
    } else {
        return None;
    };
    // An object that was given a class of its own is meant to play, whatever its layer is called.
    let is_by_chance = |thing: &Thing, class| {
        class != Class::Veil && thing.object.is_none_or(|it| it.class.is_empty() && is_terrain(class))
    };
    let (thing, class) = playing(things).find(|(thing, class)| is_marked || is_by_chance(thing, *class))?;
    let noun = if thing.object.is_some() { "object" } else { "tile" };
    let cause = format!("the layer {mark}, but this {noun} still plays as {}", class.name());
    let fix = if thing.object.is_some() {
        "give the object itself the class scenery, or move it to another layer"
    } else if roles::of_tile(thing.tile, None).is_none() {
        "it takes that role from the layer's name or class, so change that"
    } else {
        "a tile's own role comes before its layer's, so paint with one that has none, such as the dark wall \
         tile, or move it to another layer"
    };
    Some((thing.place(), cause, fix.into()))
}

fn adrift(layer: &MapLayer, things: &[Thing]) -> Option<LayerAdvice> {
    let (thing, class) = playing(things).next().filter(|_| layer.style.parallax != [1.0; 2])?;
    let cause = format!("the layer has parallax, but this {} plays where it is without any", class.name());
    Some((thing.place(), cause, "set the parallax factor of the layer, and of its groups, to 1".into()))
}

fn overruled(layer: &MapLayer, things: &[Thing]) -> Option<LayerAdvice> {
    let meant = roles::of_layer(layer).or_else(|| named_for(layer)).filter(|it| *it != Class::Solid)?;
    let is_solid_by_tile = |thing: &&Thing| {
        thing.role == Some(Class::Solid) && thing.object.is_none_or(|it| it.class.is_empty())
    };
    let thing = things.iter().filter(|thing| thing.tile.is_some()).find(is_solid_by_tile)?;
    let meant = meant.name();
    let cause = format!("the layer says {meant}, but this tile is solid, and its own role comes first");
    Some((
        thing.place(),
        cause,
        format!("use a tile of class {meant} or of none, or move it to another layer"),
    ))
}

/// The floor that a tile layer is named after, though that gives its tiles no role.
fn named_for(layer: &MapLayer) -> Option<Class> {
    Class::named(&layer.name).filter(|class| matches!(class.spec().form, Form::Terrain | Form::Block))
}

fn idle(layer: &MapLayer, things: &[Thing]) -> Option<LayerAdvice> {
    let place = Place::Layer(layer.name.clone());
    if matches!(layer.content, LayerContent::Image { .. }) {
        let class = Class::named(&layer.class)?.name();
        let cause = format!("an image layer is only drawn, so its class {class} does nothing");
        return Some((place, cause, format!("clear the class, and draw objects of class {class} over it")));
    }
    things.iter().find(|thing| thing.role.is_none() && !thing.is_for_show())?;
    let (cause, class) = if !layer.class.trim().is_empty() && !is_foreground(&layer.class) {
        let cause = format!(
            "the layer's class {} is not one of the game's, so it does nothing",
            quoted(&layer.class)
        );
        return Some((
            place,
            cause,
            "clear it, or give the layer the class scenery if it is for show".into(),
        ));
    } else if roles::solid_property(&layer.properties) == Some(true) {
        ("a solid or collides property counts on a tile, but does nothing on a layer", Class::Solid)
    } else {
        ("this name gives a tile layer no role, so it is only drawn", named_for(layer)?)
    };
    let fix = format!("give the layer the class {}, or scenery if it is for show", class.name());
    Some((place, cause.into(), fix))
}
