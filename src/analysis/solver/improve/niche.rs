//! Which states compete with each other, and which of them is the better.

use crate::analysis::footing::tile_of;
use crate::analysis::solver::likeness::{Likeness, RESOLUTIONS, hash, spin_matters};
use crate::analysis::solver::speed_band::band_of;
use crate::analysis::solver::{Puzzle, has_note};
use crate::sim::geometry::{DT, TILE, tiles};
use crate::sim::{ObjectId, Phase, State, Tuning};

/// Merits and scores count ticks in this many parts.
pub const PARTS: i32 = 16;

/// Each is a hash, and each tells more states apart than the one before.
#[derive(Clone, Copy, Debug, Default)]
pub struct Signature {
    /// A tile, the way that she is going, and what she can do there.
    pub spot: u64,
    /// That, at a time of the nearest mover's round.
    pub niche: u64,
    /// States with one key are as good as the same.
    pub key: u64,
    /// How far through the spot she is, in parts of a tick.
    pub merit: i32,
}

pub struct Classifier<'a> {
    likeness: Likeness<'a>,
    tuning: &'a Tuning,
    notes: Vec<ObjectId>,
    spin_matters: bool,
}

impl<'a> Classifier<'a> {
    pub fn new(puzzle: Puzzle<'a>) -> Self {
        let Puzzle { stage, tuning, start, .. } = puzzle;
        let notes = puzzle.notes().into_iter().filter(|note| !start.scene.has_banked(*note)).collect();
        Self {
            likeness: Likeness::new(stage, tuning, Vec::new()),
            tuning,
            notes,
            spin_matters: spin_matters(stage),
        }
    }

    /// Her merit is by where her speed will take her in `foresight` ticks.
    pub fn of(&self, state: &State, foresight: f32) -> Signature {
        let (State { player, scene, .. }, run_speed) = (state, self.tuning.run_speed);
        let (tile, vx) = (tile_of(player.feet), player.vx());
        let vy = if player.phase == Phase::Ground { 0.0 } else { player.vy };
        let sign = |speed: f32, least: f32| if speed.abs() < least { 0 } else { speed.signum() as i8 };
        let heading = [sign(vx, run_speed / 3.0), sign(vy, run_speed / 2.0)];
        let means = (
            player.can_take_off(),
            player.air_jumps.min(3),
            player.spinning && (self.spin_matters || self.tuning.skates),
            player.can_combine(self.tuning),
            band_of(player.run, self.tuning),
            sign(player.drift, run_speed / 3.0),
        );
        let notes = self
            .notes
            .iter()
            .fold(0, |held: u64, note| held.rotate_left(1) ^ u64::from(has_note(state, *note)));
        let spot = hash((tile, heading, means, notes, scene.flipped, scene.signals.sent));

        let soon = |at: i32, speed: f32| tiles(at.rem_euclid(TILE)) + speed * foresight * DT;
        let far = f32::from(heading[0]) * soon(player.feet.x, vx)
            + f32::from(heading[1]) * soon(player.feet.y - 1, vy) / 2.0;
        Signature {
            spot,
            niche: hash((spot, self.likeness.address(state).place, scene.born_at)),
            key: hash((spot, self.likeness.key(state, RESOLUTIONS[3]))),
            merit: (far / (run_speed * DT) * PARTS as f32) as i32,
        }
    }
}
