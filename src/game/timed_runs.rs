//! A timed run from its menu to its results: the count-in, one level after another, and resets.

use super::{Game, Mode};
use crate::assets::Location;
use crate::audio::Effect;
use crate::menu::{CategoryList, Command, RunCommand, Screen};
use crate::platform::files;
use crate::replay::ReplayText;
use crate::store::PackLevel;
use crate::timing::{COUNT_IN_BEAT, Category, Marathon, RunPlan, Scope, carry_whole};

impl Game {
    pub(super) fn run_timed(&mut self, command: RunCommand) {
        match command {
            RunCommand::List(scope, first) => self.list_categories(scope, first),
            RunCommand::Start(plan, category, _) if plan.scope == Scope::Level => {
                self.mode.session_mut().into_iter().for_each(|session| session.choose_category(category));
                self.carry_out(Command::Restart);
            }
            RunCommand::Start(plan, category, first) => {
                self.begin_marathon(Marathon::new(RunPlan::clone(&plan), category, &first, &self.store))
            }
            RunCommand::Reset => {
                if let Some(again) = self.timing.marathon.as_ref().map(|it| it.again(&self.store)) {
                    self.begin_marathon(again)
                }
            }
            RunCommand::Next => self.start_due_level(),
            RunCommand::Watch => self.watch_run().unwrap_or_else(|mistake| self.tell_player(mistake)),
        }
    }

    fn watch_run(&mut self) -> Result<(), String> {
        let Some(Marathon { watch, take, .. }) = &self.timing.marathon else { return Ok(()) };
        let path = self.store.folders.last_run(&watch.key());
        // Its levels are named from there, and the store may not have written it yet.
        let _ = path.parent().map(files::make_folder);
        let text = take.run_for(&path, watch.conditions.category).to_string();
        self.watch(ReplayText::read(text, &Location::Disk(path)).map_err(|error| error.to_string())?)
    }

    fn list_categories(&mut self, scope: Scope, first: PackLevel) {
        let plan = match self.mode.session() {
            Some(session) => Ok(RunPlan::of_level(&session.attempt.course).listed_as(Some(first.entry()))),
            None => {
                RunPlan::of_levels(scope, &first).inspect(|plan| carry_whole(plan, &first, &mut self.store))
            }
        };
        match plan {
            Ok(plan) => {
                let list = CategoryList::of(plan, first, self.context());
                let row = list.row_of(self.context().playing.map(|it| it.category).unwrap_or_default());
                self.menu.open_at(Screen::Categories(list.into()), row)
            }
            Err(error) => self.menu.open(Screen::Notice(error.brief())),
        }
    }

    fn begin_marathon(&mut self, marathon: Marathon) {
        self.timing.start(marathon);
        self.start_due_level();
    }

    /// With no scene before it.
    fn start_due_level(&mut self) {
        let due = self.timing.marathon.as_ref().and_then(|it| Some((it.due()?.clone(), it.category)));
        due.into_iter().for_each(|(place, category)| self.start(place, category));
    }

    /// A level that is opened again from within itself stays in its category.
    pub(super) fn category_for(&self, place: &PackLevel) -> Category {
        let playing = self.context().playing.filter(|it| it.place.is_some_and(|open| open.is(place)));
        playing.map(|playing| playing.category).unwrap_or_default()
    }

    /// Once she has taken her bow in a chapter or game run.
    pub(super) fn leave_level_of_run(&mut self) {
        match self.context().is_in_run() {
            true => self.obey(Command::Run(RunCommand::Next)),
            false => self.menu.open(Screen::RunResults),
        }
    }

    pub(super) fn is_counting_in(&self) -> bool {
        self.timing.marathon.as_ref().is_some_and(|marathon| marathon.count_in > 0)
            && self.mode.session().is_some_and(|session| session.attempt.is_timed)
    }

    pub(super) fn tick_count_in(&mut self) {
        let is_free = self.menu.screen().is_none() && matches!(&self.mode, Mode::Level(it) if !it.is_waiting);
        let Some(Marathon { count_in: left @ 1.., .. }) = self.timing.marathon.as_mut().filter(|_| is_free)
        else {
            return;
        };
        if left.is_multiple_of(COUNT_IN_BEAT) {
            self.feedback.audio.play(Effect::MenuMove);
        }
        *left -= 1;
        if *left == 0 {
            self.feedback.audio.play(Effect::MenuConfirm);
        }
    }
}
