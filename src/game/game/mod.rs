//! The whole game but for its window: device events and time in, sound and a picture out.

mod commands;
mod events;
mod lab;
mod reviewing;

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use super::desk::Desk;
use super::pace::Pacer;
use super::review::Review;
use super::session::{Session, Visit};
use super::story::Story;
use crate::audio::Music;
use crate::level::Pack;
use crate::menu::{Command, Context, Layout, Menu, Page, Screen};
use crate::replay::ReplayError;
use crate::view::aids::panels;
use crate::view::art::PALETTE;
use crate::view::effects::iris;
use crate::view::ui::{self, Hotspots, PageView, hud};
use crate::view::{Canvas, PICTURE};

/// The wipe between screens shuts in this many ticks, and opens in as many.
const WIPE_TICKS: u32 = 12;
/// More notices than this at once go to the terminal alone.
const MOST_NOTICES: usize = 6;

pub struct Game {
    pub desk: Desk,
    pub menu: Menu,
    pub session: Option<Session>,
    pub story: Option<Story>,
    /// From the ending until its totals and credits are closed.
    is_celebrating: bool,
    /// The input windows that were last opened.
    review: Option<Review>,
    campaign: Arc<Pack>,
    /// Menus tick at the usual rate, whatever the level does.
    pacer: Pacer,
    tick: u32,
    /// From 0, shut, to [`WIPE_TICKS`].
    wipe: u32,
    /// Carried out when the wipe has shut.
    after_wipe: Option<Command>,
    hotspots: Hotspots,
    /// The notes that the music box was last asked to play.
    tune: Option<Vec<bool>>,
    /// The level stands still, with no menu over it, until the next press.
    pub is_waiting: bool,
    /// The focus has gone, and nothing has been pressed since.
    is_away: bool,
    has_clicked: bool,
    pub is_over: bool,
}

impl Game {
    pub fn new(mut desk: Desk, visit: Option<Visit>) -> Self {
        let session = visit.map(|visit| Session::visiting(visit, &mut desk));
        let mut game = Self {
            desk,
            menu: Menu::default(),
            session,
            story: None,
            is_celebrating: false,
            review: None,
            campaign: Arc::new(Pack::campaign()),
            pacer: Pacer::default(),
            tick: 0,
            wipe: WIPE_TICKS / 2,
            after_wipe: None,
            hotspots: Hotspots::default(),
            tune: None,
            is_waiting: false,
            is_away: false,
            has_clicked: false,
            is_over: false,
        };
        if game.session.is_none() {
            game.menu.open(Screen::Title);
        }
        game
    }

