//! The replay viewer: pause, speed and seeking across a run's levels, its `***` lines, and reloading it when it
//! is edited.

use std::sync::Arc;
use std::time::Duration;

use super::transport::{Pace, Transport};
use super::{Change, Pointer};
use crate::assets::Location;
use crate::game::feedback::Feedback;
use crate::level;
use crate::platform::Watcher;
use crate::replay::{Attempt, Position, Reel, ReplayText};
use crate::sim::Input;
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::store::Action;
use crate::text::text;
use crate::view::aids::panels::TIMELINE;
use crate::view::grown;

/// How near the bar a click has to be, in the picture's pixels.
const BAR_REACH: f32 = 5.0;

pub struct Viewer {
    pub reel: Reel,
    /// The one that the attempt is of.
    pub part: usize,
    /// Set when that becomes another, until the session has taken it up.
    pub has_cut: bool,
    pub(super) stops: Vec<Position>,
    /// Whether the window stays open at the end.
    pub lingers: bool,
    pub(super) watcher: Option<Watcher>,
    pub transport: Transport,
    is_dragging: bool,
    pub(super) shows_lines: bool,
    /// Why the last edit cannot be played.
    pub errors: Vec<String>,
}

impl Viewer {
    /// With the attempt at the start of `part`.
    pub fn open(reel: Reel, part: usize) -> (Self, Attempt) {
        let mut viewer = Self {
            part,
            has_cut: false,
            stops: reel.stops(),
            lingers: false,
            watcher: None,
            transport: Transport::new(true),
            is_dragging: false,
            shows_lines: reel.source.file.is_some(),
            errors: Vec::new(),
            reel,
        };
        let attempt = viewer.start_of(part);
        (viewer, attempt)
    }

    pub fn start_of(&mut self, part: usize) -> Attempt {
        let attempt = self.at(Position { part, tick: 0 });
        self.stop_if_marked(&attempt);
        attempt
    }

    fn at(&mut self, position: Position) -> Attempt {
        self.has_cut |= std::mem::replace(&mut self.part, position.part) != position.part;
        self.reel.parts[position.part].at(position.tick)
    }

    pub fn position(&self, attempt: &Attempt) -> Position {
        Position { part: self.part, tick: attempt.state.tick }
    }

    pub fn inputs(&self) -> &[Input] {
        &self.reel.source.run.parts[self.part].inputs
    }

    pub fn is_on_last_part(&self) -> bool {
        self.part + 1 == self.reel.parts.len()
    }

    pub fn can_be_taken_over(&self, attempt: &Attempt) -> bool {
        !attempt.state.is_finished() || !self.is_on_last_part()
    }

    /// At the end of a part, goes to the start of the next. False if there is nothing to go on to.
    pub fn move_on(&mut self, attempt: &mut Attempt) -> bool {
        let is_due = !self.is_on_last_part() && attempt.state.tick >= self.reel.parts[self.part].ticks();
        if is_due {
            *attempt = self.at(Position { part: self.part + 1, tick: 0 });
        }
        is_due
    }

    /// True if it has frozen at a `***` line.
    pub fn stop_if_marked(&mut self, attempt: &Attempt) -> bool {
        let is_marked = self.stops.binary_search(&self.position(attempt)).is_ok();
        if is_marked {
            self.hold();
        }
        is_marked
    }

    pub fn hold(&mut self) {
        self.transport.freeze();
        self.lingers = true;
    }

    /// False if the action is none of its own.
    pub fn press(&mut self, action: Action, attempt: &mut Attempt) -> bool {
        let seconds = match action {
            Action::Left => -1,
            Action::Right => 1,
            Action::Down => -10,
            Action::Up => 10,
            _ => 0,
        };
        match action {
            _ if seconds != 0 => {
                self.transport.repeat_while_held(action);
                self.seek_by(seconds * TICKS_PER_SECOND as i32, attempt);
            }
            Action::Arcs => self.shows_lines ^= true,
            Action::NextState => self.go_to_next_mark(attempt),
            _ => {
                let action = if action == Action::Jump { Action::Freeze } else { action };
                let Some(back) = self.transport.press(action) else { return false };
                self.rewind(back, attempt);
            }
        }
        self.lingers = true;
        true
    }

    fn seek_by(&mut self, ticks: i32, attempt: &mut Attempt) {
        let time = self.reel.time_at(self.position(attempt)).saturating_add_signed(ticks);
        *attempt = self.at(self.reel.position_at(time));
    }

    fn rewind(&mut self, ticks: u32, attempt: &mut Attempt) {
        match attempt.state.tick.checked_sub(ticks) {
            _ if ticks == 0 => {}
            Some(tick) => attempt.rewind_to(tick),
            None => self.seek_by(-(ticks as i32), attempt),
        }
    }

