//! Solves from where she is, in the background, and shows the route or the area that was reached.

use super::search::{self, Search};
use crate::analysis::solver::{NoRoute, Stop};
use crate::game::devices::Prompts;
use crate::platform::JobFailed;
use crate::replay::Attempt;
use crate::sim::{Phase, State};
use crate::store::Action;
use crate::text::{clock_time, text};
use crate::view::Canvas;
use crate::view::aids::marks::{self, Trail};
use crate::view::aids::panels;

#[derive(Default)]
pub struct RouteFinder {
    pub finding: Option<Finding>,
    /// The gameplay hash of the level that it is about.
    level: u64,
}

pub enum Finding {
    Pending(Search, Box<State>),
    Route(Trail),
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
                Ok(Ok(route)) => Finding::Route(Trail::of(
                    &route.inputs,
                    State::clone(start),
                    &attempt.course.stage,
                    &attempt.tuning,
                )),
                Ok(Err(no_route)) => Finding::Area(no_route),
                Err(JobFailed) => Finding::Failed,
            };
            self.finding = Some(finding);
        }
    }

    pub fn draw_marks(&self, world: Canvas, screen: Canvas) {
        match &self.finding {
            Some(Finding::Route(trail)) => trail.draw(world, screen.small_print().scale),
            Some(Finding::Area(no_route)) => marks::area(world, &no_route.reached, no_route.nearest),
            Some(Finding::Pending(..) | Finding::Failed) | None => {}
        }
    }

    pub fn draw_status(&self, screen: Canvas, prompts: Prompts) {
        let words = match &self.finding {
            None => return,
            Some(Finding::Pending(..)) => text!("route-searching"),
            Some(Finding::Failed) => text!("route-failed"),
            Some(Finding::Route(Trail { path, .. })) => {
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
