//! Words that are nearly the game's. A hint is given only where taking it would not spoil the level.

use rustc_hash::FxHashMap;

use super::roles::{self, SOLID_LAYERS, TILE_LAYER_CLASSES};
use super::settings::{MOST_CHECKED, check_names};
use super::things::Thing;
use crate::level::model::{Geometry, LayerContent, MapLayer, SCENERY, SOLID_PROPERTIES};
use crate::level::problem::{Findings, Place, near_miss, quoted};
use crate::sim::Class;

pub struct Speller<'m> {
    has_spawn: bool,
    has_exit: bool,
    /// How many objects with no role go by each class, or else by each name.
    namesakes: FxHashMap<&'m str, usize>,
}

impl<'m> Speller<'m> {
    pub fn new(things: &[Thing<'m>]) -> Self {
        let has = |class| things.iter().any(|thing| thing.role == Some(class));
        let mut namesakes = FxHashMap::default();
        for thing in things.iter().filter(|thing| thing.role.is_none()) {
            let name = thing.object.map_or("", |object| &object.name);
            *namesakes.entry(Some(thing.class()).filter(|it| !it.is_empty()).unwrap_or(name)).or_default() +=
                1;
        }
        Self { has_spawn: has(Class::Spawn), has_exit: has(Class::Exit), namesakes }
    }

    /// Whether `count` more things can be given the role that `word` names, and the level still begin
    /// and end where it did.
    fn has_room_for(&self, word: &str, count: usize) -> bool {
        match Class::named(word) {
            Some(Class::Spawn) => !self.has_spawn && count <= 1,
            Some(Class::Exit) => !self.has_exit,
            _ => true,
        }
    }

    /// Warns of a `kind` of word, such as a class or a name, that is nearly the name of a class.
    fn check_word(&self, findings: &mut Findings, thing: &Thing, kind: &str, word: &str) -> bool {
        let count = self.namesakes.get(word).copied().unwrap_or(1);
        // Only an object's own class is warned of whatever it is, so no other hint may come with a new class.
        let words = class_words().filter(|it| kind == "class" || is_old(it));
        let Some(meant) = near_miss(word, words).filter(|it| self.has_room_for(it, count)) else {
            return false;
        };
        // A picture of a keg is no misspelt key.
        let is_picture = thing.is_pictured() && thing.role.is_none() && meant != SCENERY;
        let otherwise = if is_picture { " If it is only a picture, give it the class scenery" } else { "" };
        misspelt(findings, &thing.place(), kind, word, meant, otherwise);
        true
    }

    pub fn check(&self, findings: &mut Findings, thing: &Thing) {
        let Some(object) = thing.object else { return self.check_tile(findings, thing) };
        if roles::is_known(&object.class)
            || self.check_word(findings, thing, "class", &object.class)
            || self.check_tile_class(findings, thing)
            || thing.role.is_some()
        {
            return;
        }
        // Tiled's export can copy a tile's class onto its objects.
        if !object.class.is_empty() && thing.tile.is_none_or(|tile| *tile.class != *object.class) {
            let cause =
                format!("the class {} is not one of the game's, so it does nothing", quoted(&object.class));
            let known: Vec<_> = Class::ALL.iter().map(|class| class.name()).collect();
            findings.warning(&thing.place(), cause, format!("use {SCENERY} or one of {}", known.join(", ")));
        } else if !thing.is_for_show() {
            self.check_word(findings, thing, "name", &object.name);
        }
    }

    fn check_tile_class(&self, findings: &mut Findings, thing: &Thing) -> bool {
        let Some(tile) = thing.tile else { return false };
        // A tile that is marked solid is floor, whatever its class looks like.
        let would_be_lost = roles::solid_property(&tile.properties) == Some(true)
            && near_miss(&tile.class, class_words()).and_then(Class::named).is_some_and(|it| !is_floor(it));
        !would_be_lost && self.check_word(findings, thing, "tile class", &tile.class)
    }

    fn check_tile(&self, findings: &mut Findings, thing: &Thing) {
        self.check_tile_class(findings, thing);
        let Some(tile) = thing.tile.filter(|it| roles::solid_property(&it.properties).is_none()) else {
            return;
        };
        for name in tile.properties.keys().take(MOST_CHECKED) {
            if let Some(meant) = near_miss(name, SOLID_PROPERTIES) {
                misspelt(findings, &thing.place(), "tile property", name, meant, "");
            }
        }
    }

    /// Its class and name, and the properties that it hands to the `things` that it holds.
    pub fn check_layer(&self, findings: &mut Findings, layer: &MapLayer, things: &[Thing]) {
        let (place, role) = (Place::Layer(layer.name.clone()), roles::of_layer(layer));
        // All of these would take the role that the layer was given.
        let takers: Vec<&Thing> = things.iter().filter(|it| it.role.is_none() && !it.is_for_show()).collect();
        let suits = |meant: &&str| {
            let count = if layer.objects().is_empty() { usize::MAX } else { takers.len() };
            self.has_room_for(meant, count) && takers.iter().all(|thing| could_be(thing, meant))
        };
        let otherwise = match takers.len() {
            0 => "",
            _ => {
                " That gives its role to all on the layer that has none; if that is for show, give the layer \
                  the class scenery"
            }
        };
        if let Some(meant) = near_miss(&layer.class, class_words().filter(|it| is_old(it))).filter(suits) {
            let otherwise = if meant == SCENERY { "" } else { otherwise };
            misspelt(findings, &place, "layer class", &layer.class, meant, otherwise);
        }
        if let Some(class) = role {
            check_names(class, &layer.properties, true, &place, findings);
        } else if !takers.is_empty() {
            let for_tiles = TILE_LAYER_CLASSES.map(Class::name).into_iter().chain(SOLID_LAYERS);
            let holds_objects = matches!(layer.content, LayerContent::Objects { .. });
            let for_objects = class_words().filter(|word| holds_objects && *word != SCENERY && is_old(word));
            let meant = near_miss(&layer.name, for_tiles).or_else(|| near_miss(&layer.name, for_objects));
            if let Some(meant) = meant.filter(suits) {
                misspelt(findings, &place, "layer name", &layer.name, meant, otherwise);
            }
        }
    }
}

/// Whether nothing about an object says that it is something else than `word` would make it.
fn could_be(thing: &Thing, word: &str) -> bool {
    let Some(object) = thing.object.filter(|_| word != SCENERY) else { return true };
    let class = Class::named(word).unwrap_or(Class::Solid);
    thing.class().is_empty()
        && match object.shape {
            Geometry::Text(_) => class == Class::Sign,
            Geometry::Polyline(_) => roles::is_terrain(class),
            _ => true,
        }
}

fn is_floor(class: Class) -> bool {
    class.spec().solidity.is_still()
}

fn is_old(word: &str) -> bool {
    Class::named(word).is_none_or(roles::goes_by_name)
}

fn class_words() -> impl Iterator<Item = &'static str> {
    let words =
        Class::ALL.iter().flat_map(|class| class.spec().aliases.iter().copied().chain([class.name()]));
    words.chain([SCENERY])
}

fn misspelt(findings: &mut Findings, place: &Place, kind: &str, word: &str, meant: &str, otherwise: &str) {
    let cause = format!("the {kind} {} means nothing to the game", quoted(word));
    findings.warning(place, cause, format!("did you mean \"{meant}\"?{otherwise}"));
}
