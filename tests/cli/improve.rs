//! `improve`, and the fastest route that `rate` reads.

use crate::support::Home;

const SLOW: &str = "level: a.tmx\nphysics: 1\ntuning: run_speed=12\nassists: guide\nauthor: Ann\n40\n99,R";

#[test]
fn the_faster_run_verifies_under_the_same_rules_and_says_what_made_it() {
    let home = Home::new();
    home.map("a.tmx", "P..E ####").write("slow.replay", SLOW);
    let line = &home.run("improve slow.replay -o fast.replay --json").exits(0).json_lines()[0];
    assert_eq!((&line["saved"], &line["stop"]), (&40.into(), &"converged".into()));
    let lines = home.run("verify slow.replay fast.replay --json").exits(0).json_lines();
    for field in ["physics", "hash", "tuning", "assists"] {
        assert_eq!(lines[0][field], lines[1][field]);
    }
    assert_eq!((&lines[1]["ticks"], &lines[1]["warnings"]), (&line["ticks"], &serde_json::json!([])));
    let text = std::fs::read_to_string(home.path("fast.replay")).unwrap();
    assert!(text.contains("made_by: improve") && !text.contains("Ann"), "{text}");
}

#[test]
fn what_cannot_be_improved_is_told_and_nothing_is_written() {
    let home = Home::new();
    home.map("a.tmx", "P..E ####").write("slow.replay", SLOW).write("short.replay", "level: a.tmx\n3,R");
    assert!(home.run("improve short.replay -o b.replay").exits(1).stdout.contains("does not reach the exit"));
    home.run("improve slow.replay -o b.replay --from 500").exits(2).says(&["--from 500 leaves nothing"]);
    home.run("improve slow.replay -o slow.replay").exits(2).says(&["a file that the command reads"]);
    assert!(!home.path("b.replay").exists());
}

#[test]
fn the_author_medal_follows_the_fastest_route_and_the_others_do_not() {
    let home = Home::new();
    home.map("a.tmx", "P......E ########").write("a.replay", "30\n99,R");
    let rate = || home.run("rate a.tmx --json").exits(0).json_lines().remove(0);
    let before = rate();
    home.write("a.fastest.replay", "99,R");
    let after = rate();
    assert!(before["medals"]["author"].is_null() && before["medals"]["gold"] == after["medals"]["gold"]);
    let (author, fastest) =
        (after["medals"]["author"].as_f64().unwrap() * 60.0, after["fastest_ticks"].as_f64().unwrap());
    assert!((fastest - 0.01..fastest + 5.0).contains(&author), "{after}");
}
