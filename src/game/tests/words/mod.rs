//! The code and the Fluent files agree, and what a player reads is in the files.

mod completeness;
mod languages;
mod source;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use source::{Literal, Source};

use crate::analysis::lab::Station;
use crate::analysis::study::Grade;
use crate::platform::Control;
use crate::sim::tuning::{KEYS, PRESETS};
use crate::store::{Action, Costume, Knob};
use crate::text::{self, Language, control_icon, text};

/// Where a literal that reads like English is taken for words on the screen.
const SHOWN_FROM: &[&str] = &["analysis/lab/", "game/", "menu/", "view/"];
/// What is given to these is for a programmer, for the terminal or for a program.
const NOT_SHOWN_BY: &[&str] = &[
    "Key",
    "assert!",
    "assert_eq!",
    "debug_assert!",
    "eprintln!",
    "expect",
    "format_args!",
    "panic!",
    "println!",
    "unreachable!",
    "writeln!",
];
/// Literals that are not for a player, or are the same in any language: each the start of one, or its file.
const NOT_WORDS: &[&str] = &[
    "#version 100",
    "Fusion Pixel",
    "Tiled, macroquad-tiled",
    "quad-snd, gilrs",
    "game/devices/window_events.rs",
    "game/livesplit/status.rs",
    "game/stats.rs",
    "view/fit.rs",
    "view/themes/",
];

/// Each key, with the names of the values that its words use.
fn messages() -> BTreeMap<String, BTreeSet<String>> {
    patterns(Language::ENGLISH).into_iter().map(|(key, pattern)| (key, values_in(&pattern))).collect()
}

fn patterns(language: Language) -> BTreeMap<String, Pattern<String>> {
    let mut messages = BTreeMap::new();
    for entry in text::sources(language).flat_map(|source| fluent_syntax::parser::parse(source).unwrap().body)
    {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        let attributes = message.attributes.into_iter().map(|it| (format!("{key}.{}", it.id.name), it.value));
        for (key, pattern) in message.value.map(|value| (key.clone(), value)).into_iter().chain(attributes) {
            assert_eq!(messages.insert(key.clone(), pattern), None, "`{key}` is given twice");
        }
    }
    messages
}

fn values_in(pattern: &Pattern<String>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.clone());
        }
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| values_in(&variant.value)));
        }
    }
    names
}

#[test]
fn every_key_in_the_code_has_words_and_is_given_the_values_that_they_use() {
    let (messages, calls) = (messages(), Source::of_game().calls);
    let wrong = calls.iter().filter(|call| messages.get(&call.key) != Some(&call.values)).map(|call| {
        format!("{}: {} is given {:?} for {:?}", call.file, call.key, call.values, messages.get(&call.key))
    });
    assert_eq!(Vec::from_iter(wrong), [""; 0]);
    assert!(calls.iter().any(|call| call.key == "controls-taken" && call.values.len() == 3));
}

/// Asks for every key that the code puts together from a name. One without words panics.
fn ask_for_composed_keys(known: impl Iterator<Item = String>) {
    for knob in Knob::ALL {
        _ = (knob.label(), knob.help());
        knob.spec().scale.values().into_iter().for_each(|value| _ = knob.show(value));
    }
    Action::ALL.iter().for_each(|action| _ = action.label());
    Costume::ALL.into_iter().for_each(|costume| _ = crate::menu::costume_name(costume));
    Grade::ALL.iter().for_each(|grade| _ = grade.label());
    Station::ALL.iter().for_each(|station| _ = (station.title(), station.measure()));
    PRESETS.iter().for_each(|preset| _ = text!(&format!("preset-{preset}")));
    KEYS.iter().for_each(|key| _ = text!(&format!("tuning-{}", key.name)));
    known.filter_map(|key| Control::named(key.strip_prefix("key-")?)).for_each(|key| _ = control_icon(key));
}

#[test]
fn every_key_in_the_files_is_used() {
    let (mut unused, source) = (messages(), Source::of_game());
    ask_for_composed_keys(unused.keys().cloned());
    for key in text::ASKED_FOR.take().into_iter().chain(source.literals.into_iter().map(|it| it.text)) {
        unused.remove(&key);
    }
    assert_eq!(Vec::from_iter(unused.into_keys()), [""; 0]);
}

#[test]
fn the_lab_tells_what_a_tuning_file_does_of_each_key() {
    for key in KEYS {
        assert_eq!(text!(&format!("tuning-{}", key.name)), key.doc.replace('`', "").replace('²', "^2"));
    }
}

/// A word with a capital, a word beside a space, or `Debug` output. A lone small word may be any name.
fn reads_like_english(literal: &Literal) -> bool {
    let text = literal.text.replace("\\n", " ").replace("\\t", " ");
    let words = text.split_whitespace().map(|word| word.trim_matches(|mark| ",.:;!?()'…".contains(mark)));
    let is_word = |word: &&str| {
        word.len() > 1
            && word.starts_with(|letter: char| letter.is_ascii_alphabetic())
            && word.chars().skip(1).all(|letter| letter.is_ascii_lowercase())
    };
    let is_prose =
        words.filter(is_word).any(|word| text.contains(' ') || word.starts_with(char::is_uppercase));
    (is_prose || text.contains("?}")) && !literal.callers.iter().any(|name| NOT_SHOWN_BY.contains(&&**name))
}

#[test]
fn no_words_for_the_player_are_written_in_the_code() {
    let literals = Source::of_game().literals.into_iter();
    let english = literals
        .filter(|it| SHOWN_FROM.iter().any(|folder| it.file.starts_with(folder)) && reads_like_english(it))
        .filter(|it| !NOT_WORDS.iter().any(|start| it.text.starts_with(start) || it.file.starts_with(start)));
    let found = Vec::from_iter(english.map(|it| format!("{}: {}", it.file, it.text)));
    assert!(found.is_empty(), "these belong in assets/text: {found:#?}");
}

#[test]
fn english_is_told_from_names_and_layout() {
    let source = Source::of(
        r#"
        /// A comment.
        #[cfg(test)]
        mod tests { const HIDDEN: &str = "In a test"; }
        fn draw() {
            row("Play", format!("{count} levels"), format!("{medal:?}"), "Best\t{}");
            row(text!("title-play"), sprite("icon.note"), format!("{icon} {count}/{all}"), Control::Key("Up"));
            thing.expect("it is there");
        }"#,
    );
    let english = source.literals.into_iter().filter(reads_like_english).map(|it| it.text);
    assert_eq!(Vec::from_iter(english), ["Play", "{count} levels", "{medal:?}", "Best\\t{}"]);
}
