use serde_json::{Value, json};

use crate::support::Home;

const LANE: &str =
    "......................... ......................... .P.........C...........E. #########################";
const HALL: &str = "............ ............ .P........E. ############";

fn home() -> Home {
    let home = Home::new();
    home.map("lane.tmx", LANE).map("hall.tmx", HALL);
    home.write("fast.replay", "level: lane.tmx\n300,R\n");
    home.write("slow.replay", "level: lane.tmx\nauthor: <b>Ann</b>\n100,R\n60\n300,R\n");
    home.write("chapter.replay", "format: 2\nlevel: hall.tmx\n100,R\nlevel: lane.tmx\n300,R\n");
    home.write(
        "restarted.replay",
        "format: 2\nlevel: hall.tmx\n100,R\nlevel: lane.tmx\n45,R\nlevel: lane.tmx\n300,R\n",
    );
    home
}

fn sum(list: &Value, field: &str) -> i64 {
    list.as_array().unwrap().iter().filter_map(|it| it[field].as_i64()).sum()
}

#[test]
fn the_table_and_the_json_tell_where_and_why_and_add_up() {
    let home = home();
    home.run("compare slow.replay fast.replay").exits(0).prints(&[
        "B is faster by 1.0",
        "Lantern 1",
        "Where A lost the most",
        "Stood still for 1.00 s",
    ]);
    let report = home.run("compare slow.replay fast.replay --json").exits(0).json();
    let gap = report["b"]["ticks"].as_i64().unwrap() - report["a"]["ticks"].as_i64().unwrap();
    assert_eq!([sum(&report["stretches"], "gap"), sum(&report["splits"], "segment_gap")], [gap; 2]);
    assert_eq!([&report["gap"], &report["splits"][0]["gap"]], [gap, 0]);
    assert_eq!([&report["places"][0]["lost_by"], &report["places"][0]["causes"][0]], ["a", "stood"]);
}

#[test]
fn whole_runs_are_compared_level_by_level_with_their_restarts() {
    let home = home();
    let report = home.run("compare chapter.replay restarted.replay --json").exits(0).json();
    assert_eq!([&report["gap"], &report["b"]["restarts"], &report["levels"][0]["gap"]], [45, 1, 0]);
    assert_eq!([&report["places"][0]["level"], &report["places"][0]["causes"][0]], ["lane.tmx", "restart"]);

    let report = home.run("compare fast.replay restarted.replay --json").exits(0).json();
    assert_eq!([&report["gap"], &report["b"]["levels_left_out"]], [45, 1]);
    assert!(report["caveats"][0].as_str().unwrap().contains("only what both play: lane.tmx"));
}

#[test]
fn an_uneven_match_is_told_and_other_levels_are_refused() {
    let home = home();
    home.write("tuned.replay", "level: lane.tmx\nphysics: 1\ntuning: run_speed=12\n60,R\n");
    home.run("compare fast.replay tuned.replay").exits(1).prints(&[
        "B does not finish",
        "differ in physics",
        "A has the standard, and B has run_speed=12",
    ]);
    home.write("other.replay", "level: hall.tmx\n100,R\n");
    home.run("compare fast.replay other.replay")
        .exits(2)
        .says(&["fast.replay plays lane.tmx", "other.replay plays hall.tmx"]);
    home.run("compare fast.replay missing.replay").exits(2).says(&["missing.replay"]);
    home.write("placed.replay", "level: lane.tmx\n5,R\nplace: 9, 3\n100,R\n");
    home.run("compare placed.replay fast.replay").exits(2).says(&["placed.replay", "no run from the spawn"]);

    home.map("copy.tmx", LANE).write("copy.replay", "level: copy.tmx\n300,R\n");
    assert_eq!(home.run("compare fast.replay copy.replay --json").exits(0).json()["caveats"], json!([]));
}

#[test]
fn the_page_needs_no_other_file_keeps_names_as_text_and_replaces_no_run() {
    let home = home();
    for runs in ["slow.replay fast.replay", "chapter.replay restarted.replay"] {
        home.run(&format!("compare {runs} --html page.html")).exits(0);
        let html = home.read("page.html");
        assert!(html.contains("<article") && html.contains("data-meetings"));
        for outside in ["://", "src=", "@import", "<link", "fetch(", "innerHTML", "<b>Ann", "NaN"] {
            assert!(!html.contains(outside), "{outside}");
        }
        for target in html.split("href=\"#").skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert!(html.contains(&format!(" id=\"{target}\"")), "{target}");
        }
    }
    home.run("compare slow.replay fast.replay --html fast.replay").exits(2).says(&["would replace"]);
}
