//! The Lab in play: feeds each tick to the judge, and takes her from room to room.

use std::sync::Arc;

use super::{Pointer, Tool};
use crate::analysis::lab::{Judge, Station, Tick};
use crate::game::desk::Desk;
use crate::game::play::Play;
use crate::level::{Course, LevelError};
use crate::replay::Attempt;
use crate::sim::geometry::TILE;
use crate::sim::{Event, Phase, Point, State};
use crate::store::Action;
use crate::view::Canvas;
use crate::view::ui::lab;

/// She comes into a room this far from its side.
const THRESHOLD: i32 = 2 * TILE;
const LONGEST_TRAIL: usize = 600;

pub struct Lab {
    /// In the order of [`Station::ALL`].
    rooms: Vec<Arc<Course>>,
    judge: Judge,
    before: Option<State>,
    /// Her feet on each tick of the last flight.
    trail: Vec<Point>,
    /// Ticks since the last verdict.
    verdict_age: u32,
}

impl Lab {
    pub fn open() -> Result<Self, LevelError> {
        let rooms = Station::ALL.iter().map(|station| Course::load(&station.room()).map(Arc::new));
        let (rooms, judge) = (rooms.collect::<Result<_, _>>()?, Judge::new(Station::Height));
        Ok(Self { rooms, judge, before: None, trail: Vec::new(), verdict_age: 0 })
    }

    pub fn attempt(&self, desk: &Desk) -> Attempt {
        Attempt::new(self.rooms[desk.lab.station as usize].clone(), desk.lab.tuning().clone())
    }

    /// Starts her afresh at `feet`, or at the spawn.
    fn place(&mut self, feet: Option<Point>, play: &mut Play, desk: &mut Desk) {
        let mut attempt = self.attempt(desk);
        if let Some(feet) = feet {
            attempt.state = State::starting_at(feet, &attempt.course.stage, &attempt.tuning);
        }
        play.begin(attempt);
        self.begin(play, desk);
    }

    /// Takes up a change of station or tuning that the panel made.
    pub fn catch_up(&mut self, play: &mut Play, desk: &mut Desk) {
        if !Arc::ptr_eq(&play.attempt.course, &self.rooms[desk.lab.station as usize]) {
            self.place(None, play, desk);
        } else if play.attempt.tuning != *desk.lab.tuning() {
            self.place(Some(play.attempt.state.player.feet), play, desk);
        }
    }

    fn walk_out(&mut self, play: &mut Play, desk: &mut Desk) {
        let (state, stage) = (&play.attempt.state, &play.attempt.course.stage);
        let (body, bounds) = (state.player.body(), stage.bounds);
        let (way, x) = match state.controls.steer {
            -1 if body.min.x <= bounds.min.x => (0, bounds.max.x - THRESHOLD),
            1 if body.max.x >= bounds.max.x => (1, bounds.min.x + THRESHOLD),
            _ => return,
        };
        let feet = Point::new(x, stage.spawn.y);
        desk.lab.go_to(desk.lab.station.neighbours()[way]);
        self.place(Some(feet), play, desk);
    }
}

impl Tool for Lab {
    fn begin(&mut self, play: &mut Play, desk: &mut Desk) {
        play.attempt.is_timed = false;
        (self.judge, self.before) = (Judge::new(desk.lab.station), Some(play.attempt.state.clone()));
        self.trail.clear();
    }

    fn point(&mut self, pointer: Pointer, play: &mut Play, desk: &mut Desk) -> bool {
        let Pointer::Down(at) = pointer else { return false };
        let Some(way) = lab::arrow_at(at) else { return false };
        desk.lab.go_to(desk.lab.station.neighbours()[way]);
        self.catch_up(play, desk);
        true
    }

    fn after_tick(&mut self, events: &[Event], play: &mut Play, desk: &mut Desk) {
        let Attempt { state: after, course, tuning, .. } = &play.attempt;
        let Some(before) = &self.before.replace(after.clone()) else { return };
        self.verdict_age = self.verdict_age.saturating_add(1);
        if let Some(verdict) = self.judge.watch(&Tick { before, after, events, stage: &course.stage, tuning })
        {
            desk.lab.record(verdict);
            self.verdict_age = 0;
        }
        if after.player.phase.is_airborne() {
            if before.player.phase == Phase::Ground || self.trail.len() == LONGEST_TRAIL {
                self.trail.clear();
            }
            self.trail.push(after.player.feet);
        }
        self.walk_out(play, desk);
    }

    fn draw_world(&self, world: Canvas, play: &Play, desk: &Desk) {
        lab::marks(world, &desk.lab, play.attempt.course.stage.spawn, &self.trail);
    }

    fn draw_screen(&self, screen: Canvas, _: &Play, desk: &Desk) {
        lab::header(screen, desk.lab.station, &desk.context(None).prompt(Action::Pause));
        lab::board(screen, &desk.lab, self.verdict_age);
    }
}
