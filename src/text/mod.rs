//! Every word that a player reads, by key, from the Fluent files in `assets/text`.

pub mod font;
mod glyph_sheet;
mod icons;
mod language;
mod lines;
mod notices;
#[cfg(test)]
mod tests;
mod time;

use std::sync::OnceLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
pub use icons::{Icon, KEY_END, KEY_START, control_icon, key_icon, note_icons};
pub use language::Language;
pub use lines::{Room, is_unspaced, letters_in, wrap};
pub use notices::Notice;
pub use time::{clock_time, signed_time};

use crate::assets::{Location, embedded_names};

type Bundle = FluentBundle<FluentResource>;

fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
    BUNDLES[language.index()].get_or_init(|| {
        let mut bundle = Bundle::new_concurrent(vec![language.tag().parse().expect("it is a language tag")]);
        // The font has no glyphs for the marks that would surround each value.
        bundle.set_use_isolating(false);
        for source in sources(language) {
            // What can be read of a faulty file is used. The tests refuse such a file.
            let _ =
                bundle.add_resource(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    })
}

#[cfg(test)]
thread_local! {
    /// Lets a test tell which keys nothing asks for.
    pub static ASKED_FOR: std::cell::RefCell<std::collections::BTreeSet<String>> = Default::default();
}

/// The text of each of the language's files. They are named as the English ones are.
pub fn sources(language: Language) -> impl Iterator<Item = String> {
    embedded_names().into_iter().filter_map(move |english| {
        let name = english.strip_prefix("assets/text/en/")?;
        Location::Embedded(format!("assets/text/{}/{name}", language.tag())).read_text().ok()
    })
}

/// The words for a key, as in `text!("custom-pack-size", count = 3)`. Numbers choose the plural.
/// An attribute is asked for as `"key.attribute"`.
macro_rules! text {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::lookup_in(
            $crate::text::Language::current(),
            $key,
            &$crate::text::FluentArgs::from_iter::<Vec<(&str, fluent_bundle::FluentValue)>>(
                vec![$((stringify!($name), $value.into())),*],
            ),
        )
    };
}

/// As `text!`, but a [`Notice`]. Each value is a string or another notice.
macro_rules! notice {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Notice::Keyed($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use {notice, text};

/// Whether a missing or faulty text is a panic.
const IS_STRICT: bool = cfg!(any(test, debug_assertions));

/// A key that has no words is shown as it is, and fails a test.
pub fn lookup_in(language: Language, key: &str, values: &FluentArgs) -> String {
    let words = translated(language, key, values);
    assert!(!IS_STRICT || words.is_some(), "there is no text `{key}`");
    words.unwrap_or_else(|| key.into())
}

/// For words that only some of a kind have, such as an option's help.
pub fn optional(key: &str) -> Option<String> {
    translated(Language::current(), key, &FluentArgs::new())
}

/// In English where `language` has no words, or faulty ones.
fn translated(language: Language, key: &str, values: &FluentArgs) -> Option<String> {
    let own = Some(language).filter(|it| *it != Language::ENGLISH);
    own.into_iter().chain([Language::ENGLISH]).find_map(|language| formatted(language, key, values))
}

fn formatted(language: Language, key: &str, values: &FluentArgs) -> Option<String> {
    #[cfg(test)]
    ASKED_FOR.with_borrow_mut(|keys| keys.insert(key.into()));
    let bundle = bundle(language);
    let pattern = match key.split_once('.') {
        Some((message, attribute)) => bundle.get_message(message)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(key)?.value()?,
    };
    let mut faults = Vec::new();
    let words = bundle.format_pattern(pattern, Some(values), &mut faults).into_owned();
    let is_english = language == Language::ENGLISH;
    assert!(!(IS_STRICT && is_english) || faults.is_empty(), "the text `{key}` is faulty: {faults:?}");
    (is_english || faults.is_empty()).then_some(words)
}
