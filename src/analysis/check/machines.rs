//! Advice on drums, rails, popguns and wheels that will not do what they seem to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Subject;
use crate::level::{Problem, first_few};
use crate::sim::geometry::{TILE, tiles};
use crate::sim::objects::{Kind, Object, rail};
use crate::sim::player::body_at;
use crate::sim::survey::is_blocked;
use crate::sim::{Class, Item, Outline, Point, Rect, Solidity};

/// The cause and the fix.
type Fault = Option<(String, &'static str)>;

/// She slides onto a rail that is higher by no more than rounding.
const FLUSH: i32 = 2;
/// Ends nearer than this were meant to meet.
const NEAR: i32 = TILE / 2;

pub(super) fn advice(subject: &Subject) -> Vec<Problem> {
    let checks =
        [squashed_drum, steep_rail, blocked_gun, passes_through_block, fires_at_start, wheel_not_round];
    let objects = || subject.stage.objects().map(|(_, object)| object);
    let found = checks.map(|check| {
        first_few(objects().filter_map(|object| {
            let (cause, fix) = check(object, &subject.level.blueprint.items[object.item?], subject)?;
            Some(subject.problem(object.item, cause, fix))
        }))
    });
    [found.concat(), missed_joints(subject)].concat()
}

fn squashed_drum(object: &Object, _: &Item, _: &Subject) -> Fault {
    let [width, height] = [object.bounds.width(), object.bounds.height()];
    (object.class == Class::Bumper && (width - height).abs() > TILE / 2).then(|| {
        let side = tiles(width.min(height));
        (
            format!("this bumper is not square, so only a circle {side:.1} tiles wide plays"),
            "make it as wide as it is tall",
        )
    })
}

fn steep_rail(object: &Object, item: &Item, _: &Subject) -> Fault {
    (object.class == Class::Rail).then_some(())?;
    let ([left, right], bounds) = (rail::tips(item), item.bounds());
    let (across, down) = (i64::from(right.x - left.x), i64::from((right.y - left.y).abs()));
    let is_upright =
        matches!(item.outline, Outline::Rect(_)) && bounds.width() <= TILE / 16 && bounds.height() > TILE / 4;
    (is_upright || 1000 * down > 1035 * across).then(|| {
        let [x, y] = bounds.centre().in_tiles();
        let cause = format!(
            "this rail is steeper than 45 degrees at x {x:.1}, y {y:.1}, so she falls through it there"
        );
        (cause, "make that part shallower, or end the rail and let her fall to another")
    })
}

fn missed_joints(subject: &Subject) -> Vec<Problem> {
    let items = subject.level.blueprint.items.iter().enumerate();
    let rails: Vec<_> =
        items.filter(|(_, it)| it.class == Class::Rail).map(|(at, it)| (at, rail::tips(it))).collect();
    let square = |tip: Point| [tip.x, tip.y].map(|it| it.div_euclid(TILE));
    let mut ends = FxHashMap::<_, Vec<Point>>::default();
    let mut joints = FxHashSet::default();
    for (_, [left, right]) in &rails {
        joints.extend([(0, *left), (1, *right)]);
        Rect::new(*left, *left)
            .grown(NEAR, NEAR)
            .corners()
            .iter()
            .for_each(|it| ends.entry(square(*it)).or_default().push(*left));
    }
    first_few(rails.iter().filter(|(_, [_, right])| !joints.contains(&(0, *right))).filter_map(
        |(index, [_, right])| {
            let is_missed = |left: &&Point| {
                let Point { x, y } = **left - *right;
                x.abs() <= NEAR && (FLUSH + 1..=NEAR).contains(&y.abs()) && !joints.contains(&(1, **left))
            };
            ends.get(&square(*right))?.iter().find(is_missed)?;
            let [x, y] = right.in_tiles();
            let cause = format!(
                "this rail just misses another at x {x:.1}, y {y:.1}, so she can slide under the higher one"
            );
            Some(subject.problem(
                Some(*index),
                cause,
                "draw them as one polyline, or move their ends together",
            ))
        },
    ))
}

fn blocked_gun(object: &Object, _: &Item, _: &Subject) -> Fault {
    let Kind::Cannon(cannon) = object.kind else { return None };
    (cannon.reach < TILE).then(|| {
        (
            format!("this cannon fires {} straight into a wall", cannon.direction.name()),
            "change its direction, or move it",
        )
    })
}

fn passes_through_block(object: &Object, _: &Item, subject: &Subject) -> Fault {
    let Kind::Cannon(cannon) = object.kind else { return None };
    let core = Rect::around([cannon.muzzle, cannon.muzzle + cannon.direction.by(cannon.reach)]);
    let core = if cannon.direction.is_horizontal() { core.grown(0, 1) } else { core.grown(1, 0) };
    let mut blocks = Class::ALL.iter().filter(|class| class.spec().solidity == Solidity::Changing);
    let block = blocks.find(|class| is_blocked(subject.stage, core, |_, other| other.class == **class))?;
    let cause = format!("this cannon's corks fly through a {}, which does not stop them", block.name());
    Some((cause, "shorten its range, or aim it past"))
}

fn fires_at_start(object: &Object, _: &Item, subject: &Subject) -> Fault {
    let Kind::Cannon(cannon) = object.kind else { return None };
    let checkpoints =
        subject.objects_of(Class::Checkpoint).map(|it| ("a checkpoint", it.bounds.bottom_centre()));
    let mut starts = [("the spawn", subject.stage.spawn)].into_iter().chain(checkpoints);
    let (name, _) = starts.find(|(_, feet)| cannon.lane().overlaps(body_at(*feet)))?;
    Some((
        format!("this cannon fires at {name}, so she cannot rest there"),
        "put a wall between them, or shorten its range",
    ))
}

fn wheel_not_round(object: &Object, _: &Item, _: &Subject) -> Fault {
    let has_wheel = matches!(object.kind, Kind::Platform(platform) if platform.has_wheel);
    (has_wheel && object.track.as_ref()?.circle().is_none()).then(|| {
        let cause = "this platform's path is not round, so it is drawn with no wheel";
        (cause.into(), "draw the path as a circle, with the ellipse tool and Shift")
    })
}
