//! When two states count as the same.
//!
//! States are first sorted into *places*: a tile, with what changes where she can go from it. Within
//! a place, each resolution gives a state a key, and tries one state for each key.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHasher};
use serde::Serialize;

use super::has_note;
use super::movers::{Mover, Movers, distance};
use super::speed_band::band_of;
use crate::analysis::footing::tile_of;
use crate::sim::geometry::TILE;
use crate::sim::objects::Absence;
use crate::sim::{Class, Input, ObjectId, Phase, Stage, State, Tuning};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Resolution {
    /// Positions are told apart to one part in this many of a tile.
    pub cells_per_tile: i32,
    /// The buttons may change this often.
    pub ticks: u8,
    /// Speeds are told apart to this many tiles a second.
    #[serde(skip)]
    speed: u8,
    /// Timers and movers are told apart to this many ticks.
    #[serde(skip)]
    beat: u32,
    /// Movers and changed objects count within this many tiles.
    #[serde(skip)]
    sight: i32,
}

pub const LEVELS: usize = 4;
pub const RESOLUTIONS: [Resolution; LEVELS] = [
    Resolution { cells_per_tile: 1, ticks: 4, speed: 8, beat: 32, sight: 2 },
    Resolution { cells_per_tile: 2, ticks: 3, speed: 4, beat: 16, sight: 14 },
    Resolution { cells_per_tile: 4, ticks: 2, speed: 3, beat: 8, sight: 22 },
    Resolution { cells_per_tile: 8, ticks: 1, speed: 2, beat: 4, sight: 32 },
];

/// Within this distance of a mover, each part of its round makes a place of its own.
const MOVER_NEAR: i32 = 7 * TILE;
const PLACE_BEAT: u32 = 32;
const MOST_PLACES_A_ROUND: u32 = 16;

impl fmt::Display for Resolution {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let fraction = if self.cells_per_tile > 1 { "1/" } else { "" };
        let plural = if self.ticks > 1 { "s" } else { "" };
        write!(out, "{fraction}{} tile and {} tick{plural}", self.cells_per_tile, self.ticks)
    }
}

pub type Keys = [u32; LEVELS];

#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub place: u64,
    /// A broader kind of place. A search that reaches no new one is getting nowhere.
    pub region: u64,
    /// How many parts the nearest mover's round is cut into here.
    pub parts: u8,
}

pub struct Likeness<'a> {
    stage: &'a Stage,
    tuning: &'a Tuning,
    movers: Movers,
    notes: Vec<ObjectId>,
    spin_matters: bool,
}

pub fn spin_matters(stage: &Stage) -> bool {
    stage.objects().any(|(_, object)| object.spec().heeds_spin)
}

pub fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

impl<'a> Likeness<'a> {
    /// `notes` are those to fetch, in the guide's order.
    pub fn new(stage: &'a Stage, tuning: &'a Tuning, notes: Vec<ObjectId>) -> Self {
        Self { stage, tuning, movers: Movers::new(stage), notes, spin_matters: spin_matters(stage) }
    }

    pub fn address(&self, state: &State) -> Address {
        let State { player, scene, .. } = state;
        // Notes taken out of turn count only in the finer keys, or each set of them would be a level to search.
        let progress = (
            self.notes.iter().take_while(|note| has_note(state, **note)).count(),
            scene.flipped,
            scene.signals.sent,
        );
        let (tile, can_jump) = (tile_of(player.feet), player.can_take_off());
        let air_jumps = if player.spared { u8::MAX } else { player.air_jumps.min(3) };
        let speed = (band_of(player.run, self.tuning), player.can_combine(self.tuning));
        let means = (can_jump, air_jumps, player.spinning && self.spin_matters, speed);
        let [nearest, _] = self.movers.near(state);
        let (period, clock) =
            nearest.filter(|mover| mover.distance <= MOVER_NEAR).map_or((1, 0), |it| (it.period, it.clock));
        let beat = PLACE_BEAT.max(period / MOST_PLACES_A_ROUND);
        let time = (clock % period / beat, self.next_return(state).is_some());
        Address {
            place: hash((tile, means, progress, time)),
            region: hash((if can_jump { tile } else { tile.map(|it| it.div_euclid(2)) }, can_jump, progress)),
            parts: period.div_ceil(beat) as u8,
        }
    }

