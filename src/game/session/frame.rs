//! A frame of play and each of its ticks, top to bottom.

use std::time::Duration;

use super::{Purpose, Session};
use crate::analysis::lab::LabState;
use crate::game::feedback::Feedback;
use crate::game::tools::{Change, Pace, tuning_in};
use crate::menu::Outcome;
use crate::sim::{Event, Events};
use crate::store::{Knob, Settings, Store};
use crate::text::text;
use crate::timing::{Timing, has_earned_skates};

/// How long the notes stay in view after one is banked.
const NOTES_TICKS: u32 = 150;

impl Session {
    /// Looks outside the game, even under a menu or while the window is in the background. True if there is
    /// something new to see.
    pub fn watch(&mut self, store: &mut Store, timing: &mut Timing, feedback: &mut Feedback) -> bool {
        self.follow_viewer(feedback);
        let keeps_input = self.is_replay() || self.is_taken_over();
        let is_recorded = self.recording.is_some() || self.is_taken_over();
        let mut change = self.reload.watch(&mut self.attempt, keeps_input, is_recorded, feedback);
        match &mut self.purpose {
            Purpose::Design(designer) => designer.watch(&self.attempt),
            Purpose::Replay(viewer) => change = change.max(viewer.watch(&mut self.attempt, feedback)),
            Purpose::Pack(_) | Purpose::TakeOver(_) | Purpose::Lab(_) | Purpose::Race => {}
        }
        if let Some(practice) = &mut self.practice {
            practice.follow_course(&self.attempt.course, is_recorded);
        }
        if change == Change::Attempt {
            self.begin(store, timing, feedback);
        }
        self.follow_course(store);
        self.view.catch_up(&self.attempt);
        self.outcome.take_if(|_| !self.attempt.state.is_finished());
        change != Change::None
    }

    /// Real time goes on under a menu too, but not in a scene.
    pub fn pass_time(&mut self, frame: Duration, is_covered: bool, timing: &mut Timing) {
        if self.is_talking() {
            return;
        }
        self.timer.pass(frame, is_covered && self.outcome.is_none(), &mut self.attempt, timing);
    }

    /// In place of a frame of play, during a count-in.
    pub fn stand_ready(&mut self) {
        self.buttons.lock();
    }

    pub fn advance(
        &mut self,
        frame: Duration,
        store: &mut Store,
        timing: &mut Timing,
        lab_state: &mut LabState,
        feedback: &mut Feedback,
    ) {
        if self.advance_talk(frame, store, feedback) {
            return;
        }
        let game_speed = if self.is_replay() { 1.0 } else { store.settings.share(Knob::Speed) };
        if self.guide.is_busy() {
            self.timer.is_held = true;
            self.buttons.settle();
            if !self.guide.advance(frame, game_speed, &self.attempt, &feedback.audio) {
                feedback.show(text!("guide-no-way"));
            }
            return;
        }
        let Pace { speed, steps } = self.run_tools(frame);
        self.follow_viewer(feedback);
        self.timer.is_held = speed == 0.0;
        self.timer.end_runs_if_untimed(&self.attempt, timing, feedback);
        self.ghosts.follow(&self.attempt, timing, store);
        if speed == 0.0 {
            self.buttons.settle();
        }
        for _ in 0..self.view.ticks_in(frame, game_speed * speed) + steps {
            if self.stops_before_tick(feedback) {
                break;
            }
            let before = self.attempt.state.tick;
            self.tick(store, timing, lab_state, feedback);
            if self.stops_after_tick(before) || self.begin_talk(store, timing) {
                break;
            }
        }
        if self.view.has_bowed() {
            self.hand_back(&store.folders, feedback);
        }
    }

