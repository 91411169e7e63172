//! The pixels of one chunk, as the characters that `assets/source/palette.txt` gives its colours.

use std::sync::LazyLock;

use macroquad::math::{IVec2, ivec2};

use crate::view::art::PALETTE;
use crate::view::light::Light;

/// The side of a chunk in pixels.
pub const CHUNK: i32 = 64;

pub type Ink = u8;
pub const CLEAR: Ink = b'.';

/// Inks from dark to light.
#[derive(Clone, Copy)]
pub struct Ramp(pub &'static [Ink]);

/// A small picture, row by row.
pub type Stamp = &'static [&'static str];

/// RGBA for each ink.
pub type Colours = [[u8; 4]; 256];

static COLOURS: LazyLock<Colours> = LazyLock::new(|| {
    let ramps = [
        ("0123", &PALETTE.night),
        ("4567w", &PALETTE.stone),
        ("abcdef", &PALETTE.dusk),
        ("hijklm", &PALETTE.brick),
        ("ABCDE", &PALETTE.gold),
        ("FGHIJ", &PALETTE.green),
        ("KLMN", &PALETTE.ice),
        ("OPQR", &PALETTE.blue),
        ("ST", &PALETTE.flame),
        ("xyz", &PALETTE.ash),
        ("WXYZ", &PALETTE.crimson),
    ];
    let mut colours = [[0; 4]; 256];
    for (ink, colour) in ramps.into_iter().flat_map(|(inks, ramp)| inks.bytes().zip(ramp.iter())) {
        colours[usize::from(ink)] = <[f32; 4]>::from(*colour).map(|part| (part * 255.0).round() as u8);
    }
    colours
});

pub fn usual_colours() -> &'static Colours {
    &COLOURS
}

/// Those of back walls, and those of the ground.
pub fn colours_in(light: Light) -> [Colours; 2] {
    let (grade, mut ground) = (light.on_walls(), *COLOURS);
    b"012".iter().zip(light.depths()).for_each(|(ink, colour)| ground[usize::from(*ink)] = colour);
    [COLOURS.map(|colour| grade.of(colour)), ground]
}

impl Ramp {
    /// Holds at either end.
    pub fn at(self, step: i32) -> Ink {
        self.0[step.clamp(0, self.0.len() as i32 - 1) as usize]
    }
}

pub struct Sheet {
    corner: IVec2,
    inks: Vec<Ink>,
}

impl Sheet {
    pub fn new(corner: IVec2) -> Self {
        Self { corner, inks: vec![CLEAR; (CHUNK * CHUNK) as usize] }
    }

    /// Its pixels and `margin` more all round, row by row.
    pub fn points(&self, margin: i32) -> impl Iterator<Item = IVec2> + use<> {
        let (corner, span) = (self.corner, move || -margin..CHUNK + margin);
        span().flat_map(move |y| span().map(move |x| corner + ivec2(x, y)))
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        let IVec2 { x, y } = at - self.corner;
        ((0..CHUNK).contains(&x) && (0..CHUNK).contains(&y)).then(|| (y * CHUNK + x) as usize)
    }

    pub fn get(&self, at: IVec2) -> Option<Ink> {
        self.index(at).map(|index| self.inks[index])
    }

    /// Clear ink, and ink off the sheet, leave no mark.
    pub fn put(&mut self, at: IVec2, ink: Ink) {
        if let Some(index) = self.index(at).filter(|_| ink != CLEAR) {
            self.inks[index] = ink;
        }
    }

    /// None if nothing is on it.
    pub fn rgba(&self, colours: &Colours) -> Option<Vec<u8>> {
        let pixels =
            || Vec::from_iter(self.inks.iter().map(|ink| colours[usize::from(*ink)])).into_flattened();
        self.inks.iter().any(|ink| *ink != CLEAR).then(pixels)
    }
}

/// A row of a pattern that repeats along `x`.
pub fn repeated(pattern: Stamp, x: i32, row: i32) -> Option<Ink> {
    let row = pattern.get(usize::try_from(row).ok()?)?.as_bytes();
    Some(row[x.rem_euclid(row.len() as i32) as usize]).filter(|ink| *ink != CLEAR)
}

/// The inks of a stamp, each with its place in it.
pub fn inks_of(stamp: Stamp) -> impl Iterator<Item = (IVec2, Ink)> {
    stamp.iter().zip(0..).flat_map(|(row, y)| row.bytes().zip(0..).map(move |(ink, x)| (ivec2(x, y), ink)))
}
