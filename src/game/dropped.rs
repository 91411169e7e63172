//! Files that are dropped on the window. A page's link arrives as one too.

use std::path::Path;
use std::sync::Arc;

use super::{Game, Mode};
use crate::assets::{Archive, Location, is_zip};
use crate::level::{self, LevelError, Pack, pack_file};
use crate::menu::Command;
use crate::replay::NamedRun;
use crate::replay::link::is_link;
use crate::store::{PackLevel, keep_pack_file, transfer};
use crate::text::text;

impl Game {
    pub(super) fn open_dropped(&mut self, path: &Path) {
        if is_zip(path) {
            return self.add_pack_file(path).unwrap_or_else(|mistake| self.tell_player(mistake));
        }
        // What cannot be read is left to fail by its name.
        let text = Location::Disk(path.into()).read_text().unwrap_or_default();
        let opened = if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay")) {
            self.open_replay(path)
        } else if transfer::is_export(&text) {
            self.import_saves(&text)
        } else if is_link(&text) {
            self.watch_link(&text)
        } else {
            self.open_map(path)
        };
        opened.unwrap_or_else(|mistake| self.tell_player(mistake));
    }

    fn open_replay(&mut self, path: &Path) -> Result<(), String> {
        match &mut self.mode {
            Mode::Level(session) if !session.is_in_lab() => {
                let run = NamedRun::load(&Location::Disk(path.into())).map_err(|error| error.to_string())?;
                let run = if session.whole_run().is_some() { run.kept_to_its_levels() } else { run };
                self.feedback.show(session.ghosts.add_dropped(&run, &session.attempt.course));
                if run.has_several_parts() {
                    self.keep_ghost(run);
                }
                Ok(())
            }
            _ => self.watch_file(path),
        }
    }

    fn open_map(&mut self, path: &Path) -> Result<(), String> {
        let pack = level::open_for_saves(path, &self.store.folders.custom_levels())?;
        self.open_pack(&pack)
    }

    /// Shows it under Custom levels. Nothing is copied until all of it has been read.
    fn add_pack_file(&mut self, path: &Path) -> Result<(), String> {
        let zip = Archive::open(path);
        let pack =
            pack_file::list_in_whole(&zip).and_then(|list| Pack::load(&list)).map_err(|it| it.brief())?;
        match keep_pack_file(&zip, &pack, &self.store.folders.custom_levels()) {
            Ok(kept) => {
                self.wipe.cancel();
                self.go_to_title();
                self.list_custom(Some(&kept));
            }
            Err(error) => {
                self.open_map(path)?;
                self.tell_player(text!("custom-not-kept", cause = error.to_string()));
            }
        }
        Ok(())
    }

    /// At its list, on the level that the player has got to, or in its one level.
    pub(super) fn open_pack(&mut self, pack: &Arc<Pack>) -> Result<(), String> {
        let place = PackLevel::current(pack, &self.store.custom);
        if pack.levels().count() > 1 {
            self.show_pack(&place)
        } else {
            place.entry().card().map_err(LevelError::brief)?;
            self.obey(Command::Start(place))
        }
        Ok(())
    }
}
