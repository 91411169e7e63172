//! Random play across the campaign, with the collision invariants checked on every tick.

use rayon::prelude::*;

use super::properties::{is_clear_of_solids, is_truly_grounded, random_inputs};
use super::*;
use crate::level::{Pack, load_gameplay};

/// `SOAK_TICKS` asks for more.
const USUAL_TICKS: usize = 500_000;

#[test]
fn random_play_in_every_level_keeps_the_invariants() {
    let wanted = std::env::var("SOAK_TICKS").map_or(USUAL_TICKS, |ticks| ticks.parse().unwrap());
    let files: Vec<_> = Pack::campaign().levels().map(|level| level.file.clone()).collect();
    files.par_iter().enumerate().for_each(|(seed, file)| {
        let (room, mut rng) = (load_gameplay(file).unwrap(), fastrand::Rng::with_seed(seed as u64));
        // Random input seldom gets far, so each burst of it starts from a point on the level's route.
        let mut game = Game::new(room.clone());
        let route = Replay::load(&file.join(&stored_route(file))).unwrap().inputs;
        let starts: Vec<State> =
            route.iter().map(|input| (game.tick(*input), game.state.clone()).1).collect();
        let mut ticks = 0;
        while ticks * files.len() < wanted {
            (game.state, game.log, game.path) =
                (starts[rng.usize(..starts.len() - 1)].clone(), Vec::new(), Vec::new());
            for input in random_inputs(&mut rng).into_iter().take(250) {
                game.tick(input);
                assert!(
                    is_clear_of_solids(&game, &room) && is_truly_grounded(&game, &room),
                    "{file}: {:#?}",
                    game.state
                );
                ticks += 1;
            }
        }
    });
}

fn stored_route(map: &crate::assets::Location) -> String {
    map.to_string().rsplit('/').next().unwrap().replace(".tmx", ".notes.replay")
}
