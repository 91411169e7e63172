//! Interiors are modelled in tones, then lit, and only then given colours. That way one lamp falls
//! on everything near it, and every edge is lit from the same side.

use macroquad::math::{Vec2, vec2};

use super::colour::{Colour, banded};
use super::layer::Layer;

const WARMTH_BANDS: f32 = 4.0;

/// The colour of each tone, away from any flame and next to one.
pub struct Tones {
    pub cool: Vec<Colour>,
    pub warm: Vec<Colour>,
}

#[derive(Clone, Copy)]
struct Cell {
    tone: f32,
    light: f32,
    warmth: f32,
}

/// Wraps from side to side. Shapes are functions of the place relative to their own centre, and
/// are asked only within `reach` of it.
pub struct Relief {
    width: i32,
    height: i32,
    wraps_down: bool,
    cells: Vec<Option<Cell>>,
}

impl Relief {
    pub fn new(size: Vec2) -> Self {
        let (width, height) = (size.x as i32, size.y as i32);
        Self { width, height, wraps_down: false, cells: vec![None; (width * height) as usize] }
    }

    /// One that wraps from top to bottom as well.
    pub fn repeating(size: Vec2) -> Self {
        Self { wraps_down: true, ..Self::new(size) }
    }

    fn visit(&mut self, centre: Vec2, reach: Vec2, mut change: impl FnMut(Vec2, &mut Option<Cell>)) {
        let (first, end) = ((centre - reach).floor().as_ivec2(), (centre + reach).ceil().as_ivec2());
        for y in (first.y..end.y).filter(|y| self.wraps_down || (0..self.height).contains(y)) {
            for x in first.x..end.x {
                let index = y.rem_euclid(self.height) * self.width + x.rem_euclid(self.width);
                change(vec2(x as f32, y as f32) + 0.5 - centre, &mut self.cells[index as usize]);
            }
        }
    }

    pub fn paint(&mut self, centre: Vec2, reach: Vec2, tone: impl Fn(Vec2) -> Option<f32>) {
        self.visit(centre, reach, |place, cell| {
            if let Some(tone) = tone(place) {
                *cell = Some(Cell { tone, light: 0.0, warmth: 0.0 });
            }
        });
    }

    /// A flat piece with a lit edge and a shaded one. `shape` is negative inside it.
    pub fn plate(&mut self, centre: Vec2, reach: Vec2, tone: f32, shape: impl Fn(Vec2) -> f32) {
        self.paint(centre, reach, |place| Some(tone + bevel(&shape, place)?));
    }

    /// A round stem through `points`, each with its radius.
    pub fn tube(&mut self, points: &[(Vec2, f32)], tone: f32, contrast: f32) {
        for window in points.windows(2) {
            let ((from, radius), way) = (window[0], window[1].0 - window[0].0);
            let Some(along) = way.try_normalize() else { continue };
            self.paint(from, way.abs() + radius + 1.0, |place| {
                let aside = place.reject_from_normalized(along) / radius;
                let is_inside =
                    aside.length() < 1.0 && (-1.0..way.length() + 1.0).contains(&place.dot(along));
                is_inside.then(|| tone + contrast * super::distance::rounded(aside))
            });
        }
    }

    /// Brightens, or darkens, what is there already.
    pub fn shade(&mut self, centre: Vec2, reach: Vec2, light: impl Fn(Vec2) -> f32) {
        self.visit(centre, reach, |place, cell| cell.iter_mut().for_each(|cell| cell.light += light(place)));
    }

    pub fn warm(&mut self, centre: Vec2, reach: Vec2, warmth: impl Fn(Vec2) -> f32) {
        self.visit(centre, reach, |place, cell| {
            cell.iter_mut().for_each(|cell| cell.warmth += warmth(place))
        });
    }

    /// A pool of light, `tones` brighter and `warmth` warmer at its centre.
    pub fn lamp(&mut self, centre: Vec2, reach: Vec2, tones: f32, warmth: f32) {
        let share = |place: Vec2| (1.0 - (place / reach).length()).max(0.0);
        self.shade(centre, reach, |place| tones * share(place) * share(place).sqrt());
        self.warm(centre, reach, |place| warmth * share(place));
    }

    /// Sinks the top and bottom `rows` into the darkest tone, so that they can go on for ever.
    pub fn vignette(&mut self, rows: f32) {
        let half = vec2(self.width as f32, self.height as f32) / 2.0;
        self.visit(half, half, |place, cell| {
            let kept = ((half.y - place.y.abs() - 1.0) / rows).clamp(0.0, 1.0);
            if let Some(cell) = cell {
                cell.light = (cell.light + cell.tone.round() - 1.0) * kept + 1.0 - cell.tone.round();
                cell.warmth *= kept;
            }
        });
    }

    pub fn develop(&self, tones: &Tones) -> Layer {
        let mut layer = Layer::new(self.width, self.height);
        layer.fill(|x, y| {
            self.cells[(y * self.width + x) as usize].map_or(Colour::CLEAR, |cell| {
                let tone = (cell.tone.round() + banded(cell.light, x, y)) as usize;
                let pick = |ramp: &[Colour]| ramp[tone.min(ramp.len() - 1)];
                pick(&tones.cool)
                    .mix(pick(&tones.warm), banded(cell.warmth * WARMTH_BANDS, x, y) / WARMTH_BANDS)
            })
        });
        layer
    }
}

/// What the light from above adds to a flat shape's tone; none outside it.
pub fn bevel(shape: impl Fn(Vec2) -> f32, place: Vec2) -> Option<f32> {
    const TO_LIGHT: Vec2 = vec2(-0.7, -1.0);
    let is_outside = |step: Vec2| f32::from(shape(place + step) >= 0.0);
    (shape(place) < 0.0).then(|| 1.6 * is_outside(TO_LIGHT) - is_outside(-TO_LIGHT))
}
