//! Placing her with the mouse, the arcs of her jumps, and a route from where she is.

use super::route_finder::RouteFinder;
use crate::analysis::arcs::jump_arcs;
use crate::game::feedback::Feedback;
use crate::replay::Attempt;
use crate::sim::{Event, Phase, Point, State, survey};
use crate::store::Action;
use crate::text::text;
use crate::view::Canvas;
use crate::view::aids::marks;

#[derive(Default)]
pub struct Designer {
    pub route_finder: RouteFinder,
    shows_arcs: bool,
    /// The last state in which she stood, so that she can be watched along the arcs.
    footing: Option<State>,
    /// She comes back here after a death, until she touches a checkpoint.
    placed: Option<Point>,
}

/// False if there is no room.
fn put(feet: Point, attempt: &mut Attempt) -> bool {
    let placed = survey::placed_at(feet, &attempt.state, &attempt.course.stage, &attempt.tuning);
    placed.map(|state| attempt.place(state)).is_some()
}

impl Designer {
    /// False if the action is none of its own.
    pub fn press(&mut self, action: Action, attempt: &Attempt) -> bool {
        match action {
            Action::Arcs => self.shows_arcs ^= true,
            Action::Solve => self.route_finder.toggle(attempt),
            _ => return false,
        }
        true
    }

    pub fn place(&mut self, feet: Point, attempt: &mut Attempt, is_recorded: bool, feedback: &mut Feedback) {
        if is_recorded {
            feedback.show(text!("place-while-recording"));
        } else if put(feet, attempt) {
            self.placed = Some(feet);
        } else {
            feedback.show(text!("place-no-room"));
        }
    }

    pub fn tick(&mut self, events: &[Event], attempt: &mut Attempt) {
        self.placed.take_if(|_| events.iter().any(|event| matches!(event, Event::Checkpoint(_))));
        if let Some(feet) = self.placed.filter(|_| events.contains(&Event::Respawn)) {
            put(feet, attempt);
        }
        if attempt.state.player.phase == Phase::Ground {
            self.footing = Some(attempt.state.clone());
        }
    }

    pub fn begin(&mut self, attempt: &Attempt) {
        self.footing = None;
        // A restart forgets the place, and a reload does not.
        self.placed.take_if(|_| attempt.state == State::new(&attempt.course.stage, &attempt.tuning));
        self.route_finder.follow_edit(attempt);
    }

    pub fn draw_marks(&self, world: Canvas, Attempt { course, tuning, state, .. }: &Attempt) {
        let footing = (state.player.phase == Phase::Ground).then_some(state).or(self.footing.as_ref());
        if let Some(footing) = footing.filter(|_| self.shows_arcs) {
            marks::arcs(world, &jump_arcs(footing, &course.stage, tuning));
        }
        self.route_finder.draw_marks(world);
    }
}
