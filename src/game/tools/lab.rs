//! The Lab in play: feeds each tick to the judge, and takes her from room to room.

use std::sync::Arc;

use crate::analysis::lab::{Judge, LabState, Station, Tick};
use crate::game::devices::Prompts;
use crate::level::{Course, LevelError};
use crate::replay::Attempt;
use crate::sim::geometry::{DT, TILE, units};
use crate::sim::player::skates::Gait;
use crate::sim::{Event, Phase, Point, Rect, State};
use crate::store::Action;
use crate::view::Canvas;
use crate::view::ui::lab;

/// She comes into a room this far from its side.
const THRESHOLD: i32 = 2 * TILE;
const LONGEST_TRAIL: usize = 600;

pub struct Lab {
    /// In the order of [`Station::ALL`].
    rooms: Vec<Arc<Course>>,
    station: Station,
    judge: Judge,
    before: Option<State>,
    /// Her feet on each tick of the last flight.
    trail: Vec<Point>,
    /// Ticks since the last judgement.
    judgement_age: u32,
}

impl Lab {
    pub fn open() -> Result<Self, LevelError> {
        let rooms = Station::ALL.iter().map(|station| Course::load(&station.room()).map(Arc::new));
        let (rooms, judge) = (rooms.collect::<Result<_, _>>()?, Judge::new(Station::Height));
        Ok(Self { rooms, station: Station::Height, judge, before: None, trail: Vec::new(), judgement_age: 0 })
    }

    /// A fresh attempt in the Lab's station, from `feet` or from the spawn.
    pub fn start(&mut self, feet: Option<Point>, lab_state: &LabState) -> Attempt {
        self.station = lab_state.station;
        let mut attempt = Attempt::new(self.rooms[self.station as usize].clone(), lab_state.tuning().clone());
        if let Some(feet) = feet {
            attempt.state = State::starting_at(feet, &attempt.course.stage, &attempt.tuning);
        }
        self.begin(&mut attempt);
        attempt
    }

    pub fn begin(&mut self, attempt: &mut Attempt) {
        attempt.is_timed = false;
        (self.judge, self.before) = (Judge::new(self.station), Some(attempt.state.clone()));
        self.trail.clear();
    }

    /// The attempt to go on with, if the Lab's station or tuning is no longer that of `attempt`.
    pub fn catch_up(&mut self, attempt: &Attempt, lab_state: &LabState) -> Option<Attempt> {
        let feet = (self.station == lab_state.station).then_some(attempt.state.player.feet);
        (feet.is_none() || attempt.tuning != *lab_state.tuning()).then(|| self.start(feet, lab_state))
    }

    /// Gives the attempt in the next room, if she walks out of this one.
    pub fn tick(
        &mut self,
        events: &[Event],
        attempt: &mut Attempt,
        lab_state: &mut LabState,
    ) -> Option<Attempt> {
        let Attempt { state: after, course, tuning, .. } = &*attempt;
        let (before, stage) = (&self.before.replace(after.clone())?, &course.stage);
        self.judgement_age = self.judgement_age.saturating_add(1);
        if let Some(judgement) = self.judge.watch(&Tick { before, after, events, stage, tuning }) {
            lab_state.record(judgement);
            self.judgement_age = 0;
        }
        if after.player.phase.is_airborne() {
            if before.player.phase == Phase::Ground || self.trail.len() == LONGEST_TRAIL {
                self.trail.clear();
            }
            self.trail.push(after.player.feet);
        }
        if let Some(state) = come_round(after, stage.bounds).filter(|_| stage.standard.skates) {
            self.before = Some(state.clone());
            attempt.place(state);
            return None;
        }
        let (body, bounds) = (after.player.body(), stage.bounds);
        let (way, x) = match after.controls.steer {
            -1 if body.min.x <= bounds.min.x => (0, bounds.max.x - THRESHOLD),
            1 if body.max.x >= bounds.max.x => (1, bounds.min.x + THRESHOLD),
            _ => return None,
        };
        lab_state.go_to(lab_state.station.neighbours()[way]);
        Some(self.start(Some(Point::new(x, stage.spawn.y)), lab_state))
    }

    pub fn draw_marks(&self, world: Canvas, attempt: &Attempt, lab_state: &LabState) {
        lab::marks(world, lab_state, attempt.course.stage.spawn, &self.trail);
    }

    pub fn draw_board(&self, screen: Canvas, lab_state: &LabState, prompts: Prompts) {
        lab::header(screen, lab_state.station, &prompts.of(Action::Pause));
        lab::board(screen, lab_state, self.judgement_age);
    }
}

/// A room is too short for a chain. So in flight or in a glide, she goes out of one side and in at the other.
fn come_round(state: &State, bounds: Rect) -> Option<State> {
    let (player, body) = (&state.player, state.player.body());
    let stride = units(player.vx() * DT);
    let shift = match stride {
        ..=-1 if body.min.x + 2 * stride < bounds.min.x => bounds.max.x - body.max.x,
        1.. if body.max.x + 2 * stride > bounds.max.x => bounds.min.x - body.min.x,
        _ => return None,
    };
    let mut state =
        (player.phase.is_airborne() || player.skating.gait == Gait::Glide).then(|| state.clone())?;
    state.player.feet.x += shift;
    Some(state)
}
