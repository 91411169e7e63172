//! What is timed, under which rules, and so which record a time belongs to.

use std::ops::Range;

use super::{Course, Spot};
use crate::level::{self, LevelError};
use crate::sim::objects::checkpoint::ORDER;
use crate::sim::{Class, ObjectId, PHYSICS_VERSION, Tuning, stable_hash};
use crate::store::{Record, Records};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Level,
    Chapter,
    Game,
}

#[derive(Clone, Debug)]
pub struct Track {
    pub scope: Scope,
    title: String,
    /// The gameplay hash of each level.
    pub hashes: Vec<u64>,
    stops: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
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

/// The levels of the chapter or the pack that `spot` is in, without the encores.
pub fn levels_of(scope: Scope, spot: &Spot) -> Vec<Spot> {
    let is_within = |it: &Spot| scope == Scope::Game || it.chapter == spot.chapter;
    Spot::all(&spot.pack).filter(|it| !it.is_encore() && is_within(it)).collect()
}

fn title_of(scope: Scope, spot: &Spot) -> String {
    match scope {
        Scope::Game => format!("{}: whole game", spot.pack.title),
        _ => format!("{}: whole chapter", spot.chapter().title),
    }
}

impl Track {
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
    pub fn of_levels(scope: Scope, spot: &Spot) -> Result<Self, LevelError> {
        let mut track = Self { scope, title: title_of(scope, spot), hashes: Vec::new(), stops: Vec::new() };
        for spot in levels_of(scope, spot) {
            let level = level::load_without_scenery(&spot.entry().file)?;
            track.hashes.push(level.blueprint.gameplay_hash());
            track.stops.push(level.info.title);
        }
        Ok(track)
    }

    /// The chapter that `spot` is in, which is these `levels` of a whole game's track.
    pub fn chapter(&self, spot: &Spot, levels: Range<usize>) -> Self {
        let (hashes, stops) = (self.hashes[levels.clone()].into(), self.stops[levels].into());
        Self { scope: Scope::Chapter, title: title_of(Scope::Chapter, spot), hashes, stops }
    }

    /// The record's name in the store, and its replay's on disk.
    pub fn key(&self, rules: &Rules) -> String {
        let content = match self.hashes[..] {
            [only] => only,
            _ => stable_hash(&Vec::from_iter(self.hashes.iter().flat_map(|hash| hash.to_le_bytes()))),
        };
        let tuning = match rules.changes().as_deref() {
            None => "mixed".into(),
            Some([]) => "standard".into(),
            Some(changes) => format!("{:016x}", stable_hash(changes.join(",").as_bytes())),
        };
        let assisted = if rules.assisted { "-assisted" } else { "" };
        format!("{:?}-{content:016x}-p{PHYSICS_VERSION}-{tuning}{assisted}", self.scope).to_lowercase()
    }

    /// The stored times, if there are any, under today's names.
    pub fn record(&self, rules: &Rules, records: &Records) -> Record {
        let mut remarks = rules.changes().unwrap_or_else(|| vec!["tuning changed".into()]);
        remarks.extend(rules.assisted.then(|| "assisted".into()));
        let title = if remarks.is_empty() {
            self.title.clone()
        } else {
            format!("{} ({})", self.title, remarks.join(", "))
        };
        let stored = records.get(&self.key(rules)).filter(|record| record.stops.len() == self.stops.len());
        Record { title, stops: self.stops.clone(), ..stored.cloned().unwrap_or_default() }
    }
}

impl Rules {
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
