//! Whatever is done to a pack, a link or exported saves, the game names the fault or plays it.

use std::fs;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibEncoder;
use serde_json::json;

use super::*;
use crate::analysis::check::check_pack;
use crate::assets::{decode_text, zip_of};
use crate::export::{lss, translation_file};
use crate::fuzz::file_mutations;
use crate::game::story::Staging;
use crate::level::{self, Keepsake, Originals, Pack, Phrasebook};
use crate::replay::WholeRun;
use crate::store::tests::{Home, fixture};
use crate::store::{PackLevel, transfer};
use crate::text::Language;
use crate::timing::best_run;
use crate::view::story::Circumstances;

/// In ticks. A longer run shows nothing more, and a longer scene is stuck.
const LONGEST_RUN: usize = 1000;
const LONGEST_SCENE: u32 = 500_000;

const LIST: &str = r#"title = "Hill"
id = "hill"
author = ["Ann", "Bo"]
version = 1.10
description = "Two rooms"
in_order = false
world_map = "world.toml"
tuning = { gravity = 60, air_jumps = 2 }
encore_music = "encore"
opening = [{ act = "snow", scene = "gate" }, { map = "a.tmx", replay = "walk.replay", lines = ["Dusk."] }]
ending = { map = "b.tmx", played = true }
all_notes = { scene = "gate" }
credits = ["Levels: Ann", "Thanks"]
[[chapter]]
title = "Low"
theme = "mill"
music = ["mill", "chase"]
backdrop = ["land.png"]
rock = "land.png"
levels = ["a.tmx"]
encore = "b.tmx"
encore_notes = 1
[[chapter]]
title = "High"
tuning = "skates=true"
opening = "Dusk."
levels = ["c.tmx"]
"#;
const WORLD: &str = r#"picture = "land.png"
frozen = "land.png"
[[chapter]]
area = [0, 20, 40, 20]
centre = [20, 30]
path = [[0, 30, "a.tmx"], [10, 30], [10.5, 20, "b.tmx"]]
[[chapter]]
area = [0, 0, 40, 20]
path = [[30, 10, "c.tmx"]]
"#;
const SCENES: &str = r#"[gate]
lark appears
skates appears 2
clock appears 0 -3
meanwhile tock enters 3 -2
clock is striking
tock glad: Look, a door.
with "Cup" lark takes skates
without 2 "Ann": Hello.
lark leaps 1
wait 0.1
lark calm:
tock takes lark
tock moves 4 -1
tock faces left
lark vanishes
: Dusk.
meanwhile tock leaves right
"#;
const TRANSLATION: &str = r#"# By Ann
"Hello." = "やあ。"
[pack]
"Hill" = "丘"
"Low" = "下"
"Dusk." = "夕暮れ。"
["a.tmx"]
"Cup" = "コップ"
"Press {jump}" = "{jump} を押す"
[gate]
"Look, a door." = "見て、「扉」だ！"
"Ann" = "アン"
"#;
const THINGS: &str = r#"<object id="4" type="note" x="9" y="9"/>
<object id="5" type="keepsake" name="Cup" x="4" y="9" width="1" height="1"/>
<object id="6" type="sign" x="3" y="10"><properties><property name="text" value="Press {jump}"/></properties></object>
<object id="7" type="talk" x="5" y="8" width="2" height="2"><properties><property name="scene" value="gate"/></properties></object>
<object id="8" type="rival" x="9" y="5" width="2" height="2"><properties><property name="creature" value="owl"/></properties></object>"#;

impl Player {
    /// Moves about the open menu, and chooses nothing.
    fn look_around(&mut self) {
        for key in ["Right", "Down", "Up", "Left", "Left"] {
            assert!(self.tap(key).wait(2).game.page().is_some());
        }
    }
}

