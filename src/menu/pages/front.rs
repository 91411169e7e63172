//! The title and the saves.

use crate::level::Pack;
use crate::menu::{Choice, Command, Context, LabCommand, Layout, Page, Question, Row, Screen};
use crate::platform::page::WEB_PAGE;
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::store::{PackLevel, SLOTS, count_notes};
use crate::text::{Icon, text};

fn continue_row(slot: usize, context: Context) -> Row {
    let campaign = Pack::campaign();
    let place = PackLevel::to_continue(&campaign, &context.store.slots[slot]);
    let help = match &place {
        Some(place) => text!("title-continue.help", number = slot + 1, level = place.title()),
        None => text!("slot-name", number = slot + 1),
    };
    Row::doing(text!("title-continue"), Command::Continue(slot)).help(help)
}

pub fn title(context: Context) -> Page {
    let rows = [
        Row::opening(text!("title-play"), Screen::Slots),
        Row::doing(text!("custom-title"), Command::ListCustom),
        Row::doing(text!("lab-title"), Command::Lab(LabCommand::Enter)),
        Row::opening(text!("options-title"), Screen::Options),
        Row::opening(text!("credits-title"), Screen::Credits),
    ];
    let quit = WEB_PAGE.is_none().then(|| Row::doing(text!("menu-quit"), Command::Quit));
    let rows =
        context.last_played.map(|slot| continue_row(slot, context)).into_iter().chain(rows).chain(quit);
    // Only a screen reader is told the text.
    let text = vec![format!("← {} →", context.language.own_name())];
    Page { layout: Layout::Title(context.language), text, back: Some(Choice::Nothing), ..Page::new("", rows) }
}

fn slot_row(slot: usize, choice: Choice, context: Context) -> Row {
    let (save, name) = (&context.store.slots[slot], text!("slot-name", number = slot + 1));
    if let Some(refusal) = &save.refusal {
        return Row::opening(name, Screen::Notice(refusal.shown()))
            .cell(format!("{} {}", Icon::Lock, text!("slot-unusable")), 0.0);
    }
    if save.current.is_none() && save.levels.is_empty() {
        return Row::new(name, choice).cell(text!("slot-empty"), 0.0);
    }
    let levels = || save.levels.values();
    let minutes = save.played_ticks / u64::from(TICKS_PER_SECOND) / 60;
    let played = text!("slot-time-played", hours = minutes / 60, minutes = format!("{:02}", minutes % 60));
    Row::new(name, choice)
        .cell(format!("{} {}", Icon::Check, levels().filter(|level| level.finished).count()), 36.0)
        .cell(format!("{} {}", Icon::Note, count_notes(Pack::campaign().levels(), save)), 40.0)
        .cell(format!("{} {}", Icon::Death, levels().map(|level| u64::from(level.deaths)).sum::<u64>()), 46.0)
        .cell(format!("{} {played}", Icon::Clock), 58.0)
        .help(text!("slot-name.help"))
}

pub fn slots(context: Context) -> Page {
    let rows = (0..SLOTS).map(|slot| slot_row(slot, Choice::Do(Command::ChooseSlot(slot)), context));
    let erase = context
        .store
        .slots
        .iter()
        .any(|save| save.current.is_some())
        .then(|| Row::opening(text!("slots-erase"), Screen::Erase));
    Page::new(text!("slots-title"), rows.chain(erase)).wide()
}

pub fn erase(context: Context) -> Page {
    let choice = |slot: usize| {
        if context.store.slots[slot].current.is_some() {
            Choice::Open(Screen::Confirm(Question::EraseSlot(slot)))
        } else {
            Choice::Nothing
        }
    };
    Page::new(text!("erase-title"), (0..SLOTS).map(|slot| slot_row(slot, choice(slot), context))).wide()
}

pub fn notice(text: &str) -> Page {
    Page {
        text: text.lines().map(String::from).collect(),
        ..Page::new(text!("notice-title"), [Row::go_on()]).wide()
    }
}
