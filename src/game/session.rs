//! One level being played: its attempts, what is saved of them, and what is shown over them.

use std::any::Any;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::desk::Desk;
use super::devices::button_of;
use super::guide::Guide;
use super::ledger::Ledger;
use super::play::Play;
use super::tools::viewer::ReplayFile;
use super::tools::{self, Change, Ghosts, Pointer, Tool, kits};
use crate::level::Course;
use crate::menu::{Outcome, Playing};
use crate::platform::files::is_same_file;
use crate::replay::{Attempt, Replay, ReplayError};
use crate::sim::{Class, Event, Input, Tuning};
use crate::store::{Action, Knob, PackLevel};
use crate::view::Canvas;
use crate::view::text::Align;
use crate::view::ui::hud;

/// How long the notes stay in view after one is banked.
const NOTES_TICKS: u32 = 150;

/// A map given on the command line. It saves no progress, and its tuning is the command's.
pub struct Visit {
    pub course: Arc<Course>,
    pub tuning: Tuning,
    pub replay: Option<Vec<Input>>,
    /// Where `replay` came from, to follow its edits.
    pub replay_file: Option<ReplayFile>,
    pub record: Option<PathBuf>,
    pub ghosts: Vec<Replay>,
}

pub struct Session {
    pub play: Play,
    /// None on a visit.
    pub ledger: Option<Ledger>,
    /// Set on the tick of the finish.
    pub outcome: Option<Outcome>,
    guide: Guide,
    tools: Vec<Box<dyn Tool>>,
    record: Option<PathBuf>,
    /// How writing the last finished run went.
    recorded: Option<Result<(), ReplayError>>,
    /// Ticks since the level opened, and the tick until which the notes are shown.
    age: u32,
    notes_until: u32,
}

impl Session {
    fn new(attempt: Attempt, ledger: Option<Ledger>) -> Self {
        Self {
            play: Play::new(attempt),
            ledger,
            outcome: None,
            guide: Guide::default(),
            tools: Vec::new(),
            record: None,
            recorded: None,
            age: 0,
            notes_until: 0,
        }
    }

    pub fn visiting(visit: Visit, desk: &mut Desk) -> Self {
        // A replay that is recorded over itself must not be cut short by quitting.
        let files = visit.record.as_ref().zip(visit.replay_file.as_ref());
        let recorded =
            files.is_some_and(|(record, shown)| is_same_file(record, &shown.path)).then_some(Ok(()));
        let mut session = Self {
            record: visit.record,
            recorded,
            ..Self::new(Attempt::new(visit.course, visit.tuning), None)
        };
        // Nor is the game's own write to it an edit to follow.
        let followed = visit.replay_file.filter(|_| session.recorded.is_none());
        let kit = if visit.replay.is_some() { kits::viewing(followed) } else { kits::designing() };
        (session.play.script, session.play.is_recorded) = (visit.replay, session.record.is_some());
        let mut session = session.equipped(kit, desk);
        if let Some((ghosts, play)) = session.tool_in_play::<Ghosts>() {
            visit.ghosts.into_iter().for_each(|replay| ghosts.add(replay, &play.attempt.course.stage));
        }
        session
    }

    pub fn at(spot: PackLevel, course: Arc<Course>, desk: &mut Desk) -> Self {
        let mut attempt = Attempt::new(course, desk.store.settings.tuning());
        let ledger = Ledger::open(spot, &mut attempt, desk);
        let owned_notes = ledger.notes(desk);
        let mut session = Self::new(attempt, Some(ledger));
        session.play.owned_notes = owned_notes;
        session.equipped(kits::playing(), desk)
    }

    /// With this tool alone and no banner. Nothing of it is saved.
    pub fn apart(attempt: Attempt, tool: Box<dyn Tool>, desk: &mut Desk) -> Self {
        let mut session = Self { age: hud::BANNER_TICKS as u32, ..Self::new(attempt, None) };
        session.add_tool(tool, desk);
        session
    }