/// Each is hurried, as by a player.
fn play_scenes(pack: &Pack) {
    let maps = pack.levels().filter_map(|entry| level::load(&entry.file).ok());
    let keepsakes = Vec::from_iter(maps.flat_map(|level| Keepsake::all(&level)));
    let (circumstances, audio) = (Circumstances { keepsakes, ..Circumstances::default() }, Audio::silent());
    for scene in pack.cutscenes() {
        let staged =
            Staging::new(scene, circumstances.clone()).inspect_err(|cause| assert!(!cause.is_empty()));
        let Ok(mut scene) = staged else { continue };
        let is_over = |tick: u32| {
            scene.tick(Input::RIGHT, &audio);
            if tick.is_multiple_of(8) {
                scene.performance.hurry();
            }
            scene.performance.is_over() && tick > 20
        };
        assert!((0..LONGEST_SCENE).any(is_over), "a scene never ends");
    }
}

/// Whether `check` finds no fault in the files that are read with its list.
fn try_pack(list: &Location, player: &mut Player) -> bool {
    let (report, _) = check_pack(list);
    assert!(
        report.mistakes.iter().chain(&report.advice).all(|it| !it.cause.is_empty() && !it.fix.is_empty())
    );
    let Ok(mut pack) = Pack::load(list) else {
        assert!(!report.mistakes.is_empty());
        return false;
    };
    // The game would print them.
    let (warnings, pack) = (std::mem::take(&mut pack.warnings), Arc::new(pack));
    Language::named("ja").unwrap().take_up();
    play_scenes(&pack);
    player.game.show_pack(&PackLevel::current(&pack, &player.game.store.custom));
    player.look_around();
    let Ok(book) = Phrasebook::read(&list.join("translations/ja.toml")) else { return false };
    translation_file(&Originals::of_pack(&pack), &book).parse::<toml::Table>().unwrap();
    report.mistakes.is_empty() && warnings.is_empty() && pack.levels().all(|it| it.card().is_ok())
}

#[test]
fn mutated_packs_play_or_are_refused() {
    let texts = [
        ("pack.toml", LIST.into()),
        ("world.toml", WORLD.into()),
        ("scenes.txt", SCENES.into()),
        ("translations/ja.toml", TRANSLATION.into()),
        ("a.tmx", room(THINGS)),
    ];
    let (mut player, home, mut is_zipped) = (Player::at_title(), Home::new(), false);
    image::RgbaImage::new(40, 40).save(home.path("land.png")).unwrap();
    let others = [("b.tmx", room("")), ("c.tmx", room("")), ("walk.replay", "9,R\n9,J".into())];
    others.iter().for_each(|(name, text)| _ = home.write(name, text));
    let words = "storm arrival winding river morning frost button box door notes keepsakes title tally pendulum \
                 vanishes fallen cross narrator";
    file_mutations(&texts, &Vec::from_iter(words.split(' ')), 25, |name, text| {
        texts.iter().for_each(|(name, text)| _ = home.write(name, text));
        fs::write(home.path(name), text).unwrap();
        // Zipped after the mutation, so that no checksum refuses it.
        is_zipped = !is_zipped;
        if is_zipped {
            let names = texts.iter().chain(&others).map(|(name, _)| *name).chain(["land.png"]);
            let zip = zip_of(names.map(|name| (name, fs::read(home.path(name)).unwrap())));
            fs::write(home.path("hill.zip"), zip.unwrap()).unwrap();
        }
        try_pack(
            &Location::at(&home.path(if is_zipped { "hill.zip/pack.toml" } else { "pack.toml" })),
            &mut player,
        )
    });
}

/// Its text is mutated and then packed, or else zlib's checksum would refuse it.
fn link_of(text: &[u8]) -> String {
    let mut packed = Vec::new();
    ZlibEncoder::new(text, Compression::fast()).read_to_end(&mut packed).unwrap();
    format!("https://example.org/#run={}", URL_SAFE_NO_PAD.encode(packed))
}

