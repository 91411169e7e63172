//! Every save, record and best run as one file, to move between a browser and a computer or to keep.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::{Format, version_of};
use super::{Attachment, Progress, RecordKey, Records, SLOTS, Store};
use crate::text::text;

pub const FILE_NAME: &str = "double-axel-saves.json";
const VERSION: i64 = 1;
/// The field that tells this kind of file.
const MARK: &str = "\"double_axel_saves\"";

/// Each part is the text of its own file, and so has its own version and migrations.
#[derive(Serialize, Deserialize)]
struct File {
    double_axel_saves: i64,
    slots: Vec<String>,
    custom: String,
    records: String,
    /// Replays, by the keys of their records.
    bests: BTreeMap<String, String>,
}

/// What an import has done.
#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    /// The slots that took a save, from 0.
    pub slots: Vec<usize>,
    /// Saves for which no slot was free.
    pub left_out: usize,
    pub bests: usize,
}

impl Imported {
    /// A sentence a line.
    pub fn report(&self) -> Vec<String> {
        let slots = self.slots.iter().map(|slot| text!("import-slot", number = slot + 1));
        let left_out = (self.left_out > 0).then(|| text!("import-left-out", count = self.left_out));
        slots.chain(left_out).chain([text!("import-bests", count = self.bests)]).collect()
    }
}

pub fn is_export(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains(MARK)
}

/// From what the game holds, so that it is whole even if nothing could be stored.
pub fn export(store: &Store, best_replay: impl Fn(&str) -> Option<String>) -> String {
    let file = File {
        double_axel_saves: VERSION,
        slots: store.slots.iter().map(|save| save.write()).collect(),
        custom: store.custom.write(),
        records: store.records.write(),
        bests: store.records.keys().filter_map(|key| Some((key.clone(), best_replay(key)?))).collect(),
    };
    serde_json::to_string_pretty(&file).expect("it holds only text")
}

fn part<T: Format>(text: &str) -> Result<T, String> {
    if version_of(text).is_some_and(|version| version > T::VERSION) {
        return Err(text!("import-newer"));
    }
    T::read(text).map(|(value, _)| value).map_err(|cause| text!("import-damaged", cause = cause.shown()))
}

/// Adds to what is there, and replaces nothing but a slower time. A faulty file changes nothing.
pub fn import(text: &str, store: &mut Store) -> Result<Imported, String> {
    let damaged = |error: serde_json::Error| text!("import-damaged", cause = error.to_string());
    let file: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
    if file["double_axel_saves"].as_i64().is_some_and(|version| version > VERSION) {
        return Err(text!("import-newer"));
    }
    let file: File = serde_json::from_value(file).map_err(damaged)?;
    let saves: Vec<Progress> = file.slots.iter().map(|save| part(save)).collect::<Result<_, _>>()?;
    let (custom, records): (Progress, Records) = (part(&file.custom)?, part(&file.records)?);

    let mut imported = Imported::default();
    for (own_slot, save) in saves.into_iter().enumerate().filter(|(_, save)| *save != Progress::default()) {
        if store.slots.iter().any(|held| held.includes(&save)) {
            continue;
        }
        // An earlier state of the same save gives way, as when a game is carried to and fro.
        let usable = || {
            (0..SLOTS).map(|step| (own_slot + step) % SLOTS).filter(|it| store.slots[*it].refusal.is_none())
        };
        let is_behind = |slot: &usize| *slot == own_slot && save.includes(&store.slots[*slot]);
        match usable().find(|slot| is_behind(slot) || *store.slots[*slot] == Progress::default()) {
            Some(slot) => {
                store.slots[slot].change(move |held| {
                    if save.includes(held) {
                        held.clone_from(&save);
                    }
                });
                imported.slots.push(slot);
            }
            None => imported.left_out += 1,
        }
    }
    if custom != Progress::default() {
        store.custom.change(move |held| held.add(&custom));
    }
    // A key becomes the name of a file.
    let is_plain = |key: &str| {
        RecordKey::parse(key).is_some() && key.chars().all(|it| it.is_ascii_alphanumeric() || it == '-')
    };
    for (key, record) in records.into_iter().filter(|(key, _)| is_plain(key)) {
        let beats = |ticks| store.records.get(&key).is_none_or(|held| held.is_beaten_by(ticks));
        imported.bests += usize::from(record.best_ticks().is_some_and(beats));
        let (best, named) = (record.best.clone(), key.clone());
        let replay = file.bests.get(&key).map(|text| Attachment {
            path: store.folders.best_replay(&key),
            text: text.as_str().into(),
            is_wanted: Box::new(move |records: &Records| {
                records.get(&named).is_some_and(|it| it.best == best)
            }),
        });
        store.records.change_with(replay, move |records| {
            records.entry(key.clone()).or_insert_with(|| record.clone()).add(&record)
        });
    }
    Ok(imported)
}
