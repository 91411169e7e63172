//! A level's keepsakes, as they are shown when found and on the shelf.

use std::sync::Arc;

use image::{RgbaImage, imageops};
use rustc_hash::FxHashMap;

use super::Level;
use super::scenery::{Scenery, TileArt};
use crate::sim::objects::keepsake::{NAME, PICTURE, STORY};
use crate::sim::{Class, stable_hash};
use crate::text::text;

/// A picture of the map's own with a longer side than this is shrunk.
const LARGEST_PICTURE: u32 = 96;

#[derive(Clone, Debug)]
pub struct Keepsake {
    /// Its index in the blueprint.
    pub item: usize,
    /// As its map has it, and as scenes ask for it.
    pub name: String,
    /// This and the story are in the player's language.
    pub shown_name: String,
    pub story: String,
    pub picture: KeepsakePicture,
}

#[derive(Clone, Debug)]
pub enum KeepsakePicture {
    /// A word of the `picture` property.
    BuiltIn(String),
    /// With a hash of its pixels, to know it by.
    Own(Arc<RgbaImage>, u64),
}

impl Keepsake {
    /// From the left, as the stage and the card have them.
    pub fn all(Level { info, blueprint, scenery, .. }: &Level) -> Vec<Self> {
        let tiles: FxHashMap<usize, u32> =
            scenery.sprites().filter_map(|sprite| Some((sprite.item?, sprite.cell.tile))).collect();
        let mut pictures = FxHashMap::default();
        let items = blueprint.items.iter().enumerate().filter(|(_, item)| item.class == Class::Keepsake);
        let keepsakes = items.map(|(index, item)| {
            let word = |property| item.settings.word(property).trim();
            let own = tiles.get(&index).map(|tile| (*tile, &scenery.tiles[*tile as usize]));
            let name = if word(&NAME).is_empty() { text!("keepsake-unnamed") } else { word(&NAME).into() };
            Self {
                item: index,
                shown_name: info.translations.of(&name).into(),
                name,
                story: info.translations.of(word(&STORY)).into(),
                picture: match own.filter(|(_, art)| art.dress.is_none()) {
                    Some((tile, art)) => {
                        pictures.entry(tile).or_insert_with(|| cut_out(art, scenery)).clone()
                    }
                    None => KeepsakePicture::BuiltIn(word(&PICTURE).into()),
                },
            }
        });
        let mut keepsakes = Vec::from_iter(keepsakes);
        keepsakes.sort_by_key(|keepsake| blueprint.items[keepsake.item].bounds());
        keepsakes
    }
}

fn cut_out(art: &TileArt, scenery: &Scenery) -> KeepsakePicture {
    let [x, y, width, height] = art.source;
    let tile = imageops::crop_imm(&scenery.images[art.image], x, y, width, height);
    let shrunk = |side: u32| (side * LARGEST_PICTURE / width.max(height)).clamp(1, side);
    let picture = imageops::thumbnail(&*tile, shrunk(width), shrunk(height));
    let hash = stable_hash(&picture).wrapping_add(picture.width().into());
    KeepsakePicture::Own(picture.into(), hash)
}
