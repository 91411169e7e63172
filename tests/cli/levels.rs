use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Home, Ran};

fn maps() -> Vec<PathBuf> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("levels")).unwrap();
    files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "tmx"))
        .collect()
}

#[test]
fn every_level_has_a_route_and_one_with_all_its_notes() {
    assert!(maps().len() >= 3);
    for map in maps() {
        for (extension, least_notes) in [("replay", 0), ("notes.replay", 3)] {
            let output =
                Home::new().command("verify --json").arg(map.with_extension(extension)).output().unwrap();
            let verdict = &Ran::from(output).exits(0).json_lines()[0];
            assert!(verdict["deaths"] == 0 && verdict["desync"].is_null(), "{verdict}");
            assert!(verdict["level_changed"] == false, "{verdict}");
            assert!(verdict["notes"].as_u64().unwrap() >= least_notes, "{verdict}");
        }
    }
}
