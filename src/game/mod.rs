//! The window, the devices, and the loop that joins them to the game.

mod crash;
mod desk;
mod devices;
#[expect(clippy::module_inception)]
mod game;
mod guide;
mod ledger;
mod livesplit;
mod pace;
mod play;
mod review;
mod search;
mod session;
mod stats;
mod story;
#[cfg(test)]
mod tests;
mod tools;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use macroquad::input::is_quit_requested;
use macroquad::window::next_frame;
use signal_hook::consts::{SIGINT, SIGTERM};

use self::desk::Desk;
use self::devices::WindowEvents;
use self::game::Game;
pub use self::session::Visit;
pub use self::stats::FrameStats;
pub use self::tools::viewer::ReplayFile;
use crate::audio::Audio;
use crate::platform::Gamepads;
use crate::platform::window::{self, WindowMode};
use crate::store::{Folders, Knob, Settings, Store};
use crate::view::{Graphics, PICTURE, art};

type Ending = Result<Option<FrameStats>, Box<dyn std::error::Error>>;

/// Plays from the title, or plays one map, until the player leaves. Frames are timed only if `stats` is given.
pub fn launch(visit: Option<Visit>, stats: Option<FrameStats>) -> Ending {
    let store = Store::open(Folders::locate());
    window::run(window_mode(&store.settings), &art::icon(), main_loop(store, visit, stats))?
}

fn window_mode(settings: &Settings) -> WindowMode {
    WindowMode {
        size: PICTURE.as_uvec2() * u32::from(settings.get(Knob::WindowScale)),
        fullscreen: settings.is_on(Knob::Fullscreen),
        vsync: settings.is_on(Knob::Vsync),
    }
}

async fn main_loop(store: Store, visit: Option<Visit>, mut stats: Option<FrameStats>) -> Ending {
    // A player with no terminal is told of a crash at the title screen, but only once: it may be that screen's.
    let mut may_recover = visit.is_none();
    let (interrupted, graphics, mut mode) =
        (catch_interrupts(), Graphics::new(), window_mode(&store.settings));
    let (mut window_events, mut gamepads) = (WindowEvents::new(), Gamepads::new());
    let mut game = Game::new(Desk::new(store, Audio::start()), visit);
    let (mut limiter, mut last_frame) = (pace::Limiter::new(), Instant::now());
    let mut livesplit = livesplit::LiveSplit::default();
    while !(game.is_over || is_quit_requested() || interrupted.load(Ordering::Relaxed)) {
        let now = Instant::now();
        let frame = crash::guard(&mut game, |game| {
            window_events.poll().into_iter().chain(gamepads.poll()).for_each(|event| game.handle(event));
            game.advance(now - std::mem::replace(&mut last_frame, now));
            game.draw(graphics.window_canvas());
        });
        match frame {
            Err(crash) if std::mem::take(&mut may_recover) => game.recover_from(&crash),
            frame => frame?,
        }
        livesplit.follow(&mut game.desk);
        if let Some(stats) = &mut stats {
            stats.add(now.elapsed());
        }

        if let Some(strength) = game.desk.rumble.take() {
            gamepads.rumble(strength);
        }
        mode.change_to(window_mode(&game.desk.store.settings));
        limiter.wait(game.desk.store.settings.get(Knob::FrameCap).into());
        next_frame().await;
    }
    livesplit.close();
    game.close()?;
    Ok(stats)
}

/// Ctrl+C in the terminal leaves as closing the window does. A second one ends the process at once.
fn catch_interrupts() -> Arc<AtomicBool> {
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        // If these fail, the signal keeps its usual effect.
        let _ = signal_hook::flag::register_conditional_default(signal, interrupted.clone());
        let _ = signal_hook::flag::register(signal, interrupted.clone());
    }
    interrupted
}
