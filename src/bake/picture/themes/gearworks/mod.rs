//! The layers behind the gearworks: the dial from behind, two trains of wheels, the pendulum, chains.

mod dial;
mod ironwork;
mod wheels;

use super::Layers;
use crate::picture::backdrop::colour::{ColourLookup, ramp};
use crate::picture::backdrop::relief::Tones;
use wheels::{FAR, NEAR};

pub fn layers(ink: ColourLookup) -> Layers {
    let (black, smoke) = (ink('0').mix(ink('h'), 0.25), ink('h').mix(ink('1'), 0.25));
    let tones = Tones {
        cool: ramp(&[black, smoke, ink('i').mix(ink('x'), 0.4), ink('j').mix(ink('y'), 0.4)], 4),
        warm: ramp(&[black, ink('h').mix(ink('A'), 0.15), ink('A'), ink('B'), ink('C')], 4),
    };
    let reliefs = [
        ("dial", dial::dial()),
        ("far-frame", ironwork::far_frame()),
        ("far-9", FAR.sheet(9.0)),
        ("far-15", FAR.sheet(15.0)),
        ("far-24", FAR.sheet(24.0)),
        ("far-36", FAR.sheet(36.0)),
        ("pendulum", ironwork::pendulum()),
        ("near-frame", ironwork::near_frame()),
        ("near-9", NEAR.sheet(9.0)),
        ("near-15", NEAR.sheet(15.0)),
        ("near-24", NEAR.sheet(24.0)),
        ("chain", ironwork::chain()),
    ];
    reliefs.map(|(name, relief)| (name.into(), relief.develop(&tones))).into()
}
