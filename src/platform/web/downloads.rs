//! The game's own files that are fetched when they are first wanted.

use super::script::{da_downloaded, da_have_arrived, slice};

/// Asks for those whose names begin with `prefix`.
pub fn have_arrived(prefix: &str) -> bool {
    da_have_arrived(&slice(prefix))
}

pub fn get(name: &str) -> Option<Vec<u8>> {
    da_downloaded(&slice(name)).bytes()
}
