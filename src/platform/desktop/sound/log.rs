//! What the sound output does and when, on standard error, if `DOUBLE_AXEL_SOUND_LOG` is set.

use std::env;
use std::fmt::Arguments;
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

pub fn log(event: Arguments) {
    static IS_WANTED: LazyLock<bool> = LazyLock::new(|| env::var_os("DOUBLE_AXEL_SOUND_LOG").is_some());
    if *IS_WANTED {
        let seconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
        crate::platform::terminal::say(format_args!("sound {seconds:.6} {event}"));
    }
}
