//! The tuning files that the Lab saves, which `--tuning` reads too.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::assets::Location;
use crate::sim::Tuning;
use crate::sim::tuning::KEYS;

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
        fs::create_dir_all(folder)?;
        let mut number = 0_u64;
        loop {
            number += 1;
            let path = folder.join(format!("lab-{number}.toml"));
            let mut file = match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                opened => opened?,
            };
            // Half a file would load as another tuning.
            let written = file.write_all(text_of(tuning).as_bytes()).and_then(|()| file.sync_all());
            return written.inspect_err(|_| _ = fs::remove_file(&path)).map(|()| path);
        }
    };
    write().map_err(|error| {
        let fix = "check that it is a folder that you may write to, and that the disk has room";
        format!("{}: the tuning was not saved: {error}; {fix}", folder.display())
    })
}

/// Newest first.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_toml = |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
    let mut files: Vec<PathBuf> = entries.filter(is_toml).collect();
    files.sort_by_cached_key(|path| {
        Reverse((fs::metadata(path).and_then(|it| it.modified()).ok(), path.clone()))
    });
    files
}

pub fn load(path: &Path) -> Result<Tuning, String> {
    load_over(Tuning::default(), path)
}

/// Keys that the file leaves out stay as they are in `tuning`.
pub fn load_over(mut tuning: Tuning, path: &Path) -> Result<Tuning, String> {
    let file = Location::Disk(path.into());
    let text = file.read_text().map_err(|error| format!("{file}: {error}; {}", error.fix()))?;
    tuning.apply_file(&text).map_err(|error| format!("{file}: {error}"))?;
    Ok(tuning)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_read_back_and_no_file_is_overwritten() {
        let (folder, mut tuning) = (tempfile::tempdir().unwrap(), Tuning::default());
        KEYS.iter().for_each(|key| (key.turn)(&mut tuning, true));
        assert_eq!(tuning.changes_from(&Tuning::default()).len(), KEYS.len());
        let theirs = folder.path().join("lab-1.toml");
        fs::write(&theirs, "gravity = 1").unwrap();
        let path = save(folder.path(), &tuning).unwrap();
        assert_eq!(load(&path), Ok(tuning));
        assert!(load(&theirs).unwrap_err().contains("lab-1.toml: line 1: `gravity` cannot be `1`"));
        assert_eq!(list(folder.path()), [path, theirs.clone()]);
        assert!(save(&theirs, &Tuning::default()).unwrap_err().contains("was not saved"));
    }
}
