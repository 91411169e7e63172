//! The Lab's panel: its stations, every tuning value, and tuning files.

use std::path::{Path, PathBuf};

use crate::analysis::lab::{Bench, Station};
use crate::menu::{Choice, Command, Context, Layout, Page, Row, Screen};
use crate::sim::Tuning;
use crate::sim::tuning::{KEYS, Key, PRESETS};

#[derive(Clone, Debug)]
pub enum LabScreen {
    Panel,
    Values,
    Saved(PathBuf),
    Files(Vec<PathBuf>),
}

#[derive(Clone, Debug)]
pub enum LabCommand {
    Enter,
    Leave,
    GoTo(Station),
    Retune(Tuning),
    /// Opens the values at the station's own.
    ListValues,
    Save,
    ListFiles,
    Load(PathBuf),
    ClearChart,
}

pub fn page(screen: &LabScreen, context: Context) -> Page {
    match screen {
        LabScreen::Panel => panel(context.lab),
        LabScreen::Values => values(context.lab.tuning()),
        LabScreen::Saved(path) => saved(path),
        LabScreen::Files(files) => files_in(&context.store.folders.tunings(), files),
    }
}

fn doing(label: &str, command: LabCommand) -> Row {
    Row::doing(label, Command::Lab(command))
}

fn turning(label: &str, ways: [Option<LabCommand>; 2]) -> Row {
    Row::new(label, Choice::Turn(Box::new(ways.map(|way| way.map(Command::Lab)))))
}

fn panel(bench: &Bench) -> Page {
    let (tuning, stations) = (bench.tuning(), bench.station.neighbours());
    let rows = [
        Row::doing("Resume", Command::Resume),
        turning("Station", stations.map(|station| Some(LabCommand::GoTo(station))))
            .cell(bench.station.spec().title, 92.0)
            .help("Or walk out of either side of the room."),
        preset_row(tuning),
        doing("Tune every value", LabCommand::ListValues).help(
            match tuning.changes_from(&Tuning::default()).len() {
                0 => "All are as in the game.".into(),
                changed => format!("{changed} changed, for the Lab alone."),
            },
        ),
        doing("Back to standard", LabCommand::Retune(Tuning::default())).help("Undoes every change."),
        doing("Save the tuning", LabCommand::Save).help("As a new file, which --tuning reads."),
        doing("Load a tuning", LabCommand::ListFiles),
        doing("Clear this chart", LabCommand::ClearChart).help("Forgets this station's attempts."),
        Row::opening("Options", Screen::Options),
        doing("Leave", LabCommand::Leave),
    ];
    Page { layout: Layout::Lab, back: Some(Choice::Do(Command::Resume)), ..Page::new("The Lab", rows) }
}

fn preset_row(tuning: &Tuning) -> Row {
    let under = |preset: usize| {
        let mut tuning = tuning.clone();
        tuning.apply_preset(PRESETS[preset % PRESETS.len()]).ok().map(|()| tuning)
    };
    let now = (0..PRESETS.len()).find(|preset| under(*preset).as_ref() == Some(tuning));
    let ways = now.map_or([PRESETS.len() - 1, 0], |now| [now + PRESETS.len() - 1, now + 1]);
    turning("Preset", ways.map(|preset| under(preset).map(LabCommand::Retune)))
        .cell(now.map_or("custom", |now| PRESETS[now]), 92.0)
        .help("Sets coyote time, the buffer and both nudges.")
}

fn key_row(key: &Key, tuning: &Tuning) -> Row {
    let turned = |is_up: bool| {
        let mut turned = tuning.clone();
        (key.turn)(&mut turned, is_up);
        (turned != *tuning).then_some(LabCommand::Retune(turned))
    };
    let (value, standard) = ((key.get)(tuning), (key.get)(&Tuning::default()));
    let (mark, was) =
        if value == standard { ("", String::new()) } else { ("*", format!(" Standard: {standard}.")) };
    turning(&format!("{}{mark}", key.name), [false, true].map(turned))
        .cell(value, 68.0)
        .help(key.doc.replace('`', "").replace('²', "^2") + &was)
}

fn values(tuning: &Tuning) -> Page {
    Page { layout: Layout::Lab, ..Page::new("Tuning", KEYS.iter().map(|key| key_row(key, tuning))) }
}

fn saved(path: &Path) -> Page {
    let text = vec![path.display().to_string(), "To play a map with it, give this file to --tuning.".into()];
    Page { text, ..Page::new("Saved", [Row::new("Go on", Choice::Close)]).wide() }
}

fn files_in(folder: &Path, files: &[PathBuf]) -> Page {
    let row = |path: &PathBuf| {
        doing(&path.file_name().unwrap_or_default().to_string_lossy(), LabCommand::Load(path.clone()))
            .help(folder.display().to_string())
    };
    let text = files.is_empty().then(|| format!("There are no tuning files yet in {}", folder.display()));
    let rows = files.iter().map(row).chain([Row::new("Back", Choice::Close)]);
    Page { text: text.into_iter().collect(), ..Page::new("Load a tuning", rows).wide() }
}
