//! The layers behind the cellar.

use super::Layers;
use super::colour::{Ink, ramp};
use super::layer::Layer;

pub fn layers(ink: Ink) -> Layers {
    let mut air = Layer::new(320, 180);
    air.gradient(&ramp(&[ink('0'), ink('F')], 6));
    vec![("air", air)]
}
