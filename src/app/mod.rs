//! The window, the devices, and the loop that joins them to the simulation.

mod buttons;
mod clip;
mod keyboard;
mod pace;
mod play;
pub mod shot;
#[cfg(test)]
mod tests;
mod window;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use macroquad::input::is_quit_requested;
use macroquad::window::next_frame;
use signal_hook::consts::{SIGINT, SIGTERM};

pub use play::Programme;
pub use window::NoDisplay;

use crate::audio::{Audio, Effect, Track};
use crate::replay::ReplayError;
use crate::view::Graphics;

const MOST_FRAMES_A_SECOND: u32 = 240;

/// Plays until the programme ends or the player leaves.
pub fn launch(programme: Programme) -> Result<Result<(), ReplayError>, NoDisplay> {
    window::run(main_loop(programme))
}

async fn main_loop(programme: Programme) -> Result<(), ReplayError> {
    let interrupted = catch_interrupts();
    let (graphics, audio) = (Graphics::new(), Audio::start());
    let (mut keyboard, mut limiter) = (keyboard::Keyboard::new(), pace::Limiter::new());
    let mut play = play::Play::new(programme);
    let mut last_frame = Instant::now();
    while !(play.is_over() || is_quit_requested() || interrupted.load(Ordering::Relaxed)) {
        keyboard.poll().into_iter().for_each(|signal| play.handle(signal));
        let now = Instant::now();
        play.advance(now - std::mem::replace(&mut last_frame, now), |events, footstep| {
            audio.hear(events);
            footstep.map(Effect::footstep).into_iter().for_each(|effect| audio.play(effect));
        });
        let info = &play.attempt.course.level.info;
        audio.set_music(Some(Track::Chapter(info.music.or(info.theme).unwrap_or_default())));
        play.draw(graphics.window_canvas());
        limiter.wait(MOST_FRAMES_A_SECOND);
        next_frame().await;
    }
    play.leave()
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
