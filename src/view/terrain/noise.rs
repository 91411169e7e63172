//! Variation that depends only on position, so that chunks agree wherever they meet.

pub const fn hash(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77) ^ 0x68e3_1da4;
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    let mixed = (mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39);
    mixed ^ mixed >> 16
}

/// One of `0..sides`.
pub const fn roll(x: i32, y: i32, sides: i32) -> i32 {
    (hash(x, y) % sides as u32) as i32
}

/// A value in `0..100` that drifts along `x`, turning every `period` pixels.
pub const fn drift(x: i32, period: i32, seed: i32) -> i32 {
    let (knot, past) = (x.div_euclid(period), x.rem_euclid(period));
    (roll(knot, seed, 100) * (period - past) + roll(knot + 1, seed, 100) * past) / period
}

/// As [`drift`], in both directions.
pub const fn cloud(x: i32, y: i32, period: i32) -> i32 {
    let (row, past) = (y.div_euclid(period), y.rem_euclid(period));
    (drift(x, period, row) * (period - past) + drift(x, period, row + 1) * past) / period
}
