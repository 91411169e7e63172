//! One frame's picture: the mode, the menu over it, a message, and the wipe.

use super::{Game, Mode};
use crate::menu::{Layout, Page};
use crate::platform::page::WEB_PAGE;
use crate::store::{Costume, Knob, Settings};
use crate::text::{Language, text};
use crate::view::aids::panels;
use crate::view::art::PALETTE;
use crate::view::effects::iris;
use crate::view::ui::{self, Hotspots, MapView, PageView, hud};
use crate::view::{Canvas, PICTURE, PictureOptions};

pub fn picture_options(settings: &Settings) -> PictureOptions {
    PictureOptions {
        shake: [0.0, 0.4, 1.0][usize::from(settings.get(Knob::Shake))],
        head_bob: settings.is_on(Knob::HeadBob),
        afterimages: settings.is_on(Knob::Afterimages),
        flashes: settings.is_on(Knob::Flashes),
        high_contrast: settings.is_on(Knob::HighContrast),
        ghostly: false,
    }
}

impl Game {
    /// The open page, its chosen row, the message, and their language.
    fn caption(&self, page: Option<&Page>) -> [String; 4] {
        let words = page.map(|page| format!("{}\n{}", page.title, page.text.join("\n")));
        let row = page.and_then(|page| page.rows.get(self.menu.position().0)).map(|row| {
            let rest = row.cells.iter().map(|(cell, _)| cell).chain([&row.help]);
            rest.fold(row.label.clone(), |line, part| format!("{line}\t{part}"))
        });
        let (message, tag) = (self.feedback.message().map(String::from), Language::current().tag().into());
        [words, row, message, Some(tag)].map(Option::unwrap_or_default)
    }

    pub(super) fn draw(&mut self, canvas: Canvas) {
        canvas.graphics.dress(Costume::worn_in(&self.store.slots[self.slot]));
        self.find_walker();
        let (page, blend, settings) = (self.page(), self.pacer.blend(), &self.store.settings);
        let (time, prompts) = (self.tick as f32 + blend, self.controls.prompts(settings));
        let options = picture_options(settings);
        if let Some(web_page) = WEB_PAGE {
            web_page.caption(self.caption(page.as_ref()));
        }
        match (&self.mode, &page) {
            // The world map covers the whole picture.
            (_, Some(page)) if self.walker.is_some() && page.map_progress().is_some() => {}
            (Mode::Review(session, review), _) => {
                return review.draw(canvas, session, options, prompts);
            }
            (Mode::Level(session), None) => {
                session.draw_level(canvas, options, prompts, &self.lab);
                session.draw_words(canvas, settings, prompts, &self.timing, &self.lab);
                if let Some(fill) = self.restart_hold.fill() {
                    hud::gauge(canvas, &self.restart_prompt(), fill);
                }
            }
            (Mode::Level(session), Some(_)) => {
                session.draw_level(canvas, options, prompts, &self.lab);
                if options.flashes {
                    canvas.fill(canvas.view, PALETTE.night[0].with_alpha(0.45));
                }
            }
            (Mode::Story(story), _) => story.draw(canvas, blend, options, prompts),
            (Mode::Credits(Some(scene)), _) => _ = scene.draw_stage(canvas, blend, options, prompts),
            (Mode::Credits(None), _) => ui::draw_sunrise(canvas, time),
            (Mode::Menus, Some(page)) => ui::draw_behind(&page.layout, canvas, time),
            (Mode::Menus, None) => {}
        }
        self.hotspots = page.map_or_else(Hotspots::default, |page| {
            if matches!(page.layout, Layout::Lab) {
                ui::lab::arcs(canvas, &self.lab);
            }
            let (cursor, top_row, age) = self.menu.position();
            let view = &PageView { canvas, page: &page, cursor, top_row, age, prompts: prompts.in_menus() };
            match page.map_progress().zip(self.walker.as_ref()) {
                Some((progress, walker)) => MapView { view, progress, walker, time, blend }.draw(),
                None => view.draw(),
            }
        });
        if self.mode.session().is_some_and(|session| session.is_waiting) {
            panels::status(canvas, &text!("level-waiting"), 4);
        }
        if let Some(words) = self.feedback.message() {
            hud::message(canvas, words);
        }
        iris::draw(canvas, PICTURE / 2.0, self.wipe.openness(blend), options);
    }
}
