//! Random play across the campaign and in crowded rooms, with the collision invariants checked on every tick.

use rayon::prelude::*;

use super::properties::{crowded_room, is_clear_of_solids, is_truly_grounded, random_inputs, skating_inputs};
use super::*;
use crate::level::{Pack, load_gameplay};

/// `SOAK_TICKS` asks for more.
const USUAL_TICKS: usize = 500_000;
const TICKS_A_ROOM: usize = 2000;

#[test]
fn random_play_on_foot_in_every_level_keeps_the_invariants() {
    soak(false);
}

#[test]
fn random_play_on_skates_from_top_speed_keeps_them_too() {
    soak(true);
}

#[test]
fn random_play_on_skates_in_crowded_rooms_keeps_them_too() {
    (0..ticks_wanted() / TICKS_A_ROOM).into_par_iter().for_each(|seed| {
        let mut rng = fastrand::Rng::with_seed(seed as u64);
        let room = crowded_room(&mut rng);
        let mut game = Game::tuned(room, &["skates=true"]);
        let starts = game.states_through(&random_inputs(&mut rng)[..300]);
        burst_from(&starts, game, TICKS_A_ROOM, &mut rng, &format!("room {seed}"));
    });
}

fn ticks_wanted() -> usize {
    std::env::var("SOAK_TICKS").map_or(USUAL_TICKS, |ticks| ticks.parse().unwrap())
}

fn soak(on_skates: bool) {
    let campaign = Pack::campaign();
    let levels = Vec::from_iter(campaign.levels());
    levels.par_iter().enumerate().for_each(|(seed, level)| {
        let (room, mut rng) = (load_gameplay(&level.file).unwrap(), fastrand::Rng::with_seed(seed as u64));
        // Random input seldom gets far, so each burst of it starts from a point on the level's route.
        let route = level.file.join(&format!("{}.{}", level.key, level.route_kinds().last().unwrap()));
        let mut game = Game::new(room);
        let mut starts = game.states_through(&Replay::load(&route).unwrap().inputs);
        assert!(starts.pop().unwrap().is_finished(), "{route} does not cover its level");
        game.tuning.skates = on_skates;
        burst_from(&starts, game, ticks_wanted() / levels.len(), &mut rng, &level.key);
    });
}

impl Game {
    /// After each tick that leaves her alive.
    fn states_through(&mut self, inputs: &[Input]) -> Vec<State> {
        let states = inputs.iter().map(|input| (self.tick(*input), self.state.clone()).1);
        states.filter(|state| state.player.phase != Phase::Dead).collect()
    }
}

fn burst_from(starts: &[State], mut game: Game, ticks: usize, rng: &mut fastrand::Rng, name: &str) {
    // On skates a burst is short, so that much of it is at speed.
    let length = if game.tuning.skates { 100 } else { 250 };
    for _ in 0..ticks.div_ceil(length) {
        (game.state, game.log, game.path) =
            (starts[rng.usize(..starts.len())].clone(), Vec::new(), Vec::new());
        let inputs = if game.tuning.skates { skating_inputs(rng) } else { random_inputs(rng) };
        if game.tuning.skates {
            let way = if inputs[..12].iter().any(|it| it.holds(Input::LEFT)) { -1.0 } else { 1.0 };
            game.state.player.run = way * game.tuning.skate_speed;
        } else {
            game.state.player.skating = Default::default();
        }
        for input in inputs.into_iter().take(length) {
            game.tick(input);
            assert!(is_clear_of_solids(&game) && is_truly_grounded(&game), "{name}: {:?}", game.state);
        }
    }
}
