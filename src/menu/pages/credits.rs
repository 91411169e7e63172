//! What follows an ending: the totals, and the game's credits or a pack's.

use std::sync::Arc;

use super::figures::{deaths_line, icon_of, marked_time, notes_line};
use crate::level::{Medal, Pack};
use crate::menu::page::columns;
use crate::menu::{Context, Page, Row, Screen};
use crate::store::gathered;
use crate::text::{Icon, letters_in, text};

/// The lines that a page holds, and the letters that a line holds.
const PAGE_LINES: usize = 8;
const LINE_LETTERS: usize = 44;

pub fn of_game() -> Page {
    let text = vec![
        columns(text!("credits-authorship"), text!("credits-authors")),
        columns(text!("credits-drawing"), "macroquad"),
        columns(text!("credits-maps"), "Tiled, macroquad-tiled"),
        columns(text!("credits-collision"), "rapier2d"),
        columns(text!("credits-devices"), "quad-snd, gilrs"),
        columns(text!("credits-font"), "Fusion Pixel, TakWolf (OFL)"),
        columns(text!("credits-translations"), text!("credits-translators")),
        columns(text!("credits-version", version = env!("CARGO_PKG_VERSION")), text!("credits-licence")),
        text!("credits-thanks"),
    ];
    Page {
        text,
        ..Page::new(text!("credits-title"), [Row::back().help(text!("credits-translations.help"))]).wide()
    }
}

/// The screens that follow a pack's ending, in order: its own credits, or else the game's.
pub fn credits_of(pack: &Arc<Pack>) -> Vec<Screen> {
    match pages(pack).len() {
        0 => vec![Screen::Credits],
        count => (0..count).map(|page| Screen::PackCredits(pack.clone(), page)).collect(),
    }
}

fn pages(pack: &Pack) -> Vec<Vec<String>> {
    let (mut pages, mut room) = (Vec::<Vec<String>>::new(), 0);
    for line in pack.credits.iter().map(|line| pack.translations.of(line)) {
        let height = letters_in(line).div_ceil(LINE_LETTERS).min(PAGE_LINES);
        let shown = match line.split_once(": ").or(line.split_once('：')) {
            Some((role, name)) if height == 1 => columns(role, name),
            _ => line.into(),
        };
        match pages.last_mut() {
            Some(page) if height <= room => page.push(shown),
            _ => {
                pages.push(vec![shown]);
                room = PAGE_LINES;
            }
        }
        room -= height;
    }
    pages
}

pub fn of_pack(pack: &Pack, page: usize) -> Page {
    Page { text: pages(pack).swap_remove(page), ..Page::new(pack.shown_title(), [Row::go_on()]).wide() }
}

pub fn totals(pack: &Pack, context: Context) -> Page {
    let save = context.save(pack);
    let levels = || pack.levels().map(|entry| (entry, save.level(&entry.key)));
    let medals = [Medal::Author, Medal::Gold, Medal::Silver, Medal::Bronze].map(|medal| {
        let earned = levels().filter_map(|(entry, level)| level.best_medal(entry.card().ok()?));
        format!("{} {}", icon_of(Some(medal)), earned.filter(|earned| *earned == medal).count())
    });
    let finished = levels().filter(|(_, level)| level.finished).count();
    let deaths: u64 = levels().map(|(_, level)| u64::from(level.deaths)).sum();
    let played = marked_time(Icon::Clock, save.played_ticks.try_into().unwrap_or(u32::MAX));
    let mut text =
        vec![columns(text!("totals-levels"), format!("{} {finished}/{}", Icon::Check, levels().count()))];
    text.extend(notes_line(&gathered(pack.levels(), save)));
    text.push(columns(text!("totals-medals"), medals.join("  ")));
    text.push(deaths_line(deaths));
    // The other packs' save has one time for them all.
    text.extend(pack.is_campaign().then(|| columns(text!("totals-time-played"), played)));
    Page { text, ..Page::new(text!("totals-title"), [Row::go_on()]) }
}
