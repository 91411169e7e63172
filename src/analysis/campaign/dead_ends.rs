//! There is no place in the campaign from which she can neither finish nor die, whatever the assists.
//!
//! Assists can take her wherever she fits, so every such place is tried. Extra air jumps and wider timing
//! only add to the ways out of it.

use std::collections::VecDeque;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{route_states, stage_of};
use crate::analysis::dead_end::{DeadEnds, Rest};
use crate::analysis::slices::block_on;
use crate::level::{Entry, Pack};
use crate::sim::geometry::TILE;
use crate::sim::player::body_at;
use crate::sim::survey::{is_blocked, placed_at};
use crate::sim::{Class, Direction, Input, Point, Solidity, Stage, State, Tuning, step};

const STRIDE: i32 = TILE / 2;
/// Enough to land from a stride up, or to come to a stop between two steep faces.
const SETTLING_TICKS: u32 = 20;
/// She may have come by breaking the blocks this far above her.
const WAY_IN: i32 = 4 * TILE;

/// Her feet just above each still surface that no wall parts from the spawn, nearest first.
fn surfaces(stage: &Stage) -> Vec<Point> {
    // Over the top of the map, but not under it, where only an invincible player can crawl.
    let region = stage.bounds.union(stage.bounds.moved(Direction::Up.by(3 * TILE)));
    let first = Point::new(stage.spawn.x / STRIDE * STRIDE, stage.spawn.y / STRIDE * STRIDE - STRIDE);
    let (mut seen, mut waiting, mut found) = (FxHashSet::default(), VecDeque::from([first]), Vec::new());
    while let Some(feet) = waiting.pop_front() {
        let body = body_at(feet);
        if region.contains(body) && !is_blocked(stage, body, |_, it| it.spec().solidity == Solidity::Wall) {
            waiting.extend(
                Direction::ALL.map(|way| feet + way.by(STRIDE)).iter().filter(|it| seen.insert(**it)),
            );
            let below = body.moved(Direction::Down.by(STRIDE));
            found.extend(is_blocked(stage, below, |_, it| it.spec().solidity.is_still()).then_some(feet));
        }
    }
    found
}

/// Her at rest on each surface, with the blocks flipped each way, and with none and all broken.
fn rests(stage: &Stage, tuning: &Tuning) -> Vec<State> {
    let mut scenes = vec![State::new(stage, tuning)];
    if stage.has_flip_blocks {
        scenes.push(scenes[0].clone());
        scenes[1].scene.flipped = true;
    }
    if stage.objects_of(Class::Brittle).next().is_some() {
        for mut broken in scenes.clone() {
            stage.objects_of(Class::Brittle).for_each(|(id, _)| _ = broken.scene.mark(id));
            scenes.push(broken);
        }
    }
    let rest = |feet, scene| {
        let mut state = placed_at(feet, scene, stage, tuning)?;
        let way_in = state.player.body().union(state.player.body().moved(Direction::Up.by(WAY_IN)));
        let broken = stage.objects_of(Class::Brittle).filter(|(_, it)| it.bounds.overlaps(way_in));
        broken.for_each(|(id, _)| _ = state.scene.mark(id));
        for _ in 0..SETTLING_TICKS {
            if state.player.floor.is_none() && !state.is_over() {
                step(&mut state, stage, tuning, Input::NONE);
            }
        }
        (!state.is_over()).then_some(state)
    };
    let surfaces = surfaces(stage);
    scenes.iter().flat_map(|scene| surfaces.iter().filter_map(move |feet| rest(*feet, scene))).collect()
}

/// A rest in each place that the coarsest search cannot leave, so that no way out needs a hard jump.
fn dead_ends(level: &Entry, stage: &Stage, tuning: &Tuning) -> Vec<Rest> {
    let mut known = DeadEnds::new(stage, tuning, 0);
    let route = route_states(level, "replay", stage);
    known.free.extend(route.iter().filter(|it| it.player.floor.is_some()).map(|it| Rest::of(it, stage)));
    let trapped = rests(stage, tuning).into_iter().filter(|rest| block_on(known.examine(rest)).is_some());
    trapped.map(|it| Rest::of(&it, stage)).collect()
}

fn assert_no_dead_ends(is_tried: impl Fn(&str) -> bool) {
    let pack = Pack::campaign();
    let levels = pack.levels().filter(|level| is_tried(&level.key));
    let cases: Vec<_> = levels.flat_map(|level| [(level, false), (level, true)]).collect();
    let faults = cases.par_iter().filter_map(|&(level, invincible)| {
        let stage = stage_of(level);
        let found = dead_ends(level, &stage, &Tuning { invincible, ..stage.standard });
        (!found.is_empty()).then(|| format!("{}, invincible {invincible}: {found:?}", level.key))
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_levels_most_prone_to_dead_ends_have_none() {
    assert_no_dead_ends(|key| ["garden-8", "cellar-1", "gearworks-5", "belfry-4"].contains(&key));
}

#[test]
#[ignore = "takes minutes: run it after changing a map or a rule"]
fn no_level_has_a_dead_end() {
    assert_no_dead_ends(super::is_asked_for);
}
