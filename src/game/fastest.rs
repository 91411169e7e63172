//! Watching and racing a level's fastest known route.

use super::Game;
use super::session::Session;
use crate::menu::{Command, FastestCommand};
use crate::replay::{NamedRun, fastest_route, fastest_route_file};
use crate::text::text;
use crate::timing::Category;

impl Game {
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
