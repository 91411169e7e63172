//! Medal times that no run can meet.

use std::collections::BTreeSet;

use super::Subject;
use crate::level::{MedalTimes, Problem};
use crate::sim::geometry::{DT, TILE, seconds, tiles};
use crate::sim::objects::Kind;
use crate::sim::objects::spring::SIDEWAYS_ARC;
use crate::sim::player::{self, curve};
use crate::sim::{Class, Direction, Outline, Point, RESPAWN_TICKS, Rect, Solidity};

/// A medal that asks for less than this share of the solver's time is doubted.
const LEAST_SHARE_OF_ROUTE: f32 = 0.5;
/// Tiles that she is eased onto a ledge.
const FOOTHOLD: f32 = 1.0 / 16.0;
/// Tiles a second at which she is lifted onto one.
const LEDGE_LIFT: f32 = 8.0;

pub(super) fn impossible(subject: &Subject) -> Option<Problem> {
    let least = least_seconds(subject)?;
    let MedalTimes { gold, silver, bronze, .. } = subject.level.info.medals;
    let medals = faster_than(&[("gold", gold), ("silver", silver), ("bronze", bronze)], least)?;
    // Rounded down, so that it stays true.
    let least = (least * 10.0).floor() / 10.0;
    let cause = format!("{medals} cannot be earned: at her top speed the exit is at least {least:.1} s away");
    Some(subject.problem(None, cause, "give it longer; `solve` tells the time of a good route"))
}

pub(super) fn doubtful(subject: &Subject, route_ticks: usize) -> Option<Problem> {
    let route = seconds(route_ticks as u32) as f32;
    let MedalTimes { author, gold, silver, bronze } = subject.level.info.medals;
    let named = [("author", author), ("gold", gold), ("silver", silver), ("bronze", bronze)];
    let medals = faster_than(&named, route * LEAST_SHARE_OF_ROUTE)?;
    let cause = format!("{medals} may be out of reach: the route that was found takes {route:.1} s");
    Some(subject.problem(None, cause, "give it longer, unless you have run it in that time"))
}

/// The medals that ask for less than `time`, in words.
fn faster_than(named: &[(&str, Option<f32>)], time: f32) -> Option<String> {
    let words =
        named.iter().map(|(name, limit)| limit.filter(|it| *it < time).map(|it| format!("{name} ({it} s)")));
    let words: Vec<String> = words.flatten().collect();
    (!words.is_empty()).then(|| format!("the medal time for {}", words.join(", ")))
}

/// No run is quicker. None where her speed has no simple bound.
fn least_seconds(subject: &Subject) -> Option<f32> {
    let Subject { stage, tuning, .. } = subject;
    let [across, up, down] = top_speeds(subject)?;
    let corners = corners_of_floors(subject);
    let lines = |axis: fn(&Point) -> i32| corners.iter().map(axis).collect::<BTreeSet<i32>>();
    let (columns, rows) = (lines(|point| point.x), lines(|point| point.y));
    // She may start up to a tile higher, out of a floor.
    let start = player::body_at(stage.spawn).grown(0, TILE);
    let time_along = |exit: Rect, direction: Direction, speed: f32| {
        let whole = start.union(exit);
        // The nudges and a step move her for nothing, once at each edge on the way.
        let (edges, nudge, size): (_, _, fn(Rect) -> i32) = if direction.is_horizontal() {
            (columns.range(whole.min.x..=whole.max.x), tuning.corner_nudge + FOOTHOLD, Rect::width)
        } else {
            (rows.range(whole.min.y..=whole.max.y), tuning.step_height, Rect::height)
        };
        // So does a death, from the edge of a checkpoint to its foot.
        let by_death = subject.objects_of(Class::Checkpoint).map(|checkpoint| {
            let leap = tiles(size(checkpoint.bounds) + size(start));
            (leap - speed * f32::from(RESPAWN_TICKS) * DT).max(0.0)
        });
        let free = edges.count() as f32 * nudge + by_death.sum::<f32>();
        (tiles(start.gap_to(exit, direction)) - free) / speed
    };
    let ways =
        [(Direction::Left, across), (Direction::Right, across), (Direction::Up, up), (Direction::Down, down)];
    let time_to =
        |exit: Rect| ways.map(|(way, speed)| time_along(exit, way, speed)).into_iter().fold(0.0, f32::max);
    // Less a hundredth, for the rounding of each tick's distance.
    subject.objects_of(Class::Exit).map(|exit| 0.99 * time_to(exit.bounds)).reduce(f32::min)
}

