//! What a level of a pack is called in saves.

use std::path::{Path, PathBuf};

use crate::assets::{Location, is_zip};
use crate::platform::files;

/// Begins a key that starts from the player's folder of levels, so that the two can be moved together.
const FROM_CUSTOM: &str = "./";

/// The names that a custom level's progress may be under. No two kinds are spelt alike.
#[derive(Clone, Debug)]
pub struct SaveKeys {
    /// Its pack's id and its path in the pack: `id:caves/deep/a.tmx`.
    pub by_id: Option<String>,
    /// Its pack's folder and that path: `/home/me/caves/deep/a.tmx`, or `./caves/deep/a.tmx`.
    pub by_place: String,
    /// As version 1 of the saves had it, which several maps may share: `caves/deep/a`.
    pub in_version_1: String,
    /// The end of its place, which moving the pack leaves alone: `caves/deep/a.tmx`.
    ending: PathBuf,
}

/// What the keys of one pack's levels begin with.
pub(super) struct PackKeys {
    id: Option<String>,
    place: String,
    /// Of the folder, as it was reached and as it is on disk.
    pub folder_name: String,
    real_name: PathBuf,
}

impl PackKeys {
    /// `file` is the pack's list, or its one map.
    pub fn new(file: &Location, id: Option<&str>, custom_folder: Option<&Path>) -> Self {
        let (folder, file) = (file.real_path().with_file_name(""), file.path());
        let name = file.parent().and_then(|it| if is_zip(it) { it.file_stem() } else { it.file_name() });
        let within = custom_folder.and_then(files::real_path).and_then(|it| folder.strip_prefix(it).ok());
        let spelt = |path: &Path| path.join("").to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        Self {
            id: id.map(|id| format!("id:{}/", id.replace('%', "%25").replace('/', "%2F"))),
            place: within.map_or_else(|| spelt(&folder), |path| format!("{FROM_CUSTOM}{}", spelt(path))),
            folder_name: name.unwrap_or_default().display().to_string(),
            real_name: folder.file_name().unwrap_or_default().into(),
        }
    }

    /// `path` is from the pack's folder, with `/` between its parts.
    pub fn of_level(&self, path: &str, name_in_version_1: &str) -> SaveKeys {
        SaveKeys {
            by_id: self.id.as_ref().map(|id| format!("{id}{path}")),
            by_place: format!("{}{path}", self.place),
            in_version_1: format!("{}/{name_in_version_1}", self.folder_name),
            ending: self.real_name.join(path),
        }
    }
}

impl SaveKeys {
    pub fn today(&self) -> &String {
        self.by_id.as_ref().unwrap_or(&self.by_place)
    }

    /// Whether `key` is that of a map which is no longer there, and which had this one's name and folder's name.
    pub fn may_have_moved_from(&self, key: &str, custom_folder: &Path) -> bool {
        (key.starts_with(FROM_CUSTOM) || Path::new(key).is_absolute()) && {
            let path = custom_folder.join(key);
            path.ends_with(&self.ending) && !Location::at(&path).is_there()
        }
    }
}
