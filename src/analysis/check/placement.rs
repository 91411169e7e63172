//! Things that lie where they cannot do their job.

use super::Subject;
use crate::level::Problem;
use crate::sim::geometry::TILE;
use crate::sim::objects::{Object, toy};
use crate::sim::{Class, ObjectId, Point, Rect, Solidity, Stage, player};

/// Points tried along each side of an object.
const SAMPLES: i64 = 8;
/// Half the side of the box that stands for each point.
const PROBE: i32 = TILE / 128;

pub(super) fn out_of_reach(subject: &Subject) -> Vec<Problem> {
    let objects = subject.stage.objects().map(|(_, object)| object).filter(|it| it.spec().touch.is_sought());
    let faults = objects.filter_map(|object| {
        let (cause, fix) = fault(&subject.stage, object)?;
        Some(subject.mistake(object.item, format!("this {} is {cause}", object.class.name()), fix))
    });
    faults.collect()
}

pub(super) fn stranded_toys(subject: &Subject) -> Vec<Problem> {
    let cause = "this toy has no level floor to walk on, so it stands still";
    let fix = "put its feet on a floor, give it a path, or set its range to 0";
    let stranded = subject.objects_of(Class::Toy).filter(|object| toy::is_stranded(object));
    stranded.map(|object| subject.mistake(object.item, cause, fix)).collect()
}

pub(super) fn fault(stage: &Stage, object: &Object) -> Option<(&'static str, &'static str)> {
    let (area, map) = (object.bounds, stage.bounds);
    if area.max.x <= map.min.x || area.min.x >= map.max.x || area.min.y > map.max.y + player::HEIGHT {
        return Some(("outside the map", "move it inside"));
    }
    let along = |length: i32, index: i64| (i64::from(length) * (2 * index + 1) / (2 * SAMPLES)) as i32;
    let is_buried = (0..SAMPLES * SAMPLES).all(|index| {
        let point = area.min
            + Point::new(along(area.width(), index % SAMPLES), along(area.height(), index / SAMPLES));
        // What crumbles, breaks, flips or moves may well hide something on purpose.
        is_blocked(stage, Rect::new(point, point).grown(PROBE, PROBE), |_, other| {
            other.spec().solidity == Solidity::Wall
        })
    });
    is_buried.then_some(("buried in a solid", "move it into the open, or erase the terrain over it"))
}

/// Whether `region` overlaps an object that `counts`, as the level starts.
pub(super) fn is_blocked(stage: &Stage, region: Rect, counts: impl Fn(ObjectId, &Object) -> bool) -> bool {
    let mut found = false;
    stage.geometry.gather(region, |piece| {
        let object = stage.object(piece.object);
        found |=
            counts(piece.object, object) && stage.geometry.shape(piece, object.offset(0)).overlaps(region);
    });
    found
}
