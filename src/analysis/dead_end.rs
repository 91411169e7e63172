//! Whether she is in a dead end: she can neither finish, nor die, nor get back to the start.

use rustc_hash::FxHashSet;

use super::footing::tile_of;
use super::slices::{TICKS_A_SLICE, pause_every};
use super::solver::{Explorer, RESOLUTIONS, Resolution, distance};
use crate::sim::geometry::{TICKS_PER_SECOND, TILE};
use crate::sim::signal::Senders;
use crate::sim::{Class, Input, Stage, State, Tuning, step};

/// At each resolution. A place with more than this at the coarsest is too large to be called a dead end.
const MOST_STATES: usize = 250_000;
const STATES_A_SLICE: usize = 16;
/// How long she might wait for the frost.
const LONGEST_WAIT: u32 = 60 * TICKS_PER_SECOND;
/// Broken blocks further off than this do not make a rest another one.
const BREAKAGE_NEAR: i32 = 8 * TILE;

/// Where she has come to rest, with what changes the ways on from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rest {
    pub tile: [i32; 2],
    /// None on a floor. Between steep faces, she has only those that she came with.
    air_jumps: Option<u8>,
    flipped: bool,
    sent: Senders,
    broken_nearby: usize,
}

impl Rest {
    pub fn of(State { player, scene, .. }: &State, stage: &Stage) -> Self {
        let marked = scene.marks.iter().map(|mark| stage.object(mark.object));
        let broken = marked.filter(|it| it.class == Class::Brittle);
        Self {
            tile: tile_of(player.feet),
            air_jumps: player.floor.is_none().then_some(player.air_jumps),
            flipped: scene.flipped,
            sent: scene.signals.sent,
            broken_nearby: broken.filter(|it| distance(it.bounds, player.feet) <= BREAKAGE_NEAR).count(),
        }
    }
}

/// Judges many rests of one level. Each search ends at a floor from which a way on is known already.
pub struct DeadEnds<'a> {
    stage: &'a Stage,
    tuning: &'a Tuning,
    /// The most states to try at each resolution finer than the coarsest.
    closer_look: usize,
    pub free: FxHashSet<Rest>,
    /// All that she can get to from the dead ends so far.
    trapped: FxHashSet<Rest>,
}

impl<'a> DeadEnds<'a> {
    pub fn new(stage: &'a Stage, tuning: &'a Tuning, closer_look: usize) -> Self {
        Self { stage, tuning, closer_look, free: FxHashSet::default(), trapped: FxHashSet::default() }
    }

    /// The tiles that she can get to, if she is in a dead end that no earlier one leads to.
    pub async fn examine(&mut self, state: &State) -> Option<Vec<[i32; 2]>> {
        let rest = Rest::of(state, self.stage);
        if self.free.contains(&rest) || self.trapped.contains(&rest) {
            return None;
        }
        if !self.holds(state).await {
            self.free.insert(rest);
            return None;
        }
        let (mut explorer, mut tiles) = (Explorer::new(self.stage, self.tuning, RESOLUTIONS[0]), Vec::new());
        explorer.add(state.clone());
        for (count, within) in explorer.map(|it| Rest::of(&it, self.stage)).enumerate() {
            tiles.extend(self.trapped.insert(within).then_some(within.tile));
            pause_every(STATES_A_SLICE, count).await;
        }
        Some(tiles)
    }

    /// A way that is found is real, but finding none is no proof. So the finer resolutions are tried too,
    /// for a jump that is merely hard.
    async fn holds(&self, start: &State) -> bool {
        if self.has_way_on(start, RESOLUTIONS[0], MOST_STATES).await != Some(false) {
            return false;
        }
        for resolution in &RESOLUTIONS[1..] {
            if self.has_way_on(start, *resolution, self.closer_look).await == Some(true) {
                return false;
            }
        }
        true
    }

    /// None if there is too much to try.
    async fn has_way_on(&self, start: &State, resolution: Resolution, most_states: usize) -> Option<bool> {
        let Self { stage, tuning, .. } = *self;
        let mut explorer = Explorer::new(stage, tuning, resolution);
        explorer.add(start.clone());
        if !stage.chasers.is_empty() {
            explorer.add(after_waiting(start.clone(), stage, tuning).await);
        }
        for count in 1..=most_states {
            let Some(state) = explorer.next() else { return Some(false) };
            let is_known = || state.player.floor.is_some() && self.free.contains(&Rest::of(&state, stage));
            if state.is_over() || is_as_at_start(&state, stage) || is_known() {
                return Some(true);
            }
            pause_every(STATES_A_SLICE, count).await;
        }
        None
    }
}

