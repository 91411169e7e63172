//! How a replay names its level, so that the two can be moved together.

use std::path::{Component, Path, PathBuf};

use super::Header;
use crate::assets::{self, Location};
use crate::level::{load_gameplay, released};
use crate::platform::files::{self, with_real_folder};

/// One of the game's own levels, by a name such as `garden-1`, or a room of the Lab, such as `lab/coyote`.
pub fn builtin_level(name: &str) -> Option<Location> {
    let file = match name.to_lowercase() {
        name if name.contains('.') => return None,
        room if room.starts_with("lab/") => format!("assets/{room}.tmx"),
        name => format!("levels/{name}.tmx"),
    };
    assets::embedded(&file).map(|_| Location::Embedded(file))
}

/// The name of a built-in level, or else the way from the replay's folder to the map.
pub fn name_level(level: &Location, replay: &Path) -> String {
    match level {
        Location::Embedded(file) => file
            .trim_start_matches("levels/")
            .trim_start_matches("assets/")
            .trim_end_matches(".tmx")
            .to_owned(),
        Location::Disk(_) | Location::Packed(..) => {
            let map = level.real_path();
            let replay = with_real_folder(replay);
            let path = replay.parent().and_then(|folder| pathdiff::diff_paths(&map, folder)).unwrap_or(map);
            let name = path.to_string_lossy().replace('\\', "/");
            if builtin_level(&name).is_some() { format!("./{name}") } else { name }
        }
    }
}

/// The built-in level that `name` would have meant, had it not led to the file `found`.
pub fn hidden_builtin(name: &str, found: &Location) -> Option<Location> {
    builtin_level(tidied(name)).filter(|_| !matches!(found, Location::Embedded(_)))
}

impl Header {
    /// Whether its hash is that of some version of the built-in `level`.
    pub fn has_hash_of(&self, level: &Location) -> bool {
        self.level_hash.is_some_and(|hash| {
            released::built_in_name(level).is_some_and(|name| released::hashes(name).contains(&hash))
                || load_gameplay(level).is_ok_and(|today| today.gameplay_hash_under(self.rules()) == hash)
        })
    }
}

/// Without a comment, or what a spreadsheet adds.
fn tidied(name: &str) -> &str {
    name.split('#').next().unwrap_or_default().trim_matches([' ', '\t', ',', ';', '"', '\''])
}

/// Looks from the replay's folder, then from the current one, then among the built-in levels.
pub fn find_level(name: &str, replay: &Location) -> Option<Location> {
    [name, tidied(name)].into_iter().find_map(|name| {
        let path = PathBuf::from(name.replace('\\', "/"));
        let found = match replay {
            Location::Disk(file) => [file.with_file_name("").join(&path), path].iter().find_map(|it| {
                let zipped = || Some(Location::at(it)).filter(|it| it.archive().is_some() && it.is_there());
                any_case(it).map(Location::Disk).or_else(zipped)
            }),
            Location::Embedded(_) | Location::Packed(..) => {
                Some(replay.join(name)).filter(Location::is_there)
            }
        };
        found.or_else(|| builtin_level(name))
    })
}

/// [`find_level`], or else the mistake and its fix.
pub fn require_level(name: &str, replay: &Location) -> Result<Location, String> {
    find_level(name, replay).ok_or_else(|| {
        format!(
            "its level {name:?} is not beside it, in the current folder or built in; correct its `level:` line"
        )
    })
}

/// The file at `path`, or one whose path differs from it only in letter case.
fn any_case(path: &Path) -> Option<PathBuf> {
    let mut found = PathBuf::new();
    for part in path.components() {
        let exact = found.join(part);
        found = match part {
            Component::Normal(name) if !files::exists(&exact) => {
                let entries = files::list(&Path::new(".").join(&found)).ok()?;
                found.join(
                    entries
                        .iter()
                        .filter_map(|it| it.file_name())
                        .find(|it| it.eq_ignore_ascii_case(name))?,
                )
            }
            _ => exact,
        };
    }
    files::is_file(&found).then_some(found)
}
