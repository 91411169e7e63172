//! The runs in `tests/fixtures/*/runs`, captured from released executables, against today's trace.

use std::fs;
use std::path::{Path, PathBuf};

use flate2::Crc;
use rayon::prelude::*;

use super::Line;
use crate::level::released;
use crate::replay::{Playback, Replay};
use crate::sim::Stage;

/// As in `capture.py`, which describes the files.
const TICKS_A_SUM: usize = 300;

fn sums(replay: &Replay, stage: &Stage) -> Vec<String> {
    let (mut playback, tuning) = (Playback::as_recorded(replay, stage), replay.header.tuning_on(stage));
    let (mut crc, mut sums, mut line) = (Crc::new(), Vec::new(), Vec::new());
    while let Some(events) = playback.advance() {
        line.clear();
        serde_json::to_writer(&mut line, &Line::new(&playback.state, &tuning, &events)).unwrap();
        crc.update(&line[..line.iter().rposition(|byte| *byte == b']').unwrap()]);
        sums.truncate((playback.state.tick as usize - 1) / TICKS_A_SUM);
        sums.push(crc.sum());
    }
    sums.iter().map(|sum| format!("{sum:08x}")).collect()
}

/// How many runs the file holds.
fn assert_plays_as_captured(file: &Path) -> usize {
    let text = fs::read_to_string(file).unwrap();
    let (header, _) = text.split_once("input ").unwrap();
    let recorded = header.parse::<Replay>().unwrap().header;
    let level = released::with_hash(recorded.level.as_ref().unwrap(), recorded.level_hash.unwrap());
    let level = level.unwrap_or_else(|| panic!("{}: its level is not kept", file.display()));
    let stage = Stage::under(&level.blueprint, recorded.rules());
    let (mut run, mut inputs, mut count) = ("", String::new(), 0);
    for (key, value) in text.lines().filter_map(|line| line.split_once(": ")) {
        match key.split_once(' ') {
            Some(("input", name)) => (run, inputs) = (name, value.replace(' ', "\n")),
            Some(("trace", tuning)) => {
                let found = sums(&format!("{header}tuning: {tuning}\n{inputs}").parse().unwrap(), &stage);
                let agreed = found.iter().zip(value.split(' ')).take_while(|(a, b)| a == b).count();
                let (file, tick) = (file.display(), agreed * TICKS_A_SUM);
                assert!(found.join(" ") == value, "{file}: {run}, {tuning}: differs soon after tick {tick}");
                count += 1;
            }
            _ => {}
        }
    }
    count
}

#[test]
fn every_captured_run_plays_tick_for_tick() {
    let inside = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path());
    let releases = inside([env!("CARGO_MANIFEST_DIR"), "tests/fixtures"].iter().collect());
    let files = releases.flat_map(|release| inside(release.join("runs")));
    let files: Vec<PathBuf> = files.filter(|file| file.extension().is_some_and(|it| it == "runs")).collect();
    let runs: usize = files.par_iter().map(|file| assert_plays_as_captured(file)).sum();
    assert!(runs >= 680 + 856, "only {runs} runs were found");
}