pub async fn is_dead_end(start: &State, stage: &Stage, tuning: &Tuning) -> bool {
    DeadEnds::new(stage, tuning, MOST_STATES).holds(start).await
}

async fn after_waiting(mut state: State, stage: &Stage, tuning: &Tuning) -> State {
    for tick in 1..=LONGEST_WAIT as usize {
        if state.is_over() {
            break;
        }
        step(&mut state, stage, tuning, Input::NONE);
        pause_every(TICKS_A_SLICE, tick).await;
    }
    state
}

/// Starting again would gain her nothing, even in a map that has no way through.
fn is_as_at_start(State { player, scene, .. }: &State, stage: &Stage) -> bool {
    let away = player.feet - stage.spawn;
    away.x.abs().max(away.y.abs()) <= TILE
        && !scene.flipped
        && scene.signals.sent == Senders::NONE
        && scene.marks.iter().all(|mark| stage.object(mark.object).class != Class::Brittle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::slices::{block_on, on_one_thread};
    use crate::sim::sketch::{block, sketch};
    use crate::sim::{Blueprint, Point};

    /// A pit from x = 4 to 6, whose floor is at y = 30.
    fn pit(depth: f32) -> Blueprint {
        let top = 30.0 - depth;
        let room = sketch(&"............ ".repeat(31)).and(block(Class::Solid, [0.0, 30.0, 12.0, 1.0]));
        room.and(block(Class::Solid, [0.0, top, 4.0, depth]))
            .and(block(Class::Solid, [6.0, top, 6.0, depth]))
            .and(block(Class::Spawn, [1.0, top - 1.0, 1.0, 1.0]))
    }

    fn traps(room: &Blueprint, tuning: &Tuning) -> bool {
        let stage = Stage::new(room);
        let start = State::starting_at(Point::from_tiles(4.5, 30.0), &stage, tuning);
        block_on(is_dead_end(&start, &stage, tuning))
    }

    #[test]
    fn a_pit_is_a_dead_end_only_if_the_best_jump_fails_and_nothing_kills() {
        let usual = Tuning::default();
        assert!(traps(&pit(6.25), &usual));
        assert!(!traps(&pit(6.1), &usual), "both jumps at their full height, and the ledge nudge");
        assert!(!traps(&pit(7.0), &Tuning { air_jumps: 2, ..Tuning::default() }));
        assert!(!traps(&pit(7.0).and(block(Class::Hazard, [5.5, 29.0, 0.5, 1.0])), &usual));
        assert!(!traps(&pit(7.0).and(block(Class::Chaser, [-20.0, 0.0, 1.0, 1.0])), &usual));
        assert!(traps(&pit(20.0).and(block(Class::Spring, [4.0, 29.0, 2.0, 1.0])), &usual));
    }

    #[test]
    fn whatever_would_free_a_mortal_from_a_pit_frees_her_when_invincible() {
        let invincible = Tuning { invincible: true, ..Tuning::default() };
        let spikes = block(Class::Hazard, [4.0, 29.0, 2.0, 1.0]).with("direction", "up");
        let saw = block(Class::Saw, [5.0, 28.0, 2.0, 2.0]).moving(5.0, 0.0);
        let crusher = block(Class::Platform, [6.0, 28.5, 2.0, 1.5]).moving(-2.0, 0.0);
        for killer in [spikes, saw, crusher, block(Class::Chaser, [-20.0, 0.0, 1.0, 1.0])] {
            assert!(!traps(&pit(25.0).and(killer.clone()), &invincible), "{killer:?}");
        }
        let sealed = pit(25.0).and(block(Class::Crumble, [4.0, 20.0, 2.0, 1.0]));
        assert!(!traps(&sealed.and(block(Class::Hazard, [5.5, 29.0, 0.5, 1.0])), &invincible));
        let mut bottomless = pit(25.0).and(block(Class::Solid, [4.0, 26.0, 1.0, 1.0]));
        bottomless.items.remove(0);
        assert!(!traps(&bottomless, &invincible));
        assert!(traps(&pit(25.0), &invincible));
    }

    #[test]
    fn the_search_pauses_often() {
        let (stage, tuning) = (Stage::new(&pit(7.0)), Tuning::default());
        let start = State::starting_at(Point::from_tiles(4.5, 30.0), &stage, &tuning);
        let (_, slices) = on_one_thread(async || is_dead_end(&start, &stage, &tuning).await);
        assert!(slices.len() > 10 && slices.iter().all(|ticks| *ticks < 4000), "{:?}", slices.iter().max());
    }
}
