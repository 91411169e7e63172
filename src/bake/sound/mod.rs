//! Turns `assets/source/sound` into `assets/sounds`.

mod effects;
mod measure;
mod synth;

use crate::{Baked, Result};

pub fn bake() -> Result<Vec<Baked>> {
    effects::bake()
}
