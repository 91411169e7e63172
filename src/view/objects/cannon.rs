//! The popgun draws back its plunger, swells, and fires. Its smoke and splinters, like its corks, follow from its clock.

use std::f32::consts::{FRAC_PI_2, PI};

use macroquad::prelude::Vec2;

use super::parts::signal::draw_badge;
use super::{Appearance, ObjectArt};
use crate::sim::Direction;
use crate::sim::objects::WARNING_TICKS;
use crate::sim::objects::cannon::{Cannon, Shot, Volley};
use crate::view::art::{Frame, PALETTE, Sprite};
use crate::view::{Canvas, Style, grown, pixel_length, pixels, rect_at, scatter, unit_vector};

/// Pixels that the gun is thrown back, on each tick after a shot.
const RECOIL: [f32; 12] = [3.0, 4.0, 4.0, 3.0, 3.0, 2.0, 2.0, 1.0, 1.0, 0.0, -1.0, -1.0];
/// Pixels that a cork gives under her, on each tick after a bounce.
const DIP: [f32; 10] = [2.0, 3.0, 3.0, 3.0, 2.0, 1.0, 0.0, -1.0, -1.0, 0.0];
const SMOKE_TICKS: i32 = 20;
/// The last of the warning, in which it swells and trembles.
const SWELL_TICKS: u32 = 10;
/// From the muzzle back to the breech, and to the axle.
const BREECH: f32 = 13.0;
const AXLE: f32 = 9.0;

pub struct Popgun {
    pub cannon: Cannon,
    /// Unless the map gives it a picture.
    pub shows_gun: bool,
}

impl Popgun {
    fn volley(&self, object: &Appearance) -> Volley {
        let scene = &object.moment.state.scene;
        self.cannon.volley(object.placed, scene, scene.clock)
    }

    fn way(&self) -> Vec2 {
        unit_vector(self.cannon.direction)
    }

    /// The point so many pixels ahead of the muzzle.
    fn ahead(&self, far: f32) -> Vec2 {
        pixels(self.cannon.muzzle) + self.way() * far
    }

    /// Where a cork's nose is at this age.
    fn nose(&self, age: f32) -> Vec2 {
        self.ahead(pixel_length(self.cannon.pace()) * age)
    }

    fn style(&self) -> Style {
        match self.cannon.direction {
            Direction::Right => Style::PLAIN,
            Direction::Left => Style::PLAIN.mirrored(true),
            Direction::Up => Style { rotation: -FRAC_PI_2, ..Style::PLAIN },
            Direction::Down => Style { rotation: FRAC_PI_2, ..Style::PLAIN },
        }
    }

    /// From 0 to 1 in the course of the warning, if that has begun.
    fn priming(&self, object: &Appearance) -> Option<f32> {
        let left = self.volley(object).ticks_to_next();
        (object.is_working() && left < WARNING_TICKS).then(|| 1.0 - left as f32 / WARNING_TICKS as f32)
    }

    /// The age and the nose of each cork in view. Those of a gun that has stopped are where they were then.
    fn corks(&self, object: &Appearance, canvas: Canvas) -> impl Iterator<Item = (i32, Vec2)> {
        let is_moving = object.is_working() && !object.moment.state.is_finished();
        let lag = if is_moving { 1.0 - object.moment.blend } else { 0.0 };
        let ages = self.volley(object).ages(0, self.cannon.flight_ticks() as i32);
        let corks = ages.map(move |age| (age, self.nose(age as f32 - lag)));
        corks.filter(move |(_, nose)| grown(canvas.view, 24.0).contains(*nose))
    }

    fn draw_corks(&self, object: &Appearance, canvas: Canvas) {
        let landed = object.memory().last_bounce;
        for (age, nose) in self.corks(object, canvas) {
            let since = object.since_event;
            let is_trodden =
                (nose - self.way() * 4.0).distance(landed) < 10.0 + self.nose(since).distance(self.nose(0.0));
            let dip = DIP.get(since as usize).filter(|_| is_trodden).map_or(Vec2::ZERO, |dip| Vec2::Y * *dip);
            for (side, length) in [(-2.0, 0), (1.0, 3)] {
                let length = (3 + (age / 3 + length) % 5) as f32;
                let tail = nose - self.way() * 11.0 + self.way().perp().abs() * side;
                if (tail - self.ahead(length)).dot(self.way()) > 0.0 {
                    let corner = tail.min(tail - self.way() * length);
                    let size = (self.way().abs() * length).max(Vec2::ONE);
                    canvas.fill(rect_at(corner, size), PALETTE.stone[4].with_alpha(0.45));
                }
            }
            self.draw_shot(age as u32, nose + dip, canvas);
        }
    }

    fn draw_shot(&self, age: u32, nose: Vec2, canvas: Canvas) {
        let middle = nose - self.way() * 4.0;
        match self.cannon.shot {
            Shot::Cork => canvas.styled(Sprite::CannonCork.looping(age), nose, self.style()),
            Shot::Cask => canvas.styled(
                Sprite::ShotCask.looping(age),
                middle,
                Style::PLAIN.mirrored(self.way().x < 0.0),
            ),
            Shot::Icicle => canvas.styled(Sprite::ShotIcicle.frame(0), middle, self.hanging()),
        }
    }

