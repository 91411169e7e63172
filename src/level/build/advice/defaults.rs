//! Defaults that a Tiled project gives to a class. Tiled shows them on each object, but the map lacks them.

use rustc_hash::FxHashSet;

use crate::level::build::things::Thing;
use crate::level::info;
use crate::level::model::{Map, SOLID_PROPERTIES, truth};
use crate::level::problem::{Findings, Place, Problem, quoted};
use crate::level::read::project::{ClassDefault, class_defaults};
use crate::sim::PropertyKind;

pub fn advise(findings: &mut Findings, map: &Map, things: &[Thing]) {
    let defaults = class_defaults(findings.file());
    let of_class = |class: &str| defaults.get(&class.trim().to_lowercase()).into_iter().flatten();
    let cause = |class: &str, ClassDefault { file, name, value }: &ClassDefault| {
        let (class, value) = (quoted(class), quoted(value));
        format!(
            "{file} gives the class {class} the default {name} {value}, but a project's defaults are ignored"
        )
    };

    // Once for each default, at the first thing that goes without it.
    let mut told = FxHashSet::default();
    let inherited = things.iter().flat_map(|thing| {
        let classes = [thing.class(), thing.layer.class.as_str()].into_iter().filter(|it| !it.is_empty());
        classes.flat_map(move |class| of_class(class).map(move |default| (thing, class, default)))
    });
    findings.advise_of(inherited, |file, (thing, class, default)| {
        let fix = fix_for(thing, default).filter(|_| told.insert((class, &default.name)))?;
        Some(Problem::new(file, thing.place(), cause(class, default), fix))
    });

    findings.advise_of(of_class(&map.class), |file, default| {
        let ClassDefault { name, value, .. } = default;
        let is_lost = info::is_setting(name, value) && !map.properties.contains_key(name);
        let fix = format!("set {name} in Map > Map Properties");
        (is_lost && told.insert((&map.class, name)))
            .then(|| Problem::new(file, Place::File, cause(&map.class, default), fix))
    });
}

/// None if the thing plays as it would with the default.
fn fix_for(thing: &Thing, ClassDefault { name, value, .. }: &ClassDefault) -> Option<String> {
    if SOLID_PROPERTIES.contains(&name.as_str()) {
        let is_lost = truth(value)? && thing.role.is_none() && !thing.is_for_show();
        return is_lost.then(|| "give it the class solid".into());
    }
    let property = thing.role?.property(name)?;
    let is_lost = match (&property.kind, property.parse(value)) {
        // Tiled may keep a choice as its number.
        (PropertyKind::Path { .. }, _) | (PropertyKind::Choice(_), Err(_)) => false,
        (_, parsed) => parsed != Ok(property.default_value()),
    };
    (is_lost && thing.sources().get(name).is_none())
        .then(|| format!("set {name} on each one, or on its template, tile or layer"))
}
