//! The replay viewer: pause, speed and seeking, and reloading the replay when it is edited.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::transport::Transport;
use super::{Change, Pointer, Tool};
use crate::assets::Location;
use crate::game::desk::Desk;
use crate::game::play::Play;
use crate::platform::Watcher;
use crate::replay::{Replay, Seeker};
use crate::sim::Tuning;
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::store::Action;
use crate::text::clock_time;
use crate::view::aids::panels::{self, TIMELINE};
use crate::view::{Canvas, grown};

/// How near the bar a click has to be, in the picture's pixels.
const BAR_REACH: f32 = 5.0;

pub struct ReplayFile {
    pub path: PathBuf,
    /// Applies the command line's tuning over the replay's own.
    pub retune: Box<dyn Fn(Tuning) -> Result<Tuning, String>>,
}

pub struct Viewer {
    file: Option<ReplayFile>,
    watcher: Option<Watcher>,
    reel: Option<Seeker>,
    transport: Transport,
    is_dragging: bool,
    /// Why the last edit cannot be played.
    pub errors: Vec<String>,
}

impl Viewer {
    pub fn new(file: Option<ReplayFile>) -> Self {
        Self {
            file,
            watcher: None,
            reel: None,
            transport: Transport::new(true),
            is_dragging: false,
            errors: Vec::new(),
        }
    }

    fn seek(&self, tick: u32, play: &mut Play) {
        if let Some(reel) = &self.reel {
            play.cut_to(reel.at(tick));
        }
    }

    fn follow_course(&mut self, play: &Play) {
        let attempt = &play.attempt;
        if !self.reel.as_ref().is_some_and(|reel| Arc::ptr_eq(reel.course(), &attempt.course)) {
            let inputs = play.script.as_deref().unwrap_or_default();
            self.reel = Some(Seeker::new(attempt.course.clone(), attempt.tuning.clone(), inputs));
        }
    }

    fn follow_file(&mut self, desk: &mut Desk) {
        let Some(file) = &self.file else { return };
        let watcher = self.watcher.take().map_or_else(Watcher::new, Ok);
        if let Err(error) =
            watcher.and_then(|watcher| self.watcher.insert(watcher).follow([file.path.as_path()]))
        {
            desk.show(format_args!("Edits may go unnoticed: {error}. Open the replay again after each."));
        }
    }

    fn reload(&mut self, play: &mut Play) -> Result<(), String> {
        let Some(file) = &self.file else { return Ok(()) };
        let replay = Replay::load(&Location::Disk(file.path.clone())).map_err(|error| error.to_string())?;
        // An editor that saves in place empties the file first, and that must not lose the tick.
        if replay.inputs.is_empty() {
            return Err(format!("{}: it has no input; add a line such as `30,R`", file.path.display()));
        }
        let tuning = (file.retune)(replay.header.tuning)?;
        self.reel = Some(Seeker::new(play.attempt.course.clone(), tuning, &replay.inputs));
        play.script = Some(replay.inputs);
        self.seek(play.attempt.state.tick, play);
        Ok(())
    }
}

impl Tool for Viewer {
    fn press(&mut self, action: Action, play: &mut Play, _: &mut Desk) -> bool {
        let seconds = match action {
            Action::Left => -1,
            Action::Right => 1,
            Action::Down => -10,
            Action::Up => 10,
            _ => 0,
        };
        if seconds != 0 {
            self.transport.repeat_while_held(action);
            self.seek(play.attempt.state.tick.saturating_add_signed(seconds * TICKS_PER_SECOND as i32), play);
        }
        let action = if action == Action::Jump { Action::Freeze } else { action };
        let is_taken = seconds != 0 || self.transport.press(action, play);
        play.lingers |= is_taken;
        is_taken
    }

    fn release(&mut self, action: Action, _: &mut Play, _: &mut Desk) {
        self.transport.release(action);
    }

    fn point(&mut self, pointer: Pointer, play: &mut Play, _: &mut Desk) -> bool {
        let at = match pointer {
            Pointer::Down(at) if grown(TIMELINE, BAR_REACH).contains(at) => Some(at),
            Pointer::Move(at) if self.is_dragging => Some(at),
            _ => None,
        };
        self.is_dragging = at.is_some();
        if let Some((at, reel)) = at.zip(self.reel.as_ref()) {
            let share = ((at.x - TIMELINE.x) / TIMELINE.w).clamp(0.0, 1.0);
            self.seek((share * reel.ticks() as f32).round() as u32, play);
            play.lingers = true;
        }
        self.is_dragging
    }

    fn frame(&mut self, frame: Duration, play: &mut Play, desk: &mut Desk) -> f32 {
        if let Some(action) = self.transport.repeat(frame) {
            self.press(action, play, desk);
        }
        let speed = self.transport.frame(frame, play);
        if self.is_dragging { 0.0 } else { speed }
    }

    fn begin(&mut self, play: &mut Play, desk: &mut Desk) {
        self.follow_course(play);
        self.follow_file(desk);
    }

    fn watch(&mut self, play: &mut Play, desk: &mut Desk) -> Change {
        self.follow_course(play);
        if !self.watcher.as_mut().is_some_and(Watcher::has_news) {
            return Change::None;
        }
        self.follow_file(desk);
        (self.errors, play.lingers) = (self.reload(play).err().into_iter().collect(), true);
        if self.errors.is_empty() { Change::Attempt } else { Change::Picture }
    }

    fn draw_screen(&self, screen: Canvas, play: &Play, _: &Desk) {
        let Some(reel) = &self.reel else { return };
        let (tick, share) = (play.attempt.state.tick, |tick: &u32| *tick as f32 / reel.ticks().max(1) as f32);
        let [checkpoints, deaths] =
            [&reel.checkpoints, &reel.deaths].map(|ticks| ticks.iter().map(share).collect::<Vec<_>>());
        panels::timeline(screen, share(&tick), &checkpoints, &deaths);
        let times = format!("Tick {tick}   {} / {}", clock_time(tick), clock_time(reel.ticks()));
        panels::status(screen, &(self.transport.status() + &times), 0);
        if !self.errors.is_empty() {
            panels::errors(
                screen,
                "This edit cannot be played. The last good replay is shown.",
                &self.errors,
            );
        }
    }
}
