//! Instruments, patterns and strains, by name.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::instrument::Instrument;
use super::notation::{BAR, ChordVoice, Line, Stroke};
use crate::sound::synth::Note;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Book {
    pub instruments: BTreeMap<String, Instrument>,
    pub patterns: BTreeMap<String, Line<ChordVoice>>,
    pub strains: BTreeMap<String, Strain>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strain {
    pub chords: Line<Note>,
    pub melody: Option<Line<Note>>,
    counter: Option<Line<Note>>,
    bass: Option<Line<Note>>,
}

pub fn find<'a, T>(kind: &str, table: &'a BTreeMap<String, T>, name: &str) -> Result<&'a T, String> {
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
        for (name, Strain { chords, melody, counter, bass }) in &self.strains {
            if melody.iter().chain(counter).chain(bass).any(|line| line.bars() != chords.bars()) {
                return Err(format!(
                    "strain {name}: give each line {} bars, as its chords have",
                    chords.bars()
                ));
            }
            if chords.strokes.iter().any(|chord| chord.pitches.len() != ChordVoice::COUNT) {
                return Err(format!("strain {name}: give each chord {} notes", ChordVoice::COUNT));
            }
        }
        Ok(())
    }

    /// A strain's own line, which may be silent, or a pattern repeated over its chords.
    pub fn strokes(&self, strain: &Strain, line: &str, meter: usize) -> Result<Vec<Stroke<Note>>, String> {
        let own = |line: &Option<Line<Note>>| {
            line.as_ref().map_or(Ok(Vec::new()), |line| line.fits(meter).map(|()| line.strokes.clone()))
        };
        let pattern = match line {
            "melody" => return own(&strain.melody),
            "counter" => return own(&strain.counter),
            "bass" => return own(&strain.bass),
            name => find("pattern", &self.patterns, name)?,
        };
        pattern.fits(meter).and(strain.chords.fits(meter))?;
        let repeat = |bar: usize| {
            pattern.strokes.iter().filter_map(move |stroke| {
                let at = bar * BAR + stroke.at;
                let chord = strain.chords.sounding_at(at)?;
                let pitches = stroke.pitches.iter().map(|voice| voice.of(chord)).collect();
                Some(Stroke { at, length: stroke.length, pitches })
            })
        };
        Ok((0..strain.chords.bars()).step_by(pattern.bars()).flat_map(repeat).collect())
    }
}
