//! Solves from where she is, in the background, and shows the route or the area that was reached.

use macroquad::math::Vec2;

use super::{Change, Tool};
use crate::analysis::solver::{NoRoute, Stop};
use crate::game::desk::Desk;
use crate::game::play::Play;
use crate::game::search::Search;
use crate::replay::Attempt;
use crate::sim::{Event, Input, Phase, State, step};
use crate::store::Action;
use crate::text::clock_time;
use crate::view::aids::{marks, panels};
use crate::view::{Canvas, pixels};

#[derive(Default)]
pub struct Scout {
    pub finding: Option<Finding>,
    /// The gameplay hash of the level that it is about.
    level: u64,
}

pub enum Finding {
    Pending(Search, State),
    Route { path: Vec<Vec2>, jumps: Vec<Vec2> },
    Area(NoRoute),
}

impl Scout {
    fn set_out(&mut self, attempt: &Attempt) {
        let start = match attempt.state.player.phase {
            Phase::Dead | Phase::Done => attempt.fresh_life(attempt.state.scene.checkpoint),
            _ => attempt.state.clone(),
        };
        self.finding = Some(Finding::Pending(Search::begin(attempt, start.clone()), start));
        self.level = attempt.course.stage.hash;
    }
}

fn trace(inputs: &[Input], mut state: State, attempt: &Attempt) -> Finding {
    let (mut path, mut jumps) = (vec![pixels(state.player.feet)], Vec::new());
    for input in inputs {
        let from = pixels(state.player.feet);
        let events = step(&mut state, &attempt.course.stage, &attempt.tuning, *input);
        jumps.extend(
            events.iter().any(|event| matches!(event, Event::Jump { .. } | Event::AirJump)).then_some(from),
        );
        path.push(pixels(state.player.feet));
    }
    Finding::Route { path, jumps }
}

impl Tool for Scout {
    fn press(&mut self, action: Action, play: &mut Play, _: &mut Desk) -> bool {
        if action == Action::Solve && self.finding.take().is_none() {
            self.set_out(&play.attempt);
        }
        action == Action::Solve
    }

    /// While it is shown, each edit is solved again.
    fn begin(&mut self, play: &mut Play, _: &mut Desk) {
        if self.finding.is_some() && self.level != play.attempt.course.stage.hash {
            self.set_out(&play.attempt);
        }
    }

    fn watch(&mut self, play: &mut Play, _: &mut Desk) -> Change {
        if let Some(Finding::Pending(search, start)) = &self.finding
            && let Some(answer) = search.answer()
        {
            self.finding = Some(
                answer.map_or_else(Finding::Area, |route| trace(&route.inputs, start.clone(), &play.attempt)),
            );
        }
        Change::None
    }

    fn draw_world(&self, world: Canvas, _: &Play, _: &Desk) {
        match &self.finding {
            Some(Finding::Route { path, jumps }) => marks::route(world, path, jumps),
            Some(Finding::Area(no_route)) => marks::area(world, &no_route.reached, no_route.nearest),
            _ => {}
        }
    }

    fn draw_screen(&self, screen: Canvas, _: &Play, desk: &Desk) {
        let words = match &self.finding {
            None => return,
            Some(Finding::Pending(..)) => "Solving…".into(),
            Some(Finding::Route { path, .. }) => format!("A route of {}", clock_time(path.len() as u32 - 1)),
            Some(Finding::Area(NoRoute { stop, nearest, .. })) => {
                let [x, y] = nearest.in_tiles().map(f32::floor);
                let cut_short =
                    if matches!(stop, Stop::Exhausted | Stop::Stalled) { "" } else { " within the limits" };
                format!("No route found{cut_short}; nearest at tile ({x}, {y})")
            }
        };
        panels::status(screen, &format!("{words}   {} clears", desk.context(None).prompt(Action::Solve)), 1);
    }
}
