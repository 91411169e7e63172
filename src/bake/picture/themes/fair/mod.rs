use super::{ColourLookup, Layers};

pub fn layers(_: ColourLookup) -> Layers {
    Vec::new()
}
