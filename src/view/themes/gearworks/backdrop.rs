//! What is seen behind the gearworks, and in its air.

use macroquad::color::WHITE;
use macroquad::math::{Vec2, vec2};

use super::train::{self, Gauge, Train};
use crate::view::art::PALETTE;
use crate::view::backdrop::{Backdrop, Coverage, Plane};
use crate::view::{rect_at, scatter};

const DIAL: Plane = Plane::new("assets/backdrops/gearworks-dial.png", 0.05, -40.0, Coverage::Sky);
const FAR_FRAME: Plane = Plane::new("assets/backdrops/gearworks-far-frame.png", 0.12, 0.0, Coverage::Repeat);
const PENDULUM: Plane = Plane::new("assets/backdrops/gearworks-pendulum.png", 0.1, -80.0, Coverage::Once);
const NEAR_FRAME: Plane = Plane::new("assets/backdrops/gearworks-near-frame.png", 0.3, 0.0, Coverage::Repeat);
const CHAIN: &str = "assets/backdrops/gearworks-chain.png";
/// Places in the dial's picture, and in the near frame's.
const DIAL_CENTRE: Vec2 = vec2(256.0, 116.0);
const LEAKS: [Vec2; 3] = [vec2(132.0, 143.0), vec2(474.0, 31.0), vec2(474.0, 255.0)];

const FAR: Gauge = Gauge {
    pitch: 8.0,
    ticks_a_frame: 7.0,
    sheets: &[
        (9, "assets/backdrops/gearworks-far-9.png"),
        (15, "assets/backdrops/gearworks-far-15.png"),
        (24, "assets/backdrops/gearworks-far-24.png"),
        (36, "assets/backdrops/gearworks-far-36.png"),
    ],
};
const NEAR: Gauge = Gauge {
    pitch: 12.0,
    ticks_a_frame: 5.0,
    sheets: &[
        (9, "assets/backdrops/gearworks-near-9.png"),
        (15, "assets/backdrops/gearworks-near-15.png"),
        (24, "assets/backdrops/gearworks-near-24.png"),
    ],
};
const FAR_TRAINS: [Train; 3] = [
    Train {
        axle: vec2(130.0, 20.0),
        first: 24,
        rest: &[(60.0, 15), (115.0, 36), (70.0, 15), (10.0, 9), (60.0, 24)],
    },
    Train {
        axle: vec2(388.0, -30.0),
        first: 15,
        rest: &[(80.0, 36), (50.0, 9), (100.0, 24), (70.0, 15), (120.0, 9)],
    },
    Train { axle: vec2(10.0, 60.0), first: 36, rest: &[(60.0, 15), (130.0, 24), (70.0, 36)] },
];
const NEAR_TRAINS: [Train; 2] = [
    Train { axle: vec2(110.0, 150.0), first: 24, rest: &[(-125.0, 15), (-50.0, 9), (-110.0, 15)] },
    Train { axle: vec2(452.0, 24.0), first: 24, rest: &[(65.0, 9), (110.0, 15), (50.0, 24), (140.0, 9)] },
];

pub fn behind(backdrop: &Backdrop) {
    let canvas = backdrop.canvas;
    let [far, near] = [FAR_FRAME, NEAR_FRAME].map(|plane| backdrop.centred(plane));
    let dial = backdrop.centred_unless_replaced(DIAL);
    backdrop.plane(dial);
    backdrop.plane(far);
    train::draw(backdrop, far, &FAR, &FAR_TRAINS);
    if backdrop.outlook.landmark.is_some() {
        // The wheels are lost in haze, and nothing stands before it.
        canvas.fill(canvas.view, backdrop.haze().with_alpha(0.55));
        return backdrop.landmark(0.16, 0.0);
    }
    canvas.additive(|| {
        for centre in backdrop.places_of(dial, DIAL_CENTRE, 130.0) {
            canvas.glow(centre, 130.0, PALETTE.gold[1].with_alpha(0.14 + 0.04 * backdrop.waver(0, 120.0)));
        }
    });
    // It hangs beside the dial, and its rod goes on up out of any view.
    backdrop.upright(&backdrop.texture(PENDULUM.path), backdrop.centred(PENDULUM).moved(vec2(96.0, 0.0)));
    backdrop.plane(near);
    train::draw(backdrop, near, &NEAR, &NEAR_TRAINS);
    canvas.additive(|| {
        for (seed, leak) in (0..).zip(LEAKS) {
            backdrop.places_of(near, leak, 70.0).for_each(|at| jet(backdrop, at, seed));
        }
    });
    chains(backdrop);
    canvas.fill(canvas.view, backdrop.haze().with_alpha(0.3));
}

/// Loops that run up one side and down the other.
fn chains(backdrop: &Backdrop) {
    const DEPTH: f32 = 0.52;
    const SPACING: f32 = 290.0;
    let (view, texture) = (backdrop.canvas.view, backdrop.texture(CHAIN));
    let size = texture.size();
    for (x, speed) in [(50.0, 0.12), (68.0, -0.12)] {
        let period = vec2(SPACING, size.y);
        let shift = (vec2(x, speed * backdrop.time) - view.point() * DEPTH).rem_euclid(period);
        let (first, counts) = (view.point() + shift - period, (view.size() / period).ceil().as_ivec2());
        for (column, row) in (0..=counts.x).flat_map(|column| (0..=counts.y).map(move |row| (column, row))) {
            let corner = backdrop.snapped(first + vec2(column as f32, row as f32) * period);
            backdrop.canvas.whole_image(&texture, rect_at(corner, size), WHITE);
        }
    }
}

fn jet(backdrop: &Backdrop, leak: Vec2, seed: i32) {
    const PUFFS: i32 = 10;
    for puff in 0..PUFFS {
        let lives = backdrop.time / 130.0 + puff as f32 / PUFFS as f32;
        let (age, luck) = (lives.fract(), scatter(&[seed, puff, lives as i32]));
        let way = vec2((20.0 + 16.0 * luck) * age.sqrt(), -48.0 * age * age);
        backdrop.canvas.glow(leak + way, 3.0 + 15.0 * age, PALETTE.ash[2].with_alpha(0.4 * (1.0 - age)));
    }
}
