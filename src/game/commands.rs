//! Carries out what the menus ask for.

use std::sync::Arc;

use super::session::Session;
use super::story::Story;
use super::wipe::Wipe;
use super::{Focus, Game, Mode};
use crate::export::export_splits;
use crate::level::story::{Act, ENDING, OPENING};
use crate::level::{self, Course};
use crate::menu::{Command, LabCommand, Screen, Shelf};
use crate::platform::files;
use crate::store::{Action, PackLevel, Progress, gathered};
use crate::timing::update_chapter;

impl Game {
    /// A command that changes the scene waits for the wipe to shut.
    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Lab(LabCommand::Enter | LabCommand::Leave)
            | Command::Start(_)
            | Command::Begin(_)
            | Command::Ending
            | Command::StartRun(..)
            | Command::GoOn
            | Command::Skip
            | Command::Race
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
            Command::ListCustom => self.list_custom(),
            Command::Start(place) => match self.is_first_arrival(&place) {
                true => self.arrive_at(place),
                false => self.start(place),
            },
            Command::Ending => self.tell(&ENDING, None),
            Command::Begin(place) => self.tell(&OPENING, Some(place)),
            Command::StartRun(scope, first) => match self.timing.start_marathon(scope, &first, store) {
                Ok(()) => self.start(first),
                Err(error) => self.menu.open(Screen::Notice(error.brief())),
            },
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
            Command::Race => self.race(),
            Command::Share(share) => self.share(share),
            Command::Review => self.begin_review(),
            Command::GoOn => self.go_on(),
            Command::Leave => match self.place() {
                Some(place) => self.show_pack(&place),
                None if self.has_title => self.go_to_title(),
                None => self.is_over = true,
            },
            Command::Set(knob, value) => {
                store.settings.change(move |settings| settings.set(knob, value));
                self.feedback.set_volumes(&store.settings);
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
        let opens_chapter = place.pack.is_campaign() && place.chapter > 0 && place.level == 0;
        opens_chapter
            && self.mode.session().is_none()
            && !self.store.slots[self.slot].levels.contains_key(&place.entry().key)
    }

    fn place(&self) -> Option<PackLevel> {
        self.mode.session()?.playing().place.cloned()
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

    fn list_custom(&mut self) {
        let folder = self.store.folders.custom_levels();
        // So that the folder which the page names is there to be found. If it cannot be, it lists nothing.
        let _ = files::make_folder(&folder);
        let found = level::custom_levels(&folder);
        for map in found.iter().flatten().filter(|pack| pack.levels().count() == 1) {
            update_chapter(map, 0, self.slot, &mut self.store);
        }
        self.menu.open(Screen::Custom(Arc::new(found)));
    }

    /// The list that `place` is in, with the screens that lead to it beneath.
    pub(super) fn show_pack(&mut self, place: &PackLevel) {
        self.go_to_title();
        if place.pack.is_campaign() {
            self.menu.open_at(Screen::Slots, self.slot)
        } else {
            self.list_custom()
        }
        if place.pack.levels().count() > 1 {
            self.menu.open_at(Screen::Chapter(place.pack.clone(), place.chapter), place.level);
        }
    }

    fn start(&mut self, place: PackLevel) {
        match Course::load(&place.entry().file) {
            Ok(course) => {
                self.end_mode();
                if place.pack.is_campaign() {
                    self.store.mark_played(self.slot);
                }
                let mut session = Session::in_pack(place, self.slot, Arc::new(course), &mut self.store);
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
        match place.next() {
            Some(next) if place.pack.is_campaign() && next.chapter != place.chapter => self.arrive_at(next),
            Some(next) => self.start(next),
            None if place.ends_story() => self.tell(&ENDING, None),
            None => self.show_pack(&place),
        }
    }

    fn arrive_at(&mut self, first: PackLevel) {
        self.tell(&[Act::Arrival(first.chapter().theme)], Some(first))
    }

    fn tell(&mut self, acts: &[Act], next: Option<PackLevel>) {
        self.end_mode();
        self.store.mark_played(self.slot);
        let save = &mut self.store.slots[self.slot];
        // The save begins here, even if the player leaves during the scene.
        if let Some(key) = next.as_ref().map(|place| place.entry().key.clone()) {
            save.change(move |save| save.current = Some(key.clone()));
        }
        self.mode = Mode::Story(Story::new(acts, gathered(self.campaign.levels(), save), next));
    }

    /// `next` is none after the ending.
    pub(super) fn follow_story(&mut self, next: Option<PackLevel>) {
        self.wipe = Wipe::shut();
        if let Some(place) = next {
            return self.start(place);
        }
        self.show_pack(&PackLevel::current(&self.campaign, &self.store.slots[self.slot]));
        self.menu.open(Screen::Credits);
        self.menu.open(Screen::Totals(self.campaign.clone()));
        self.mode = Mode::Credits;
    }
}
