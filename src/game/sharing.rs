//! Runs and saves that come from another player or another machine, and go to them.

use std::path::Path;
use std::sync::Arc;

use super::Game;
use super::session::Session;
use crate::assets::Location;
use crate::export::lss;
use crate::level::Course;
use crate::menu::{Screen, Share};
use crate::platform::files;
use crate::platform::page::{WEB_PAGE, WebPage};
use crate::replay::link::LinkError;
use crate::replay::{Attempt, NamedRun, Reel, Replay, ReplayError, ReplayText, builtin_level, find_level};
use crate::store::transfer;
use crate::text::{clock_time, text};
use crate::timing::best_run;

impl Game {
    /// A link can name only a built-in level, and so never makes the game read a file.
    pub(super) fn watch_link(&mut self, link: &str) -> Result<(), String> {
        let replay = Replay::from_link(link).map_err(|error| match error {
            LinkError::NoRun => text!("link-no-run"),
            LinkError::TooLong => text!("link-oversized"),
            LinkError::Damaged => text!("link-damaged"),
            LinkError::Malformed(cause) => text!("link-unplayable", cause = cause.to_string()),
        })?;
        if let Some(cause) = replay.why_no_run() {
            return Err(text!("link-unplayable", cause = cause));
        }
        let map = replay.header.level.as_deref().and_then(builtin_level);
        self.watch(replay, &map.ok_or_else(|| text!("link-unknown-level"))?)
    }

    pub(super) fn watch_file(&mut self, path: &Path) -> Result<(), String> {
        let file = Location::Disk(path.into());
        let source = ReplayText::load(&file).map_err(|error| error.to_string())?;
        if let Some(why) = source.run.parts.iter().find_map(Replay::why_no_run) {
            return Err(ReplayError::NoRun(file, why).to_string());
        }
        if let [only] = &source.run.parts[..] {
            let map = only.header.level.as_ref().and_then(|name| find_level(name, &file));
            map.ok_or_else(|| text!("ghost-needs-level"))?;
        }
        let courses = source.courses(&[], crate::level::load)?;
        self.change_session(Session::viewing(Reel::new(source, courses, Default::default()), 0));
        Ok(())
    }

    /// Saves a replay that has been taken over.
    pub(super) fn hand_back(&mut self) {
        if let Some(session) = self.mode.session_mut() {
            session.hand_back(&self.store.folders, &mut self.feedback);
        }
    }

    fn watch(&mut self, replay: Replay, map: &Location) -> Result<(), String> {
        let course = Arc::new(Course::load(map).map_err(|error| error.brief())?);
        self.change_session(Session::watching(replay, &course));
        Ok(())
    }

    /// On the level as it is today, under the standard tuning.
    pub(super) fn race(&mut self) {
        if let Some(run) = self.mode.session().and_then(Session::whole_run_as_ghost) {
            self.go_to_title();
            self.tell_player(text!("ghost-standing", name = run.name.clone()));
            return self.keep_ghost(run);
        }
        let Some(Attempt { shown: Some(replay), course, .. }) = self.mode.session().map(|it| &it.attempt)
        else {
            return;
        };
        let name = replay.header.origin.author.clone().unwrap_or_else(|| text!("ghost-rival"));
        let rival = NamedRun::new(name, Replay::clone(replay));
        match Course::load(&course.file) {
            Ok(course) => self.change_session(Session::racing(rival, course.into())),
            Err(error) => self.tell_player(error.brief()),
        }
    }

    pub(super) fn keep_ghost(&mut self, run: NamedRun) {
        self.standing_ghosts.retain(|other| other.file != run.file);
        self.standing_ghosts.push(run);
    }

    pub(super) fn change_session(&mut self, session: Session) {
        self.wipe.cancel();
        self.timing.stop();
        self.end_mode();
        self.enter(session);
    }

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
