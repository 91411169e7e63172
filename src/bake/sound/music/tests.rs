//! Measures the committed files, as decoded by the decoder that the game uses.

use std::ops::Range;
use std::sync::LazyLock;

use super::notation::BAR;
use super::*;
use crate::sound::measure::{blur, decibels, mean_loudness, peak, strength_at};
use crate::sound::ogg::Committed;
use crate::sound::synth::{RATE, interval, samples};

const STALE: &str = "is stale; run `cargo run --features bake --bin bake sounds`";
/// Seconds from the start of each file that are played afresh.
const OPENING: f32 = 4.0;
/// In frames: what quad-snd may misplace at a wrap.
const MIXER_BUFFER: usize = 4_096;

/// Each piece, and then its layers.
static COMMITTED: LazyLock<Vec<Vec<(Score, Committed)>>> = LazyLock::new(|| {
    let with_files = |name| {
        let files = (0..).map(move |layer| Committed::read(file_name(name, layer)));
        scores(name).unwrap().into_iter().zip(files).collect()
    };
    PIECES.map(with_files).into()
});

/// Fails with every channel whose measure is out of range.
fn assert_each(range: Range<f32>, measure: impl Fn(&Score, &[f32]) -> f32) {
    let mut outside = Vec::new();
    for (score, file) in COMMITTED.iter().flatten() {
        let values = file.channels.iter().map(|channel| measure(score, channel));
        outside.extend(values.filter(|value| !range.contains(value)).map(|value| (&file.name, value)));
    }
    assert!(outside.is_empty(), "outside {range:?}: {outside:?}");
}

/// The checksum catches any change of a note; the samples, which encoding blurs, catch a change of synthesiser.
fn assert_matches(file: &Committed, score: &Score, fresh: &[f32], most_blur: f32) {
    assert!(file.comments.contains(&(SCORE_TAG.into(), checksum(score))), "{} {STALE}", file.name);
    let blur = blur(&file.channels[0], fresh);
    assert!(blur < most_blur, "{}, {blur} dB off, {STALE}", file.name);
}

#[test]
fn the_committed_pieces_match_their_sources() {
    for (layer, (score, file)) in COMMITTED.iter().flat_map(|piece| piece.iter().enumerate()) {
        let mut opening = score.clone();
        opening.notes.retain(|played| played.at < OPENING);
        opening.loop_frames = score.loop_frames.map(|frames| frames.min(samples(OPENING)));
        opening.beats.retain(|at| *at < OPENING);
        let fresh = &mixdown::played(&opening, layer > 0)[0][..samples(OPENING - 1.0)];
        // Encoding keeps the colour of a noise, and little of its shape.
        let has_noise = opening.notes.iter().any(|played| played.instrument.hertz.is_some());
        assert_matches(file, score, fresh, if has_noise { -3.0 } else { -14.0 });
    }
}

#[test]
fn the_committed_music_box_matches_its_source() {
    let score = &scores("tune").unwrap()[0];
    let fresh = cylinder::build(score);
    assert_matches(&Committed::read(file_name("comb", 0)), score, &fresh.comb, -20.0);
    let numbers = |text: &str| -> Vec<f64> {
        text.split([' ', ',', '[', ']', '\r', '\n']).filter_map(|word| word.parse().ok()).collect()
    };
    let old = numbers(&fs::read_to_string(crate::assets_folder().join("sounds/cylinder.toml")).unwrap());
    let new = numbers(&fresh.cylinder);
    // Platforms may round a gain differently.
    let agree = old.len() == new.len() && old.iter().zip(new).all(|(old, new)| (old - new).abs() < 0.002);
    assert!(agree, "cylinder.toml {STALE}");
}

#[test]
fn a_piece_with_its_layers_holds_a_minute_or_a_little_more() {
    for (name, piece) in PIECES.into_iter().zip(COMMITTED.iter()) {
        let seconds = match name {
            "spring" => 30..40,
            // Both of its layers are as long as it is.
            "duet" => 120..130,
            _ => 60..80,
        };
        let frames: usize = piece.iter().map(|(_, file)| file.channels[0].len()).sum();
        assert!(seconds.contains(&(frames / RATE as usize)), "{name}");
    }
}

#[test]
fn loudness_is_even_each_layer_is_heard_and_peaks_leave_room_for_four_effects() {
    for piece in COMMITTED.iter() {
        let (name, stems) = (&piece[0].1.name, Vec::from_iter(piece.iter().map(|(_, file)| &file.channels)));
        for count in 1..=stems.len() {
            let sum = mixdown::together(&stems[..count]);
            let highest = decibels(sum.iter().map(|channel| peak(channel)).fold(0.0, f32::max));
            assert!((-20.0..-9.0).contains(&highest), "{count} of {name} peak at {highest} dBFS");
            let loudness = mean_loudness(&sum);
            let leeway = if stems.len() > 1 && count != 2 { 1.6 } else { 0.6 };
            assert!(
                (loudness - mixdown::LOUDNESS).abs() < leeway,
                "{count} of {name} are at {loudness} dBFS"
            );
        }
        assert!(stems[1..].iter().all(|layer| mean_loudness(layer) > mixdown::LOUDNESS - 15.0), "{name}");
    }
}

