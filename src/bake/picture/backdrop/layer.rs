//! A picture that wraps from side to side, and the shapes that can be painted on it.

use image::{Rgba, RgbaImage};

use super::colour::{Colour, band, banded, ramp};

/// A colour, or a function from a pixel's place to one. Clear paint leaves a pixel as it was.
pub trait Paint: Copy {
    fn at(self, x: i32, y: i32) -> Colour;
}

impl Paint for Colour {
    fn at(self, _: i32, _: i32) -> Colour {
        self
    }
}

impl<F: Fn(i32, i32) -> Colour + Copy> Paint for F {
    fn at(self, x: i32, y: i32) -> Colour {
        self(x, y)
    }
}

#[derive(Clone)]
pub struct Layer {
    pub width: i32,
    pub height: i32,
    pixels: Vec<Colour>,
}

impl Layer {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![Colour::CLEAR; (width * height) as usize] }
    }

    /// As wide as the screen: from top to bottom, `steps` bands from each of the `stops` to the next.
    pub fn sky(height: i32, stops: &[Colour], steps: u8) -> Self {
        let (mut sky, colours) = (Self::new(320, height), ramp(stops, steps));
        sky.fill(|x, y| band(&colours, y as f32 / (height - 1) as f32, x, y));
        sky
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        (0..self.height).contains(&y).then(|| (y * self.width + x.rem_euclid(self.width)) as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> Colour {
        self.index(x, y).map_or(Colour::CLEAR, |index| self.pixels[index])
    }

    pub fn dot(&mut self, x: i32, y: i32, paint: impl Paint) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = paint.at(x, y).over(self.pixels[index]);
        }
    }

    /// Replaces every pixel, which may also erase it.
    pub fn recolour(&mut self, change: impl Fn(i32, i32, Colour) -> Colour) {
        for (index, pixel) in (0..).zip(&mut self.pixels) {
            *pixel = change(index % self.width, index / self.width, *pixel);
        }
    }

    pub fn fill(&mut self, paint: impl Paint) {
        self.rect(0, 0, self.width, self.height, paint);
    }

    pub fn rect(&mut self, left: i32, top: i32, width: i32, height: i32, paint: impl Paint) {
        for y in top..top + height {
            (left..left + width).for_each(|x| self.dot(x, y, paint));
        }
    }

    /// The pixels whose centres are inside. Corners lie between pixels.
    pub fn polygon(&mut self, corners: &[(i32, i32)], paint: impl Paint) {
        for y in 0..self.height {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let mut crossings: Vec<i32> = edges
                .filter(|(from, to)| (from.1 <= y) != (to.1 <= y))
                .map(|(from, to)| {
                    let share = ((y - from.1) as f32 + 0.5) / (to.1 - from.1) as f32;
                    (from.0 as f32 + share * (to.0 - from.0) as f32).round() as i32
                })
                .collect();
            crossings.sort_unstable();
            for span in crossings.chunks_exact(2) {
                self.rect(span[0], y, span[1] - span[0], 1, paint);
            }
        }
    }

    /// Centred on a pixel, so `2 * radius + 1` across.
    pub fn disc(&mut self, x: i32, y: i32, radius: i32, paint: impl Paint) {
        self.ellipse(x, y, radius, radius, paint);
    }

    pub fn ellipse(&mut self, x: i32, y: i32, across: i32, down: i32, paint: impl Paint) {
        for row in -down..=down {
            let share = row as f32 / (down as f32 + 0.4);
            let half = ((across as f32 + 0.4) * (1.0 - share * share).sqrt()) as i32;
            self.rect(x - half, y + row, 2 * half + 1, 1, paint);
        }
    }

    /// A rectangle whose top `rise` rows curve in: round if that is half its width, pointed if more.
    pub fn arch(&mut self, [left, top, width, height]: [i32; 4], rise: i32, paint: impl Paint) {
        let (half, curve) = (width as f32 / 2.0, rise as f32);
        let radius = (half * half + curve * curve) / (2.0 * half);
        for row in 0..height {
            let above = (curve - row as f32 - 0.5).max(0.0);
            let inset = (radius - (radius * radius - above * above).sqrt()).round() as i32;
            self.rect(left + inset, top + row, width - 2 * inset, 1, paint);
        }
    }

    /// Both ends included.
    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), paint: impl Paint) {
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs());
        for step in 0..=steps {
            let along = |from: i32, to: i32| {
                from + (((to - from) * step) as f32 / steps.max(1) as f32).round() as i32
            };
            self.dot(along(from.0, to.0), along(from.1, to.1), paint);
        }
    }

    /// Fades what is painted toward `colour`, in bands, from one (row, share) to another.
    pub fn haze(&mut self, colour: Colour, from: (i32, f32), to: (i32, f32)) {
        const BANDS: f32 = 6.0;
        self.recolour(|x, y, old| {
            let along = ((y - from.0) as f32 / (to.0 - from.0) as f32).clamp(0.0, 1.0);
            old.mix(colour, from.1 + (to.1 - from.1) * banded(along * BANDS, x, y) / BANDS)
        });
    }

    pub fn into_image(self) -> RgbaImage {
        RgbaImage::from_fn(self.width as u32, self.height as u32, |x, y| Rgba(self.get(x as i32, y as i32).0))
    }
}
