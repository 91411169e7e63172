//! All that `verify` does: read the replay and its map, build the stage, play, and compare the checksums.

use std::fs;
use std::process::Command;

use double_axel::internals::assets::Location;
use double_axel::internals::level;
use double_axel::internals::replay::{Origin, Playback, Recorder, Replay, WholeRun};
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

/// The executable, on the campaign's routes. Each is given up just short of the exit until the run is an hour long.
pub fn whole_game() {
    let campaign = level::Pack::campaign();
    let routes = campaign.levels().filter(|entry| entry.encore_notes.is_none()).map(|entry| {
        let route = Replay::load(&Location::Embedded(format!("levels/{}.replay", entry.key)));
        let stage = Stage::new(&level::load_gameplay(&entry.file).expect("the map is valid"));
        (&entry.key, route.expect("each level has a route").inputs, stage)
    });
    let routes = Vec::from_iter(routes);
    let once: usize = routes.iter().map(|(_, inputs, _)| inputs.len() - 1).sum();
    let tries = (3600 * TICKS_PER_SECOND as usize).div_ceil(once);
    let parts = routes.iter().flat_map(|(name, inputs, stage)| {
        (1..=tries).map(move |attempt| {
            let played = &inputs[..inputs.len() - usize::from(attempt < tries)];
            Recorder::playing(played, stage, &stage.standard).replay((*name).clone())
        })
    });
    let run = WholeRun { parts: parts.collect(), origin: Origin::default(), category: None };
    let folder = tempfile::tempdir().expect("a temporary folder can be made");
    run.save(&folder.path().join("run.replay")).expect("the replay can be written");

    let time = median_time(11, &[()], |()| {
        let mut verify = Command::new(env!("CARGO_BIN_EXE_double-axel"));
        let output = verify.args(["verify", "run.replay"]).current_dir(&folder).output().expect("it starts");
        assert!(output.status.success() && output.stderr.is_empty());
        assert!(String::from_utf8_lossy(&output.stdout).contains("whole game"));
    });
    let minutes = run.parts.iter().map(|part| part.inputs.len()).sum::<usize>() / TICKS as usize;
    figure("minutes, levels and parts", format_args!("{minutes}, {} and {}", routes.len(), run.parts.len()));
    figure("ms for the command (target: under 1000)", time.as_millis());
}
