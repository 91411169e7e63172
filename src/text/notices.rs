//! Messages that go to the terminal too, or are made before a language is chosen or on another thread.
//!
//! Each is English, and is remembered, so that the window can tell it again in the player's language.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, formatted, lookup};

type Values = Vec<(String, FluentValue<'static>)>;

/// The key and the values of each, by its English.
static MADE: Mutex<BTreeMap<String, (String, Values)>> = Mutex::new(BTreeMap::new());

pub fn remembered(key: &str, values: &FluentArgs) -> String {
    let english = formatted(Language::ENGLISH, key, values).unwrap_or_else(|| lookup(key, values));
    let values = values.iter().map(|(name, value)| (name.into(), value.into_owned())).collect();
    MADE.lock().unwrap_or_else(PoisonError::into_inner).insert(english.clone(), (key.into(), values));
    english
}

/// With each notice in the language in use, whether it is the whole of `words` or a line of them.
pub fn retold(words: &str) -> String {
    let made = MADE.lock().unwrap_or_else(PoisonError::into_inner).get(words).cloned();
    let Some((key, values)) = made else {
        return if words.contains('\n') {
            Vec::from_iter(words.split('\n').map(retold)).join("\n")
        } else {
            words.into()
        };
    };
    let values = values.into_iter().map(|(name, value)| match value {
        FluentValue::String(part) => (name, retold(&part).into()),
        number => (name, number),
    });
    lookup(&key, &values.collect())
}
