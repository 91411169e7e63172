//! A map and a pack that were made with version 1.0.0.

use std::collections::BTreeSet;

use crate::assets::Location;
use crate::level::script::{Deed, Line, Mood, Pose, Role, Speaker, Spot, Step};
use crate::level::story::Act;
use crate::level::{self, Cutscene, Keepsake, Piece, Theme};
use crate::sim::{Class, Rules};
use crate::store::tests::fixture_path;
use crate::text::Language;

const ZIP: &str = "v2/home/levels/caves.zip";

fn name(file: &Location) -> String {
    file.path().strip_prefix(fixture_path(ZIP)).unwrap().display().to_string()
}

fn say(speaker: Speaker, words: &str) -> Step {
    Step::Say(Line { speaker, words: words.into() })
}

fn steps(scene: &Cutscene, keepsakes: &[&str]) -> Vec<Step> {
    scene.script().steps_with(keepsakes).collect()
}

/// The zip leaves its tilesets and templates to the game. The map has its templates written out.
#[test]
fn a_map_with_every_class_is_read_alike_with_the_stock_templates() {
    let load = |file: &str| level::load(&Location::at(&fixture_path(file))).unwrap();
    let [own, packed] = [load("v2/map.tmx"), load(&format!("{ZIP}/starter.tmx"))];
    assert_eq!((&own.blueprint, &own.warnings, &packed.warnings), (&packed.blueprint, &vec![], &vec![]));
    assert_eq!(own.blueprint.gameplay_hash_under(Rules::V2), 0x0e81_a891_1864_b6e2);
    let classes = BTreeSet::from_iter(own.blueprint.items.iter().map(|item| item.class));
    assert_eq!(classes, Class::ALL.iter().copied().filter(|it| it.exists_under(Rules::V2)).collect());
}

#[test]
fn a_pack_file_has_its_chapters_look_music_and_world_map() {
    let pack = level::open(&fixture_path(ZIP)).unwrap();
    let about = [&pack.id, &pack.author, &pack.version, &pack.description].map(|it| it.as_deref().unwrap());
    assert_eq!(about, ["4006df1f2431bc72", "Ann", "1.2", "Two caves and a rink."]);
    assert_eq!((pack.title.as_str(), pack.in_order, &pack.warnings), ("Caves", true, &vec![]));
    assert_eq!(pack.credits, ["Levels: Ann", "Thank you for playing."]);
    let chapters = pack.chapters.iter().map(|it| (it.title.as_str(), it.theme, it.levels.len()));
    assert_eq!(
        Vec::from_iter(chapters),
        [("Under the Stairs", Theme::Cellar, 2), ("The Rink", Theme::Mill, 1)]
    );
    let listed = Vec::from_iter(pack.levels().map(|it| (it.name.as_str(), it.encore_notes)));
    assert_eq!(listed, [("starter.tmx", None), ("deep/hall.tmx", Some(2)), ("skates.tmx", None)]);

    let levels = Vec::from_iter(pack.levels().map(|it| level::load(&it.file).unwrap()));
    let (look, rink) = (&levels[0].scenery.look, levels[2].blueprint.standard_under(Rules::V2));
    let pictures = look.backdrop.iter().flatten().chain(&look.rock).chain(&look.rock_top);
    assert_eq!(Vec::from_iter(pictures.map(|it| it.dimensions())), [(320, 180), (16, 16), (16, 4)]);
    assert_eq!(levels[0].info.music.as_ref().and_then(Piece::file).map(name).unwrap(), "art/hum.ogg");
    assert_eq!(levels[1].info.music, Some(Piece::Named("encore")));
    assert_eq!((rink.skates, rink.skate_speed), (true, 20.0));

    let world = pack.world_map.as_ref().unwrap();
    assert_eq!(Vec::from_iter(world.pictures().map(name)), ["art/land.png", "art/winter.png", "art/sky.png"]);
    let [stairs, rink] = &world.regions[..] else { panic!() };
    assert_eq!((stairs.area, rink.centre), ([0.0, 0.0, 320.0, 180.0], [480.0, 100.0]));
    assert_eq!(
        [stairs.place_of(0), stairs.place_of(1), rink.place_of(0)],
        [[40.0, 130.0], [120.0, 90.0], [400.0, 100.0]]
    );
}

#[test]
fn a_pack_file_has_its_scenes_and_their_translation() {
    let pack = level::open(&fixture_path(ZIP)).unwrap();
    let [door @ Cutscene::Act(Act::Storm, _), lid] = &pack.chapters[0].opening[..] else { panic!() };
    let (does, at) = (|role, deed| Step::Do { role, deed, meanwhile: false }, |x| Spot { x, y: None });
    let expected = [
        does(Role::Button, Deed::Enter(at(4.0))),
        does(Role::Lark, Deed::Appear(at(0.0))),
        does(Role::Lark, Deed::Face { leftward: false }),
        does(Role::Button, Deed::Pose(Pose::Grand)),
        say(Speaker::Cast(Role::Button, Mood::Cross), "Halt!"),
        say(Speaker::Cast(Role::Lark, Mood::Sad), ""),
        say(Speaker::Named("Bo".into()), "Dinner!"),
        say(Speaker::Narrator, "Nobody moved."),
        Step::Wait(90),
        does(Role::Tock, Deed::Appear(Spot { x: 5.0, y: Some(-4.0) })),
        does(Role::Tock, Deed::Move(at(3.0))),
        does(Role::Lark, Deed::Leap(at(-2.0))),
        does(Role::Skates, Deed::Appear(at(1.0))),
        does(Role::Lark, Deed::Take(Role::Skates)),
        Step::Do { role: Role::Button, deed: Deed::Leave { leftward: true }, meanwhile: true },
        does(Role::Tock, Deed::Vanish),
    ];
    assert_eq!(steps(door, &[]), expected);
    assert_eq!(steps(lid, &[]), [say(Speaker::Narrator, "The lid was open.")]);
    assert_eq!(steps(&pack.chapters[1].opening[0], &[]), [say(Speaker::Narrator, "Over the rim.")]);
    let [home @ Cutscene::Own(walk), Cutscene::Own(credits)] = &pack.ending[..] else { panic!() };
    assert_eq!([&walk.map, walk.replay.as_ref().unwrap()].map(name), ["home.tmx", "home.replay"]);
    assert!(credits.is_played && pack.all_notes[0].script() == home.script());
    assert_eq!(steps(home, &["A lost mitten"]), [say(Speaker::Cast(Role::Frost, Mood::Calm), "Mine.")]);
    assert_eq!(steps(home, &[]), [say(Speaker::Cast(Role::Tock, Mood::Afraid), "Nothing at all.")]);

    Language::named("ja").unwrap().take_up();
    let level = level::load(&pack.chapters[0].levels[0].file).unwrap();
    let names = [pack.shown_title(), level.info.shown_title(), &Keepsake::all(&level)[0].shown_name]
        .map(String::from);
    assert_eq!(names, ["洞窟", "ひとめぐり", "なくした手袋"]);
    assert_eq!(steps(door, &[])[6], say(Speaker::Named("ボー".into()), "Dinner!"));
    let talk = Vec::from_iter(level.talks[0].script.steps_with(&[]));
    assert_eq!(talk, [say(Speaker::Cast(Role::Tock, Mood::Glad), "こんにちは。")]);
}
