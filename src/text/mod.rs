//! Every word that a player reads, by key, from the Fluent files in `assets/text`.

pub mod font;
mod icons;
#[cfg(test)]
mod tests;
mod time;

use std::sync::LazyLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
pub use icons::{Icon, KEY_END, KEY_START, control_icon, key_icon, note_icons};
pub use time::{clock_time, signed_time};

use crate::assets::{Location, embedded_names};

const LANGUAGE: &str = "en";

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec![LANGUAGE.parse().expect("it is a language tag")]);
    // The font has no glyphs for the marks that would surround each value.
    bundle.set_use_isolating(false);
    for source in sources() {
        // What can be read of a faulty file is used. The tests refuse such a file.
        let _ = bundle.add_resource(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
    }
    bundle
});

#[cfg(test)]
thread_local! {
    /// Lets a test tell which keys nothing asks for.
    pub static ASKED_FOR: std::cell::RefCell<std::collections::BTreeSet<String>> = Default::default();
}

/// The text of each of the language's files.
pub fn sources() -> impl Iterator<Item = String> {
    let folder = format!("assets/text/{LANGUAGE}/");
    let files = embedded_names().into_iter().filter(move |name| name.starts_with(&folder));
    files.filter_map(|name| Location::Embedded(name).read_text().ok())
}

/// The words for a key, as in `text!("custom-pack-size", count = 3)`. Numbers choose the plural.
/// An attribute is asked for as `"key.attribute"`.
macro_rules! text {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::lookup($key, &$crate::text::FluentArgs::from_iter::<Vec<(&str, fluent_bundle::FluentValue)>>(
            vec![$((stringify!($name), $value.into())),*],
        ))
    };
}
pub(crate) use text;

/// Whether a missing or faulty text is a panic.
const IS_STRICT: bool = cfg!(any(test, debug_assertions));

/// A key that has no words is shown as it is, and fails a test.
pub fn lookup(key: &str, values: &FluentArgs) -> String {
    let words = formatted(key, values);
    assert!(!IS_STRICT || words.is_some(), "there is no text `{key}`");
    words.unwrap_or_else(|| key.into())
}

/// For words that only some of a kind have, such as an option's help.
pub fn optional(key: &str) -> Option<String> {
    formatted(key, &FluentArgs::new())
}

fn formatted(key: &str, values: &FluentArgs) -> Option<String> {
    #[cfg(test)]
    ASKED_FOR.with_borrow_mut(|keys| keys.insert(key.into()));
    let pattern = match key.split_once('.') {
        Some((message, attribute)) => BUNDLE.get_message(message)?.get_attribute(attribute)?.value(),
        None => BUNDLE.get_message(key)?.value()?,
    };
    let mut faults = Vec::new();
    let words = BUNDLE.format_pattern(pattern, Some(values), &mut faults).into_owned();
    assert!(!IS_STRICT || faults.is_empty(), "the text `{key}` is faulty: {faults:?}");
    Some(words)
}
