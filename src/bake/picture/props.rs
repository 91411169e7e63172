//! Drawings to a Tiled image collection of scenery, with a picture file for each frame.
//!
//! | Setting | Meaning | Default |
//! |---|---|---|
//! | `milliseconds = n` | How long a frame shows | 200 |
//! | `glow = c radius x,y; ...` | Lights, each a palette colour and pixels from the top left | None |

use std::collections::BTreeSet;
use std::fmt::Write;

use super::palette::{Palette, hex};
use super::png_file;
use super::sheet::{Drawing, Setting};
use crate::{Baked, Result};

/// Each prop owns this many tile ids, so that a new prop or frame renumbers nothing in a map.
const MOST_FRAMES: usize = 8;
const DEFAULT_MILLISECONDS: i32 = 200;

/// The pictures, and last the tileset.
pub fn build(theme: &str, props: &[Drawing], palette: &Palette) -> Result<Vec<Baked>> {
    let (mut files, mut tiles, mut names) = (Vec::new(), String::new(), BTreeSet::new());
    for (first, prop) in (0..).step_by(MOST_FRAMES).zip(props) {
        let name = &prop.name;
        if name.is_empty() || !name.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-') {
            return prop.place.fail("a prop's name is also a file's; use only a to z and `-`");
        }
        if !names.insert(name) {
            return prop.place.fail(format!("there is already a prop `{name}`; rename one"));
        }
        if prop.frames.len() > MOST_FRAMES {
            return prop.place.fail(format!("a prop has at most {MOST_FRAMES} frames; remove some"));
        }
        let (lights, animation) = describe(prop, first, palette)?;
        for (index, frame) in prop.frames.iter().enumerate() {
            let (name, lights, animation) = match index {
                0 => (name.clone(), lights.as_str(), animation.as_str()),
                _ => (format!("{name}-{}", index + 1), "", ""),
            };
            let (id, (width, height)) = (first + index, frame.dimensions());
            let file = format!("props-{theme}/{name}.png");
            write!(
                tiles,
                r#" <tile id="{id}" type="scenery">
  <properties>
{lights}   <property name="name" value="{name}"/>
  </properties>
  <image width="{width}" height="{height}" source="{file}"/>
{animation} </tile>
"#
            )?;
            files.push(png_file(&format!("tilesets/{file}"), frame)?);
        }
    }
    let frames = props.iter().flat_map(|prop| &prop.frames);
    let (width, height) = frames.fold((1, 1), |(x, y), frame| (frame.width().max(x), frame.height().max(y)));
    let count = files.len();
    let tsx = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props-{theme}" tilewidth="{width}" tileheight="{height}" tilecount="{count}" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
{tiles}</tileset>
"#
    );
    files.push(Baked { name: format!("tilesets/props-{theme}.tsx"), bytes: tsx.into_bytes() });
    Ok(files)
}

/// The XML of the prop's `glow` property and of its animation. Either may be empty.
fn describe(prop: &Drawing, first: usize, palette: &Palette) -> Result<(String, String)> {
    let (mut lights, mut milliseconds) = (String::new(), DEFAULT_MILLISECONDS);
    for setting in &prop.settings {
        match setting.key.as_str() {
            "glow" => writeln!(lights, r#"   <property name="glow" value="{}"/>"#, glows(setting, palette)?)?,
            "milliseconds" => milliseconds = setting.positive()?,
            other => return setting.place.fail(format!("`{other}` is no setting; use glow, milliseconds")),
        }
    }
    let mut animation = String::new();
    if prop.frames.len() > 1 {
        let frame = |id| format!("   <frame tileid=\"{id}\" duration=\"{milliseconds}\"/>\n");
        let frames: String = (first..first + prop.frames.len()).map(frame).collect();
        animation = format!("  <animation>\n{frames}  </animation>\n");
    }
    Ok((lights, animation))
}

fn glows(setting: &Setting, palette: &Palette) -> Result<String> {
    let glow = |text: &str| {
        let [symbol, radius, centre] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let (colour, (x, y)) = (palette.colour(symbol.parse().ok()?)?, centre.split_once(',')?);
        let [radius, x, y] = [radius, x, y].map(|number| number.parse::<u16>().ok());
        Some(format!("{} {} {},{}", hex(colour), radius?, x?, y?))
    };
    match setting.value.split(';').map(glow).collect::<Option<Vec<_>>>() {
        Some(glows) => Ok(glows.join("; ")),
        None => setting.place.fail("`glow` takes a colour, a radius and a centre; write it like `T 24 4,6`"),
    }
}
