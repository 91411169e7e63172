//! Turns `assets/source/sound` into `assets/sounds`.

mod effects;
mod measure;
mod music;
mod synth;

use std::ops::RangeInclusive;

use crate::{Baked, Result};

pub fn bake() -> Result<Vec<Baked>> {
    Ok(effects::bake()?.into_iter().chain(music::bake()?).collect())
}

fn within(field: &str, value: f32, range: RangeInclusive<f32>) -> std::result::Result<f32, String> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(format!("`{field}` is {value}; use a number from {} to {}", range.start(), range.end()))
}
