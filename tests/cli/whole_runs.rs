//! Replays of several levels.

use serde_json::{Value, json};

use crate::support::Home;

/// Straight to the exit; by way of the note; given up; and with a death.
const PLAIN: &str = "60,R";
const NOTED: &str = "8,L\n70,R";
const GIVEN_UP: &str = "5,R";
const DEADLY: &str = "1,B\n40\n60,R";

fn home() -> Home {
    let home = Home::new();
    home.map("a.tmx", ".P.E ####").map("b.tmx", "n.P..E ######").map("c.tmx", ".P...E ######");
    let list = "[[chapter]]\nlevels = ['a.tmx']\n[[chapter]]\ntitle = 'Two'\nlevels = ['b.tmx', 'c.tmx']";
    home.write("pack.toml", format!("title = 'Rooms'\n{list}"));
    home
}

fn write_run(home: &Home, head: &str, parts: &[(&str, &str)]) {
    let parts =
        String::from_iter(parts.iter().map(|(level, input)| format!("level: {level}.tmx\n{input}\n")));
    home.write("run.replay", format!("format: 2\n{head}\n{parts}"));
}

#[track_caller]
fn verified(home: &Home, head: &str, parts: &[(&str, &str)], status: i32) -> Value {
    write_run(home, head, parts);
    home.run("verify run.replay --json").exits(status).json()
}

#[test]
fn the_totals_are_those_of_the_parts_which_have_a_levels_own_fields() {
    let (home, head) = (home(), "made_by: player\nauthor: Ann\nreal_seconds: 9.5\npauses: 2");
    let run = verified(&home, head, &[("a", DEADLY), ("b", GIVEN_UP), ("b", NOTED), ("c", PLAIN)], 0);
    let levels = run["levels"].as_array().unwrap();
    let each = |field: &str| Value::from_iter(levels.iter().map(|level| level[field].clone()));
    assert_eq!(run["ticks"], levels.iter().map(|level| level["ticks"].as_u64().unwrap()).sum::<u64>());
    assert_eq!(
        [each("finished"), each("restarted")],
        [json!([true, false, true, true]), json!([false, true, false, false])]
    );
    let fields = ["finished", "deaths", "notes", "restarts", "made_by", "author", "real_seconds", "pauses"];
    assert_eq!(json!(fields.map(|name| &run[name])), json!([true, 1, 1, 1, "player", "Ann", 9.5, 2]));
    let alone = home.run("verify run.replay --json --part b").exits(0).json();
    for (field, value) in alone.as_object().unwrap().iter().filter(|(field, _)| *field != "replay") {
        assert_eq!(&levels[2][field], value, "{field}");
    }
    let text = home.run("verify run.replay").exits(0).stdout;
    let lines = Vec::from_iter(text.lines());
    let totals =
        "3 levels, 1 restart, 1 death, 1 note; made by a player, author \"Ann\", real time 9.50 s, 2 pauses";
    assert!(lines.len() == 6 && lines[0].ends_with(totals) && lines[3].contains("restarted after"), "{text}");
    assert_eq!(lines[1], "  It is a run of \"Rooms: whole game\". Categories: any, all notes.");
}

#[test]
fn it_is_finished_only_if_each_part_reaches_its_exit_or_is_restarted() {
    let home = home();
    for (parts, said) in [
        ([("b", GIVEN_UP), ("c", PLAIN)], "did not finish: part 1 (b.tmx)"),
        ([("b", PLAIN), ("c", GIVEN_UP)], "did not finish: part 2 (c.tmx)"),
        ([("b", PLAIN), ("b", GIVEN_UP)], "did not finish: part 2 (b.tmx)"),
        ([("b", "start: 4, 1\n60,R"), ("c", PLAIN)], "no run from the spawn, in part 1"),
    ] {
        let run = verified(&home, "", &parts, 1);
        assert_eq!(json!([run["finished"], run["run"]]), json!([false, null]));
        assert!(home.run("verify run.replay").stdout.contains(said), "{said}");
    }
    assert_eq!(verified(&home, "", &[("b", GIVEN_UP), ("./b", PLAIN)], 0)["restarts"], 1);
}

