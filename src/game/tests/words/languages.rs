//! The other languages agree with the English, and their words fit. `drawing` tries those that its screens show.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::{patterns, values_in};
use crate::text::{Language, Room};
use crate::view::text::{width, wrap};

/// The first whose start and end a key has: its box's width, and its lines. What goes beside it is allowed for.
const ROOMS: &[(&str, &str, f32, usize)] = &[
    ("title-", ".help", 220.0, 1),
    ("credits-", ".help", 312.0, 1),
    ("category-rule", "", 312.0, 1),
    ("", ".help", 245.0, 2),
    ("tuning-", "", 215.0, 2),
    ("option-", ".value", 44.0, 1),
    ("option-shake.", "", 44.0, 1),
    ("option-livesplit_runs.", "", 44.0, 1),
    ("option-o", "", 44.0, 1),
    ("option-", "", 84.0, 1),
    ("action-", "", 110.0, 1),
    ("costume-", "", 100.0, 1),
    ("station-", ".measure", 100.0, 1),
    ("station-", "", 72.0, 1),
    ("preset-", "", 72.0, 1),
    ("grade-", "", 40.0, 1),
    ("cause-", "", 230.0, 1),
    ("need-", "", 230.0, 1),
    ("results-", "-at", 76.0, 1),
];
/// The starts of the keys of the Lab's verdicts, whose `$ticks` and `$tiles` are words too.
const VERDICTS: [&str; 9] =
    ["height-", "coyote-", "buffer-", "keylock-", "ledge-", "corner-", "spin-", "combination-", "ramp-"];

fn room_of(key: &str, english: &str) -> Room {
    let listed = ROOMS.iter().find(|(start, end, ..)| key.starts_with(start) && key.ends_with(end));
    let (width, lines) = match listed {
        Some((.., width, lines)) => (*width, *lines),
        None if VERDICTS.iter().any(|start| key.starts_with(start)) => (154.0, 2),
        None if key.contains(".help") => (245.0, 2),
        // A short one may be drawn as one line. The rest are wrapped.
        None => (308.0, if width(english) < 180.0 && !english.contains('\n') { 1 } else { 4 }),
    };
    Room { width, lines }
}

/// With the widest of each choice, and a stand-in for each value.
fn widest(pattern: &Pattern<String>) -> String {
    let part = |element: &PatternElement<String>| match element {
        PatternElement::TextElement { value } => value.clone(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            let choices = variants.iter().map(|variant| widest(&variant.value));
            choices.max_by_key(|words| width(words) as u32).unwrap()
        }
        PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
            InlineExpression::StringLiteral { value } => value.clone(),
            InlineExpression::VariableReference { id } if id.name.starts_with("ti") => "000000".into(),
            _ => "000".into(),
        },
    };
    pattern.elements.iter().map(part).collect()
}

#[test]
fn each_translation_has_an_english_key_and_its_values_and_fits_its_box() {
    let (english, mut faults) = (patterns(Language::ENGLISH), Vec::new());
    for language in Language::all().skip(1) {
        for (key, pattern) in patterns(language) {
            let mut fault = |what: String| faults.push(format!("{}: {key} {what}", language.tag()));
            let Some(original) = english.get(&key) else {
                fault("is no English key".into());
                continue;
            };
            let (given, used) = (values_in(original), values_in(&pattern));
            // One that only chooses a plural may be left out.
            if !used.is_subset(&given) || given.difference(&used).any(|name| name != "rounded_up") {
                fault(format!("uses {used:?}, and is given {given:?}"));
            }
            let Room { width, lines } = room_of(&key, &widest(original));
            let [allowed, taken] = [original, &pattern].map(|it| wrap(&widest(it), width).len());
            if taken > lines.max(allowed) || lines == 1 && taken > 1 {
                fault(format!("does not fit {lines} x {width} pixels"));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
