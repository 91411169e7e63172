//! What a web page calls, in place of a command line.

use super::launch::{Opening, main_loop, window_mode};
use crate::assets::{self, Location};
use crate::level;
use crate::platform::window;
use crate::replay::{Playback, Replay, find_level};
use crate::store::{Folders, Store};
use crate::view::Atlas;

/// Starts the game at its title, and returns while it goes on.
pub fn start() {
    let store = Store::open(Folders::locate());
    window::start(window_mode(&store.settings), async |window| {
        main_loop(window, Atlas::unpack(), store, Opening::Title, None)
            .await
            .expect("a page has no recording to write");
    });
}

/// How many of the stored routes finish here with every checksum that they were recorded with.
#[unsafe(no_mangle)]
extern "C" fn count_routes_that_agree() -> usize {
    let agrees = |name: String| {
        let file = Location::Embedded(name);
        let replay = Replay::load(&file).ok().filter(|it| !it.checksums.is_empty())?;
        let map = find_level(replay.header.level.as_ref()?, &file)?;
        let course = replay.course_from(&map, level::load_without_scenery(&map).ok()?);
        let verdict =
            Playback::new(&replay, &course.stage, &replay.header.tuning_on(&course.stage)).verdict();
        (verdict.finished && verdict.warnings.is_empty()).then_some(())
    };
    assets::embedded_names().into_iter().filter(|name| name.ends_with(".replay")).filter_map(agrees).count()
}
