use serde_json::json;

use crate::desktop::Desktop;
use crate::support::Home;

const SAFE: &str = "...... .P..E. ######";

/// With a checkpoint, object 74, at the bottom.
fn pit() -> String {
    format!("........ .P....E. {} #C...### ########", "#....### ".repeat(7))
}

/// The way on is through the hall, past checkpoint 150, but she can walk over its roof.
fn hall() -> String {
    let tall = "..###########... ".repeat(6) + "................";
    format!("P.###########... #.###########... {tall} .....C.......... ...............E ################")
}

#[test]
fn a_trap_is_exit_1_with_its_place_and_a_replay_that_ends_there() {
    let home = Home::new();
    home.map("maps/safe.tmx", SAFE).map("maps/pit.tmx", &pit());
    let lines = home.run("playtest maps --json -o out/new").exits(1).json_lines();
    let [pit, safe] = &lines[..] else { panic!("{lines:?}") };
    assert_eq!([&safe["traps"], &safe["skips"], &safe["blind"]], [&json!([]); 3]);
    let trap = &pit["traps"][0];
    assert_eq!([&trap["x"], &trap["y"], &trap["checkpoint"]], [&json!(1.5), &json!(10.0), &json!(74)]);
    assert!(trap["replay"].as_str().unwrap().ends_with("pit.trap-1.replay"));
    let traced = home.run("trace out/new/pit.trap-1.replay").exits(0);
    assert_eq!((traced.json_lines().pop().unwrap()["y"].as_f64(), &*traced.stderr), (Some(10.0), ""));
    home.run("playtest maps/safe.tmx").exits(0).prints(&["no traps, no skips, no blind deaths"]);
}

#[test]
fn a_skip_is_exit_0_and_says_how_to_keep_it() {
    let home = Home::new();
    home.map("hall.tmx", &hall());
    let told = home.run("playtest hall.tmx -o out").exits(0).stdout;
    assert!(told.contains(r#"add "150, outside" to the map property intended_skips"#), "{told}");
    home.run("verify out/hall.skip-1.replay").exits(0);
    home.set_property("hall.tmx", "intended_skips", "150, Outside 7 x");
    let ran = home.run("playtest hall.tmx --json").exits(0).says(&["lists 7, which is no checkpoint"]);
    assert_eq!(ran.json()["skips"], json!([]));
    home.run("check hall.tmx").exits(0).prints(&[r#"intended_skips holds "x""#]);
}

#[test]
fn what_cannot_be_read_or_written_is_exit_2() {
    let home = Home::new();
    home.map("maps/pit.tmx", &pit())
        .write("maps/bad.tmx", "<map ")
        .write("out/pit.trap-1.replay", "Dear diary");
    home.run("playtest absent.tmx").exits(2).says(&["absent.tmx"]);
    home.run("playtest maps/pit.tmx -o maps/pit.tmx").exits(2).says(&["not a folder"]);
    home.run("playtest maps/pit.tmx -o -").exits(2).says(&["standard output"]);
    home.run("playtest maps/pit.tmx -o out").exits(2).says(&["not a replay"]);
    let ran = home.run("playtest maps").exits(2).says(&["bad.tmx", "1 of 2 levels"]);
    assert!(ran.stdout.contains("1 trap"));
    home.run("playtest garden-2 --time-limit 0.01").exits(2).says(&["time limit"]);
}

#[test]
fn each_level_has_a_picture_in_which_a_trap_is_marked_where_it_is() {
    let (home, desktop) = (Home::new(), Desktop::new());
    home.map("maps/safe.tmx", SAFE).map("maps/pit.tmx", &pit());
    desktop.run(&home, "playtest maps --picture a.png").exits(1);
    let marks_in_last_rows = |file: &str| {
        let picture = image::open(home.path(file)).unwrap().into_rgb8();
        picture.rows().rev().take(40).flatten().filter(|pixel| pixel.0 == [0xf5, 0xa5, 0xc0]).count()
    };
    assert!(marks_in_last_rows("a.pit.png") > marks_in_last_rows("a.safe.png") + 150);

    home.run("playtest maps/safe.tmx --picture a.jpg").exits(2).says(&["a.jpg", ".png"]);
    home.run("playtest maps --picture -").exits(2).says(&["standard output"]);
    home.run("playtest maps/safe.tmx --picture b.png").exits(2).says(&["no display"]);
}

#[test]
fn the_players_deaths_are_told_by_section_and_by_place() {
    let (home, gap) = (Home::new(), ".".repeat(13));
    let sky = format!("{} ", ".".repeat(25)).repeat(7);
    home.map("gap.tmx", &format!("{sky} P.C...{gap}.....E ######{gap}######"));
    let players = &home.run("playtest gap.tmx --json").exits(0).json()["players"];
    let [novice, expert] = ["novice", "expert"].map(|skill| players[skill]["deaths"].as_f64().unwrap());
    assert!(novice > expert, "{players}");
    let sections = players["novice"]["sections"].as_array().unwrap();
    assert_eq!([&sections[0]["checkpoint"], &sections[0]["deaths"]], [&json!(null), &json!(0.0)]);
    assert_eq!([&sections[1]["x"], &sections[1]["deaths"]], [&json!(2.5), &json!(novice)]);
    assert!((6..19).contains(&players["novice"]["places"][0]["x"].as_i64().unwrap()), "{players}");
    let told = home.run("playtest gap.tmx").exits(0).stdout;
    let row = told.lines().find(|line| line.contains("deaths in all")).unwrap();
    let cell = row.split_whitespace().nth(3).unwrap().parse::<f64>().unwrap();
    assert!((cell - novice).abs() < 0.06, "{told}");
}
