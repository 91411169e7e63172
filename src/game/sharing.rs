//! Runs and saves that leave the game, and saves that come from another machine.

use std::path::Path;

use super::Game;
use crate::assets::Location;
use crate::export::lss;
use crate::menu::{Screen, Share};
use crate::platform::files;
use crate::platform::page::{WEB_PAGE, WebPage};
use crate::replay::Attempt;
use crate::store::transfer;
use crate::text::{clock_time, text};
use crate::timing::best_run;

impl Game {
    pub(super) fn import_saves(&mut self, text: &str) -> Result<(), String> {
        let imported = transfer::import(text, &mut self.store)?;
        // A level that stayed open would go on from the save as it was.
        if self.has_title {
            self.go_to_title();
        }
        self.tell_player(imported.report().join("\n"));
        Ok(())
    }

    pub(super) fn share(&mut self, share: Share) {
        let attempt = self.mode.session().map(|session| &session.attempt);
        let words = match (share, WEB_PAGE, attempt) {
            (Share::ExportSaves, ..) => self.export_saves(),
            (Share::OpenFile, Some(page), _) => return page.ask_for_file(),
            (Share::CopyLink, Some(page), Some(attempt)) => copy_link(attempt, page),
            (Share::DownloadReplay, Some(page), Some(attempt)) => {
                let name = self.file_name(attempt, "replay");
                // As if beside its map, which is where a dropped file lands.
                let beside = attempt.course.file.join(&name).to_string();
                let run = match &self.timing.marathon {
                    Some(run) => run.take.run_for(Path::new(&beside), run.watch.conditions.category),
                    None => attempt.replay_for(Path::new(&beside)).into(),
                };
                download(page, &name, &run.to_string())
            }
            (Share::DownloadSplits, Some(page), Some(attempt)) => {
                let record = self.timing.outermost().and_then(|watch| self.store.records.get(&watch.key()));
                let Some(record) = record else { return };
                download(page, &self.file_name(attempt, "lss"), &lss(record))
            }
            _ => return,
        };
        self.menu.open(Screen::Notice(words));
    }

    /// Such as `garden-1-0-12-35.replay`, or `game-18-25-533.replay`.
    fn file_name(&self, attempt: &Attempt, extension: &str) -> String {
        let map = attempt.course.file.path();
        let (name, ticks) = match &self.timing.marathon {
            Some(run) => (run.watch.plan.scope.name().into(), run.watch.ticks),
            None => (map.file_stem().unwrap_or_default().to_string_lossy(), attempt.state.tick),
        };
        format!("{name}-{}.{extension}", clock_time(ticks).replace([':', '.'], "-"))
    }

    fn export_saves(&self) -> String {
        let store = &self.store;
        let saves = transfer::export(store, |key| best_run(key, store).map(|run| run.to_string()));
        if let Some(page) = WEB_PAGE {
            return download(page, transfer::FILE_NAME, &saves);
        }
        let path = files::unused_name(&store.folders.data.join(transfer::FILE_NAME), "copy", "json");
        let file = path.display().to_string();
        match files::make_folder(&store.folders.data).and_then(|()| files::write_new(&path, saves.as_bytes()))
        {
            Ok(()) => text!("export-written", file = file),
            Err(error) => text!("export-unwritable", file = file, cause = error.to_string()),
        }
    }
}

fn copy_link(attempt: &Attempt, page: WebPage) -> String {
    if !matches!(attempt.course.file, Location::Embedded(_)) {
        return text!("link-needs-own-level");
    }
    let Some(fragment) = attempt.replay_for(Path::new("")).to_fragment() else {
        return text!("link-run-too-long");
    };
    page.copy_link(&fragment);
    text!("link-copied")
}

fn download(page: WebPage, name: &str, content: &str) -> String {
    page.download(name, content.as_bytes());
    text!("downloaded", file = name)
}
