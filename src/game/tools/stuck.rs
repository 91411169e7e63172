//! Offers Retry when she is wedged between faces too steep to stand on, which give no jump back.

use crate::game::devices::Prompts;
use crate::sim::{Phase, Player};
use crate::store::Action;
use crate::text::text;
use crate::view::Canvas;
use crate::view::text::Align;
use crate::view::ui::hud;

const PATIENCE_TICKS: u32 = 45;

#[derive(Default)]
pub struct Stuck {
    /// The lowest that she has been in this fall.
    depth: Option<i32>,
    ticks_no_lower: u32,
}

impl Stuck {
    pub fn is_offering(&self) -> bool {
        self.ticks_no_lower >= PATIENCE_TICKS
    }

    pub fn tick(&mut self, player: &Player) {
        let depth = (player.phase == Phase::Fall && !player.lifted).then_some(player.feet.y);
        if depth.is_some() && depth <= self.depth {
            self.ticks_no_lower += 1;
        } else {
            *self = Self { depth, ticks_no_lower: 0 };
        }
    }

    pub fn draw(&self, screen: Canvas, prompts: Prompts) {
        if self.is_offering() {
            hud::tab(screen, &text!("stuck", key = prompts.of(Action::Retry)), Align::Centre, 3);
        }
    }
}
