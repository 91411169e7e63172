//! Lists of shapes to the landmarks that stand in a level's distance. They are grey, for the game to colour.
//!
//! Under each `[name]`, shapes are painted in order, one to a line or parted by `;`. Each has a kind, an ink, and
//! pairs of numbers. x counts from the middle, -88 to 88, and y up from the foot, 0 to 150. What touches the foot or the
//! top goes on for ever.
//!
//! | Kind | Pairs |
//! |---|---|
//! | `box`, `arch` | Two opposite corners. An arch has a round top |
//! | `oval` | The centre; the radii |
//! | `ring` | The centre; the radii; the width, twice |
//! | `shape` | The corners |
//! | `line`, `curve` | The widths at each end; then points, which a curve passes near |
//! | `coil` | The widths at each end; the centre; the first and last radius; the first and last angle in degrees |
//!
//! An ink is a grey from `0` to `9`, a letter of the palette for a lamp, or `.` to erase. Any of these may follow:
//!
//! | Word | Does |
//! |---|---|
//! | `round`, `stone`, `leafy`, `flat` | Shades it as a cylinder, as masonry or as foliage, or leaves out its bevel |
//! | `both` | Mirrors it too |
//! | `row=n,x,y` | Paints it n times, each x and y from the last |
//! | `around=n,x,y` | Paints it n times round a centre |

use image::{Rgba, RgbaImage};
use macroquad::math::{Vec2, vec2};

use super::backdrop::colour::banded;
use super::backdrop::distance::{arch, block, heading, masonry, rounded, stroke};
use super::backdrop::noise::random;
use super::palette::Palette;
use super::png_file;
use super::sheet::SourceFile;
use crate::{Baked, Result};

const SIZE: Vec2 = vec2(176.0, 150.0);
const WHITE: f32 = 9.0;

/// Whether a point is inside, with the least and greatest that may be.
type Figure = (Box<dyn Fn(Vec2) -> bool>, [Vec2; 2]);

pub fn bake(source: &SourceFile, palette: &Palette) -> Result<Vec<Baked>> {
    let mut pictures = Vec::new();
    for (place, line) in source.lines().filter(|(_, line)| !line.is_empty()) {
        if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            pictures.push((name, RgbaImage::new(SIZE.x as u32, SIZE.y as u32)));
            continue;
        }
        let Some((_, picture)) = pictures.last_mut() else {
            return place.fail("this belongs to no landmark; put a `[name]` line above it");
        };
        for shape in line.split(';') {
            paint(shape, palette, picture).ok_or_else(|| {
                place.error(format!("`{}` is no shape; see src/bake/picture/landmarks.rs", shape.trim()))
            })?;
        }
    }
    pictures
        .iter()
        .map(|(name, picture)| png_file(&format!("backdrops/landmark-{name}.png"), picture))
        .collect()
}

