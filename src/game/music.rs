//! Which music goes with what is on the screen.

use super::{Game, Mode};
use crate::audio::Music;
use crate::menu::{Layout, Page, Screen};

impl Game {
    pub(super) fn choose_music(&mut self) {
        let chapter = || matches!(self.menu.screen(), Some(Screen::Chapter(..))).then(|| self.page())?;
        let (music, tune) = match &self.mode {
            _ if let Some(course) = self.mode.course() => {
                let info = &course.level.info;
                (Some(Music::Chapter(info.music.or(info.theme).unwrap_or_default())), None)
            }
            Mode::Story(story) => story.music(),
            Mode::Menus
                if let Some(Page { layout: Layout::Chapter { theme, gathered, .. }, .. }) = chapter() =>
            {
                (Some(Music::Chapter(theme)), gathered.contains(&true).then_some(gathered))
            }
            Mode::Menus if let Some(Screen::Shelf(shelf)) = self.menu.screen() => {
                (Some(Music::Chapter(shelf.theme)), None)
            }
            Mode::Credits(_) => (Some(Music::Ending), None),
            _ => (Some(Music::Title), None),
        };
        self.feedback.audio.set_music(music);
        self.feedback.audio.duck(matches!(self.menu.screen(), Some(Screen::Pause)));
        self.feedback.set_tune(tune);
    }
}
