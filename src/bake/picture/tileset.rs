//! Drawings to a Tiled tileset, a tile for each, numbered in order.
//!
//! `type` sets the tile's type, `shape = x,y x,y ...` its collision polygon, and any other setting becomes a
//! string property.

use std::fmt::Write;

use image::{RgbaImage, imageops};

use super::sheet::Drawing;
use crate::Result;

const TILE: u32 = 8;
const COLUMNS: u32 = 8;

/// The picture and the TSX text.
pub fn build(name: &str, tiles: &[Drawing]) -> Result<(RgbaImage, String)> {
    let rows = (tiles.len() as u32).div_ceil(COLUMNS).max(1);
    let (width, height, count) = (COLUMNS * TILE, rows * TILE, rows * COLUMNS);
    let mut image = RgbaImage::new(width, height);
    let mut tsx = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="{name}" tilewidth="{TILE}" tileheight="{TILE}" tilecount="{count}" columns="{COLUMNS}">
 <image source="{name}.png" width="{width}" height="{height}"/>
"#
    );
    for (id, tile) in (0..).zip(tiles) {
        if tile.frames.len() != 1 || tile.frames[0].dimensions() != (TILE, TILE) {
            return tile.place.fail(format!("draw `{}` as one frame of {TILE} x {TILE}", tile.name));
        }
        let (x, y) = (id % COLUMNS * TILE, id / COLUMNS * TILE);
        imageops::replace(&mut image, &tile.frames[0], x.into(), y.into());
        tsx += &describe(id, tile)?;
    }
    Ok((image, tsx + "</tileset>\n"))
}

fn describe(id: u32, tile: &Drawing) -> Result<String> {
    let (mut kind, mut properties, mut shape) = (String::new(), String::new(), String::new());
    for setting in &tile.settings {
        let (key, value) = (&setting.key, &setting.value);
        if key.chars().chain(value.chars()).any(|character| "<>&\"".contains(character)) {
            return setting.place.fail("a tile's setting cannot hold <, >, & or \"; remove it");
        }
        match key.as_str() {
            "type" => kind = format!(r#" type="{value}""#),
            "shape" => {
                let points: Vec<_> = setting.groups()?.iter().map(|[x, y]| format!("{x},{y}")).collect();
                if points.len() < 3 {
                    return setting.place.fail("a shape needs at least three points");
                }
                shape = format!(
                    r#"  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="{}"/>
   </object>
  </objectgroup>
"#,
                    points.join(" ")
                );
            }
            _ => writeln!(properties, r#"   <property name="{key}" value="{value}"/>"#)?,
        }
    }
    if !properties.is_empty() {
        properties = format!("  <properties>\n{properties}  </properties>\n");
    }
    Ok(format!(" <tile id=\"{id}\"{kind}>\n{properties}{shape} </tile>\n"))
}
