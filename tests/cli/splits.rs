use std::fs;

use crate::support::{Home, fixtures_of};

#[test]
fn records_are_listed() {
    let home = Home::new();
    home.run("splits").exits(0).says(&["no records yet"]);
    home.write("saves/records.toml", include_str!("../fixtures/v1/saves/records.toml"));
    assert_eq!(
        home.run("splits").exits(0).stdout,
        "Cave: best 0:06.667, sum of best 0:05.667, attempts 12\n"
    );
}

fn released_home(release: &str) -> Home {
    let home = Home::new();
    for folder in ["saves", "bests", "levels"] {
        for file in fs::read_dir(fixtures_of(release).join("home").join(folder)).unwrap().map(Result::unwrap)
        {
            home.write(&format!("{folder}/{}", file.file_name().display()), fs::read(file.path()).unwrap());
        }
    }
    home
}

#[test]
fn a_released_players_records_are_exported_as_they_were() {
    for (release, run, file) in [
        ("v1", "garden-1", "garden-1.lss"),
        ("v1", "--chapter 1", "chapter-1.lss"),
        ("v2", "--chapter 6", "chapter-6.lss"),
        ("v2", "--game --category all-notes", "game.lss"),
        ("v2", "levels/caves.zip --game --category skates", "caves.lss"),
    ] {
        let (home, released) =
            (released_home(release), fs::read_to_string(fixtures_of(release).join(file)).unwrap());
        // Once the built-in levels have changed enough, it has to be asked for.
        let today = home.run(&format!("splits {run}")).exits(0).stdout;
        assert!(
            today == released || home.run(&format!("splits {run} --earlier")).exits(0).stdout == released,
            "{run}"
        );
    }
}

#[test]
fn a_best_is_listed_once_and_becomes_an_earlier_one_when_its_run_no_longer_holds() {
    let home = released_home("v1");
    let line = "hall: best 0:02.883, sum of best 0:02.883, attempts 2";
    let listed = || {
        let list = home.run("splits").exits(0).stdout;
        assert!(
            list.contains("whole game: best 18:25.533, sum of best 18:25.533, attempts 1 (earlier best)")
        );
        Vec::from_iter(list.lines().filter(|line| line.starts_with("hall")).map(String::from))
    };
    assert_eq!(listed(), [line]);
    let before = home.run("splits levels/hall.tmx").exits(0).stdout;
    assert!(before.contains("00:00:02.8833333"));
    home.run("splits levels/hall.tmx --earlier").exits(2).says(&["no earlier best"]);

    let map = home.read("levels/hall.tmx");
    home.write("levels/hall.tmx", map.replace(r#"x="224""#, r#"x="232""#));
    assert_eq!(listed(), [format!("{line} (earlier best)")]);
    assert!(!home.run("splits levels/hall.tmx").exits(0).says(&["--earlier"]).stdout.contains("<GameTime>"));
    assert_eq!(home.run("splits levels/hall.tmx --earlier").exits(0).stdout, before);
}

#[test]
fn a_map_a_chapter_and_the_game_export_a_segment_for_each_stop() {
    let home = Home::new();
    home.map("a.tmx", "P.C.C.E #######").run("splits a.tmx -o a.lss").exits(0).says(&["no personal best"]);
    assert_eq!(home.read("a.lss").matches("<Segment>").count(), 3);
    home.write("pack.toml", "[[chapter]]\nlevels = ['a.tmx']\n[[chapter]]\nlevels = ['a.tmx', 'a.tmx']");
    for (flag, count) in [("--chapter 2", 2), ("--game", 3)] {
        assert_eq!(
            home.run(&format!("splits pack.toml {flag}")).exits(0).stdout.matches("<Segment>").count(),
            count
        );
    }
}

#[test]
fn mistakes_are_named() {
    let home = Home::new();
    home.run("splits --chapter 0").exits(2).says(&["no chapter 0"]);
    home.run("splits garden-1 -o nowhere/a.lss").exits(2).says(&["nowhere/a.lss"]);
    home.run("play garden-1 --ghost lost.replay").exits(2).says(&["lost.replay", "no such file"]);
}
