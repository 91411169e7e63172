//! Plays scenes: those between levels here, and a level's own in `session::talk`. Any of them can be skipped.

mod actor;
mod performance;
mod speaking;
mod staging;
mod telling;

use std::collections::VecDeque;

use macroquad::math::{Rect, Vec2};

pub use self::actor::Venue;
pub use self::performance::Performance;
pub use self::staging::Staging;
use super::devices::{Buttons, Prompts};
use crate::audio::{Audio, Music};
use crate::level::story::Act;
use crate::level::{Cutscene, Keepsake, Theme};
use crate::store::{Action, PackLevel};
use crate::text::text;
use crate::view::effects::iris;
use crate::view::story::Circumstances;
use crate::view::text::Align;
use crate::view::ui::hud;
use crate::view::{Canvas, PICTURE, PictureOptions};

/// A click here skips. It is larger than the words, for a thumb.
const SKIP_CORNER: Rect = Rect::new(PICTURE.x - 72.0, 0.0, 72.0, 26.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Opening,
    Ending,
    /// The last note has been found since the ending.
    AllNotes,
}

/// What a press does to a scene.
#[derive(Clone, Copy, PartialEq)]
pub enum ScenePress {
    Hurry,
    Skip,
}

impl ScenePress {
    pub fn by_click(at: Vec2) -> Self {
        if SKIP_CORNER.contains(at) { Self::Skip } else { Self::Hurry }
    }
}

pub fn draw_way_to_skip(screen: Canvas, prompts: Prompts) {
    hud::tab(screen.faded(0.75), &text!("story-skip", key = prompts.of(Action::Pause)), Align::Right, 0);
}

pub struct Story {
    /// The level that it leads to, or that it follows.
    pub place: PackLevel,
    pub occasion: Occasion,
    gathered: Vec<bool>,
    /// For the save, once they have been told.
    keys: Vec<String>,
    /// The last stays when it is over.
    scenes: VecDeque<Staging>,
    /// For a scene that is played. They are followed throughout, so that a held key counts when it begins.
    pub buttons: Buttons,
}

impl Story {
    /// With the mistake of each scene that is left out, because its map or its replay cannot be read.
    pub fn new(
        scenes: &[Cutscene],
        gathered: Vec<bool>,
        keepsakes: Vec<Keepsake>,
        place: PackLevel,
        occasion: Occasion,
    ) -> (Self, Vec<String>) {
        let (title, theme) = (place.chapter_title().into(), place.chapter().theme);
        let (circumstances, mut mistakes) =
            (Circumstances { title, theme, gathered: gathered.clone(), keepsakes }, Vec::new());
        let staged = scenes.iter().map(|scene| Staging::new(scene, circumstances.clone()));
        let scenes = staged.filter_map(|it| it.map_err(|it| mistakes.push(it)).ok()).collect();
        (Self { place, occasion, gathered, keys: Vec::new(), scenes, buttons: Buttons::default() }, mistakes)
    }

    pub fn scene(&self) -> Option<&Staging> {
        self.scenes.front()
    }

    pub fn is_over(&self) -> bool {
        self.scenes.iter().all(Staging::is_over)
    }

    /// If it is in a map of the pack's.
    fn into_last_scene(mut self) -> Option<Box<Staging>> {
        self.scenes.pop_back().filter(|scene| scene.act.is_none()).map(Box::new)
    }

    pub fn press(&mut self, press: ScenePress) {
        match press {
            ScenePress::Hurry => self.scenes.front_mut().into_iter().for_each(|it| it.performance.hurry()),
            ScenePress::Skip => {
                // One that is played is not lost with the scenes before it.
                let later = self.scenes.iter().skip(1).position(Staging::is_played);
                let count = later.map_or(self.scenes.len(), |later| later + 1);
                self.scenes.iter_mut().take(count).for_each(Staging::skip);
            }
        }
    }

    /// On one of the game's stages: the looping piece, and the notes that the lone music box plays in its place.
    pub fn music(&self) -> (Option<Music>, Option<Vec<bool>>) {
        match self.scene().and_then(|staging| Some((staging.act?, staging.has_stopped_clock()))) {
            Some((Act::Storm | Act::Winding, true)) | None => (None, None),
            Some((Act::Storm, false)) => (Some(Music::Title), None),
            Some((Act::Snow, _)) => (Some(Music::Chapter(Theme::Garden)), None),
            Some((Act::Arrival(theme), _)) => (Some(Music::Chapter(theme)), None),
            Some((Act::Winding | Act::River, _)) => (Some(Music::Ending), None),
            Some((Act::Morning, _)) => (Some(Music::Ending), Some(self.gathered.clone())),
        }
    }

    pub fn tick(&mut self, audio: &Audio) {
        if self.scenes.len() > 1 && self.scenes[0].is_over() {
            self.scenes.pop_front();
        }
        let held = self.buttons.next_tick();
        if let Some(scene) = self.scenes.front_mut().filter(|scene| !scene.is_over()) {
            scene.tick(held, audio);
        }
    }

    pub fn draw(&self, canvas: Canvas, blend: f32, options: PictureOptions, prompts: Prompts) {
        match self.scene() {
            Some(scene) => scene.draw(canvas, blend, options, prompts),
            None => iris::draw(canvas, PICTURE / 2.0, 0.0, options),
        }
    }
}
