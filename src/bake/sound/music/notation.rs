//! Lines of music as text. `book.toml` explains the notation.

use std::str::FromStr;

use serde::Deserialize;

use crate::sound::synth::Note;

/// The length of a bar. Every usual number of words divides it.
pub const BAR: usize = 5_040;

/// Times are in parts of a [`BAR`].
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke<T> {
    pub at: usize,
    pub length: usize,
    pub pitches: Vec<T>,
}

#[derive(Clone, Deserialize)]
#[serde(try_from = "String", bound = "T: FromStr<Err = String>")]
pub struct Line<T> {
    pub strokes: Vec<Stroke<T>>,
    /// How many words each bar has.
    words: Vec<usize>,
}

impl<T> Line<T> {
    pub fn bars(&self) -> usize {
        self.words.len()
    }

    /// A bar whose words fall across its beats has nearly always lost or gained one.
    pub fn fits(&self, meter: usize) -> Result<(), String> {
        let is_astray = |words: &usize| !words.is_multiple_of(meter) && !meter.is_multiple_of(*words);
        self.words.iter().position(is_astray).map_or(Ok(()), |bar| {
            Err(format!("bar {}: its {} words do not fit {meter} beats", bar + 1, self.words[bar]))
        })
    }

    pub fn sounding_at(&self, at: usize) -> Option<&[T]> {
        let stroke = self.strokes.iter().find(|it| (it.at..it.at + it.length).contains(&at))?;
        Some(&stroke.pitches)
    }
}

/// One of the four voices of whichever chord is sounding, from the bass up.
#[derive(Clone, Copy)]
pub struct ChordVoice {
    index: usize,
    octaves_up: i32,
}

impl ChordVoice {
    pub const COUNT: usize = 4;

    pub fn of(self, chord: &[Note]) -> Note {
        Note(chord[self.index].0 + 12 * self.octaves_up)
    }
}

impl FromStr for ChordVoice {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let number = word.trim_end_matches('\'');
        match number.parse::<usize>() {
            Ok(voice @ 1..=Self::COUNT) => {
                Ok(Self { index: voice - 1, octaves_up: (word.len() - number.len()) as i32 })
            }
            _ => Err(format!("`{word}` is not a voice of the chord; write 1 to 4, and ' for an octave up")),
        }
    }
}

impl<T: FromStr<Err = String>> TryFrom<String> for Line<T> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut line = Self { strokes: Vec::new(), words: Vec::new() };
        let mut sounding = false;
        for bar in text.split('|') {
            line.add_bar(bar, &mut sounding).map_err(|error| format!("bar {}: {error}", line.bars() + 1))?;
        }
        Ok(line)
    }
}

impl<T: FromStr<Err = String>> Line<T> {
    fn add_bar(&mut self, bar: &str, sounding: &mut bool) -> Result<(), String> {
        let words: Vec<&str> = bar.split_whitespace().collect();
        if !BAR.is_multiple_of(words.len()) {
            return Err(format!("it has {} words, which cannot share it", words.len()));
        }
        let (start, length) = (self.bars() * BAR, BAR / words.len());
        for (index, word) in words.iter().copied().enumerate() {
            match (word, self.strokes.last_mut()) {
                (".", _) => {}
                ("-", Some(last)) if *sounding => last.length += length,
                ("-", _) => return Err("`-` has no note to hold; write `.` for a rest".into()),
                _ => self.strokes.push(Stroke {
                    at: start + index * length,
                    length,
                    pitches: word.split('+').map(str::parse).collect::<Result<_, _>>()?,
                }),
            }
            *sounding = word != ".";
        }
        self.words.push(words.len());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Line<Note>, String> {
        text.to_owned().try_into()
    }

    #[test]
    fn words_share_their_bar_and_holds_cross_bar_lines() {
        let stroke = |at: usize, length: usize, notes: &[i32]| Stroke {
            at: at * BAR / 6,
            length: length * BAR / 6,
            pitches: notes.iter().copied().map(Note).collect(),
        };
        let line = read("C4 . D4+F4 | - . . . . E4").unwrap();
        assert_eq!(line.strokes, [stroke(0, 2, &[60]), stroke(4, 3, &[62, 65]), stroke(11, 1, &[64])]);
    }

    #[test]
    fn mistakes_name_their_bar() {
        for (text, wanted) in [
            ("C4 | ", "bar 2: it has 0 words"),
            ("C4 . -", "bar 1: `-` has no note"),
            ("C4 | H4", "bar 2: `H4` is not a note"),
        ] {
            assert!(read(text).err().unwrap().starts_with(wanted), "{text}");
        }
        let fits = [3, 4].map(|meter| read("C4 | C4 D4").unwrap().fits(meter));
        assert_eq!(fits, [Err("bar 2: its 2 words do not fit 3 beats".into()), Ok(())]);
        assert!("5".parse::<ChordVoice>().is_err());
    }
}
