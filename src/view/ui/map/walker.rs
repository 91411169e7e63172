//! Where she and the camera are on the world map. They follow the cursor, which never waits for them.

use macroquad::math::Vec2;

use super::WINDOW;
use crate::level::Region;
use crate::view::art::{Frame, Sprite};
use crate::view::eased;

/// Pixels a tick, and the share of the way left that she adds to it.
const PACE: f32 = 1.5;
const HURRY: f32 = 0.07;
const LEAP_TICKS: u32 = 26;
const LEAP_HEIGHT: f32 = 26.0;
/// Her feet keep this far inside the window.
const MARGIN: f32 = 20.0;
const CAMERA_PULL: f32 = 0.16;

#[derive(Clone, Debug)]
pub struct Walker {
    chapter: usize,
    /// The stop that she is making for.
    pub level: usize,
    /// How far along the chapter's path she is.
    along: f32,
    /// To another chapter: where from, and the ticks since.
    leap: Option<(Vec2, u32)>,
    pub faces_left: bool,
    is_walking: bool,
    /// A tick ago, and now.
    feet: [Vec2; 2],
    camera: [Vec2; 2],
}

/// The corner of the view.
fn framing(region: &Region, feet: Vec2) -> Vec2 {
    let reach = WINDOW.size() / 2.0 - MARGIN;
    (Vec2::from(region.centre).clamp(feet - reach, feet + reach) - WINDOW.center()).round()
}

impl Walker {
    pub fn at(region: &Region, chapter: usize, level: usize) -> Self {
        let feet = Vec2::from(region.place_of(level));
        Self {
            chapter,
            level,
            along: region.stops[level],
            leap: None,
            faces_left: false,
            is_walking: false,
            feet: [feet; 2],
            camera: [framing(region, feet); 2],
        }
    }

    pub fn tick(&mut self, region: &Region, chapter: usize, level: usize) {
        self.level = level;
        let goal = region.stops[level];
        if chapter != self.chapter {
            (self.chapter, self.along, self.leap) = (chapter, goal, Some((self.feet[1], 0)));
        }
        let (left, step) = (goal - self.along, PACE + HURRY * (goal - self.along).abs());
        self.is_walking = left != 0.0;
        self.along = if left.abs() <= step { goal } else { self.along + step.copysign(left) };
        let mut feet = Vec2::from(region.point_at(self.along));
        let camera = self.camera[1].lerp(framing(region, feet), CAMERA_PULL);
        self.leap = self.leap.map(|(from, age)| (from, age + 1)).filter(|(_, age)| *age < LEAP_TICKS);
        if let Some((from, age)) = self.leap {
            let share = age as f32 / LEAP_TICKS as f32;
            feet = from.lerp(feet, eased(share)) - 4.0 * LEAP_HEIGHT * share * (1.0 - share) * Vec2::Y;
        }
        if (feet.x - self.feet[1].x).abs() > 0.1 {
            self.faces_left = feet.x < self.feet[1].x;
        }
        (self.feet, self.camera) = ([self.feet[1], feet], [self.camera[1], camera]);
    }

    pub fn feet(&self, blend: f32) -> Vec2 {
        self.feet[0].lerp(self.feet[1], blend)
    }

    pub fn camera(&self, blend: f32) -> Vec2 {
        self.camera[0].lerp(self.camera[1], blend)
    }

    /// None while she stands.
    pub fn stride(&self, tick: u32) -> Option<Frame> {
        let spin = self.leap.map(|(_, age)| Sprite::DancerSpin.frame(age as usize / 2));
        spin.or(self.is_walking.then(|| Sprite::DancerRun.looping(tick)))
    }
}