    /// The tools may move her through time, and say how fast it goes on.
    fn run_tools(&mut self, frame: Duration) -> Pace {
        self.reload.age(frame);
        self.stuck.frame();
        let mut pace = match (&mut self.purpose, &mut self.practice) {
            (Purpose::Replay(viewer), _) => viewer.frame(frame, &mut self.attempt),
            (_, Some(practice)) => practice.frame(frame, &mut self.attempt),
            _ => Pace::USUAL,
        };
        if self.help.as_mut().is_some_and(|help| help.holds_play(frame)) {
            pace.speed = 0.0;
        }
        if let Purpose::Design(designer) = &mut self.purpose
            && let Some(overview) = &mut designer.overview
        {
            overview.advance(frame, &self.attempt);
            pace.speed = 0.0;
        }
        self.view.catch_up(&self.attempt);
        pace
    }

    fn tick(
        &mut self,
        store: &mut Store,
        timing: &mut Timing,
        lab_state: &mut LabState,
        feedback: &mut Feedback,
    ) {
        self.apply_assists(&store.settings);
        let events = self.step(feedback);
        self.age += 1;
        feedback.feel(&events);
        self.timer.tick(&events, &mut self.attempt, timing, &mut store.records, feedback);
        self.ghosts.tick(&events, &self.attempt, timing, store);
        if !self.is_replay() {
            self.stuck.tick(&events, &self.attempt);
        }
        match &mut self.purpose {
            Purpose::Pack(progress) => progress.tick(&events, &self.attempt, store, feedback),
            Purpose::Design(designer) => designer.tick(&events, &mut self.attempt),
            Purpose::Replay(_) | Purpose::TakeOver(_) | Purpose::Race => {}
            Purpose::Lab(lab) => {
                if let Some(next_room) = lab.tick(&events, &mut self.attempt, lab_state) {
                    self.start_afresh(next_room);
                }
            }
        }
        self.view.catch_up(&self.attempt);
        if events.iter().any(|event| matches!(event, Event::NoteBanked(_))) {
            self.notes_until = self.age + NOTES_TICKS;
        }
        if events.contains(&Event::Finish) {
            self.finish(store, timing, feedback);
        }
    }

    /// Assists take hold at once, and mark the attempt for good.
    fn apply_assists(&mut self, settings: &Settings) {
        match &self.purpose {
            Purpose::Pack(progress) => {
                self.attempt.tuning = tuning_in(progress.category, &self.attempt.course, settings);
                self.attempt.assists.extend(settings.assists());
            }
            Purpose::Design(_) | Purpose::Lab(_) | Purpose::Race => {
                self.attempt.assists.extend(settings.assists().filter(|it| *it == Knob::Speed.spec().key));
            }
            Purpose::Replay(_) | Purpose::TakeOver(_) => {}
        }
    }

    fn step(&mut self, feedback: &Feedback) -> Events {
        if self.has_run_out() {
            return Events::new();
        }
        let live = self.buttons.next_tick() | self.stuck.rescue(&self.attempt.tuning);
        let tick = self.attempt.state.tick as usize;
        let input =
            self.replayed_inputs().map_or(live, |inputs| inputs.get(tick).copied().unwrap_or_default());
        let events = self.attempt.tick(input);
        self.view.follow(&self.attempt.state, &events, &feedback.audio);
        events
    }

    fn finish(&mut self, store: &mut Store, timing: &mut Timing, feedback: &mut Feedback) {
        let attempt = &self.attempt;
        let mut outcome = Outcome {
            info: attempt.course.level.info.clone(),
            ticks: attempt.is_timed.then_some(attempt.state.tick),
            is_practice: attempt.is_practice(),
            assisted: attempt.is_assisted(),
            deaths: attempt.state.deaths,
            notes: self.notes(),
            origin: attempt.origin.clone().into(),
            ..Outcome::default()
        };
        if let Purpose::Pack(progress) = &mut self.purpose {
            let had_skates = has_earned_skates(store);
            progress.finish(&mut outcome, attempt, store, feedback);
            if has_earned_skates(store) && !had_skates {
                feedback.show(text!("skates-earned"));
            }
        }
        self.timer.finish(&mut outcome, attempt, timing, store, feedback);
        self.outcome = Some(outcome);
        if let Some(recording) = &mut self.recording {
            recording.finish(attempt).unwrap_or_else(|error| feedback.show(error));
        }
    }
}
