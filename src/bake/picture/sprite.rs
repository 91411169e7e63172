//! Drawings to entries of `sprites.toml`.
//!
//! | Setting | Meaning | Default |
//! |---|---|---|
//! | `origin = x,y` | The point that is put on the thing's position | Middle of the bottom edge |
//! | `ticks = n` | How long a frame shows | 6 |
//! | `outline = c` | Grows each frame by a pixel all round and outlines it in this colour | None |
//! | `anchors = x,y ...` | For each frame, where something attaches | None |
//! | `neck = row ...` | For each frame, the first row below the head | None |
//!
//! Positions count from the top left of the grid as it is drawn, before any outline.

use std::collections::BTreeSet;
use std::fmt::Write;

use image::{Rgba, RgbaImage};

use super::atlas::Atlas;
use super::palette::{CLEAR, Palette};
use super::sheet::{Drawing, Setting};
use crate::Result;

const SETTINGS: [&str; 5] = ["origin", "ticks", "outline", "anchors", "neck"];
const DEFAULT_TICKS: i32 = 6;

pub fn pack(drawings: &[Drawing], palette: &Palette, atlas: &mut Atlas) -> Result<String> {
    let mut names = BTreeSet::new();
    let mut tables = Vec::new();
    for drawing in drawings {
        if !names.insert(&drawing.name) {
            return drawing.place.fail(format!("there is already a sprite `{}`; rename one", drawing.name));
        }
        tables.push(pack_one(drawing, palette, atlas)?);
    }
    Ok(tables.join("\n"))
}

fn pack_one(drawing: &Drawing, palette: &Palette, atlas: &mut Atlas) -> Result<String> {
    if let Some(unknown) = drawing.settings.iter().find(|setting| !SETTINGS.contains(&&*setting.key)) {
        return unknown.place.fail(format!("`{}` is no setting; use {}", unknown.key, SETTINGS.join(", ")));
    }
    let setting = |key: &str| drawing.settings.iter().find(|setting| setting.key == key);
    let mut frames = drawing.frames.clone();
    let mut margin = 0;
    if let Some(outline) = setting("outline") {
        let Some(colour) = outline.value.parse().ok().and_then(|symbol| palette.colour(symbol)) else {
            return outline.place.fail("`outline` takes one character from palette.txt");
        };
        frames = frames.iter().map(|frame| outlined(frame, colour)).collect();
        margin = 1;
    }
    let shift = |point: [i32; 2]| point.map(|value| value + margin);
    let origin = match setting("origin") {
        Some(origin) => shift(origin.repeated(1)?[0]),
        None => [frames[0].width() as i32 / 2, frames[0].height() as i32],
    };
    let ticks = setting("ticks").map_or(Ok(DEFAULT_TICKS), Setting::positive)?;
    let rects = frames.iter().map(|frame| atlas.add(frame, &drawing.place)).collect::<Result<Vec<_>>>()?;

    let mut table =
        format!("[{:?}]\nframes = {rects:?}\norigin = {origin:?}\nticks = {ticks}\n", drawing.name);
    if let Some(anchors) = setting("anchors") {
        let points: Vec<_> = anchors.repeated(frames.len())?.into_iter().map(shift).collect();
        writeln!(table, "anchors = {points:?}")?;
    }
    if let Some(neck) = setting("neck") {
        let rows: Vec<_> = neck.repeated(frames.len())?.into_iter().map(|[row]| row + margin).collect();
        writeln!(table, "neck = {rows:?}")?;
    }
    Ok(table)
}

/// Corners stay clear, which keeps the shape round.
fn outlined(frame: &RgbaImage, colour: Rgba<u8>) -> RgbaImage {
    let drawn = |x: u32, y: u32| frame.get_pixel_checked(x, y).copied().filter(|&pixel| pixel != CLEAR);
    RgbaImage::from_fn(frame.width() + 2, frame.height() + 2, |x, y| {
        let at = |(dx, dy)| drawn(x.checked_add_signed(dx - 1)?, y.checked_add_signed(dy - 1)?);
        let touches = [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().any(|side| at(side).is_some());
        at((0, 0)).unwrap_or(if touches { colour } else { CLEAR })
    })
}