#[test]
fn mutated_links_and_runs_are_shown_or_refused() {
    let levels = fixture("v1/runs/levels.txt");
    let released = levels.lines().find_map(|line| line.strip_prefix("garden-1 ")).unwrap();
    let typed = "level: garden-1\nauthor: Ann\nmade_by: player\nreal_seconds: 1.5\ntuning: run_speed=20, air_jumps=2\n\
                 assists: speed\n9,R\n***\n12,R,J\n1,B\n";
    let whole = "format: 2\ncategory: any\nlevel: room.tmx\n9,L\nlevel: room.tmx\ntuning: run_speed=40\n60,R\n***\n\
                 level: garden-2\n5,J\n";
    let samples = [
        ("in a link", typed.into()),
        (
            "in a link",
            format!("format: 1\nphysics: 1\nlevel: garden-1\nhash: {released}\ninputs: 1f\n20,R\n9,J\n"),
        ),
        ("link", link_of(typed.as_bytes())),
        ("run.replay", whole.into()),
    ];
    let (mut player, home) = (Player::at_title(), Home::new());
    home.write("room.tmx", &room(""));
    let keys = Vec::from_iter(crate::sim::tuning::KEYS.iter().map(|key| key.name));
    file_mutations(&samples, &keys, 40, |kind, bytes| {
        let text = decode_text(bytes);
        let ticks =
            text.parse::<WholeRun>().map_or(0, |run| run.parts.iter().map(|it| it.inputs.len()).sum());
        if ticks > LONGEST_RUN {
            return false;
        }
        player.game.go_to_title();
        let shown = match kind {
            "in a link" => player.game.watch_link(&link_of(bytes)),
            "link" => player.game.watch_link(&text),
            _ => player.game.watch_file(&home.write(kind, &text)),
        };
        if let Err(cause) = shown {
            assert!(!cause.is_empty());
            return false;
        }
        player.wait(ticks as u32 + 5).game.page();
        if kind == "in a link" {
            player.game.race();
            player.hold("Right", 10);
        }
        true
    });
}

const SAVE: &str = r##"version = 2
[progress]
current = "garden-1"
played_ticks = 900
recency = 1
opened = ["garden-1", "garden-2"]
endings = ["belfry-7"]
costume = "robin"
scenes = ["garden-1#found", "garden-1#five-to-twelve"]
[progress.levels.garden-1]
finished = true
notes = [7, [3, 4]]
keepsakes = [{ id = 9, name = "Cup" }]
deaths = 2
deathless = true
medal = "gold"
checkpoint_id = 5
checkpoint = [40.5, 20.0]
signals = ["door", "#1f"]
times = [{ ticks = 800, assisted = false, on = "00000000000000ab-p2", carried = true }]
[end]
"##;

/// Its parts are mutated and then put in it, and so is the whole.
#[test]
fn mutated_exports_are_imported_or_refused() {
    let home = Home::released("v1");
    let store = home.open();
    let export = transfer::export(&store, |key| best_run(key, &store).map(|run| run.to_string()));
    let export: serde_json::Value = serde_json::from_str(&export).unwrap();
    let (key, best) = export["bests"].as_object().unwrap().iter().next().unwrap();
    let best_pointer = format!("/bests/{key}");
    let history = "history = [\"4: 3=90 2=140\", \"5: 3=100 1=250 4=400 real=7512\"]\n[end]";
    let records = fixture("v1/saves/records.toml").replace("[end]", history);
    let whole =
        json!({ "double_axel_saves": 1, "slots": [SAVE], "custom": SAVE, "records": records, "bests": {} });
    let samples = [
        ("/slots/0", SAVE.into()),
        ("/slots/0", fixture("v1/home/saves/slot-1.toml")),
        ("/records", fixture("v1/home/saves/records.toml")),
        ("/records", records),
        (&best_pointer, best.as_str().unwrap().into()),
        ("whole", whole.to_string()),
    ];
    file_mutations(&samples, &["nan", "inf"], 20, |pointer, bytes| {
        let mut export = export.clone();
        let text = match export.pointer_mut(pointer) {
            Some(part) => {
                *part = decode_text(bytes).into();
                export.to_string()
            }
            None => decode_text(bytes),
        };
        let mut player = Player::at_title();
        if let Err(cause) = player.game.import_saves(&text) {
            assert!(!cause.is_empty());
            return false;
        }
        player.game.go_to_title();
        player.tap("Enter").wait(15).hold("Right", 10);
        player.game.show_pack(&PackLevel::current(&Pack::campaign(), &player.game.store.slots[0]));
        player.look_around();
        let store = &mut player.game.store;
        for record in store.records.values() {
            assert!(lss(record).ends_with("</Run>\n"));
            record.sum_of_best();
        }
        let again = transfer::export(store, |key| best_run(key, store).map(|run| run.to_string()));
        transfer::import(&again, store).unwrap();
        true
    });
}
