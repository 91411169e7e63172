//! What is seen behind the cellar, and in its air.

use macroquad::math::{Vec2, vec2};

use crate::view::art::PALETTE;
use crate::view::backdrop::{Backdrop, Coverage, Plane, SpeckField};
use crate::view::scatter;

const VAULTS: Plane = Plane::new("assets/backdrops/cellar-vaults.png", 0.05, -38.0, Coverage::Sky);
const FURNACE: Plane = Plane::new("assets/backdrops/cellar-furnace.png", 0.09, -52.0, Coverage::Sky);
const PIERS: Plane = Plane::new("assets/backdrops/cellar-piers.png", 0.26, -34.0, Coverage::Repeat);
const ROOTS: Plane = Plane::new("assets/backdrops/cellar-roots.png", 0.5, 0.0, Coverage::Repeat);
/// Places in those pictures.
const FIRE: Vec2 = vec2(280.0, 156.0);
const CANDLES: [Vec2; 4] = [vec2(40.0, 112.0), vec2(184.0, 112.0), vec2(40.0, 232.0), vec2(184.0, 196.0)];

pub fn behind(backdrop: &Backdrop) {
    // The wide bay frames the furnace.
    let (furnace, piers) = (backdrop.centred(FURNACE), backdrop.centred(PIERS).moved(vec2(-112.0, 0.0)));
    backdrop.plane(backdrop.centred(VAULTS));
    backdrop.plane(furnace);
    backdrop.places_of(furnace, FIRE, 90.0).for_each(|at| fire(backdrop, at));
    drips(
        backdrop,
        SpeckField { seed: 1, count: 9, depth: 0.18, velocity: vec2(0.0, 0.9), sway: 0.0 },
        2.0,
        0.25,
    );
    backdrop.plane(piers);
    candles(backdrop, piers);
    let spores = SpeckField { seed: 2, count: 26, depth: 0.4, velocity: vec2(0.03, -0.04), sway: 6.0 };
    backdrop.motes(spores, 1.0, PALETTE.green[3].with_alpha(0.55));
    backdrop.plane(ROOTS);
    drips(
        backdrop,
        SpeckField { seed: 3, count: 4, depth: 0.7, velocity: vec2(0.0, 1.9), sway: 0.0 },
        4.0,
        0.4,
    );
}

pub fn in_front(backdrop: &Backdrop) {
    let motes = SpeckField { seed: 4, count: 9, depth: 1.25, velocity: vec2(0.06, -0.05), sway: 9.0 };
    backdrop.motes(motes, 1.0, PALETTE.green[4].with_alpha(0.45));
}

fn fire(backdrop: &Backdrop, at: Vec2) {
    const EMBERS: i32 = 12;
    let (canvas, roar) = (backdrop.canvas, backdrop.waver(0, 26.0));
    canvas.additive(|| {
        canvas.glow(at, 88.0, PALETTE.flame[0].with_alpha(0.07 + 0.05 * roar));
        for (seed, x) in (1..).zip([-10.0, 0.0, 10.0]) {
            let lick = backdrop.waver(seed, 21.0);
            canvas.glow(
                at + vec2(x, 7.0 - 9.0 * lick),
                15.0,
                PALETTE.flame[1].with_alpha(0.03 + 0.09 * lick),
            );
        }
    });
    for ember in 0..EMBERS {
        let lives = backdrop.time / 190.0 + ember as f32 / EMBERS as f32;
        let (age, drift) = (lives.fract(), scatter(&[ember, lives as i32]) - 0.5);
        let way = vec2(drift * (30.0 + 70.0 * age) + 4.0 * (9.0 * age + 20.0 * drift).sin(), -85.0 * age);
        backdrop.fill_snapped(at + way, Vec2::ONE, PALETTE.flame[1].with_alpha(0.8 * (1.0 - age)));
    }
}

fn candles(backdrop: &Backdrop, piers: Plane) {
    let flames = || {
        (10..).zip(CANDLES).flat_map(|(seed, candle)| {
            backdrop.places_of(piers, candle, 30.0).map(move |at| (at, backdrop.waver(seed, 20.0)))
        })
    };
    for (at, flare) in flames() {
        let tall = 3.0 + (2.0 * flare).round();
        backdrop.fill_snapped(at - vec2(f32::from(flare < 0.5), tall), vec2(1.0, tall), PALETTE.flame[0]);
        backdrop.fill_snapped(at - vec2(1.0, 2.0), vec2(2.0, 3.0), PALETTE.flame[1]);
        backdrop.fill_snapped(at - 1.0, vec2(2.0, 1.0), PALETTE.gold[4]);
    }
    backdrop.canvas.additive(|| {
        for (at, flare) in flames() {
            backdrop.canvas.glow(at, 24.0 + 4.0 * flare, PALETTE.flame[0].with_alpha(0.2 + 0.08 * flare));
        }
    });
}

fn drips(backdrop: &Backdrop, specks: SpeckField, length: f32, alpha: f32) {
    for drip in backdrop.specks(specks) {
        backdrop.fill_snapped(
            drip.at - vec2(0.0, length),
            vec2(1.0, length),
            PALETTE.ice[1].with_alpha(0.6 * alpha),
        );
        backdrop.fill_snapped(drip.at, Vec2::ONE, PALETTE.ice[3].with_alpha(alpha));
    }
}
