//! The solver's part: a route to the exit, one to each checkpoint, and one on from there.

use std::time::Duration;

use super::Subject;
use crate::analysis::solver::{Goal, Limits, NoRoute, Route, Stop, distance};
use crate::sim::objects::checkpoint::ORDER;
use crate::sim::signal::Senders;
use crate::sim::{Class, Input, ObjectId, RESPAWN_TICKS, State};

/// For a search whose failure would be no finding.
const SIDE_SEARCH_TIME: Duration = Duration::from_secs(10);
const SIDE_SEARCH_PATIENCE: u64 = 40_000;

/// How a life begins: at a checkpoint, with the switches that it keeps.
pub type Life = (ObjectId, Senders);

pub fn life_of(State { scene, .. }: &State) -> Option<Life> {
    Some((scene.checkpoint?, scene.signals.kept))
}

/// Retry, and the wait for the respawn.
pub fn retry() -> impl Iterator<Item = Input> {
    [Input::RETRY].into_iter().chain([Input::NONE; RESPAWN_TICKS as usize])
}

pub fn side_search() -> Limits {
    Limits { time: SIDE_SEARCH_TIME, patience: Some(SIDE_SEARCH_PATIENCE), ..Limits::default() }
}

/// One life at a checkpoint.
pub struct Leg {
    pub life: Life,
    /// From the spawn to the checkpoint, and through a Retry there.
    pub approach: Vec<Input>,
    /// To the exit, or to a life that leads there.
    pub onward: Result<Vec<Input>, NoRoute>,
}

pub struct Ways {
    pub to_exit: Result<Vec<Input>, NoRoute>,
    /// From the last checkpoint to the first, and then those that are added.
    pub legs: Vec<Leg>,
}

/// Whether the search gave up of itself, and not at a limit.
pub const fn is_settled(failure: &NoRoute) -> bool {
    matches!(failure.stop, Stop::Exhausted | Stop::Stalled)
}

impl Ways {
    pub async fn find(subject: Subject<'_>) -> Self {
        let found = subject.solve(&subject.spawned(), Goal::Exit, Limits::default()).await;
        let to_exit = match found {
            Ok(route) => Ok(route.inputs),
            Err(failure) => subject.stored_route().await.ok_or(failure),
        };
        let mut ways = Self { to_exit, legs: Vec::new() };
        // With no route from the spawn, every checkpoint before the obstacle would tell of it again.
        let Ok(to_exit) = &ways.to_exit else { return ways };
        let mut arrivals = Vec::new();
        add_arrivals(subject, to_exit, &mut arrivals).await;
        for (id, _) in subject.stage().objects_of(Class::Checkpoint) {
            if arrivals.iter().all(|(life, _)| life.0 != id)
                && let Ok(route) =
                    subject.solve(&subject.spawned(), Goal::Checkpoint(id), side_search()).await
            {
                add_arrivals(subject, &route.inputs, &mut arrivals).await;
            }
        }
        arrivals.sort_by_key(|((id, _), inputs)| (subject.order_of(*id), inputs.len()));
        for (life, inputs) in arrivals.into_iter().rev() {
            ways.add_leg(subject, life, inputs).await;
        }
        ways
    }

    /// `arrival` is a run from the spawn that earns this `life`.
    pub async fn add_leg(&mut self, subject: Subject<'_>, life: Life, arrival: Vec<Input>) {
        let approach = Vec::from_iter(arrival.into_iter().chain(retry()));
        let start = subject.state_after(&approach).await;
        let onward = match self.to_next(subject, life.0, &start).await {
            Some(route) => Ok(route),
            None => subject.solve(&start, Goal::Exit, Limits::default()).await,
        };
        self.legs.push(Leg { life, approach, onward: onward.map(|route| route.inputs) });
    }

    /// A route from the checkpoint `from` to the next, if that is known to lead on.
    async fn to_next(&self, subject: Subject<'_>, from: ObjectId, start: &State) -> Option<Route> {
        let good = self.legs.iter().filter(|leg| leg.onward.is_ok()).map(|leg| leg.life);
        let mut others = good.clone().map(|life| life.0).filter(|id| *id != from);
        let next = match subject.order_of(from) {
            0 => others.next_back(),
            own => others.filter(|id| subject.order_of(*id) > own).min_by_key(|id| {
                (subject.order_of(*id), distance(subject.stage().object(*id).bounds, start.player.feet))
            }),
        }?;
        let route = subject.solve(start, Goal::Checkpoint(next), side_search()).await.ok()?;
        good.into_iter().any(|life| Some(life) == life_of(&route.end)).then_some(route)
    }

    /// As [`super::Report::unsettled`].
    pub fn unsettled(&self) -> Vec<Option<ObjectId>> {
        let legs = self.legs.iter().map(|leg| (Some(leg.life.0), &leg.onward));
        let all = [(None, &self.to_exit)].into_iter().chain(legs);
        all.filter(|(_, way)| way.as_ref().is_err_and(|it| !is_settled(it))).map(|(start, _)| start).collect()
    }

    /// Runs from the spawn, each with the tick from which it is of its own making.
    pub fn runs(&self) -> impl Iterator<Item = (Vec<Input>, usize)> {
        let legs = self.legs.iter().map(|leg| {
            let is_on_route = self.to_exit.as_ref().is_ok_and(|it| it.starts_with(leg.arrival()));
            let onward = leg.onward.as_deref().unwrap_or_default();
            ([&leg.approach, onward].concat(), if is_on_route { leg.approach.len() } else { 0 })
        });
        [(self.to_exit.clone().unwrap_or_default(), 0)].into_iter().chain(legs)
    }
}

impl Leg {
    fn arrival(&self) -> &[Input] {
        &self.approach[..self.approach.len() - retry().count()]
    }
}

/// Each checkpoint that is new along `inputs`, with the run up to it.
async fn add_arrivals(subject: Subject<'_>, inputs: &[Input], arrivals: &mut Vec<(Life, Vec<Input>)>) {
    for (tick, state) in subject.states(inputs).await.iter().enumerate().filter(|it| !it.1.is_finished()) {
        if let Some(life) = life_of(state).filter(|life| arrivals.iter().all(|(known, _)| known.0 != life.0))
        {
            arrivals.push((life, inputs[..tick].to_vec()));
        }
    }
}

impl Subject<'_> {
    /// In hundredths, and 0 if it has none.
    pub(super) fn order_of(self, checkpoint: ObjectId) -> u32 {
        let item = self.stage().object(checkpoint).item.map(|at| &self.course.level.blueprint.items[at]);
        item.map_or(0, |item| (item.settings.number(&ORDER) * 100.0) as u32)
    }
}
