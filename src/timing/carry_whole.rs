//! Carries the records of a chapter or a game over to its levels as they are today, as is done for one level.

use std::sync::Arc;

use super::best_replay::with_splits;
use super::carry::{hand_over, play, revive, untried};
use super::{Category, Conditions, Leg, RunPlan, Take, best_run, levels_of};
use crate::level::{self, Course};
use crate::replay::WholeRun;
use crate::store::{PackLevel, Record, RecordKey, Store};

/// Carries each record of another edition whose replay reaches each of today's exits on the same tick.
pub fn carry_whole(plan: &RunPlan, first: &PackLevel, store: &mut Store) {
    revive(plan, store);
    for (old_key, old) in untried(plan, store) {
        let Some((key, run)) = RecordKey::parse(&old_key).zip(best_run(&old_key, store)) else { continue };
        let category = run.category.as_deref().and_then(Category::named).unwrap_or_default();
        let Some((take, conditions)) = play_again(&run, &old, category, plan, first) else { continue };
        let finished = with_splits(&run, &old.best).filter(|(_, split)| split.is_some());
        let is_unchanged: Vec<bool> = finished
            .zip(&plan.hashes)
            .map(|((part, _), hash)| part.header.level_hash == Some(*hash))
            .collect();
        let mut what_holds = old;
        what_holds.golds.retain(|gold| is_unchanged.get(gold.from) == Some(&true));
        // LiveSplit takes its golds from the history too.
        if is_unchanged.contains(&false) {
            what_holds.history.clear();
        }
        let conditions = Conditions { assisted: key.assisted, ..conditions };
        hand_over(old_key, what_holds, &take, plan, conditions, store);
    }
}

/// None unless it is the same run, and still in its category. The splits tell which level each part is on, since
/// a pack may have been moved.
fn play_again(
    run: &WholeRun,
    old: &Record,
    category: Category,
    plan: &RunPlan,
    first: &PackLevel,
) -> Option<(Take, Conditions)> {
    let levels = Some(levels_of(plan.scope, first)).filter(|levels| levels.len() == old.best.len())?;
    let mut take = Take { parts: Vec::new(), origin: run.origin() };
    let (mut legs, mut stops, mut loaded, mut conditions) = (Vec::new(), Vec::new(), None, None);
    for (at, (part, split)) in with_splits(run, &old.best).enumerate() {
        let file = &levels.get(stops.len())?.entry().file;
        let load = || Some(Arc::new(Course::new(file, level::load_without_scenery(file).ok()?)));
        let course = loaded.take().or_else(load).filter(|it| it.stage.hash == plan.hashes[stops.len()])?;
        let (attempt, _) = play(part, &course);
        let leads_on = attempt.state.is_finished()
            && !(category == Category::AllNotes && category.is_broken_by(&attempt));
        if attempt.state.tick as usize != part.inputs.len() || leads_on != split.is_some() {
            return None;
        }
        conditions
            .get_or_insert_with(|| plan.in_category(category, Conditions::unassisted(attempt.changes())));
        take.add(&attempt);
        take.parts[at].1.header.assists.clone_from(&part.header.assists);
        if leads_on {
            stops.push(at)
        } else {
            loaded = Some(course.clone())
        }
        legs.push(Leg { course, tuning: attempt.tuning, end: attempt.state });
    }
    let holds = stops.len() == levels.len() && category.first_breach(&legs, &stops).is_none();
    Some(take).zip(conditions.filter(|it| holds && it.category == category))
}
