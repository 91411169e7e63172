//! Whatever is done to a map, to a file that it uses or to a zip, it is refused with a cause and a fix, or it plays.

use super::formats::{JSON, encodings};
use super::*;
use crate::analysis::check;
use crate::assets::{Archive, zip_of};
use crate::level::{Card, Keepsake, Pack, pack_file};
use crate::sim::{Input, PropertyKind, Stage, State, step};

const SHAPES: &str = r#"<object id="1" gid="5" x="9" y="20" width="30" height="7" rotation="33"/>
 <object id="2" x="3" y="24" width="20" height="9"><ellipse/></object>
 <object id="3" x="1" y="2"><polygon points="0,0 9,1 4,3 8,9 0,7"/></object>
 <object id="4" template="saw.tx" x="5" y="6"/>
 <object id="6" x="30" y="2" width="9" height="20" rotation="90"><capsule/></object>"#;
const LINE: &str = r#"<object id="5" x="7" y="8"><polyline points="0,0 9,1 4,3"/></object>"#;
const PICTURES: &str = r##"<tileset firstgid="20" tilewidth="9" tileheight="9" margin="1" spacing="2" tilerendersize="grid">
 <tileoffset x="2" y="3"/>
 <tile id="0" x="1" y="2" width="8" height="9"><image source="set.png" width="64" height="32" trans="ff00ff"/>
  <properties><property name="glow" value="#ffa347 24 4,6"/></properties>
  <animation><frame tileid="0" duration="50"/><frame tileid="3" duration="9"/></animation></tile>
 <tile id="3" type="note"><image source="set.png"/></tile></tileset>
<group offsetx="3" opacity="0.5" parallaxx="0.5" tintcolor="#80ff0000">
 <imagelayer repeatx="1" offsety="2"><image source="set.png"/></imagelayer>
 <layer name="oneway" offsety="5"><data encoding="csv">20,23,0,1,1,20,20,1</data></layer></group>"##;
const CHUNKS: &str = r#"<layer offsetx="3"><data encoding="csv"><chunk x="-2" y="1" width="2" height="1">5,8</chunk>
 <chunk x="0" y="3" width="1" height="2">2,4</chunk></data></layer>"#;
/// Each in her way. The gate opens once the switch is on and the rival has left both its perches.
const WIRED: &str = r#"<object id="1" type="switch" x="10" y="0" width="8" height="16"><properties>
  <property name="signal" value="one"/><property name="time" value="0.5"/></properties></object>
 <object id="2" type="rival" x="20" y="-30" width="16" height="16"><properties><property name="next" value="3"/>
  <property name="needs" value="one"/><property name="harmless" value="true"/><property name="flight" value="0.25"/></properties></object>
 <object id="3" name="perch" type="rival" x="30" y="-40" width="16" height="16"><properties><property name="signal" value="two"/></properties></object>
 <object id="4" type="gate" x="40" y="-64" width="8" height="80"><properties>
  <property name="signal" value="two"/><property name="until" value="one"/></properties></object>
 <object id="6" type="checkpoint" x="16" y="16"><properties><property name="signal" value="one"/></properties></object>
 <object id="7" type="platform" x="0" y="-9" width="9" height="4"><properties>
  <property name="path" value="5"/><property name="signal" value="one"/></properties></object>
 <object id="8" x="1" y="2" width="30" height="9"><text wrap="1" pixelsize="8" halign="center">Two words</text></object>"#;
const MAP_PROPERTIES: [(&str, &str); 12] = [
    ("title", "Hall"),
    ("theme", "mill"),
    ("music", "chase"),
    ("dawn", "0.5"),
    ("weather", "mist"),
    ("landmark", "oak"),
    ("gold", "12.5"),
    ("author_time", "9"),
    ("intended_skips", "6, outside"),
    ("tuning", "gravity=60, air_jumps=2, skates=true"),
    ("backdrop", "set.png, set.png"),
    ("rock", "set.png"),
];
/// It uses each of [`USED_FILES`].
const USER: &str = r#"<tileset firstgid="20" source="set.tsx"/><objectgroup>
 <object id="1" template="saw.tx" x="5" y="6"/><object id="2" template="spring.tj" x="16" y="16"/>
 <object id="3" type="fan" x="0" y="0" width="9" height="9"/><object id="4" gid="21" x="20" y="9"/>
 <object id="5" x="7" y="8"><polyline points="0,0 9,1 4,3"/></object></objectgroup>"#;
const USED_FILES: [(&str, &str); 5] = [
    (
        "saw.tx",
        r#"<template><object type="saw" width="9" height="9"><properties><property name="path" value="5"/></properties></object></template>"#,
    ),
    (
        "spring.tj",
        r#"{"type":"template","tileset":{"firstgid":11,"source":"set.tsx"},"object":{"gid":13,"width":32,
     "height":16,"properties":[{"name":"height","type":"float","value":4}]}}"#,
    ),
    (
        "set.tsx",
        r#"<tileset tilewidth="16" tileheight="16" columns="4"><image source="set.png" width="64" height="32"/>
     <tile id="1" type="keepsake"/><tile id="2" type="spring"/></tileset>"#,
    ),
    (
        "a.tiled-project",
        r#"{"objectTypesFile":"objecttypes.xml",
     "propertyTypes":[{"name":"saw","members":[{"name":"speed","type":"float","value":9}]}]}"#,
    ),
    (
        "objecttypes.xml",
        r#"<objecttypes><objecttype name="fan"><property name="speed" default="3"/></objecttype></objecttypes>"#,
    ),
];

