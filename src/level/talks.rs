//! The `talk` objects of a level, each with its scene.

use std::collections::BTreeSet;

use super::Place;
use super::pack::Membership;
use super::problem::Findings;
use super::script::{Scenes, Script};
use crate::assets::Location;
use crate::sim::objects::talk::{SCENE, SIGNAL};
use crate::sim::{Blueprint, Class, Phase, Rect, Stage, State};

#[derive(Clone, Debug)]
pub struct Talk {
    bounds: Rect,
    signal: Option<String>,
    pub script: Script,
}

impl Talk {
    /// Their scenes are beside the map's pack, or beside the map if it has none.
    pub(super) fn all(
        blueprint: &Blueprint,
        origins: &[Place],
        membership: &Membership,
        files: &mut BTreeSet<Location>,
        findings: &mut Findings,
    ) -> Vec<Self> {
        let items =
            Vec::from_iter(blueprint.items.iter().zip(origins).filter(|(it, _)| it.class == Class::Talk));
        if items.is_empty() {
            return Vec::new();
        }
        let pack = membership.list();
        let scenes = Scenes::beside(pack.unwrap_or(findings.file()));
        files.insert(scenes.file.clone());
        // A pack tells of them itself, once.
        findings.advice.extend(scenes.mistakes.iter().filter(|_| pack.is_none()).cloned());
        let talks = items.into_iter().filter_map(|(item, place)| {
            let found = match item.settings.word(&SCENE).trim() {
                "" => {
                    Err(("this talk names no scene".into(), "type its name in a property named scene".into()))
                }
                name => scenes.named(name),
            };
            let script = found.map_err(|(cause, fix)| findings.advice(place, cause, fix)).ok()?;
            Some(Self {
                bounds: item.bounds(),
                signal: item.settings.signal(SIGNAL.name).map(String::from),
                script,
            })
        });
        talks.collect()
    }

    /// She stands in it, and its signal is on.
    pub fn is_due(&self, stage: &Stage, state: &State) -> bool {
        let is_on =
            |signal| stage.wiring.signals.get(signal).is_some_and(|all| state.scene.signals.sent.holds(*all));
        state.player.phase == Phase::Ground
            && self.bounds.grown(1, 1).overlaps(state.player.body())
            && self.signal.as_ref().is_none_or(is_on)
    }
}
