//! The replay of each personal best. None is ever given that is not its record's run.

use std::path::{Path, PathBuf};

use crate::assets::Location;
use crate::platform::files;
use crate::replay::{Attempt, Replay, name_level};
use crate::store::{Attachment, Folders, Record, RecordKey, Records, Split, Store};

/// A finished `attempt`, to be written as the replay of the record `key` if that has `splits` as its best.
pub fn attach_replay(
    attempt: &Attempt,
    assists: Vec<String>,
    key: String,
    splits: Vec<Split>,
    folders: &Folders,
) -> Attachment<Records> {
    let (path, mut replay) = (folders.best_replay(&key), attempt.as_played());
    (replay.header.level, replay.header.assists) = (Some(name_level(&attempt.course.file, &path)), assists);
    // A quicker run whose record was lost is still the player's best.
    if let Some(quicker) = load(&path).filter(|kept| kept.inputs.len() < replay.inputs.len()) {
        let _ = quicker.save(&path.with_extension(format!("{}-ticks.replay", quicker.inputs.len())));
    }
    let is_wanted = move |records: &Records| records.get(&key).is_some_and(|record| record.best == splits);
    Attachment { path, text: replay.to_string().into(), is_wanted: Box::new(is_wanted) }
}

/// The run of the record `key`, even if it has yet to reach the disk.
pub fn best_replay(key: &str, store: &Store) -> Option<Replay> {
    let record = store.records.get(key)?;
    let fresh = store.records.attached(&store.folders.best_replay(key)).and_then(|text| text.parse().ok());
    (fresh.filter(|replay| is_run_of(key, record, replay)))
        .or_else(|| on_disk(key, record, &store.folders).map(|(_, replay)| replay))
}

pub fn best_replay_file(key: &str, record: &Record, folders: &Folders) -> Option<PathBuf> {
    on_disk(key, record, folders).map(|(path, _)| path)
}

fn on_disk(key: &str, record: &Record, folders: &Folders) -> Option<(PathBuf, Replay)> {
    let path = folders.best_replay(key);
    let run_at = |path: &Path| load(path).filter(|replay| is_run_of(key, record, replay));
    if let Some(replay) = run_at(&path) {
        return Some((path, replay));
    }
    // The game may have been stopped between writing the record and renaming its replay.
    let staged = Attachment::<Records>::staged(&path);
    let replay = run_at(&staged)?;
    Some((if files::rename(&staged, &path).is_ok() { path } else { staged }, replay))
}

fn load(path: &Path) -> Option<Replay> {
    Replay::load(&Location::Disk(path.into())).ok()
}

/// A recording ends on the tick of the finish.
fn is_run_of(key: &str, record: &Record, Replay { header, inputs, .. }: &Replay) -> bool {
    let edition = RecordKey::parse(key).map(|key| (key.edition.content, key.edition.physics));
    header.level_hash.zip(header.physics) == edition && record.best_ticks() == Some(inputs.len() as u32)
}
