//! What the viewer shows over a replay: its bar, its clock, who made it, and its lines.

use super::Viewer;
use crate::game::devices::Prompts;
use crate::replay::{Attempt, MadeBy, Origin, Position};
use crate::store::Action;
use crate::text::{clock_time, text};
use crate::view::Canvas;
use crate::view::aids::listing;
use crate::view::aids::panels::{self, Marks};
use crate::view::text::shortened;

/// In small print.
const WIDEST_AUTHOR: f32 = 120.0;

impl Viewer {
    pub fn draw(&self, screen: Canvas, attempt: &Attempt, prompts: Prompts) {
        let (reel, position) = (&self.reel, self.position(attempt));
        let (time, length) = (reel.time_at(position), reel.ticks());
        let share = |position: Position| reel.time_at(position) as f32 / length.max(1) as f32;
        let mut marks = Marks { stops: self.stops.iter().copied().map(share).collect(), ..Marks::default() };
        for (part, seeker) in reel.parts.iter().enumerate() {
            let at = |tick: &u32| share(Position { part, tick: *tick });
            marks.levels.extend((part > 0 && !reel.is_restarted(part - 1)).then(|| at(&0)));
            marks.deaths.extend(
                seeker.deaths.iter().chain(reel.is_restarted(part).then_some(&seeker.ticks())).map(at),
            );
            // A whole run's would fill the bar.
            marks.checkpoints.extend(seeker.checkpoints.iter().filter(|_| !reel.has_several_parts()).map(at));
        }
        panels::timeline(screen, share(position), &marks);

        let number = 1 + (0..self.part).filter(|part| !reel.is_restarted(*part)).count();
        let count = marks.levels.len() + 1;
        let level = (count > 1).then(|| text!("viewer-level", number = number, count = count));
        let times = format!("{} / {}", clock_time(time), clock_time(length));
        self.transport.draw_status(
            screen,
            level.into_iter().chain([text!("viewer-tick", tick = position.tick), times]),
        );

        let is_still = self.transport.is_in_use() || self.lingers && time == length;
        let offer = is_still && self.can_be_taken_over(attempt);
        let offer = offer.then(|| text!("viewer-take-over", key = prompts.of(Action::Retry)));
        let words =
            Vec::from_iter(offer.into_iter().chain(credit(&reel.source.run.parts[self.part].header.origin)));
        if !words.is_empty() {
            panels::status(screen, &words.join("   "), 1);
        }
        if self.shows_lines {
            listing::draw(screen, &reel.source.listing, position);
        }
        if !self.errors.is_empty() {
            panels::errors(screen, &text!("viewer-unplayable"), &self.errors);
        }
    }
}

fn credit(origin: &Origin) -> impl Iterator<Item = String> {
    let author =
        origin.author.as_ref().map(|name| text!("viewer-author", name = shortened(name, WIDEST_AUTHOR)));
    let maker = match origin.made_by {
        None | Some(MadeBy::Player) => None,
        Some(MadeBy::Solver) => Some(text!("viewer-by-solver")),
        Some(MadeBy::Improve) => Some(text!("viewer-by-improve")),
        Some(MadeBy::Edited) => Some(text!("viewer-edited")),
    };
    author.into_iter().chain(maker)
}
