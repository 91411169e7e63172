//! Which music goes with what is on the screen.

use super::{Game, Mode};
use crate::audio::{Music, layers_for};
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
                if let Some((pack, index)) = self.menu.screen().and_then(Screen::chapter)
                    && let Some(Page { layout: Layout::Chapter { theme, gathered, .. }, .. }) =
                        self.page() =>
            {
                let music = Music::of(pack.chapters[index].music.first(), theme);
                (Some(music), gathered.contains(&true).then_some(gathered))
            }
            Mode::Menus if let Some(Screen::Shelf(shelf)) = self.menu.screen() => {
                (Some(Music::Chapter(shelf.theme)), None)
            }
            Mode::Credits(_) => (Some(Music::Ending), None),
            _ => (Some(Music::Title), None),
        };
        let attempt = self.mode.session().map(|session| &session.attempt);
        let attempt = attempt.filter(|_| music.as_ref().is_some_and(Music::has_layers));
        self.feedback.audio.set_layers(attempt.map_or(0, |it| layers_for(&it.course, &it.tuning, &it.state)));
        // Unpacking it would hold up the first frame.
        if self.tick > 0 {
            self.feedback.audio.set_music(music);
        }
        self.feedback.audio.duck(matches!(self.menu.screen(), Some(Screen::Pause)));
        self.feedback.set_tune(tune);
    }
}
