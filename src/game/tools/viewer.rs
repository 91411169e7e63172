//! The replay viewer: pause, speed and seeking, and reloading the replay when it is edited.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::transport::{Pace, Transport};
use super::{Change, Pointer};
use crate::assets::Location;
use crate::game::feedback::Feedback;
use crate::platform::Watcher;
use crate::replay::{Attempt, Replay, Seeker};
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::sim::{Changes, Input};
use crate::store::Action;
use crate::text::{clock_time, text};
use crate::view::aids::panels::{self, TIMELINE};
use crate::view::{Canvas, grown};

/// How near the bar a click has to be, in the picture's pixels.
const BAR_REACH: f32 = 5.0;

pub struct ReplayFile {
    pub path: PathBuf,
    /// The command's, on top of the replay's own.
    pub tuning: Changes,
}

pub struct Viewer {
    pub inputs: Vec<Input>,
    /// Whether the window stays open at the end of them.
    pub lingers: bool,
    file: Option<ReplayFile>,
    watcher: Option<Watcher>,
    seeker: Seeker,
    pub transport: Transport,
    is_dragging: bool,
    /// Why the last edit cannot be played.
    pub errors: Vec<String>,
}

impl Viewer {
    pub fn new(inputs: Vec<Input>, file: Option<ReplayFile>, attempt: &Attempt) -> Self {
        Self {
            seeker: Seeker::new(attempt.clone(), &inputs),
            inputs,
            lingers: false,
            file,
            watcher: None,
            transport: Transport::new(true),
            is_dragging: false,
            errors: Vec::new(),
        }
    }

    pub fn follow_file(&mut self, feedback: &mut Feedback) {
        let Some(file) = &self.file else { return };
        let watcher = self.watcher.take().map_or_else(Watcher::new, Ok);
        if let Err(error) = watcher.and_then(|it| self.watcher.insert(it).follow([file.path.as_path()])) {
            feedback.show(text!("viewer-unwatched", cause = error.to_string()));
        }
    }

    fn reload(&mut self, attempt: &mut Attempt) -> Result<(), String> {
        let Some(file) = &self.file else { return Ok(()) };
        let mut replay =
            Replay::load_any(&Location::Disk(file.path.clone())).map_err(|error| error.to_string())?;
        // An editor that saves in place empties the file first, and that must not lose the tick.
        if replay.inputs.is_empty() {
            return Err(text!("viewer-no-input", file = file.path.display().to_string()));
        }
        let course = replay.course(&attempt.course);
        replay.header.tuning = replay.header.tuning.then(&file.tuning);
        self.inputs.clone_from(&replay.inputs);
        self.seeker = Seeker::new(Attempt::showing(course, replay.into()), &self.inputs);
        *attempt = self.seeker.at(attempt.state.tick);
        Ok(())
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
        if seconds != 0 {
            self.transport.repeat_while_held(action);
            *attempt =
                self.seeker.at(attempt.state.tick.saturating_add_signed(seconds * TICKS_PER_SECOND as i32));
        }
        let action = if action == Action::Jump { Action::Freeze } else { action };
        let is_taken = seconds != 0 || self.transport.press(action, attempt);
        self.lingers |= is_taken;
        is_taken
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
            *attempt = self.seeker.at((share * self.seeker.ticks() as f32).round() as u32);
            self.lingers = true;
        }
    }

    pub fn frame(&mut self, frame: Duration, attempt: &mut Attempt) -> Pace {
        if let Some(action) = self.transport.repeat(frame) {
            self.press(action, attempt);
        }
        let pace = self.transport.frame(frame, attempt);
        if self.is_dragging { Pace { speed: 0.0, ..pace } } else { pace }
    }

    pub fn watch(&mut self, attempt: &mut Attempt, feedback: &mut Feedback) -> Change {
        if !Arc::ptr_eq(self.seeker.course(), &attempt.course) {
            self.seeker = Seeker::new(attempt.again_on(&attempt.course), &self.inputs);
        }
        if !self.watcher.as_mut().is_some_and(Watcher::has_news) {
            return Change::None;
        }
        self.follow_file(feedback);
        (self.errors, self.lingers) = (self.reload(attempt).err().into_iter().collect(), true);
        if self.errors.is_empty() { Change::Attempt } else { Change::Picture }
    }

    pub fn draw(&self, screen: Canvas, attempt: &Attempt) {
        let (tick, length) = (attempt.state.tick, self.seeker.ticks());
        let share = |tick: &u32| *tick as f32 / length.max(1) as f32;
        let [checkpoints, deaths] = [&self.seeker.checkpoints, &self.seeker.deaths]
            .map(|ticks| ticks.iter().map(share).collect::<Vec<_>>());
        panels::timeline(screen, share(&tick), &checkpoints, &deaths);
        let times = format!("{} / {}", clock_time(tick), clock_time(length));
        self.transport.draw_status(screen, [text!("viewer-tick", tick = tick), times]);
        if !self.errors.is_empty() {
            panels::errors(screen, &text!("viewer-unplayable"), &self.errors);
        }
    }
}
