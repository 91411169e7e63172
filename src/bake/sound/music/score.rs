//! The arrangements, and the notes that they spell out.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::book::{Book, Strain, find};
use super::instrument::Instrument;
use super::notation::{BAR, ChordVoice, Line};
use crate::sound::synth::{Note, RATE, Room, samples};
use crate::sound::within;

/// How many a piece has over it, if it has any. The game brings in as many.
pub const LAYERS: usize = 2;
/// In decibels: how much softer than the first beat of a bar are the other beats, and what falls between.
const WEAK_BEAT: f32 = -1.5;
const OFF_BEAT: f32 = -3.0;
/// In seconds. A chord's notes follow one another, which also keeps their peaks apart.
const ROLL: f32 = 0.007;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrangement {
    tempo: f32,
    meter: Option<u8>,
    room: f32,
    echo: f32,
    #[serde(default)]
    pub quality: f32,
    #[serde(default)]
    patterns: BTreeMap<String, Line<ChordVoice>>,
    #[serde(default)]
    strains: BTreeMap<String, Strain>,
    sections: Vec<Section>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    strains: Vec<String>,
    #[serde(default)]
    layer: usize,
    #[serde(default)]
    transpose: i8,
    #[serde(default)]
    slowing: f32,
    parts: Vec<Part>,
}

/// The instrument, what it plays, octaves up, and level.
#[derive(Deserialize)]
struct Part(String, String, i8, f32);

/// A piece or one of its layers, written out. Times are in seconds.
#[derive(Clone, Debug)]
pub struct Score {
    pub notes: Vec<Played>,
    /// When each beat falls, and then when the last one ends.
    pub beats: Vec<f32>,
    meter: usize,
    pub room: Room,
    /// In a piece with layers, which must keep in step: exactly how long it is.
    pub loop_frames: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub instrument: Instrument,
    pub note: Note,
    pub at: f32,
    pub held: f32,
    pub level: f32,
}

impl Arrangement {
    /// The piece, and then its layers.
    pub fn write_out(self, book: &Book) -> Result<Vec<Score>, String> {
        let mut book = book.clone();
        book.patterns.extend(self.patterns);
        book.strains.extend(self.strains);
        book.check()?;
        let room =
            Room { decay: within("echo", self.echo, 0.1..=6.0)?, wet: within("room", self.room, 0.0..=1.0)? };
        let meter = within("meter", self.meter.unwrap_or(3).into(), 2.0..=9.0)? as usize;
        let mut beat = 60.0 / within("tempo", self.tempo, 30.0..=400.0)?;
        let has_layers = self.sections.iter().any(|section| section.layer > 0);
        if has_layers {
            beat = samples(beat) as f32 / RATE as f32;
        }
        let empty = || Score { notes: Vec::new(), beats: vec![0.0], meter, room, loop_frames: None };
        let mut scores = Vec::from_iter((0..=if has_layers { LAYERS } else { 0 }).map(|_| empty()));
        for (number, section) in (1..).zip(&self.sections) {
            let added = match scores.get_mut(section.layer) {
                Some(_) if has_layers && section.slowing != 0.0 => {
                    Err("with layers it cannot slow down".into())
                }
                Some(score) => score.add(section, &book, beat),
                None => Err(format!("`layer` is {}; there are {LAYERS}", section.layer)),
            };
            added.map_err(|error| format!("section {number}: {error}"))?;
        }
        let whole = scores[0].beats.len() - 1;
        for (layer, score) in scores.iter_mut().enumerate() {
            let (beats, it) =
                (score.beats.len() - 1, if layer > 0 { &format!("layer {layer}") } else { "it" });
            if score.notes.is_empty() {
                return Err(format!("{it} is silent; add a section with parts"));
            } else if !whole.is_multiple_of(beats) {
                return Err(format!("the {} bars of {it} do not go into {}", beats / meter, whole / meter));
            }
            score.loop_frames = has_layers.then(|| beats * samples(beat));
        }
        Ok(scores)
    }
}

impl Score {
    fn add(&mut self, section: &Section, book: &Book, beat: f32) -> Result<(), String> {
        let (slowing, meter) = (within("slowing", section.slowing, 0.0..=2.0)?, self.meter);
        let in_beats = |time: usize| (time * meter) as f32 / BAR as f32;
        for (index, name) in section.strains.iter().enumerate() {
            let strain = find("strain", &book.strains, name)?;
            let first_beat = self.beats.len() - 1;
            let is_last = index + 1 == section.strains.len();
            self.count_beats(strain.chords.bars() * meter, beat, if is_last { slowing } else { 0.0 });
            for Part(instrument, line, octaves, level) in &section.parts {
                let instrument = *find("instrument", &book.instruments, instrument)?;
                let shift = i32::from(section.transpose) + 12 * i32::from(*octaves);
                let level = within("level", *level, -60.0..=20.0)?;
                let strokes = book.strokes(strain, line, meter);
                for stroke in strokes.map_err(|error| format!("{line} of {name}: {error}"))? {
                    let start = first_beat as f32 + in_beats(stroke.at);
                    let (at, end) = (self.time(start), self.time(start + in_beats(stroke.length)));
                    self.notes.extend(stroke.pitches.iter().enumerate().map(|(index, note)| Played {
                        instrument,
                        note: Note(note.0 + shift),
                        at: at + index as f32 * ROLL,
                        held: end - at,
                        level: level + accent(stroke.at, meter),
                    }));
                }
            }
        }
        Ok(())
    }

    /// Beats lengthen over the last four bars, in the end by the share `slowing`.
    fn count_beats(&mut self, count: usize, beat: f32, slowing: f32) {
        let span = count.min(4 * self.meter) as f32;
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

fn accent(at: usize, meter: usize) -> f32 {
    match (at % BAR, at * meter % BAR) {
        (0, _) => 0.0,
        (_, 0) => WEAK_BEAT,
        _ => OFF_BEAT,
    }
}
