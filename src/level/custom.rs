//! The maps and packs in the player's own folder.

use std::path::Path;
use std::sync::Arc;

use super::pack::{PACK_FILE, Pack};
use crate::assets::Location;
use crate::platform::files;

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
    for path in files::list(folder).unwrap_or_default() {
        let is_map = path
            .extension()
            .is_some_and(|it| ["tmx", "tmj", "json"].iter().any(|known| it.eq_ignore_ascii_case(known)));
        if is_map || files::exists(&path.join(PACK_FILE)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            found.push(open(&path).map_err(|mistake| (name, mistake)));
        } else if depth < DEEPEST && files::is_folder(&path) {
            look_in(&path, depth + 1, found);
        }
    }
}

/// A pack's folder, its list, or a map.
pub fn open(path: &Path) -> Result<Arc<Pack>, String> {
    let list = if files::is_folder(path) { path.join(PACK_FILE) } else { path.into() };
    let pack =
        if list.ends_with(PACK_FILE) { Pack::load(&Location::Disk(list)) } else { Ok(Pack::single(path)) };
    pack.map(Arc::new).map_err(|problem| problem.to_string())
}
