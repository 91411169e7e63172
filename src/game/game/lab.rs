//! Carries out what the Lab's panel asks for.

use super::Game;
use crate::game::session::Session;
use crate::game::tools::lab::Lab;
use crate::menu::{LabCommand, LabScreen, Screen};
use crate::sim::tuning::KEYS;
use crate::store::tunings;

impl Game {
    pub(super) fn is_in_lab(&mut self) -> bool {
        self.session.as_mut().is_some_and(|session| session.tool::<Lab>().is_some())
    }

    pub(super) fn run_lab(&mut self, command: LabCommand) {
        let (bench, folder) = (&mut self.desk.lab, self.desk.store.folders.tunings());
        match command {
            LabCommand::Enter => self.enter_lab(),
            LabCommand::Leave => self.go_to_title(),
            LabCommand::GoTo(station) => bench.go_to(station),
            LabCommand::Retune(tuning) => bench.retune(tuning),
            LabCommand::ClearChart => bench.clear(),
            LabCommand::ListValues => {
                let row = KEYS.iter().position(|key| key.name == bench.station.tuning_key());
                self.menu.open_at(Screen::Lab(LabScreen::Values), row.unwrap_or_default());
            }
            LabCommand::Save => self.menu.open(
                tunings::save(&folder, bench.tuning())
                    .map_or_else(Screen::Notice, |path| Screen::Lab(LabScreen::Saved(path))),
            ),
            LabCommand::ListFiles => self.menu.open(Screen::Lab(LabScreen::Files(tunings::list(&folder)))),
            LabCommand::Load(path) => match tunings::load(&path) {
                Ok(tuning) => {
                    bench.retune(tuning);
                    self.menu.close_all();
                    self.menu.open(Screen::Lab(LabScreen::Panel));
                }
                Err(mistake) => self.menu.open(Screen::Notice(mistake)),
            },
        }
        if let Some((lab, play)) = self.session.as_mut().and_then(Session::tool_in_play::<Lab>) {
            lab.catch_up(play, &mut self.desk);
        }
    }

    fn enter_lab(&mut self) {
        match Lab::open() {
            Ok(lab) => {
                self.session = Some(Session::apart(lab.attempt(&self.desk), Box::new(lab), &mut self.desk));
                self.menu.close_all();
                self.hand_over_controls();
            }
            Err(error) => self.menu.open(Screen::Notice(error.to_string())),
        }
    }
}
