//! A fixed pool of particles that advance by ticks.

use std::f32::consts::TAU;

use macroquad::prelude::{Color, Vec2, vec2};

use crate::view::art::Sprite;
use crate::view::{Canvas, Style, square_around};

const POOL: usize = 384;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ParticleKind {
    /// A round cloud that thins away.
    Puff,
    /// A four-pointed star that shrinks to a dot.
    Spark,
    /// A square of this side, which shrinks at the end.
    Chip(f32),
    /// An ellipse that widens to these radii.
    Ring(Vec2),
}

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub kind: ParticleKind,
    pub colour: Color,
    pub position: Vec2,
    /// Art pixels a tick.
    pub velocity: Vec2,
    pub gravity: f32,
    /// The share of its speed that it keeps each tick.
    pub drag: f32,
    pub life: f32,
    pub age: f32,
}

#[derive(Clone, Debug)]
pub struct Particles {
    live: Vec<Particle>,
    /// Their own stream, so that no effect can disturb the run.
    pub(super) random: fastrand::Rng,
}

impl Particles {
    pub fn new() -> Self {
        Self { live: Vec::with_capacity(POOL), random: fastrand::Rng::with_seed(0) }
    }

    /// When the pool is full, the oldest makes way.
    pub(super) fn add(&mut self, particle: Particle) {
        if self.live.len() == POOL {
            self.live.remove(0);
        }
        self.live.push(particle);
    }

    pub fn advance(&mut self) {
        self.live.retain_mut(|particle| {
            particle.velocity = particle.velocity * particle.drag + vec2(0.0, particle.gravity);
            particle.position += particle.velocity;
            particle.age += 1.0;
            particle.age < particle.life
        });
    }

    /// By day each has a shadow, all of which go under all of them.
    pub fn draw(&self, canvas: Canvas, blend: f32) {
        if canvas.is_daylit {
            self.draw_in(canvas.scrolled_to(canvas.view.point() - Vec2::Y), blend, |it| canvas.legible(it));
        }
        self.draw_in(canvas, blend, |it| it);
    }

    fn draw_in(&self, canvas: Canvas, blend: f32, shade: impl Fn(Color) -> Color) {
        for particle in &self.live {
            let at = particle.position - particle.velocity * (1.0 - blend);
            let spent = ((particle.age + blend) / particle.life).min(0.999);
            let colour = shade(particle.colour);
            let style = Style::tinted(colour);
            match particle.kind {
                ParticleKind::Puff => canvas.styled(Sprite::EffectPuff.partway(spent), at, style),
                ParticleKind::Spark => canvas.styled(Sprite::EffectSpark.partway(spent), at, style),
                ParticleKind::Chip(side) => {
                    let side = (side * (3.0 - 3.0 * spent).min(1.0)).ceil();
                    canvas.fill(square_around(at, side), colour);
                }
                ParticleKind::Ring(radii) => {
                    let colour = colour.with_alpha((2.0 - 2.0 * spent).min(1.0));
                    draw_ring(canvas, at, radii * (1.0 - 0.8 * (1.0 - spent).powi(3)), colour);
                }
            }
        }
    }
}

fn draw_ring(canvas: Canvas, centre: Vec2, radii: Vec2, colour: Color) {
    let steps = (radii.max_element() * TAU) as u32;
    let mut last = Vec2::ZERO;
    for step in 0..steps {
        let point = (Vec2::from_angle(TAU * step as f32 / steps as f32) * radii).round();
        if std::mem::replace(&mut last, point) != point {
            canvas.pixel(centre + point - 0.5, colour);
        }
    }
}
