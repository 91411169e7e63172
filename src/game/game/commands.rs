//! Carries out what the menus ask for.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use super::Game;
use crate::export::export_splits;
use crate::game::crash::Crash;
use crate::game::desk::Desk;
use crate::game::session::Session;
use crate::game::story::Story;
use crate::game::tools::Ghosts;
use crate::level;
use crate::level::Course;
use crate::level::story::{Act, ENDING, OPENING};
use crate::menu::{Command, LabCommand, Screen};
use crate::store::{Action, PackLevel, Progress, gathered};

impl Game {
    /// A command that changes the scene waits for the wipe to shut.
    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Lab(LabCommand::Enter | LabCommand::Leave) => self.after_wipe = Some(command),
            Command::Start(_)
            | Command::Begin(_)
            | Command::Ending
            | Command::StartRun(..)
            | Command::GoOn
            | Command::Skip
            | Command::Leave => self.after_wipe = Some(command),
            _ => self.carry_out(command),
        }
    }

    pub(super) fn carry_out(&mut self, command: Command) {
        let store = &mut self.desk.store;
        match command {
            Command::ChooseSlot(slot) => self.choose_slot(slot),
            Command::EraseSlot(slot) => {
                store.slots[slot].change(|save| *save = Progress::default());
                self.go_to_title();
                self.menu.open_at(Screen::Slots, slot);
            }
            Command::Lab(command) => self.run_lab(command),
            Command::ListCustom => self.list_custom(),
            Command::Start(spot) => match self.is_first_arrival(&spot) {
                true => self.arrive_at(spot),
                false => self.start(spot),
            },
            Command::Ending => self.tell(&ENDING, None),
            Command::Begin(spot) => self.tell(&OPENING, Some(spot)),
            Command::StartRun(scope, first) => match self.desk.timing.start_marathon(scope, &first, store) {
                Ok(()) => self.start(first),
                Err(error) => self.menu.open(Screen::Notice(error.to_string())),
            },
            Command::ExportSplits => self.menu.open(Screen::Notice(export_splits(store))),
            Command::Resume => self.resume(|_, _| {}),
            Command::Retry => self.resume(|session, desk| {
                session.press(Action::Retry, desk);
                session.release(Action::Retry, desk);
            }),
            Command::ShowWay => self.resume(|session, _| session.show_way()),
            Command::Practise => self.resume(Session::practise),
            Command::Restart => {
                if let Some(session) = &mut self.session {
                    session.restart(&mut self.desk);
                }
                self.wipe = super::WIPE_TICKS / 2;
                self.resume(|_, _| {});
            }
            Command::Skip => {
                if let Some(Session { ledger: Some(ledger), .. }) = &mut self.session {
                    ledger.skip(&mut self.desk);
                }
                self.go_on();
            }
            Command::Review => self.begin_review(),
            Command::GoOn => self.go_on(),
            Command::Leave => match self.spot() {
                Some(spot) => self.show_pack(&spot),
                None => self.is_over = true,
            },
            Command::Set(knob, value) => {
                store.settings.change(move |settings| settings.set(knob, value));
                self.desk.apply_volumes();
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
    fn is_first_arrival(&mut self, spot: &PackLevel) -> bool {
        let opens_chapter = spot.pack.is_campaign() && spot.chapter > 0 && spot.level == 0;
        opens_chapter
            && self.session.is_none()
            && !self.desk.save(&spot.pack).levels.contains_key(&spot.entry().key)
    }

    fn spot(&self) -> Option<PackLevel> {
        self.session.as_ref()?.playing().place.cloned()
    }

    pub(super) fn resume(&mut self, then: impl FnOnce(&mut Session, &mut Desk)) {
        self.menu.close_all();
        self.hand_over_controls();
        if let Some(session) = &mut self.session {
            then(session, &mut self.desk);
        }
    }

    fn end_session(&mut self) {
        (self.story, self.review, self.is_waiting) = (None, None, false);
        if let Some(Err(error)) = self.session.take().map(|session| session.close(&mut self.desk)) {
            self.desk.show(error);
        }
    }

    pub(super) fn go_to_title(&mut self) {
        self.desk.timing.stop();
        self.end_session();
        self.menu.close_all();
        self.menu.open(Screen::Title);
    }

    pub fn recover_from(&mut self, crash: &Crash) {
        let _ = writeln!(io::stderr(), "error: {crash}");
        self.after_wipe = None;
        self.go_to_title();
        self.menu.open(Screen::Notice(crash.to_string()));
    }

    fn choose_slot(&mut self, slot: usize) {
        self.desk.slot = slot;
        let save = &self.desk.store.slots[slot];
        let spot = PackLevel::current(&self.campaign, save);
        if save.current.is_some() { self.show_pack(&spot) } else { self.obey(Command::Begin(spot)) }
    }

    fn list_custom(&mut self) {
        let folder = self.desk.store.folders.custom_levels();
        // So that the folder which the page names is there to be found. If it cannot be, it lists nothing.
        let _ = std::fs::create_dir_all(&folder);
        self.menu.open(Screen::Custom(Arc::new(level::custom_levels(&folder))));
    }

    /// The list that `spot` is in, with the screens that lead to it beneath.
    fn show_pack(&mut self, spot: &PackLevel) {
        self.go_to_title();
        if spot.pack.is_campaign() {
            self.menu.open_at(Screen::Slots, self.desk.slot)
        } else {
            self.list_custom()
        }
        if spot.pack.levels().count() > 1 {
            self.menu.open_at(Screen::Chapter(spot.pack.clone(), spot.chapter), spot.level);
        }
    }

    fn start(&mut self, spot: PackLevel) {
        match Course::load(&spot.entry().file) {
            Ok(course) => {
                self.end_session();
                self.session = Some(Session::at(spot, Arc::new(course), &mut self.desk));
                self.resume(|_, _| {});
                // A scene or a wipe may have ended with nobody there, and the clock must not run.
                self.is_waiting = self.is_away;
            }
            Err(error) => {
                self.show_pack(&spot);
                self.menu.open(Screen::Notice(error.to_string()));
            }
        }
    }

    fn go_on(&mut self) {
        let Some(spot) = self.spot() else { return };
        match spot.next() {
            Some(next) if spot.pack.is_campaign() && next.chapter != spot.chapter => self.arrive_at(next),
            Some(next) => self.start(next),
            None if spot.ends_story() => self.tell(&ENDING, None),
            None => self.show_pack(&spot),
        }
    }

    fn arrive_at(&mut self, first: PackLevel) {
        self.tell(&[Act::Arrival(first.chapter().theme)], Some(first))
    }

    fn tell(&mut self, acts: &[Act], next: Option<PackLevel>) {
        self.end_session();
        self.menu.close_all();
        let save = self.desk.save(&self.campaign);
        // The save begins here, even if the player leaves during the scene.
        if let Some(key) = next.as_ref().map(|spot| spot.entry().key.clone()) {
            save.change(move |save| save.current = Some(key.clone()));
        }
        self.story = Some(Story::new(acts, gathered(self.campaign.levels(), save), next));
    }

    pub(super) fn follow_story(&mut self, story: Story) {
        self.wipe = 0;
        if let Some(spot) = story.next {
            return self.start(spot);
        }
        let spot = PackLevel::current(&self.campaign, self.desk.save(&self.campaign));
        self.show_pack(&spot);
        self.menu.open(Screen::Credits);
        self.menu.open(Screen::Totals(self.campaign.clone()));
        self.is_celebrating = true;
    }

    pub(super) fn open_dropped(&mut self, path: &Path) {
        let is_replay = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay"));
        if is_replay {
            let words = match self.session.as_mut().and_then(Session::tool_in_play::<Ghosts>) {
                Some((ghosts, play)) => ghosts.add_file(path, &play.attempt.course.stage),
                None => "To race a replay, open its level first, and then drop it here.".into(),
            };
            return self.tell_player(words);
        }
        let first = level::open(path).map(|pack| PackLevel { pack, chapter: 0, level: 0 });
        match first.and_then(|spot| spot.entry().card().map(|_| spot.clone()).map_err(ToString::to_string)) {
            Ok(spot) if spot.pack.levels().count() > 1 => self.show_pack(&spot),
            Ok(spot) => self.obey(Command::Start(spot)),
            Err(mistake) => self.tell_player(mistake),
        }
    }
}
