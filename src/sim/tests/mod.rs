//! A test here is a small room, a line or two of input, and an assertion on what happened.

mod classes;
mod fair;
mod forgiveness;
mod ground;
mod jump;
mod objects;
mod platforms;
mod properties;
mod rules;
mod signals;
mod skates;
mod soak;
mod tuning;

use std::sync::Arc;

use super::sketch::{block, polygon, sketch};
use super::*;
use crate::replay::Replay;

#[derive(Clone)]
struct Game {
    room: Arc<Blueprint>,
    stage: Arc<Stage>,
    tuning: Tuning,
    state: State,
    /// Every event so far, with its tick.
    log: Vec<(u32, Event)>,
    /// Her state after every tick so far.
    path: Vec<Player>,
}

impl Game {
    fn new(room: Blueprint) -> Self {
        Self::tuned(room, &[])
    }

    fn tuned(room: Blueprint, settings: &[&str]) -> Self {
        Self::under(Rules::TODAY, room, settings)
    }

    fn under(rules: Rules, room: Blueprint, settings: &[&str]) -> Self {
        let stage = Stage::under(&room, rules);
        let mut tuning = stage.standard.clone();
        settings.iter().for_each(|setting| tuning.assign(setting).unwrap());
        let state = State::new(&stage, &tuning);
        Self { room: room.into(), stage: stage.into(), tuning, state, log: Vec::new(), path: Vec::new() }
    }

    fn at(mut self, x: f32, y: f32) -> Self {
        self.state = State::starting_at(Point::from_tiles(x, y), &self.stage, &self.tuning);
        self
    }

    fn tick(&mut self, input: Input) -> Events {
        let events = step(&mut self.state, &self.stage, &self.tuning, input);
        self.log.extend(events.iter().map(|event| (self.state.tick, *event)));
        self.path.push(self.state.player);
        events
    }

    /// Replay lines, separated by spaces.
    fn play(mut self, lines: &str) -> Self {
        for input in lines.replace(' ', "\n").parse::<Replay>().unwrap().inputs {
            self.tick(input);
        }
        self
    }

    /// Holds `buttons` until `event` next happens.
    fn until(mut self, event: &str, buttons: &str) -> Self {
        let before = self.count(event);
        for _ in 0..2000 {
            self = self.play(&format!("1,{buttons}"));
            if self.count(event) > before {
                return self;
            }
        }
        panic!("no {event}; she is at {}, {} after {:?}", self.x(), self.y(), self.log);
    }

    fn until_airborne(mut self, buttons: &str) -> Self {
        while self.phase() == Phase::Ground {
            assert!(self.state.tick < 2000, "she never left the ground");
            self = self.play(&format!("1,{buttons}"));
        }
        self
    }

    fn ticks_of(&self, event: &str) -> Vec<u32> {
        self.log.iter().filter(|(_, it)| it.name() == event).map(|(tick, _)| *tick).collect()
    }

    fn count(&self, event: &str) -> usize {
        self.ticks_of(event).len()
    }

    fn phase(&self) -> Phase {
        self.state.player.phase
    }

    fn x(&self) -> f32 {
        self.state.player.feet.in_tiles()[0]
    }

    fn y(&self) -> f32 {
        self.state.player.feet.in_tiles()[1]
    }

    /// The least y that her feet have reached.
    fn top(&self) -> f32 {
        self.path.iter().map(|player| player.feet.in_tiles()[1]).fold(f32::MAX, f32::min)
    }

    fn stayed_grounded(&self) -> bool {
        self.path.iter().all(|player| player.phase == Phase::Ground)
    }
}

/// 100 tiles wide, with nothing in it. Below y = 41 is death.
fn void() -> Blueprint {
    Blueprint::new(Rect::from_tiles(0.0, 0.0, 100.0, 41.0), Vec::new())
}

fn solid(rect: [f32; 4]) -> Item {
    block(Class::Solid, rect)
}

fn point(class: Class, x: f32, y: f32) -> Item {
    Item::new(class, Outline::Point(Point::from_tiles(x, y)))
}

/// A floor at y = 40, with the spawn on it at x = 50.
fn field() -> Blueprint {
    void().and(solid([0.0, 40.0, 100.0, 1.0])).and(point(Class::Spawn, 50.0, 40.0))
}

#[track_caller]
fn assert_near(actual: f32, wanted: f32, within: f32) {
    assert!((actual - wanted).abs() <= within, "{actual} is not within {within} of {wanted}");
}
