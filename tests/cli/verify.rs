use serde_json::{Value, json};

use crate::support::{Home, Ran, fixtures_of};

const ROOM: &str = "P.n...E ###.###";
const HASH: &str = "519f6358ea17170b";
const ROUTE: &str = "10,R\n12,R,J\n60,R\n";

fn home() -> Home {
    let home = Home::new();
    home.map("room.tmx", ROOM);
    home.write("runs/good.replay", format!("level: ../room.tmx\n{ROUTE}"));
    home.write("runs/short.replay", "level: ../room.tmx\n3,R");
    home
}

#[test]
fn the_status_says_whether_every_replay_finishes() {
    let home = home();
    let ticks = home.run("trace runs/good.replay").json_lines().len();
    let good = home.run("verify runs/good.replay").exits(0);
    let time = format!("{:.2} s ({ticks} ticks)", ticks as f64 / 60.0);
    let level = format!("; level: runs/../room.tmx (a file, hash {HASH}, physics 2)");
    assert_eq!(good.stdout, format!("runs/good.replay: finished in {time}, 0 deaths, 1 note{level}\n"));
    assert_eq!(good.stderr, "");
    let both = home.run("verify runs/short.replay runs/good.replay").exits(1);
    let short =
        "runs/short.replay: did not finish: the input ends after 0.05 s (3 ticks) with her at (0.7, 1.0)";
    assert_eq!(both.stdout, format!("{short}, 0 deaths, 0 notes{level}\n{}", good.stdout));
}

#[test]
fn json_has_a_line_for_each_replay() {
    let home = home();
    home.write("retry.replay", format!("level: room.tmx\n1,B\n24\n{ROUTE}"));
    let lines =
        home.run("verify --json runs/short.replay runs/good.replay retry.replay").exits(1).json_lines();
    let short = json!({
        "replay": "runs/short.replay", "finished": false, "ticks": 3, "deaths": 0, "notes": 0,
        "level_changed": false, "desync": null, "tuning": [], "assists": [],
        "level": "runs/../room.tmx", "hash": HASH, "physics": 2, "built_in": false,
        "reached_exit": false, "from_spawn": true, "standard": true, "input_edited": false,
        "unplayed_ticks": 0, "warnings": [], "substitutions": [],
        "made_by": null, "author": null, "real_seconds": null, "pauses": null,
    });
    let (good, retry) = (&lines[1], &lines[2]);
    assert_eq!(lines[0], short);
    assert_eq!(json!([retry["finished"], retry["deaths"], retry["notes"]]), json!([true, 1, 1]));
    assert_eq!(retry["ticks"], good["ticks"].as_u64().unwrap() + 25);
}

#[test]
fn an_unreadable_replay_does_not_hide_the_others() {
    let home = home();
    home.write("typo.replay", "level: room.tmx\r\n\r\n10,R\r\n12,X\r\n");
    let ran = home.run("verify --json typo.replay runs/good.replay gone.replay runs/short.replay").exits(2);
    let finished: Vec<_> = ran.json_lines().iter().map(|line| line["finished"].as_bool()).collect();
    assert_eq!(finished, [Some(true), Some(false)]);
    ran.says(&["typo.replay: line 4: `X` is not a button", "gone.replay: there is no such file", "2 of 4"]);
}

#[test]
fn the_map_flag_supplies_or_replaces_the_level() {
    let home = home();
    home.write("bare.replay", ROUTE).write("lost.replay", "level: gone.tmx\n5,R");
    home.map("far.tmx", "P.............E ###").map("empty.tmx", "..E ###");
    home.run("verify bare.replay --map room.tmx").exits(0);
    home.run("verify runs/good.replay --map far.tmx").exits(1);
    home.run("verify bare.replay").exits(2).says(&["bare.replay: it names no level", "--map"]);
    home.run("verify lost.replay").exits(2).says(&["lost.replay", "\"gone.tmx\"", "--map"]);
    home.run("verify bare.replay --map gone.tmx").exits(2).says(&["gone.tmx", "no such file"]);
    home.run("verify bare.replay --map empty.tmx").exits(2).says(&["empty.tmx", "spawn"]);
    home.run("verify room.tmx").exits(2).says(&["room.tmx: line 1"]);
    home.run("verify").exits(2).says(&["REPLAY"]);
}