fn numbers<const N: usize>(text: &str) -> Option<[f32; N]> {
    text.split(',').map(|number| number.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn paint(text: &str, palette: &Palette, picture: &mut RgbaImage) -> Option<()> {
    let mut words = text.split_whitespace();
    let (kind, ink) = (words.next()?, words.next()?.parse::<char>().ok()?);
    // Each copy is mirrored, turned and then moved.
    let (mut pairs, mut finish, mut copies) = (Vec::new(), "", vec![(Vec2::ONE, Vec2::X, Vec2::ZERO)]);
    for word in words {
        match word.split_once('=').unwrap_or((word, "")) {
            ("round" | "stone" | "leafy" | "flat", _) => finish = word,
            ("both", _) => {
                let mirror = vec2(-1.0, 1.0);
                copies.extend(
                    copies.clone().iter().map(|(_, turn, by)| (mirror, *turn * -mirror, *by * mirror)),
                );
            }
            (way @ ("row" | "around"), values) => {
                let [count, x, y] = numbers(values)?;
                let copy = |index: f32| match (way, heading(index / count)) {
                    ("row", _) => (Vec2::ONE, Vec2::X, vec2(x, y) * index),
                    (_, turn) => (Vec2::ONE, turn, vec2(x, y) - turn.rotate(vec2(x, y))),
                };
                copies = (0..count as u16).map(|index| copy(index.into())).collect();
            }
            _ => pairs.push(Vec2::from(numbers(word)?)),
        }
    }
    let (holds, [least, most]) = figure(kind, &pairs)?;
    let lamp = match ink {
        '0'..='9' => None,
        '.' => Some(Rgba([0; 4])),
        _ => Some(palette.colour(ink)?),
    };
    for (mirror, turn, by) in copies {
        let inside = |at: Vec2| {
            let own = vec2(turn.x, -turn.y).rotate(at - by) * mirror;
            own.cmpge(least).all() && own.cmple(most).all() && holds(own)
        };
        let corners =
            [least, most, least.with_x(most.x), most.with_x(least.x)].map(|it| turn.rotate(it * mirror) + by);
        let [from, to] = bounds(&corners, 0.0);
        for y in (from.y as i32 - 1).max(0)..(to.y as i32 + 1).min(SIZE.y as i32) {
            let columns =
                (from.x as i32 - 1).max(-SIZE.x as i32 / 2)..(to.x as i32 + 1).min(SIZE.x as i32 / 2);
            let row =
                Vec::from_iter(columns.map(|x| vec2(x as f32, y as f32) + 0.5).filter(|at| inside(*at)));
            for at in &row {
                let across =
                    (2.0 * at.x - row[0].x - row[row.len() - 1].x) / (row[row.len() - 1].x - row[0].x + 1.0);
                picture[((at.x + SIZE.x / 2.0) as u32, (SIZE.y - at.y) as u32)] = lamp.unwrap_or_else(|| {
                    let tone = f32::from(ink as u8 - b'0') + shading(finish, *at, across, inside);
                    let grey = (tone / WHITE * 255.0) as u8;
                    Rgba([grey, grey, grey, u8::MAX])
                });
            }
        }
    }
    Some(())
}

/// In steps of grey. Light falls from the upper left. `across` runs from -1 to 1 along the row.
fn shading(finish: &str, at: Vec2, across: f32, inside: impl Fn(Vec2) -> bool) -> f32 {
    let is_open = |x: f32, y: f32| (0.0..SIZE.y).contains(&(at.y + y)) && !inside(at + vec2(x, y));
    let [x, y] = at.floor().as_ivec2().to_array();
    let surface = match finish {
        "flat" => return 0.0,
        "round" => banded(1.8 * rounded(vec2(across, 0.0)), x, y),
        "stone" if y > 0 => masonry(at.floor(), vec2(8.0, 4.0)),
        "leafy" => {
            let clump = 1.6 * random(&[(x + (y >> 1)) >> 2, y >> 1]) - 0.8;
            (clump + f32::from(is_open(-3.0, 6.0)) - f32::from(is_open(2.0, -6.0))).round()
        }
        _ => 0.0,
    };
    surface + f32::from(is_open(0.0, 1.0)) + f32::from(is_open(-1.0, 0.0))
        - f32::from(is_open(1.0, 0.0) || is_open(0.0, -1.0))
}

fn figure(kind: &str, pairs: &[Vec2]) -> Option<Figure> {
    Some(match (kind, pairs) {
        ("box", &[a, b]) => {
            (Box::new(move |at| block(at - a.midpoint(b), (a - b).abs() / 2.0) < 0.0), bounds(pairs, 0.0))
        }
        ("arch", &[a, b]) => {
            let half = (a.x - b.x).abs() / 2.0;
            let spring = vec2(a.midpoint(b).x, a.y.max(b.y) - half);
            (Box::new(move |at| arch((at - spring) * vec2(1.0, -1.0), half, half) < 0.0), bounds(pairs, 0.0))
        }
        ("oval", &[centre, radii]) => {
            (Box::new(move |at| ((at - centre) / radii).length() < 1.0), [centre - radii, centre + radii])
        }
        ("ring", &[centre, radii, width]) => {
            let within = move |at: Vec2, radii: Vec2| ((at - centre) / radii).length() < 1.0;
            (
                Box::new(move |at| within(at, radii) && !within(at, radii - width)),
                [centre - radii, centre + radii],
            )
        }
        ("shape", [_, _, _, ..]) => {
            let sides = Vec::from_iter(pairs.iter().copied().zip(pairs.iter().copied().cycle().skip(1)));
            let crosses = |at: Vec2, (a, b): (Vec2, Vec2)| {
                (a.y < at.y) != (b.y < at.y) && at.x < a.x + (at.y - a.y) * (b.x - a.x) / (b.y - a.y)
            };
            (
                Box::new(move |at| sides.iter().filter(|side| crosses(at, **side)).count() % 2 == 1),
                bounds(pairs, 0.0),
            )
        }
        ("line", [widths, _, _, ..]) => ribbon(pairs[1..].to_vec(), *widths),
        ("curve", [widths, _, _, ..]) => ribbon(smoothed(&smoothed(&smoothed(&pairs[1..]))), *widths),
        ("coil", &[widths, centre, radii, angles]) => {
            let steps = ((angles.y - angles.x).abs() / 12.0).ceil();
            let point = |share: f32| {
                let between = |ends: Vec2| ends.x + (ends.y - ends.x) * share;
                centre + heading(between(angles) / 360.0) * between(radii)
            };
            ribbon((0..=steps as u16).map(|step| point(f32::from(step) / steps)).collect(), widths)
        }
        _ => return None,
    })
}

fn bounds(points: &[Vec2], margin: f32) -> [Vec2; 2] {
    let [least, most] = [Vec2::min, Vec2::max].map(|pick| points.iter().copied().fold(points[0], pick));
    [least - margin, most + margin]
}

/// With its corners cut.
fn smoothed(points: &[Vec2]) -> Vec<Vec2> {
    let cuts = points.windows(2).flat_map(|pair| [0.25, 0.75].map(|share| pair[0].lerp(pair[1], share)));
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}

fn ribbon(points: Vec<Vec2>, widths: Vec2) -> Figure {
    let (reach, last) = (widths.max_element() / 2.0, (points.len() - 1) as f32);
    let extent = bounds(&points, reach + 1.0);
    let parts = Vec::from_iter(points.windows(2).zip(0_u16..).map(|(pair, index)| {
        let width = widths.x + (widths.y - widths.x) * (f32::from(index) + 0.5) / last;
        (pair[0], pair[1], width / 2.0, bounds(pair, width))
    }));
    // Off the middle of a pixel, so that a line of width 1 along whole numbers is one pixel wide.
    let holds = move |at: Vec2| {
        let mut near = parts
            .iter()
            .filter(|(.., [least, most])| at.x > least.x && at.x < most.x && at.y > least.y && at.y < most.y);
        near.any(|(from, to, half, _)| stroke(at - vec2(0.03, 0.01), *from, *to, *half) < 0.0)
    };
    (Box::new(holds), extent)
}
