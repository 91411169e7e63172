//! What is seen behind the loft, and in its air.

use macroquad::math::{Vec2, vec2};

use crate::view::art::PALETTE;
use crate::view::backdrop::{Backdrop, Coverage, Plane};
use crate::view::{rect_at, scatter};

const WALL: Plane = Plane::new("assets/backdrops/loft-wall.png", 0.05, -32.0, Coverage::Sky);
const ORGAN: Plane = Plane::new("assets/backdrops/loft-organ.png", 0.075, -54.0, Coverage::Sky);
const COLUMNS: Plane = Plane::new("assets/backdrops/loft-columns.png", 0.24, -10.0, Coverage::Repeat);
const PIPES: Plane = Plane::new("assets/backdrops/loft-pipes.png", 0.48, 0.0, Coverage::Repeat);
const BEAM: &str = "assets/backdrops/loft-beam.png";
/// Places in the wall's picture, and in the beam's.
const ROSE: Vec2 = vec2(256.0, 90.0);
const BEAM_SOURCE: Vec2 = vec2(14.0, 0.0);
/// Pixels across for each one down.
const BEAM_SLANT: f32 = 0.55;

pub fn behind(backdrop: &Backdrop) {
    let wall = backdrop.centred_unless_replaced(WALL);
    backdrop.plane(wall);
    backdrop.plane(backdrop.centred_unless_replaced(ORGAN));
    // Stained glass would compete with the platforms in front of it.
    let haze = if backdrop.outlook.landmark.is_some() { 0.55 } else { 0.2 };
    backdrop.canvas.fill(backdrop.canvas.view, backdrop.haze().with_alpha(haze));
    backdrop.landmark(0.14, 0.0);
    backdrop
        .canvas
        .additive(|| backdrop.places_of(wall, ROSE, 280.0).for_each(|rose| sunlight(backdrop, rose)));
    backdrop.plane(backdrop.centred(COLUMNS));
    if backdrop.outlook.landmark.is_none() {
        backdrop.plane(PIPES);
    }
}

/// Beams from the rose and the lancets beside it, which swell and fade as clouds pass.
fn sunlight(backdrop: &Backdrop, rose: Vec2) {
    let canvas = backdrop.canvas;
    let beams = [
        (vec2(-172.0, 0.0), PALETTE.ice[1]),
        (vec2(-126.0, 0.0), PALETTE.blue[2]),
        (vec2(-34.0, 4.0), PALETTE.blue[2]),
        (vec2(-4.0, -4.0), PALETTE.gold[2]),
        (vec2(24.0, -18.0), PALETTE.dusk[3]),
        (vec2(126.0, 0.0), PALETTE.ice[1]),
    ];
    canvas.glow(rose, 84.0, PALETTE.dusk[2].with_alpha(0.12 + 0.06 * backdrop.waver(9, 200.0)));
    let texture = canvas.graphics.texture(BEAM);
    for (seed, (from, colour)) in (0..).zip(beams) {
        let place = rect_at(rose + from - BEAM_SOURCE, texture.size());
        let tint = colour.with_alpha(0.16 + 0.14 * backdrop.waver(seed, 170.0));
        canvas.whole_image(&texture, place, tint);
    }
    for (seed, (from, _)) in (0..).zip(beams) {
        dust_in_beam(backdrop, rose + from, seed);
    }
}

fn dust_in_beam(backdrop: &Backdrop, source: Vec2, seed: i32) {
    for mote in 0..9 {
        let [start, aside] = [0, 1].map(|key| scatter(&[seed, mote, key]));
        let age = (start + backdrop.time / 2400.0).fract();
        let across = (aside - 0.5) * (16.0 + 30.0 * age) + 3.0 * (backdrop.time * 0.014 + 30.0 * start).sin();
        let at = source + vec2(BEAM_SLANT, 1.0) * 160.0 * age + vec2(across, 0.0);
        backdrop.fill_snapped(at, Vec2::ONE, PALETTE.dusk[5].with_alpha(1.8 * age * (1.0 - age)));
    }
}
