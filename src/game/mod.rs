//! The whole game: device events and time in, sound and a picture out. Only `launch` needs a window.
//!
//! There are two layers. [`Game`] has the store, the menus and a [`Mode`]. A [`Session`] is one level in play,
//! with its tools.

mod behind_menus;
mod commands;
mod crash;
mod devices;
mod draw;
mod dropped;
mod events;
mod feedback;
#[cfg(target_family = "wasm")]
pub mod in_page;
mod lab;
mod launch;
mod level_view;
mod livesplit;
mod music;
mod pace;
mod restart_hold;
mod review;
mod reviewing;
mod session;
mod sharing;
mod stats;
mod story;
#[cfg(test)]
mod tests;
mod timed_runs;
mod tools;
mod watching;
mod wipe;

use std::sync::Arc;
use std::time::Duration;

use self::devices::Controls;
use self::feedback::Feedback;
#[cfg(not(target_family = "wasm"))]
pub use self::launch::{Opening, launch};
use self::pace::Pacer;
use self::restart_hold::RestartHold;
use self::review::Review;
use self::session::Session;
pub use self::session::Visit;
pub use self::stats::FrameStats;
use self::story::{Staging, Story};
use self::wipe::Wipe;
use crate::analysis::lab::LabState;
use crate::audio::Audio;
use crate::level::{Course, Pack};
use crate::menu::{Context, Menu, Page, Screen};
use crate::platform::terminal::say;
use crate::replay::{NamedRun, ReplayError};
use crate::sim::Input;
use crate::store::Store;
use crate::text::{Language, Notice};
use crate::timing::{Timing, update_chapter};
use crate::view::ui::{Hotspots, Walker};

/// More notices than this at once go to the terminal alone.
const MOST_NOTICES: usize = 6;
/// How long the first notices wait for a page to fetch the player's language.
const LANGUAGE_TICKS: u32 = 180;

struct Game {
    mode: Mode,
    /// Open over the mode.
    menu: Menu,
    store: Store,
    slot: usize,
    /// Used until the player chooses one.
    system_language: Language,
    /// False when it was started on one map, and ends with it.
    has_title: bool,
    /// The save that the title offers to continue.
    last_played: Option<usize>,
    campaign: Arc<Pack>,
    /// The chapter whose list is open, once its records have been brought up to date.
    listed: Option<(Arc<Pack>, usize)>,
    timing: Timing,
    /// They race her in each level that they have a part on.
    standing_ghosts: Vec<NamedRun>,
    lab: LabState,
    controls: Controls,
    restart_hold: RestartHold,
    focus: Focus,
    feedback: Feedback,
    /// Menus tick at the usual rate, whatever the level does.
    pacer: Pacer,
    tick: u32,
    wipe: Wipe,
    hotspots: Hotspots,
    /// While a world map is shown.
    walker: Option<Walker>,
    is_over: bool,
}

#[derive(Default)]
enum Mode {
    /// The title, and the screens that it leads to.
    #[default]
    Menus,
    Story(Box<Story>),
    Level(Box<Session>),
    /// The input windows of the level's run, or the coach.
    Review(Box<Session>, Box<Review>),
    /// From the ending until its totals and credits are closed. A pack's own last scene stays behind them.
    Credits(Option<Box<Staging>>),
}

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    /// Nothing has been pressed yet. A new window's focus comes and goes by itself.
    Untouched,
    Here,
    /// It has gone, and nothing has been pressed since.
    Away,
}

impl Mode {
    fn session(&self) -> Option<&Session> {
        match self {
            Self::Level(session) | Self::Review(session, _) => Some(session),
            Self::Menus | Self::Story(_) | Self::Credits(_) => None,
        }
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        match self {
            Self::Level(session) | Self::Review(session, _) => Some(session),
            Self::Menus | Self::Story(_) | Self::Credits(_) => None,
        }
    }

    /// The map that is shown, unless it is a stage of the game's own story.
    fn course(&self) -> Option<&Arc<Course>> {
        match self {
            Self::Level(session) | Self::Review(session, _) => Some(&session.attempt.course),
            Self::Story(story) => story.scene()?.own_course(),
            Self::Credits(scene) => scene.as_ref()?.own_course(),
            Self::Menus => None,
        }
    }

    /// Whether a page can open without interrupting anything.
    fn is_at_rest(&self) -> bool {
        matches!(self, Self::Menus | Self::Credits(_))
    }
}

impl Game {
    fn new(store: Store, audio: Audio, system_language: Language, visit: Option<Visit>) -> Self {
        let mut game = Self {
            mode: Mode::Menus,
            menu: Menu::default(),
            feedback: Feedback::new(audio, &store.settings),
            last_played: store.last_played(),
            slot: store.last_played().unwrap_or(0),
            store,
            system_language,
            has_title: visit.is_none(),
            campaign: Pack::campaign(),
            listed: None,
            timing: Timing::default(),
            standing_ghosts: Vec::new(),
            lab: LabState::default(),
            controls: Controls::default(),
            restart_hold: RestartHold::Idle,
            focus: Focus::Untouched,
            pacer: Pacer::default(),
            tick: 0,
            wipe: Wipe::half_open(),
            hotspots: Hotspots::default(),
            walker: None,
            is_over: false,
        };
        game.language().take_up();
        match visit {
            Some(visit) => game.enter(Session::visiting(visit)),
            None => game.menu.open(Screen::Title),
        }
        game
    }

