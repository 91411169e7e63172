mod mutated;
mod records;
mod saves;
mod settings;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        fs::create_dir(home.path("saves")).and_then(|()| fs::write(home.path(name), content)).unwrap();
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn open(&self) -> Store {
        Store::open(Folders::under(self.0.path().into()))
    }
}

fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name)).unwrap()
}

fn next_notices(store: &mut Store) -> String {
    let wait = |_| {
        std::thread::sleep(std::time::Duration::from_millis(2));
        store.notices().join("\n")
    };
    (0..30_000).map(wait).find(|notices| !notices.is_empty()).expect("no notice came")
}
