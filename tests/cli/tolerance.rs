//! `tolerance`, `solve --forgiving` and `rate`.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::support::Home;

const PITS: &str = "........................... ........................... ........................... \
                    ........................... n.P.......................E #######......####.....#####";

fn home() -> Home {
    let home = Home::new();
    home.map("pits.tmx", PITS);
    home
}

#[test]
fn the_forgiving_route_is_wide_repeatable_and_measured_as_tolerance_measures_it() {
    let home = home();
    let solved =
        home.run("solve pits.tmx --forgiving --all --json -o a.replay").exits(0).json_lines().remove(0);
    assert!(solved["narrowest"]["ticks"].as_u64() >= Some(14) && solved["notes"] == 1, "{solved}");
    let measured = home.run("tolerance a.replay --json").exits(0).json_lines().remove(0);
    assert_eq!(
        [&solved["narrowest"], &solved["clear_rate"]],
        [&measured["narrowest"], &measured["clear_rate"]]
    );
    let rows = home.run("tolerance a.replay --csv").exits(0).stdout.lines().count();
    assert_eq!(rows, measured["edges"].as_array().unwrap().len() + 1);

    let mut alone = home.command("solve pits.tmx --forgiving --all -o b.replay");
    assert!(alone.env("RAYON_NUM_THREADS", "1").output().unwrap().status.success());
    assert_eq!(fs::read(home.path("a.replay")).unwrap(), fs::read(home.path("b.replay")).unwrap());
}

#[test]
fn each_combination_has_its_window_in_every_form_of_the_report() {
    let (home, root) = (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")));
    let replay = fs::read_to_string(root.join("tests/fixtures/skates/five-combinations.replay")).unwrap();
    home.run("new p").exits(0);
    home.write("five.replay", replay.replace("../../../assets/project", "p"));
    let report = home.run("tolerance five.replay --json").exits(0).json_lines().remove(0);
    let of_each = |field: &str| json!(Vec::from_iter((0..5).map(|at| &report["combinations"][at][field])));
    assert_eq!(of_each("count"), json!([1, 2, 3, 4, 5]));
    assert_eq!(of_each("speed"), json!([12.0, 15.0, 18.0, 18.0, 18.0]));
    assert_eq!(of_each("window"), json!(vec![[-6, 6]; 5]));
    assert_eq!(home.run("tolerance five.replay --csv").exits(0).stdout.matches(",-6,6,13,217\n").count(), 5);
    assert!(home.run("tolerance five.replay").exits(0).stdout.contains("Combinations."));
    home.run("tolerance five.replay --html five.html").exits(0);
    assert!(fs::read_to_string(home.path("five.html")).unwrap().contains("<h2>Combinations</h2>"));
}

#[test]
fn a_run_that_does_not_finish_has_no_finish_windows() {
    let home = home();
    home.write("hop.replay", "level: pits.tmx\n40\n5,J\n60").write("empty.replay", "level: pits.tmx");
    let report = home.run("tolerance hop.replay --json").exits(1).json_lines().remove(0);
    assert!(report["edges"][0]["finish"].is_null() && report["edges"][0]["section"].is_array(), "{report}");
    assert!(home.run("tolerance empty.replay").exits(1).stdout.contains("no jumps"));
}

#[test]
fn rate_needs_both_routes_and_keeps_a_title_as_text() {
    let home = home();
    let title = r#"<properties><property name="title" value="a|b &lt;i&gt;&#10;*c*"/></properties></map>"#;
    let map = fs::read_to_string(home.path("pits.tmx")).unwrap().replace("</map>", title);
    home.write("pits.tmx", map).write("pack.toml", "levels = ['pits.tmx']");
    assert!(home.run("rate pits.tmx").exits(1).stdout.contains("no route"));
    let table = home.run("rate . --solve").exits(0).stdout;
    assert!(table.lines().nth(2).unwrap().starts_with(r"| a\|b \<i\> \*c\* |"), "{table}");
    let rating = home.run("rate pits.tmx --json").exits(0).json_lines().remove(0);
    assert_eq!(rating["checkpoint_ticks"], rating["ticks"]);
    assert!(
        rating["narrowest_input"]["ticks"].as_u64().unwrap()
            <= rating["narrowest"]["ticks"].as_u64().unwrap()
    );
    let seconds = ["expert", "novice"].map(|skill| rating["players"][skill]["seconds"].as_f64().unwrap());
    assert!(seconds[0] < seconds[1], "{rating}");
    assert!(table.lines().all(|line| line.replace(r"\|", "").matches('|').count() == 14), "{table}");
    assert!(rating["medals"]["gold"].as_u64().unwrap() * 60 > rating["best_ticks"].as_u64().unwrap());
}

#[test]
fn no_command_writes_over_the_files_that_it_reads() {
    let home = home();
    home.write("hop.replay", "level: pits.tmx\n40\n5,J\n60");
    let contents = || ["hop.replay", "pits.tmx"].map(|name| fs::read(home.path(name)).unwrap());
    let before = contents();
    for command in [
        "tolerance hop.replay --html ./hop.replay",
        "tolerance hop.replay --html pits.tmx",
        "play pits.tmx --record pits.tmx",
        "splits pits.tmx -o pits.tmx",
        "solve garden-1 -o pits.tmx",
        "play garden-1 --record pits.tmx",
    ] {
        home.run(command).exits(2).says(&["would replace", "another name"]);
    }
    assert_eq!(contents(), before);
}

#[test]
fn splits_does_not_write_over_a_picture_that_the_map_uses() {
    let home = Home::new();
    home.run("new pack").exits(0);
    home.run("splits pack/blank.tmx -o pack/tilesets/terrain.png").exits(2).says(&["the command reads"]);
}

#[test]
fn a_time_limit_that_runs_out_says_so_and_writes_nothing() {
    let home = home();
    home.write("hours.replay", format!("level: pits.tmx\n{}", "10,J\n40\n".repeat(10_000)));
    let many = "hours.replay ".repeat(2000);
    let maps = "pits.tmx ".repeat(2000);
    for command in [
        "tolerance hours.replay --html page.html",
        &format!("verify {many}"),
        &format!("rate --solve {maps}"),
    ] {
        home.run(&format!("{command} --time-limit 0.05"))
            .exits(2)
            .says(&["time limit of 0.05 s ran out", "--time-limit"]);
    }
    assert!(!home.path("page.html").exists());
    home.write("hop.replay", "level: pits.tmx\n40\n5,J\n60");
    let [free, limited] =
        ["", "--time-limit 1e9"].map(|flag| home.run(&format!("tolerance hop.replay {flag}")));
    assert_eq!((free.status, free.stdout, free.stderr), (limited.status, limited.stdout, limited.stderr));
}
