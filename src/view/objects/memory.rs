//! What the objects' art must remember from tick to tick.

use std::collections::VecDeque;

use macroquad::math::Vec2;
use rustc_hash::FxHashMap;

use super::chaser::Surge;
use super::parts::signal::is_active;
use crate::sim::geometry::approach;
use crate::sim::objects::Kind;
use crate::sim::{self, Class, Event, ObjectId, Stage, State};
use crate::view::pixels;

/// How long a banked note takes to fly off.
pub const FLIGHT_TICKS: u32 = 40;
/// Pixels between notes in the trail.
const TRAIL_GAP: f32 = 13.0;
const RECENT_TICKS: usize = 10;

#[derive(Clone, Debug)]
pub struct ObjectMemory {
    events: FxHashMap<ObjectId, u32>,
    /// For all that signals work: whether it is active, and the tick on which it last changed in this life.
    turns: FxHashMap<ObjectId, (bool, Option<u32>)>,
    /// The tick on which the flip blocks last traded.
    pub flipped: Option<u32>,
    /// The tick on which a gun near her last began its warning.
    pub primed: Option<u32>,
    /// Where her feet were.
    pub last_bounce: Vec2,
    /// For each chaser that keeps up.
    surges: FxHashMap<ObjectId, Surge>,
    /// These two ease between 0 and 1 as she is lifted, and as she spins.
    pub lift: f32,
    pub spin: f32,
    pub trail: Vec<Follower>,
    /// Her body on the last few ticks.
    recent: VecDeque<sim::Rect>,
}

/// A note that she carries, or has just banked.
#[derive(Clone, Copy, Debug)]
pub struct Follower {
    pub id: ObjectId,
    pub before: Vec2,
    pub at: Vec2,
    /// Ticks since it was banked.
    pub flown: Option<u32>,
}

impl ObjectMemory {
    pub fn new(state: &State) -> Self {
        let recent = [state.player.body(); RECENT_TICKS].into();
        Self {
            events: FxHashMap::default(),
            turns: FxHashMap::default(),
            flipped: None,
            primed: None,
            surges: FxHashMap::default(),
            last_bounce: Vec2::ZERO,
            lift: 0.0,
            spin: 0.0,
            trail: Vec::new(),
            recent,
        }
    }

    pub fn last_event(&self, id: ObjectId) -> Option<u32> {
        self.events.get(&id).copied()
    }

    pub fn surge(&self, id: ObjectId) -> Surge {
        self.surges.get(&id).copied().unwrap_or_default()
    }

    pub fn last_turn(&self, id: ObjectId) -> Option<u32> {
        self.turns.get(&id)?.1
    }

    /// The share of the last few ticks on which her body passed `test`, which eases a yes or no.
    pub fn lately(&self, test: impl Fn(sim::Rect) -> bool) -> f32 {
        self.recent.iter().filter(|body| test(**body)).count() as f32 / RECENT_TICKS as f32
    }

