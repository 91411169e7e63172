//! What is timed, under which conditions, and so which record a time belongs to.

use std::ops::Range;

use super::Category;
use super::category::Features;
use crate::assets::Location;
use crate::level::{self, Card, Course, Entry, LevelError, released};
use crate::sim::objects::checkpoint::ORDER;
use crate::sim::{Changes, Class, ObjectId, stable_hash};
use crate::store::{Edition, PackLevel, Record, RecordKey, Records, Settings};

const ON_SKATES: &str = "skates=true";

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
    pub(super) title: String,
    /// The name of each level, which outlasts edits to it. A level's own run may have a second name for it.
    pub(super) levels: Vec<String>,
    /// The gameplay hash of each level.
    pub hashes: Vec<u64>,
    features: Vec<Features>,
    stops: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Conditions {
    /// The fewest changes to each level's own tuning. None once they have changed during the run.
    pub tuning: Option<Changes>,
    pub assisted: bool,
    pub category: Category,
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

pub(super) fn title_of(scope: Scope, place: &PackLevel) -> String {
    match scope {
        Scope::Game => format!("{}: whole game", place.pack.title),
        _ => format!("{}: whole chapter", place.chapter().title),
    }
}

/// A built-in level's name, or a map's whole path.
fn lasting_name(file: &Location) -> String {
    match file {
        Location::Embedded(_) => released::built_in_name(file).unwrap_or_default().into(),
        Location::Disk(_) | Location::Packed(..) => file.real_path().display().to_string(),
    }
}

impl RunPlan {
    pub fn of_level(course: &Course) -> Self {
        let lanterns = course.stage.objects_of(Class::Checkpoint).count();
        let features = Features::of_stage(&course.stage);
        Self::of_map(&course.file, &course.level.info.title, course.stage.hash, lanterns, features)
    }

    /// As [`Self::of_level`], without building a stage.
    pub fn of_card(entry: &Entry, card: &Card) -> Self {
        let features = Features::of_card(card);
        Self::of_map(&entry.file, &card.info.title, card.hash, card.checkpoints.len(), features)
            .listed_as(Some(entry))
    }

    /// Lets a level's records be found by its key in a pack too, which may outlast its path.
    pub fn listed_as(mut self, entry: Option<&Entry>) -> Self {
        self.levels.extend(entry.map(|entry| entry.key.clone()).filter(|key| *key != self.levels[0]));
        self
    }

    fn of_map(file: &Location, title: &str, hash: u64, lanterns: usize, features: Features) -> Self {
        let lanterns = (1..=lanterns).map(|number| format!("Lantern {number}"));
        Self {
            scope: Scope::Level,
            title: title.into(),
            levels: vec![lasting_name(file)],
            hashes: vec![hash],
            features: vec![features],
            stops: lanterns.chain(["Exit".into()]).collect(),
        }
    }

    /// Reads each of [`levels_of`], as it is on disk now.
    pub fn of_levels(scope: Scope, place: &PackLevel) -> Result<Self, LevelError> {
        Self::through(scope, place, |entry| Ok(Card::of(&level::load_without_scenery(&entry.file)?)))
    }

    /// As [`Self::of_levels`], but from the cards that the menus have read. None if a map is faulty.
    pub fn of_cards(scope: Scope, place: &PackLevel) -> Option<Self> {
        Self::through(scope, place, |entry| entry.card().cloned().map_err(drop)).ok()
    }

    fn through<E>(
        scope: Scope,
        place: &PackLevel,
        read: impl Fn(&Entry) -> Result<Card, E>,
    ) -> Result<Self, E> {
        let places = levels_of(scope, place);
        let cards: Vec<Card> = places.iter().map(|it| read(it.entry())).collect::<Result<_, E>>()?;
        Ok(Self {
            scope,
            title: title_of(scope, place),
            levels: places.iter().map(|it| it.entry().key.clone()).collect(),
            hashes: cards.iter().map(|card| card.hash).collect(),
            features: cards.iter().map(Features::of_card).collect(),
            stops: cards.into_iter().map(|card| card.info.title).collect(),
        })
    }

    /// The chapter that `place` is in, which is these `levels` of a whole game's plan.
    pub fn chapter(&self, place: &PackLevel, levels: Range<usize>) -> Self {
        Self {
            scope: Scope::Chapter,
            title: title_of(Scope::Chapter, place),
            levels: self.levels[levels.clone()].into(),
            hashes: self.hashes[levels.clone()].into(),
            features: self.features[levels.clone()].into(),
            stops: self.stops[levels].into(),
        }
    }

    pub fn edition(&self) -> Edition {
        Edition::today(content_of(&self.hashes))
    }

    /// False where it would be the same as any.
    pub fn has_category(&self, category: Category) -> bool {
        self.features.iter().any(|level| level.has(category))
    }

    /// Those of a run in `category` that is otherwise under `conditions`.
    pub fn in_category(&self, category: Category, mut conditions: Conditions) -> Conditions {
        conditions.category = if self.has_category(category) { category } else { Category::Any };
        if conditions.category == Category::Skates
            && let Some(changes) = &mut conditions.tuning
            && !changes.entries().iter().any(|entry| entry == ON_SKATES)
        {
            changes.add_setting(ON_SKATES).expect("it is a key of the tuning");
        }
        conditions
    }

    /// The record's name in the store, and its replay's on disk.
    pub fn key(&self, conditions: &Conditions) -> String {
        let (tuning, category) = (&conditions.tuning_name(), conditions.category.in_keys());
        let (scope, assisted) = (self.scope.name(), conditions.assisted);
        RecordKey { scope, edition: self.edition(), tuning, category, assisted }.to_string()
    }

    /// The stored times, if there are any, under today's names.
    pub fn record(&self, conditions: &Conditions, records: &Records) -> Record {
        let mut remarks = conditions.changes().unwrap_or_else(|| vec!["tuning changed".into()]);
        let skates = remarks.extract_if(.., |it| it == ON_SKATES).last().map(|_| Category::Skates);
        let rules = Some(conditions.category).filter(|it| !it.in_keys().is_empty());
        remarks.splice(..0, rules.into_iter().chain(skates).map(|it| it.in_words().into()));
        remarks.extend(conditions.assisted.then(|| "assisted".into()));
        let title = if remarks.is_empty() {
            self.title.clone()
        } else {
            format!("{} ({})", self.title, remarks.join(", "))
        };
        let stored =
            records.get(&self.key(conditions)).filter(|record| record.stops.len() == self.stops.len());
        let mut record = Record {
            title,
            stops: self.stops.clone(),
            carried_to: None,
            ..stored.cloned().unwrap_or_default()
        };
        record.levels.extend(self.levels.iter().cloned());
        record
    }
}

/// The hash of a run through levels with these.
pub(super) fn content_of(hashes: &[u64]) -> u64 {
    match hashes {
        [only] => *only,
        _ => stable_hash(&Vec::from_iter(hashes.iter().flat_map(|hash| hash.to_le_bytes()))),
    }
}

impl Conditions {
    /// As every run begins.
    pub fn unassisted(tuning: Changes) -> Self {
        Self { tuning: Some(tuning), assisted: false, category: Category::Any }
    }

    /// For a run from the menus that begins with `first`.
    pub fn of_settings(settings: &Settings, first: &PackLevel) -> Self {
        let standard = first.entry().card().map(|card| card.standard.clone()).unwrap_or_default();
        let tuning = Changes::between(&standard, &settings.tuning(&standard));
        Self { assisted: settings.assists().next().is_some(), ..Self::unassisted(tuning) }
    }

    pub(super) fn tuning_name(&self) -> String {
        match self.changes().as_deref() {
            None => "mixed".into(),
            Some([]) => RecordKey::STANDARD.into(),
            Some(changes) => format!("{:016x}", stable_hash(changes.join(",").as_bytes())),
        }
    }

    /// Sorted, so that keys outlive a reordering of the tuning's table.
    fn changes(&self) -> Option<Vec<String>> {
        let mut changes = self.tuning.as_ref()?.entries();
        changes.sort();
        Some(changes)
    }
}