    fn context(&self) -> Context<'_> {
        Context {
            store: &self.store,
            lab: &self.lab,
            timing: &self.timing,
            slot: self.slot,
            has_title: self.has_title,
            last_played: self.last_played,
            device: self.controls.device.unwrap_or_default(),
            language: self.language(),
            playing: self.mode.session().map(Session::playing),
        }
    }

    fn language(&self) -> Language {
        self.store.settings.language.unwrap_or(self.system_language)
    }

    fn page(&self) -> Option<Page> {
        self.menu.page(self.context())
    }

    fn advance(&mut self, frame: Duration) {
        self.language().take_up();
        for _ in 0..self.pacer.ticks_in(frame, 1.0) {
            self.tick_interface();
        }
        self.give_notices();
        match &mut self.mode {
            Mode::Review(_, review) => review.advance(frame),
            Mode::Level(_) => self.advance_level(frame),
            Mode::Menus | Mode::Story(_) | Mode::Credits(_) => {}
        }
        self.follow_list();
        self.choose_music();
    }

    fn follow_list(&mut self) {
        let Some(Screen::Chapter(pack, chapter)) = self.menu.screen() else { return self.listed = None };
        if !self.listed.as_ref().is_some_and(|listed| Arc::ptr_eq(&listed.0, pack) && listed.1 == *chapter) {
            update_chapter(pack, *chapter, self.slot, &mut self.store);
            self.store.warn_of(pack);
            self.listed = Some((pack.clone(), *chapter));
        }
    }

    fn advance_level(&mut self, frame: Duration) {
        let Mode::Level(session) = &mut self.mode else { return };
        if session.watch(&mut self.store, &mut self.timing, &mut self.feedback) {
            self.uncover();
        }
        let is_counting_in = self.is_counting_in();
        let Mode::Level(session) = &mut self.mode else { return };
        let is_free = self.menu.screen().is_none() && !self.wipe.is_closing() && !session.is_waiting;
        session.pass_time(frame, !is_free, &mut self.timing);
        if is_counting_in {
            session.stand_ready();
        } else if is_free || session.outcome.is_some() {
            session.advance(frame, &mut self.store, &mut self.timing, &mut self.lab, &mut self.feedback);
        }
        if !is_free {
            return;
        }
        if session.is_replay() {
            if session.has_shown_replay() && self.has_title {
                self.menu.open(Screen::Watched(session.outcome_of_replay(), session.doubts_of_replay()));
            }
            self.is_over |= session.has_shown_replay() && !self.has_title;
        } else if let Some(outcome) = session.outcome.as_ref().filter(|_| session.view.has_bowed()) {
            match self.timing.marathon {
                Some(_) => self.leave_level_of_run(),
                None => self.menu.open(Screen::Results(outcome.clone())),
            }
            self.controls.stop_repeating();
        }
    }

    fn tick_interface(&mut self) {
        self.tick += 1;
        self.menu.tick();
        self.walk();
        self.sound_results();
        match &mut self.mode {
            Mode::Credits(scene) => match self.menu.screen() {
                Some(Screen::Totals(_) | Screen::Credits | Screen::PackCredits(..)) => {
                    scene.iter_mut().for_each(|scene| scene.tick(Input::NONE, &self.feedback.audio))
                }
                _ => self.mode = Mode::Menus,
            },
            Mode::Story(story) => {
                story.tick(&self.feedback.audio);
                if story.is_over() {
                    self.follow_story();
                }
            }
            _ => {}
        }
        self.feedback.tick();
        self.tick_restart_hold();
        self.tick_count_in();
        if let Some(nav) = self.controls.repeat(&self.store.settings.bindings) {
            self.navigate(nav);
        }
        if let Some(command) = self.wipe.tick() {
            self.carry_out(command);
        }
    }

    /// On a page of its own, unless that would interrupt a level or a scene.
    fn tell_player(&mut self, words: String) {
        if self.mode.is_at_rest() { self.menu.open(Screen::Notice(words)) } else { self.feedback.show(words) }
    }

    fn give_notices(&mut self) {
        if self.language() != Language::current() && self.tick < LANGUAGE_TICKS {
            return;
        }
        let notices = self.store.notices();
        notices.iter().for_each(|notice| say(format_args!("warning: {notice}")));
        let notices = Vec::from_iter(notices.iter().map(Notice::shown));
        if self.mode.is_at_rest() {
            notices.into_iter().take(MOST_NOTICES).rev().for_each(|it| self.menu.open(Screen::Notice(it)));
        } else if !notices.is_empty() {
            self.feedback.show(notices.join("\n"));
        }
    }

    /// Closes the menus, and begins the session's first attempt.
    fn enter(&mut self, mut session: Session) {
        self.standing_ghosts.iter().for_each(|run| session.ghosts.add(run.clone(), &session.attempt.course));
        session.begin(&mut self.store, &mut self.timing, &mut self.feedback);
        self.mode = Mode::Level(Box::new(session));
        self.resume();
    }

    /// Ends whatever mode it is in, and saves what is left to save.
    fn leave_mode(&mut self) -> Result<(), ReplayError> {
        self.hand_back();
        match std::mem::take(&mut self.mode) {
            Mode::Level(session) | Mode::Review(session, _) => session.close(&mut self.store),
            Mode::Menus | Mode::Story(_) | Mode::Credits(_) => Ok(()),
        }
    }
}
