//! The replay of each personal best.

use crate::assets::Location;
use crate::platform::files;
use crate::replay::{Attempt, Playback, Replay, ReplayError, name_level};
use crate::store::Store;

/// Writes a finished `attempt` as the replay of the record `key`, unless a quicker one is there.
pub fn keep_best_replay(
    attempt: &Attempt,
    assists: Vec<String>,
    key: &str,
    store: &Store,
) -> Result<(), ReplayError> {
    let path = store.folders.best_replay(key);
    // Another copy of the game may have set a better time since the records were read.
    let is_quicker = |kept: Replay| {
        let verdict = Playback::new(&kept, &attempt.course.stage, &attempt.tuning).verdict();
        verdict.finished && verdict.ticks < attempt.state.tick
    };
    // Records that could not be read may hold a better run, whose replay this is.
    if store.records.refusal.is_some() || Replay::load(&Location::Disk(path.clone())).is_ok_and(is_quicker) {
        return Ok(());
    }
    // If the folder cannot be made, the write says why.
    let _ = path.parent().map(files::make_folder);
    let mut replay = attempt.as_played();
    (replay.header.level, replay.header.assists) = (Some(name_level(&attempt.course.file, &path)), assists);
    replay.save(&path)
}
