//! The music box: a cylinder of pins that pluck the teeth of a comb.
//!
//! Each pin is sounded by itself, so that a phrase rings on into a gap and nothing of a missing one is heard.

use serde::Deserialize;

const BEATS_A_PHRASE: usize = 6;
/// The comb's first sound is the tick of an empty cylinder.
const TICK: usize = 0;
const TICK_GAINS: [f32; 3] = [1.0, 0.55, 0.55];

/// `cylinder.toml`. Times are in frames.
#[derive(Deserialize)]
pub struct Cylinder {
    /// The comb's sounds lie end to end, each this long.
    tooth_length: usize,
    beats: Vec<Beat>,
}

#[derive(Deserialize)]
struct Beat {
    at: usize,
    /// Time, tooth and gain.
    pins: Vec<(usize, usize, f32)>,
}

impl Cylinder {
    /// `None` if the comb lacks a tooth.
    pub fn play(&self, comb: &[i16], gathered: &[bool]) -> Option<Vec<i16>> {
        let mut sound: Vec<i16> = Vec::new();
        for (number, beat) in self.beats.iter().enumerate() {
            let tick = [(beat.at, TICK, TICK_GAINS[number % TICK_GAINS.len()])];
            let is_gathered = gathered.get(owner(number, self.beats.len(), gathered.len())) == Some(&true);
            for &(at, tooth, gain) in if is_gathered { &beat.pins[..] } else { &tick } {
                let ring = comb.get(tooth * self.tooth_length..(tooth + 1) * self.tooth_length)?;
                sound.resize(sound.len().max(at + ring.len()), 0);
                for (sum, sample) in sound[at..].iter_mut().zip(ring) {
                    *sum = sum.saturating_add((f32::from(*sample) * gain) as i16);
                }
            }
        }
        Some(sound)
    }
}

/// Which of `notes` a beat belongs to. Each note has whole phrases, unless there are too few to go round.
fn owner(beat: usize, beats: usize, notes: usize) -> usize {
    let start = if notes * BEATS_A_PHRASE <= beats { beat - beat % BEATS_A_PHRASE } else { beat };
    start * notes / beats
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_note_has_a_share_and_a_chapters_notes_have_whole_phrases() {
        for notes in [21, 24, 120] {
            let mut owners: Vec<usize> = (0..144).map(|beat| owner(beat, 144, notes)).collect();
            let whole = owners.chunks(BEATS_A_PHRASE).all(|phrase| phrase[0] == phrase[5]);
            assert_eq!(whole, notes <= 24);
            owners.dedup();
            assert!(owners.into_iter().eq(0..notes));
        }
    }

    #[test]
    fn a_missing_phrase_ticks_while_the_one_before_rings_on() {
        let beats = (0..12).map(|at| Beat { at, pins: vec![(at, 1, 1.0)] }).collect();
        let cylinder = Cylinder { tooth_length: 2, beats };
        let play = |gathered: &[bool]| cylinder.play(&[2, 0, 20, 10], gathered);
        assert_eq!(play(&[true, false]).unwrap(), [20, 30, 30, 30, 30, 30, 12, 1, 1, 2, 1, 1, 0]);
        assert_eq!(play(&[false, true]).unwrap(), [2, 1, 1, 2, 1, 1, 20, 30, 30, 30, 30, 30, 10]);
        assert_eq!(play(&[]), play(&[false; 500]));
    }
}
