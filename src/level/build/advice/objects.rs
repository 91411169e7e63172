//! Objects, and properties of them, that do nothing or not what they seem to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Advice;
use crate::level::build::Source;
use crate::level::build::paths::Paths;
use crate::level::build::roles::{self, is_terrain};
use crate::level::build::settings::{MOST_CHECKED, path_property};
use crate::level::build::things::Thing;
use crate::level::model::Geometry;
use crate::level::problem::{Findings, Problem, quoted};
use crate::sim::geometry::TILE;
use crate::sim::{Class, Item, Point, Rect};

pub fn advise(findings: &mut Findings, things: &[Thing], has_own_art: bool) {
    let hidden = |thing: &Thing| hidden(thing, has_own_art);
    let checks: [&dyn Fn(&Thing) -> _; 7] =
        [&roleless, &overridden, &hidden, &drawn_as_line, &turned, &foreign_property, &idle_property];
    for check in checks {
        findings.advise_of(things, |file, thing| {
            check(thing).map(|(cause, fix)| Problem::new(file, thing.place(), cause, fix))
        });
    }
}

fn roleless(thing: &Thing) -> Option<Advice> {
    let is_idle = thing.role.is_none() && thing.class().is_empty() && !thing.is_for_show();
    let object = thing.object.filter(|_| is_idle && thing.layer.style.visible)?;
    let is_marked_solid = object.properties.iter().any(|it| roles::solid_property(it) == Some(true));
    let (cause, fix) = match object.shape {
        _ if is_marked_solid => (
            "a solid or collides property counts on a tile, but does nothing on an object",
            "give it the class solid",
        ),
        Geometry::Tile(_) | Geometry::Text(_) => return None,
        Geometry::Polyline(_) | Geometry::Polygon(_) => (
            "this line has no class and is no object's path, so it does nothing",
            "choose it in the path property of a platform, saw or toy, or give it a class: solid for ground, \
             or scenery if it is only a guide",
        ),
        _ => (
            "this shape has no class, so it is neither drawn nor played",
            "give it a class: solid for ground, or scenery if it is only a guide",
        ),
    };
    Some((cause.into(), fix.into()))
}

/// Ground may be of any class, but nothing else should come by its role so.
fn overridden(thing: &Thing) -> Option<Advice> {
    let class = thing.role.filter(|class| !is_terrain(*class))?.name();
    let own = &thing.object?.class;
    (!own.is_empty() && !roles::is_known(own)).then(|| {
        let cause = format!(
            "the class {} is not one of the game's, so its tile, name or layer makes this a {class}",
            quoted(own)
        );
        (cause, format!("give it the class {class} if that is meant, or else scenery"))
    })
}

fn hidden(thing: &Thing, has_own_art: bool) -> Option<Advice> {
    let class = thing.role.filter(|class| *class != Class::Spawn && !(has_own_art && is_terrain(*class)))?;
    thing.object.filter(|object| object.hidden && thing.layer.style.visible)?;
    Some((format!("this {} is hidden, but still plays", class.name()), "show it, or delete it".into()))
}

fn drawn_as_line(thing: &Thing) -> Option<Advice> {
    let class = thing.role.filter(|class| !is_terrain(*class))?;
    let is_line = matches!(&thing.object?.shape, Geometry::Polyline(points) if points.len() > 2 || path_property(class).is_some());
    let name = class.name();
    let fix = match path_property(class) {
        Some(_) => format!("to have a {name} follow it, clear its class, and choose it as the path of one"),
        None => "draw it as a rectangle or a polygon".into(),
    };
    is_line.then(|| {
        (format!("this {name} is drawn as a line, so it stays put and fills the line's extent"), fix)
    })
}

