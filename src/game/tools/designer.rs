//! Placing her with the mouse, and the arcs of her jumps.

use super::{Pointer, Tool};
use crate::analysis::arcs::jump_arcs;
use crate::game::desk::Desk;
use crate::game::play::Play;
use crate::replay::Attempt;
use crate::sim::{Event, Phase, Point, State, survey};
use crate::store::Action;
use crate::view::Canvas;
use crate::view::aids::{level_point, marks};

#[derive(Default)]
pub struct Designer {
    shows_arcs: bool,
    /// The last state in which she stood, so that she can be watched along the arcs.
    footing: Option<State>,
    /// She comes back here after a death, until she touches a checkpoint.
    placed: Option<Point>,
}

/// False if there is no room.
fn place(feet: Point, play: &mut Play) -> bool {
    let Attempt { course, tuning, state, .. } = &play.attempt;
    let Some(state) = survey::placed_at(feet, state, &course.stage, tuning) else { return false };
    play.attempt.place(state);
    play.show_cut();
    true
}

impl Tool for Designer {
    fn press(&mut self, action: Action, _: &mut Play, _: &mut Desk) -> bool {
        self.shows_arcs ^= action == Action::Arcs;
        action == Action::Arcs
    }

    fn point(&mut self, pointer: Pointer, play: &mut Play, desk: &mut Desk) -> bool {
        let Pointer::Down(at) = pointer else { return false };
        let feet = level_point(at + play.corner(desk.looks()));
        if play.is_recorded {
            desk.show("A recording is one run from the spawn. Play without --record to place her.");
        } else if place(feet, play) {
            self.placed = Some(feet);
        } else {
            desk.show("There is no safe room for her there.");
        }
        true
    }

    fn after_tick(&mut self, events: &[Event], play: &mut Play, _: &mut Desk) {
        self.placed.take_if(|_| events.iter().any(|event| matches!(event, Event::Checkpoint(_))));
        if let Some(feet) = self.placed.filter(|_| events.contains(&Event::Respawn)) {
            place(feet, play);
        }
        if play.attempt.state.player.phase == Phase::Ground {
            self.footing = Some(play.attempt.state.clone());
        }
    }

    fn begin(&mut self, play: &mut Play, _: &mut Desk) {
        self.footing = None;
        // A restart forgets the place, and a reload does not.
        self.placed
            .take_if(|_| play.attempt.state == State::new(&play.attempt.course.stage, &play.attempt.tuning));
    }

    fn draw_world(&self, world: Canvas, play: &Play, _: &Desk) {
        let Attempt { course, tuning, state, .. } = &play.attempt;
        let footing = (state.player.phase == Phase::Ground).then_some(state).or(self.footing.as_ref());
        if let Some(footing) = footing.filter(|_| self.shows_arcs) {
            marks::arcs(world, &jump_arcs(footing, &course.stage, tuning));
        }
    }
}
