//! Choosing a level: the chapters of a pack, and the player's own folder.

use std::sync::Arc;

use super::figures::{icon_of, marked_time, tally};
use super::sharing::{self, Share};
use crate::level::{CustomLevels, Pack};
use crate::menu::{Choice, Command, Context, Layout, MapProgress, Page, Row, Screen};
use crate::platform::page::WEB_PAGE;
use crate::store::{Edition, PackLevel, gathered};
use crate::text::{Icon, clock_time, note_icons, text};

pub fn chapter(pack: &Arc<Pack>, index: usize, context: Context) -> Page {
    let (chapter, save) = (&pack.chapters[index], context.save(pack));
    let neighbour = |chapter: usize| {
        let is_open = PackLevel::all(pack).any(|place| place.chapter == chapter && place.is_open(save));
        is_open.then(|| Screen::Chapter(pack.clone(), chapter))
    };
    let rows =
        PackLevel::all(pack).filter(|place| place.chapter == index).map(|place| level_row(place, context));
    let has_ended = |place: &PackLevel| place.chapter == index && place.offers_ending(save);
    let ending = PackLevel::all(pack).find(has_ended).map(|place| {
        Row::doing(format!("{} {}", Icon::Check, text!("chapter-see-ending")), Command::Ending(place))
    });
    let map = MapProgress::of(pack, index, save);
    let notes = tally(Icon::Note, &gathered(&chapter.levels, save)).filter(|_| map.is_some());
    Page {
        text: notes.into_iter().collect(),
        layout: layout(pack, index, map, context),
        neighbours: [index.checked_sub(1).and_then(neighbour), neighbour(index + 1)],
        ..Page::new(
            PackLevel::first_of(pack, index).chapter_title(),
            rows.chain(ending)
                .chain(super::shelf::row(pack, index, context))
                .chain(super::wardrobe::row(pack))
                .chain(super::speedrun::rows(pack, index, context)),
        )
    }
}

pub fn layout(pack: &Pack, index: usize, map: Option<MapProgress>, context: Context) -> Layout {
    let chapter = &pack.chapters[index];
    let gathered = gathered(&chapter.levels, context.save(pack));
    Layout::Chapter { theme: chapter.theme, backdrop: chapter.backdrop.clone(), gathered, map }
}

fn level_row(place: PackLevel, context: Context) -> Row {
    let (entry, save) = (place.entry(), context.save(&place.pack));
    let card = match entry.card() {
        Ok(card) => card,
        Err(error) => {
            return Row::opening(&entry.name, Screen::Notice(error.brief())).cell(text!("level-faulty"), 0.0);
        }
    };
    if !place.is_open(save) {
        let row = |label: String| Row::new(format!("{} {label}", Icon::Lock), Choice::Nothing);
        return match entry.encore_notes {
            Some(needed) => row(text!("level-encore")).help(text!(
                "level-encore.help",
                needed = needed,
                gathered = place.notes_toward_encore(save)
            )),
            None => row("· · ·".into()).help(text!("level-shut")),
        };
    }
    let level = save.level(&entry.key);
    let (today, medal) = (Edition::today(card.hash), level.best_medal(card));
    let with_assists = |ticks| marked_time(Icon::Assist, ticks);
    let assisted = level.best(today, true).map(with_assists);
    let time = level.best(today, false).map(|ticks| marked_time(icon_of(medal), ticks));
    let earlier = level
        .earlier_best(today, false)
        .map(clock_time)
        .or_else(|| level.earlier_best(today, true).map(with_assists));
    let mut help = Vec::new();
    help.extend(level.checkpoint.map(|_| text!("level-resumes")));
    help.extend((level.deaths > 0 || level.finished).then(|| format!("{} {}", Icon::Death, level.deaths)));
    let is_full = level.checkpoint.is_some() && earlier.is_some();
    help.extend(assisted.clone().filter(|_| time.is_some() && !is_full));
    help.extend((level.skipped && !level.finished).then(|| text!("level-skipped")));
    help.extend(earlier.map(|time| text!("level-earlier-best", time = time)));
    let done = level.finished.then(|| medal.map_or(Icon::Check, |_| icon_of(medal)).to_string());
    let shown = time.or(assisted).or(done);
    Row::doing(place.title(), Command::Start(place.clone()))
        .cell(note_icons(&gathered([entry], save)), 32.0)
        .cell(shown.unwrap_or_default(), 60.0)
        .help(help.join("    "))
}

pub fn custom(found: &CustomLevels, context: Context) -> Page {
    let folder = context.store.folders.custom_levels();
    let rows = found.iter().map(|found| match found {
        Ok(pack) if pack.levels().count() > 1 => {
            Row::opening(pack.shown_title(), Screen::Chapter(pack.clone(), 0))
                .cell(text!("custom-pack-size", count = pack.levels().count()), 0.0)
                .help(about(pack))
        }
        Ok(pack) => {
            let row = level_row(PackLevel::first_of(pack, 0), context);
            if row.help.is_empty() { row.help(about(pack)) } else { row }
        }
        Err((name, mistake)) => {
            Row::opening(name, Screen::Notice(mistake.clone())).cell(text!("level-faulty"), 0.0)
        }
    });
    let how = match WEB_PAGE {
        Some(_) => text!("custom-how-in-page"),
        None => text!("custom-how", folder = folder.display().to_string()),
    };
    let last = if WEB_PAGE.is_some() {
        sharing::row(text!("custom-open"), Share::OpenFile)
    } else if found.is_empty() {
        Row::back()
    } else {
        Row::opening(text!("custom-add"), Screen::Notice(how.clone()))
    };
    let text = if found.is_empty() { how.lines().map(String::from).collect() } else { Vec::new() };
    Page { text, ..Page::new(text!("custom-title"), rows.chain([last])).wide() }
}

fn about(pack: &Pack) -> String {
    let author = pack.author.as_ref().map(|author| text!("custom-author", author = author));
    let version = pack.version.as_ref().map(|version| text!("custom-version", version = version));
    let description = pack.description.as_ref().map(|it| pack.translations.of(it).into());
    Vec::from_iter([author, version, description].into_iter().flatten()).join(" · ")
}
