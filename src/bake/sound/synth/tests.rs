use super::*;
use crate::sound::measure::{peak, rms, strength_at};

const PITCHED: [Voice; 12] = [
    Voice::Tine,
    Voice::Celesta,
    Voice::Bell,
    Voice::Glass,
    Voice::Wood,
    Voice::Sine,
    Voice::Pluck,
    Voice::Pipe,
    Voice::Reed,
    Voice::Bow,
    Voice::Brass,
    Voice::Rubbed,
];

/// How far the strongest frequency within a semitone of `hertz` is from it.
fn cents_off(sound: &[f32], hertz: f32) -> i32 {
    let strength = |cents: i32| (cents, strength_at(sound, hertz * interval(cents as f32 / 100.0)));
    (-100..=100).step_by(2).map(strength).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

#[test]
fn notes_are_read_by_name() {
    assert_eq!("C4".parse(), Ok(Note(60)));
    assert_eq!("F#5".parse(), Ok(Note(78)));
    assert_eq!("Bb2".parse(), Ok(Note(46)));
    assert_eq!(Note(69).hertz(), 440.0);
    for bad in ["", "H4", "D", "d4", ".4", "D#", "D44", "é4"] {
        assert!(bad.parse::<Note>().is_err(), "{bad}");
    }
}

#[test]
fn pitched_voices_are_in_tune() {
    for voice in PITCHED {
        for hertz in [146.83, 587.33, 2349.3] {
            let cents = cents_off(&Tone::new(voice, hertz, 0.5).render(), hertz);
            assert!(cents.abs() <= 4, "{voice:?} at {hertz} Hz is {cents} cents off");
        }
    }
}

#[test]
fn a_slide_starts_away_and_arrives_in_tune() {
    let sound = Tone { slide_from: -12.0, slide: 0.2, ..Tone::new(Voice::Sine, 880.0, 1.0) }.render();
    let start = &sound[..samples(0.02)];
    assert!(strength_at(start, 470.0) > 10.0 * strength_at(start, 880.0));
    assert_eq!(cents_off(&sound[samples(0.2)..], 880.0), 0);
}

#[test]
fn a_vibrato_grows_to_its_depth_on_both_sides_of_the_note() {
    let tone = Tone { vibrato: 0.5, ..Tone::new(Voice::Sine, 440.0, 1.0) };
    let reach = |from: f32, to: f32| {
        let semitones = (samples(from)..samples(to)).map(|at| 12.0 * (tone.hertz_at(at) / 440.0).log2());
        semitones
            .fold([0.0f32; 2], |[low, high], it| [low.min(it), high.max(it)])
            .map(|it| (it * 10.0).round())
    };
    assert_eq!([reach(0.0, 0.05), reach(0.5, 0.8)], [[0.0, 0.0], [-5.0, 5.0]]);
}

#[test]
fn every_voice_starts_and_ends_at_zero_with_a_like_level() {
    for voice in PITCHED.into_iter().chain([Voice::Metal, Voice::Air, Voice::Crunch]) {
        let sound = Tone::new(voice, 880.0, 0.3).render();
        assert_eq!((sound[0], sound[sound.len() - 1]), (0.0, 0.0), "{voice:?}");
        assert!((0.3..2.0).contains(&peak(&sound)), "{voice:?} peaks at {}", peak(&sound));
    }
}

#[test]
fn overtones_of_high_notes_do_not_alias() {
    let sound = Tone::new(Voice::Tine, 2349.3, 8.0).render();
    let alias = RATE as f32 - 2349.3 * 17.55;
    assert!(strength_at(&sound, alias) < 0.001 * strength_at(&sound, 2349.3));
}

#[test]
fn limiting_holds_peaks_and_spares_the_rest() {
    let loud = Tone::new(Voice::Sine, 440.0, 1.0).render();
    let mut limited = loud.clone();
    limit(&mut limited, 0.5);
    assert!((0.49..0.5001).contains(&peak(&limited)));
    assert_eq!(limited[samples(0.5)..], loud[samples(0.5)..]);
    let distortion = strength_at(&limited, 1320.0) / strength_at(&limited, 440.0);
    assert!(distortion < 0.005, "{distortion}");
}

#[test]
fn a_room_rings_and_dies_away() {
    let mut track = Tone::new(Voice::Air, 1000.0, 0.02).render();
    Room { decay: 1.0, wet: 0.5 }.surround(&mut track);
    let level = |from: f32| rms(&track[samples(from)..samples(from + 0.1)]);
    let lost = 20.0 * (level(0.1) / level(0.6)).log10();
    assert!((25.0..40.0).contains(&lost), "{lost} dB lost in half the decay time");
}

#[test]
fn mixing_adds_at_the_time_given() {
    let mut track = vec![1.0; 2];
    mix(&mut track, &[2.0, 4.0], 1.0 / RATE as f32, 0.5);
    assert_eq!(track, [1.0, 2.0, 2.0]);
}
