//! What a save has made of a pack's world map, and the page that ends a chapter on it.

use std::sync::Arc;

use super::figures::{deaths_line, marked_time, tally};
use crate::level::{Medal, Pack, Region, WorldMap};
use crate::menu::page::columns;
use crate::menu::{Choice, Command, Context, Layout, Nav, Page, Row};
use crate::store::{Edition, Feat, PackLevel, Progress, gathered};
use crate::text::{Icon, text};

const SCREEN_WIDTH: f32 = 320.0;

/// The page's first rows are the stops of its chapter.
#[derive(Clone, Debug)]
pub struct MapProgress {
    pub map: Arc<WorldMap>,
    pub chapter: usize,
    /// For each region. Only the chapter's own have their medals, notes and keepsakes.
    pub stops: Vec<Vec<Stop>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stop {
    pub is_open: bool,
    pub is_passed: bool,
    pub is_finished: bool,
    pub is_encore: bool,
    pub medal: Option<Medal>,
    pub notes: Vec<bool>,
    pub keepsakes: Vec<bool>,
}

impl Stop {
    /// It reads the level's map only if it is open and `is_shown`.
    fn of(place: &PackLevel, save: &Progress, is_shown: bool) -> Self {
        let (level, is_open) = (save.level(&place.entry().key), place.is_open(save));
        let card = (is_open && is_shown).then(|| place.entry().card().ok()).flatten();
        Self {
            is_open,
            is_passed: level.is_passed(),
            is_finished: level.finished,
            is_encore: place.is_encore(),
            medal: card.and_then(|card| level.best_medal(card)),
            notes: card.map_or(Vec::new(), |card| level.gathered(card).collect()),
            keepsakes: card.map_or(Vec::new(), |card| level.found(card).collect()),
        }
    }
}

impl MapProgress {
    pub fn of(pack: &Arc<Pack>, chapter: usize, save: &Progress) -> Option<Self> {
        let map = pack.world_map.clone().filter(|map| chapter < map.regions.len())?;
        let mut stops = vec![Vec::new(); map.regions.len()];
        for place in PackLevel::all(pack).filter(|place| place.chapter < map.regions.len()) {
            stops[place.chapter].push(Stop::of(&place, save, place.chapter == chapter));
        }
        Some(Self { map, chapter, stops })
    }

    pub fn region(&self) -> &Region {
        &self.map.regions[self.chapter]
    }

    /// The way on the screen that leads to the chapter before, and the way to the one after.
    pub fn ways_out(&self) -> [Nav; 2] {
        let [first, last] = [0, self.map.regions.len() - 1].map(|index| self.map.regions[index].area[1]);
        if last < first { [Nav::Down, Nav::Up] } else { [Nav::Up, Nav::Down] }
    }

    /// If `nav` walks off an end of the `rows` toward a chapter that lies a screen or more that way: which of the
    /// page's neighbours that is, and the stop at which she enters it.
    pub fn crossing(&self, nav: Nav, cursor: usize, rows: usize) -> Option<(usize, usize)> {
        let (neighbour, chapter) = match self.in_list(nav) {
            Nav::Up if cursor == 0 => (0, self.chapter.checked_sub(1)?),
            Nav::Down if cursor + 1 == rows => (1, self.chapter + 1),
            _ => return None,
        };
        let across = self.map.regions.get(chapter)?.centre[0] - self.region().centre[0];
        let last = self.stops[chapter].iter().rposition(|stop| stop.is_open && !stop.is_encore);
        let stop = last.filter(|_| neighbour == 0).unwrap_or(0);
        (across.abs() >= SCREEN_WIDTH && (across > 0.0) == (nav == Nav::Right)).then_some((neighbour, stop))
    }

    /// What a direction on the map is to the list of its rows. Across is along the path.
    pub fn in_list(&self, nav: Nav) -> Nav {
        let [first, last] = [0, self.region().stops.len() - 1].map(|level| self.region().place_of(level)[0]);
        match nav {
            Nav::Left | Nav::Right if (nav == Nav::Right) == (first <= last) => Nav::Down,
            Nav::Left | Nav::Right => Nav::Up,
            Nav::Up | Nav::Down if nav == self.ways_out()[0] => Nav::Left,
            Nav::Up | Nav::Down => Nav::Right,
            _ => nav,
        }
    }
}

/// Whether passing `place` shows its chapter on the map. The last has the ending instead.
pub fn ends_chapter(place: &PackLevel) -> bool {
    let is_mapped = place.pack.world_map.as_ref().is_some_and(|map| place.chapter < map.regions.len());
    is_mapped && place.next().is_some_and(|next| next.chapter != place.chapter)
}

pub fn chapter_end(place: &PackLevel, context: Context) -> Page {
    let (pack, save) = (&place.pack, context.save(&place.pack));
    let levels = || place.chapter().levels.iter().filter(|level| level.encore_notes.is_none());
    let cards = || levels().filter_map(|level| Some((save.level(&level.key), level.card().ok()?)));
    let best = cards().map(|(level, card)| level.best(Edition::today(card.hash), false)).sum::<Option<u32>>();
    let deaths: u64 = cards().map(|(level, _)| u64::from(level.deaths)).sum();
    let keepsakes = Vec::from_iter(cards().flat_map(|(level, card)| level.found(card)));
    let [flawless, all] = Feat::Deathless(place.chapter).progress(pack, save);
    let text = [
        tally(Icon::Note, &gathered(levels(), save)).map(|tally| columns(text!("results-notes"), tally)),
        tally(Icon::Keepsake, &keepsakes).map(|tally| columns(text!("shelf"), tally)),
        Some(deaths_line(deaths)),
        Some(columns(text!("chapter-deathless"), format!("{} {flawless}/{all}", Icon::Flawless))),
        best.map(|ticks| columns(text!("chapter-bests"), marked_time(Icon::Clock, ticks))),
    ];
    Page {
        layout: MapProgress::of(pack, place.chapter, save).map_or(Layout::Narrow, Layout::ChapterEnd),
        text: text.into_iter().flatten().collect(),
        back: Some(Choice::Do(Command::Leave)),
        ..Page::new(place.chapter_title(), [Row::doing(text!("menu-go-on"), Command::GoOn)])
    }
}
