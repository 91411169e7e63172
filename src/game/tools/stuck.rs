//! Offers Retry when she is wedged between faces too steep to stand on, which give no jump back.

use super::Tool;
use crate::game::desk::Desk;
use crate::game::play::Play;
use crate::sim::{Event, Phase};
use crate::store::Action;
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
}

impl Tool for Stuck {
    fn after_tick(&mut self, _events: &[Event], play: &mut Play, _desk: &mut Desk) {
        let player = &play.attempt.state.player;
        let depth = (player.phase == Phase::Fall && !player.lifted).then_some(player.feet.y);
        if depth.is_some() && depth <= self.depth {
            self.ticks_no_lower += 1;
        } else {
            *self = Self { depth, ticks_no_lower: 0 };
        }
    }

    fn begin(&mut self, _play: &mut Play, _desk: &mut Desk) {
        *self = Self::default();
    }

    fn draw_screen(&self, screen: Canvas, play: &Play, desk: &Desk) {
        if self.is_offering() && play.script.is_none() {
            let words = format!("Stuck? {} Retry", desk.context(None).prompt(Action::Retry));
            hud::tab(screen, &words, Align::Centre, 3);
        }
    }
}
