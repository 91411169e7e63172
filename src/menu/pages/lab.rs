//! The Lab's panel: its stations, every tuning value, and tuning files.

use std::path::{Path, PathBuf};

use crate::analysis::lab::{LabState, Station};
use crate::menu::{Choice, Command, Context, Layout, Page, Row, Screen};
use crate::sim::Tuning;
use crate::sim::tuning::{KEYS, Key, PRESETS};
use crate::text::text;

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
        LabScreen::Values => values(context.lab),
        LabScreen::Saved(path) => saved(path),
        LabScreen::Files(files) => files_in(&context.store.folders.tunings(), files),
    }
}

fn doing(label: String, command: LabCommand) -> Row {
    Row::doing(label, Command::Lab(command))
}

fn turning(label: String, ways: [Option<LabCommand>; 2]) -> Row {
    Row::new(label, Choice::Turn(Box::new(ways.map(|way| way.map(Command::Lab)))))
}

fn panel(lab_state: &LabState) -> Page {
    let (tuning, stations) = (lab_state.tuning(), lab_state.station.neighbours());
    let standard = &lab_state.standard;
    let rows = [
        Row::doing(text!("menu-resume"), Command::Resume),
        turning(text!("lab-station"), stations.map(|station| Some(LabCommand::GoTo(station))))
            .cell(lab_state.station.title(), 92.0)
            .help(text!("lab-station.help")),
        preset_row(tuning, standard),
        doing(text!("lab-tune"), LabCommand::ListValues)
            .help(text!("lab-tune.help", changed = tuning.changes_from(standard).len())),
        doing(text!("lab-reset"), LabCommand::Retune(standard.clone())).help(text!("lab-reset.help")),
        doing(text!("lab-save"), LabCommand::Save).help(text!("lab-save.help")),
        doing(text!("lab-load"), LabCommand::ListFiles),
        doing(text!("lab-clear"), LabCommand::ClearChart).help(text!("lab-clear.help")),
        Row::opening(text!("options-title"), Screen::Options),
        doing(text!("menu-leave"), LabCommand::Leave),
    ];
    Page {
        layout: Layout::Lab,
        back: Some(Choice::Do(Command::Resume)),
        ..Page::new(text!("lab-title"), rows)
    }
}

fn preset_name(preset: &str) -> String {
    text!(&format!("preset-{preset}"))
}

fn meaning(key: &Key) -> String {
    text!(&format!("tuning-{}", key.name))
}

fn preset_row(tuning: &Tuning, standard: &Tuning) -> Row {
    let under = |preset: usize| {
        let mut tuning = tuning.clone();
        tuning.apply_preset(PRESETS[preset % PRESETS.len()], standard);
        tuning
    };
    let now = (0..PRESETS.len()).find(|preset| under(*preset) == *tuning);
    let ways = now.map_or([PRESETS.len() - 1, 0], |now| [now + PRESETS.len() - 1, now + 1]);
    turning(text!("lab-preset"), ways.map(|preset| Some(LabCommand::Retune(under(preset)))))
        .cell(now.map_or_else(|| text!("lab-preset-custom"), |now| preset_name(PRESETS[now])), 92.0)
        .help(text!("lab-preset.help"))
}

fn key_row(key: &Key, tuning: &Tuning, standard: &Tuning) -> Row {
    let turned = |is_up: bool| {
        let mut turned = tuning.clone();
        (key.turn)(&mut turned, is_up);
        (turned != *tuning).then_some(LabCommand::Retune(turned))
    };
    let (value, standard) = ((key.get)(tuning), (key.get)(standard));
    let (mark, help) = if value == standard {
        ("", meaning(key))
    } else {
        ("*", text!("lab-value-changed", meaning = meaning(key), standard = standard))
    };
    turning(format!("{}{mark}", key.name), [false, true].map(turned)).cell(value, 68.0).help(help)
}

fn values(lab_state: &LabState) -> Page {
    Page {
        layout: Layout::Lab,
        ..Page::new(
            text!("lab-values-title"),
            KEYS.iter().map(|key| key_row(key, lab_state.tuning(), &lab_state.standard)),
        )
    }
}

fn saved(path: &Path) -> Page {
    let text = vec![path.display().to_string(), text!("lab-saved-how")];
    Page { text, ..Page::new(text!("lab-saved-title"), [Row::go_on()]).wide() }
}

fn files_in(folder: &Path, files: &[PathBuf]) -> Page {
    let row = |path: &PathBuf| {
        doing(path.file_name().unwrap_or_default().to_string_lossy().into(), LabCommand::Load(path.clone()))
            .help(folder.display().to_string())
    };
    let text = files.is_empty().then(|| text!("lab-no-files", folder = folder.display().to_string()));
    let rows = files.iter().map(row).chain([Row::back()]);
    Page { text: text.into_iter().collect(), ..Page::new(text!("lab-load"), rows).wide() }
}
