//! Hitboxes and the readout. They only look, so a run that uses them is still timed.

use macroquad::math::Rect;

use crate::replay::Attempt;
use crate::store::Action;
use crate::view::aids::{marks, panels};
use crate::view::{Canvas, PICTURE, pixels};

#[derive(Default)]
pub struct Overlays {
    hitboxes: bool,
    readout: bool,
}

impl Overlays {
    pub fn with_readout() -> Self {
        Self { readout: true, ..Self::default() }
    }

    /// False if the action is none of its own.
    pub fn press(&mut self, action: Action) -> bool {
        match action {
            Action::Hitboxes => self.hitboxes ^= true,
            Action::Readout => self.readout ^= true,
            _ => return false,
        }
        true
    }

    pub fn draw_hitboxes(&self, world: Canvas, attempt: &Attempt) {
        if self.hitboxes {
            marks::colliders(world, &attempt.course.stage, &attempt.state);
            marks::staging(world, &attempt.course);
        }
    }

    /// `picture` is the part of the level that is shown.
    pub fn draw_readout(&self, screen: Canvas, attempt: &Attempt, picture: Rect) {
        if self.readout {
            let feet = (pixels(attempt.state.player.feet) - picture.point()) / picture.size() * PICTURE;
            panels::readout(screen, feet, &attempt.state, &attempt.tuning, attempt.inputs());
        }
    }
}
