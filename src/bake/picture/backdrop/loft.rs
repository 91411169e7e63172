//! The layers behind the loft.

use super::Layers;
use super::colour::{Ink, ramp};
use super::layer::Layer;

pub fn layers(ink: Ink) -> Layers {
    let mut air = Layer::new(320, 180);
    air.gradient(&ramp(&[ink('1'), ink('O')], 6));
    vec![("air", air)]
}
