//! The pace and the sound of one line.

use crate::audio::{Audio, Effect};
use crate::level::script::{Line, Mood, Role, Speaker};
use crate::text::letters_in;
use crate::view::story::{Speech, phrase_of};

/// A line stays for this long, and so much more for each letter.
const LINE_TICKS: u32 = 80;
const LETTER_TICKS: u32 = 4;
const PHRASE_TICKS: u32 = 110;
/// A voice rests for this long at a full stop, and half as long at a comma.
const STOP_TICKS: u32 = 12;
const BLIP_TICKS: u32 = 5;

pub struct Speaking {
    pub line: Line,
    age: u32,
    letters: usize,
    rest: u32,
    /// The letter that has just come counts as two, and has a second tick.
    is_drawn_out: bool,
    is_whole: bool,
    is_dismissed: bool,
}

impl Speaking {
    pub fn new(line: Line) -> Self {
        let is_whole = line.speaker == Speaker::Narrator;
        Self { line, age: 0, letters: 0, rest: 0, is_drawn_out: false, is_whole, is_dismissed: false }
    }

    fn phrase(&self) -> Option<Mood> {
        match self.line.speaker {
            Speaker::Cast(_, mood) if self.line.words.is_empty() => Some(mood),
            _ => None,
        }
    }

    pub fn is_over(&self) -> bool {
        let letters = letters_in(&self.line.words) as u32;
        self.is_dismissed
            || self.age >= if letters == 0 { PHRASE_TICKS } else { LINE_TICKS + LETTER_TICKS * letters }
    }

    /// Shows all of it, or if that is shown already, ends it.
    pub fn hurry(&mut self) {
        (self.is_dismissed, self.is_whole) = (self.is_whole, true);
    }

    pub fn tick(&mut self, audio: &Audio) {
        if let Some(effect) = self.sound() {
            audio.play(effect);
        }
        self.age += 1;
        if let Some(mood) = self.phrase() {
            self.is_whole |= phrase_of(mood).iter().all(|(tick, _)| *tick < self.age);
        } else if self.rest > 0 {
            self.rest -= 1;
        } else if !self.is_whole && !std::mem::take(&mut self.is_drawn_out) {
            let mut coming = self.line.words.chars().skip(self.letters);
            let (letter, next) = (coming.next(), coming.next());
            self.is_drawn_out = letter.is_some_and(|it| letters_in(it.encode_utf8(&mut [0; 4])) > 1);
            match (letter, next) {
                (_, None) => self.is_whole = true,
                (Some('.' | '!' | '?' | '…'), Some(' ' | '\n')) => self.rest = STOP_TICKS,
                (Some(',' | ';' | ':'), Some(' ' | '\n')) => self.rest = STOP_TICKS / 2,
                (_, Some('！' | '？' | '」' | '』' | '”' | '）')) => {}
                (Some('。' | '！' | '？'), _) => self.rest = STOP_TICKS,
                (Some('、' | '，' | '；' | '：'), _) => self.rest = STOP_TICKS / 2,
                _ => {}
            }
            self.letters += 1;
        }
    }

    fn is_sounding(&self) -> bool {
        !self.is_whole && self.rest == 0
    }

    fn sound(&self) -> Option<Effect> {
        if let Some(mood) = self.phrase() {
            return (self.age == 0).then_some(match mood {
                Mood::Calm => Effect::PhraseCalm,
                Mood::Glad => Effect::PhraseGlad,
                Mood::Cross => Effect::PhraseCross,
                Mood::Sad | Mood::Afraid => Effect::PhraseSad,
            });
        }
        let (voice, gap) = match self.line.speaker {
            Speaker::Cast(Role::Tock, _) => (Effect::VoiceTock, BLIP_TICKS - 1),
            Speaker::Cast(Role::Button, _) => (Effect::VoiceButton, BLIP_TICKS + 2),
            Speaker::Cast(Role::Frost, _) => (Effect::VoiceFrost, BLIP_TICKS + 1),
            _ => (Effect::MenuMove, BLIP_TICKS),
        };
        (self.is_sounding() && self.age.is_multiple_of(gap)).then_some(voice)
    }

    pub fn speech(&self, is_from_right: bool, is_high: bool) -> Speech<'_> {
        Speech {
            line: &self.line,
            age: self.age,
            letters: if self.is_whole { usize::MAX } else { self.letters },
            is_mouth_open: self.is_sounding()
                && (self.phrase().is_some() || (self.age / BLIP_TICKS).is_multiple_of(2)),
            is_whole: self.is_whole,
            is_from_right,
            is_high,
        }
    }
}
