//! The game's own art for objects. [`Objects`] picks those in view, a [`Look`] says how one stands at
//! this instant, and a file for each family draws it.

mod air;
mod blocks;
mod chaser;
mod conveyor;
mod flip;
mod look;
mod memory;
mod pen;
mod pick;
mod pickups;
mod platform;
mod saw;
mod sign;
mod spring;
mod toy;
mod waymarks;

pub use look::Look;
pub use memory::Memory;
pub use pick::stands_for_object;

use super::nearby::Nearby;
use super::{Canvas, Moment};
use crate::level::Course;
use pick::Figure;
use sign::Signpost;

pub struct Objects {
    figures: Nearby<Figure>,
    signs: Nearby<Signpost>,
}

impl Objects {
    pub fn new(course: &Course) -> Self {
        let (figures, signs) = pick::pick(course);
        Self { figures, signs }
    }

    /// All that is behind her. `binding` names the button of an action, for signs.
    pub fn draw(&self, moment: &Moment, canvas: Canvas, binding: impl Fn(&str) -> Option<String>) {
        let looks: Vec<Look> = self.figures.within(canvas.view).map(|it| Look::of(it, moment)).collect();
        looks.iter().for_each(|look| look.draw_behind(canvas));
        canvas.additive(|| {
            looks.iter().for_each(|look| look.draw_light(canvas));
            pickups::light_trail(moment, canvas);
        });
        self.signs.within(canvas.view).for_each(|sign| sign.draw_post(canvas));
        looks.iter().for_each(|look| look.draw(canvas));
        self.signs.within(canvas.view).for_each(|sign| sign.draw_panel(moment, canvas, &binding));
        pickups::draw_trail(moment, canvas);
    }

    /// All that is in front of her.
    pub fn draw_front(&self, moment: &Moment, canvas: Canvas) {
        moment.stage.chasers.iter().for_each(|id| chaser::draw(*id, moment, canvas));
    }
}
