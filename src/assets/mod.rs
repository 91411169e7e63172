//! Bytes by name, embedded in the executable, from disk or from a zip.

mod archive;
mod location;
mod palette;
mod stock;
mod text;
mod vorbis;

use std::borrow::Cow;

use rust_embed::Embed;
use serde::de::DeserializeOwned;

use crate::platform::downloads;
pub use crate::platform::downloads::have_arrived;
pub use archive::{Archive, ArchiveError, is_zip, zip_of};
pub use location::{Location, ReadError, is_absolute, open_regular_file};
pub use palette::Palette;
pub use text::{decode_text, decode_valid_text, escape_markup, is_unmarked_utf16, line_at, single_spaced};
pub use vorbis::Vorbis;
#[cfg(test)]
pub use vorbis::tests::second_of_music;

#[derive(Embed)]
#[folder = "assets/"]
#[prefix = "assets/"]
#[exclude = "source/*"]
#[cfg_attr(target_family = "wasm", exclude = "sounds/*.wav", exclude = "sounds/*.ogg")]
// Every language but English, and the letters that they need. `.ci/web` serves what is left out.
#[cfg_attr(target_family = "wasm", exclude = "text/[!e]*", exclude = "text/e[!n]*")]
#[cfg_attr(target_family = "wasm", exclude = "glyphs/*", exclude = "*/translations/*")]
#[allow_missing = true]
struct Assets;

#[derive(Embed)]
#[folder = "levels/"]
#[prefix = "levels/"]
#[exclude = "*.tiled-session"]
#[cfg_attr(not(test), exclude = "*.notes.replay")]
#[cfg_attr(target_family = "wasm", exclude = "translations/*")]
#[allow_missing = true]
struct Levels;

/// One of the game's own files, by its path in the project, such as `assets/sprites.png`. In a browser, a sound
/// or a language is missing until [`have_arrived`] says that it is here.
pub fn embedded(name: &str) -> Option<Cow<'static, [u8]>> {
    Assets::get(name)
        .or_else(|| Levels::get(name))
        .map(|file| file.data)
        .or_else(|| downloads::get(name).map(Cow::Owned))
}

/// A TOML file that `bake` wrote.
pub fn baked<T: DeserializeOwned>(name: &str) -> T {
    let bytes = embedded(name).unwrap_or_else(|| panic!("{name} is not baked"));
    toml::from_slice(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// Every name that [`embedded`] knows, sorted.
pub fn embedded_names() -> Vec<String> {
    let mut names: Vec<String> = Assets::iter().chain(Levels::iter()).map(Cow::into_owned).collect();
    names.sort();
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn listed_names_can_be_read_and_sources_are_left_out() {
        for name in embedded_names() {
            assert!(embedded(&name).is_some() && !name.starts_with("assets/source/"), "{name}");
        }
        assert!(embedded("Cargo.toml").is_none());
        assert!(embedded("assets/../Cargo.toml").is_none());
    }
}
