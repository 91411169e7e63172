use crate::support::Home;

const SLOW: &str = "level: a.tmx\nphysics: 1\ntuning: run_speed=12\nassists: guide\nauthor: Ann\n40\n99,R";

#[test]
fn the_faster_run_verifies_under_the_same_rules_and_says_what_made_it() {
    let home = Home::new();
    home.map("a.tmx", "P..E ####").write("slow.replay", SLOW);
    let line = home.run("improve slow.replay -o fast.replay --json").exits(0).json();
    assert_eq!((&line["saved"], &line["stop"]), (&40.into(), &"converged".into()));
    let lines = home.run("verify slow.replay fast.replay --json").exits(0).json_lines();
    for field in ["physics", "hash", "tuning", "assists"] {
        assert_eq!(lines[0][field], lines[1][field]);
    }
    assert_eq!((&lines[1]["ticks"], &lines[1]["warnings"]), (&line["ticks"], &serde_json::json!([])));
    let text = home.read("fast.replay");
    assert!(text.contains("made_by: improve") && !text.contains("Ann"), "{text}");
}

#[test]
fn what_cannot_be_improved_is_told_and_nothing_is_written() {
    let home = Home::new();
    home.map("a.tmx", "P..E ####").write("slow.replay", SLOW).write("short.replay", "level: a.tmx\n3,R");
    home.run("improve short.replay -o b.replay").exits(1).prints(&["does not reach the exit"]);
    home.run("improve slow.replay -o b.replay --from 500").exits(2).says(&["--from 500 leaves nothing"]);
    home.run("improve slow.replay -o slow.replay").exits(2).says(&["a file that the command reads"]);
    assert!(!home.path("b.replay").exists());
}