    pub fn follow(&mut self, tick: u32, stage: &Stage, state: &State, events: &[Event]) {
        for event in events {
            match *event {
                Event::Checkpoint(id)
                | Event::Spring(id)
                | Event::Crumble(id)
                | Event::Collapse(id)
                | Event::Key(id)
                | Event::Keepsake(id)
                | Event::Return(id)
                | Event::Break(id)
                | Event::Switch(id)
                | Event::Lapse(id)
                | Event::Keep(id)
                | Event::Strike(id)
                | Event::Bump(id) => _ = self.events.insert(id, tick),
                Event::Bounce(id) => {
                    self.events.insert(id, tick);
                    self.last_bounce = pixels(state.player.feet);
                }
                Event::Prime(_) => self.primed = Some(tick),
                Event::Note(id) => {
                    let at = pixels(stage.object(id).bounds.centre());
                    self.trail.push(Follower { id, before: at, at, flown: None });
                }
                Event::Finish => {
                    let body = state.player.body().grown(sim::geometry::TILE, sim::geometry::TILE);
                    let reached =
                        stage.objects_of(Class::Exit).filter(|(_, exit)| exit.bounds.overlaps(body));
                    self.events.extend(reached.map(|(id, _)| (id, tick)));
                }
                Event::Flip => self.flipped = Some(tick),
                Event::Respawn => {
                    self.events.clear();
                    self.turns.clear();
                    self.surges.clear();
                }
                Event::Jump { .. }
                | Event::AirJump
                | Event::Combination { .. }
                | Event::Launch { .. }
                | Event::RampJump { .. }
                | Event::Land { .. }
                | Event::Bonk
                | Event::LedgeNudge
                | Event::CornerNudge
                | Event::Death
                | Event::NoteBanked(_)
                | Event::Rail
                | Event::Updraft
                | Event::Tick(_)
                | Event::Open(_)
                | Event::Shut(_)
                | Event::Flown(_)
                | Event::Beaten(_)
                | Event::WindUp(_)
                | Event::Pop(_)
                | Event::Gust(_) => {}
            }
        }
        for &id in &stage.wiring.wired {
            let is_active = is_active(id, stage.object(id), &state.scene);
            let turn = self.turns.entry(id).or_insert((is_active, None));
            if turn.0 != is_active {
                *turn = (is_active, Some(tick));
            }
        }
        for &id in &stage.chasers {
            if let Kind::Chaser(chaser) = stage.object(id).kind
                && chaser.keeps_up()
            {
                let gained = chaser.gained(&state.scene);
                self.surges.entry(id).or_insert(Surge::at_rest(gained)).follow(gained);
            }
        }
        self.lift = approach(self.lift, f32::from(state.player.lifted), 0.1);
        self.spin = approach(self.spin, f32::from(state.player.spinning), 0.1);
        self.recent.pop_front();
        self.recent.push_back(state.player.body());
        self.move_trail(state);
    }

    fn move_trail(&mut self, state: &State) {
        let mut leader = pixels(state.player.body().centre()) - Vec2::Y * 6.0;
        self.trail.retain_mut(|note| {
            note.before = note.at;
            if state.scene.has_banked(note.id) {
                let flown = note.flown.map_or(0, |ticks| ticks + 1);
                note.at.y -= 0.3 + flown as f32 * 0.045;
                note.flown = Some(flown);
                return flown < FLIGHT_TICKS;
            }
            let place = leader + (note.at - leader).clamp_length_max(TRAIL_GAP);
            note.at = note.at.lerp(place, 0.2);
            leader = note.at;
            state.scene.is_marked(note.id)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::sketch::sketch;
    use crate::sim::{Input, Tuning, step};

    fn carrying() -> (Stage, State, ObjectMemory, ObjectId) {
        let stage = Stage::new(&sketch("n.........P ........... ###########"));
        let (note, placed) = stage.objects_of(Class::Note).next().unwrap();
        let mut state = State::starting_at(placed.bounds.bottom_centre(), &stage, &Tuning::default());
        let mut memory = ObjectMemory::new(&state);
        let events = step(&mut state, &stage, &Tuning::default(), Input::NONE);
        memory.follow(1, &stage, &state, &events);
        state.player.feet = stage.spawn;
        (2..60).for_each(|tick| memory.follow(tick, &stage, &state, &[]));
        (stage, state, memory, note)
    }

    #[test]
    fn a_carried_note_catches_up_and_flies_off_when_banked() {
        let (stage, mut state, mut memory, note) = carrying();
        let behind = pixels(state.player.feet).x - memory.trail[0].at.x;
        assert!((TRAIL_GAP - 2.0..TRAIL_GAP + 1.0).contains(&behind), "{behind}");
        state.scene.marks.clear();
        state.scene.banked.push(note);
        (0..FLIGHT_TICKS).for_each(|tick| memory.follow(60 + tick, &stage, &state, &[]));
        assert!(memory.trail[0].at.y < memory.trail[0].before.y);
        memory.follow(100, &stage, &state, &[]);
        assert!(memory.trail.is_empty());
    }

    #[test]
    fn a_lost_note_leaves_the_trail() {
        let (stage, mut state, mut memory, _) = carrying();
        state.scene.marks.clear();
        memory.follow(60, &stage, &state, &[Event::Respawn]);
        assert!(memory.trail.is_empty());
    }
}