/// An object within her reach, with every property set.
fn object_of(class: Class) -> String {
    let set = class.spec().properties.iter().map(|it| match it.kind {
        PropertyKind::Number { default, .. } => property(it.name, &default.to_string()),
        PropertyKind::Choice(words) => property(it.name, words[words.len() - 1]),
        PropertyKind::Flag => property(it.name, "true"),
        PropertyKind::Text | PropertyKind::Signal | PropertyKind::Link | PropertyKind::Path { .. } => {
            property(it.name, "5")
        }
    });
    format!(
        r#"<object type="{}" x="14" y="8" width="16" height="8">{}</object>"#,
        class.name(),
        set.collect::<String>()
    )
}

fn samples() -> Vec<String> {
    let shapes = objects("solid", &[SHAPES, LINE].concat());
    let layers: String = encodings().iter().map(|data| format!("<layer>{data}</layer>")).collect();
    let floor = tiles("a", [0, 0, 0, 0, 2, 2, 5, 2]);
    let mechanisms = Class::ALL.chunks(4).map(|classes| {
        let things: String = classes.iter().copied().map(object_of).collect();
        map(&(objects("things", &(things + LINE)) + &floor))
    });
    let infinite = map(&[&shapes, CHUNKS].concat()).replace("<map ", "<map infinite=\"1\" ");
    let properties = MAP_PROPERTIES.map(|(name, value)| property(name, value)).concat();
    let pictures = map(&(properties.replace("</properties><properties>", "") + PICTURES));
    let wired = map(&(objects("things", &[WIRED, LINE].concat()) + &floor));
    mechanisms.chain([infinite, pictures, wired, map(&(layers + &shapes)), JSON.into()]).collect()
}

#[test]
fn mutated_maps_play_or_are_refused() {
    let (folder, mut files) =
        (Folder::new(), Vec::from_iter(samples().into_iter().map(|it| ("map.tmx", it))));
    files.extend(USED_FILES.map(|(name, text)| (name, text.into())));
    let user = folder.write("user.tmx", map(USER));
    USED_FILES.iter().for_each(|(name, text)| _ = folder.write(name, text));
    crate::fuzz::file_mutations(&files, &["hazard", "ice", "scenery", "left", "down"], 1000, |name, text| {
        let file = folder.write(name, text);
        let Some((_, sound)) = USED_FILES.iter().find(|(used, _)| *used == name) else { return plays(&file) };
        let is_played = plays(&user);
        folder.write(name, sound);
        is_played
    });
}

fn plays(file: &Location) -> bool {
    let level = match load(file) {
        Ok(level) => level,
        Err(error) => {
            assert!(!error.problems.is_empty());
            assert!(error.problems.iter().all(|it| !it.cause.is_empty() && !it.fix.is_empty()));
            return false;
        }
    };
    for tile in &level.scenery.tiles {
        let ([x, y, width, height], image) = (tile.source, &level.scenery.images[tile.image]);
        assert!(x + width <= image.width() && y + height <= image.height());
    }
    assert_eq!(Card::of(&level).keepsakes.len(), Keepsake::all(&level).len());
    let stage = Stage::new(&level.blueprint);
    check::advice(file, &level, &stage, &stage.standard);
    let mut state = State::new(&stage, &stage.standard);
    let jump = Input::JUMP | Input::RIGHT;
    for input in [Input::RIGHT, Input::JUMP, Input::NONE, jump, Input::LEFT, Input::JUMP, Input::DOWN] {
        (0..12).for_each(|_| _ = step(&mut state, &stage, &stage.standard, input));
    }
    true
}

#[test]
fn mutated_zips_give_their_own_level_or_are_refused() {
    let hall = map(&tiles("a", [0, 0, 0, 0, 2, 2, 5, 2]));
    let hash = Folder::new().load(&hall).unwrap().blueprint.gameplay_hash();
    let zip = |top: &str| {
        let files = [("pack.toml", "levels = ['deep/a.tmx']"), ("deep/a.tmx", &hall), ("empty", "")];
        zip_of(files.map(|(name, text)| (format!("{top}{name}"), text))).unwrap()
    };
    crate::fuzz::binary_mutations(&[zip(""), zip("caf\u{e9}/")], 2000, |bytes| {
        let archive = Archive::unwritten("a.zip".as_ref(), bytes.into());
        // As Custom levels reads it, with nothing verified beforehand.
        let problems = match pack_file::list_in(&archive).and_then(|list| Pack::load(&list)) {
            Ok(pack) => match load(&pack.chapters[0].levels[0].file) {
                Ok(level) => {
                    assert_eq!(level.blueprint.gameplay_hash(), hash);
                    return archive.verify().is_ok();
                }
                Err(error) => error.problems,
            },
            Err(problem) => vec![problem],
        };
        assert!(problems[0].to_string().starts_with("a.zip") && !problems[0].fix.is_empty());
        false
    });
}
