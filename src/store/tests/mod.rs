mod edits;
mod mutated;
mod records;
mod released;
mod saves;
mod settings;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;

/// The folders of `tests/fixtures`.
pub(crate) const RELEASES: [&str; 2] = ["v1", "v2"];

pub(crate) struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A copy of the folder that one of the [`RELEASES`] wrote.
    pub fn released(release: &str) -> Self {
        let home = Self::new();
        copy_folder(&fixture_path(release).join("home"), home.0.path());
        home
    }

    fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        fs::create_dir(home.path("saves")).and_then(|()| fs::write(home.path(name), content)).unwrap();
        home
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
        path
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn open(&self) -> Store {
        Store::open(Folders::under(self.0.path().into()))
    }
}

pub(crate) fn fixture(name: &str) -> String {
    fs::read_to_string(fixture_path(name)).unwrap()
}

pub(crate) fn fixture_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_folder(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}

pub(crate) fn next_notices(store: &mut Store) -> String {
    let wait = |_| {
        std::thread::sleep(std::time::Duration::from_millis(2));
        Vec::from_iter(store.notices().iter().map(ToString::to_string)).join("\n")
    };
    (0..30_000).map(wait).find(|notices| !notices.is_empty()).expect("no notice came")
}