fn turned(thing: &Thing) -> Option<Advice> {
    let class = thing.role.filter(|class| matches!(class, Class::Fan | Class::Wind | Class::Conveyor))?;
    let sources = thing.sources();
    let is_turned = sources.quarter_turns != 0 || sources.flip.diagonal;
    let (cause, fix) = match class {
        Class::Fan if is_turned || sources.flip.vertical => {
            ("a fan blows upward, however it is turned", "turn it back; for a sideways push, use wind")
        }
        Class::Fan => return None,
        _ if is_turned || sources.flip.horizontal => (
            "flipping or rotating this does not change the way that it pushes",
            "turn it back, and give it a speed that is negative for left or positive for right",
        ),
        _ => return None,
    };
    Some((cause.into(), fix.into()))
}

/// Those of a class that has any properties are warned of already.
fn foreign_property(thing: &Thing) -> Option<Advice> {
    let class = thing.role.filter(|class| class.spec().properties.is_empty())?;
    let own = thing.object?.properties.last()?;
    if class.spec().solidity.is_still() && roles::solid_property(own) == Some(false) {
        let cause = format!("this {} collides, whatever its solid or collides property says", class.name());
        return Some((cause, "give it the class scenery, or remove the property".into()));
    }
    own.keys().take(MOST_CHECKED).filter(|name| *name != "path").find_map(|name| {
        let owners = Class::ALL.iter().filter(|other| other.property(name).is_some());
        let owners: Vec<_> = owners.map(|other| other.name()).collect();
        (!owners.is_empty()).then(|| {
            let cause = format!("the property {} does nothing on this {}", quoted(name), class.name());
            (cause, format!("remove it: it is only for {}", owners.join(", ")))
        })
    })
}

/// One that is set on the object, but that another of its properties leaves with no effect.
fn idle_property(thing: &Thing) -> Option<Advice> {
    let class =
        thing.role.filter(|class| matches!(class, Class::Saw | Class::Bumper | Class::Toy | Class::Wind))?;
    let sources = thing.sources();
    let is_changed = |name: &str, text: Option<&str>| {
        let property = class.property(name).zip(text);
        property.is_some_and(|(it, text)| it.parse(text).is_ok_and(|value| value != it.default_value()))
    };
    let has_path = sources.path_reference(class).is_some();
    let (names, why, fix): (&[&str], _, _) = match class {
        Class::Saw | Class::Bumper if !has_path => {
            (&["speed", "wait", "phase"], "has no path", "draw a line, and choose it in its path property")
        }
        Class::Toy if has_path => (&["range", "direction"], "has a path", "clear its path"),
        Class::Wind if !is_changed("gust", sources.get("gust")) => {
            (&["calm"], "blows all the time", "give it a gust above 0")
        }
        _ => return None,
    };
    let own = sources.own?;
    let name = names.iter().find(|name| is_changed(name, own.get(**name).map(String::as_str)))?;
    Some((
        format!("this {} {why}, so its {name} does nothing", class.name()),
        format!("{fix}, or remove {name}"),
    ))
}

/// A mover copies its line from where it stands, so one that stands elsewhere is never on it.
pub fn advise_of_paths(findings: &mut Findings, things: &[Thing], items: &[(Item, Source)], paths: &Paths) {
    let starts: FxHashMap<Source, (Point, bool)> = (items.iter())
        .filter_map(|(item, source)| {
            let start = *item.path.as_ref()?.points.first()?;
            Some((*source, (start, item.bounds().grown(TILE, TILE).contains(Rect::new(start, start)))))
        })
        .collect();
    // One line may lend its shape to many.
    let manned: FxHashSet<Point> = starts.values().filter(|(_, is_on)| *is_on).map(|(at, _)| *at).collect();
    findings.advise_of(things, |file, thing| {
        let (start, _) = starts.get(&thing.source).filter(|(start, _)| !manned.contains(start))?;
        let class = thing.role?;
        let line = paths.find(thing.sources().path_reference(class)?)?.1.id;
        let [x, y] = start.in_tiles();
        let cause = format!(
            "this {} is away from the start of its path, object {line}, so it moves in the line's shape but \
             not along it",
            class.name()
        );
        let fix = format!("move it to the line's first point, at x {x:.1}, y {y:.1}, or move the line to it");
        Some(Problem::new(file, thing.place(), cause, fix))
    });
}
