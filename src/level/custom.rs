//! The maps and packs in the player's own folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::pack::{PACK_FILE, Pack};
use crate::assets::Location;

/// Folders that are not packs are looked into this deep.
const DEEPEST: usize = 3;

/// Each pack, or its name and what is wrong with it. A lone map is a pack of one.
pub type CustomLevels = Vec<Result<Arc<Pack>, (String, String)>>;

pub fn custom_levels(folder: &Path) -> CustomLevels {
    let mut found = Vec::new();
    look_in(folder, 0, &mut found);
    found
}

fn look_in(folder: &Path, depth: usize, found: &mut CustomLevels) {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    for path in paths {
        let is_map = path
            .extension()
            .is_some_and(|it| ["tmx", "tmj", "json"].iter().any(|known| it.eq_ignore_ascii_case(known)));
        if is_map || path.join(PACK_FILE).exists() {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            found.push(open(&path).map_err(|mistake| (name, mistake)));
        } else if depth < DEEPEST && path.is_dir() {
            look_in(&path, depth + 1, found);
        }
    }
}

/// A pack's folder, its list, or a map.
pub fn open(path: &Path) -> Result<Arc<Pack>, String> {
    let list = if path.is_dir() { path.join(PACK_FILE) } else { path.into() };
    let pack =
        if list.ends_with(PACK_FILE) { Pack::load(&Location::Disk(list)) } else { Ok(Pack::single(path)) };
    pack.map(Arc::new).map_err(|problem| problem.to_string())
}