    /// Ticks until the first nearby block or key is back, if any is away. She may need to wait for it.
    fn next_return(&self, State { player, scene, .. }: &State) -> Option<u32> {
        let waits = scene.marks.iter().filter_map(|mark| {
            let (object, age) = (self.stage.object(mark.object), scene.clock - mark.since);
            let Absence { after, ticks } = object.kind.absence().filter(|_| !object.class.is_sender())?;
            let gone = age.checked_sub(after)?;
            (distance(object.bounds, player.feet) <= MOVER_NEAR).then_some(ticks.saturating_sub(gone))
        });
        waits.min()
    }

    pub fn keys(&self, state: &State) -> Keys {
        let movers = self.movers.near(state);
        RESOLUTIONS.map(|resolution| self.key_among(movers, state, resolution))
    }

    pub fn key(&self, state: &State, resolution: Resolution) -> u32 {
        self.key_among(self.movers.near(state), state, resolution)
    }

    fn key_among(&self, movers: [Option<Mover>; 2], state: &State, resolution: Resolution) -> u32 {
        let State { player, scene, controls, .. } = state;
        let Resolution { cells_per_tile, ticks, speed, beat, sight } = resolution;
        let mut hasher = FxHasher::default();
        [player.feet.x, player.feet.y - 1].map(|it| it.div_euclid(TILE / cells_per_tile)).hash(&mut hasher);
        let step = |value: f32| (value / f32::from(speed) + 0.5_f32.copysign(value)) as i8;
        // Round the apex her speed says little about how long she has left.
        let lingering =
            if player.vy.abs() < f32::from(speed) { player.phase_ticks / u16::from(2 * ticks) } else { 0 };
        (step(player.run), step(player.drift), step(player.vy), lingering, player.phase).hash(&mut hasher);
        let timers = (player.coyote.div_ceil(2 * ticks), player.buffered.is_some(), player.boost_ticks > 0);
        (controls.held.holds(Input::JUMP), timers).hash(&mut hasher);

        for (rank, Mover { distance, period, clock }) in (1..).zip(movers.into_iter().flatten()) {
            let reach = if rank == 1 { MOVER_NEAR.max(sight * TILE) } else { (sight - 6) * TILE };
            if distance <= reach {
                (clock % period / (beat * rank)).hash(&mut hasher);
            }
        }
        if player.phase == Phase::Ground {
            self.next_return(state).map(|ticks| ticks / PLACE_BEAT).hash(&mut hasher);
        }
        if cells_per_tile > 1 {
            self.notes.iter().for_each(|note| has_note(state, *note).hash(&mut hasher));
        }
        for mark in &scene.marks {
            let (object, age) = (self.stage.object(mark.object), scene.clock - mark.since);
            // A switch's time and a rival's flight tell on places far off.
            if object.class.is_sender() {
                (mark.object, age / (2 * beat)).hash(&mut hasher);
                continue;
            }
            let progress = match object.kind.absence() {
                None if object.class == Class::Note => continue,
                None => 0,
                Some(Absence { after: 0, ticks }) => age.min(ticks) / (2 * beat),
                Some(Absence { after, .. }) if age < after => 1 + age / (beat / 2),
                // The cap is for a block that she keeps from returning by standing in it.
                Some(Absence { after, ticks }) => (age.min(after + ticks) / (2 * beat)) << 16,
            };
            if distance(object.bounds, player.feet) <= sight * TILE / 2 {
                (mark.object, progress).hash(&mut hasher);
            }
        }
        let full = hasher.finish();
        (full ^ (full >> 32)) as u32
    }
}
