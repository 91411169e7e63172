//! The game as a player meets it, with no window.

mod coach;
mod continuing;
mod controls;
mod designing;
mod drawing;
mod fastest;
mod help_lines;
mod interplay;
mod journey;
mod keepsakes;
mod lab;
mod languages;
mod level_tuning;
mod livesplit;
mod mutated;
mod overview;
mod own_story;
mod pacing;
mod pack_files;
mod practice;
mod progress;
mod real_time;
mod record_file;
mod recordings;
mod records;
mod restarting;
mod review;
mod rooms;
mod scenes;
mod sharing;
mod signals;
mod taking_over;
mod timed_runs;
mod viewer;
mod watching_runs;
mod words;
mod world_map;

use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use self::rooms::{room, wall};
use super::session::{Purpose, Session, Visit};
use super::{Game, Mode};
use crate::assets::Location;
use crate::audio::Audio;
use crate::level::Course;
use crate::menu::{Page, Row, Screen};
use crate::platform::Control;
use crate::platform::DeviceEvent::{self, Down, Up};
use crate::replay::{Reel, Replay, builtin_level};
use crate::sim::{Changes, Input, Phase, State, Tuning};
use crate::store::{Folders, Knob, Store};
use crate::text::Language;

const TICK: Duration = Duration::from_nanos(16_666_667);
/// In ticks: longer than all the scenes of the ending.
const LONGEST_WAIT: u32 = 12_000;
/// Only a guard against hanging: nothing is measured by it.
const PATIENCE: Duration = Duration::from_secs(60);
const KEYS: [(Input, &str); 5] = [
    (Input::LEFT, "Left"),
    (Input::RIGHT, "Right"),
    (Input::UP, "Up"),
    (Input::DOWN, "Down"),
    (Input::JUMP, "Space"),
];

struct Player {
    game: Game,
    home: TempDir,
}

fn control(name: &str) -> Control {
    Control::named(name).unwrap()
}

/// Such as `garden-1.replay`.
fn stored_route(file: &str) -> Replay {
    Replay::load(&Location::Embedded(format!("levels/{file}"))).unwrap()
}

impl Visit {
    fn to(map: &Location) -> Self {
        Self {
            course: Arc::new(Course::load(map).unwrap()),
            tuning: Changes::default(),
            start: None,
            is_playtested: false,
            replay: None,
            record: None,
            ghosts: Vec::new(),
        }
    }

    fn show(&mut self, replay: Replay) {
        self.replay = Some(Reel::new(replay.into(), vec![self.course.clone()], self.tuning.clone()));
    }
}

impl Player {
    fn launch(home: TempDir, visit: Option<Visit>) -> Self {
        let store = Store::open(Folders::under(home.path().into()));
        Self { game: Game::new(store, Audio::silent(), Language::current(), visit), home }
    }

    fn at_title() -> Self {
        Self::launch(tempfile::tempdir().unwrap(), None)
    }

    fn visiting(replay: Option<Vec<Input>>) -> Self {
        let mut visit = Visit::to(&builtin_level("garden-1").unwrap());
        if let Some(inputs) = replay {
            visit.show(inputs.into());
        }
        Self::launch(tempfile::tempdir().unwrap(), Some(visit))
    }

    fn in_new_game() -> Self {
        let mut player = Self::at_title();
        player.choose("Play").choose("Save 1").until_playing();
        player
    }

    fn quit_and_return(mut self) -> Self {
        self.game.leave_mode().unwrap();
        drop(self.game);
        Self::launch(self.home, None)
    }

    fn send(&mut self, events: impl IntoIterator<Item = DeviceEvent>) -> &mut Self {
        events.into_iter().for_each(|event| self.game.handle(event));
        self
    }

