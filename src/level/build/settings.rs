//! Properties to settings: inherited, checked, and turned with the tile.

use super::roles;
use crate::level::model::{Geometry, Map, MapLayer, MapObject, Properties, Tile};
use crate::level::problem::{Findings, Place, near_miss, quoted};
use crate::level::scenery::Flip;
use crate::sim::{Class, Direction, Property, PropertyKind, Settings};

pub const DIRECTION: &str = "direction";
/// Of the properties of one thing, for their spelling.
pub const MOST_CHECKED: usize = 64;

/// All that has a say in the properties of one tile or object.
pub struct Sources<'m> {
    /// Its layer's, its tile's and its templates', each overriding those before.
    pub inherited: Vec<&'m Properties>,
    /// An object's own.
    pub own: Option<&'m Properties>,
    pub flip: Flip,
    /// Clockwise, after the flip.
    pub quarter_turns: u32,
}

impl<'m> Sources<'m> {
    pub fn of_cell(layer: &'m MapLayer, tile: Option<&'m Tile>, flip: Flip) -> Self {
        let inherited = [&layer.properties].into_iter().chain(tile.map(|tile| &tile.properties)).collect();
        Self { inherited, own: None, flip, quarter_turns: 0 }
    }

    pub fn of_object(map: &'m Map, layer: &'m MapLayer, object: &'m MapObject) -> Self {
        let flip = if let Geometry::Tile(placed) = object.shape { placed.flip } else { Flip::default() };
        let mut sources = Self::of_cell(layer, roles::tile_of(map, object), flip);
        let mut chain = object.properties.iter().map(|properties| &**properties);
        sources.own = chain.next_back();
        sources.inherited.extend(chain);
        sources.quarter_turns = (object.rotation / 90.0).round().rem_euclid(4.0) as u32;
        sources
    }

    pub fn get(&self, name: &str) -> Option<&'m str> {
        let mut strongest_first = self.own.into_iter().chain(self.inherited.iter().rev().copied());
        strongest_first.find_map(|properties| properties.get(name)).map(String::as_str)
    }

    /// The id or name of the object that is its path. Tiled writes 0 for an unset reference.
    pub fn path_reference(&self, class: Class) -> Option<&'m str> {
        self.reference(path_property(class)?)
    }

    pub fn reference(&self, property: &Property) -> Option<&'m str> {
        self.get(property.name).map(str::trim).filter(|reference| !matches!(*reference, "" | "0"))
    }

    pub fn settings(&self, class: Class, place: &Place, findings: &mut Findings) -> Settings {
        let mut settings = Settings::default();
        for property in
            class.spec().properties.iter().filter(|it| !is_path(it) && it.kind != PropertyKind::Link)
        {
            let Some(text) = self.get(property.name) else { continue };
            match property.parse(text) {
                Ok(value) => settings.set(property, value),
                Err(wanted) => {
                    let cause = format!("the {} of this {} is {}", property.name, class.name(), quoted(text));
                    if property.is_for_show {
                        findings.warning(place, cause, format!("make it {wanted}"));
                    } else {
                        findings.error(place, cause, format!("make it {wanted}"));
                    }
                }
            }
        }
        self.turn_direction(class, &mut settings, place, findings);
        settings
    }

    /// A direction that was typed on the object itself is left as typed.
    fn turn_direction(&self, class: Class, settings: &mut Settings, place: &Place, findings: &mut Findings) {
        let Some(property) = class.property(DIRECTION) else { return };
        let Some(before) = settings.direction(property) else { return };
        let after = turned(before, self.flip, self.quarter_turns).name();
        if self.own.is_some_and(|own| own.contains_key(DIRECTION)) {
            let inherited = self.inherited.iter().rev().find_map(|properties| properties.get(DIRECTION));
            let inherited = inherited.map_or(Ok(property.default_value()), |text| property.parse(text));
            // Tiled leaves it so when it detaches a template or resolves properties.
            if after != before.name()
                && inherited == Ok(settings.get(property))
                && property.parse(after).is_ok()
            {
                let cause =
                    format!("this {} is turned, but its own direction is {}", class.name(), before.name());
                findings.advice(place, cause, format!("to follow the turn, set it to {after}"));
            }
            return;
        }
        match property.parse(after) {
            Ok(value) => settings.set(property, value),
            Err(wanted) => {
                let cause =
                    format!("a {} cannot point {after}, so this one points {}", class.name(), before.name());
                findings.warning(place, cause, format!("turn it to {wanted}"));
            }
        }
    }
}

pub fn path_property(class: Class) -> Option<&'static Property> {
    class.spec().properties.iter().find(|property| is_path(property))
}

const fn is_path(property: &Property) -> bool {
    matches!(property.kind, PropertyKind::Path { .. })
}

fn turned(direction: Direction, flip: Flip, quarter_turns: u32) -> Direction {
    let mut step = direction.by(1);
    if flip.diagonal {
        (step.x, step.y) = (step.y, step.x);
    }
    step.x *= if flip.horizontal { -1 } else { 1 };
    step.y *= if flip.vertical { -1 } else { 1 };
    for _ in 0..quarter_turns {
        (step.x, step.y) = (-step.y, step.x);
    }
    Direction::ALL.into_iter().find(|candidate| candidate.by(1) == step).unwrap_or(direction)
}

/// Warns of properties that `class` lacks. Those of a tile or template may be `shared` with another
/// game or tool, so among them only near misses count.
pub fn check_names(
    class: Class,
    properties: &Properties,
    shared: bool,
    place: &Place,
    findings: &mut Findings,
) {
    let known = || class.spec().properties.iter().map(|property| property.name);
    for (name, value) in properties.iter().take(MOST_CHECKED).filter(|it| class.property(it.0).is_none()) {
        // Renamed, a value that the property does not take would stop the map from playing.
        let takes_it = |meant: &&str| class.property(meant).is_some_and(|it| it.parse(value).is_ok());
        let fix = match near_miss(name, known()).filter(takes_it) {
            Some(meant) if properties.contains_key(meant) => {
                format!("\"{meant}\" is set too, so put the value that you mean there, and remove this")
            }
            Some(meant) => format!("did you mean \"{meant}\"?"),
            None if !shared && name == "path" => how_to_move(class).into(),
            None if shared || known().next().is_none() => continue,
            None => format!("remove it, or use {}", known().collect::<Vec<_>>().join(", ")),
        };
        findings.warning(place, format!("the class {} has no property {}", class.name(), quoted(name)), fix);
    }
}

/// The fix for a path on a class that takes none. It must not turn the thing into something unlike it.
const fn how_to_move(class: Class) -> &'static str {
    match class {
        Class::Solid => "to make it move, give it the class platform",
        Class::Oneway => "to make it move, give it the class platform, and set its oneway property",
        Class::Hazard => "to make it move, give it the class saw or toy",
        _ => "remove it: only a platform, saw, toy, bumper or rival can move",
    }
}
