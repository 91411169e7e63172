//! What is timed, under which conditions, and so which record a time belongs to.

use std::ops::Range;

use crate::level::{self, Course, LevelError};
use crate::sim::objects::checkpoint::ORDER;
use crate::sim::{Class, ObjectId, Rules, Tuning, stable_hash};
use crate::store::{PackLevel, Record, Records};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Level,
    Chapter,
    Game,
}

impl Scope {
    /// As the keys of records spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Chapter => "chapter",
            Self::Game => "game",
        }
    }
}

#[derive(Clone, Debug)]
pub struct RunPlan {
    pub scope: Scope,
    title: String,
    /// The gameplay hash of each level.
    pub hashes: Vec<u64>,
    stops: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Conditions {
    /// None once it has changed during the run.
    pub tuning: Option<Tuning>,
    pub assisted: bool,
}

/// In the order of their stops: as the map says, and else nearest the spawn first.
pub fn checkpoints(course: &Course) -> Vec<ObjectId> {
    let Course { stage, level, .. } = course;
    let mut ids: Vec<ObjectId> = stage.objects_of(Class::Checkpoint).map(|(id, _)| id).collect();
    ids.sort_by_key(|id| {
        let way = stage.restart_point(Some(*id)) - stage.spawn;
        let order = stage.object(*id).item.map(|item| level.blueprint.items[item].settings.number(&ORDER));
        // The bits of numbers that are not negative sort as the numbers do.
        (order.map(|order| order.abs().to_bits()), i64::from(way.x).pow(2) + i64::from(way.y).pow(2))
    });
    ids
}

/// The levels of the chapter or the pack that `place` is in, without the encores.
pub fn levels_of(scope: Scope, place: &PackLevel) -> Vec<PackLevel> {
    let is_within = |it: &PackLevel| scope == Scope::Game || it.chapter == place.chapter;
    PackLevel::all(&place.pack).filter(|it| !it.is_encore() && is_within(it)).collect()
}

fn title_of(scope: Scope, place: &PackLevel) -> String {
    match scope {
        Scope::Game => format!("{}: whole game", place.pack.title),
        _ => format!("{}: whole chapter", place.chapter().title),
    }
}

impl RunPlan {
    pub fn of_level(course: &Course) -> Self {
        let lanterns = (1..=checkpoints(course).len()).map(|number| format!("Lantern {number}"));
        Self {
            scope: Scope::Level,
            title: course.level.info.title.clone(),
            hashes: vec![course.stage.hash],
            stops: lanterns.chain(["Exit".into()]).collect(),
        }
    }

    /// Reads each of [`levels_of`], as it is on disk now.
    pub fn of_levels(scope: Scope, place: &PackLevel) -> Result<Self, LevelError> {
        let mut plan = Self { scope, title: title_of(scope, place), hashes: Vec::new(), stops: Vec::new() };
        for place in levels_of(scope, place) {
            let level = level::load_without_scenery(&place.entry().file)?;
            plan.hashes.push(level.blueprint.gameplay_hash());
            plan.stops.push(level.info.title);
        }
        Ok(plan)
    }

    /// The chapter that `place` is in, which is these `levels` of a whole game's plan.
    pub fn chapter(&self, place: &PackLevel, levels: Range<usize>) -> Self {
        let (hashes, stops) = (self.hashes[levels.clone()].into(), self.stops[levels].into());
        Self { scope: Scope::Chapter, title: title_of(Scope::Chapter, place), hashes, stops }
    }

    /// The record's name in the store, and its replay's on disk.
    pub fn key(&self, conditions: &Conditions) -> String {
        let content = match self.hashes[..] {
            [only] => only,
            _ => stable_hash(&Vec::from_iter(self.hashes.iter().flat_map(|hash| hash.to_le_bytes()))),
        };
        let tuning = match conditions.changes().as_deref() {
            None => "mixed".into(),
            Some([]) => "standard".into(),
            Some(changes) => format!("{:016x}", stable_hash(changes.join(",").as_bytes())),
        };
        let assisted = if conditions.assisted { "-assisted" } else { "" };
        format!("{}-{content:016x}-p{}-{tuning}{assisted}", self.scope.name(), Rules::TODAY.number())
    }

    /// The stored times, if there are any, under today's names.
    pub fn record(&self, conditions: &Conditions, records: &Records) -> Record {
        let mut remarks = conditions.changes().unwrap_or_else(|| vec!["tuning changed".into()]);
        remarks.extend(conditions.assisted.then(|| "assisted".into()));
        let title = if remarks.is_empty() {
            self.title.clone()
        } else {
            format!("{} ({})", self.title, remarks.join(", "))
        };
        let stored =
            records.get(&self.key(conditions)).filter(|record| record.stops.len() == self.stops.len());
        Record { title, stops: self.stops.clone(), ..stored.cloned().unwrap_or_default() }
    }
}

impl Conditions {
    /// As every run begins.
    pub fn unassisted(tuning: Tuning) -> Self {
        Self { tuning: Some(tuning), assisted: false }
    }

    /// Sorted, so that keys outlive a reordering of the tuning's table.
    fn changes(&self) -> Option<Vec<String>> {
        let mut changes = self.tuning.as_ref()?.changes_from(&Tuning::default());
        changes.sort();
        Some(changes)
    }
}
