//! The keepsakes of a pack: those that a save has found, and bare places for the rest.

use std::sync::Arc;

use crate::level::{self, Card, Keepsake, Pack, Theme};
use crate::menu::{Choice, Command, Context, Layout, Page, Row};
use crate::store::{PackLevel, Progress};
use crate::text::text;

#[derive(Debug)]
pub struct Shelf {
    /// Of the chapter that it was opened from.
    pub theme: Theme,
    pub places: Vec<ShelfPlace>,
}

#[derive(Debug)]
pub struct ShelfPlace {
    pub found: Option<Keepsake>,
    /// The title of its level; until it is found, only that of its chapter.
    whereabouts: String,
}

impl Shelf {
    /// Loads the pictures of the maps in which anything was found.
    pub fn of(pack: &Arc<Pack>, theme: Theme, save: &Progress) -> Self {
        let mut places = Vec::new();
        for place in PackLevel::all(pack) {
            let (entry, saved) = (place.entry(), save.level(&place.entry().key));
            let hint = if pack.levels().count() == 1 { place.title() } else { place.chapter_title() };
            let bare = || ShelfPlace { found: None, whereabouts: hint.into() };
            let Some(level) = (!saved.keepsakes.is_empty()).then(|| level::load(&entry.file).ok()).flatten()
            else {
                places.extend(entry.card().iter().flat_map(|card| &card.keepsakes).map(|_| bare()));
                continue;
            };
            let card = Card::of(&level);
            places.extend(Keepsake::all(&level).into_iter().zip(saved.found(&card)).map(
                |(keepsake, is_found)| {
                    if is_found {
                        ShelfPlace { found: Some(keepsake), whereabouts: card.info.shown_title().into() }
                    } else {
                        bare()
                    }
                },
            ));
        }
        Self { theme, places }
    }
}

/// They are a secret, so there is no such row until one is found.
pub fn row(pack: &Arc<Pack>, chapter: usize, context: Context) -> Option<Row> {
    let has_any = pack.levels().any(|level| !context.save(pack).level(&level.key).keepsakes.is_empty());
    has_any
        .then(|| Row::doing(text!("shelf"), Command::OpenShelf(pack.clone(), pack.chapters[chapter].theme)))
}

pub fn page(shelf: &Arc<Shelf>) -> Page {
    let rows = shelf.places.iter().map(|ShelfPlace { found, whereabouts }| match found {
        Some(keepsake) => {
            Row::new(&keepsake.shown_name, Choice::Shown).help(text!("shelf-found", level = whereabouts))
        }
        None => Row::new("· · ·", Choice::Nothing).help(text!("shelf-unfound", chapter = whereabouts)),
    });
    let found = shelf.places.iter().filter(|place| place.found.is_some()).count();
    let title = text!("shelf-title", found = found, all = shelf.places.len());
    Page { layout: Layout::Shelf(shelf.clone()), ..Page::new(title, rows.chain([Row::back()])) }
}
