//! The loop that joins the window and the devices to the game.

use std::sync::Arc;

use macroquad::input::is_quit_requested;
use macroquad::window::next_frame;

use super::devices::WindowEvents;
use super::livesplit::LiveSplit;
use super::pace::Limiter;
use super::{FrameStats, Game, Visit, crash};
use crate::audio::Audio;
use crate::level::Pack;
use crate::menu::Command;
use crate::platform::clock::Instant;
use crate::platform::window::{self, Window};
use crate::platform::{Device, Gamepads, Interrupts, WindowMode};
use crate::replay::NamedRun;
use crate::store::{Folders, Knob, Settings, Store};
use crate::text::Language;
use crate::view::{Atlas, Graphics, PICTURE, art};

type Exit = Result<Option<FrameStats>, Box<dyn std::error::Error>>;

/// What is shown first.
pub enum Opening {
    Title,
    /// A pack, or else the title, with ghosts for the levels that they ran.
    Levels(Option<Arc<Pack>>, Vec<NamedRun>),
    /// The game ends with it.
    Map(Box<Visit>),
}

/// Plays until the player leaves. Frames are timed only if `stats` is given.
#[cfg(not(target_family = "wasm"))]
pub fn launch(opening: Opening, stats: Option<FrameStats>) -> Exit {
    // This is done while the graphics driver loads.
    let unpacker = crate::platform::Worker::start(|()| (Atlas::unpack(), Pack::campaign()));
    unpacker.ask(());
    let store = Store::open(Folders::locate());
    window::run(window_mode(&store.settings), &art::icon(), async |window| {
        let (atlas, _) = unpacker.finish().pop().expect("it was asked once");
        main_loop(window, atlas, store, opening, stats).await
    })?
}

pub(super) fn window_mode(settings: &Settings) -> WindowMode {
    WindowMode {
        picture: PICTURE.as_uvec2(),
        scale: settings.get(Knob::WindowScale).into(),
        fullscreen: settings.is_on(Knob::Fullscreen),
        vsync: settings.is_on(Knob::Vsync),
    }
}

pub(super) async fn main_loop(
    mut window: Window,
    atlas: Atlas,
    store: Store,
    opening: Opening,
    mut stats: Option<FrameStats>,
) -> Exit {
    let (visit, pack, ghosts) = match opening {
        Opening::Title => (None, None, Vec::new()),
        Opening::Levels(pack, ghosts) => (None, pack, ghosts),
        Opening::Map(visit) => (Some(*visit), None, Vec::new()),
    };
    // A player with no terminal is told of a crash at the title screen, but only once: it may be that screen's.
    let mut may_recover = visit.is_none();
    let (interrupts, graphics) = (Interrupts::catch(), Graphics::with(atlas));
    let (mut window_events, mut gamepads) = (WindowEvents::new(), Gamepads::new());
    let mut game = Game::new(store, Audio::start(), Language::of_system(), visit);
    game.standing_ghosts = ghosts;
    if let Some(Err(mistake)) = pack.map(|pack| game.open_pack(&pack)) {
        game.tell_player(mistake);
    }
    let (mut limiter, mut last_frame, mut livesplit) = (Limiter::new(), Instant::now(), LiveSplit::default());
    while !(game.is_over || is_quit_requested() || interrupts.have_come()) {
        let now = Instant::now();
        let frame = crash::guard(&mut game, |game| {
            window_events
                .poll(&mut window)
                .into_iter()
                .chain(gamepads.poll())
                .for_each(|event| game.handle(event));
            game.advance(now - std::mem::replace(&mut last_frame, now));
            game.draw(graphics.window_canvas());
        });
        match frame {
            Err(crash) if std::mem::take(&mut may_recover) => game.recover_from(&crash),
            frame => frame?,
        }
        livesplit.follow(&game.timing, &game.store.settings, &mut game.feedback);
        if let Some(stats) = &mut stats {
            stats.add(now.elapsed());
        }

        if let Some(strength) = game.take_rumble() {
            gamepads.rumble(strength);
        }
        if let Some(is_on) = window.fullscreen_change() {
            game.obey(Command::Set(Knob::Fullscreen, is_on.into()));
        }
        window.change_to(window_mode(&game.store.settings));
        limiter.wait(game.store.settings.get(Knob::FrameCap).into());
        next_frame().await;
    }
    livesplit.close();
    game.leave_mode()?;
    Ok(stats)
}

impl Game {
    pub(super) fn take_rumble(&mut self) -> Option<f32> {
        let is_wanted =
            self.controls.device == Some(Device::Gamepad) && self.store.settings.is_on(Knob::Rumble);
        self.feedback.rumble.take().filter(|_| is_wanted)
    }
}
