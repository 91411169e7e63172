use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;
use crate::level::{Card, Identity, Pack, load_without_scenery};
use crate::sim::Value;
use crate::sim::sketch::{block, sketch};

fn in_repository(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), name].iter().collect()
}

fn spelt(points: &[Point]) -> String {
    points.iter().flat_map(|point| point.in_tiles()).map(|it| it.to_string()).collect::<Vec<_>>().join(" ")
}

fn write_item(item: &Item, origin: &Place) -> String {
    let outline = match &item.outline {
        Outline::Point(feet) => spelt(&[*feet]),
        Outline::Rect(rect) => spelt(&[rect.min, rect.max]),
        Outline::Polygon(points) => spelt(points),
    };
    let mut line = format!("{} {outline}", item.class.name());
    if let (Class::Note | Class::Checkpoint, Place::Object { id, .. }) = (item.class, origin) {
        line += &format!("; id {id}");
    }
    if let Some(path) = &item.path {
        line += &format!("; {} {}", if path.closed { "loop" } else { "path" }, spelt(&path.points));
    }
    for (name, value) in item.settings.changed() {
        match value {
            Value::Number(number) => line += &format!("; {name} {number}"),
            Value::Flag(flag) => line += &format!("; {name} {flag}"),
            Value::Choice(word) => line += &format!("; {name} {word}"),
            Value::Signal(word) => line += &format!("; {name} {word}"),
            Value::Link(identity) => line += &format!("; {name} {identity}"),
            Value::Text(_) => {}
        }
    }
    line + "\n"
}

fn write_version(blueprint: &Blueprint, origins: &[Place]) -> String {
    let (hash, Rect { min, max }) = (blueprint.gameplay_hash(), blueprint.bounds);
    let items = blueprint.items.iter().zip(origins).filter(|(item, _)| item.affects_play());
    let items: String = items.map(|(item, origin)| write_item(item, origin)).collect();
    let tuning =
        if blueprint.tuning.is_empty() { String::new() } else { format!("{TUNING}{}\n", blueprint.tuning) };
    format!("{VERSION}{hash:016x} {}\n{tuning}{items}", spelt(&[min, max]))
}

#[test]
#[ignore = "a step of making a release: it adds to assets/released"]
fn add_the_current_levels() {
    for entry in Pack::campaign().levels() {
        let name = built_in_name(&entry.file).unwrap();
        let Level { blueprint, origins, .. } = load_without_scenery(&entry.file).unwrap();
        if with_hash(name, blueprint.gameplay_hash()).is_none() {
            let (file, earlier) = (in_repository(&file_of(name)), text_of(name));
            assert_eq!(earlier.is_empty(), !file.exists(), "{name} is damaged");
            let mut packer = GzEncoder::new(fs::File::create(file).unwrap(), Compression::best());
            write!(packer, "{earlier}{}", write_version(&blueprint, &origins)).unwrap();
            packer.finish().unwrap();
        }
        assert!(with_hash(name, blueprint.gameplay_hash()).is_some(), "{name}");
    }
}

/// For each release in turn, the name and hash of its levels.
fn releases() -> Vec<Vec<(String, u64)>> {
    let list_of =
        |release| fs::read_to_string(in_repository(&format!("tests/fixtures/v{release}/runs/levels.txt")));
    let level = |line: &str| {
        let (name, hash) = line.split_once(' ').unwrap();
        (name.into(), u64::from_str_radix(hash, 16).unwrap())
    };
    (1..).map_while(|release: u32| Some(list_of(release).ok()?.lines().map(level).collect())).collect()
}

#[test]
fn every_released_version_is_kept_whole_and_its_level_is_still_built_in() {
    let (releases, mut listed) = (releases(), BTreeMap::<&str, Vec<u64>>::new());
    assert_eq!(Vec::from_iter(releases.iter().map(Vec::len)), [40, 72]);
    for (name, hash) in releases.iter().flatten() {
        let versions = listed.entry(name).or_default();
        versions.extend(Some(*hash).filter(|hash| !versions.contains(hash)));
    }
    for (name, versions) in listed {
        assert!(Location::Embedded(format!("levels/{name}.tmx")).read().is_ok(), "{name} is gone");
        assert_eq!(hashes(name), versions, "{name}");
        for hash in versions {
            let card =
                Card::of(&with_hash(name, hash).unwrap_or_else(|| panic!("{name} {hash:016x} is damaged")));
            let mut identities = card.checkpoints.iter().map(|(identity, _)| identity).chain(&card.notes);
            assert!(identities.all(|it| matches!(it, Identity::Object(_))), "{name}: {card:?}");
        }
    }
}

/// Or its replays would be lost at the next edit.
#[test]
fn a_release_has_frozen_the_levels_that_it_ships() {
    if !env!("CARGO_PKG_VERSION_PRE").is_empty() {
        return;
    }
    let frozen = releases().pop().unwrap();
    for entry in Pack::campaign().levels() {
        assert!(
            frozen.contains(&(entry.key.clone(), entry.card().unwrap().hash)),
            "{} has changed: freeze the release, or give the package a version such as 1.1.0-dev until then",
            entry.key
        );
    }
}

#[test]
fn a_version_reads_back_exactly_or_not_at_all() {
    let mut lift = block(Class::Platform, [1.3, -2.0, 3.0, 0.5]).moving(4.0, -0.1).with("oneway", true);
    lift.path.as_mut().unwrap().closed = true;
    let mut room = sketch("P.n/^T ######").and(lift.with("speed", 3.3));
    room.tuning.add_list("strict, gravity=60").unwrap();
    let text = write_version(&room, &vec![Place::File; room.items.len()]);
    let read = |text: &str| read_version(text.strip_prefix(VERSION).unwrap()).map(|it| it.blueprint);
    assert_eq!(read(&text), Some(room));
    for (part, damaged) in
        [("speed 3.3", "speed 3.4"), ("loop", "path"), ("note 2 0 3 1\n", ""), ("toy", "tyo"), ("=60", "=61")]
    {
        assert_eq!(read(&text.replace(part, damaged)), None, "{part}");
    }
}
