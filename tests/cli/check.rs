use std::fs;

use serde_json::json;

use crate::support::{Home, Ran};

const SOUND: &str = "...... P.n..E ######";

/// A map of 16 pixel tiles, 40 by 12, with its floor at y = 160.
fn room(objects: &[&str]) -> String {
    let objects: String = objects
        .iter()
        .enumerate()
        .map(|(index, object)| format!("<object id='{}' {object}</object>", index + 2))
        .collect();
    format!(
        "<map orientation='orthogonal' width='40' height='12' tilewidth='16' tileheight='16'>\
         <objectgroup name='things'><object id='1' type='solid' x='0' y='160' width='560' height='32'/>\
         {objects}</objectgroup></map>"
    )
}

#[track_caller]
fn reports(ran: Ran, lines: &[&str]) {
    let ran = ran.exits(1).prints(lines);
    assert!(ran.stdout.lines().last().unwrap().starts_with(&format!("{} mistake", lines.len())), "{ran:#?}");
}

#[test]
fn the_games_own_levels_are_clean() {
    let check = |folder: &str| {
        let folder = format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"));
        Ran::of(Home::new().command("check --strict").arg(folder))
    };
    assert!(check("levels").exits(0).stdout.contains("pack.toml: ok"));
    // These need no exit.
    for stdout in ["assets/lab", "assets/story"].map(|folder| check(folder).stdout) {
        assert!(stdout.contains(" files") && !stdout.contains("advice: "), "{stdout}");
    }
    let home = Home::new();
    home.run("new mine").exits(0);
    home.run("check mine --strict").exits(0);
}

#[test]
fn all_the_mistakes_of_a_map_come_at_once() {
    let map = room(&[
        "type='spawn' x='32' y='191'>",
        "type='sprnig' x='48' y='160'>",
        "type='spring' x='64' y='160'><properties><property name='hieght' value='3'/></properties>",
        "type='spring' x='96' y='160'><properties><property name='height' value='tall'/></properties>",
        "type='platform' x='160' y='64'>",
        "type='hazard' x='208' y='144' width='32' height='16'>",
        "type='checkpoint' x='224' y='160'>",
        "type='checkpoint' x='608' y='160'>",
        "type='note' x='320' y='184'>",
        "type='note' x='900' y='100'>",
        "type='sign' x='352' y='160'><properties><property name='text' value='{Jump} {jmup} {}'/></properties>",
        "type='sign' x='384' y='160'>",
    ]);
    let image = "<imagelayer name='sky'><image source='sky.png'/></imagelayer></map>";
    reports(
        Home::new().write("a.tmx", map.replace("</map>", image)).run("check a.tmx"),
        &[
            "a.tmx: layer \"things\", object 2 at tile (2, 11): the spawn is buried",
            "did you mean \"spring\"?",
            "did you mean \"height\"?",
            "is \"tall\"; make it a number",
            "the path of this platform is not set",
            "object 8 at tile (14, 10): this checkpoint kills on arrival: she dies",
            "object 9 at tile (38, 10): this checkpoint kills on arrival: she falls",
            "this note is buried in a solid",
            "this note is outside the map",
            "did you mean \"{jump}\"?",
            "this sign says nothing",
            "no exit",
            "sky.png",
        ],
    );
}

#[test]
fn a_deadly_start_counts_only_if_it_leaves_no_time() {
    let (spawn, exit) = ("type='spawn' x='160' y='160'>", "type='exit' x='500' y='160'>");
    let home = Home::new();
    home.write("saw.tmx", room(&[spawn, exit, "type='saw' x='160' y='160'>"]));
    reports(home.run("check saw.tmx"), &["the spawn kills on arrival"]);
    let hidden_note =
        ["type='note' x='300' y='160'>", "type='brittle' x='284' y='128' width='32' height='32'>"];
    home.write(
        "fair.tmx",
        room(&[spawn, exit, "type='chaser' x='16' y='160'>", hidden_note[0], hidden_note[1]]),
    );
    home.run("check fair.tmx").exits(0);
    home.write("exit.tmx", room(&[spawn, "type='exit' x='300' y='165' width='16' height='16'>"]));
    reports(home.run("check exit.tmx --solve"), &["this exit is buried in a solid"]);
}

#[test]
fn solving_names_each_goal_without_a_route() {
    let home = Home::new();
    home.map("good.tmx", SOUND).map("shut.tmx", "######### ....#.#.. Pn..#n#.E #########");
    home.run("check good.tmx --solve").exits(0).prints(&["routes found"]);
    home.run("check shut.tmx").exits(0);
    let ran = home.run("check shut.tmx --solve");
    assert!(!ran.stdout.contains("impossible"));
    reports(ran, &["(8, 2): no route found to this exit", "(5, 2): no route found to this note"]);
}

