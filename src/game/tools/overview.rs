//! The level from afar, to be panned and zoomed while play stands still, and a cursor that finds room for her.

use std::f32::consts::SQRT_2;
use std::time::Duration;

use macroquad::math::{Rect, Vec2};

use super::Pointer;
use crate::game::devices::Prompts;
use crate::replay::Attempt;
use crate::sim::geometry::TILE;
use crate::sim::{Point, survey};
use crate::store::Action;
use crate::text::text;
use crate::view::aids::{overview, panels};
use crate::view::{Canvas, PICTURE, level_point, pixel_rect, rect_at};

/// In pictures across. Further out, dressing all the terrain in view would stall a frame.
const ZOOMS: [f32; 2] = [0.5, 12.0];
const ZOOM_STEP: f32 = SQRT_2;
/// The whole level is shown with this much room round it.
const MARGIN: f32 = 1.12;
/// In the picture's pixels: how far a held direction pans in a second, and how far a click may slip.
const PAN_SPEED: f32 = 200.0;
const SLIP: f32 = 3.0;
/// The seconds in which the view goes most of the way to where it is wanted.
const EASING: f32 = 0.06;
/// The cursor moves in steps of this, and looks this many steps round itself for room.
const GRID: i32 = TILE / 2;
const REACH: i32 = 5;

pub struct Overview {
    /// The part of the level that is shown.
    pub picture: Rect,
    wanted: Rect,
    /// In the picture's pixels.
    cursor: Vec2,
    /// While the button is down: where it went down, and whether it has left there.
    grip: Option<(Vec2, bool)>,
    held: Vec<Action>,
}

fn way_of(action: Action) -> Option<Vec2> {
    Some(match action {
        Action::Left => Vec2::NEG_X,
        Action::Right => Vec2::X,
        Action::Up => Vec2::NEG_Y,
        Action::Down => Vec2::Y,
        _ => return None,
    })
}

/// The zoom at which all of `level` is seen.
fn widest(level: Rect) -> f32 {
    ((level.size() / PICTURE).max_element() * MARGIN).clamp(2.0, ZOOMS[1])
}

impl Overview {
    /// It begins with what the camera sees.
    pub fn new(picture: Rect, cursor: Vec2) -> Self {
        Self { picture, wanted: picture, cursor, grip: None, held: Vec::new() }
    }

    /// Of a level too large to be seen at once, it shows the part round the present view.
    pub fn show_all(&mut self, attempt: &Attempt) {
        let level = pixel_rect(attempt.course.stage.bounds);
        let size = PICTURE * widest(level);
        let room = (level.size() - size).max(Vec2::ZERO) / 2.0;
        let centre = self.picture.center().clamp(level.center() - room, level.center() + room);
        self.wanted = rect_at(centre - size / 2.0, size);
    }

    /// One step in or out. What is under the cursor stays there.
    pub fn zoom(&mut self, is_inward: bool, attempt: &Attempt) {
        let step = if is_inward { ZOOM_STEP.recip() } else { ZOOM_STEP };
        let most = widest(pixel_rect(attempt.course.stage.bounds));
        let size = PICTURE * (self.wanted.w / PICTURE.x * step).clamp(ZOOMS[0], most);
        let corner = self.wanted.point() + self.cursor / PICTURE * (self.wanted.size() - size);
        self.wanted = rect_at(corner, size);
    }

    /// False if the action is none of its own.
    pub fn press(&mut self, action: Action, attempt: &Attempt) -> bool {
        match action {
            Action::Faster | Action::Slower => self.zoom(action == Action::Faster, attempt),
            _ if way_of(action).is_some() => {
                self.held.push(action);
                self.cursor = PICTURE / 2.0;
            }
            _ => return false,
        }
        true
    }

    pub fn release(&mut self, action: Action) {
        self.held.retain(|held| *held != action);
    }

    /// True for a click, as against the end of a drag.
    pub fn point(&mut self, pointer: Pointer) -> bool {
        match pointer {
            Pointer::Down(at) => (self.cursor, self.grip) = (at, Some((at, false))),
            Pointer::Move(at) => {
                let from = std::mem::replace(&mut self.cursor, at);
                if let Some((start, is_drag)) = &mut self.grip
                    && (*is_drag || start.distance(at) > SLIP)
                {
                    let from = if std::mem::replace(is_drag, true) { from } else { *start };
                    let shift = (from - at) * self.picture.w / PICTURE.x;
                    (self.picture, self.wanted) = (self.picture.offset(shift), self.wanted.offset(shift));
                }
            }
            Pointer::Up => return matches!(self.grip.take(), Some((_, false))),
        }
        false
    }

    pub fn advance(&mut self, frame: Duration, attempt: &Attempt) {
        let (seconds, level) = (frame.as_secs_f32().min(0.1), pixel_rect(attempt.course.stage.bounds));
        let way = self.held.iter().copied().filter_map(way_of).sum::<Vec2>().clamp(Vec2::NEG_ONE, Vec2::ONE);
        let centre = self.wanted.center() + way * PAN_SPEED * seconds * self.wanted.w / PICTURE.x;
        self.wanted
            .move_to(centre.clamp(level.point(), level.point() + level.size()) - self.wanted.size() / 2.0);
        let left = (-seconds / EASING).exp();
        self.picture = rect_at(
            self.wanted.point().lerp(self.picture.point(), left),
            self.wanted.size().lerp(self.picture.size(), left),
        );
    }

    /// The nearest place to the cursor that has room for her feet.
    pub fn room(&self, Attempt { course, tuning, state, .. }: &Attempt) -> Option<Point> {
        let under = level_point(self.picture.point() + self.cursor / PICTURE * self.picture.size());
        let [x, y] = [under.x, under.y].map(|units| (units + GRID / 2).div_euclid(GRID));
        let mut near =
            Vec::from_iter((-REACH..=REACH).flat_map(|dy| (-REACH..=REACH).map(move |dx| (dx, dy))));
        near.sort_by_key(|(dx, dy)| dx * dx + dy * dy);
        let places = near.into_iter().map(|(dx, dy)| Point::new((x + dx) * GRID, (y + dy) * GRID));
        let mut rooms = places.filter_map(|feet| survey::placed_at(feet, state, &course.stage, tuning));
        rooms.next().map(|state| state.player.feet)
    }

    pub fn draw_marks(&self, world: Canvas, screen: Canvas, attempt: &Attempt) {
        overview::here(world, screen, attempt.state.player.feet);
        overview::cursor(world, screen, self.cursor, self.room(attempt));
    }

    pub fn draw_status(&self, screen: Canvas, prompts: Prompts) {
        let words = text!(
            "overview-keys",
            place = prompts.of(Action::Jump),
            zoom = [Action::Faster, Action::Slower].map(|action| prompts.of(action)).join(" "),
            close = prompts.of(Action::Overview)
        );
        panels::status(screen, &words, 0);
    }
}
