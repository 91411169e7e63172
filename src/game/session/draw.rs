//! The level, and what the tools show over it, from the back to the front.

use super::{Purpose, Session};
use crate::analysis::lab::LabState;
use crate::game::devices::Prompts;
use crate::game::draw::picture_options;
use crate::store::{Action, Knob, Settings};
use crate::text::note_icons;
use crate::timing::{Category, Timing};
use crate::view::text::Align;
use crate::view::ui::{hud, splits};
use crate::view::{Canvas, Moment, PictureOptions};

impl Session {
    /// What is seen behind a menu too.
    pub fn draw_level(
        &self,
        screen: Canvas,
        options: PictureOptions,
        prompts: Prompts,
        lab_state: &LabState,
    ) {
        let world = match (self.guide.view(), self.overview()) {
            (Some(view), _) => view.draw(screen, PictureOptions { ghostly: true, ..options }, &[], prompts),
            (None, Some(overview)) => {
                let world = screen.showing(overview.picture);
                self.view.painter().draw_region(&self.view.moment(options), world, |it| prompts.named(it));
                world
            }
            (None, None) => self.view.draw(screen, options, self.owned(), prompts),
        };
        self.guide.draw(world, screen, prompts);
        if self.guide.is_busy() {
            return;
        }
        self.draw_cast(world, screen, options);
        self.ghosts.draw(world, &self.view, self.is_replay());
        if let Some(overlays) = &self.overlays {
            overlays.draw_hitboxes(world, &self.attempt);
        }
        match &self.purpose {
            Purpose::Design(designer) => designer.draw_marks(world, screen, &self.attempt),
            Purpose::Lab(lab) => lab.draw_marks(world, &self.attempt, lab_state),
            Purpose::Pack(_) | Purpose::Replay(_) | Purpose::TakeOver(_) | Purpose::Race => {}
        }
    }

    /// What is seen only while no menu is open.
    pub fn draw_words(
        &self,
        screen: Canvas,
        settings: &Settings,
        prompts: Prompts,
        timing: &Timing,
        lab_state: &LabState,
    ) {
        if self.guide.is_busy() || self.draw_talk(screen, picture_options(settings), prompts) {
            return;
        }
        let attempt = &self.attempt;
        if self.overview().is_none() {
            hud::banner(
                screen,
                attempt.course.level.info.shown_title(),
                self.age.max(attempt.state.tick) as f32,
            );
        }
        let (category, marathon) = (self.playing().category, timing.marathon.as_ref());
        let is_named = splits::name_category(screen, category, timing.outermost());
        let notes = note_icons(&self.notes());
        if self.age < self.notes_until || category == Category::AllNotes && !notes.is_empty() {
            hud::tab(screen, &notes, Align::Right, is_named.into());
        }
        if attempt.is_timed && (marathon.is_some() || is_named || settings.is_on(Knob::Timer)) {
            splits::draw(screen, attempt, timing.level.as_ref(), marathon.map(|it| &it.watch));
        }
        if let Some(marathon) = marathon {
            let reset = (!prompts.has_thumbs).then(|| prompts.of(Action::Restart));
            splits::count_in(screen, marathon, reset);
        }
        let moment = Moment { owned: self.owned(), ..self.view.moment(picture_options(settings)) };
        self.view.painter().draw_find(&moment, screen);
        self.stuck.draw(screen, prompts);
        if let Some(overlays) = &self.overlays {
            overlays.draw_readout(screen, attempt, self.view.picture(picture_options(settings)));
        }
        if let Purpose::Design(designer) = &self.purpose {
            designer.draw_status(screen, prompts);
        }
        self.reload.draw(screen);
        match &self.purpose {
            Purpose::Replay(viewer) => viewer.draw(screen, attempt, prompts),
            Purpose::TakeOver(take_over) => take_over.draw(screen),
            Purpose::Lab(lab) => lab.draw_board(screen, lab_state, prompts),
            Purpose::Pack(_) | Purpose::Design(_) | Purpose::Race => {}
        }
        // The overview's keys take its place.
        if let Some(practice) = self.practice.as_ref().filter(|_| self.overview().is_none()) {
            practice.draw(screen, attempt);
        }
        if let Some(help) = &self.help {
            help.draw(screen, prompts);
        }
    }
}