fn corners_of_floors(subject: &Subject) -> Vec<Point> {
    let floors =
        subject.level.blueprint.items.iter().filter(|item| item.class.spec().solidity != Solidity::None);
    let corners = floors.flat_map(|item| match &item.outline {
        Outline::Polygon(points) => points.clone(),
        _ => item.bounds().corners().into(),
    });
    corners.collect()
}

/// Across, up and down, in tiles a second, with all that the level holds helping at once.
fn top_speeds(subject: &Subject) -> Option<[f32; 3]> {
    let Subject { stage, tuning, level, .. } = subject;
    let launch = |height: f32| curve::launch_speed(height, tuning);
    let (mut floor, mut wind, mut fling, mut slope) = (0.0_f32, 0.0_f32, 0.0_f32, 0.0);
    let mut rise = launch(tuning.jump_height * tuning.air_jump_ratio.max(1.0)).max(LEDGE_LIFT);
    for (object, index) in stage.objects().filter_map(|(_, object)| Some((object, object.item?))) {
        let item = &level.blueprint.items[index];
        let speed = item.class.property("speed").map_or(0.0, |speed| item.settings.number(speed).abs());
        // Every kind is named, so that the compiler asks how fast a new one makes her.
        match object.kind {
            Kind::Conveyor(_) | Kind::Platform(_) => floor = floor.max(speed),
            Kind::Wind(_) => wind = wind.max(speed),
            Kind::Fan(_) => rise = rise.max(speed),
            Kind::Rival(rival) => rise = rise.max(launch(rival.height)),
            // A signal may give her a checkpoint far ahead, and Retry then takes her there.
            Kind::Checkpoint(_) if object.wires.is_some() => return None,
            Kind::Toy(toy) => rise = rise.max(launch(toy.height)),
            Kind::Spring(spring) if spring.direction.is_horizontal() => {
                fling = fling.max(spring.height / (curve::flight_ticks(launch(SIDEWAYS_ARC), tuning) * DT));
                rise = rise.max(launch(SIDEWAYS_ARC));
            }
            Kind::Spring(spring) => rise = rise.max(launch(spring.height)),
            Kind::Bumper(drum) => (fling, rise) = (fling.max(drum.push), rise.max(launch(drum.height))),
            Kind::Cannon(cannon) => rise = rise.max(speed + launch(cannon.height)),
            Kind::Rail(_) => return None,
            Kind::Solid | Kind::Oneway | Kind::Ice | Kind::Crumble(_) | Kind::Brittle | Kind::Flip(_) => {}
            Kind::Hazard(_) | Kind::Saw | Kind::Chaser(_) | Kind::Switch(_) | Kind::Gate(_) => {}
            Kind::Checkpoint(_) | Kind::Exit | Kind::Note | Kind::Keepsake | Kind::Key(_) => {}
        }
        if let (Outline::Polygon(points), false) = (&item.outline, object.spec().solidity == Solidity::None) {
            let mut edges = points.iter().zip(points.iter().cycle().skip(1)).map(|(from, to)| *to - *from);
            // She slides along a steep face as fast as she rises or falls.
            if edges.any(|edge| edge.x != 0 && edge.y.abs() > edge.x.abs()) {
                return None;
            }
            slope = 1.1;
        }
    }
    // Each hop adds a floor's speed to hers. Past this, the shortest hop takes less than that away.
    if floor > 2.0 * tuning.top_speed() / if tuning.skates { tuning.brake_ticks } else { tuning.stop_ticks } {
        return None;
    }
    let across = tuning.top_speed() + 2.0 * floor + wind + fling;
    if tuning.skates {
        rise += slope * across * tuning.ramp_lift;
    }
    let along_floors = floor + slope * across;
    Some([across, rise + along_floors, tuning.max_fall_speed.max(tuning.stick_speed) + along_floors])
}
