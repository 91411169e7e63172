//! A pack's translation into one language, with a line for each original.

use std::collections::BTreeSet;

use crate::level::{Originals, Phrasebook};

const UNUSED: &str = "no longer in the pack";

/// It keeps the translations of `old`, and the comment that it begins with.
pub fn translation_file(originals: &Originals, old: &Phrasebook) -> String {
    let mut tables: Vec<(&str, Vec<String>)> = Vec::new();
    let mut add = |heading, line| match tables.iter_mut().find(|(name, _)| *name == heading) {
        Some((_, lines)) => lines.push(line),
        None => tables.push((heading, vec![line])),
    };
    let mut used = BTreeSet::new();
    for original in &originals.all {
        let phrase = old.find(&original.heading, &original.words);
        used.extend(phrase.map(|it| (&it.original, &it.words)));
        let (words, note) = (phrase.map_or("", |it| &it.words), original.note.replace(char::is_control, ""));
        add(&original.heading, format!("{} = {}  # {note}\n", string(&original.words), string(words)));
    }
    let unused = old.phrases().into_iter().filter(|it| used.insert((&it.original, &it.words)));
    // A table holds a key once, and one original may have had several translations.
    let unused = Vec::from_iter(unused.map(|it| {
        (format!("{UNUSED}: {}", it.heading.trim_start_matches(UNUSED).trim_start_matches(": ")), it)
    }));
    let mut written = BTreeSet::new();
    for (heading, phrase) in &unused {
        let comment = if written.insert((heading, &phrase.original)) { "" } else { "# " };
        add(heading, format!("{comment}{} = {}\n", string(&phrase.original), string(&phrase.words)));
    }
    let comment = old.text.lines().take_while(|line| line.starts_with('#')).map(|line| format!("{line}\n"));
    let tables = tables.iter().map(|(heading, lines)| format!("\n[{}]\n{}", string(heading), lines.concat()));
    String::from_iter(comment.chain(tables)).trim_start().into()
}

/// On one line, as a key must be. JSON's escapes are TOML's too, but for that of delete.
fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}
