use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Home, Ran};

fn trace(room: &str, input: &str) -> Vec<Value> {
    let home = Home::new();
    home.map("room.tmx", room).write("run.replay", input);
    home.run("trace run.replay --map room.tmx").exits(0).json_lines()
}

fn ticks_with(event: &str, lines: &[Value]) -> Vec<u64> {
    let happened = lines.iter().filter(|line| line["events"].as_array().unwrap().contains(&json!(event)));
    happened.map(|line| line["tick"].as_u64().unwrap()).collect()
}

#[test]
fn the_first_tick_of_a_jump_is_the_documented_line() {
    let home = Home::new();
    home.map("room.tmx", &format!("{} ...P...E ########", ". ".repeat(19))).write("run.replay", "1,J");
    let ran = home.run("trace run.replay --map room.tmx").exits(0);
    let line = r#"{"tick":1,"x":3.5,"y":19.734,"vx":0.0,"vy":-15.97,"state":"rise","air_jumps":1,"spin":0.023,"events":["jump"]}"#;
    assert_eq!((ran.stdout, ran.stderr), (format!("{line}\n"), String::new()));
    assert!(include_str!("../../docs/replays.md").contains(line));
}

#[test]
fn it_ends_with_the_input_or_at_the_finish() {
    let lines = trace("P...E #####", "50,J");
    assert_eq!((lines.len(), ticks_with("land", &lines)), (50, vec![43]));
    assert_eq!((&lines[42]["state"], &lines[42]["spin"]), (&json!("ground"), &json!(0.0)));

    let lines = trace("P...E #####", "500,R");
    assert_eq!(ticks_with("finish", &lines), [lines.len() as u64]);
    assert!(lines.len() < 30 && lines.last().unwrap()["state"] == "done");

    assert!(trace("P...E #####", "# nothing yet").is_empty());
}

#[test]
fn a_retry_is_a_death_and_a_respawn() {
    let lines = trace("P.......E #########", "10,R\n1,B\n30");
    assert_eq!((ticks_with("death", &lines), ticks_with("respawn", &lines)), (vec![11], vec![35]));
    assert_eq!((&lines[11]["state"], &lines[34]["x"]), (&json!("dead"), &json!(0.5)));
}

#[test]
fn a_mirrored_run_has_mirrored_numbers() {
    let input = "7,R\n20,R,J\n3\n9,L,J\n90,R";
    let mirrored_input = input.replace('R', "r").replace('L', "R").replace('r', "L");
    let (right, left) =
        (trace("P....#.... ##########", input), trace("....#....P ##########", &mirrored_input));
    assert_eq!(right.len(), 129);
    let thousandths = |number: &Value| (number.as_f64().unwrap() * 1000.0).round() as i64;
    for (right, left) in right.iter().zip(&left) {
        assert_eq!(thousandths(&right["x"]) + thousandths(&left["x"]), 10_000, "{right} {left}");
        assert_eq!(thousandths(&right["vx"]), -thousandths(&left["vx"]));
        assert_eq!((&right["y"], &right["spin"]), (&left["y"], &left["spin"]));
    }
}

#[test]
fn a_speed_that_rounds_to_zero_has_no_sign() {
    let home = Home::new();
    home.map("room.tmx", "E...P #####").write("run.replay", "1,L");
    let ran = home.run("trace run.replay --map room.tmx --set run_speed=0.5 --set run_ticks=120").exits(0);
    assert!(ran.stdout.contains(r#""vx":0.0,"#), "{}", ran.stdout);
}

#[test]
fn a_typed_replay_plays_like_a_clean_one() {
    let home = Home::new();
    home.map("Maps/room.tmx", "P.....E ###.###");
    let trace_of = |text: &[u8]| home.write("run.replay", text).run("trace run.replay").exits(0).stdout;
    let clean = trace_of(b"level: Maps/room.tmx\n10,R\n12,R,J\n60,R\n");
    assert!(clean.contains("finish"));
    let typed = "\u{feff}# mine\r\n LEVEL : maps\\Room.tmx # here\r\n\r\n  10 , r ,\r\n12,j,R # hop\r\n60,R";
    assert_eq!(trace_of(typed.as_bytes()), clean);
    assert_eq!(trace_of(&typed.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), clean);
}

#[test]
fn a_desync_is_a_warning_after_the_whole_trace() {
    let home = Home::new();
    home.map("room.tmx", "P...E #####").write("run.replay", "level: room.tmx\nhash: 1\n5,R\nchecksums: 0000");
    let ran = home.run("trace run.replay").exits(0);
    assert_eq!(ran.json_lines().len(), 5);
    ran.says(&["warning: run.replay: desync at tick 1: the level has changed"]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    home.map("room.tmx", "P...E #####").write("run.replay", "2000000");
    let mut command = home.command("trace run.replay --map room.tmx");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with(r#"{"tick":1,"#));
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).exits(0).stderr, "");
}
