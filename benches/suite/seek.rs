//! The replay viewer's seek, in a replay of half an hour.

use std::fs;
use std::sync::Arc;

use double_axel::internals::assets::Location;
use double_axel::internals::level;
use double_axel::internals::replay::{Attempt, Seeker};
use double_axel::internals::sim::geometry::TICKS_PER_SECOND;
use double_axel::internals::sim::{Input, Tuning};

use crate::course::{Course, random_input};
use crate::measure::{figure, median_time};

const TICKS: u32 = 30 * 60 * TICKS_PER_SECOND;
/// She retries this often, which keeps her from the exit.
const LIFE_TICKS: usize = 600;

pub fn in_half_an_hour() {
    let folder = tempfile::tempdir().expect("a temporary folder can be made");
    let map = folder.path().join("course.tmx");
    fs::write(&map, Course::new().tmx()).expect("the map can be written");
    let course = Arc::new(level::Course::load(&Location::Disk(map)).expect("the map is valid"));
    let mut inputs = random_input(TICKS as usize, 1);
    inputs.iter_mut().step_by(LIFE_TICKS).for_each(|input| *input = Input::RETRY);

    let open = |(): &()| Seeker::new(Attempt::new(course.clone(), Tuning::default()), &inputs);
    let seeker = open(&());
    assert_eq!(seeker.ticks(), TICKS);
    let seek = |tick: u32| median_time(5, &[tick], |tick| assert_eq!(seeker.at(*tick).state.tick, *tick));
    let slowest = (0..=TICKS).step_by(107).map(seek).max().unwrap_or_default();
    figure(
        "ms for the slowest seek (target: under 50)",
        format_args!("{:.2}", slowest.as_secs_f64() * 1000.0),
    );
    figure(
        "ms to open or reload it",
        format_args!("{:.0}", median_time(5, &[()], open).as_secs_f64() * 1000.0),
    );
}
