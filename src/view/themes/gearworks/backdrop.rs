//! What is seen behind the gearworks, and in its air.

use macroquad::math::{Vec2, vec2};

use super::train::{self, Gauge, Train};
use crate::view::art::PALETTE;
use crate::view::backdrop::{Backdrop, Coverage, Plane, SpeckField};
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
    let [dial, far, near] = [DIAL, FAR_FRAME, NEAR_FRAME].map(|plane| backdrop.centred(plane));
    backdrop.plane(dial);
    backdrop.plane(far);
    train::draw(backdrop, far, &FAR, &FAR_TRAINS);
    canvas.additive(|| {
        for centre in backdrop.places_of(dial, DIAL_CENTRE, 130.0) {
            canvas.glow(centre, 130.0, PALETTE.gold[1].with_alpha(0.14 + 0.04 * backdrop.waver(0, 120.0)));
        }
    });
    steam(backdrop, SpeckField { seed: 1, count: 6, depth: 0.15, velocity: vec2(0.05, -0.12), sway: 8.0 });
    pendulum(backdrop);
    sparks(
        backdrop,
        SpeckField { seed: 2, count: 16, depth: 0.22, velocity: vec2(0.08, -0.2), sway: 5.0 },
        0.5,
    );
    backdrop.plane(near);
    train::draw(backdrop, near, &NEAR, &NEAR_TRAINS);
    canvas.additive(|| {
        for (seed, leak) in (0..).zip(LEAKS) {
            backdrop.places_of(near, leak, 70.0).for_each(|at| jet(backdrop, at, seed));
        }
    });
    chains(backdrop);
    sparks(
        backdrop,
        SpeckField { seed: 3, count: 8, depth: 0.65, velocity: vec2(0.18, -0.4), sway: 8.0 },
        0.8,
    );
}

pub fn in_front(backdrop: &Backdrop) {
    let ash = SpeckField { seed: 4, count: 7, depth: 1.3, velocity: vec2(0.2, -0.3), sway: 10.0 };
    backdrop.motes(ash, 1.0, PALETTE.gold[3].with_alpha(0.5));
}

/// It hangs beside the dial, and its rod goes on up out of any view.
fn pendulum(backdrop: &Backdrop) {
    let canvas = backdrop.canvas;
    let corner = backdrop.landmark(backdrop.centred(PENDULUM).moved(vec2(96.0, 0.0)));
    let texture = canvas.graphics.texture(PENDULUM.path);
    let above = vec2(texture.width(), (corner.y - canvas.view.y).max(0.0));
    let first_row = rect_at(vec2(0.0, 0.5), above.with_y(0.0));
    canvas.image(&texture, first_row, rect_at(corner.with_y(canvas.view.y), above), PENDULUM.tint);
}

/// Loops that run up one side and down the other.
fn chains(backdrop: &Backdrop) {
    const DEPTH: f32 = 0.52;
    const SPACING: f32 = 290.0;
    let (view, texture) = (backdrop.canvas.view, backdrop.canvas.graphics.texture(CHAIN));
    let size = texture.size();
    for (x, speed) in [(50.0, 0.12), (68.0, -0.12)] {
        let period = vec2(SPACING, size.y);
        let shift = (vec2(x, speed * backdrop.time) - view.point() * DEPTH).rem_euclid(period);
        let (first, counts) = (view.point() + shift - period, (view.size() / period).ceil().as_ivec2());
        for (column, row) in (0..=counts.x).flat_map(|column| (0..=counts.y).map(move |row| (column, row))) {
            let corner = backdrop.snapped(first + vec2(column as f32, row as f32) * period);
            backdrop.canvas.image(&texture, rect_at(Vec2::ZERO, size), rect_at(corner, size), DIAL.tint);
        }
    }
}

fn steam(backdrop: &Backdrop, specks: SpeckField) {
    let view = backdrop.canvas.view;
    backdrop.canvas.additive(|| {
        for cloud in backdrop.specks(specks) {
            // It thins out before it wraps round.
            let inside = (view.size() / 2.0 - (cloud.at - view.center()).abs()).min_element();
            let colour = PALETTE.ash[1].with_alpha(0.16 * (inside / 40.0).clamp(0.0, 1.0));
            backdrop.canvas.glow(cloud.at, 30.0 + 20.0 * cloud.luck, colour);
        }
    });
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

fn sparks(backdrop: &Backdrop, specks: SpeckField, alpha: f32) {
    for spark in backdrop.specks(specks) {
        let heat = alpha * (backdrop.time * 0.035 + 50.0 * spark.luck).sin().max(0.0);
        backdrop.fill_snapped(
            spark.at - 3.0 * specks.velocity,
            Vec2::ONE,
            PALETTE.flame[0].with_alpha(0.6 * heat),
        );
        backdrop.fill_snapped(spark.at, Vec2::ONE, PALETTE.flame[1].with_alpha(heat));
    }
}
