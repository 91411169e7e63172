//! What a room full of players would tell a designer.
//!
//! `ways` has the solver find a route to the exit, to each checkpoint and on from it. From all along those, `survey`
//! plays everywhere that it can get to. `traps`, `skips` and `blind` each put what it saw to a closer test.
//! Then the modelled `players` take a forgiving route.

mod blind;
pub mod players;
mod report;
mod sections;
mod skips;
mod survey;
#[cfg(test)]
mod tests;
mod traps;
mod ways;

pub use self::blind::{Camera, NewCamera};
pub use self::report::{BlindDeath, Report, Skip, Trap, TrapKind};
use self::sections::Sections;
use self::survey::Survey;
use self::ways::Ways;
use super::replaying::{state_after, states_along};
use super::slices::OnProgress;
use super::solver::{Goal, Limits, NoRoute, Puzzle, Route, solve_forgiving_in_slices, solve_in_slices};
use crate::assets::Location;
use crate::level::{Course, Place};
use crate::replay::Replay;
use crate::sim::{Input, ObjectId, Stage, State, Tuning};

/// The level under test.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub course: &'a Course,
    pub tuning: &'a Tuning,
    /// `view::playtest_camera`.
    pub camera: NewCamera,
}

/// Works on the current rayon pool, and pauses between slices.
pub async fn playtest(subject: Subject<'_>, on_progress: OnProgress<'_>) -> Report {
    let mut report = findings(subject, &|share| on_progress(0.6 * share)).await;
    if let Some(plain) = report.route.take() {
        let route = subject.forgiving_route().await.unwrap_or(plain);
        let on_progress = |share: f32| on_progress(0.7 + 0.3 * share);
        report.players = players::play(&route, subject.stage(), subject.tuning, &on_progress).await;
        report.route = Some(route);
    }
    report
}

async fn findings(subject: Subject<'_>, on_progress: OnProgress<'_>) -> Report {
    let mut ways = Ways::find(subject).await;
    on_progress(0.2);
    let sections = Sections::along(&ways, subject).await;
    let survey = Survey::of(subject, &ways, &sections, &|share| on_progress(0.2 + 0.6 * share)).await;
    let traps = traps::find(subject, &mut ways, &survey).await;
    on_progress(0.85);
    let skips = skips::find(subject, &ways, &sections, &survey).await;
    on_progress(0.9);
    let blind = blind::find(subject, &survey).await;
    Report { unsettled: ways.unsettled(), route: ways.to_exit.ok(), traps, skips, blind, players: Vec::new() }
}

impl<'a> Subject<'a> {
    /// The id that Tiled shows for it. A tile has none.
    pub fn map_id(self, object: ObjectId) -> Option<u32> {
        match self.course.level.origins.get(self.stage().object(object).item?)? {
            Place::Object { id, .. } => Some(*id),
            _ => None,
        }
    }

    const fn stage(self) -> &'a Stage {
        &self.course.stage
    }

    fn spawned(self) -> State {
        State::new(self.stage(), self.tuning)
    }

    /// The route that is beside the map, if it finishes without a death.
    async fn stored_route(self) -> Option<Vec<Input>> {
        let file = Location::at(&self.course.file.path().with_extension("replay"));
        let Replay { inputs, .. } = Replay::load(&file).ok()?;
        let end = self.state_after(&inputs).await;
        (end.is_finished() && end.deaths == 0).then(|| inputs[..end.tick as usize].to_vec())
    }

    async fn forgiving_route(self) -> Option<Vec<Input>> {
        if let Some(route) = self.stored_route().await {
            return Some(route);
        }
        let puzzle =
            Puzzle { stage: self.stage(), tuning: self.tuning, start: &self.spawned(), goal: Goal::Exit };
        Some(solve_forgiving_in_slices(puzzle, Limits::default(), &|_| {}).await.ok()?.inputs)
    }

    async fn states(self, inputs: &[Input]) -> Vec<State> {
        states_along(inputs, self.spawned(), self.stage(), self.tuning).await
    }

    async fn state_after(self, inputs: &[Input]) -> State {
        state_after(inputs, self.spawned(), self.stage(), self.tuning).await
    }

    async fn solve(self, start: &State, goal: Goal, limits: Limits) -> Result<Route, NoRoute> {
        solve_in_slices(Puzzle { stage: self.stage(), tuning: self.tuning, start, goal }, limits, &|_| {})
            .await
    }
}