    fn context(&self) -> Context<'_> {
        self.desk.context(self.session.as_ref().map(Session::playing))
    }

    pub fn page(&self) -> Option<Page> {
        self.menu.page(self.context())
    }

    pub fn advance(&mut self, frame: Duration) {
        for _ in 0..self.pacer.ticks_in(frame, 1.0) {
            self.tick_interface();
        }
        self.give_notices();
        if let Some(review) = self.open_review() {
            return review.advance(frame);
        }
        if self.session.as_mut().is_some_and(|session| session.watch(&mut self.desk)) {
            self.uncover();
        }
        let is_free = self.menu.screen().is_none() && self.after_wipe.is_none() && !self.is_waiting;
        if let Some(session) = self.session.as_mut().filter(|session| is_free || session.outcome.is_some()) {
            session.advance(frame, &mut self.desk);
            if session.is_replay() {
                self.is_over |= is_free
                    && !session.play.lingers
                    && (session.play.has_run_out() || session.play.has_bowed());
            } else if let Some(outcome) =
                session.outcome.as_ref().filter(|_| is_free && session.play.has_bowed())
            {
                self.menu.open(Screen::Results(outcome.clone()));
                self.desk.controls.stop_repeating();
            }
        }
        self.choose_music();
    }

    fn tick_interface(&mut self) {
        self.tick += 1;
        self.menu.tick();
        self.is_celebrating &= matches!(self.menu.screen(), Some(Screen::Totals(_) | Screen::Credits));
        if let Some(story) = &mut self.story {
            story.tick(&self.desk);
        }
        if let Some(story) = self.story.take_if(|story| story.is_over()) {
            self.follow_story(story);
        }
        self.desk.message =
            self.desk.message.take().and_then(|(words, left)| Some((words, left.checked_sub(1)?)));
        if let Some(nav) = self.desk.controls.repeat(&self.desk.store.settings.bindings) {
            self.navigate(nav);
        }
        self.wipe = if self.after_wipe.is_some() {
            self.wipe.saturating_sub(1)
        } else {
            (self.wipe + 1).min(WIPE_TICKS)
        };
        if let Some(command) = self.after_wipe.take_if(|_| self.wipe == 0) {
            self.carry_out(command);
        }
    }

    /// On a page of its own, unless that would interrupt a level or a scene.
    fn tell_player(&mut self, words: String) {
        if self.is_in_menus() { self.menu.open(Screen::Notice(words)) } else { self.desk.show(words) }
    }

    fn is_in_menus(&self) -> bool {
        self.session.is_none() && self.story.is_none()
    }

    /// Play is never interrupted for them.
    fn give_notices(&mut self) {
        let notices = self.desk.store.notices();
        notices.iter().for_each(|notice| _ = writeln!(io::stderr(), "warning: {notice}"));
        if self.is_in_menus() {
            notices
                .into_iter()
                .take(MOST_NOTICES)
                .rev()
                .for_each(|notice| self.menu.open(Screen::Notice(notice)));
        } else if !notices.is_empty() {
            self.desk.show(notices.join("\n"));
        }
    }

    fn choose_music(&mut self) {
        let chapter = matches!(self.menu.screen(), Some(Screen::Chapter(..))).then(|| self.page()).flatten();
        let (mut track, mut tune) =
            (Some(if self.is_celebrating { Music::Ending } else { Music::Title }), None);
        if let Some(session) = &self.session {
            let info = &session.play.attempt.course.level.info;
            track = Some(Music::Chapter(info.music.or(info.theme).unwrap_or_default()));
        } else if let Some(story) = &self.story {
            (track, tune) = story.music();
        } else if let Some(Page { layout: Layout::Chapter { theme, gathered }, .. }) = chapter {
            (track, tune) = (Some(Music::Chapter(theme)), gathered.contains(&true).then_some(gathered));
        }
        let audio = &self.desk.audio;
        audio.set_music(track);
        audio.duck(matches!(self.menu.screen(), Some(Screen::Pause)));
        if tune != self.tune {
            tune.as_ref().map_or_else(|| audio.stop_tune(), |gathered| audio.play_tune(gathered));
            self.tune = tune;
        }
    }

    pub fn draw(&mut self, canvas: Canvas) {
        if let Some((review, session)) =
            self.review.as_ref().filter(|it| it.is_open).zip(self.session.as_mut())
        {
            return review.draw(canvas, &mut session.play, &self.desk);
        }
        let (page, blend) = (self.page(), self.pacer.blend());
        match (&mut self.session, &page) {
            (Some(session), _) => session.draw(canvas, &self.desk, page.is_some()),
            (None, Some(_)) if self.is_celebrating => ui::draw_sunrise(canvas, self.tick as f32 + blend),
            (None, Some(page)) => ui::draw_behind(&page.layout, canvas, self.tick as f32 + blend),
            (None, None) => {
                if let Some(story) = &mut self.story {
                    story.draw(canvas, blend, &self.desk);
                }
            }
        }
        self.hotspots = page.map_or_else(Hotspots::default, |page| {
            if self.session.is_some() {
                canvas.fill(canvas.view, PALETTE.night[0].with_alpha(0.45));
            }
            if matches!(page.layout, Layout::Lab) {
                ui::lab::arcs(canvas, &self.desk.lab);
            }
            PageView { canvas, page: &page, position: self.menu.position(), device: self.context().device }
                .draw()
        });
        if self.is_waiting {
            panels::status(canvas, "Any key goes on", 4);
        }
        if let Some((words, _)) = &self.desk.message {
            hud::message(canvas, words);
        }
        let wipe = self.wipe as f32 + if self.after_wipe.is_some() { -blend } else { blend };
        iris::draw(canvas, PICTURE / 2.0, wipe / WIPE_TICKS as f32);
    }

    /// Saves what is left to save.
    pub fn close(mut self) -> Result<(), ReplayError> {
        self.session.take().map_or(Ok(()), |session| session.close(&mut self.desk))
    }
}
