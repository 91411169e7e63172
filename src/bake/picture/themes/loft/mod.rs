//! The layers behind the loft: the west wall and its glass, the organ, columns, and beams of light.

mod glass;
mod nave;
mod organ;

use super::{Layers, named};
use crate::picture::backdrop::colour::{ColourLookup, ramp};
use crate::picture::backdrop::relief::Tones;

pub fn layers(ink: ColourLookup) -> Layers {
    let (black, deep) = (ink('0').mix(ink('O'), 0.08), ink('1').mix(ink('O'), 0.3));
    let blues = [black, deep, ink('O').mix(ink('4'), 0.35), ink('5').mix(ink('P'), 0.3), ink('6')];
    let stone =
        Tones { cool: ramp(&blues, 4), warm: ramp(&[black, ink('2'), ink('a'), ink('b'), ink('c')], 4) };
    let gilt = [
        black,
        ink('h').mix(ink('2'), 0.5),
        ink('A').mix(ink('b'), 0.3),
        ink('B').mix(ink('c'), 0.2),
        ink('C'),
    ];
    let pewter = [black, ink('2'), ink('4').mix(ink('a'), 0.3), ink('5'), ink('6')];
    let metal = Tones { cool: ramp(&pewter, 4), warm: ramp(&gilt, 4) };
    let mut wall = nave::wall().develop(&stone);
    glass::glaze(&mut wall, ink);
    named([
        ("wall", wall),
        ("organ", organ::organ().develop(&metal)),
        ("columns", nave::columns().develop(&stone)),
        ("pipes", organ::great_pipes().develop(&metal)),
        ("beam", glass::beam(ink)),
    ])
}
