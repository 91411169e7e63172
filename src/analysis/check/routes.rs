//! Looks for a route to the exit and to each note and keepsake, and for a way on from each checkpoint.

use super::{CheckReport, Subject, arrival, medals, placement};
use crate::analysis::solver::{self, Goal, Limits, NoRoute, Puzzle, Route, Stop};
use crate::level::Problem;
use crate::sim::objects::Object;
use crate::sim::signal::Senders;
use crate::sim::{Class, Event, ObjectId, State, step};

struct Routes<'a> {
    subject: &'a Subject<'a>,
    limits: Limits,
    spawned: State,
}

/// A checkpoint, and what was on when a route came to it.
#[derive(Clone, Copy)]
struct Restart {
    id: ObjectId,
    kept: Senders,
}

pub(super) fn search(subject: &Subject, limits: Limits, report: &mut CheckReport) {
    let Subject { stage, tuning, .. } = subject;
    let routes = Routes { subject, limits, spawned: State::new(stage, tuning) };
    // The others have been reported already.
    let is_in_the_open = |object: &Object| placement::fault(stage, object).is_none();
    let (mut banked, mut to_exit) = (Vec::new(), None);
    if let Some(exit) = subject.objects_of(Class::Exit).find(|exit| is_in_the_open(exit)) {
        match routes.solve(&routes.spawned, Goal::Exit) {
            Ok(route) => {
                report.route = Some(route.inputs.len());
                banked.extend(route.end.scene.banked.iter().copied());
                to_exit = Some(route);
            }
            Err(failure) => report.mistakes.push(routes.not_reached(exit, &failure)),
        }
    }
    let prizes = Goal::Everything.prizes(stage).into_iter().map(|id| (id, stage.object(id)));
    for (id, prize) in prizes.filter(|(_, prize)| is_in_the_open(prize)) {
        if !banked.contains(&id) {
            match routes.solve(&routes.spawned, Goal::Note(id)) {
                Ok(route) => banked.extend(route.end.scene.banked),
                Err(failure) if prize.class == Class::Note => {
                    report.mistakes.push(routes.not_reached(prize, &failure))
                }
                Err(failure) => report.advice.push(routes.not_reached(prize, &failure)),
            }
        }
    }
    // With no route from the spawn, every checkpoint before the obstacle would tell of it again.
    if let Some(route) = to_exit {
        if medals::impossible(subject).is_none() {
            report.advice.extend(medals::doubtful(subject, route.inputs.len()));
        }
        routes.check_checkpoints(&route, report);
    }
}