#[test]
fn pieces_begin_and_end_at_rest_with_no_dc_offset() {
    assert_each(0.0..1.0, |score, sound| {
        // Frames at each end, and the most that they may hold. A piece with layers plays up to its wrap.
        let (first, last, rest) =
            score.loop_frames.map_or((441, 2_205, 0.0002), |_| (MIXER_BUFFER, 44, 0.001));
        peak(&sound[..first]).max(peak(&sound[sound.len() - last..])) / rest
    });
    assert_each(-0.00005..0.00005, |_, sound| sound.iter().sum::<f32>() / sound.len() as f32);
}

#[test]
fn layers_go_into_their_piece_to_the_frame() {
    let layered = Vec::from_iter(COMMITTED.iter().filter(|piece| piece.len() > 1));
    assert!(!layered.is_empty());
    for piece in layered {
        let whole = piece[0].1.channels[0].len();
        assert!(
            piece.iter().all(|(_, file)| whole.is_multiple_of(file.channels[0].len())),
            "{}",
            piece[0].1.name
        );
    }
}

#[test]
fn the_frosts_tune_is_a_descant_to_hers() {
    let book: Book = read("book", Ok).unwrap();
    for [his, hers] in [["frost-1", "tune-1"], ["frost-2", "tune-2"]] {
        let note =
            |strain: &str, at| book.strains[strain].melody.as_ref().unwrap().sounding_at(at).unwrap()[0].0;
        let gap = |at| (note(his, at) - note(hers, at)).rem_euclid(12);
        for bar in 0..8 {
            let is_unison = gap(bar * BAR) == 0 && (his, bar) == ("frost-2", 6);
            assert!([3, 4, 7, 8, 9].contains(&gap(bar * BAR)) || is_unison, "bar {} of {his}", bar + 1);
        }
        for [before, now] in (1..48).map(|eighth| [eighth - 1, eighth].map(|it| it * BAR / 6)) {
            let is_parallel = note(his, before) != note(his, now) && gap(before) == gap(now);
            assert!(
                !(is_parallel && [0, 7].contains(&gap(now))),
                "parallels in bar {} of {his}",
                now / BAR + 1
            );
        }
    }
}

#[test]
fn long_high_notes_are_in_tune() {
    for (score, file) in COMMITTED.iter().map(|piece| &piece[0]) {
        let mut notes = score.notes.clone();
        notes.retain(|played| {
            played.instrument.hertz.is_none()
                && played.level > -7.0
                && played.note.0 >= 66
                && played.held > 0.3
        });
        assert!(notes.len() >= 8, "{}", file.name);
        for played in notes.iter().step_by(notes.len() / 8) {
            let sound = &file.channels[0][samples(mixdown::lead(score) + played.at)..][..samples(0.35)];
            let strength = |cents: i16| {
                (cents, strength_at(sound, played.note.hertz() * interval(f32::from(cents) / 100.0)))
            };
            let (cents, _) = (-50..=50).step_by(5).map(strength).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
            assert!(cents.abs() <= 10, "{} is {cents} cents off at {} s", file.name, played.at);
        }
    }
}

#[test]
fn mistakes_in_an_arrangement_are_explained() {
    let book: Book = read("book", Ok).unwrap();
    for (strain, part, wanted) in [
        ("polka", "'box', 'melody', 0, 0", "section 1: the book has no strain `polka`; it has"),
        ("tune-1", "'kazoo', 'melody', 0, 0", "no instrument `kazoo`"),
        ("tune-1", "'box', 'tango', 0, 0", "no pattern `tango`"),
        ("tune-1", "'box', 'melody', 0, 99", "`level` is 99"),
        ("vamp", "'box', 'melody', 0, 0", "it is silent"),
    ] {
        let text = format!(
            "tempo = 99\nroom = 0\necho = 1\n[[sections]]\nstrains = ['{strain}']\nparts = [[{part}]]"
        );
        let error = toml::from_str::<Arrangement>(&text).unwrap().write_out(&book).unwrap_err();
        assert!(error.contains(wanted), "{error}");
    }
    for (meter, layer, wanted) in [
        (4, "layer = 0", "section 1: oom of vamp: bar 1: its 3 words do not fit 4 beats"),
        (3, "layer = 3", "section 2: `layer` is 3; there are 2"),
        (3, "layer = 1", "the 8 bars of layer 1 do not go into 2"),
        (3, "layer = 2", "layer 1 is silent"),
        (3, "layer = 1\nslowing = 1", "with layers it cannot slow down"),
    ] {
        let section =
            |strain| format!("[[sections]]\nstrains = ['{strain}']\nparts = [['box', 'oom', 0, 0]]\n");
        let (first, second) = (section("vamp"), section("tune-1"));
        let text = format!("tempo = 99\nmeter = {meter}\nroom = 0\necho = 1\n{first}{second}{layer}");
        let error = toml::from_str::<Arrangement>(&text).unwrap().write_out(&book).unwrap_err();
        assert!(error.contains(wanted), "{error}");
    }
}
