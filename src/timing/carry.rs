//! Carries records and a save's times over to a level as it is today, where they still hold.
//!
//! It is done when a level or its list is opened. Doing it again, or in two copies of the game at once, changes
//! nothing more, and what is carried also stays where it was.

use std::sync::Arc;

use super::{Category, Conditions, RunPlan, Scope, Take, best_replay, best_run, checkpoints, claim_progress};
use crate::level::{self, Card, Course, Entry, Pack};
use crate::replay::{Attempt, Replay};
use crate::sim::Event;
use crate::store::{
    Edition, LevelProgress, PackLevel, Record, RecordKey, Records, Segment, Split, Store, Time,
};

/// Brings the records and the save up to date for each level of a chapter.
pub fn update_chapter(pack: &Arc<Pack>, chapter: usize, slot: usize, store: &mut Store) {
    claim_progress(pack, store);
    for place in PackLevel::all(pack).filter(|place| place.chapter == chapter) {
        if let Ok(card) = place.entry().card() {
            carry_entry(place.entry(), store);
            update_save(&place, card.clone(), slot, store);
        }
    }
    PackLevel { pack: pack.clone(), chapter, level: 0 }.keep_open(store.save(pack, slot));
}

/// The same for a level that is about to be played.
pub fn update_level(place: &PackLevel, course: &Arc<Course>, slot: usize, store: &mut Store) {
    carry(&RunPlan::of_level(course).listed_as(Some(place.entry())), course, store);
    update_save(place, Card::of(&course.level), slot, store);
}

/// As [`carry_records`], but builds the stage only if there is a replay to try.
pub fn carry_entry(entry: &Entry, store: &mut Store) {
    let Ok(plan) = entry.card().map(|card| RunPlan::of_card(entry, card)) else { return };
    revive(&plan, store);
    if !untried(&plan, store).is_empty()
        && let Ok(level) = level::load_without_scenery(&entry.file)
    {
        carry(&plan, &Arc::new(Course::new(&entry.file, level)), store);
    }
}

/// Carries each record of another edition whose replay reaches today's exit on the same tick.
pub fn carry_records(course: &Arc<Course>, store: &mut Store) {
    carry(&RunPlan::of_level(course), course, store);
}

fn carry(plan: &RunPlan, course: &Arc<Course>, store: &mut Store) {
    revive(plan, store);
    for (old_key, old) in untried(plan, store) {
        let Some((key, replay)) = RecordKey::parse(&old_key).zip(best_replay(&old_key, store)) else {
            continue;
        };
        let (attempt, splits) = play(&replay, course);
        let category = Category::named(key.category).unwrap_or_default();
        let is_same_run = attempt.state.is_finished() && Some(attempt.state.tick) == old.best_ticks();
        if !is_same_run || category.is_broken_by(&attempt) || !plan.has_category(category) {
            continue;
        }
        let conditions = Conditions { tuning: Some(attempt.changes()), assisted: key.assisted, category };
        let mut take = Take::of(&attempt);
        take.parts[0].1.header.assists = replay.header.assists;
        let is_same_map = key.edition.content == course.stage.hash;
        let golds = golds_that_hold(&old, &splits, is_same_map);
        let history = if is_same_map { old.history } else { Vec::new() };
        hand_over(old_key, Record { best: splits, golds, history, ..old }, &take, plan, conditions, store);
    }
}

/// Adds `what_holds` of the record `old_key` to today's. Its best is `take`.
pub(super) fn hand_over(
    old_key: String,
    what_holds: Record,
    take: &Take,
    plan: &RunPlan,
    conditions: Conditions,
    store: &mut Store,
) {
    let (plan, key) = (plan.clone(), plan.key(&conditions));
    let replay = take.as_best(key.clone(), conditions.category, what_holds.best.clone(), &store.folders);
    store.records.change_with(Some(replay), move |records| {
        let mut record = plan.record(&conditions, records);
        record.add(&Record { stops: record.stops.clone(), ..what_holds.clone() });
        Segment::between(&what_holds.best).for_each(|segment| record.offer_segment(segment));
        records.insert(key.clone(), record);
        records.entry(old_key.clone()).and_modify(|old| {
            old.carried_to = Some(plan.edition());
            // Or one of version 1 would go on being found by any map of its title.
            old.levels.extend(plan.levels.iter().cloned());
        });
    });
}

/// When an edit is undone, the records that were carried away from this edition are today's again.
pub(super) fn revive(plan: &RunPlan, store: &mut Store) {
    let today = (plan.scope.name(), plan.edition());
    let is_back = move |key: &str, record: &Record| {
        record.carried_to.is_some()
            && RecordKey::parse(key).is_some_and(|key| (key.scope, key.edition) == today)
    };
    if store.records.iter().any(|(key, record)| is_back(key, record)) {
        store.records.change(move |records| {
            records
                .iter_mut()
                .filter(|(key, record)| is_back(key, record))
                .for_each(|(_, record)| record.carried_to = None);
        });
    }
}