    fn tap(&mut self, names: &str) -> &mut Self {
        self.send(names.split(' ').flat_map(|name| [Down(control(name)), Up(control(name))]))
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.game.advance(TICK));
        self
    }

    /// Runs frames of no length, so that no tick passes.
    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < PATIENCE, "it never happened");
            std::thread::sleep(Duration::from_millis(2));
            self.game.advance(Duration::ZERO);
        }
        self
    }

    fn hold(&mut self, name: &str, ticks: u32) -> &mut Self {
        self.send([Down(control(name))]).wait(ticks).send([Up(control(name))])
    }

    fn turn_on(&mut self, knob: Knob) -> &mut Self {
        self.game.store.settings.change(move |settings| settings.set(knob, 1));
        self
    }

    fn drop_file(&mut self, name: &str, text: &str) -> &mut Self {
        let path = self.home.path().join(name);
        std::fs::write(&path, text).unwrap();
        self.send([DeviceEvent::Dropped(path)])
    }

    #[track_caller]
    fn page(&self) -> Page {
        self.game.page().expect("a menu is open")
    }

    fn page_text(&self) -> String {
        self.page().text.join("\n")
    }

    fn labels(&self) -> Vec<String> {
        self.page().rows.into_iter().map(|row| row.label).collect()
    }

    fn english_labels(&self) -> Vec<String> {
        let language = Language::current();
        Language::ENGLISH.take_up();
        let labels = self.labels();
        language.take_up();
        labels
    }

    fn row(&self, label: &str) -> Option<Row> {
        self.page().rows.into_iter().find(|row| row.label == label)
    }

    #[track_caller]
    fn notice(&self) -> &str {
        match self.game.menu.screen() {
            Some(Screen::Notice(words)) => words,
            other => panic!("{other:?} is no notice"),
        }
    }

    /// Moves to the row with this English label, by the arrow keys, and confirms it.
    #[track_caller]
    fn choose(&mut self, label: &str) -> &mut Self {
        let (page, labels) = (self.page(), self.english_labels());
        let Some(row) = labels.iter().position(|it| it == label) else { panic!("no {label} in {labels:?}") };
        let (count, cursor) = (page.rows.len(), self.game.menu.position().0);
        let (key, presses) = match page.map_progress() {
            Some(_) => (if row < cursor { "Left" } else { "Right" }, row.abs_diff(cursor)),
            None => ("Down", (row + count - cursor) % count),
        };
        (0..presses).for_each(|_| _ = self.tap(key));
        assert_eq!(self.game.menu.position().0, row);
        self.tap("Enter")
    }

    /// Stops before the level's first tick.
    fn until_playing(&mut self) -> &mut Self {
        for _ in 0..600 {
            if self.game.is_telling() {
                self.tap("Escape");
            } else if self.game.menu.screen().is_none() {
                return self.restart();
            }
            self.wait(1);
        }
        panic!("still at {:?}", self.game.menu.screen());
    }

    /// At once, even where the key would have to be held.
    fn restart(&mut self) -> &mut Self {
        if self.tap("Delete").game.restart_hold.fill().is_some() {
            self.game.obey(crate::menu::Command::Restart);
        }
        self
    }

    /// Plays the open level's stored route by the keyboard, until `stop` or its end.
    fn follow_route(&mut self, extension: &str, stop: impl Fn(&State) -> bool) -> &mut Self {
        let map = self.session().attempt.course.file.to_string();
        let name = map[map.find("levels/").unwrap()..].replace("tmx", extension);
        for input in Replay::load(&Location::Embedded(name)).unwrap().inputs {
            if !stop(self.state()) {
                self.send(KEYS.map(
                    |(button, key)| if input.holds(button) { Down(control(key)) } else { Up(control(key)) },
                ))
                .wait(1);
            }
            if self.session().is_talking() {
                self.tap("Escape");
            }
        }
        self.send(KEYS.map(|(_, key)| Up(control(key))))
    }

    fn reach_lantern(&mut self) -> &mut Self {
        self.follow_route("replay", |state| state.scene.checkpoint.is_some())
    }

    fn finish_level(&mut self, extension: &str) -> &mut Self {
        self.follow_route(extension, |_| false).wait(60);
        assert!(self.is_at_results(), "{:?}", self.state());
        self
    }

    fn state(&self) -> &State {
        &self.session().attempt.state
    }

    fn session(&self) -> &Session {
        self.game.mode.session().expect("a level is open")
    }

    fn session_mut(&mut self) -> &mut Session {
        self.game.mode.session_mut().expect("a level is open")
    }

    fn is_in_story(&self) -> bool {
        matches!(self.game.mode, Mode::Story(_))
    }

    fn is_waiting(&self) -> bool {
        self.game.mode.session().is_some_and(|session| session.is_waiting)
    }

    /// Gives the ticks that it took.
    #[track_caller]
    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        let has_come = |_: &u32| {
            is_done(self) || {
                self.wait(1);
                false
            }
        };
        (0..LONGEST_WAIT).find(has_come).expect("it never happened")
    }

    fn phase(&self) -> Phase {
        self.state().player.phase
    }

    fn is_at_results(&self) -> bool {
        matches!((&self.game.mode, self.game.menu.screen()), (Mode::Level(_), Some(Screen::Results(_))))
    }

    fn is_paused(&self) -> bool {
        matches!(self.game.menu.screen(), Some(Screen::Pause))
    }
}
