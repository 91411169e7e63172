use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::*;
use crate::sound::measure::{blur, decibels, loudness, peak, rms, strength_at};
use crate::sound::ogg::Committed;
use crate::sound::synth::{Filter, Note, gain, samples};

static TAKES: LazyLock<Vec<Take>> = LazyLock::new(|| render_source().unwrap());

/// Fails with every take whose measure is out of range.
fn assert_each(range: std::ops::Range<f32>, measure: impl Fn(&[f32]) -> f32) {
    let measured = TAKES.iter().map(|take| (take.file_name(), measure(&take.sound)));
    let outside: Vec<_> = measured.filter(|(_, value)| !range.contains(value)).collect();
    assert!(outside.is_empty(), "outside {range:?}: {outside:?}");
}

fn effects() -> impl Iterator<Item = &'static [Take]> {
    TAKES.chunk_by(|a, b| a.effect == b.effect)
}

fn tine(fields: &str) -> Result<Vec<Take>> {
    render(&format!(
        "[ping]\nloudness = -30\nlength = 0.3\ntakes = [0, 1, -1]\nlayers = [{{ voice = 'tine', {fields} }}]"
    ))
}

#[test]
fn the_committed_files_match_their_source() {
    for take in TAKES.iter() {
        let stale =
            format!("{} is stale; run `cargo run --features bake --bin bake sounds`", take.file_name());
        if take.is_long() {
            let committed = &Committed::read(take.file_name()).channels[0];
            let level = decibels(rms(committed) / rms(&take.sound));
            let is_same = committed.len() == take.sound.len() && level.abs() < 1.0;
            assert!(is_same && blur(committed, &take.sound) < -14.0, "{stale}");
            // Encoding must keep it under the ceiling, and its ends at rest.
            let [highest, first, last] = [peak(committed), committed[0], committed[committed.len() - 1]];
            assert!(decibels(4.0 * highest + gain(-9.0)) < -1.0, "{} peaks at {highest}", take.file_name());
            assert!(first.abs() < 0.1 * highest && last.abs() < 0.0001, "{} clicks", take.file_name());
            continue;
        }
        let committed = hound::WavReader::open(crate::assets_folder().join(take.file_name())).expect(&stale);
        assert_eq!((committed.spec(), committed.len() as usize), (FORMAT, take.sound.len()), "{stale}");
        for (old, new) in committed.into_samples::<i16>().zip(&take.sound) {
            // Platforms round sines and powers differently.
            assert!((f32::from(old.unwrap()) - new * f32::from(i16::MAX)).abs() < 8.0, "{stale}");
        }
    }
}

#[test]
fn no_committed_effect_has_lost_its_source() {
    let wanted: BTreeSet<String> = TAKES.iter().map(Take::file_name).collect();
    for entry in fs::read_dir(crate::assets_folder().join("sounds")).unwrap() {
        let name = format!("sounds/{}", entry.unwrap().file_name().display());
        let stem = name["sounds/".len()..].split('.').next().unwrap();
        let is_music = ["comb", "cylinder"].contains(&stem) || crate::sound::music::PIECES.contains(&stem);
        assert!(is_music || wanted.contains(&name), "delete assets/{name}");
    }
}

#[test]
fn effects_are_heard_within_five_milliseconds() {
    assert_each(-15.0..0.1, |sound| decibels(peak(&sound[..samples(0.005)]) / peak(sound)));
}

#[test]
fn neither_end_clicks() {
    assert_each(0.0..0.001, |sound| peak(&sound[..2]));
    assert_each(0.0..0.0001, |sound| peak(&sound[sound.len() - samples(0.001)..]));
}

#[test]
fn no_effect_is_cut_off_while_loud() {
    assert_each(-120.0..-18.0, |sound| decibels(rms(&sound[sound.len() * 2 / 3..])) - loudness(sound));
}

#[test]
fn there_is_no_dc_offset() {
    assert_each(-0.00001..0.00001, |sound| sound.iter().sum::<f32>() / sound.len() as f32);
}

#[test]
fn loudness_is_even() {
    assert_each(-38.5..-23.5, loudness);
    for takes in effects() {
        let level = loudness(&takes[0].sound);
        assert!(takes.iter().all(|take| (loudness(&take.sound) - level).abs() < 0.1), "{}", takes[0].effect);
    }
}

#[test]
fn no_effect_is_shrill() {
    assert_each(-120.0..-10.0, |sound| {
        let mut filter = Filter::new(7_000.0, Filter::FLAT);
        let treble: Vec<f32> = sound.iter().map(|sample| filter.step(*sample).high).collect();
        decibels(rms(&treble) / rms(sound))
    });
}

#[test]
fn any_four_effects_at_once_leave_room_for_music() {
    let highest = TAKES.iter().map(|take| peak(&take.sound)).fold(0.0, f32::max);
    let total = decibels(4.0 * highest + gain(-9.0));
    assert!(total < -1.0, "{total} dBFS");
}

#[test]
fn takes_move_along_the_scale() {
    let takes = tine("pitch = 'B4', decay = 0.3").unwrap();
    for (take, wanted) in takes.iter().zip(["B4", "D5", "A4"]) {
        let strength = |note: &Note| strength_at(&take.sound, note.hertz());
        let heard = (48..96).map(Note).max_by(|a, b| strength(a).total_cmp(&strength(b)));
        assert_eq!(heard, wanted.parse().ok());
    }
}

#[test]
fn mistakes_in_a_table_are_explained() {
    for (fields, wanted) in [
        ("pitch = 'C5', decay = 0.3", "C5 would clash with the music"),
        ("pitch = 'X', decay = 0.3", "`X` is not a note"),
        ("pitch = 'D5', decay = -1", "[ping]: layer 1: `decay` is -1"),
        ("pitch = 'D5', decay = 0.3, colour = 1", "unknown field `colour`"),
        ("pitch = '', decay = 0.3", "[ping]: it is silent"),
        ("pitch = 'D5', decay = 0.004", "lower its `loudness`"),
    ] {
        let error = tine(fields).err().expect(fields).to_string();
        assert!(error.contains(wanted), "{error}");
    }
}
