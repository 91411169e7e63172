//! With `UPDATE_GENERATED=1`, these tests write the generated files and tables in place of comparing them.

mod reach;
mod reference;

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::assets::Location;
use crate::level::{self, look};
use crate::sim::{Class, Settings};

fn in_repository(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
}

#[track_caller]
fn assert_generated(name: &str, wanted: &str) {
    let path = in_repository(name);
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        write(&path, wanted);
    }
    let found = fs::read_to_string(path).unwrap_or_default().replace("\r\n", "\n");
    assert!(found == wanted, "{name} is out of date; run this test with UPDATE_GENERATED=1");
}

fn new_project() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files("pack", &Launcher::direct("game")) {
        write(&folder.path().join(name), bytes);
    }
    folder
}

#[test]
fn the_campaign_has_the_same_project_run_through_cargo() {
    let cargo = Launcher { program: "cargo".into(), prefix: "run --".into() };
    for (name, bytes) in editor_files("levels", "../assets/tilesets", &cargo) {
        assert_generated(&format!("levels/{name}"), &String::from_utf8(bytes).unwrap());
    }
}

#[test]
fn each_template_makes_its_class_at_its_usual_size_with_its_defaults() {
    let project = new_project();
    let file = project.path().join("test.tmx");
    for &class in Class::ALL {
        let spawn = if class == Class::Spawn { "" } else { "<object type='spawn' x='8' y='8'/>" };
        let path = class.property("path").map_or("", |_| "<property name='path' value='2'/>");
        let map = format!(
            "<map width='30' height='30' tilewidth='8' tileheight='8'><objectgroup>{spawn}\
             <object id='1' template='templates/{}.tx' x='80' y='80'><properties>{path}</properties></object>\
             <object id='2' x='0' y='0'><polyline points='0,0 8,0'/></object>\
             <object id='3' type='exit' x='200' y='80'/></objectgroup></map>",
            class.name()
        );
        write(&file, map);
        let level = level::load(&Location::Disk(file.clone())).unwrap();
        let item = level.blueprint.items.iter().find(|item| item.class == class).unwrap();
        assert_eq!(item.bounds().max - item.bounds().min, class.spec().size, "{class:?}");
        assert_eq!((&item.settings, &level.warnings), (&Settings::default(), &Vec::new()), "{class:?}");
    }
}

#[test]
fn the_starter_shows_every_class_and_needs_no_file_outside_its_folder() {
    let project = new_project();
    let level = level::load(&Location::Disk(project.path().join(STARTER))).unwrap();
    for class in Class::ALL {
        assert!(level.blueprint.items.iter().any(|item| item.class == *class), "{class:?}");
    }
    for file in level.files {
        assert!(matches!(&file, Location::Disk(path) if path.starts_with(&project)), "{file}");
    }
}

#[test]
fn each_class_is_offered_on_layers_by_a_type_that_no_object_type_replaces() {
    let types = types::property_types();
    for class in Class::ALL {
        let named = Vec::from_iter(types.iter().filter(|it| it["name"] == class.name()));
        let [for_objects, for_layers] = named[..] else { panic!("{named:?}") };
        assert_eq!(
            [&for_objects["useAs"], &for_layers["useAs"]],
            [&json!(["object", "tile"]), &json!(["layer"])]
        );
        assert_eq!(for_objects["members"], for_layers["members"]);
    }
}

#[test]
fn the_map_class_offers_what_the_reader_knows() {
    let mut offered: Vec<&str> = fields::of_map().iter().map(|field| field.name).collect();
    let mut known = [&level::info::NAMES[..], &[look::BACKDROP, look::ROCK, look::ROCK_TOP]].concat();
    offered.sort_unstable();
    known.sort_unstable();
    assert_eq!(offered, known);
}

/// Windows allows no quotes in names, so Tiled splits none there.
#[cfg(unix)]
#[test]
fn a_path_that_tiled_split_is_mended_unless_two_maps_fit() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["the \"big one\".tmx", "a b.tmx", "ab.tmx", "\"c\".tmx", "c\"\".tmx"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let open =
        |pieces: &[&str]| open_map(&pieces.iter().map(PathBuf::from).collect::<Vec<_>>(), folder.path());
    assert_eq!(open(&["/absent/the big", "one.tmx"]), Some("the \"big one\".tmx".into()));
    assert_eq!(open(&["/absent/my", "pack/a b.tmx"]), Some("a b.tmx".into()));
    assert_eq!([open(&["/absent/c.tmx"]), open(&["/absent/d.tmx"]), open(&[])], [None, None, None]);
}
