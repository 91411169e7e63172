//! Carries out what the menus ask for.

use std::path::Path;
use std::sync::Arc;

use super::session::Session;
use super::story::Occasion;
use super::{Focus, Game, Mode};
use crate::export::export_splits;
use crate::level::{self, Course, Pack};
use crate::menu::{Command, FastestCommand, LabCommand, RunCommand, Screen, Shelf, ends_chapter};
use crate::platform::files;
use crate::store::{Action, PackLevel, Progress};
use crate::timing::{Category, update_chapter};

impl Game {
    /// A command that changes the scene waits for the wipe to shut.
    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Lab(LabCommand::Enter | LabCommand::Leave)
            | Command::Start(_)
            | Command::Begin(_)
            | Command::Ending(_)
            | Command::Run(
                RunCommand::Start(..) | RunCommand::Reset | RunCommand::Next | RunCommand::Watch,
            )
            | Command::GoOn
            | Command::Skip
            | Command::Race
            | Command::Fastest(_)
            | Command::Leave => self.wipe.close_for(command),
            _ => self.carry_out(command),
        }
    }

    pub(super) fn carry_out(&mut self, command: Command) {
        let store = &mut self.store;
        match command {
            Command::Continue(slot) => self.continue_slot(slot),
            Command::ChooseSlot(slot) => self.choose_slot(slot),
            Command::EraseSlot(slot) => {
                store.slots[slot].change(|save| *save = Progress::default());
                self.go_to_title();
                self.menu.open_at(Screen::Slots, slot);
            }
            Command::Lab(command) => self.run_lab(command),
            Command::OpenShelf(pack, theme) => {
                let shelf = Shelf::of(&pack, theme, store.save(&pack, self.slot));
                self.menu.open(Screen::Shelf(shelf.into()));
            }
            Command::Wear(costume) => {
                store.slots[self.slot].change(move |save| save.costume = Some(costume.name().into()))
            }
            Command::ListCustom => self.list_custom(None),
            Command::Start(place) => match self.is_first_arrival(&place) {
                true => self.tell(place, Occasion::Opening),
                false => self.start(place.clone(), self.category_for(&place)),
            },
            Command::Ending(place) => self.tell(place, Occasion::Ending),
            Command::Begin(place) => self.tell(place, Occasion::Opening),
            Command::Run(command) => self.run_timed(command),
            Command::ExportSplits => self.menu.open(Screen::Notice(export_splits(store))),
            Command::Resume => _ = self.resume(),
            Command::Retry => {
                self.resume();
                self.press_in_level(Action::Retry);
                self.release_in_level(Action::Retry);
            }
            Command::ShowWay => self.resume().map_or((), Session::show_way),
            Command::Practise => self.resume().map_or((), Session::practise),
            Command::Restart => {
                if let Mode::Level(session) = &mut self.mode {
                    session.restart(store, &mut self.timing, &mut self.feedback);
                }
                self.wipe.blink();
                self.resume();
            }
            Command::Skip => {
                if let Mode::Level(session) = &mut self.mode {
                    session.skip(store);
                }
                self.go_on();
            }
            Command::Race if self.mode.session().is_some_and(|it| it.shows_fastest_of.is_some()) => {
                self.use_fastest(FastestCommand::Race)
            }
            Command::Race => self.race(),
            Command::Fastest(command) => self.use_fastest(command),
            Command::TakeOver => self.resume().map_or((), Session::take_over),
            Command::HandBack => {
                self.hand_back();
                self.resume();
            }
            Command::Share(share) => self.share(share),
            Command::Review(topic) => self.begin_review(topic),
            Command::GoOn => self.go_on(),
            Command::Leave => match self.place() {
                Some(place) if self.timing.marathon.is_none() && self.has_earned_scene(&place) => {
                    self.tell(place, Occasion::AllNotes)
                }
                Some(place) => self.show_pack(&place),
                None if self.has_title => self.go_to_title(),
                None => self.is_over = true,
            },
            Command::Set(knob, value) => {
                store.settings.change(move |settings| settings.set(knob, value));
                self.feedback.set_volumes(&store.settings);
            }
            Command::SetLanguage(language) => {
                store.settings.change(move |it| it.language = Some(language));
                // It is in words already, and would be there when she comes back.
                self.lab.judgement = None;
            }
            Command::Toggle(action, control) => {
                store.settings.change(move |settings| _ = settings.bindings.toggle(action, control))
            }
            Command::ResetControls(device) => {
                store.settings.change(move |settings| settings.bindings.reset(device))
            }
            Command::Quit => self.is_over = true,
        }
    }

    /// A player who left at the last chapter's results has not seen her come to this one.
    fn is_first_arrival(&self, place: &PackLevel) -> bool {
        let (save, key) = (self.context().save(&place.pack), &place.entry().key);
        let has_set_out = place.chapter == 0 && save.current.as_ref() == Some(key);
        place.has_opening() && self.mode.session().is_none() && !save.levels.contains_key(key) && !has_set_out
    }

    fn place(&self) -> Option<PackLevel> {
        self.mode.session()?.listed_place().cloned()
    }

    /// Closes the menus, and gives the level that play goes on in.
    pub(super) fn resume(&mut self) -> Option<&mut Session> {
        self.menu.close_all();
        let session = self.mode.session_mut()?;
        session.take_controls(|action| self.controls.holds(action, &self.store.settings.bindings));
        Some(session)
    }

    pub(super) fn end_mode(&mut self) {
        self.leave_mode().unwrap_or_else(|error| self.feedback.show(error));
        self.menu.close_all();
    }

    pub(super) fn go_to_title(&mut self) {
        self.timing.stop();
        self.end_mode();
        self.last_played = self.store.last_played();
        self.menu.open(Screen::Title);
    }

    fn continue_slot(&mut self, slot: usize) {
        self.slot = slot;
        match PackLevel::to_continue(&self.campaign, &self.store.slots[slot]) {
            Some(place) => self.obey(Command::Start(place)),
            None => self.choose_slot(slot),
        }
    }

    fn choose_slot(&mut self, slot: usize) {
        self.slot = slot;
        let save = &self.store.slots[slot];
        let place = PackLevel::current(&self.campaign, save);
        if save.current.is_some() { self.show_pack(&place) } else { self.obey(Command::Begin(place)) }
    }

    /// With the cursor on the pack in `zip`.
    pub(super) fn list_custom(&mut self, zip: Option<&Path>) {
        let folder = self.store.folders.custom_levels();
        // So that the folder which the page names is there to be found. If it cannot be, it lists nothing.
        let _ = files::make_folder(&folder);
        let found = level::custom_levels(&folder);
        for map in found.iter().flatten().filter(|pack| pack.levels().count() == 1) {
            update_chapter(map, 0, self.slot, &mut self.store);
        }
        let is_wanted = |pack: &Arc<Pack>| pack.file.archive().is_some_and(|it| Some(it.path()) == zip);
        let row = found.iter().position(|pack| pack.as_ref().is_ok_and(is_wanted));
        self.menu.open_at(Screen::Custom(Arc::new(found)), row.unwrap_or(0));
    }

    /// The list that `place` is in, with the screens that lead to it beneath.
    pub(super) fn show_pack(&mut self, place: &PackLevel) {
        self.go_to_title();
        if place.pack.is_campaign() {
            self.menu.open_at(Screen::Slots, self.slot)
        } else {
            self.list_custom(place.pack.file.archive().map(|zip| zip.path()))
        }
        if place.pack.levels().count() > 1 {
            self.menu.open_at(Screen::Chapter(place.pack.clone(), place.chapter), place.level);
        }
    }

    pub(super) fn start(&mut self, place: PackLevel, category: Category) {
        match Course::load(&place.entry().file) {
            Ok(course) => {
                self.end_mode();
                if place.pack.is_campaign() {
                    self.store.mark_played(self.slot);
                }
                let mut session =
                    Session::in_pack(place, category, self.slot, Arc::new(course), &mut self.store);
                // A scene or a wipe may have ended with nobody there, and the clock must not run.
                session.is_waiting = self.focus == Focus::Away;
                self.enter(session);
            }
            Err(error) => {
                self.show_pack(&place);
                self.menu.open(Screen::Notice(error.brief()));
            }
        }
    }

    fn go_on(&mut self) {
        let Some(place) = self.place() else { return };
        if ends_chapter(&place) && !matches!(self.menu.screen(), Some(Screen::ChapterEnd(_))) {
            self.menu.close_all();
            return self.menu.open(Screen::ChapterEnd(place));
        }
        match place.next() {
            _ if !place.ends_story() && self.has_earned_scene(&place) => self.tell(place, Occasion::AllNotes),
            Some(next) if next.has_opening() => self.tell(next, Occasion::Opening),
            Some(next) => self.start(next, Category::Any),
            None if place.ends_story() => self.tell(place, Occasion::Ending),
            None => self.show_pack(&place),
        }
    }
}
