//! The layers behind the cellar: vaults in green mist, the furnace, piers with candles, and roots.

mod furnace;
mod piers;
mod vaults;

use super::Layers;
use crate::picture::backdrop::colour::{ColourLookup, ramp};
use crate::picture::backdrop::relief::Tones;

pub fn layers(ink: ColourLookup) -> Layers {
    let black = ink('0').mix(ink('F'), 0.2);
    let mut warm = ramp(&[black, ink('h'), ink('i').mix(ink('A'), 0.4), ink('j').mix(ink('B'), 0.4)], 3);
    warm.extend(ramp(&[ink('k').mix(ink('j'), 0.4), ink('S'), ink('T'), ink('E')], 2));
    let tones = Tones { cool: ramp(&[black, ink('F'), ink('G'), ink('H'), ink('I')], 4), warm };
    let reliefs = [
        ("vaults", vaults::vaults()),
        ("furnace", furnace::furnace()),
        ("piers", piers::piers()),
        ("roots", piers::roots()),
    ];
    reliefs.map(|(name, relief)| (name.into(), relief.develop(&tones))).into()
}
