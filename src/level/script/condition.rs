//! A line or a direction that is played only with, or without, some keepsakes.

use super::step::{Mistake, QUOTES};
use crate::assets::single_spaced;

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    keepsakes: Keepsakes,
    is_wanted: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Keepsakes {
    /// In small letters.
    Named(String),
    AtLeast(usize),
}

impl Condition {
    /// With the rest of the line.
    pub(super) fn read(line: &str) -> Result<(Option<Self>, &str), Mistake> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let is_wanted = match word.to_lowercase().as_str() {
            "with" => true,
            "without" => false,
            _ => return Ok((None, line)),
        };
        let (keepsakes, rest) = match rest.trim_start().strip_prefix(QUOTES) {
            Some(rest) => {
                rest.split_once(QUOTES).map(|(name, rest)| (Keepsakes::Named(spelling(name)), rest))
            }
            None => (rest.trim_start().split_once(char::is_whitespace))
                .and_then(|(count, rest)| Some((Keepsakes::AtLeast(count.parse().ok()?), rest))),
        }
        .ok_or_else(|| {
            let cause = format!("{word} is followed by neither a keepsake's name in quotes nor a number");
            (cause, format!("write it as {word} \"A thimble\" tock: Hello."))
        })?;
        Ok((Some(Self { keepsakes, is_wanted }), rest.trim_start()))
    }

    /// `found` has the names of the save's keepsakes.
    pub fn holds(&self, found: &[&str]) -> bool {
        let has = match &self.keepsakes {
            Keepsakes::Named(name) => found.iter().any(|it| spelling(it) == *name),
            Keepsakes::AtLeast(count) => found.len() >= *count,
        };
        has == self.is_wanted
    }

    /// The keepsake that it names, if that is none of `all`.
    pub fn stranger(&self, all: &[&str]) -> Option<&str> {
        let Keepsakes::Named(name) = &self.keepsakes else { return None };
        all.iter().all(|it| spelling(it) != *name).then_some(name)
    }
}

/// Case and spacing do not count, nor which apostrophe was typed.
fn spelling(name: &str) -> String {
    single_spaced(name).to_lowercase().replace('\u{2019}', "'")
}
