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
use std::time::Duration;

use tempfile::TempDir;

use super::session::{Purpose, Session, Visit};
use super::{Game, Mode};
use crate::assets::Location;
use crate::audio::Audio;
use crate::level::Course;
use crate::menu::Screen;
use crate::platform::Control;
use crate::platform::DeviceEvent::{self, Down, Up};
use crate::replay::{Replay, builtin_level};
use crate::sim::{Changes, Input, Phase, State, Tuning};
use crate::store::{Folders, Store};

const TICK: Duration = Duration::from_nanos(16_666_667);
/// In ticks: longer than all the scenes of the ending.
const LONGEST_WAIT: u32 = 12_000;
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

impl Player {
    fn launch(home: TempDir, visit: Option<Visit>) -> Self {
        Self {
            game: Game::new(Store::open(Folders::under(home.path().into())), Audio::silent(), visit),
            home,
        }
    }

    fn at_title() -> Self {
        Self::launch(tempfile::tempdir().unwrap(), None)
    }

    fn visiting(replay: Option<Vec<Input>>) -> Self {
        let course = Arc::new(Course::load(&builtin_level("garden-1").unwrap()).unwrap());
        Self::launch(
            tempfile::tempdir().unwrap(),
            Some(Visit {
                course,
                tuning: Changes::default(),
                start: None,
                is_playtested: false,
                replay: replay.map(Replay::from),
                replay_file: None,
                record: None,
                ghosts: Vec::new(),
            }),
        )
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

    /// Moves to the row with this label, by the arrow keys, and confirms it.
    #[track_caller]
    fn choose(&mut self, label: &str) -> &mut Self {
        let page = self.game.page().expect("a menu is open");
        let row = page.rows.iter().position(|row| row.label == label).unwrap_or_else(|| {
            panic!("no {label} in {:?}", Vec::from_iter(page.rows.iter().map(|row| &row.label)))
        });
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

    fn finish_level(&mut self, extension: &str) -> &mut Self {
        self.follow_route(extension, |_| false).wait(60);
        assert!(matches!(self.game.menu.screen(), Some(Screen::Results(_))), "{:?}", self.state());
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

    fn is_paused(&self) -> bool {
        matches!(self.game.menu.screen(), Some(Screen::Pause))
    }
}