    fn equipped(mut self, kit: Vec<Box<dyn Tool>>, desk: &mut Desk) -> Self {
        let tools = tools::standard(self.playing().place);
        tools.into_iter().chain(kit).for_each(|tool| self.add_tool(tool, desk));
        self
    }

    pub fn add_tool(&mut self, mut tool: Box<dyn Tool>, desk: &mut Desk) {
        tool.begin(&mut self.play, desk);
        self.tools.push(tool);
    }

    pub fn tool<T: Tool>(&mut self) -> Option<&mut T> {
        self.tool_in_play().map(|(tool, _)| tool)
    }

    pub fn tool_in_play<T: Tool>(&mut self) -> Option<(&mut T, &mut Play)> {
        let tool = self.tools.iter_mut().find_map(|tool| (tool.as_mut() as &mut dyn Any).downcast_mut());
        tool.map(|tool| (tool, &mut self.play))
    }

    pub fn is_replay(&self) -> bool {
        self.play.script.is_some()
    }

    pub fn playing(&self) -> Playing<'_> {
        let spot = self.ledger.as_ref().map(|ledger| &ledger.spot);
        Playing {
            title: &self.play.attempt.course.level.info.title,
            place: spot,
            is_replay: self.is_replay(),
            is_practice: self.play.attempt.is_practice(),
            has_exit: self.play.attempt.course.stage.objects_of(Class::Exit).next().is_some(),
        }
    }

    pub fn press(&mut self, action: Action, desk: &mut Desk) {
        if self.guide.is_busy() && matches!(action, Action::Jump | Action::Retry) {
            self.guide.stop();
            if action == Action::Jump {
                return;
            }
        }
        if self.tools.iter_mut().any(|tool| tool.press(action, &mut self.play, desk)) {
            return;
        }
        if let Some(button) = button_of(action) {
            self.play.buttons.press(button);
        }
    }

    pub fn point(&mut self, pointer: Pointer, desk: &mut Desk) {
        self.tools.iter_mut().any(|tool| tool.point(pointer, &mut self.play, desk));
    }

    pub fn release(&mut self, action: Action, desk: &mut Desk) {
        self.tools.iter_mut().for_each(|tool| tool.release(action, &mut self.play, desk));
        if let Some(button) = button_of(action) {
            self.play.buttons.release(button);
        }
    }

    pub fn restart(&mut self, desk: &mut Desk) {
        let Attempt { course, tuning, .. } = &self.play.attempt;
        let tuning = if self.ledger.is_some() { desk.store.settings.tuning() } else { tuning.clone() };
        let keeps_checkpoint = self.play.attempt.is_practice();
        self.play.begin(Attempt::new(course.clone(), tuning));
        (self.outcome, self.guide) = (None, Guide::default());
        if let Some(ledger) = &mut self.ledger {
            self.play.owned_notes = ledger.notes(desk);
            if !keeps_checkpoint {
                ledger.forget_checkpoint(desk);
            }
        }
        self.tools.iter_mut().for_each(|tool| tool.begin(&mut self.play, desk));
    }

    /// For the rest of the session.
    pub fn practise(&mut self, desk: &mut Desk) {
        kits::practising().into_iter().for_each(|tool| self.add_tool(tool, desk));
    }

    /// Lets the tools look outside the game. True if there is something new to see.
    pub fn watch(&mut self, desk: &mut Desk) -> bool {
        let change =
            self.tools.iter_mut().map(|tool| tool.watch(&mut self.play, desk)).fold(Change::None, Ord::max);
        if change == Change::Attempt {
            self.guide = Guide::default();
            self.tools.iter_mut().for_each(|tool| tool.begin(&mut self.play, desk));
        }
        self.outcome.take_if(|_| !self.play.attempt.state.is_finished());
        change != Change::None
    }

    pub fn show_way(&mut self) {
        self.play.attempt.assists.insert("guide");
        self.guide.ask(&self.play.attempt);
    }

    pub fn advance(&mut self, frame: Duration, desk: &mut Desk) {
        let speed = if self.is_replay() { 1.0 } else { desk.store.settings.share(Knob::Speed) };
        if self.guide.is_busy() {
            self.play.buttons.lock();
            if !self.guide.advance(frame, speed, &self.play.attempt, &desk.audio) {
                desk.show("No way on was found from the last lantern.");
            }
            return;
        }
        let factor: f32 = self.tools.iter_mut().map(|tool| tool.frame(frame, &mut self.play, desk)).product();
        for _ in 0..self.play.ticks_in(frame, speed * factor) {
            self.apply_assists(desk);
            let events = self.play.tick(&desk.audio);
            self.age += 1;
            desk.feel(&events);
            if let Some(ledger) = &mut self.ledger {
                ledger.follow(&self.play.attempt, &events, desk);
            }
            self.tools.iter_mut().for_each(|tool| tool.after_tick(&events, &mut self.play, desk));
            events.iter().for_each(|event| self.react(*event, desk));
        }
    }

    /// Assists take hold at once, and mark the attempt for good.
    fn apply_assists(&mut self, desk: &Desk) {
        let (is_live, attempt, settings) = (!self.is_replay(), &mut self.play.attempt, &desk.store.settings);
        if self.ledger.is_some() {
            attempt.tuning = settings.tuning();
            attempt.assists.extend(settings.assists());
        } else if is_live {
            attempt.assists.extend(settings.assists().filter(|assist| *assist == Knob::Speed.spec().key));
        }
    }

    fn react(&mut self, event: Event, desk: &mut Desk) {
        let attempt = &self.play.attempt;
        match event {
            Event::NoteBanked(_) => self.notes_until = self.age + NOTES_TICKS,
            Event::Finish => {
                let mut outcome = Outcome {
                    info: attempt.course.level.info.clone(),
                    ticks: attempt.is_timed.then_some(attempt.state.tick),
                    best: None,
                    is_practice: attempt.is_practice(),
                    assisted: !attempt.assists.is_empty(),
                    deaths: attempt.state.deaths,
                    notes: self.play.notes(),
                    timing: None,
                    is_in_longer_run: false,
                };
                if let Some(ledger) = &mut self.ledger {
                    ledger.finish(&mut outcome, attempt.course.stage.hash, desk);
                }
                self.tools.iter_mut().for_each(|tool| tool.finish(&mut outcome, &mut self.play, desk));
                self.outcome = Some(outcome);
                self.recorded = Some(self.write_recording().inspect_err(|error| desk.show(error)));
            }
            _ => {}
        }
    }

    fn write_recording(&self) -> Result<(), ReplayError> {
        self.record.as_ref().map_or(Ok(()), |path| self.play.attempt.save_replay(path))
    }

    /// An unfinished run is recorded too, but never over a finished one.
    pub fn close(mut self, desk: &mut Desk) -> Result<(), ReplayError> {
        if let Some(ledger) = &mut self.ledger {
            ledger.write(desk, |_, _| {});
        }
        self.recorded.take().and_then(Result::ok).map_or_else(|| self.write_recording(), Ok)
    }

    /// `is_covered` by a menu, it leaves out the words over the level.
    pub fn draw(&mut self, screen: Canvas, desk: &Desk, is_covered: bool) {
        let world = self.guide.draw(&mut self.play, screen, desk.looks(), desk.context(None));
        if self.guide.is_busy() {
            return;
        }
        self.tools.iter().for_each(|tool| tool.draw_world(world, &self.play, desk));
        if is_covered {
            return;
        }
        let attempt = &self.play.attempt;
        hud::banner(screen, &attempt.course.level.info.title, self.age.max(attempt.state.tick) as f32);
        if self.age < self.notes_until {
            hud::tab(screen, &crate::text::note_icons(&self.play.notes()), Align::Right, 0);
        }
        self.tools.iter().for_each(|tool| tool.draw_screen(screen, &self.play, desk));
    }
}
