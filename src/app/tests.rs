use std::sync::Arc;
use std::time::Duration;

use super::keyboard::Signal::{self, Pause, Press, Release};
use super::play::{Play, Programme};
use crate::replay::builtin_level;
use crate::run::Course;
use crate::sim::{Input, Phase, State, Tuning};

fn play(replay: Option<Vec<Input>>) -> Play {
    let course = Arc::new(Course::load(&builtin_level("garden-1").unwrap()).unwrap());
    Play::new(Programme { courses: vec![course], tuning: Tuning::default(), replay, record: None })
}

/// Frames at 30, 60 and 144 a second and at uneven times, each list adding up to a sixth of a second.
fn frame_patterns() -> [Vec<Duration>; 4] {
    let even = |count: u64| (1..=count).map(|frame| 166_666_667 * frame / count).collect::<Vec<u64>>();
    [even(5), even(10), even(24), vec![1_000_000, 1_500_000, 71_000_000, 90_000_000, 91_000_000, 166_666_667]]
        .map(|ends| {
            let starts = std::iter::once(0).chain(ends.clone());
            ends.into_iter().zip(starts).map(|(end, start)| Duration::from_nanos(end - start)).collect()
        })
}

fn tick(play: &mut Play, signals: &[Signal]) -> Phase {
    signals.iter().for_each(|signal| play.handle(*signal));
    play.advance(Duration::from_nanos(16_666_667), |_, _| {});
    play.attempt.state.player.phase
}

#[test]
fn the_same_keys_give_the_same_run_at_any_frame_rate() {
    let runs = frame_patterns().map(|frames| {
        let (mut play, mut random) = (play(None), fastrand::Rng::with_seed(7));
        let states = (0..200).map(|_| {
            for _ in 0..random.usize(0..4) {
                let button =
                    [Input::RIGHT, Input::RIGHT, Input::LEFT, Input::JUMP, Input::JUMP][random.usize(0..5)];
                play.handle(if random.bool() { Press(button) } else { Release(button) });
            }
            frames.iter().for_each(|frame| play.advance(*frame, |_, _| {}));
            play.attempt.state.clone()
        });
        states.collect::<Vec<State>>()
    });
    assert_eq!(runs[0].last().unwrap().tick, 2000);
    assert!(runs[0].iter().any(|state| state.player.spinning));
    assert!(runs.iter().all(|run| *run == runs[0]));
}

#[test]
fn a_replay_ends_in_the_same_state_at_any_frame_rate() {
    let inputs = "31,R\n13,R,J\n2,R\n9,L,J\n47,R".parse::<crate::replay::Replay>().unwrap().inputs;
    let ends = frame_patterns().map(|frames| {
        let mut play = play(Some(inputs.clone()));
        for frame in frames.iter().cycle() {
            play.advance(*frame, |_, _| {});
            if play.is_over() {
                break;
            }
        }
        play.attempt.state
    });
    assert_eq!(ends[0].tick, 102);
    assert!(ends.iter().all(|end| *end == ends[0]));
}

#[test]
fn a_tap_shorter_than_a_frame_jumps_and_two_taps_jump_twice() {
    let (mut play, tap) = (play(None), [Press(Input::JUMP), Release(Input::JUMP)]);
    assert_eq!(tick(&mut play, &[tap, tap].concat()), Phase::Rise);
    (0..2).for_each(|_| _ = tick(&mut play, &[]));
    assert!(play.attempt.state.player.spinning);
}

#[test]
fn a_jump_held_through_a_pause_is_locked_and_a_direction_is_not() {
    let mut play = play(None);
    assert_eq!(tick(&mut play, &[Pause, Press(Input::JUMP), Press(Input::RIGHT), Pause]), Phase::Ground);
    assert!(play.attempt.state.player.run > 0.0);
    assert_eq!(tick(&mut play, &[Release(Input::JUMP), Press(Input::JUMP)]), Phase::Rise);
}

#[test]
fn a_long_stall_does_not_make_the_game_race() {
    let mut play = play(None);
    play.advance(Duration::from_secs(30), |_, _| {});
    assert_eq!(play.attempt.state.tick, 6);
}
