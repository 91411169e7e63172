//! Small rooms, solved with the real simulation.

mod fair;
mod rooms;
mod search;
mod signals;
mod skates;

use std::time::Duration;

use super::*;
use crate::analysis::tolerance::narrowest;
use crate::sim::sketch::{block, sketch};
use crate::sim::{Blueprint, Event};

struct Room {
    stage: Stage,
    tuning: Tuning,
    start: State,
    goal: Goal,
    limits: Limits,
}

impl Room {
    fn new(blueprint: &Blueprint) -> Self {
        let (stage, tuning) = (Stage::new(blueprint), Tuning::default());
        let start = State::new(&stage, &tuning);
        // No result may depend on how busy the machine is.
        let limits = Limits { time: Duration::MAX, patience: Some(3000), ..Limits::default() };
        Self { stage, tuning, start, goal: Goal::Exit, limits }
    }

    fn puzzle(&self) -> Puzzle<'_> {
        Puzzle { stage: &self.stage, tuning: &self.tuning, start: &self.start, goal: self.goal }
    }

    fn solve(&self) -> Result<Route, NoRoute> {
        solve(self.puzzle(), self.limits, &|_| {})
    }

    /// Solves it, and plays the route to see what happens on the way.
    #[track_caller]
    fn events(&self) -> Vec<Event> {
        let route = self.solve().unwrap_or_else(|failure| panic!("{failure}"));
        let mut state = self.start.clone();
        let play = |input: &Input| step(&mut state, &self.stage, &self.tuning, *input);
        let events: Vec<Event> = route.inputs.iter().flat_map(play).collect();
        assert_eq!(state, route.end);
        assert_eq!(count(&events, "death"), 0);
        events
    }

    /// The forgiving search finds a route with no jump window under so many ticks.
    #[track_caller]
    fn assert_forgives(&self, ticks: u32) -> Route {
        let route = solve_forgiving(self.puzzle(), self.limits, &|_| {}).unwrap();
        let width = narrowest(&route.inputs, &self.stage, &self.tuning).map(|it| it.window.ticks());
        assert!(route.is_forgiving && width.is_none_or(|it| it >= ticks), "{width:?}");
        route
    }
}

fn count(events: &[Event], name: &str) -> usize {
    events.iter().filter(|event| event.name() == name).count()
}

/// A wall of this height between her and the exit, with room to fly above it.
fn wall(height: usize) -> Blueprint {
    sketch(&format!(
        ".......... .......... .........E {} P.....#### ##########",
        "......#### ".repeat(height - 1)
    ))
}
