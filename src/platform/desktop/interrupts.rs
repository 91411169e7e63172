//! Requests from outside to stop, such as Ctrl+C in the terminal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};

pub struct Interrupts(Arc<AtomicBool>);

impl Interrupts {
    /// The first is only noted, so that the program can leave in good order. A second ends it at once.
    pub fn catch() -> Self {
        let has_come = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            // If these fail, the signal keeps its usual effect.
            let _ = signal_hook::flag::register_conditional_default(signal, has_come.clone());
            let _ = signal_hook::flag::register(signal, has_come.clone());
        }
        Self(has_come)
    }

    pub fn have_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