#[test]
fn what_it_is_a_run_of_is_told_by_what_is_played() {
    let home = home();
    let on_skates = format!("tuning: skates=true\n{PLAIN}");
    let (b, c) = (("b", PLAIN), ("c", PLAIN));
    for (parts, expected) in [
        (&[("b", NOTED), c][..], json!(["chapter", 2, ["any", "all-notes", "deathless"], true])),
        (&[("a", PLAIN), b, c], json!(["game", null, ["any", "deathless"], true])),
        (&[b, ("c", DEADLY)], json!(["chapter", 2, ["any"], true])),
        (&[b, ("b", NOTED), c], json!(["chapter", 2, ["any", "all-notes"], true])),
        (&[("b", &on_skates), ("c", &on_skates)], json!(["chapter", 2, ["skates"], true])),
        (&[("b", &on_skates), c], json!(["chapter", 2, [], false])),
        (&[b, ("c", "tuning: air_jumps=5\n60,R")], json!(["chapter", 2, ["any", "deathless"], false])),
        (&[c, b], json!([null, null, null, null])),
        (&[("a", PLAIN), c], json!([null, null, null, null])),
        (&[b, ("c", "physics: 1\n60,R")], json!([null, null, null, null])),
    ] {
        let run = &verified(&home, "", parts, 0)["run"];
        assert_eq!(
            json!([run["scope"], run["chapter"], run["categories"], run["unassisted"]]),
            expected,
            "{parts:?}"
        );
    }
    write_run(&home, "category: Deathless", &[b, ("c", DEADLY)]);
    home.run("verify run.replay").exits(0).says(&["its category is deathless, but in part 2 she dies"]);
}

#[test]
fn a_part_that_was_edited_or_is_the_solvers_makes_the_run_an_edited_one() {
    let home = home();
    home.run("solve c.tmx -o c.replay").exits(0);
    assert_eq!(home.run("verify c.replay --json").json()["made_by"], "solver");
    for last in ["inputs: 1\n60,R", "made_by: solver\n60,R"] {
        assert_eq!(verified(&home, "made_by: player", &[("b", PLAIN), ("c", last)], 0)["made_by"], "edited");
    }
    let run = verified(&home, "", &[("b", PLAIN), ("c", "60,R\nchecksums: 0000")], 0);
    assert_eq!(run["desync"]["tick"], run["levels"][0]["ticks"].as_u64().unwrap() + 1);
    assert!(run["warnings"][0].as_str().unwrap().starts_with("part 2 (c.tmx): desync at tick 1"));
}

#[test]
fn trace_plays_every_part_and_other_commands_are_told_to_choose_one() {
    let home = home();
    write_run(&home, "", &[("b", GIVEN_UP), ("b", PLAIN), ("c", PLAIN)]);
    let lines = home.run("trace run.replay").exits(0).json_lines();
    let starts =
        lines.iter().filter(|line| line["tick"] == 1).map(|line| json!([line["part"], line["level"]]));
    assert_eq!(Value::from_iter(starts), json!([[1, "b.tmx"], [2, "b.tmx"], [3, "c.tmx"]]));
    assert_eq!(home.run("trace run.replay --part 1").exits(0).json_lines().len(), 5);
    home.run("tolerance run.replay").exits(2).says(&["run.replay", "3 parts", "--part"]);
    assert_eq!(home.run("tolerance run.replay --part C --json").exits(0).json()["level"], "c.tmx");
    home.run("verify run.replay --part 4").exits(2).says(&["no part \"4\"", "1 to 3"]);
    home.run("verify run.replay --map a.tmx").exits(2).says(&["--part"]);
    write_run(&home, "", &[("b", PLAIN), ("gone", PLAIN)]);
    home.run("verify run.replay").exits(2).says(&["run.replay: part 2", "gone.tmx"]);
}

#[test]
fn splits_exports_the_category_that_is_asked_for() {
    let home = home();
    for (name, title) in
        [("any", "game<"), ("All_Notes", "game (all notes)<"), ("skates", "game (on skates)<")]
    {
        home.run(&format!("splits pack.toml --game --category {name}")).exits(0).prints(&[title]);
    }
    home.run("splits a.tmx --category all-notes").exits(2).says(&["no notes"]);
    home.run("splits a.tmx --category glitchless").exits(2).says(&["any, all-notes, deathless, skates"]);
}
