//! Things that lie where they cannot do their job.

use super::Subject;
use crate::level::{Place, Problem, first_few};
use crate::sim::geometry::TILE;
use crate::sim::objects::{Object, toy};
use crate::sim::survey::is_blocked;
use crate::sim::{Blueprint, Class, Form, Item, Point, Rect, Solidity, Stage, player};

/// Points tried along each side of an object.
const SAMPLES: i64 = 8;
/// Half the side of the box that stands for each point.
const PROBE: i32 = TILE / 128;
/// A cause and its fix.
const OUTSIDE: (&str, &str) = ("outside the map", "move it inside");
const BURIED: (&str, &str) = ("buried in a solid", "move it into the open, or erase the terrain over it");

pub(super) fn out_of_reach(subject: &Subject) -> Vec<Problem> {
    let objects = subject.stage.objects().map(|(_, object)| object).filter(|it| it.spec().touch.is_sought());
    let faults = objects.filter_map(|object| {
        let (cause, fix) = fault(subject.stage, object)?;
        Some(subject.problem(object.item, format!("this {} is {cause}", object.class.name()), fix))
    });
    faults.collect()
}

pub(super) fn stranded_toys(subject: &Subject) -> Vec<Problem> {
    let cause = "this toy has no level floor to walk on, so it stands still";
    let fix = "put its feet on a floor, give it a path, or set its range to 0";
    let stranded = subject.objects_of(Class::Toy).filter(|object| toy::is_stranded(object));
    stranded.map(|object| subject.problem(object.item, cause, fix)).collect()
}

/// Advice on the rest of what lies outside the map, or inside its terrain.
pub(super) fn wasted(subject: &Subject) -> Vec<Problem> {
    let Subject { stage, level, .. } = subject;
    // Frost may start anywhere, and she cannot start at these without a mistake.
    let placed = || {
        let items = level.blueprint.items.iter().enumerate();
        items.filter(|(_, item)| !matches!(item.class, Class::Chaser | Class::Spawn | Class::Checkpoint))
    };
    let tell = |index: usize, item: &Item, (cause, fix): (&str, &str)| {
        subject.problem(Some(index), format!("this {} is {cause}", item.class.name()), fix)
    };
    let outside = placed().filter_map(|(index, item)| {
        let (area, spec) = (sweep(item), item.class.spec());
        if is_outside(stage, area) {
            (!spec.touch.is_sought()).then(|| tell(index, item, OUTSIDE))
        } else {
            // Terrain above the top may be a lid.
            let is_above = area.max.y < stage.bounds.min.y && spec.form != Form::Terrain;
            is_above.then(|| {
                tell(index, item, ("above the top of the map", "move it down, or make the map taller"))
            })
        }
    });
    // Apart from the rest, so that each of a heap of objects is not compared with all the others.
    let walls = level.blueprint.items.iter().filter(|item| item.class.spec().solidity == Solidity::Wall);
    let walls = Stage::new(&Blueprint::new(stage.bounds, walls.cloned().collect()));
    let buried = placed().filter(|(index, item)| {
        let spec = item.class.spec();
        // Terrain may be painted over terrain, and a toy in it is stranded.
        let is_drawn_hazard =
            item.class == Class::Hazard && matches!(level.origins[*index], Place::Object { .. });
        (spec.form != Form::Terrain || is_drawn_hazard)
            && !(spec.touch.is_sought() || item.class == Class::Toy || item.path.is_some())
            && !is_outside(stage, item.bounds())
            && is_buried(&walls, item.bounds())
    });
    [first_few(outside), first_few(buried.map(|(index, item)| tell(index, item, BURIED)))].concat()
}

/// All that it covers, along its path too.
fn sweep(item: &Item) -> Rect {
    let points = item.path.as_ref().map_or(&[][..], |path| &path.points);
    points.iter().map(|point| item.bounds().moved(*point - points[0])).fold(item.bounds(), Rect::union)
}

pub(super) fn fault(stage: &Stage, object: &Object) -> Option<(&'static str, &'static str)> {
    if is_outside(stage, object.bounds) {
        Some(OUTSIDE)
    } else {
        is_buried(stage, object.bounds).then_some(BURIED)
    }
}

const fn is_outside(stage: &Stage, area: Rect) -> bool {
    let map = stage.bounds;
    area.max.x <= map.min.x || area.min.x >= map.max.x || area.min.y > map.max.y + player::HEIGHT
}

fn is_buried(stage: &Stage, area: Rect) -> bool {
    let along = |length: i32, index: i64| (i64::from(length) * (2 * index + 1) / (2 * SAMPLES)) as i32;
    (0..SAMPLES * SAMPLES).all(|index| {
        let point = area.min
            + Point::new(along(area.width(), index % SAMPLES), along(area.height(), index / SAMPLES));
        // What crumbles, breaks, flips or moves may well hide something on purpose.
        is_blocked(stage, Rect::new(point, point).grown(PROBE, PROBE), |_, other| {
            other.spec().solidity == Solidity::Wall
        })
    })
}
