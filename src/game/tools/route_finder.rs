//! Solves from where she is, in the background, and shows the route or the area that was reached.

use macroquad::math::Vec2;

use super::search::{self, Search};
use crate::analysis::solver::{NoRoute, Stop};
use crate::game::devices::Prompts;
use crate::platform::JobFailed;
use crate::replay::Attempt;
use crate::sim::{Event, Input, Phase, State, step};
use crate::store::Action;
use crate::text::{clock_time, text};
use crate::view::aids::{marks, panels};
use crate::view::{Canvas, pixels};

#[derive(Default)]
pub struct RouteFinder {
    pub finding: Option<Finding>,
    /// The gameplay hash of the level that it is about.
    level: u64,
}

pub enum Finding {
    Pending(Search, Box<State>),
    Route { path: Vec<Vec2>, jumps: Vec<Vec2> },
    Area(NoRoute),
    Failed,
}

impl RouteFinder {
    fn set_out(&mut self, attempt: &Attempt) {
        let start = match attempt.state.player.phase {
            Phase::Dead | Phase::Done => attempt.fresh_life(),
            _ => attempt.state.clone(),
        };
        self.finding = Some(Finding::Pending(search::begin(attempt, start.clone()), start.into()));
        self.level = attempt.course.stage.hash;
    }

    pub fn toggle(&mut self, attempt: &Attempt) {
        if self.finding.take().is_none() {
            self.set_out(attempt);
        }
    }

    /// While it is shown, each edit is solved again.
    pub fn follow_edit(&mut self, attempt: &Attempt) {
        if self.finding.is_some() && self.level != attempt.course.stage.hash {
            self.set_out(attempt);
        }
    }

    pub fn watch(&mut self, attempt: &Attempt) {
        if let Some(Finding::Pending(search, start)) = &mut self.finding
            && let Some(answer) = search.poll()
        {
            let finding = match answer {
                Ok(Ok(route)) => trace(&route.inputs, State::clone(start), attempt),
                Ok(Err(no_route)) => Finding::Area(no_route),
                Err(JobFailed) => Finding::Failed,
            };
            self.finding = Some(finding);
        }
    }

    pub fn draw_marks(&self, world: Canvas) {
        match &self.finding {
            Some(Finding::Route { path, jumps }) => marks::route(world, path, jumps),
            Some(Finding::Area(no_route)) => marks::area(world, &no_route.reached, no_route.nearest),
            Some(Finding::Pending(..) | Finding::Failed) | None => {}
        }
    }

    pub fn draw_status(&self, screen: Canvas, prompts: Prompts) {
        let words = match &self.finding {
            None => return,
            Some(Finding::Pending(..)) => text!("route-searching"),
            Some(Finding::Failed) => text!("route-failed"),
            Some(Finding::Route { path, .. }) => {
                text!("route-found", time = clock_time(path.len() as u32 - 1))
            }
            Some(Finding::Area(NoRoute { stop, nearest, .. })) => {
                let [x, y] = nearest.in_tiles().map(|tiles| tiles.floor() as i32);
                match stop {
                    Stop::Exhausted | Stop::Stalled => text!("route-none", x = x, y = y),
                    _ => text!("route-cut-short", x = x, y = y),
                }
            }
        };
        panels::status(
            screen,
            &format!("{words}   {}", text!("route-clear", key = prompts.of(Action::Solve))),
            1,
        );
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
