//! Rock and back walls from a level's own picture, lit and shaded as a theme's are so that they read the same.

use std::collections::BTreeMap;

use image::RgbaImage;
use macroquad::math::{IVec2, IVec3, ivec2};

use super::patch::Patch;
use super::plan::Matter;
use super::rock::DEEPEST_TOP;
use super::sheet::{CLEAR, Colours, Ink, Sheet, usual_colours};
use crate::level::look::Look;

/// The inks from here up are free: no theme's is outside ASCII.
const FIRST_INK: usize = 128;
/// Each colour of the rock has an ink for each shade. Those of the top have one.
const ROCK_COLOURS: usize = 16;
const TOP_COLOURS: usize = 32;
/// In percent: the lit rim, the surface, three depths, and the back wall.
const SHADES: [i32; 6] = [135, 100, 70, 42, 16, 20];
const WALL: u8 = 5;
/// The distances from air at which rock becomes a shade darker.
const FADES: [i32; 3] = [7, 13, 19];
const DITHER: [[i32; 2]; 2] = [[0, 2], [3, 1]];
/// What shadow tends to. A wall tends to the blue of distance, so that it is not taken for deep rock.
const NIGHT: IVec3 = IVec3::new(12, 10, 24);
const DISTANCE: IVec3 = IVec3::new(23, 20, 50);

pub struct OwnRock {
    pub colours: Colours,
    rock: Pattern,
    top: Option<Pattern>,
}

/// A picture that repeats, as the index of each pixel's colour, or none where it is clear.
struct Pattern {
    size: IVec2,
    pixels: Vec<Option<u8>>,
    colours: Vec<IVec3>,
}

impl Pattern {
    /// With no more than `most` colours it is exact. Otherwise it keeps those that would be most missed.
    fn new(picture: &RgbaImage, most: usize) -> Self {
        let opaque =
            || picture.pixels().map(|it| (it[3] >= 128).then(|| [0, 1, 2].map(|part| i32::from(it[part]))));
        let mut counts = BTreeMap::<_, i64>::new();
        opaque().flatten().for_each(|colour| *counts.entry(colour).or_default() += 1);
        let mut left =
            Vec::from_iter(counts.into_iter().map(|(it, count)| (IVec3::from(it), count, i32::MAX)));
        let mut colours = Vec::new();
        while colours.len() < most
            && let Some(&(next, _, 1..)) = left.iter().max_by_key(|(_, count, gap)| count * i64::from(*gap))
        {
            colours.push(next);
            left.iter_mut().for_each(|(colour, _, gap)| *gap = colour.distance_squared(next).min(*gap));
        }
        let nearest = |colour: IVec3| (0..).zip(&colours).min_by_key(|(_, it)| it.distance_squared(colour));
        let pixels = opaque().map(|colour| Some(nearest(colour?.into())?.0)).collect();
        Self { size: ivec2(picture.width() as i32, picture.height() as i32), pixels, colours }
    }

    fn at(&self, at: IVec2) -> Option<u8> {
        let IVec2 { x, y } = at.rem_euclid(self.size);
        self.pixels[(y * self.size.x + x) as usize]
    }
}

const fn rock_ink(colour: u8, shade: u8) -> Ink {
    (FIRST_INK + TOP_COLOURS) as u8 + shade * ROCK_COLOURS as u8 + colour
}

impl OwnRock {
    pub fn of(look: &Look) -> Option<Self> {
        let rock = Pattern::new(look.rock.as_ref()?, ROCK_COLOURS);
        let top = look.rock_top.as_ref().map(|picture| Pattern::new(picture, TOP_COLOURS));
        let mut colours = *usual_colours();
        let rgba = |colour: IVec3| colour.extend(255).to_array().map(|part| part.clamp(0, 255) as u8);
        for (index, colour) in top.iter().flat_map(|top| &top.colours).enumerate() {
            colours[FIRST_INK + index] = rgba(*colour);
        }
        for (shade, percent) in (0..).zip(SHADES) {
            let dark = if shade == WALL { DISTANCE } else { NIGHT };
            for index in 0..ROCK_COLOURS {
                let colour = rock.colours.get(index).copied().unwrap_or(NIGHT);
                colours[usize::from(rock_ink(index as u8, shade))] =
                    rgba(dark + (colour - dark) * percent / 100);
            }
        }
        Some(Self { colours, rock, top })
    }

    /// Rock has no holes: where its picture is clear it has its commonest colour.
    fn ink(&self, at: IVec2, shade: u8) -> Ink {
        rock_ink(self.rock.at(at).unwrap_or(0), shade)
    }

    pub fn paint(&self, patch: &Patch, sheet: &mut Sheet) {
        for at in sheet.points(0).filter(|at| patch.matter(*at) == Matter::Rock) {
            let row = patch.depth(at) - 1;
            let top = self.top.as_ref().filter(|top| row < top.size.y.min(DEEPEST_TOP));
            let ink = top.and_then(|top| top.at(ivec2(at.x, row))).map(|colour| FIRST_INK as u8 + colour);
            sheet.put(at, ink.unwrap_or_else(|| self.ink(at, shade_at(patch, at))));
        }
    }

    /// Gives a theme's wall this rock, and keeps its broken edge.
    pub fn cover_wall(&self, sheet: &mut Sheet) {
        for at in sheet.points(0) {
            if sheet.get(at) != Some(CLEAR) {
                sheet.put(at, self.ink(at, WALL));
            }
        }
    }
}

fn shade_at(patch: &Patch, at: IVec2) -> u8 {
    if IVec2::AXES.into_iter().any(|side| !patch.is_solid(at + side) || !patch.is_solid(at - side)) {
        return 0;
    }
    let gap = patch.clearance(at) + DITHER[(at.y & 1) as usize][(at.x & 1) as usize];
    1 + FADES.iter().filter(|fade| gap >= **fade).count() as u8
}
