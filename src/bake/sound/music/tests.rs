//! Measures the committed files, as decoded by the decoder that the game uses.

use std::fs::File;
use std::sync::LazyLock;

use lewton::inside_ogg::OggStreamReader;

use super::*;
use crate::sound::measure::{decibels, mean_loudness, peak, rms, strength_at};
use crate::sound::synth::{interval, samples};

const STALE: &str = "is stale; run `cargo run --features bake --bin bake sounds`";

struct Committed {
    name: &'static str,
    comments: Vec<(String, String)>,
    channels: Vec<Vec<f32>>,
}

static COMMITTED: LazyLock<Vec<Committed>> = LazyLock::new(|| PIECES.into_iter().map(decode).collect());

fn decode(name: &'static str) -> Committed {
    let file = File::open(crate::assets_folder().join(format!("sounds/{name}.ogg"))).unwrap();
    let mut reader = OggStreamReader::new(std::io::BufReader::new(file)).unwrap();
    let mut channels = vec![Vec::new(); reader.ident_hdr.audio_channels.into()];
    while let Some(packet) = reader.read_dec_packet().unwrap() {
        for (channel, samples) in channels.iter_mut().zip(packet) {
            channel.extend(samples.into_iter().map(|sample| f32::from(sample) / 32_768.0));
        }
    }
    Committed { name, comments: reader.comment_hdr.comment_list, channels }
}

/// Fails with every channel whose measure is out of range.
fn assert_each(range: std::ops::Range<f32>, measure: impl Fn(&[f32]) -> f32) {
    let channels = COMMITTED
        .iter()
        .flat_map(|piece| piece.channels.iter().map(|channel| (piece.name, measure(channel))));
    let outside: Vec<_> = channels.filter(|(_, value)| !range.contains(value)).collect();
    assert!(outside.is_empty(), "outside {range:?}: {outside:?}");
}

/// The checksum catches any change of a note; the samples, which encoding blurs, catch a change of synthesiser.
fn assert_matches(file: &Committed, score: &Score, fresh: &[f32]) {
    assert!(file.comments.contains(&(SCORE_TAG.into(), checksum(score))), "{}.ogg {STALE}", file.name);
    let error: Vec<f32> = file.channels[0].iter().zip(fresh).map(|(old, new)| old - new).collect();
    let blur = decibels(rms(&error) / rms(fresh));
    assert!(blur < -20.0, "{}.ogg, {blur} dB off, {STALE}", file.name);
}

#[test]
fn the_committed_pieces_match_their_sources() {
    for piece in COMMITTED.iter() {
        let score = score(piece.name).unwrap();
        assert_matches(piece, &score, &mixdown::stereo(&score)[0]);
    }
}

#[test]
fn the_committed_music_box_matches_its_source() {
    let score = score("tune").unwrap();
    let fresh = cylinder::build(&score);
    assert_matches(&decode("comb"), &score, &fresh.comb);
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
fn pieces_last_a_minute_or_a_little_more() {
    assert_each(60.0..90.0, |sound| sound.len() as f32 / RATE as f32);
}

#[test]
fn loudness_is_even_and_peaks_leave_room_for_four_effects() {
    assert_each(-20.0..-9.0, |sound| decibels(peak(sound)));
    for piece in COMMITTED.iter() {
        let loudness = mean_loudness(&piece.channels);
        assert!((loudness - mixdown::LOUDNESS).abs() < 0.5, "{} is at {loudness} dBFS", piece.name);
    }
}

#[test]
fn pieces_begin_and_end_at_rest_with_no_dc_offset() {
    assert_each(0.0..0.0002, |sound| peak(&sound[..samples(0.01)]));
    assert_each(0.0..0.0002, |sound| peak(&sound[sound.len() - samples(0.05)..]));
    assert_each(-0.00005..0.00005, |sound| sound.iter().sum::<f32>() / sound.len() as f32);
}

#[test]
fn long_high_notes_are_in_tune() {
    for piece in COMMITTED.iter() {
        let mut notes = score(piece.name).unwrap().notes;
        notes.retain(|played| {
            played.instrument.hertz.is_none()
                && played.level > -5.0
                && played.note.0 >= 69
                && played.held > 0.5
        });
        assert!(notes.len() >= 8, "{}", piece.name);
        for played in notes {
            let sound = &piece.channels[0][samples(mixdown::LEAD + played.at)..][..samples(0.4)];
            let strength = |cents: i16| {
                (cents, strength_at(sound, played.note.hertz() * interval(f32::from(cents) / 100.0)))
            };
            let (cents, _) = (-50..=50).step_by(5).map(strength).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
            assert!(cents.abs() <= 10, "{} is {cents} cents off at {} s", piece.name, played.at);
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
}
