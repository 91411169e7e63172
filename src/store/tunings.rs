//! The tuning files that the Lab saves, which `--tuning` reads too.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use crate::assets::Location;
use crate::platform::files;
use crate::sim::tuning::KEYS;
use crate::sim::{Changes, Tuning};
use crate::text::text;

fn text_of(tuning: &Tuning) -> String {
    let entries = KEYS.iter().map(|key| {
        let value = (key.get)(tuning);
        let is_bare = value.parse::<f32>().is_ok() || value.parse::<bool>().is_ok();
        let quote = if is_bare { "" } else { "\"" };
        format!("\n# {}\n{} = {quote}{value}{quote}\n", key.doc, key.name)
    });
    format!("# A tuning from the Lab. Give this file to --tuning.\n{}", entries.collect::<String>())
}

/// Under the first name that is free.
pub fn save(folder: &Path, tuning: &Tuning) -> Result<PathBuf, String> {
    let write = || {
        files::make_folder(folder)?;
        let mut number = 0_u64;
        loop {
            number += 1;
            let path = folder.join(format!("lab-{number}.toml"));
            match files::write_new(&path, text_of(tuning).as_bytes()) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                written => return written.map(|()| path),
            }
        }
    };
    write().map_err(|error| {
        text!("store-tuning-not-saved", folder = folder.display().to_string(), cause = error.to_string())
    })
}

/// Newest first.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::list(folder).unwrap_or_default();
    paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")));
    paths.sort_by_cached_key(|path| Reverse((files::modified(path), path.clone())));
    paths
}

pub fn load(path: &Path) -> Result<Changes, String> {
    let (file, mut changes) = (Location::Disk(path.into()), Changes::default());
    let text = file.read_text().map_err(|error| format!("{file}: {error}; {}", error.fix()))?;
    changes.add_file(&text).map_err(|error| format!("{file}: {error}"))?;
    Ok(changes)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_key_is_read_back_and_no_file_is_overwritten() {
        let (folder, mut tuning) = (tempfile::tempdir().unwrap(), Tuning::default());
        KEYS.iter().for_each(|key| (key.turn)(&mut tuning, true));
        assert_eq!(tuning.changes_from(&Tuning::default()).len(), KEYS.len());
        let theirs = folder.path().join("lab-1.toml");
        fs::write(&theirs, "gravity = 1").unwrap();
        let path = save(folder.path(), &tuning).unwrap();
        assert_eq!(load(&path).unwrap().on(&Tuning::default()), tuning);
        assert!(load(&theirs).unwrap_err().contains("lab-1.toml: line 1: `gravity` cannot be `1`"));
        assert_eq!(list(folder.path()), [path, theirs.clone()]);
        assert!(save(&theirs, &Tuning::default()).unwrap_err().contains("was not saved"));
    }
}
