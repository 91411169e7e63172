//! Looks for a route to the exit and to each note.

use super::{CheckReport, Subject, placement};
use crate::analysis::solver::{self, Goal, Limits, NoRoute, Puzzle, Stop};
use crate::level::Problem;
use crate::sim::objects::Object;
use crate::sim::{Class, State};

pub(super) fn search(subject: &Subject, limits: Limits, report: &mut CheckReport) {
    let Subject { stage, tuning, .. } = subject;
    let start = State::new(stage, tuning);
    let solve = |goal| solver::solve(Puzzle { stage, tuning, start: &start, goal }, limits, &|_| {});
    // The others have been reported already.
    let is_in_the_open = |object: &Object| placement::fault(stage, object).is_none();
    let mut banked = Vec::new();
    if let Some(exit) = subject.objects_of(Class::Exit).find(|exit| is_in_the_open(exit)) {
        match solve(Goal::Exit) {
            Ok(route) => {
                report.route = Some(route.inputs.len());
                banked.extend(route.end.scene.banked);
            }
            Err(failure) => report.mistakes.push(no_route(subject, exit, &failure)),
        }
    }
    for (id, note) in stage.objects_of(Class::Note).filter(|(_, note)| is_in_the_open(note)) {
        if !banked.contains(&id) {
            match solve(Goal::Note(id)) {
                Ok(route) => banked.extend(route.end.scene.banked),
                Err(failure) => report.mistakes.push(no_route(subject, note, &failure)),
            }
        }
    }
}

fn no_route(subject: &Subject, goal: &Object, failure: &NoRoute) -> Problem {
    let (why, fix) = match failure.stop {
        Stop::TimeLimit => (" before time ran out", "ease the way on from there, or raise --time-limit"),
        Stop::MemoryLimit => (" within the memory limit", "ease the way on from there, or try `solve`"),
        _ => ("", "ease the way on from there, or try `solve --thorough`"),
    };
    let [x, y] = failure.nearest.in_tiles();
    let cause =
        format!("no route found to this {}{why}: she came nearest at x {x:.1}, y {y:.1}", goal.class.name());
    subject.mistake(goal.item, cause, fix)
}
