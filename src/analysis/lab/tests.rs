//! Each station is played in its own room, on both sides of its boundary.

use super::*;
use crate::analysis::replaying::typed;
use crate::level::load_gameplay;
use crate::sim::geometry::{TILE, units};
use crate::sim::tuning::KEYS;
use crate::sim::{Class, Point, Stage, State, step};

struct Room {
    station: Station,
    stage: Stage,
    tuning: Tuning,
}

impl Room {
    fn new(station: Station, settings: &str) -> Self {
        let mut tuning = station.standard();
        settings.split_whitespace().for_each(|setting| tuning.assign(setting).unwrap());
        Self { station, stage: Stage::new(&load_gameplay(&station.room()).unwrap()), tuning }
    }

    fn play(&self, mut state: State, lines: &str) -> Vec<Judgement> {
        let (Self { stage, tuning, .. }, mut judge) = (self, Judge::new(self.station));
        let verdicts = typed(lines).into_iter().filter_map(|input| {
            let before = state.clone();
            let events = step(&mut state, stage, tuning, input);
            judge.watch(&Tick { before: &before, after: &state, events: &events, stage, tuning })
        });
        verdicts.collect()
    }

    fn standing(&self, x: f32, y: f32) -> State {
        State::starting_at(Point::from_tiles(x, y), &self.stage, &self.tuning)
    }

    /// The first judgement that counts, which must agree with the shaded window.
    #[track_caller]
    fn judge(&self, state: State, lines: &str) -> Option<Judgement> {
        let judgement = self.play(state, lines).into_iter().find(|judgement| judgement.value.is_some())?;
        let window = self.station.axis(&self.tuning).window;
        assert_eq!(
            window.contains(&judgement.value?),
            judgement.is_hit,
            "{lines}: {judgement:?} in {window:?}"
        );
        Some(judgement)
    }

    /// The verdicts on a family of attempts from one place, in its order.
    fn sweep(&self, [x, y]: [f32; 2], most: u32, lines: impl Fn(u32) -> String) -> Vec<Judgement> {
        (1..=most).filter_map(|ticks| self.judge(self.standing(x, y), &lines(ticks))).collect()
    }
}

const FLOOR: [f32; 2] = [21.0, 17.0];

#[track_caller]
fn words_at<const N: usize>(verdicts: &[Judgement], values: [i32; N]) -> [&str; N] {
    values.map(|value| verdicts.iter().find(|it| it.value == Some(value)).map_or("none", |it| &it.words))
}

#[test]
fn every_station_has_a_sign_a_real_key_and_floor_at_both_doors() {
    for station in Station::ALL {
        let room = Room::new(station, "");
        assert!(load_gameplay(&station.room()).unwrap().items.iter().any(|item| item.class == Class::Sign));
        assert!(KEYS.iter().any(|key| key.name == station.tuning_key()));
        assert!([2.0, 38.0].iter().all(|x| room.standing(*x, 17.0).player.floor.is_some()));
        assert_eq!(station.neighbours()[1].neighbours()[0], station);
    }
}

#[test]
fn a_hold_is_measured_against_the_band() {
    let holds = |settings| Room::new(Station::Height, settings).sweep(FLOOR, 40, |n| format!("{n},J 90"));
    assert_eq!(
        words_at(&holds(""), [1, 8, 12, 15]),
        [
            "held 1 tick: 1.95 tiles, 0.87 too low",
            "held 8 ticks: 2.83 tiles",
            "held 12 ticks: 3.25 tiles",
            "held 15 ticks: 3.51 tiles, 0.12 too high"
        ]
    );
    for settings in ["curve=ballistic", "jump_height=8 gravity=60", "min_jump_time=0.1"] {
        let verdicts = holds(settings);
        assert!(verdicts.iter().any(|it| it.is_hit) && verdicts.iter().any(|it| !it.is_hit), "{settings}");
    }
}

#[test]
fn coyote_time_ends_on_its_last_tick() {
    let runs =
        |settings| Room::new(Station::Coyote, settings).sweep([22.0, 13.0], 42, |n| format!("{n},R 1,R,J"));
    assert_eq!(
        words_at(&runs(""), [-1, 0, 4, 6, 7, 8]),
        [
            "1 tick early: still on the ledge",
            "on the ledge's last tick, 6 to spare",
            "4 ticks late, 2 to spare",
            "6 ticks late, 0 to spare",
            "1 tick too late: that was the air jump",
            "2 ticks too late: that was the air jump"
        ]
    );
    assert_eq!(words_at(&runs("coyote_ticks=10"), [10, 11])[0], "10 ticks late, 0 to spare");
    assert_eq!(words_at(&runs("preset=raw air_jumps=0"), [1]), ["1 tick too late: she fell"]);
}

