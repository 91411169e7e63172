//! What a `pack.toml` tells between its levels: scenes and credits.
//!
//! No mistake in them stops a pack from playing, since older packs were free to use the names.

use toml::{Spanned, Value};

use super::listing::{Listing, listed};
use crate::assets::{Location, single_spaced};
use crate::level::problem::one_of;
use crate::level::script::{LONGEST_LINE, Scenes, Script};
use crate::level::story::Act;
use crate::level::{Problem, Theme, missing_glyphs, quoted};
use crate::text::letters_in;

const SCENE_KEYS: [&str; 6] = ["act", "map", "replay", "played", "lines", "scene"];
const MOST_LINES: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Cutscene {
    /// On one of the game's stages.
    Act(Act, Script),
    Own(OwnScene),
}

impl Cutscene {
    pub const fn script(&self) -> &Script {
        match self {
            Self::Act(_, script) | Self::Own(OwnScene { script, .. }) => script,
        }
    }
}

/// A scene in one of the pack's maps.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnScene {
    pub map: Location,
    /// What she does. Without one she stands still.
    pub replay: Option<Location>,
    pub script: Script,
    /// She begins at the exit, since the map is the level that she has just finished.
    pub is_at_exit: bool,
    /// The player has the controls, and it lasts until she reaches the exit.
    pub is_played: bool,
}

/// Where scenes stand in a pack.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// The level that they lead to or follow.
    pub level: &'a Location,
    pub theme: Theme,
    pub is_ending: bool,
}

impl Setting<'_> {
    pub fn scene(self, script: Script) -> OwnScene {
        OwnScene {
            map: self.level.clone(),
            replay: None,
            script,
            is_at_exit: self.is_ending,
            is_played: false,
        }
    }
}

pub struct StoryReader<'a> {
    pub listing: &'a Listing,
    pub written: &'a Scenes,
    pub warnings: Vec<Problem>,
}

impl StoryReader<'_> {
    fn warn(&mut self, offset: usize, cause: impl Into<String>, fix: impl Into<String>) {
        self.warnings.push(self.listing.problem_at(offset, cause, fix));
    }

    pub fn flag(&mut self, key: &str, value: &Option<Spanned<Value>>) -> bool {
        let Some(value) = value else { return false };
        value.get_ref().as_bool().unwrap_or_else(|| {
            let fix = format!("write {key} = true, with no quotes");
            self.warn(value.span().start, format!("{key} is neither true nor false"), fix);
            false
        })
    }

    pub fn credits(&mut self, value: &Option<Spanned<Value>>) -> Vec<String> {
        value.as_ref().map_or(Vec::new(), |value| self.lines(value.get_ref(), value.span().start))
    }

    /// Each table is a scene. Plain lines are the words of one.
    pub fn scenes(&mut self, value: &Option<Spanned<Value>>, setting: Setting) -> Vec<Cutscene> {
        let Some((value, offset)) = value.as_ref().map(|it| (it.get_ref(), it.span().start)) else {
            return Vec::new();
        };
        if !listed(value).is_empty() && listed(value).iter().all(Value::is_str) {
            return vec![Cutscene::Own(setting.scene(self.narration(value, offset)))];
        }
        listed(value).iter().filter_map(|scene| self.scene(scene, offset, setting)).collect()
    }

    fn scene(&mut self, scene: &Value, offset: usize, setting: Setting) -> Option<Cutscene> {
        let Some(table) = scene.as_table() else {
            let fix = "give only lines of text, or only scenes such as { lines = [\"She is home.\"] }";
            self.warn(offset, "a scene is not a table, and is left out", fix);
            return None;
        };
        for key in table.keys().filter(|key| !SCENE_KEYS.contains(&key.as_str())) {
            let fix = format!("a scene has {}; other keys go above the first table", SCENE_KEYS.join(", "));
            self.warn(offset, format!("the key {} means nothing in a scene", quoted(key)), fix);
        }
        let [act, map, replay, name] = ["act", "map", "replay", "scene"].map(|key| {
            let name = table.get(key)?.as_str();
            if name.is_none() {
                self.warn(offset, format!("the {key} of a scene is not text"), "put it in quotes");
            }
            name
        });
        let lines = table.get("lines").map(|lines| self.narration(lines, offset));
        if name.is_some() && lines.is_some() {
            self.warn(offset, "a scene has both a name and lines", "move the lines into the named scene");
        }
        let written = name.map(|name| self.written.named(name)).transpose();
        let script = written.map_err(|(cause, fix)| self.warn(offset, cause, fix)).ok()?.or(lines);
        let played = table.get("played").map(|it| Spanned::new(offset..offset, it.clone()));
        let is_played = self.flag("played", &played);
        if is_played && (map.is_none() || replay.is_some()) {
            self.warn(offset, "a scene that is played needs a map, and takes no replay", "name only its map");
        }
        if let Some(name) = act {
            if map.or(replay).is_some() {
                self.warn(offset, "a scene with an act takes no map or replay", "make two scenes of it");
            }
            let acts = Act::all(setting.theme);
            let found = acts.into_iter().find(|act| act.name() == name);
            if found.is_none() {
                let fix = one_of(&acts.map(Act::name));
                self.warn(offset, format!("the act {} is not one of the game's", quoted(name)), fix);
            }
            return found.map(|act| Cutscene::Act(act, script.unwrap_or_else(|| act.own_script())));
        }
        Some(Cutscene::Own(OwnScene {
            map: map.map_or(setting.level.clone(), |name| self.listing.file.join(name)),
            replay: replay.map(|name| self.listing.file.join(name)),
            is_at_exit: setting.is_ending && map.or(replay).is_none(),
            is_played: is_played && map.is_some() && replay.is_none(),
            script: script.unwrap_or_default(),
        }))
    }

    fn narration(&mut self, value: &Value, offset: usize) -> Script {
        Script::narrating(self.lines(value, offset), self.written.translations.clone())
    }

    fn lines(&mut self, value: &Value, offset: usize) -> Vec<String> {
        let texts = Vec::from_iter(listed(value).iter().filter_map(Value::as_str));
        if texts.len() < listed(value).len() {
            self.warn(offset, "a line is not text, and is left out", "put it in quotes");
        }
        let mut lines = Vec::from_iter(texts.into_iter().flat_map(str::lines).map(single_spaced));
        lines.retain(|line| !line.is_empty());
        if lines.len() > MOST_LINES {
            self.warn(
                offset,
                format!("there are more than {MOST_LINES} lines"),
                "remove some: the rest are left out",
            );
            lines.truncate(MOST_LINES);
        }
        if let Some(long) = lines.iter().find(|line| letters_in(line) > LONGEST_LINE) {
            let cause = format!("the line {} has more than {LONGEST_LINE} letters", quoted(long));
            self.warn(offset, cause, "split it, or its end may not be shown");
        }
        if let Some((cause, fix)) = missing_glyphs("a line", &lines.concat()) {
            self.warn(offset, cause, fix);
        }
        lines
    }
}
