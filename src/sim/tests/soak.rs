//! Random play across the campaign, with the collision invariants checked on every tick.

use rayon::prelude::*;

use super::properties::{is_clear_of_solids, is_truly_grounded, random_inputs, skating_inputs};
use super::*;
use crate::level::{Pack, load_gameplay};

/// `SOAK_TICKS` asks for more.
const USUAL_TICKS: usize = 500_000;

#[test]
fn random_play_in_every_level_keeps_the_invariants() {
    soak(false);
}

#[test]
fn so_does_random_play_on_skates_from_top_speed() {
    soak(true);
}

fn soak(on_skates: bool) {
    let wanted = std::env::var("SOAK_TICKS").map_or(USUAL_TICKS, |ticks| ticks.parse().unwrap());
    let files: Vec<_> = Pack::campaign().levels().map(|level| level.file.clone()).collect();
    files.par_iter().enumerate().for_each(|(seed, file)| {
        let (room, mut rng) = (load_gameplay(file).unwrap(), fastrand::Rng::with_seed(seed as u64));
        // Random input seldom gets far, so each burst of it starts from a point on the level's route.
        let mut game = Game::new(room.clone());
        let route = Replay::load(&file.join(&stored_route(file))).unwrap().inputs;
        let starts: Vec<State> =
            route.iter().map(|input| (game.tick(*input), game.state.clone()).1).collect();
        game.tuning.skates = on_skates;
        burst_from(
            &starts[..starts.len() - 1],
            game,
            &room,
            wanted / files.len(),
            &mut rng,
            &file.to_string(),
        );
    });
}

fn burst_from(
    starts: &[State],
    mut game: Game,
    room: &Blueprint,
    ticks: usize,
    rng: &mut fastrand::Rng,
    name: &str,
) {
    // On skates a burst is short, so that much of it is at speed.
    let length = if game.tuning.skates { 100 } else { 250 };
    for _ in 0..ticks.div_ceil(length) {
        (game.state, game.log, game.path) =
            (starts[rng.usize(..starts.len())].clone(), Vec::new(), Vec::new());
        let inputs = if game.tuning.skates { skating_inputs(rng) } else { random_inputs(rng) };
        if game.tuning.skates {
            let way = if inputs[..12].iter().any(|it| it.holds(Input::LEFT)) { -1.0 } else { 1.0 };
            game.state.player.run = way * game.tuning.skate_speed;
        }
        for input in inputs.into_iter().take(length) {
            game.tick(input);
            assert!(
                is_clear_of_solids(&game, room) && is_truly_grounded(&game, room),
                "{name}: {:#?}",
                game.state
            );
        }
    }
}

fn stored_route(map: &crate::assets::Location) -> String {
    map.to_string().rsplit('/').next().unwrap().replace(".tmx", ".notes.replay")
}
