//! The book and the arrangements, and the notes that they spell out.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::instrument::Instrument;
use super::notation::{BEATS_A_BAR, ChordVoice, Line};
use crate::sound::synth::{Note, Room};
use crate::sound::within;

/// In decibels: how much softer than the first beat of a bar are the other beats, and what falls between.
const WEAK_BEAT: f32 = -1.5;
const OFF_BEAT: f32 = -3.0;
/// In seconds. A chord's notes follow one another, which also keeps their peaks apart.
const ROLL: f32 = 0.007;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Book {
    instruments: BTreeMap<String, Instrument>,
    patterns: BTreeMap<String, Line<ChordVoice>>,
    strains: BTreeMap<String, Strain>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Strain {
    chords: Line<Note>,
    melody: Option<Line<Note>>,
    counter: Option<Line<Note>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrangement {
    tempo: f32,
    room: f32,
    echo: f32,
    sections: Vec<Section>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    strains: Vec<String>,
    #[serde(default)]
    transpose: i8,
    #[serde(default)]
    slowing: f32,
    parts: Vec<Part>,
}

/// The instrument, what it plays, octaves up, and level.
#[derive(Deserialize)]
struct Part(String, String, i8, f32);

/// An arrangement written out. Times are in seconds.
#[derive(Debug)]
pub struct Score {
    pub notes: Vec<Played>,
    /// When each beat falls, and then when the last one ends.
    pub beats: Vec<f32>,
    pub room: Room,
}

#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub instrument: Instrument,
    pub note: Note,
    pub at: f32,
    pub held: f32,
    pub level: f32,
}

/// A note or chord of one part. Times are in beats from the start of its strain.
type Stroke = super::notation::Stroke<Note>;

fn find<'a, T>(kind: &str, table: &'a BTreeMap<String, T>, name: &str) -> Result<&'a T, String> {
    table.get(name).ok_or_else(|| {
        let names: Vec<&str> = table.keys().map(String::as_str).collect();
        format!("the book has no {kind} `{name}`; it has {}", names.join(", "))
    })
}

impl Book {
    pub fn check(&self) -> Result<(), String> {
        for (name, instrument) in &self.instruments {
            instrument.check().map_err(|error| format!("instrument {name}: {error}"))?;
        }
        for (name, Strain { chords, melody, counter }) in &self.strains {
            if melody.iter().chain(counter).any(|line| line.bars != chords.bars) {
                return Err(format!(
                    "strain {name}: give each line {} bars, as its chords have",
                    chords.bars
                ));
            }
            if chords.strokes.iter().any(|chord| chord.pitches.len() != ChordVoice::COUNT) {
                return Err(format!("strain {name}: give each chord {} notes", ChordVoice::COUNT));
            }
        }
        Ok(())
    }

    /// A strain's own line, which may be silent, or a pattern repeated over its chords.
    fn strokes(&self, strain: &Strain, line: &str) -> Result<Vec<Stroke>, String> {
        let own = |line: &Option<Line<Note>>| {
            line.iter()
                .flat_map(|line| &line.strokes)
                .map(|stroke| Stroke { pitches: stroke.pitches.clone(), ..*stroke })
                .collect()
        };
        let pattern = match line {
            "melody" => return Ok(own(&strain.melody)),
            "counter" => return Ok(own(&strain.counter)),
            name => find("pattern", &self.patterns, name)?,
        };
        let repeat = |bar: usize| {
            pattern.strokes.iter().filter_map(move |stroke| {
                let at = (bar * BEATS_A_BAR) as f32 + stroke.at;
                let chord = strain
                    .chords
                    .strokes
                    .iter()
                    .find(|chord| (chord.at..chord.at + chord.length).contains(&at))?;
                let pitches = stroke.pitches.iter().map(|voice| voice.of(&chord.pitches)).collect();
                Some(Stroke { at, length: stroke.length, pitches })
            })
        };
        Ok((0..strain.chords.bars).step_by(pattern.bars).flat_map(repeat).collect())
    }
}

impl Arrangement {
    pub fn write_out(&self, book: &Book) -> Result<Score, String> {
        let room =
            Room { decay: within("echo", self.echo, 0.1..=6.0)?, wet: within("room", self.room, 0.0..=1.0)? };
        let beat = 60.0 / within("tempo", self.tempo, 30.0..=300.0)?;
        let mut score = Score { notes: Vec::new(), beats: vec![0.0], room };
        for (number, section) in (1..).zip(&self.sections) {
            score.add(section, book, beat).map_err(|error| format!("section {number}: {error}"))?;
        }
        if score.notes.is_empty() {
            return Err("it is silent; add a section with parts".into());
        }
        Ok(score)
    }
}

impl Score {
    fn add(&mut self, section: &Section, book: &Book, beat: f32) -> Result<(), String> {
        let slowing = within("slowing", section.slowing, 0.0..=2.0)?;
        for (index, name) in section.strains.iter().enumerate() {
            let strain = find("strain", &book.strains, name)?;
            let first_beat = self.beats.len() - 1;
            let is_last = index + 1 == section.strains.len();
            self.count_beats(strain.chords.bars * BEATS_A_BAR, beat, if is_last { slowing } else { 0.0 });
            for Part(instrument, line, octaves, level) in &section.parts {
                let instrument = *find("instrument", &book.instruments, instrument)?;
                let shift = i32::from(section.transpose) + 12 * i32::from(*octaves);
                let level = within("level", *level, -60.0..=20.0)?;
                for stroke in book.strokes(strain, line)? {
                    let start = first_beat as f32 + stroke.at;
                    let (at, end) = (self.time(start), self.time(start + stroke.length));
                    self.notes.extend(stroke.pitches.iter().enumerate().map(|(index, note)| Played {
                        instrument,
                        note: Note(note.0 + shift),
                        at: at + index as f32 * ROLL,
                        held: end - at,
                        level: level + accent(stroke.at),
                    }));
                }
            }
        }
        Ok(())
    }

    /// Beats lengthen over the last four bars, in the end by the share `slowing`.
    fn count_beats(&mut self, count: usize, beat: f32, slowing: f32) {
        let span = count.min(4 * BEATS_A_BAR) as f32;
        for left in (0..count).rev() {
            let progress = (1.0 - left as f32 / span).max(0.0);
            self.beats.push(self.end() + beat * (1.0 + slowing * progress * progress));
        }
    }

    pub fn end(&self) -> f32 {
        self.beats[self.beats.len() - 1]
    }

    fn time(&self, beat: f32) -> f32 {
        match self.beats.get(beat as usize..) {
            Some([from, to, ..]) => from + (to - from) * beat.fract(),
            _ => self.end(),
        }
    }
}

fn accent(beat: f32) -> f32 {
    match (beat % BEATS_A_BAR as f32, beat.fract()) {
        (0.0, _) => 0.0,
        (_, 0.0) => WEAK_BEAT,
        _ => OFF_BEAT,
    }
}
