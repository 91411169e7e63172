//! The camera as the playtest watches through it, with no window.

use super::{Camera, Framing};
use crate::analysis::playtest;
use crate::level::Course;
use crate::sim::{Rect, Stage, State, Tuning};
use crate::view::level_rect;

pub fn playtest_camera(Course { level, stage, .. }: &Course, state: &State) -> Box<dyn playtest::Camera> {
    Box::new(Camera::new(&Framing::new(&level.blueprint, stage), stage, state))
}

impl playtest::Camera for Camera {
    fn picture_after(&mut self, state: &State, stage: &Stage, tuning: &Tuning) -> Rect {
        self.follow(state, stage, tuning);
        level_rect(self.picture(1.0))
    }
}
