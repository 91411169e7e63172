//! What a map is allowed to hold, but which does nothing, or something else than it seems to in Tiled.

mod defaults;
mod layers;
mod objects;
mod repeats;
mod staging;

use super::paths::Paths;
use super::things::Thing;
use super::{Source, on_layer};
use crate::level::model::{LayerContent, Map};
use crate::level::problem::Findings;
use crate::sim::Item;

/// The cause and the fix.
type Advice = (String, String);

/// `things` are in order of layer.
pub fn give(findings: &mut Findings, map: &Map, things: &[Thing], items: &[(Item, Source)], paths: &Paths) {
    findings.advise_of(&map.ignored, |_, advice| Some(advice.clone()));
    let has_own_art = has_own_art(map, things);
    findings.advise_of(map.layers.iter().enumerate(), |file, (index, layer)| {
        layers::advice(file, layer, on_layer(things, index), has_own_art)
    });
    objects::advise(findings, things, has_own_art);
    objects::advise_of_paths(findings, things, items, paths);
    repeats::advise(findings, map, items);
    staging::advise(findings, map, items);
    defaults::advise(findings, map, things);
}

/// Whether it is painted with no terrain of the game's, so that what collides may be unseen on purpose.
fn has_own_art(map: &Map, things: &[Thing]) -> bool {
    let is_dressed = |thing: &Thing| thing.tile.is_some_and(|tile| tile.properties.contains_key("dress"));
    let shown = || things.iter().filter(|thing| thing.layer.style.visible);
    let has_image = map.layers.iter().any(|layer| matches!(layer.content, LayerContent::Image { .. }));
    !shown().any(|thing| thing.object.is_none() && is_dressed(thing))
        && (has_image || shown().any(|thing| thing.is_pictured() && !is_dressed(thing)))
}