/// The records whose replays might still hold, by key.
pub(super) fn untried(plan: &RunPlan, store: &Store) -> Vec<(String, Record)> {
    let has_replay = |key: RecordKey| best_run(&key.to_string(), store).is_some();
    let editions = Vec::from_iter(plan.other_editions(&store.records));
    let is_done = |key: RecordKey, record: &Record| {
        let Some(successor) = record.carried_to.map(|edition| RecordKey { edition, ..key }) else {
            return false;
        };
        // If it went elsewhere and was not beaten there, the same run is tried from there.
        let is_same_run =
            |(key, it): &(RecordKey, &Record)| *key == successor && it.best_ticks() == record.best_ticks();
        (successor.edition == plan.edition() || editions.iter().any(is_same_run)) && has_replay(successor)
    };
    (editions.iter().copied())
        .filter(|(key, record)| !is_done(*key, record) && has_replay(*key))
        .map(|(key, record)| (key.to_string(), record.clone()))
        .collect()
}

/// The run that the replay's input gives today, and its splits.
pub(super) fn play(replay: &Replay, course: &Arc<Course>) -> (Attempt, Vec<Split>) {
    // What the player changed, from the level's standard of today.
    let mut attempt = Attempt::new(course.clone(), replay.header.tuning_on(&course.stage));
    attempt.origin = replay.origin();
    let (lanterns, mut splits) = (checkpoints(course), Vec::<Split>::new());
    for input in &replay.inputs {
        let events = attempt.tick(*input);
        let stops = lanterns.iter().map(|id| Event::Checkpoint(*id)).chain([Event::Finish]).zip(1..);
        for (_, stop) in stops.filter(|(event, _)| events.contains(event)) {
            if splits.iter().all(|split| split.stop != stop) {
                splits.push(Split { stop, ticks: attempt.state.tick });
            }
        }
    }
    (attempt, splits)
}

/// The old golds whose ends stand where they did. On an edited map that is known only of the stops which the run
/// passes on the same tick as before.
fn golds_that_hold(old: &Record, splits: &[Split], is_same_map: bool) -> Vec<Segment> {
    let stop_now = |stop: usize| {
        if stop == 0 || is_same_map {
            return Some(stop);
        }
        let ticks = old.best_at(stop)?;
        let mut passed_then = splits.iter().filter(|split| split.ticks == ticks).map(|split| split.stop);
        // A lantern may be touched on the tick of the finish, which comes last.
        if stop == old.stops.len() { passed_then.next_back() } else { passed_then.next() }
    };
    let kept = old
        .golds
        .iter()
        .filter_map(|gold| Some(Segment { from: stop_now(gold.from)?, to: stop_now(gold.to)?, ..*gold }));
    kept.collect()
}

fn update_save(place: &PackLevel, card: Card, slot: usize, store: &mut Store) {
    let (key, today) = (place.entry().key.clone(), Edition::today(card.hash));
    let Some(before) = store.save(&place.pack, slot).levels.get(&key).cloned() else { return };
    let held: Vec<Time> =
        before.times.iter().copied().filter(|time| holds(time, today, &store.records)).collect();
    let update = move |level: &mut LevelProgress| {
        level.carry_times(today, |time| held.contains(time));
        level.pin_to(&card);
    };
    let mut after = before.clone();
    update(&mut after);
    let save = store.save(&place.pack, slot);
    if after != before && save.refusal.is_none() {
        save.change(move |save| save.levels.get_mut(&key).into_iter().for_each(&update));
    }
}

/// A save's time has no replay of its own. It holds if a record that is no slower has come from the same edition.
fn holds(time: &Time, today: Edition, records: &Records) -> bool {
    let leads_to_today = |key: RecordKey, record: &Record| {
        let onward =
            |edition: &Edition| records.get(&RecordKey { edition: *edition, ..key }.to_string())?.carried_to;
        std::iter::successors(record.carried_to, onward).take(records.len()).any(|edition| edition == today)
    };
    records.iter().filter_map(|(key, record)| Some((RecordKey::parse(key)?, record))).any(|(key, record)| {
        (key.scope, Some(key.edition), key.assisted) == (Scope::Level.name(), time.on, time.assisted)
            && (key.assisted || key.tuning == RecordKey::STANDARD)
            && record.best_ticks().is_some_and(|best| best <= time.ticks)
            && leads_to_today(key, record)
    })
}
