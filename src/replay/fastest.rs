//! A level's fastest known route, which is kept beside its map.

use std::path::Path;

use super::{Playback, Recorder, Replay, name_level};
use crate::assets::Location;
use crate::level::Course;

const EXTENSION: &str = "fastest.replay";

/// Of two maps that would share a file, as `a.tmx` and `a.json` would, either may have `a.json.fastest.replay`.
pub fn fastest_route_file(map: &Location) -> Option<Location> {
    let path = map.path();
    let name = Path::new(path.file_name()?);
    let names = [name.with_added_extension(EXTENSION), name.with_extension(EXTENSION)];
    names.iter().map(|name| map.join(&name.to_string_lossy())).find(Location::is_there)
}

/// Only if it finishes `course` as it is, under the level's own tuning.
pub fn fastest_route(course: &Course) -> Option<Replay> {
    let (stored, stage) = (Replay::load(&fastest_route_file(&course.file)?).ok()?, &course.stage);
    let verdict = Playback::new(&stored, stage, &stage.standard).verdict();
    // Recorded anew, since an edit to the map may have left it good but with a stale hash.
    let mut route = Recorder::playing(&stored.inputs, stage, &stage.standard)
        .replay(name_level(&course.file, Path::new("")));
    route.header.origin = stored.header.origin;
    verdict.finished.then_some(route)
}
