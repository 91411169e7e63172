//! Seeded randomness without state.

/// From 0 up to 1, the same for the same keys.
pub fn random(keys: &[i32]) -> f32 {
    let mixed = keys.iter().fold(0x9e37_79b9_u32, |state, key| {
        let state = (state ^ key.cast_unsigned()).wrapping_mul(0x85eb_ca6b);
        let state = (state ^ (state >> 15)).wrapping_mul(0xc2b2_ae35);
        state ^ (state >> 13)
    });
    (mixed >> 8) as f32 / (1 << 24) as f32
}

/// A whole number from `low` to `high`, both included.
pub fn between(low: i32, high: i32, keys: &[i32]) -> i32 {
    low + (random(keys) * (high - low + 1) as f32) as i32
}

/// Smooth noise from 0 to 1 that repeats every `period` pixels across.
#[derive(Clone, Copy)]
pub struct Noise {
    pub seed: i32,
    pub period: i32,
    /// About how wide and tall a feature is.
    pub size: [f32; 2],
}

impl Noise {
    pub fn at(self, x: i32, y: i32) -> f32 {
        let cells = (self.period as f32 / self.size[0]).round().max(1.0);
        let across = x.rem_euclid(self.period) as f32 * cells / self.period as f32;
        let down = y as f32 / self.size[1];
        let corner = |right: i32, below: i32| {
            random(&[self.seed, (across as i32 + right) % cells as i32, down.floor() as i32 + below])
        };
        let blend = |from: f32, to: f32, place: f32| {
            let share = place - place.floor();
            from + (to - from) * share * share * (3.0 - 2.0 * share)
        };
        blend(blend(corner(0, 0), corner(1, 0), across), blend(corner(0, 1), corner(1, 1), across), down)
    }

    /// With two finer octaves.
    pub fn rough(self, x: i32, y: i32) -> f32 {
        let finer = |by: f32| Self {
            seed: self.seed + 101 * by as i32,
            size: self.size.map(|side| side / by),
            ..self
        };
        (4.0 * self.at(x, y) + 2.0 * finer(2.0).at(x, y) + finer(4.0).at(x, y)) / 7.0
    }
}
