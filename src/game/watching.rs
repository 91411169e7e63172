//! Watching and racing a run: one that is shared, or a level's fastest known route.

use std::path::Path;
use std::sync::Arc;

use super::Game;
use super::session::Session;
use crate::assets::Location;
use crate::level::{self, Course};
use crate::menu::{Command, FastestCommand};
use crate::replay::link::LinkError;
use crate::replay::{
    Attempt, NamedRun, Reel, Replay, ReplayError, ReplayText, builtin_level, fastest_route,
    fastest_route_file, find_level,
};
use crate::sim::Changes;
use crate::text::text;
use crate::timing::Category;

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
        let course =
            Course::load(&map.ok_or_else(|| text!("link-unknown-level"))?).map_err(|it| it.brief())?;
        self.change_session(Session::watching(replay, &Arc::new(course)));
        Ok(())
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
        self.watch(source)
    }

    pub(super) fn watch(&mut self, source: ReplayText) -> Result<(), String> {
        let courses = source.courses(&[], level::load)?;
        self.change_session(Session::viewing(Reel::new(source, courses, Changes::default()), 0));
        Ok(())
    }

    /// Saves a replay that has been taken over.
    pub(super) fn hand_back(&mut self) {
        if let Some(session) = self.mode.session_mut() {
            session.hand_back(&self.store.folders, &mut self.feedback);
        }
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

    fn change_session(&mut self, session: Session) {
        self.wipe.cancel();
        self.timing.stop();
        self.end_mode();
        self.enter(session);
    }

    pub(super) fn use_fastest(&mut self, command: FastestCommand) {
        let Some(session) = self.mode.session() else { return };
        let (course, Some(place)) = (session.attempt.course.clone(), session.listed_place().cloned()) else {
            return;
        };
        let Some(route) = fastest_route(&course) else { return };
        if command == FastestCommand::Watch {
            let mut watching = Session::watching(route, &course);
            watching.shows_fastest_of = Some(place);
            return self.change_session(watching);
        }
        let mut rival = NamedRun::new(text!("ghost-fastest"), route);
        // So that it takes its own place if it is raced again.
        rival.file = fastest_route_file(&course.file);
        if session.playing().place.is_none() || session.attempt.is_practice() {
            self.start(place, Category::Any);
        }
        if let Some(session) = self.mode.session_mut() {
            session.choose_category(Category::Any);
            session.ghosts.add(rival, &course);
        }
        self.carry_out(Command::Restart);
        // The race starts with the player's first press.
        self.mode.session_mut().into_iter().for_each(|session| session.is_waiting = true);
    }
}
