//! The progress bar in the terminal.

use std::sync::{Mutex, MutexGuard, PoisonError};

use indicatif::ProgressBar;

/// That of the work in hand.
pub fn bar() -> MutexGuard<'static, Option<ProgressBar>> {
    static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);
    BAR.lock().unwrap_or_else(PoisonError::into_inner)
}
