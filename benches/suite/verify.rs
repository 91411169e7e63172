//! All that `verify` does: read the replay and its map, build the stage, play, and compare the checksums.

use std::fs;

use double_axel::internals::assets::Location;
use double_axel::internals::level;
use double_axel::internals::replay::{Playback, Recorder, Replay};
use double_axel::internals::sim::geometry::TICKS_PER_SECOND;
use double_axel::internals::sim::{Stage, Tuning};

use crate::course::{Course, random_input};
use crate::measure::{figure, median_time};

const SECONDS: u32 = 60;
const TICKS: u32 = SECONDS * TICKS_PER_SECOND;

pub fn from_files() {
    let (course, folder) = (Course::new(), tempfile::tempdir().expect("a temporary folder can be made"));
    let (map, replay) = (folder.path().join("course.tmx"), folder.path().join("run.replay"));
    fs::write(&map, course.tmx()).expect("the map can be written");
    let (inputs, stage) = (random_input(TICKS as usize, 1), Stage::new(&course.terrain()));
    let recorder = Recorder::playing(&inputs, &stage, &Tuning::default());
    recorder.replay("course.tmx".into()).save(&replay).expect("the replay can be written");

    let time = median_time(201, &[(Location::Disk(map), Location::Disk(replay))], |(map, replay)| {
        let replay = Replay::load(replay).expect("the replay is valid");
        let stage = Stage::new(&level::load_gameplay(map).expect("the map is valid"));
        let verdict = Playback::as_recorded(&replay, &stage).verdict();
        assert_eq!((verdict.ticks, verdict.warning()), (TICKS, None));
    });
    figure(&format!("ms for a replay of {SECONDS} s"), format_args!("{:.2}", time.as_secs_f64() * 1000.0));
    figure("times real time (target: at least 10000)", (f64::from(SECONDS) / time.as_secs_f64()).round());
}
