//! Long work: a bar on the terminal, and `--time-limit`.
//!
//! A thread of its own draws the bar and ends the process at the limit, so the work need not look at a clock.

use std::fmt::Display;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::inputs::parse_seconds;
use crate::platform::Interrupts;
pub use crate::platform::terminal::uninterrupted;
use crate::platform::terminal::{bar, printable, say_at_once};

/// Work that is over sooner shows nothing.
const QUIET_TIME: Duration = Duration::from_secs(1);
const REDRAW_TIME: Duration = Duration::from_millis(100);
const STEPS: u64 = 1000;

type Clearing = Box<dyn FnOnce() + Send>;
static CLEARING: Mutex<Option<(Interrupts, Clearing)>> = Mutex::new(None);

#[derive(clap::Args)]
pub struct TimeLimit {
    /// Give up after this long, with exit status 2 [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
}

/// Dropping it clears the bar and lifts the limit.
#[must_use]
pub struct Progress(());

impl TimeLimit {
    /// For a command to call once.
    pub fn start(&self) -> Progress {
        let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {elapsed:>3} {wide_msg}");
        let hidden = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden());
        *bar() = Some(hidden.with_style(style.expect("the template is valid")).with_message("starting"));
        let (began, limit) = (Instant::now(), self.time_limit.unwrap_or(Duration::MAX));
        thread::spawn(move || watch(began, limit));
        Progress(())
    }
}

impl Progress {
    /// For work that minds the time itself.
    pub fn unlimited() -> Self {
        TimeLimit { time_limit: None }.start()
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        bar().take().inspect(|bar| bar.finish_and_clear());
    }
}

/// Names the work in hand, as in `rating a.tmx`.
pub fn doing(work: impl Display) {
    bar().as_ref().inspect(|bar| bar.set_message(printable(work)));
}

/// Fills the bar to a share from 0 to 1.
pub fn reached(share: f32) {
    bar().as_ref().inspect(|bar| bar.set_position((share * STEPS as f32) as u64));
}

/// Has `clear` called if the time limit or an interrupt ends the work in hand.
pub fn if_cut_short(clear: impl FnOnce() + Send + 'static) {
    if let Ok(mut clearing) = CLEARING.lock() {
        *clearing = Some((Interrupts::catch(), Box::new(clear)));
    }
}

fn watch(began: Instant, limit: Duration) {
    loop {
        thread::sleep(REDRAW_TIME.min(limit.saturating_sub(began.elapsed())));
        let Some(bar) = &*bar() else { return };
        let is_late = began.elapsed() >= limit;
        let clearing = CLEARING.lock().ok().and_then(|mut it| it.take_if(|it| is_late || it.0.have_come()));
        if is_late || clearing.is_some() {
            clearing.into_iter().for_each(|(_, clear)| clear());
            bar.finish_and_clear();
            let (seconds, work) = (limit.as_secs_f64(), bar.message());
            let fix = "raise --time-limit, or leave it out";
            say_at_once(match is_late {
                true => format!("error: the time limit of {seconds} s ran out while {work}; {fix}"),
                false => format!("error: interrupted while {work}; nothing was written"),
            });
            // Without the exit handlers, which would free a graphics driver that is still in use.
            signal_hook::low_level::exit(2);
        }
        if began.elapsed() >= QUIET_TIME && bar.is_hidden() {
            // It stays hidden unless standard error is a terminal.
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.tick();
    }
}
