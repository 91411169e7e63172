use std::fs;
use std::io::Write;
use std::path::PathBuf;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;
use crate::level::{Pack, load_without_scenery};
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
    format!("version {hash:016x} {}\n{tuning}{items}", spelt(&[min, max]))
}

#[test]
#[ignore = "a step of making a release: it adds to assets/released"]
fn add_the_current_levels() {
    for entry in Pack::campaign().levels() {
        let name = built_in_name(&entry.file).unwrap();
        let Level { blueprint, origins, .. } = load_without_scenery(&entry.file).unwrap();
        if with_hash(name, blueprint.gameplay_hash()).is_none() {
            let file = in_repository(&file_of(name));
            let earlier = if file.exists() { text_of(name).unwrap() } else { String::new() };
            let mut packer = GzEncoder::new(fs::File::create(file).unwrap(), Compression::best());
            write!(packer, "{earlier}{}", write_version(&blueprint, &origins)).unwrap();
            packer.finish().unwrap();
        }
        assert!(with_hash(name, blueprint.gameplay_hash()).is_some(), "{name}");
    }
}

#[test]
fn every_released_version_is_kept_whole_and_its_level_is_still_built_in() {
    let list_of = |release: u32| {
        fs::read_to_string(in_repository(&format!("tests/fixtures/v{release}/runs/levels.txt")))
    };
    let (first, lists) = (list_of(1).unwrap(), (1..).map_while(|it| list_of(it).ok()).collect::<String>());
    assert_eq!(first.lines().count(), 40);
    for line in lists.lines() {
        let (name, hash) = line.split_once(' ').unwrap();
        assert!(Location::Embedded(format!("levels/{name}.tmx")).read().is_ok(), "{name} is gone");
        let hash = u64::from_str_radix(hash, 16).unwrap();
        let level =
            with_hash(name, hash).unwrap_or_else(|| panic!("{name} {hash:016x} is missing or damaged"));
        assert!(
            !first.contains(line) || versions(name)[0].blueprint == level.blueprint,
            "{name}: oldest first"
        );
        let items = level.blueprint.items.iter().zip(&level.origins);
        let mut ids: Vec<u32> = items
            .filter(|(item, _)| matches!(item.class, Class::Note | Class::Checkpoint))
            .map(|(_, origin)| if let Place::Object { id, .. } = origin { *id } else { 0 })
            .collect();
        ids.sort_unstable();
        assert!(ids.len() > 3 && ids[0] > 0 && ids.is_sorted_by(|a, b| a < b), "{name}: {ids:?}");
        let stated = text_of(name).unwrap().matches("version ").count();
        assert_eq!(versions(name).len(), stated, "a version of {name} is damaged");
    }
}

#[test]
fn a_version_reads_back_exactly_or_not_at_all() {
    let mut lift = block(Class::Platform, [1.3, -2.0, 3.0, 0.5]).moving(4.0, -0.1).with("oneway", true);
    lift.path.as_mut().unwrap().closed = true;
    let mut room = sketch("P.n/^T ######").and(lift.with("speed", 3.3));
    room.tuning.add_list("strict, gravity=60").unwrap();
    let text = write_version(&room, &vec![Place::File; room.items.len()]);
    let read = |text: &str| read_version(text.strip_prefix("version ").unwrap()).map(|it| it.blueprint);
    assert_eq!(read(&text), Some(room));
    for (part, damaged) in
        [("speed 3.3", "speed 3.4"), ("loop", "path"), ("note 2 0 3 1\n", ""), ("toy", "tyo"), ("=60", "=61")]
    {
        assert_eq!(read(&text.replace(part, damaged)), None, "{part}");
    }
}