#[test]
fn the_buffer_keeps_a_press_for_its_ticks_and_no_more() {
    let presses =
        |settings| Room::new(Station::Buffer, settings).sweep(FLOOR, 30, |n| format!("21,J {n} 1,J 30"));
    assert_eq!(
        words_at(&presses(""), [-7, -6, -1, 0, 1]),
        [
            "1 tick too early: that was the air jump",
            "6 ticks early, 0 to spare",
            "1 tick early, 5 to spare",
            "on the very tick of the landing",
            "1 tick after landing: no buffer used"
        ]
    );
    assert_eq!(
        words_at(&presses("preset=strict air_jumps=0"), [-4, -3]),
        ["1 tick too early: the press was forgotten", "3 ticks early, 0 to spare"]
    );
    assert_eq!(words_at(&presses("preset=raw"), [-1]), ["1 tick too early: that was the air jump"]);
}

#[test]
fn a_button_held_on_the_landing_is_locked() {
    for settings in ["", "curve=ballistic preset=raw"] {
        let room = Room::new(Station::KeyLock, settings);
        assert_eq!(
            words_at(&room.sweep(FLOOR, 70, |n| format!("{n},J 70")), [-1, 0, 3]),
            [
                "let go 1 tick before landing: free to jump",
                "let go 1 tick too late: locked until then",
                "let go 4 ticks too late: locked until then"
            ]
        );
        let held = room.play(room.standing(21.0, 17.0), "200,J");
        assert_eq!(
            held.iter().map(|it| &it.words).collect::<Vec<_>>(),
            ["held through the landing: locked, no jump"]
        );
    }
}

#[test]
fn the_ledge_nudge_reaches_exactly_as_far_as_it_is_tuned() {
    for (settings, reach) in [("", 0.5), ("ledge_nudge=0.25", 0.25), ("ledge_nudge=1", 1.0)] {
        let room = Room::new(Station::Ledge, settings);
        let beside = |short: i32| {
            let mut state = room.standing(23.625, 15.0);
            state.player.feet.y = 13 * TILE + short;
            state
        };
        let words = |short: i32| room.judge(beside(short), "40,R,U").unwrap().words;
        assert_eq!(words(units(reach)), format!("{reach:.2} tile short, 0.00 to spare"));
        assert!(words(units(reach) + 1).ends_with("short: 0.001 too low"));
        assert_eq!(words(units(0.2)), format!("0.20 tile short, {:.2} to spare", reach - 0.2));
        assert_eq!(
            room.play(beside(units(0.2)), "40,R")[0].words,
            "0.20 tile short, but neither Jump nor Up was held"
        );
    }
    for (x, way) in [(23.0, 'R'), (35.0, 'L')] {
        let jumps =
            Room::new(Station::Ledge, "").sweep([x, 17.0], 21, |n| format!("{n},{way},U,J 40,{way},U"));
        assert_eq!((jumps.len(), jumps[0].is_hit, jumps[20].is_hit), (21, false, true));
    }
}

#[test]
fn the_corner_nudge_reaches_exactly_as_far_as_it_is_tuned() {
    for (settings, reach) in [("", 0.375), ("corner_nudge=0.125", 0.125)] {
        let room = Room::new(Station::Corner, settings);
        for (corner, side) in [(22.625, 1.0), (19.375, -1.0)] {
            let judgement = |under: f32| room.judge(room.standing(corner + side * under, 17.0), "30,J");
            assert_eq!(judgement(0.0), None);
            assert_eq!(judgement(reach).unwrap().words, format!("{reach:.2} tile under, 0.00 to spare"));
            assert!(judgement(reach + 0.001).unwrap().words.ends_with("0.001 too far: she hit her head"));
        }
    }
}

#[test]
fn a_spin_is_measured_against_the_line() {
    for settings in ["", "curve=ballistic", "air_jump_ratio=1"] {
        let room = Room::new(Station::Spin, settings);
        let spins = room.sweep(FLOOR, 34, |n| format!("{n},J 1 120,J"));
        let best = spins.iter().max_by_key(|it| it.value).unwrap();
        assert!(best.is_hit && !spins[0].is_hit, "{spins:?}");
        assert!((best.value.unwrap() - Arcs::of(&room.tuning).double.apex()).abs() < TILE / 16);
    }
    let early = Room::new(Station::Spin, "").sweep(FLOOR, 1, |_| "10,J 1 90,J".into());
    assert!(early[0].words.contains("ticks before the top"), "{early:?}");
    let late = Room::new(Station::Spin, "").sweep(FLOOR, 1, |_| "22,J 2 90,J".into());
    assert!(late[0].words.starts_with("spun 2 ticks after the top"), "{late:?}");
}

