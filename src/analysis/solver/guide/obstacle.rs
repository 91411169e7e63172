//! Where the way on is, that a failed search did not find.

use rustc_hash::FxHashSet;

use super::Guide;
use super::flood::{Field, UNREACHED};
use super::model::{Model, Pose};
use super::plan::{self, Milestone};
use crate::analysis::solver::movers::distance;
use crate::sim::{Point, State};

impl Guide<'_> {
    /// The first floor that she has not `reached` on the way from `state`, or else where that way leads.
    pub fn beyond_obstacle(&self, state: &State, reached: impl Iterator<Item = Point>) -> Option<Point> {
        let next = self.fetched(state);
        let floor = self.fields.as_ref().and_then(|(model, fields)| {
            let reached: FxHashSet<_> = reached.map(|feet| model.chart.cell(feet)).collect();
            let is_new_floor = |pose: Pose| model.has_floor(pose) && !reached.contains(&pose.cell);
            let at =
                plan::reached(&self.milestones, Milestone { fetched: next, sent: state.scene.signals.sent });
            let pose = find_on_way(model, &fields[at], model.pose_of(state), is_new_floor)?;
            Some(model.chart.feet(pose.cell))
        });
        let goal = match self.notes.get(next) {
            Some(note) => Some(self.puzzle.stage.object(*note).bounds),
            None => self.ends.iter().copied().min_by_key(|end| distance(*end, state.player.feet)),
        };
        floor.or(goal.map(|goal| goal.bottom_centre()))
    }
}

/// The first pose that `is_wanted` along one of the cheapest ways from `start`.
fn find_on_way(model: &Model, field: &Field, start: Pose, is_wanted: impl Fn(Pose) -> bool) -> Option<Pose> {
    let left_at = |pose: Pose| model.number(pose).map(|at| (at, field[at])).filter(|it| it.1 != UNREACHED);
    let (mut waiting, mut seen) = (vec![start], FxHashSet::default());
    while let Some(pose) = waiting.pop() {
        let Some((_, left)) = left_at(pose).filter(|(number, _)| seen.insert(*number)) else { continue };
        if is_wanted(pose) {
            return Some(pose);
        }
        model.each_next(pose, &mut |next, cost| {
            if left_at(next).is_some_and(|(_, onward)| onward.saturating_add(cost) <= left) {
                waiting.push(next);
            }
        });
    }
    None
}
