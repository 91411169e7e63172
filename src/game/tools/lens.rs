//! Hitboxes and the readout. They only look, so a run that uses them is still timed.

use super::Tool;
use crate::game::desk::Desk;
use crate::game::play::Play;
use crate::store::Action;
use crate::view::aids::{marks, panels};
use crate::view::{Canvas, pixels};

#[derive(Default)]
pub struct Lens {
    hitboxes: bool,
    readout: bool,
}

impl Lens {
    pub fn with_readout() -> Self {
        Self { readout: true, ..Self::default() }
    }
}

impl Tool for Lens {
    fn press(&mut self, action: Action, _: &mut Play, _: &mut Desk) -> bool {
        match action {
            Action::Hitboxes => self.hitboxes ^= true,
            Action::Readout => self.readout ^= true,
            _ => return false,
        }
        true
    }

    fn draw_world(&self, world: Canvas, play: &Play, _: &Desk) {
        if self.hitboxes {
            marks::colliders(world, &play.attempt.course.stage, &play.attempt.state);
        }
    }

    fn draw_screen(&self, screen: Canvas, play: &Play, desk: &Desk) {
        if self.readout {
            let feet = pixels(play.attempt.state.player.feet) - play.corner(desk.looks());
            panels::readout(screen, feet, &play.attempt.state, &play.attempt.tuning, play.attempt.inputs());
        }
    }
}
