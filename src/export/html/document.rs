//! What every page has round its body.

use super::markup::each;
use crate::analysis::study::Grade;
use crate::assets::Palette;

/// Nothing may be fetched, whatever finds its way into the page.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// `style` and `script` come after those that the pages share.
pub fn document(title: &str, style: &str, body: &str, script: &str) -> String {
    format!(
        r#"<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{colours}
{shared_style}{style}</style></head><body>
{symbols}
{body}
<script>{map_script}{script}</script></body></html>
"#,
        colours = colours(),
        shared_style = include_str!("page.css"),
        symbols = include_str!("symbols.svg"),
        map_script = include_str!("map.js"),
    )
}

/// The game's palette as variables, and a class for each grade.
fn colours() -> String {
    let hex = |[red, green, blue, _]: [u8; 4]| format!("#{red:02x}{green:02x}{blue:02x}");
    let palette = Palette::baked();
    let variables = each(palette.ramps(), |(name, ramp)| {
        each(ramp.iter().enumerate(), |(step, colour)| format!("--{name}{step}:{};", hex(*colour)))
    });
    let grades =
        each(Grade::ALL, |grade| format!(".{}{{--grade:{}}}", grade.name(), hex(grade.colour(&palette))));
    format!(":root{{{variables}}}{grades}")
}
