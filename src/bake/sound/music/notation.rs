//! Lines of music as text. `book.toml` explains the notation.

use std::str::FromStr;

use serde::Deserialize;

use crate::sound::synth::Note;

pub const BEATS_A_BAR: usize = 3;

/// Times are in beats.
#[derive(Debug, PartialEq)]
pub struct Stroke<T> {
    pub at: f32,
    pub length: f32,
    pub pitches: Vec<T>,
}

#[derive(Deserialize)]
#[serde(try_from = "String", bound = "T: FromStr<Err = String>")]
pub struct Line<T> {
    pub strokes: Vec<Stroke<T>>,
    pub bars: usize,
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
        let mut line = Self { strokes: Vec::new(), bars: 0 };
        let mut sounding = false;
        for bar in text.split('|') {
            line.add_bar(bar, &mut sounding).map_err(|error| format!("bar {}: {error}", line.bars + 1))?;
        }
        Ok(line)
    }
}

impl<T: FromStr<Err = String>> Line<T> {
    fn add_bar(&mut self, bar: &str, sounding: &mut bool) -> Result<(), String> {
        let words: Vec<&str> = bar.split_whitespace().collect();
        if ![1, 3, 6, 9, 12].contains(&words.len()) {
            return Err(format!("it has {} words; write 1, 3, 6, 9 or 12", words.len()));
        }
        let length = BEATS_A_BAR as f32 / words.len() as f32;
        for (index, word) in words.into_iter().enumerate() {
            match (word, self.strokes.last_mut()) {
                (".", _) => {}
                ("-", Some(last)) if *sounding => last.length += length,
                ("-", _) => return Err("`-` has no note to hold; write `.` for a rest".into()),
                _ => self.strokes.push(Stroke {
                    at: (self.bars * BEATS_A_BAR) as f32 + index as f32 * length,
                    length,
                    pitches: word.split('+').map(str::parse).collect::<Result<_, _>>()?,
                }),
            }
            *sounding = word != ".";
        }
        self.bars += 1;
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
        let stroke = |at, length, notes: &[i32]| Stroke {
            at,
            length,
            pitches: notes.iter().copied().map(Note).collect(),
        };
        let line = read("C4 . D4+F4 | - . . . . E4").unwrap();
        assert_eq!(
            line.strokes,
            [stroke(0.0, 1.0, &[60]), stroke(2.0, 1.5, &[62, 65]), stroke(5.5, 0.5, &[64])]
        );
    }

    #[test]
    fn mistakes_name_their_bar() {
        for (text, wanted) in [
            ("C4 | C4 D4", "bar 2: it has 2 words"),
            ("C4 . -", "bar 1: `-` has no note"),
            ("C4 | H4", "bar 2: `H4` is not a note"),
        ] {
            assert!(read(text).err().unwrap().starts_with(wanted), "{text}");
        }
        assert!("5".parse::<ChordVoice>().is_err());
    }
}
