//! Every word of a pack that a player reads: what there is to translate.

use std::collections::BTreeSet;

use super::model::{Geometry, LayerContent};
use super::problem::Findings;
use super::script::{Scenes, Script, Speaker, Step};
use super::translations::{PACK_HEADING, heading_of};
use super::{Cutscene, Pack, build, read_map};
use crate::assets::{Location, single_spaced};
use crate::sim::Class;
use crate::sim::objects::keepsake::{NAME, STORY};
use crate::sim::objects::sign::Sign;
use crate::text::Room;

pub struct Original {
    /// Its scene or its map, or else `pack`.
    pub heading: String,
    pub words: String,
    /// What it is, or who says it.
    pub note: String,
    /// None if its box grows.
    pub room: Option<Room>,
}

/// Each once under a heading, in the order of the pack and then of its scenes.
#[derive(Default)]
pub struct Originals {
    pub all: Vec<Original>,
    seen: BTreeSet<(String, String)>,
}

impl Originals {
    pub fn of_pack(pack: &Pack) -> Self {
        let mut originals = Self::default();
        originals.add(PACK_HEADING, &pack.title, "title", Some(Room::NAME));
        originals.add(PACK_HEADING, pack.description.as_deref().unwrap_or_default(), "description", None);
        for chapter in &pack.chapters {
            originals.add(PACK_HEADING, &chapter.title, "chapter", Some(Room::CHAPTER_TITLE));
        }
        pack.credits.iter().for_each(|line| originals.add(PACK_HEADING, line, "credit", None));
        // The game translates what a stage plays by itself.
        let is_stages =
            |scene: &&Cutscene| matches!(scene, Cutscene::Act(act, it) if *it == act.own_script());
        let unnamed = pack.cutscenes().filter(|scene| scene.script().name.is_none() && !is_stages(scene));
        unnamed.for_each(|scene| originals.add_scene(scene.script()));
        pack.levels().for_each(|level| originals.add_map(&level.file, true));
        pack.own_scenes().for_each(|scene| originals.add_map(&scene.map, false));
        Scenes::beside(&pack.file).scripts.iter().for_each(|script| originals.add_scene(script));
        originals
    }

    /// For maps that share a folder, and are in no pack.
    pub fn of_maps(maps: &[Location]) -> Self {
        let mut originals = Self::default();
        maps.iter().for_each(|map| originals.add_map(map, true));
        let scripts = maps.first().map(|map| Scenes::beside(map).scripts);
        scripts.iter().flatten().for_each(|script| originals.add_scene(script));
        originals
    }

    fn add(&mut self, heading: &str, words: &str, note: &str, room: Option<Room>) {
        let words = single_spaced(words);
        if words.contains(char::is_alphabetic) && self.seen.insert((heading.into(), words.clone())) {
            self.all.push(Original { heading: heading.into(), words, note: note.into(), room });
        }
    }

    /// One that cannot be read has none.
    fn add_map(&mut self, file: &Location, is_titled: bool) {
        let (mut findings, heading) = (Findings::new(file), &heading_of(file));
        let Ok((map, _)) = read_map(file, &mut findings) else { return };
        if let Some(title) = map.properties.get("title").filter(|_| is_titled) {
            self.add(heading, title, "title", Some(Room::NAME));
        }
        let mut items = build::blueprint(&map, &mut findings).0.items;
        items.sort_by_key(|item| item.bounds());
        for item in &items {
            if item.class == Class::Sign {
                self.add(heading, &Sign::new(item).text, "sign", None);
            } else if item.class == Class::Keepsake {
                self.add(heading, item.settings.word(&NAME), "keepsake", Some(Room::NAME));
                self.add(heading, item.settings.word(&STORY), "its story", Some(Room::KEEPSAKE_STORY));
            }
        }
        for layer in map.layers.iter().filter(|layer| layer.style.visible) {
            let LayerContent::Objects { objects, .. } = &layer.content else { continue };
            for object in objects.iter().filter(|object| !object.hidden) {
                if let Geometry::Text(text) = &object.shape {
                    self.add(heading, &text.words, "text object", None);
                }
            }
        }
    }

    fn add_scene(&mut self, script: &Script) {
        let heading = script.name.as_deref().unwrap_or(PACK_HEADING);
        for step in &script.steps {
            let Step::Say(line) = step else { continue };
            let (note, room) = match &line.speaker {
                Speaker::Narrator => ("narrator".into(), Room::NARRATION),
                Speaker::Cast(role, mood) => (format!("{role:?} {mood:?}").to_lowercase(), Room::SPEECH),
                Speaker::Named(name) => {
                    self.add(heading, name, "a speaker's name", Some(Room::NAME));
                    (single_spaced(name), Room::SPEECH)
                }
            };
            self.add(heading, &line.words, &note, Some(room));
        }
    }
}
