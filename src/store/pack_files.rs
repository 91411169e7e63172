//! Keeps a copy of a pack file among the player's levels.

use std::io;
use std::path::{Path, PathBuf};

use crate::assets::Archive;
use crate::level::{self, Pack};
use crate::platform::files;
use crate::platform::page::WEB_PAGE;

/// Where in `folder` it now is. Another version of it gives way, and nothing else is replaced.
pub fn keep_pack_file(zip: &Archive, pack: &Pack, folder: &Path) -> io::Result<PathBuf> {
    let known = Vec::from_iter(level::custom_levels(folder).into_iter().flatten());
    let zips = || known.iter().filter_map(|known| Some((known, known.file.archive()?)));
    if let Some((_, same)) = zips().find(|(_, it)| it.has_same_files(zip) && it.verify().is_ok()) {
        return Ok(same.path().into());
    }
    // A pack that began as a copy of another may still have its id.
    let is_version =
        |known: &Pack| known.id.is_some() && (&known.id, &known.title) == (&pack.id, &pack.title);
    let named = folder.join(zip.path().file_name().unwrap_or_default());
    let path = match zips().find(|(known, _)| is_version(known)) {
        Some((_, old)) => {
            // A page has no way to give the old one back.
            if WEB_PAGE.is_none() {
                files::copy(old.path(), &files::unused_name(old.path(), "old", "bak"))?;
            }
            old.path().into()
        }
        None if files::exists(&named) => files::unused_name(&named, "copy", "zip"),
        None => named,
    };
    files::make_folder(folder)?;
    files::copy(zip.path(), &path)?;
    Ok(path)
}
