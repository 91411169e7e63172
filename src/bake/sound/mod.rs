//! Turns `assets/source/sound` into `assets/sounds`.

mod effects;
mod measure;
mod music;
mod ogg;
mod synth;

use std::ops::RangeInclusive;

use rayon::prelude::*;

use crate::{Baked, Result};

/// Those of `effects`, `tune` and the pieces that are named, or else all.
pub fn bake(names: &[String]) -> Result<Vec<Baked>> {
    let all = Vec::from_iter(["effects", "tune"].into_iter().chain(music::PIECES));
    let wanted = if names.is_empty() { all.clone() } else { names.iter().map(String::as_str).collect() };
    let bake = |name| match name {
        "effects" => effects::bake(),
        "tune" => music::bake_tune(),
        _ if all.contains(&name) => music::bake(name),
        _ => Err(format!("there is no sound `{name}`; name some of {}", all.join(", ")).into()),
    };
    Ok(wanted.into_par_iter().map(bake).collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

fn within(field: &str, value: f32, range: RangeInclusive<f32>) -> std::result::Result<f32, String> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(format!("`{field}` is {value}; use a number from {} to {}", range.start(), range.end()))
}
