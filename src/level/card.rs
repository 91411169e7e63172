//! What menus and saves need to know of a level.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Info, Level, Place};
use crate::sim::objects::keepsake::NAME;
use crate::sim::{Class, Item, Rules, Tuning};

#[derive(Clone, Debug)]
pub struct Card {
    pub info: Info,
    /// The gameplay hash.
    pub hash: u64,
    pub standard: Tuning,
    /// From the left, as the stage has them.
    pub notes: Vec<Identity>,
    /// From the left too.
    pub keepsakes: Vec<KeepsakeIdentity>,
    /// Each with where she restarts, in tiles.
    pub checkpoints: Vec<(Identity, [f32; 2])>,
}

/// What a note or a lantern is known by, however the rest of its map is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Identity {
    /// Tiled's id, which lasts when the object is moved.
    Object(u32),
    /// The place of a painted tile, or of an object with no id of its own.
    Tile([i32; 2]),
}

/// A keepsake is known by both, so that a save still has one that is renamed, or else is cut and pasted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeepsakeIdentity {
    pub id: Identity,
    pub name: String,
}

impl Card {
    pub fn of(level: &Level) -> Self {
        let restart =
            |(identity, item): (Identity, &Item)| (identity, item.bounds().bottom_centre().in_tiles());
        let named = |(id, item): (Identity, &Item)| KeepsakeIdentity {
            id,
            name: item.settings.word(&NAME).trim().into(),
        };
        Self {
            info: level.info.clone(),
            hash: level.blueprint.gameplay_hash(),
            standard: level.blueprint.standard_under(Rules::TODAY),
            notes: identify(level, Class::Note).map(|(identity, _)| identity).collect(),
            keepsakes: identify(level, Class::Keepsake).map(named).collect(),
            checkpoints: identify(level, Class::Checkpoint).map(restart).collect(),
        }
    }
}

fn identify(level: &Level, class: Class) -> impl Iterator<Item = (Identity, &Item)> {
    let items = level.blueprint.items.iter().zip(&level.origins).filter(|(item, _)| item.class == class);
    let mut taken = BTreeSet::new();
    let identities = items.map(|(item, origin)| {
        let identity = match origin {
            // A typed map may leave ids out, or repeat one.
            Place::Object { id, .. } if *id > 0 && taken.insert(*id) => Identity::Object(*id),
            _ => Identity::Tile(item.bounds().min.in_tiles().map(|tiles| tiles.floor() as i32)),
        };
        (identity, item)
    });
    let mut found: Vec<_> = identities.collect();
    found.sort_by_key(|(_, item)| item.bounds());
    found.into_iter()
}
