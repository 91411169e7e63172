//! Placing her, near or far, the arcs of her jumps, a route from where she is, and the playtest.

use macroquad::math::{Rect, Vec2};

use super::Pointer;
use super::overview::Overview;
use super::playtester::Playtester;
use super::route_finder::RouteFinder;
use crate::analysis::arcs::jump_arcs;
use crate::game::devices::Prompts;
use crate::game::feedback::Feedback;
use crate::replay::Attempt;
use crate::sim::{Event, Phase, Point, State, survey};
use crate::store::Action;
use crate::text::text;
use crate::view::aids::marks;
use crate::view::aids::overview::surround;
use crate::view::{Canvas, PICTURE, level_point, pixel_rect};

#[derive(Default)]
pub struct Designer {
    pub route_finder: RouteFinder,
    pub playtester: Option<Playtester>,
    /// While it is open, play stands still.
    pub overview: Option<Overview>,
    /// Where each run begins, if not at the spawn.
    start: Option<Point>,
    /// Where in the picture the mouse last was.
    mouse: Option<Vec2>,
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

/// What placing her needs of the session.
pub struct Placing<'a> {
    pub attempt: &'a mut Attempt,
    /// The part of the level that the camera shows.
    pub picture: Rect,
    pub is_recorded: bool,
    pub feedback: &'a mut Feedback,
}

impl Designer {
    pub fn starting_at(start: Option<Point>) -> Self {
        Self { start, ..Self::default() }
    }

    /// False if the action is none of its own.
    pub fn press(&mut self, action: Action, placing: Placing) -> bool {
        match (action, &mut self.overview) {
            (Action::Arcs, _) => self.shows_arcs ^= true,
            (Action::Solve, _) => self.route_finder.toggle(placing.attempt),
            (Action::Playtest, _) if self.playtester.is_some() => self.playtester = None,
            (Action::Playtest, _) => self.playtest(placing.picture, placing.attempt),
            (Action::Overview, None) => self.open_overview(placing.picture).show_all(placing.attempt),
            (Action::Overview, Some(_)) => self.overview = None,
            (Action::Jump, Some(overview)) => {
                let room = overview.room(placing.attempt);
                self.place(room, placing);
            }
            (Action::Retry, Some(_)) => {}
            (_, Some(overview)) => return overview.press(action, placing.attempt),
            (_, None) => return false,
        }
        true
    }

    pub fn point(&mut self, pointer: Pointer, placing: Placing) {
        if let Pointer::Move(at) = pointer {
            self.mouse = Some(at);
        }
        let Placing { picture, .. } = placing;
        if let Some(overview) = &mut self.overview {
            if overview.point(pointer) {
                let room = overview.room(placing.attempt);
                self.place(room, placing);
            }
        } else if let Pointer::Down(at) = pointer {
            self.place(Some(level_point(picture.point() + at / PICTURE * picture.size())), placing);
        }
    }

    /// `picture` is what the camera shows.
    pub fn zoom(&mut self, is_inward: bool, picture: Rect, attempt: &Attempt) {
        self.open_overview(picture).zoom(is_inward, attempt);
    }

    /// Its findings may be anywhere, so it shows the whole level.
    pub fn playtest(&mut self, picture: Rect, attempt: &Attempt) {
        self.playtester = Some(Playtester::start(attempt));
        self.open_overview(picture).show_all(attempt);
    }

    pub fn watch(&mut self, attempt: &Attempt) {
        self.route_finder.watch(attempt);
        self.playtester.iter_mut().for_each(|playtester| playtester.watch(attempt));
    }

    fn open_overview(&mut self, picture: Rect) -> &mut Overview {
        self.overview.get_or_insert_with(|| Overview::new(picture, self.mouse.unwrap_or(PICTURE / 2.0)))
    }

    fn place(&mut self, feet: Option<Point>, Placing { attempt, is_recorded, feedback, .. }: Placing) {
        if is_recorded {
            feedback.show(text!("place-while-recording"));
        } else if feet.is_some_and(|feet| put(feet, attempt)) {
            (self.placed, self.overview) = (feet, None);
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

    pub fn begin(&mut self, attempt: &mut Attempt, feedback: &mut Feedback) {
        self.footing = None;
        // A restart forgets where she was placed, and a reload does not.
        if attempt.state == State::new(&attempt.course.stage, &attempt.tuning) {
            self.placed = self.start;
            match self.start.map(|feet| survey::started_at(feet, &attempt.course.stage, &attempt.tuning)) {
                Some(Some(state)) => attempt.place(state),
                Some(None) => feedback.show(text!("place-start-lost")),
                None => {}
            }
        }
        self.route_finder.follow_edit(attempt);
    }

    pub fn draw_marks(&self, world: Canvas, screen: Canvas, attempt: &Attempt) {
        let Attempt { course, tuning, state, .. } = attempt;
        let footing = (state.player.phase == Phase::Ground).then_some(state).or(self.footing.as_ref());
        if let Some(footing) = footing.filter(|_| self.shows_arcs) {
            marks::arcs(world, &jump_arcs(footing, &course.stage, tuning));
        }
        if self.overview.is_some() {
            surround(world, pixel_rect(course.stage.bounds));
        }
        self.playtester.iter().for_each(|playtester| playtester.draw_marks(world, screen));
        self.route_finder.draw_marks(world, screen);
        self.overview.iter().for_each(|overview| overview.draw_marks(world, screen, attempt));
    }

    pub fn draw_status(&self, screen: Canvas, prompts: Prompts) {
        self.route_finder.draw_status(screen, prompts);
        self.playtester.iter().for_each(|playtester| playtester.draw_status(screen, prompts));
        if let Some(overview) = &self.overview {
            overview.draw_status(screen, prompts);
        }
    }
}