    /// A `***` line or the start of a part, and after the last of them the first.
    fn go_to_next_mark(&mut self, attempt: &mut Attempt) {
        let starts = (0..self.reel.parts.len()).map(|part| Position { part, tick: 0 });
        let later =
            starts.chain(self.stops.iter().copied()).filter(|mark| *mark > self.position(attempt)).min();
        *attempt = self.at(later.unwrap_or_default());
        self.stop_if_marked(attempt);
    }

    pub fn point(&mut self, pointer: Pointer, attempt: &mut Attempt) {
        let at = match pointer {
            Pointer::Down(at) if grown(TIMELINE, BAR_REACH).contains(at) => Some(at),
            Pointer::Move(at) if self.is_dragging => Some(at),
            _ => None,
        };
        self.is_dragging = at.is_some();
        if let Some(at) = at {
            let share = ((at.x - TIMELINE.x) / TIMELINE.w).clamp(0.0, 1.0);
            *attempt = self.at(self.reel.position_at((share * self.reel.ticks() as f32).round() as u32));
            self.lingers = true;
        }
    }

    pub fn frame(&mut self, frame: Duration, attempt: &mut Attempt) -> Pace {
        if let Some(action) = self.transport.repeat(frame) {
            self.press(action, attempt);
        }
        let (back, pace) = (self.transport.rewound(frame), self.transport.pace());
        self.rewind(back, attempt);
        if self.is_dragging { Pace { speed: 0.0, ..pace } } else { pace }
    }

    /// Forgets what is held, when the controls go to something else.
    pub fn let_go(&mut self) {
        (self.transport, self.is_dragging) = (Transport::new(true), false);
    }

    pub fn follow_file(&mut self, feedback: &mut Feedback) {
        let Some(Location::Disk(path)) = &self.reel.source.file else { return };
        let watcher = self.watcher.take().map_or_else(Watcher::new, Ok);
        if let Err(error) = watcher.and_then(|it| self.watcher.insert(it).follow([path.as_path()])) {
            feedback.show(text!("viewer-unwatched", cause = error.to_string()));
        }
    }

    /// The attempt has been carried over to the map, if that was edited.
    pub fn follow_map(&mut self, attempt: &Attempt) {
        if !Arc::ptr_eq(self.reel.parts[self.part].course(), &attempt.course) {
            self.reel.follow_map(self.part, &attempt.course);
            self.stops = self.reel.stops();
        }
    }

    pub fn watch(&mut self, attempt: &mut Attempt, feedback: &mut Feedback) -> Change {
        self.follow_map(attempt);
        if !self.watcher.as_mut().is_some_and(Watcher::has_news) {
            return Change::None;
        }
        self.follow_file(feedback);
        (self.errors, self.lingers) = (self.reload(attempt).err().into_iter().collect(), true);
        if self.errors.is_empty() { Change::Attempt } else { Change::Picture }
    }

    /// Goes straight to the first `***` line that the edit bears on, or else the last. With none, the tick is kept.
    fn reload(&mut self, attempt: &mut Attempt) -> Result<(), String> {
        let Some(file) = &self.reel.source.file else { return Ok(()) };
        let source = ReplayText::load(file).map_err(|error| error.to_string())?;
        // An editor that saves in place empties the file first, and that must not lose the tick.
        if source.run.parts.iter().all(|part| part.inputs.is_empty()) {
            return Err(text!("viewer-no-input", file = file.to_string()));
        }
        let old = self.show(source, attempt)?;
        let affected = |change| self.stops.iter().find(|stop| **stop >= change);
        if let Some(&stop) = self.reel.first_change_from(&old).and_then(affected).or(self.stops.last()) {
            *attempt = self.at(stop);
            self.hold();
        }
        Ok(())
    }

    /// Another version of the run, at the same position. Gives the one that it replaces.
    pub fn show(&mut self, source: ReplayText, attempt: &mut Attempt) -> Result<Reel, String> {
        let courses = match (&source.run.parts[..], &self.reel.source.run.parts[..]) {
            // The command may have named another map than the replay does.
            ([new], [old]) if new.header.level.is_none() || new.header.level == old.header.level => {
                vec![new.course(&attempt.course)]
            }
            _ => source.courses(&self.reel.courses(), level::load)?,
        };
        let reel = Reel::new(source, courses, self.reel.flags.clone());
        let (old, level) = (std::mem::replace(&mut self.reel, reel), attempt.course.file.clone());
        self.stops = self.reel.stops();
        *attempt = self.at(self.reel.nearest(self.position(attempt)));
        self.has_cut |= attempt.course.file != level;
        Ok(old)
    }
}
