//! What is seen behind the cellar.

use macroquad::math::{Vec2, vec2};

use crate::view::art::PALETTE;
use crate::view::backdrop::{Backdrop, Coverage, Plane};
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
    if backdrop.outlook.landmark.is_none() {
        backdrop.plane(furnace);
        backdrop.places_of(furnace, FIRE, 90.0).for_each(|at| fire(backdrop, at));
        backdrop.plane(piers);
        candles(backdrop, piers);
        backdrop.plane(ROOTS);
    } else {
        backdrop.canvas.fill(backdrop.canvas.view, backdrop.haze().with_alpha(0.45));
        backdrop.landmark(0.14, 0.0);
        backdrop.plane(piers);
        candles(backdrop, piers);
    }
}

fn fire(backdrop: &Backdrop, at: Vec2) {
    const EMBERS: i32 = 12;
    let (canvas, roar) = (backdrop.canvas, backdrop.waver(0, 26.0));
    canvas.additive(|| {
        canvas.glow(at, 88.0, PALETTE.flame[0].with_alpha(0.12 + 0.06 * roar));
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