#[test]
fn a_changed_level_or_a_desync_is_told_and_leaves_the_status_alone() {
    let home = home();
    home.write("changed.replay", format!("level: room.tmx\nhash: 1\n{ROUTE}"));
    home.write("old.replay", format!("level: room.tmx\nphysics: 0\n{ROUTE}checksums: 00"));
    let ran = home.run("verify changed.replay old.replay --json").exits(0);
    let lines = ran.json_lines();
    assert_eq!(json!([lines[0]["level_changed"], lines[0]["desync"]]), json!([true, null]));
    assert_eq!(lines[1]["desync"]["tick"], 1);
    assert!(lines[1]["desync"]["cause"].as_str().unwrap().contains("physics 0"));
    ran.says(&["warning: changed.replay: the level has changed", "warning: old.replay: desync at tick 1: "]);
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_answer() {
    let home = home();
    // Its table is longer than any buffer.
    home.write("hops.replay", format!("level: room.tmx\n{}", "1,J\n1\n".repeat(150)));
    for (command, warnings) in
        [("verify runs/good.replay runs/short.replay", 0), ("tolerance hops.replay --csv", 1)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(Ran::of(home.command(command).stdout(writer)).exits(1).stderr.lines().count(), warnings);
    }
}

/// Fields may have been added, and a run is `current` only until a level changes.
fn keeps(today: &Value, released: &Value) -> bool {
    match (today, released) {
        (_, Value::Object(fields)) => {
            fields.iter().all(|(key, value)| key == "current" || keeps(&today[key], value))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => today == released,
    }
}

/// A tick with another checksum would be a `desync`.
#[test]
fn each_replay_of_a_release_has_the_verdict_that_the_release_gave() {
    for folder in ["v1", "v2"].map(fixtures_of) {
        let text = std::fs::read_to_string(folder.join("verdicts.jsonl")).unwrap();
        let released: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let replays = released.iter().map(|verdict| verdict["replay"].as_str().unwrap());
        let ran = Ran::of(Home::new().command("verify --json").args(replays).current_dir(folder));
        assert_eq!((ran.json_lines().len(), ran.stderr.as_str()), (released.len(), ""));
        for (today, released) in ran.json_lines().iter().zip(&released) {
            assert!(keeps(today, released), "{released}\nis now\n{today}");
        }
    }
}

#[test]
fn the_level_that_was_played_is_named_even_when_a_file_stands_in_for_a_built_in_one() {
    let home = home();
    home.write("wr.replay", format!("physics: 1\nlevel: garden-1\nhash: cdfc2fd1d999f9d8\n{ROUTE}"));
    let played = |status| {
        let line = home.run("verify wr.replay --json").exits(status).json();
        json!([line["level"], line["hash"], line["physics"], line["built_in"], line["level_changed"]])
    };
    assert_eq!(played(1), json!(["garden-1", "cdfc2fd1d999f9d8", 1, true, false]));
    let text = home.run("verify wr.replay").stdout;
    assert!(text.ends_with("; level: garden-1 (built in, hash cdfc2fd1d999f9d8, physics 1)\n"), "{text}");
    home.map("garden-1", ROOM);
    assert_eq!(played(1), json!(["garden-1", "cdfc2fd1d999f9d8", 1, true, false]), "its hash decides");
    assert_eq!(home.run("verify wr.replay --map garden-1").exits(1).stderr, "");

    home.write("wr.replay", format!("physics: 1\nlevel: Garden-1 # mine\n{ROUTE}"));
    assert_eq!(played(0), json!(["garden-1", HASH, 1, false, false]));
    let remark = format!("garden-1 (a file, hash {HASH}, physics 1), not on the built-in level");
    for command in ["verify", "trace", "tolerance", "verify --map garden-1"] {
        home.run(&format!("{command} wr.replay")).exits(0).says(&[&remark]);
    }
    let measured = home.run("tolerance wr.replay --json").json();
    assert_eq!(
        json!([measured["level"], measured["hash"], measured["built_in"]]),
        json!(["garden-1", HASH, false])
    );
    let last =
        format!("Measured with tuning: air_jumps=2; level: garden-1 (a file, hash {HASH}, physics 1)\n");
    assert!(home.run("tolerance wr.replay --set air_jumps=2").stdout.ends_with(&last));
    home.run("solve garden-1 -o own.replay").exits(0).says(&["this is a file, not the built-in level"]);
    assert_eq!(home.run("verify own.replay").exits(0).stderr, "");
}

#[test]
fn flags_that_replace_a_recordings_level_or_tuning_are_remarked_on() {
    let home = home();
    home.map("near.tmx", "P.E ###").run("solve room.tmx -o run.replay").exits(0);
    for command in ["verify", "trace", "tolerance"] {
        let ran = home.run(&format!("{command} run.replay --map near.tmx --set air_jumps=9"));
        ran.says(&["--map plays it on near.tmx (a file, hash ", "its recording (air_jumps=9)"]);
        assert_eq!(home.run(&format!("{command} run.replay --map ./room.tmx --preset standard")).stderr, "");
    }
    let line = home.run("verify run.replay --json --set air_jumps=9").json();
    assert_eq!(
        json!([line["standard"], line["assists"], line["tuning"]]),
        json!([false, [], ["air_jumps=9"]])
    );
}

#[test]
fn a_stale_input_hash_is_told_with_no_checksums_to_show_it() {
    let home = home();
    home.write("edited.replay", format!("level: room.tmx\ninputs: 7849b085\n{ROUTE}"));
    let ran = home.run("verify edited.replay").exits(0).says(&["the input was edited", "goes on to tick 82"]);
    assert!(ran.stdout.contains("1 note; its input was edited; level: "), "{ran:?}");
    let line = home.run("verify edited.replay --json").exits(0).json();
    assert_eq!(json!([line["finished"], line["input_edited"], line["desync"]]), json!([true, true, null]));
}

#[test]
fn a_replay_that_is_no_run_from_the_spawn_never_passes_for_one() {
    let home = home();
    for (lines, why) in [
        ("start: 5.5, 1\n30,R", "it starts at (5.5, 1.0)"),
        ("2,R\nplace: 5.5, 1\n30,R", "she is put at (5.5, 1.0) after tick 2"),
        (&format!("1\nretune: air_jumps=9\n{ROUTE}"), "its tuning changes after tick 1 (air_jumps=9)"),
    ] {
        home.write("room.replay", format!("level: room.tmx\n{lines}"));
        let said = format!("no run from the spawn: {why}");
        let text = home.run("verify room.replay").exits(1).stdout;
        assert!(text.starts_with(&format!("room.replay: {said}; she reaches the exit")), "{text}");
        let line = home.run("verify room.replay --json").exits(1).json();
        let fields = ["finished", "from_spawn", "standard", "reached_exit"].map(|name| &line[name]);
        assert_eq!(json!(fields), json!([false, false, false, true]));
        assert_eq!(home.run("trace room.replay").exits(0).json_lines().last().unwrap()["state"], "done");
        for command in ["tolerance room.replay", "rate room.tmx", "play room.tmx --ghost room.replay"] {
            home.run(command).exits(2).says(&[&said]);
        }
    }
}
