//! Requests from outside to stop, such as Ctrl+C in the terminal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};

pub struct Interrupts(Arc<AtomicBool>);

impl Interrupts {
    /// Each is only noted, so that the program can leave in good order. A second from the keyboard ends it at once.
    pub fn catch() -> Self {
        let (has_come, was_typed) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(false)));
        #[cfg(unix)]
        let (typed, hang_up) = ([SIGINT, signal_hook::consts::SIGQUIT], hang_up());
        #[cfg(not(unix))]
        let (typed, hang_up) = ([SIGINT], None);
        // If these fail, the signal keeps its usual effect.
        for signal in typed {
            let _ = signal_hook::flag::register_conditional_default(signal, was_typed.clone());
            let _ = signal_hook::flag::register(signal, was_typed.clone());
        }
        // The others come in pairs from a closing terminal, from logging out, and from `timeout`.
        for signal in typed.into_iter().chain([SIGTERM]).chain(hang_up) {
            let _ = signal_hook::flag::register(signal, has_come.clone());
        }
        Self(has_come)
    }

    pub fn have_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The signal that the terminal has gone, unless the game was started to outlive it, as by `nohup`.
#[cfg(unix)]
fn hang_up() -> Option<std::ffi::c_int> {
    use signal_hook::consts::SIGHUP;
    const IGNORE: usize = 1;
    unsafe extern "C" {
        fn signal(number: std::ffi::c_int, handler: usize) -> usize;
    }
    // SAFETY: it installs no code, and gives the handler that there was.
    (unsafe { signal(SIGHUP, IGNORE) } != IGNORE).then_some(SIGHUP)
}
