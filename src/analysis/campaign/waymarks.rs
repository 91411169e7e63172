//! The spawn, the checkpoints and the exit of each level agree with its routes.

use rayon::prelude::*;

use super::{route_states, stage_of};
use crate::analysis::solver::{Explorer, RESOLUTIONS};
use crate::level::{Entry, Pack, load_gameplay};
use crate::sim::geometry::{TICKS_PER_SECOND, TILE};
use crate::sim::objects::checkpoint::ORDER;
use crate::sim::survey::is_blocked;
use crate::sim::{Class, Point, Rect, Stage, State};

/// Beyond a step back before a jump, and beyond a whole run-up.
const SETTING_OFF: [i32; 2] = [3 * TILE, 7 * TILE];
/// More than both jumps and a ledge nudge.
const OUT_OF_REACH: i32 = 7 * TILE;
const STATES_BY_THE_EXIT: usize = 6000;

fn routes(level: &Entry, stage: &Stage) -> Vec<Vec<State>> {
    level.route_kinds().iter().map(|extension| route_states(level, extension, stage)).collect()
}

/// Each checkpoint's bounds and order.
fn checkpoints(level: &Entry) -> Vec<(Rect, f32)> {
    let items = load_gameplay(&level.file).unwrap().items.into_iter();
    let checkpoints = items.filter(|item| item.class == Class::Checkpoint);
    checkpoints.map(|item| (item.bounds(), item.settings.number(&ORDER))).collect()
}

/// A finale's become hers by signals, wherever she is. Where none has an order, any will do.
#[test]
fn the_routes_meet_the_checkpoints_in_their_order() {
    for level in Pack::campaign().levels().filter(|level| !level.is_finale()) {
        let checkpoints = checkpoints(level);
        if checkpoints.iter().all(|(_, order)| *order == 0.0) {
            continue;
        }
        assert!(checkpoints.iter().all(|(_, order)| *order >= 1.0), "{}", level.key);
        for route in routes(level, &stage_of(level)) {
            let met_at = |bounds: Rect| route.iter().position(|state| state.player.body().overlaps(bounds));
            let mut met: Vec<_> =
                checkpoints.iter().filter_map(|(at, order)| Some((met_at(*at)?, *order))).collect();
            met.sort_by_key(|(tick, _)| *tick);
            assert!(met.is_sorted_by(|a, b| a.1 < b.1), "{}: {met:?}", level.key);
        }
    }
}

#[test]
fn both_ducts_of_the_wind_chest_count_their_checkpoints_alike() {
    let pack = Pack::campaign();
    let checkpoints = checkpoints(pack.levels().find(|level| level.key == "loft-4").unwrap());
    let orders = |side: i32| {
        let duct = checkpoints.iter().filter(|(at, _)| (at.centre().x - 50 * TILE) * side > 10 * TILE);
        duct.map(|(at, order)| (at.max.y, *order as u32)).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!((orders(-1).len(), orders(-1)), (5, orders(1)));
}

#[test]
fn she_appears_looking_the_way_that_a_route_sets_off() {
    let mut faults = Vec::new();
    // In a finale she is seldom at a checkpoint when it becomes hers.
    for level in Pack::campaign().levels().filter(|level| !level.is_finale()) {
        let stage = stage_of(level);
        let routes = routes(level, &stage);
        for checkpoint in stage.objects_of(Class::Checkpoint).map(|(id, _)| Some(id)).chain([None]) {
            let her = State::starting_at(stage.restart_point(checkpoint), &stage, &stage.standard).player;
            let goes_left = |route: &[State], distance: i32| {
                let onward = route.iter().skip_while(|state| state.scene.checkpoint != checkpoint);
                let mut offsets = onward.map(|state| state.player.feet.x - her.feet.x);
                offsets.find(|x| x.abs() > distance).map(i32::is_negative)
            };
            let ways: Vec<bool> = routes
                .iter()
                .flat_map(|route| SETTING_OFF.map(|it| goes_left(route, it)))
                .flatten()
                .collect();
            if !ways.is_empty() && !ways.contains(&her.faces_left) {
                faults.push((level.key.clone(), her.feet.in_tiles()));
            }
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn no_exit_can_be_hopped_over() {
    let pack = Pack::campaign();
    pack.levels().collect::<Vec<_>>().par_iter().for_each(|level| {
        let stage = stage_of(level);
        let tuning = stage.standard.clone();
        let exit = stage.objects_of(Class::Exit).next().unwrap().1.bounds;
        let is_open_up_to = |y: i32| {
            let gap = Rect::new(Point::new(exit.min.x, y - 1), Point::new(exit.max.x, exit.min.y));
            y <= exit.min.y && !is_blocked(&stage, gap, |_, object| object.spec().solidity.is_still())
        };
        let is_over_it = |state: &State| {
            let body = state.player.body();
            (body.min.x..body.max.x).contains(&exit.centre().x)
                && is_open_up_to(body.min.y)
                && body.max.y <= exit.min.y
        };
        let route = route_states(level, "replay", &stage);
        // Where the way in is to drop onto it, there is nothing to hop.
        if route[route.len() - 2].player.feet.y <= exit.min.y {
            return assert_eq!(level.key, "gearworks-7");
        }
        assert!(exit.height() >= OUT_OF_REACH || !is_open_up_to(exit.min.y - TILE), "{}", level.key);
        let mut explorer = Explorer::new(&stage, &tuning, RESOLUTIONS[0]);
        route.into_iter().rev().take(TICKS_PER_SECOND as usize).for_each(|state| explorer.add(state));
        let hop = explorer.take(STATES_BY_THE_EXIT).find(is_over_it);
        assert_eq!(hop.map(|state| state.player.feet.in_tiles()), None, "{}", level.key);
    });
}
