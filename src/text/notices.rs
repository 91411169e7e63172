//! Messages that go to the terminal too, or are made before a language is chosen or on another thread.

use std::fmt;

use super::{FluentArgs, Language, lookup_in};

/// Made by `notice!`. It is displayed in English.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// With its values, by name.
    Keyed(&'static str, Vec<(&'static str, Self)>),
    /// The same in every language.
    Plain(String),
}

impl Notice {
    /// In the player's language.
    pub fn shown(&self) -> String {
        self.words_in(Language::current())
    }

    fn words_in(&self, language: Language) -> String {
        match self {
            Self::Keyed(key, values) => {
                let values = values.iter().map(|(name, value)| (*name, value.words_in(language)));
                lookup_in(language, key, &FluentArgs::from_iter(values))
            }
            Self::Plain(words) => words.clone(),
        }
    }
}

impl<T: Into<String>> From<T> for Notice {
    fn from(words: T) -> Self {
        Self::Plain(words.into())
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.words_in(Language::ENGLISH))
    }
}