impl Routes<'_> {
    fn solve(&self, start: &State, goal: Goal) -> Result<Route, NoRoute> {
        let Subject { stage, tuning, .. } = self.subject;
        solver::solve(Puzzle { stage, tuning, start, goal }, self.limits, &|_| {})
    }

    fn check_checkpoints(&self, to_exit: &Route, report: &mut CheckReport) {
        let subject @ Subject { stage, tuning, .. } = self.subject;
        let (mut state, mut on_route) = (self.spawned.clone(), Vec::<Restart>::new());
        for input in &to_exit.inputs {
            for event in step(&mut state, stage, tuning, *input) {
                match event {
                    Event::Checkpoint(id) if on_route.iter().all(|it| it.id != id) => {
                        on_route.push(Restart { id, kept: state.scene.signals.kept })
                    }
                    _ => {}
                }
            }
        }
        // From the last to the first, so that each needs only a way to the next.
        let mut next = None;
        for restart in on_route.iter().rev() {
            if self.leads_on(*restart, next, report) {
                next = Some(*restart);
            }
        }
        // One that a signal gives her need not be within her reach.
        let placed = stage.objects_of(Class::Checkpoint).filter(|(_, it)| it.wires.is_none());
        for (id, checkpoint) in placed.filter(|(id, _)| on_route.iter().all(|it| it.id != *id)) {
            if arrival::at_checkpoint(subject, id).is_none() {
                match self.solve(&self.spawned, Goal::Checkpoint(id)) {
                    Ok(route) => {
                        _ = self.leads_on(Restart { id, kept: route.end.scene.signals.sent }, None, report)
                    }
                    Err(failure) => report.advice.push(self.not_reached(checkpoint, &failure)),
                }
            }
        }
    }

    /// Whether a life that starts there can reach the exit, or `next`, which leads there.
    fn leads_on(
        &self,
        Restart { id, kept }: Restart,
        next: Option<Restart>,
        report: &mut CheckReport,
    ) -> bool {
        let start = match arrival::respawn(self.subject, id, kept) {
            Ok(start) => start,
            Err(problem) => {
                // One that is bad whatever is on has been reported already.
                report.mistakes.extend(arrival::at_checkpoint(self.subject, id).is_none().then_some(problem));
                return false;
            }
        };
        let reaches = |next: Restart| {
            let route = self.solve(&start, Goal::Checkpoint(next.id));
            route.is_ok_and(|route| route.end.scene.signals.sent == next.kept)
        };
        if next.is_some_and(reaches) {
            return true;
        }
        let Err(failure) = self.solve(&start, Goal::Exit) else { return true };
        let (item, nearest) = (self.subject.stage.object(id).item, nearest(&failure));
        if let Some((why, fix)) = cut_short(failure.stop) {
            let cause = format!(
                "no route found from this checkpoint to the exit{why}, though there may be one: {nearest}"
            );
            report.advice.push(self.subject.problem(item, cause, fix));
        } else {
            let cause = format!(
                "this checkpoint has no way out: no route found from it to the exit, and each death brings her \
                 back to it; {nearest}"
            );
            report.mistakes.push(self.subject.problem(
                item,
                cause,
                "give her a way on from it, or move or remove it",
            ));
        }
        false
    }

    fn not_reached(&self, goal: &Object, failure: &NoRoute) -> Problem {
        let (why, fix) =
            cut_short(failure.stop).unwrap_or(("", "ease the way on from there, or try `solve --thorough`"));
        let cause = format!("no route found to this {}{why}: {}", goal.class.name(), nearest(failure));
        self.subject.problem(goal.item, cause, fix)
    }
}

/// The limit that ended a search, if one did, and the fix.
const fn cut_short(stop: Stop) -> Option<(&'static str, &'static str)> {
    match stop {
        Stop::TimeLimit => {
            Some((" before time ran out", "ease the way on from there, or raise --time-limit"))
        }
        Stop::MemoryLimit => Some((" within the memory limit", "ease the way on from there, or try `solve`")),
        Stop::Exhausted | Stop::Stalled => None,
    }
}

fn nearest(failure: &NoRoute) -> String {
    let [x, y] = failure.nearest.in_tiles();
    format!("she came nearest at x {x:.1}, y {y:.1}")
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::level::{self, Pack};
    use crate::sim::{Stage, Tuning};

    #[test]
    fn running_out_of_time_at_a_checkpoint_is_only_advice() {
        let (pack, tuning) = (Pack::campaign(), &Tuning::default());
        let file = &pack.levels().next().unwrap().file;
        let level = &level::load_without_scenery(file).unwrap();
        let stage = &Stage::new(&level.blueprint);
        let limits = Limits { time: Duration::ZERO, ..Limits::default() };
        let subject = &Subject { file, level, stage, tuning };
        let (routes, mut report) =
            (Routes { subject, limits, spawned: State::new(stage, tuning) }, CheckReport::default());
        let id = stage.objects_of(Class::Checkpoint).next().unwrap().0;
        assert!(!routes.leads_on(Restart { id, kept: Senders::NONE }, None, &mut report));
        assert!(report.mistakes.is_empty() && report.advice[0].cause.contains("before time ran out"));
    }
}