#[test]
fn a_missed_combination_says_by_how_much() {
    const START: [f32; 2] = [10.0, 17.0];
    let presses = |settings| {
        Room::new(Station::Combination, settings)
            .sweep(START, 50, |n| format!("9,R 2,R,J 2,R 2,R,J {n},R 1,R,J 30,R"))
    };
    assert_eq!(
        words_at(&presses(""), [-9, -7, -6, 0, 2, 6, 7]),
        [
            "3 ticks too early for a combination",
            "1 tick too early for a combination",
            "6 ticks early, 0 to spare: 12 tiles a second",
            "on the very tick of the landing: 12 tiles a second",
            "2 ticks late, 4 to spare: 12 tiles a second",
            "6 ticks late, 0 to spare: 12 tiles a second",
            "1 tick too late for a combination"
        ]
    );
    for settings in ["preset=strict", "combination_ticks=3"] {
        assert_eq!(words_at(&presses(settings), [-4]), ["1 tick too early for a combination"]);
    }
    let room = Room::new(Station::Combination, "");
    let remark = |lines| room.play(room.standing(START[0], START[1]), lines).pop().unwrap().words;
    assert_eq!(remark("2,J 2 2,J 29 9,J"), "in time, but not at a run: not counted");
    assert_eq!(remark("9,R 2,R,J 28,R 9,R,J"), "no spin before that landing: not counted");
}

#[test]
fn a_jump_is_measured_from_the_lip_of_the_ramp() {
    let jumps =
        |settings| Room::new(Station::Ramp, settings).sweep([7.0, 17.0], 130, |n| format!("{n},R 1,R,J"));
    assert_eq!(
        words_at(&jumps(""), [-10, -3, 0, 6, 8]),
        [
            "2 ticks too early: not yet on the ramp",
            "3 ticks before the lip: a hold peaks at 7.95 tiles",
            "on the very lip: a hold peaks at 8.01 tiles",
            "6 ticks late, 0 to spare: a hold peaks at 7.98 tiles",
            "2 ticks too late: that was the air jump"
        ]
    );
    assert_eq!(words_at(&jumps("preset=raw"), [1]), ["1 tick too late: that was the air jump"]);
    let room = Room::new(Station::Ramp, "");
    let remark = |x| room.play(room.standing(x, 17.0), "200,R").remove(0).words;
    assert_eq!(
        [7.0, 20.0].map(remark),
        ["thrown, with no jump: not counted", "too slow to be thrown: come down the hill"]
    );
}

#[test]
fn a_retry_abandons_the_attempt() {
    let room = Room::new(Station::Height, "");
    assert_eq!(room.play(room.standing(21.0, 17.0), "5,J 1,B 60"), []);
}

#[test]
fn arcs_are_the_real_jump_and_land_under_the_wildest_tunings() {
    let arcs = Arcs::of(&Tuning::default());
    assert_eq!((arcs.tap.0.len(), arcs.full.0.len()), (28, 43));
    assert!((arcs.full.size()[1] - 3.76).abs() < 0.01 && (arcs.double.size()[1] - 5.64).abs() < 0.02);
    for settings in
        ["jump_height=32 air_jump_ratio=2 max_fall_speed=1 run_speed=60", "jump_height=0.1 gravity=2000"]
    {
        let tuning = Room::new(Station::Height, settings).tuning;
        assert_eq!(Arcs::of(&tuning).double.0.last().unwrap().y, 0, "{settings}");
        assert!(
            Station::ALL
                .iter()
                .all(|station| station.axis(&Tuning { skates: true, ..tuning }).bin_of(-9999) == 0)
        );
    }
}

#[test]
fn each_window_has_its_own_histogram() {
    let mut lab_state = LabState::default();
    lab_state.go_to(Station::Coyote);
    for (value, is_hit) in [(Some(4), true), (Some(99), false), (None, false)] {
        lab_state.record(Judgement { words: String::new(), value, is_hit });
    }
    lab_state.retune(Tuning { coyote_ticks: 3, ..Tuning::default() });
    assert_eq!(lab_state.histogram(), None);
    lab_state.retune(Tuning::default());
    let histogram = lab_state.histogram().unwrap();
    assert_eq!((histogram.score(), histogram.hits[12], histogram.misses[23]), ((1, 2), 1, 1));
    assert_eq!(lab_state.axis().shaded(), Some([8.0 / 24.0, 15.0 / 24.0]));
}

#[test]
fn every_key_turns_within_its_range_and_finds_its_default_again() {
    for key in KEYS {
        for is_up in [false, true] {
            let mut tuning = Tuning::default();
            (0..7).for_each(|_| (key.turn)(&mut tuning, is_up));
            assert_eq!(Tuning::default().assign(&format!("{}={}", key.name, (key.get)(&tuning))), Ok(()));
            let mut way_back = (0..7).map(|_| {
                (key.turn)(&mut tuning, !is_up);
                tuning == Tuning::default()
            });
            assert!(way_back.any(|is_back| is_back), "{}", key.name);
        }
    }
}
