//! The title, the saves and the credits.

use crate::menu::symbols::icon;
use crate::menu::{Choice, Command, Context, LabCommand, Layout, Page, Row, Screen};
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::store::SLOTS;

pub fn title() -> Page {
    let rows = [
        Row::opening("Play", Screen::Slots),
        Row::doing("Custom levels", Command::ListCustom),
        Row::doing("The Lab", Command::Lab(LabCommand::Enter)),
        Row::opening("Options", Screen::Options),
        Row::opening("Credits", Screen::Credits),
        Row::doing("Quit", Command::Quit),
    ];
    Page { layout: Layout::Title, back: Some(Choice::Nothing), ..Page::new("", rows) }
}

fn slot_row(slot: usize, choice: Choice, context: Context) -> Row {
    let (save, name) = (&context.store.slots[slot], format!("Save {}", slot + 1));
    if let Some(refusal) = &save.refusal {
        return Row::opening(name, Screen::Notice(refusal.clone()))
            .cell(format!("{} cannot be used", icon("icon.lock")), 0.0);
    }
    if save.current.is_none() && save.levels.is_empty() {
        return Row::new(name, choice).cell("New game", 0.0);
    }
    let levels = || save.levels.values();
    let minutes = save.played_ticks / u64::from(TICKS_PER_SECOND) / 60;
    Row::new(name, choice)
        .cell(format!("{} {}", icon("icon.check"), levels().filter(|level| level.finished).count()), 36.0)
        .cell(
            format!("{} {}", icon("icon.note"), levels().map(|level| level.notes.len()).sum::<usize>()),
            40.0,
        )
        .cell(
            format!("{} {}", icon("icon.death"), levels().map(|level| u64::from(level.deaths)).sum::<u64>()),
            46.0,
        )
        .cell(format!("{} {} h {:02}", icon("icon.clock"), minutes / 60, minutes % 60), 58.0)
        .help("Levels, notes, deaths and time played.")
}

pub fn slots(context: Context) -> Page {
    let rows = (0..SLOTS).map(|slot| slot_row(slot, Choice::Do(Command::ChooseSlot(slot)), context));
    let erase = context
        .store
        .slots
        .iter()
        .any(|save| save.current.is_some())
        .then(|| Row::opening("Erase a save", Screen::Erase));
    Page::new("Choose a save", rows.chain(erase)).wide()
}

pub fn erase(context: Context) -> Page {
    let choice = |slot: usize| {
        if context.store.slots[slot].current.is_some() {
            Choice::Open(Screen::ConfirmErase(slot))
        } else {
            Choice::Nothing
        }
    };
    Page::new("Erase which save?", (0..SLOTS).map(|slot| slot_row(slot, choice(slot), context))).wide()
}

pub fn confirm_erase(slot: usize) -> Page {
    let rows = [Row::new("Keep it", Choice::Close), Row::doing("Erase it", Command::EraseSlot(slot))];
    Page {
        text: vec!["Its levels and notes will be gone for good.".into()],
        ..Page::new(format!("Erase save {}?", slot + 1), rows)
    }
}

pub fn credits() -> Page {
    let text = [
        "Code, art, music, levels\tThe Double Axel project",
        "Window and drawing\tmacroquad",
        "Maps\tTiled, macroquad-tiled",
        "Collision\trapier2d",
        "Sound and gamepads\tquad-snd, gilrs",
        concat!("Version ", env!("CARGO_PKG_VERSION"), "\tMIT licence"),
        "Thank you for playing.",
    ];
    Page {
        text: text.map(String::from).into(),
        ..Page::new("Credits", [Row::new("Back", Choice::Close)]).wide()
    }
}

pub fn notice(text: &str) -> Page {
    Page {
        text: text.lines().map(String::from).collect(),
        ..Page::new("Please note", [Row::new("Go on", Choice::Close)]).wide()
    }
}