    /// For what is drawn pointing down.
    fn hanging(&self) -> Style {
        Style { rotation: Vec2::Y.angle_between(self.way()), ..Style::PLAIN }
    }

    /// The next shot shows in it, and trembles.
    fn draw_chute(&self, chute: Sprite, object: &Appearance, canvas: Canvas) {
        canvas.styled(chute.frame(0), self.ahead(-6.0), self.hanging());
        if let Some(share) = self.priming(object) {
            let tremble = self.way().perp() * f32::from(object.time as u32 % 6 < 3);
            self.draw_shot(0, self.ahead((3.0 * share).round() - 2.0) + tremble, canvas);
        }
    }

    /// Where a cork's flight has lately ended.
    fn draw_splinters(&self, object: &Appearance, canvas: Canvas) {
        let last = self.cannon.flight_ticks() as i32;
        for age in self.volley(object).ages(last + 1, last + SMOKE_TICKS) {
            let (end, time) = (self.nose(last as f32) - self.way() * 3.0, (age - last - 1) as f32);
            canvas.styled(smoke(time), end, Style::tinted(PALETTE.brick[5]));
            for chip in 0..6 {
                let angle = PI + (chip as f32 + scatter(&[object.seed, chip]) - 3.0) * 0.45;
                let flown = Vec2::from_angle(angle).rotate(self.way()) * time * (1.1 - time / 45.0);
                let side = if time < 12.0 { 2.0 } else { 1.0 };
                let at = end + flown + Vec2::Y * 0.035 * time * time;
                canvas.fill(rect_at(at, Vec2::splat(side)), PALETTE.brick[3 + chip as usize % 3]);
            }
        }
    }

    fn draw_gun(&self, object: &Appearance, since_shot: Option<i32>, canvas: Canvas) {
        let (priming, style) = (self.priming(object), self.style());
        let is_swollen = priming.is_some() && self.volley(object).ticks_to_next() <= SWELL_TICKS;
        let recoil = since_shot.and_then(|age| RECOIL.get(age as usize)).copied().unwrap_or(0.0);
        let tremble = f32::from(is_swollen && object.time as u32 % 4 < 2);
        let at = |far: f32| self.ahead(far - recoil) + self.way().perp() * tremble;
        if let Some(share) = priming {
            canvas.styled(Sprite::CannonCork.frame(0), at((1.0 + 4.0 * share).round()), style);
        }
        let drawn_back = priming.map_or(0.0, |share| (8.0 * share).min(5.0).round());
        canvas.styled(Sprite::CannonPlunger.frame(0), at(-BREECH - drawn_back), style);
        canvas.styled(Sprite::CannonBarrel.frame(is_swollen.into()), at(0.0), style);
        if self.cannon.direction.is_horizontal() {
            let wheel = Sprite::CannonWheel.frame(usize::from(recoil > 1.0));
            canvas.sprite(wheel, self.ahead(-AXLE - (recoil / 2.0).floor()) + 5.0 * Vec2::Y);
        }
        draw_badge(object, at(-AXLE + 1.0) - 2.0 * Vec2::Y * self.way().x.abs(), canvas);
    }
}

fn smoke(age: f32) -> Frame {
    Sprite::CannonSmoke.once(age as u32)
}

impl ObjectArt for Popgun {
    fn draw_light(&self, object: &Appearance, canvas: Canvas) {
        let crimson = PALETTE.crimson[2];
        if let Some(share) = self.priming(object) {
            canvas.glow(self.ahead(1.0), 8.0 + 10.0 * share, crimson.with_alpha(0.55 * share));
        }
        for (_, nose) in self.corks(object, canvas).filter(|_| object.is_working()) {
            canvas.glow(nose - self.way() * 3.0, 11.0, crimson.with_alpha(0.3));
        }
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        let since_shot = self.volley(object).ages(0, SMOKE_TICKS - 1).next().filter(|_| object.is_working());
        if object.is_working() {
            self.draw_corks(object, canvas);
            self.draw_splinters(object, canvas);
        } else {
            let since = object.moment.ticks_since(object.memory().last_turn(object.id));
            for (_, nose) in self.corks(object, canvas).filter(|_| since < SMOKE_TICKS as f32) {
                canvas.sprite(smoke(since), nose - self.way() * 4.0);
            }
        }
        match self.cannon.shot {
            _ if !self.shows_gun => {}
            Shot::Cork => self.draw_gun(object, since_shot, canvas),
            Shot::Cask => self.draw_chute(Sprite::ShotChute, object, canvas),
            Shot::Icicle => self.draw_chute(Sprite::ShotEave, object, canvas),
        }
        if let Some(age) = since_shot.map(|age| age as f32) {
            for side in [-1.0, 1.0] {
                let spread = self.way().perp() * side * (4.0 + age.sqrt());
                canvas.sprite(smoke(age + side + 1.0), self.ahead(1.0 + 1.5 * age.sqrt()) + spread);
            }
        }
    }
}
