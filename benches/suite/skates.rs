//! How skates handle, by scripted and modelled players. Nothing here is timed.

use double_axel::internals::sim::geometry::tiles;
use double_axel::internals::sim::sketch::block;
use double_axel::internals::sim::{Blueprint, Class, Event, Input, Point, Rect, Stage, State, Tuning, step};
use fastrand::Rng;

use crate::measure::figure;

const TRIES: u32 = 2000;
const FLOOR: f32 = 20.0;
/// The ticks in which a player sees a thing and answers it.
const REACTION: u32 = 12;

pub fn handling() {
    stopping();
    landing();
    newcomer();
}

fn tunings() -> [(&'static str, Tuning); 2] {
    [("on foot", Tuning::default()), ("on skates", Tuning { skates: true, ..Tuning::default() })]
}

/// Each floor is its left end and its width.
fn floors(class: Class, floors: &[[f32; 2]]) -> Stage {
    let items = floors.iter().map(|[x, width]| block(class, [*x, FLOOR, *width, 1.0])).collect();
    Stage::new(&Blueprint::new(Rect::from_tiles(0.0, 0.0, 400.0, FLOOR + 2.0), items))
}

fn at_top_speed(stage: &Stage, tuning: &Tuning) -> State {
    let mut state = State::starting_at(Point::from_tiles(2.0, FLOOR), stage, tuning);
    state.player.run = tuning.top_speed();
    state
}

/// Ticks of normal noise.
fn noise(deviation: f32, random: &mut Rng) -> i32 {
    (((0..12).map(|_| random.f32()).sum::<f32>() - 6.0) * deviation).round() as i32
}

fn stopping() {
    for class in [Class::Solid, Class::Ice] {
        for (name, tuning) in tunings() {
            let stage = floors(class, &[[0.0, 400.0]]);
            let mut state = at_top_speed(&stage, &tuning);
            while state.player.run > 0.0 {
                step(&mut state, &stage, &tuning, Input::NONE);
            }
            let far = tiles(state.player.feet.x) - 2.0;
            figure(
                &format!("stopping {name}, on {}", class.name()),
                format_args!("{} ticks, {far:.2} tiles", state.tick),
            );
        }
    }
}

/// Both jumps from top speed, onto a ledge at half their length. The player lets go above it, with 2 ticks of noise.
/// One who corrects sees where she has stopped, and taps toward the middle with the same noise.
fn landing() {
    for width in [1.0, 2.0, 3.0] {
        for (name, tuning) in tunings() {
            let middle = 2.0 + tuning.top_speed() * 0.6;
            let stage = floors(Class::Solid, &[[0.0, 2.0], [middle - width / 2.0, width]]);
            let lands = |lets_go: i32, correction: Option<i32>| {
                let (mut state, mut tap) = (at_top_speed(&stage, &tuning), (Input::NONE, 0));
                for tick in 0..120 {
                    let off = tiles(state.player.feet.x) - middle;
                    if let Some(error) =
                        correction.filter(|_| tick == lets_go + REACTION as i32 && off.abs() > width / 2.0)
                    {
                        // From rest, a tap of n ticks in the air takes her n²/70 tiles.
                        let ticks = (off.abs() * 70.0).sqrt() as i32 + error;
                        tap = (if off > 0.0 { Input::LEFT } else { Input::RIGHT }, tick + ticks);
                    }
                    let steer = if tick < lets_go {
                        Input::RIGHT
                    } else if tick < tap.1 {
                        tap.0
                    } else {
                        Input::NONE
                    };
                    step(&mut state, &stage, &tuning, if tick == 28 { steer } else { steer | Input::JUMP });
                }
                state.deaths == 0 && tiles(state.player.feet.x) > 3.0
            };
            let window = Vec::from_iter((0..80).filter(|tick| lands(*tick, None)));
            let [blind, corrected] = [false, true].map(|corrects| {
                let mut random = Rng::with_seed(1);
                let mut tries = || {
                    lands(
                        window[window.len() / 2] + noise(2.0, &mut random),
                        corrects.then(|| noise(2.0, &mut random)),
                    )
                };
                (0..TRIES).filter(|_| tries()).count() as f32 * 100.0 / TRIES as f32
            });
            figure(
                &format!("landing {name}, on {width} tiles"),
                format_args!(
                    "a window of {} ticks; {blind:.0}% land, or {corrected:.0}% with a correction",
                    window.len()
                ),
            );
        }
    }
}

/// Holds Right for five seconds and taps Jump to a beat of their own, with 3 ticks of noise, heedless of the floor.
fn newcomer() {
    let ([_, (_, tuning)], stage) = (tunings(), floors(Class::Solid, &[[0.0, 400.0]]));
    for (name, gaps) in
        [("an even beat of 12 to 36 ticks", None), ("pairs of taps, 40 to 80 ticks apart", Some(40..=80))]
    {
        let (mut random, mut lucky, mut spins, mut combinations) = (Rng::with_seed(1), 0, 0, 0);
        for _ in 0..TRIES {
            let beat = random.i32(12..=36);
            let gaps = [beat, gaps.clone().map_or(beat, |gaps| random.i32(gaps))];
            let (mut state, before) =
                (State::starting_at(Point::from_tiles(2.0, FLOOR), &stage, &tuning), combinations);
            for gap in gaps.into_iter().cycle() {
                let (hold, gap) = (random.i32(4..10), gap + noise(3.0, &mut random));
                for tick in 0..gap.max(hold + 1) {
                    let input = if tick < hold { Input::RIGHT | Input::JUMP } else { Input::RIGHT };
                    let events =
                        if state.tick < 300 { step(&mut state, &stage, &tuning, input) } else { break };
                    spins += u32::from(state.player.skating.since_spin == Some(0));
                    combinations +=
                        events.iter().filter(|it| matches!(it, Event::Combination { .. })).count() as u32;
                }
                if state.tick == 300 {
                    break;
                }
            }
            lucky += u32::from(combinations > before);
        }
        let (lucky, share) = (lucky * 100 / TRIES, combinations * 100 / spins);
        figure(name, format_args!("{lucky}% get a combination in 5 s; {share}% of spins lead to one"));
    }
}
