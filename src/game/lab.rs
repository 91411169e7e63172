//! Carries out what the Lab's panel asks for.

use super::session::Session;
use super::tools::Lab;
use super::{Game, Mode};
use crate::menu::{LabCommand, LabScreen, Screen};
use crate::sim::tuning::KEYS;
use crate::store::tunings;

impl Game {
    pub(super) fn run_lab(&mut self, command: LabCommand) {
        let (lab_state, folder) = (&mut self.lab, self.store.folders.tunings());
        match command {
            LabCommand::Enter => match Lab::open() {
                Ok(lab) => self.enter(Session::in_lab(lab, &self.lab)),
                Err(error) => self.menu.open(Screen::Notice(error.to_string())),
            },
            LabCommand::Leave => self.go_to_title(),
            LabCommand::GoTo(station) => lab_state.go_to(station),
            LabCommand::Retune(tuning) => lab_state.retune(tuning),
            LabCommand::ClearChart => lab_state.clear(),
            LabCommand::ListValues => {
                let row = KEYS.iter().position(|key| key.name == lab_state.station.tuning_key());
                self.menu.open_at(Screen::Lab(LabScreen::Values), row.unwrap_or_default());
            }
            LabCommand::Save => self.menu.open(
                tunings::save(&folder, lab_state.tuning())
                    .map_or_else(Screen::Notice, |path| Screen::Lab(LabScreen::Saved(path))),
            ),
            LabCommand::ListFiles => self.menu.open(Screen::Lab(LabScreen::Files(tunings::list(&folder)))),
            LabCommand::Load(path) => match tunings::load(&path) {
                Ok(changes) => {
                    lab_state.retune(changes.on(&lab_state.standard));
                    self.menu.close_all();
                    self.menu.open(Screen::Lab(LabScreen::Panel));
                }
                Err(mistake) => self.menu.open(Screen::Notice(mistake)),
            },
        }
        if let Mode::Level(session) = &mut self.mode {
            session.follow_lab(&self.lab);
        }
    }
}
