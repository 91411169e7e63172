//! Notes by name, in equal temperament with A4 at 440 Hz.

use std::str::FromStr;

/// A MIDI note number: 60 is C4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note(pub i32);

/// The frequency ratio of this many semitones.
pub fn interval(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

impl Note {
    pub fn hertz(self) -> f32 {
        440.0 * interval((self.0 - 69) as f32)
    }
}

impl FromStr for Note {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let parse = || {
            let letter = "C.D.EF.G.A.B".find(name.chars().next().filter(char::is_ascii_uppercase)?)?;
            let (accidental, octave) = match name.as_bytes()[1..] {
                [octave] => (0, octave),
                [b'#', octave] => (1, octave),
                [b'b', octave] => (-1, octave),
                _ => return None,
            };
            let octave = char::from(octave).to_digit(9)? as i32;
            Some(Self(12 * (octave + 1) + letter as i32 + accidental))
        };
        parse().ok_or_else(|| format!("`{name}` is not a note; write one like D5, F#4 or Bb2"))
    }
}
