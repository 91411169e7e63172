//! Scenes as they are written in a `scenes.txt`: who says and does what, in order.

mod cast;
mod condition;
mod parse;
mod step;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use self::cast::{Mood, Pose, Role};
use self::condition::Condition;
use self::step::Mistake;
use super::translations::PACK_HEADING;
use super::{Problem, Translations, near_miss, quoted};
use crate::assets::Location;

pub const SCENES_FILE: &str = "scenes.txt";
/// The letters that the picture is sure to hold.
pub const LONGEST_LINE: usize = 110;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// What a save knows it by. One with no name is told every time.
    pub name: Option<String>,
    pub steps: Vec<Step>,
    /// By the place of the step that each governs.
    pub conditions: BTreeMap<usize, Condition>,
    translations: Translations,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Say(Line),
    /// Unless it is done `meanwhile`, the next step waits for it.
    Do {
        role: Role,
        deed: Deed,
        meanwhile: bool,
    },
    /// In ticks.
    Wait(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub speaker: Speaker,
    /// Empty for a phrase of her tune.
    pub words: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Speaker {
    Narrator,
    Cast(Role, Mood),
    /// One of the pack's own, who has no picture.
    Named(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Appear(Spot),
    Enter(Spot),
    Move(Spot),
    Leap(Spot),
    Leave { leftward: bool },
    Vanish,
    Face { leftward: bool },
    Pose(Pose),
    Take(Role),
}

/// In tiles from the scene's mark. With no `y` it is on the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: Option<f32>,
}

impl Script {
    pub fn narrating(lines: Vec<String>, translations: Translations) -> Self {
        let said = lines.into_iter().map(|words| Step::Say(Line { speaker: Speaker::Narrator, words }));
        Self { steps: said.collect(), translations, ..Self::default() }
    }

    /// What is played for a save that has `found` the keepsakes of these names, in the player's language.
    pub fn steps_with(&self, found: &[&str]) -> impl Iterator<Item = Step> {
        let is_played = |place: &usize| self.conditions.get(place).is_none_or(|it| it.holds(found));
        (0..self.steps.len()).filter(is_played).map(|place| self.translated(&self.steps[place]))
    }

    fn translated(&self, step: &Step) -> Step {
        let Step::Say(Line { speaker, words }) = step else { return step.clone() };
        let shown =
            |original| self.translations.under(self.name.as_deref().unwrap_or(PACK_HEADING), original).into();
        let speaker =
            if let Speaker::Named(name) = speaker { Speaker::Named(shown(name)) } else { speaker.clone() };
        Step::Say(Line { speaker, words: shown(words) })
    }

    pub fn directs(&self, wanted: Role) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Do { role, .. } if *role == wanted))
    }
}

/// All the scenes of one file. A line with a mistake is left out, and the rest plays.
pub struct Scenes {
    pub file: Location,
    pub scripts: Vec<Script>,
    pub translations: Translations,
    pub mistakes: Vec<Problem>,
}

impl Scenes {
    /// Those in the folder of `neighbour`, which need not have any.
    pub fn beside(neighbour: &Location) -> Self {
        let file = neighbour.join(SCENES_FILE);
        match file.read_text() {
            Ok(text) => parse::scenes(file, &text),
            Err(error) => {
                let unread = file.is_there().then(|| Problem::unreadable(&file, &error));
                Self {
                    translations: Translations::beside(&file),
                    file,
                    scripts: Vec::new(),
                    mistakes: unread.into_iter().collect(),
                }
            }
        }
    }

    pub fn named(&self, name: &str) -> Result<Script, Mistake> {
        let name = scene_name(name);
        self.scripts.iter().find(|script| script.name.as_ref() == Some(&name)).cloned().ok_or_else(|| {
            let fix = match near_miss(&name, self.scripts.iter().filter_map(|it| it.name.as_deref())) {
                Some(meant) => format!("did you mean {}?", quoted(meant)),
                None => "write it there, under its name in square brackets".into(),
            };
            (format!("there is no scene {} in {}", quoted(&name), self.file), fix)
        })
    }
}

/// Case does not count, and a space is a hyphen.
fn scene_name(typed: &str) -> String {
    Vec::from_iter(typed.split_whitespace()).join("-").to_lowercase()
}
