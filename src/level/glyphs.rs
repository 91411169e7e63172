//! Advice on words that the game's font cannot show.

use super::Info;
use super::build::Source;
use super::model::Map;
use super::problem::{Findings, Place, quoted};
use crate::sim::objects::sign::Sign;
use crate::sim::{Blueprint, Class};
use crate::text::font;

/// The cause and the fix, if the font lacks any of `words`. `owner` is such as "this sign".
pub fn missing_glyphs(owner: &str, words: &str) -> Option<(String, &'static str)> {
    let missing = font::missing_from(words);
    (!missing.is_empty()).then(|| {
        let cause = format!("{owner} has characters that the font has no glyph for: {}", quoted(&missing));
        (cause, "each shows as \"?\", so use others, or put the words in a picture")
    })
}

pub(super) fn advise(findings: &mut Findings, place: &Place, owner: &str, words: &str) {
    if let Some((cause, fix)) = missing_glyphs(owner, words) {
        findings.advice(place, cause, fix);
    }
}

pub(super) fn advise_on_info(findings: &mut Findings, info: &Info) {
    advise(findings, &Place::File, "the title", &info.title);
    advise(findings, &Place::File, "the idea", info.idea.as_deref().unwrap_or_default());
}

pub(super) fn advise_on_signs(findings: &mut Findings, map: &Map, blueprint: &Blueprint, sources: &[Source]) {
    for (item, source) in blueprint.items.iter().zip(sources).filter(|(item, _)| item.class == Class::Sign) {
        advise(findings, &source.place(map), "this sign", &Sign::new(item).text(|_| None));
    }
}
