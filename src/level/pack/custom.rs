//! The maps and packs in the player's own folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{PACK_FILE, Pack};
use crate::assets::{Archive, Location, is_zip};
use crate::level::{Place, Problem, pack_file};
use crate::platform::files;

/// Folders that are not packs are looked into this deep.
const DEEPEST: usize = 3;

/// Each pack, or its name and what is wrong with it. A lone map is a pack of one.
pub type CustomLevels = Vec<Result<Arc<Pack>, (String, String)>>;

pub fn custom_levels(folder: &Path) -> CustomLevels {
    let mut paths = Vec::new();
    look_in(folder, 0, &mut paths);
    let mut found = CustomLevels::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let pack = read(&path, Some(folder)).map(|mut pack| {
            let twin = found.iter().flatten().find(|other| other.id.is_some() && other.id == pack.id);
            pack.warnings.extend(twin.map(|twin| {
                let cause = format!("it has the id of {}, so the two share their saves", twin.file);
                Problem::new(&pack.file, Place::File, cause, "if they are different packs, change one id")
            }));
            Arc::new(pack)
        });
        found.push(pack.map_err(|mistake| (name, mistake)));
    }
    found
}

fn look_in(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) {
    for path in files::list(folder).unwrap_or_default() {
        let is_map = path
            .extension()
            .is_some_and(|it| ["tmx", "tmj", "json"].iter().any(|known| it.eq_ignore_ascii_case(known)));
        if is_map || is_zip(&path) || files::exists(&path.join(PACK_FILE)) {
            found.push(path);
        } else if depth < DEEPEST && files::is_folder(&path) {
            look_in(&path, depth + 1, found);
        }
    }
}

/// A pack's folder, its zip, its list, or a map. Its keys are not for saves.
pub fn open(path: &Path) -> Result<Arc<Pack>, String> {
    read(path, None).map(Arc::new)
}

/// As [`open`], with the keys that its levels have for the player whose folder of levels is `custom_folder`.
pub fn open_for_saves(path: &Path, custom_folder: &Path) -> Result<Arc<Pack>, String> {
    read(path, Some(custom_folder)).map(Arc::new)
}

fn read(path: &Path, custom_folder: Option<&Path>) -> Result<Pack, String> {
    let list = if files::is_folder(path) {
        Ok(Location::Disk(path.join(PACK_FILE)))
    } else if is_zip(path) {
        pack_file::list_in(&Archive::open(path))
    } else if path.ends_with(PACK_FILE) {
        Ok(Location::at(path))
    } else {
        return Ok(Pack::single(path, custom_folder));
    };
    list.and_then(|list| Pack::read(&list, false, custom_folder)).map_err(|problem| problem.to_string())
}