#[test]
fn a_folder_has_its_maps_checked_and_nothing_else() {
    let home = Home::new();
    home.map("p/a.tmx", SOUND).map("p/deep/b.xml", SOUND).write("p/.trash/old.tmx", "");
    home.write("p/tiles.json", r#"{"type":"tileset","tilewidth":8}"#).write("p/list.json", "[1]");
    home.write("p/notes.json", "{ not json").write("p/types.xml", "<objecttypes/>").write("p/t.tsx", "<");
    home.write("p/p.tiled-project", "{}").write("p/art.json", r#"{"layers":[]}"#);
    assert!(home.run("check p p/a.tmx").exits(0).stdout.ends_with("no mistakes in 2 files\n"));
    home.write("p/cut.json", r#"{"compressionlevel":-1,"height":"#).write("p/empty.tmx", "");
    reports(home.run("check p"), &["cut.json: ", "empty.tmx: "]);
}

#[test]
fn a_packs_list_is_checked_with_the_maps_that_it_names() {
    let home = Home::new();
    home.map("p/a.tmx", SOUND).map("p/b.tmx", SOUND).map("far.tmx", "... P.. ###");
    home.write("p/pack.toml", "levels = [\n'a.tmx',\n'gone.tmx',\n'a.tmx',\n'../far.tmx']");
    reports(home.run("check p"), &["line 3: its level", "line 4: it lists", "far.tmx: the map has no exit"]);
    home.write("p/pack.toml", "levels = ['a.tmx']\nencore = 'b.tmx'\nencore_notes = 2");
    reports(home.run("check p/pack.toml"), &["line 2: the encore opens at 2 notes, but its chapter holds 1"]);
    home.write("p/pack.toml", "level = ['a.tmx']");
    reports(home.run("check p"), &["the key \"level\" means nothing"]);
}

#[test]
fn json_gives_a_line_for_each_file() {
    let home = Home::new();
    home.map("a.tmx", SOUND).map("b.tmx", "..... ..... P...E ##.C#");
    let lines = home.run("check a.tmx b.tmx --json").exits(1).json_lines();
    assert_eq!(
        lines[0],
        json!({ "file": "a.tmx", "ok": true, "mistakes": [], "advice": [], "route_ticks": null })
    );
    assert_eq!(lines[1]["mistakes"][0]["place"], json!({ "layer": "things", "object": 19, "tile": [3, 3] }));
}

#[test]
fn what_is_not_there_cannot_be_checked_but_the_rest_is() {
    let home = Home::new();
    home.map("a.tmx", SOUND);
    fs::create_dir(home.path("bare")).unwrap();
    let ran = home.run("check gone.tmx bare a.tmx").exits(2);
    assert_eq!(ran.says(&["gone.tmx: there is no such file", "no Tiled maps"]).stdout, "a.tmx: ok\n");
}

#[test]
fn what_would_silently_do_nothing_is_reported() {
    let map = room(&[
        "type='spawn' x='32' y='160'>",
        "type='exit' x='64' y='160'>",
        "type='toy' x='160' y='150'>",
        "type='solid' x='320' y='64' width='32' height='8'><properties><property name='path' value='1'/></properties>",
    ]);
    let more = "<properties><property name='gold' value='50'/><property name='bronze' value='9'/></properties>\
        <objectgroup name='a' class='hazzard'/>\
        <objectgroup name='spring'><properties><property name='heigth' value='3'/></properties></objectgroup>\
        <tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'>\
        <properties><property name='colides' value='true'/></properties></tile></tileset>\
        <layer name='b' width='1' height='1' visible='0'><data encoding='csv'>1</data></layer></map>";
    reports(
        Home::new().write("a.tmx", map.replace("</map>", more)).run("check a.tmx"),
        &[
            "this toy has no level floor",
            "give it the class platform",
            "the medal times are out of order",
            "did you mean \"hazard\"?",
            "did you mean \"height\"?",
            "did you mean \"collides\"?",
        ],
    );
}

/// Asserts that the check passes, with a piece of advice for each of `parts`.
#[track_caller]
fn advises(ran: Ran, parts: &[&str]) {
    let stdout = ran.exits(0).stdout;
    let advice: Vec<_> = stdout.lines().filter(|line| line.starts_with("advice: ")).collect();
    assert_eq!(advice.len(), parts.len(), "{stdout}");
    advice
        .iter()
        .zip(parts)
        .for_each(|(line, part)| assert!(line.contains(part), "{part:?} is not in: {line}"));
}

const ENDS: [&str; 2] = ["type='spawn' x='32' y='160'>", "type='exit' x='544' y='160'>"];

#[test]
fn advice_fails_only_a_strict_check() {
    let home = Home::new();
    home.write("a.tmx", room(&[ENDS[0], ENDS[1], "x='64' y='64' width='32' height='8'>"]));
    let ending = "a.tmx: ok\nno mistakes; 1 piece of advice\n";
    assert!(home.run("check a.tmx").exits(0).stdout.ends_with(ending));
    let line = home.run("check a.tmx --strict --json").exits(1).json();
    assert_eq!((&line["ok"], &line["mistakes"]), (&json!(true), &json!([])));
    let advice = line["advice"][0].as_object().unwrap();
    assert!(["file", "cause", "fix"].iter().all(|key| advice[*key].is_string()));
    assert_eq!(advice["place"], json!({ "layer": "things", "object": 4, "tile": [4, 4] }));
}

#[test]
fn whatever_is_outside_or_buried_is_advised_on() {
    let path = "<properties><property name='path' value='11'/></properties>";
    let map = room(&[
        ENDS[0],
        ENDS[1],
        "type='saw' x='900' y='100'>",
        "type='solid' x='-64' y='100' width='16' height='16'>",
        "type='note' x='100' y='-200'>",
        "type='crumble' x='100' y='184'>",
        "type='hazard' x='200' y='168' width='32' height='16'>",
        "type='chaser' x='-64' y='100'>",
        &format!("type='saw' x='700' y='32'>{path}"),
        "x='700' y='16'><polyline points='0,0 -200,0'/>",
    ]);
    let parts =
        ["saw is outside", "solid is outside", "note is above", "crumble is buried", "hazard is buried"];
    advises(Home::new().write("a.tmx", map).run("check a.tmx"), &parts);
}

#[test]
fn a_medal_is_impossible_only_if_it_is_so_with_every_aid() {
    let home = Home::new();
    let check = |gold: f32, aid: &[&str], flags: &str| {
        let medals = format!("<properties><property name='gold' value='{gold}'/></properties></map>");
        home.write("a.tmx", room(&[&ENDS, aid].concat()).replace("</map>", &medals));
        home.run(&format!("check a.tmx {flags}"))
    };
    advises(check(3.0, &[], ""), &["gold (3 s) cannot be earned"]);
    advises(check(3.5, &[], "--solve"), &[]);
    advises(check(3.0, &[], "--set run_speed=12"), &[]);
    let wind = ["type='wind' x='0' y='0' width='640' height='160'>"];
    advises(check(2.5, &wind, ""), &[]);
    advises(check(2.0, &wind, ""), &["cannot be earned"]);
    let steep = ["type='solid' x='600' y='0'><polygon points='0,0 8,32 0,32'/>"];
    advises(check(1.0, &steep, ""), &[]);
    advises(check(1.0, &steep, "--solve"), &["may be out of reach"]);
    let tower = format!("..E ..= {} P.. ###", "... ... ... === ".repeat(20));
    home.map("tower.tmx", &tower).set_property("tower.tmx", "gold", "3");
    advises(home.run("check tower.tmx"), &["cannot be earned"]);
}

#[test]
fn a_pack_is_advised_of_maps_that_it_lacks_or_would_lose() {
    let home = Home::new();
    for name in ["p/a.tmx", "p/b.tmx", "p/deep/c.tmx", "p/other/d.tmx", "far.tmx"] {
        home.map(name, SOUND);
    }
    home.write("p/other/pack.toml", "levels = ['d.tmx']");
    home.write("p/pack.toml", format!("levels = ['./a.tmx', '../far.tmx', {:?}]", home.path("p/b.tmx")));
    let parts = ["absolute path", "outside the pack's folder", "\"deep/c.tmx\" is in the pack's folder"];
    advises(home.run("check p"), &parts);
    home.write("p/other/pack.toml", "levels = ['d.tmx']\ntitel = 'x'");
    advises(home.run("check p/other"), &["line 2"]);
}

#[test]
fn a_checkpoint_that_she_can_reach_needs_a_way_out() {
    let home = Home::new();
    let shaft = "###.#### ".repeat(8);
    home.map("trap.tmx", &format!(". . PC....CE {shaft} ###C#### ########"));
    home.run("check trap.tmx").exits(0);
    reports(home.run("check trap.tmx --solve"), &["(3, 11): this checkpoint has no way out"]);
    home.map("sealed.tmx", ". P..E #### #..# #C.# ####");
    advises(home.run("check sealed.tmx --solve"), &["no route found to this checkpoint"]);
}

#[test]
fn drums_rails_guns_and_wheels_that_mislead_are_advised_on() {
    let set = |pairs: &[(&str, &str)]| {
        let each = pairs.iter().map(|(name, value)| format!("<property name='{name}' value='{value}'/>"));
        format!("<properties>{}</properties>", each.collect::<String>())
    };
    let check = |things: &[&str], parts: &[&str]| {
        advises(Home::new().write("a.tmx", room(&[&ENDS, things].concat())).run("check a.tmx"), parts);
    };
    let gun = |y: u32, direction: &str| {
        format!("type='cannon' x='200' y='{y}' width='32' height='32'>{}", set(&[("direction", direction)]))
    };
    let rider = format!(
        "type='platform' name='car' x='360' y='56' width='48' height='16'>{}",
        set(&[("path", "round"), ("wheel", "true")])
    );
    let drum = "type='bumper' x='64' y='64' width='48' height='48'>";
    let rail = "type='rail' x='100' y='32'><polyline points='0,0 32,16 64,16'/>";
    let circle = "name='round' x='320' y='32' width='64' height='64'><ellipse/>";
    check(&[drum, rail, &gun(128, "up"), &rider, circle], &[]);
    check(&[&drum.replace("width='48'", "width='80'")], &["bumper is not square"]);
    check(&[&format!("{drum}{}", set(&[("speed", "9")]))], &["has no path"]);
    check(&[&rail.replace("32,16", "8,16")], &["steeper than 45 degrees"]);
    check(&[rail, "type='rail' x='164' y='45'><polyline points='0,0 32,0'/>"], &["just misses another"]);
    check(&[&gun(128, "down")], &["fires down straight into a wall"]);
    check(&[&gun(128, "left")], &["fires at the spawn"]);
    check(
        &[&gun(64, "right"), "type='crumble' x='300' y='72' width='16' height='16'>"],
        &["fly through a crumble"],
    );
    check(&[&rider, &circle.replace("height='64'", "height='32'")], &["path is not round"]);
}

/// At `x` tiles, from the floor up.
fn wired(class: &str, x: u32, properties: &str) -> String {
    let property = |pair: &str| {
        let (name, value) = pair.split_once('=').unwrap();
        format!("<property name='{name}' value='{value}'/>")
    };
    let properties: String = properties.split_whitespace().map(property).collect();
    let height = if class == "gate" { 320 } else { 32 };
    let place = format!("x='{}' y='{}' width='32' height='{height}'", 16 * x, 160 - height);
    format!("type='{class}' {place}><properties>{properties}</properties>")
}

/// The objects have ids from 4.
fn home_with(objects: &[String]) -> Home {
    let ends = ["type='spawn' x='80' y='160'>", "type='exit' x='540' y='160'>"];
    let home = Home::new();
    home.write("map.tmx", room(&Vec::from_iter(ends.into_iter().chain(objects.iter().map(String::as_str)))));
    home
}

#[test]
fn loose_signals_are_advice() {
    let home = home_with(&[
        wired("switch", 7, "signal=cellar"),
        wired("gate", 9, "signal=celar"),
        wired("gate", 11, "signal=celar"),
        wired("gate", 13, ""),
        wired("switch", 15, ""),
        wired("switch", 17, "signal=unheard"),
        wired("fan", 19, "signal=a until=a"),
        wired("wind", 21, "until=calm"),
        wired("switch", 23, "signal=a needs=b"),
        wired("switch", 25, "signal=b needs=a"),
        wired("rival", 27, "next=99"),
        wired("rival", 29, "next=15"),
    ]);

    let advice = [
        "no rival has that id or name",
        "nothing sends the signal \"celar\", so nothing opens or shuts this gate; did you mean \"cellar\"?",
        "this gate has no signal",
        "this switch has no signal",
        "nothing heeds the signal \"unheard\"",
        "both starts and stops this fan",
        "the until of this wind does nothing",
        "this switch can never be rung",
        "this switch can never be rung",
        "this rival can never be struck",
    ];
    advises(home.run("check map.tmx"), &advice);
    home.run("check map.tmx --strict").exits(1);
}

#[test]
fn a_checkpoint_is_tried_with_what_was_on_when_she_reached_it() {
    // Without the signal, she would start inside the first gate, and be shut in by the second.
    let objects = [("switch", 1), ("gate", 12), ("gate", 20)].map(|(class, x)| wired(class, x, "signal=a"));
    let home = home_with(&[&objects[..], &[wired("checkpoint", 12, "")]].concat());
    home.run("check map.tmx --solve --strict").exits(0);
}
