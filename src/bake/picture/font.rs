//! Drawings to `font.toml`. A heading lists the characters drawn below it.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::atlas::Atlas;
use super::sheet::Drawing;
use crate::Result;

const LINE_GAP: u32 = 2;

pub fn pack(drawings: &[Drawing], atlas: &mut Atlas) -> Result<String> {
    let height = drawings.first().map_or(0, |drawing| drawing.frames[0].height());
    let mut glyphs = BTreeMap::new();
    for Drawing { place, name, settings, frames } in drawings {
        if let Some(setting) = settings.first() {
            return setting.place.fail("glyphs take no settings; remove this line");
        }
        let count = name.chars().count();
        if count != frames.len() {
            return place.fail(format!("{count} characters but {} glyphs; draw one for each", frames.len()));
        }
        for (character, frame) in name.chars().zip(frames) {
            if frame.height() != height {
                return place.fail(format!("`{character}` has {} rows; give it {height}", frame.height()));
            }
            if glyphs.insert(character, atlas.add(frame, place)?).is_some() {
                return place.fail(format!("`{character}` is drawn twice; remove one"));
            }
        }
    }
    let mut text = format!("line_height = {}\n\n[glyphs]\n", height + LINE_GAP);
    for (character, rect) in glyphs {
        writeln!(text, "{:?} = {rect:?}", character.to_string())?;
    }
    Ok(text)
}
