//! What cannot be read stops a map only if the level needs it.

use super::formats::JSON;
use super::*;
use crate::level::{inspect, load_gameplay};

const GONE: &str = r#"<tileset firstgid="100" source="gone.tsx"/>"#;

/// That `more` changes nothing of the gameplay. Gives the warnings and the advice.
#[track_caller]
fn assert_harmless(folder: &Folder, more: &str) -> [Vec<String>; 2] {
    let floor = tiles("floor", [0, 0, 0, 0, 2, 2, 2, 2]);
    let file = folder.write("map.tmx", map(&(floor.clone() + more)));
    let loaded = load(&file).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(loaded.blueprint, level(&floor).blueprint);
    assert_eq!(load_gameplay(&file).unwrap(), loaded.blueprint);
    [loaded.warnings, loaded.advice].map(|found| found.iter().map(ToString::to_string).collect())
}

#[test]
fn a_missing_file_that_nothing_needs_is_only_advice() {
    let folder = Folder::new();
    folder.write("bush.tx", format!(r#"<template>{GONE}<object type="scenery" gid="100"/></template>"#));
    for (more, name) in [
        (GONE, "gone.tsx"),
        (
            r#"<tileset firstgid="9" tilewidth="8" tileheight="8"><image source="gone.png"/></tileset>"#,
            "gone.png",
        ),
        (r#"<group visible="0"><imagelayer><image source="gone.png"/></imagelayer></group>"#, "gone.png"),
        (r#"<objectgroup><object type="scenery" template="gone.tx" visible="0"/></objectgroup>"#, "gone.tx"),
        (r#"<objectgroup visible="0"><object template="bush.tx"/></objectgroup>"#, "gone.tsx"),
    ] {
        let [warnings, advice] = assert_harmless(&folder, more);
        assert_eq!((warnings.len(), advice.len()), (0, 1), "{more}");
        assert_mentions(&advice[0], &[name, "does not need it"]);
        assert!(inspect(&Location::Disk(folder.0.path().join("map.tmx"))).is_ok());
    }
}

#[test]
fn damage_that_changes_no_gameplay_is_only_a_warning() {
    let folder = Folder::new();
    folder.write("cut.tsx", "<tileset");
    folder.image("huge.png", 8193, 1);
    let collection = r#"<tileset firstgid="9" tilewidth="9000" tileheight="32">
        <tile id="0"><image source="set.png"/></tile>
        <tile id="1"><image source="huge.png" width="9000" height="1"/></tile>
        </tileset><objectgroup><object gid="9"/></objectgroup>"#;
    let bush = format!(r#"{GONE}<objectgroup><object type="scenery" gid="100"/></objectgroup>"#);
    for (more, word) in [
        (r#"<tileset firstgid="9" source="cut.tsx"/>"#, "cut.tsx"),
        (r#"<tileset firstgid="9" source=".."/>"#, "not a regular file"),
        (
            r#"<tileset firstgid="9" tilewidth="8" tileheight="8"><image source="huge.png"/></tileset>"#,
            "8193",
        ),
        (
            r#"<imagelayer visible="0"><image source="huge.png" width="8193" height="1"/></imagelayer>"#,
            "8193",
        ),
        (r#"<objectgroup tintcolor="pink"/>"#, "pink"),
        (r#"<objectgroup opacity="half"/>"#, "half"),
        (r#"<objectgroup><object type="scenery" gid="99"/></objectgroup>"#, "99"),
        (r#"<objectgroup><object type="scenery" template="gone.tx"/></objectgroup>"#, "gone.tx"),
        (&property("gold", "a chest full"), "gold"),
        (collection, "9000"),
        (&bush, "gone.tsx"),
    ] {
        let [warnings, advice] = assert_harmless(&folder, more);
        assert_eq!((warnings.len(), advice.len()), (1, 0), "{more}");
        assert_mentions(&warnings[0], &[word]);
    }
}

#[test]
fn properties_of_any_type_and_editor_settings_are_passed_over() {
    let more = r#"{"editorsettings":{"chunksize":{"width":-1},"export":{"format":"","target":"."}},
        "compressionlevel":-1,"properties":[{"name":"a","type":"list","value":[{"type":"int","value":1},[2]]},
        {"name":"b","type":"class","value":{"polygon":[1,2],"data":["x"]}},{"name":"c","type":"novel","value":null}],"#;
    let level = Folder::new().load(JSON.replacen('{', more, 1)).unwrap();
    assert_eq!((level.blueprint, level.warnings), (Folder::new().load(JSON).unwrap().blueprint, Vec::new()));
}

#[test]
fn whatever_might_have_a_role_is_needed_even_if_it_is_hidden() {
    let hidden = |layer: String| layer.replacen(" name", " visible=\"0\" name", 1);
    for user in [tiles("a", [100; 8]), objects("a", r#"<object gid="100"/>"#)].map(hidden) {
        let error = Folder::new().load(map(&(user + GONE))).unwrap_err();
        assert_eq!((error.problems.len(), error.warnings.len()), (1, 0), "{error}");
        assert_mentions(error, &["gone.tsx", "no such file"]);
    }
}

#[test]
fn all_missing_files_are_told_at_once_and_each_once() {
    let folder = Folder::new();
    let tilesets = ["a", "b", "spare"].iter().zip(1..);
    let tilesets: String =
        tilesets.map(|(name, n)| format!(r#"<tileset firstgid="{n}00" source="{name}.tsx"/>"#)).collect();
    let things = ["c", "d", "c"].map(|name| format!("<object template=\"{name}.tx\"/>\n")).concat();
    let sky = r#"<imagelayer><image source="sky.png"/></imagelayer>"#;
    let content = tilesets + &tiles("a", [100, 200, 101, 0, 0, 0, 0, 0]) + &objects("b", &things) + sky;
    let error = folder.load(map(&content)).unwrap_err();
    let (text, names) = (error.to_string(), ["a.tsx", "b.tsx", "c.tx", "d.tx", "sky.png", "spare.tsx"]);
    assert_eq!((error.problems.len(), text.lines().count()), (4, names.len()), "{text}");
    for (line, name) in text.lines().zip(names) {
        assert_mentions(line, &[name]);
        assert!(error.files.contains(&Location::Disk(folder.0.path().join(name))));
    }
}

#[test]
fn on_screen_a_hint_follows_the_first_error() {
    let platforms = r#"<object type="platform" x="16"/><object type="platform" x="32"/>"#;
    let things = format!(r#"{platforms}<object type="furniture"/><object type="spwan"/>"#);
    let brief = Folder::new().load(bare_map(&objects("a", &things))).unwrap_err().brief();
    assert!(brief.lines().all(|line| line.starts_with("map.tmx: ")), "{brief}");
    assert_mentions(brief.lines().nth(1).unwrap(), &["did you mean \"spawn\"?"]);
    assert_eq!(brief.lines().count(), 6);
}
