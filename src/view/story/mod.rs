//! What a scene adds to a level's picture: its cast, their things and their words.

mod cast;
mod clock;
mod speech;

use macroquad::prelude::{Rect, Vec2, vec2};

pub use self::speech::{Speech, phrase_of};
use super::art::PALETTE;
use super::text::Align;
use super::{Canvas, PICTURE, Style};
use crate::level::script::{Pose, Role};
use crate::level::{Keepsake, Theme};
use crate::text::text;

/// The top left of the part of one of the game's stages that is seen, and the point that places are counted from.
pub const STAGE_CORNER: Vec2 = vec2(48.0, 50.0);
pub const STAGE_MARK: Vec2 = vec2(208.0, 176.0);

/// One of the cast, as it is seen.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub role: Role,
    /// Its feet; or the middle of a clock, and the pivot of a pendulum.
    pub at: Vec2,
    pub faces_left: bool,
    pub pose: Pose,
    pub is_moving: bool,
    pub is_aloft: bool,
    /// So that a clock which has struck stays at twelve.
    pub has_been_grand: bool,
    pub opacity: f32,
    /// Ticks in this pose, and in all poses but the low one.
    pub age: u32,
    pub running: u32,
}

/// What a scene knows of the pack and the save.
#[derive(Clone, Default)]
pub struct Circumstances {
    pub title: String,
    pub theme: Theme,
    /// Every note of the pack.
    pub gathered: Vec<bool>,
    /// Those that have been found.
    pub keepsakes: Vec<Keepsake>,
}

impl Circumstances {
    fn count(&self) -> usize {
        self.gathered.iter().filter(|note| **note).count()
    }
}

impl Figure {
    /// All but the dancer, whom the level draws.
    pub fn draw(&self, world: Canvas, screen: Canvas, circumstances: &Circumstances) {
        let (world, screen) = (world.faded(self.opacity), screen.faded(self.opacity));
        match self.role {
            Role::Tock | Role::Button | Role::Frost => cast::character(world, self),
            Role::Door | Role::Box | Role::Skates | Role::Pendulum => cast::thing(world, self),
            Role::Keepsakes => cast::keepsakes(world, self, &circumstances.keepsakes),
            Role::Clock => clock::draw(world, self),
            Role::Notes => clock::notes(world, self, &circumstances.gathered),
            Role::Title => {
                let emblem = circumstances.theme.art().emblem.frame(0);
                heading(screen, &circumstances.title, 47.0);
                screen.styled(
                    emblem,
                    vec2((PICTURE.x - emblem.source.w) / 2.0, 22.0),
                    Style::tinted(PALETTE.stone[4]),
                );
            }
            Role::Tally => {
                let all = circumstances.gathered.len();
                heading(screen, &text!("story-tally", gathered = circumstances.count(), all = all), 19.0);
            }
            Role::Lark => {}
        }
    }
}

/// A band across the picture, with `words` at its foot.
fn heading(screen: Canvas, words: &str, height: f32) {
    screen.fill(Rect::new(0.0, 18.0, PICTURE.x, height), PALETTE.night[0].with_alpha(0.6));
    screen.text(words, vec2(PICTURE.x / 2.0, height + 5.0), Align::Centre, PALETTE.gold[4]);
}
