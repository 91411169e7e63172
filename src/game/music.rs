//! Which music goes with what is on the screen.

use super::{Game, Mode};
use crate::audio::Music;
use crate::menu::{Layout, Page, Screen};

impl Game {
    pub(super) fn choose_music(&mut self) {
        let (music, tune) = match &self.mode {
            _ if let Some(course) = self.mode.course() => {
                let info = &course.level.info;
                (Some(Music::of(info.music.as_ref(), info.theme.unwrap_or_default())), None)
            }
            Mode::Story(story) => story.music(),
            Mode::Menus
                if let Some(Screen::Chapter(pack, index)) = self.menu.screen()
                    && let Some(Page { layout: Layout::Chapter { theme, gathered, .. }, .. }) =
                        self.page() =>
            {
                let music = Music::of(pack.chapters[*index].music.as_ref(), theme);
                (Some(music), gathered.contains(&true).then_some(gathered))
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
