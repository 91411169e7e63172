//! `tolerance`, `solve --forgiving`, and the time limit of long work.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::support::Home;

pub const PITS: &str = "........................... ........................... ........................... \
                    ........................... n.P.......................E #######......####.....#####";

fn home() -> Home {
    let home = Home::new();
    home.map("pits.tmx", PITS);
    home
}

#[test]
fn the_forgiving_route_is_wide_repeatable_and_measured_as_tolerance_measures_it() {
    let home = home();
    let solved = home.run("solve pits.tmx --forgiving --all --json -o a.replay").exits(0).json();
    assert!(solved["narrowest"]["ticks"].as_u64() >= Some(14) && solved["notes"] == 1, "{solved}");
    let measured = home.run("tolerance a.replay --json").exits(0).json();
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
    let report = home.run("tolerance five.replay --json").exits(0).json();
    let of_each = |field: &str| json!(Vec::from_iter((0..5).map(|at| &report["combinations"][at][field])));
    assert_eq!(of_each("count"), json!([1, 2, 3, 4, 5]));
    assert_eq!(of_each("speed"), json!([12.0, 15.0, 18.0, 18.0, 18.0]));
    assert_eq!(of_each("window"), json!(vec![[-6, 6]; 5]));
    assert_eq!(home.run("tolerance five.replay --csv").exits(0).stdout.matches(",-6,6,13,217\n").count(), 5);
    home.run("tolerance five.replay").exits(0).prints(&["Combinations."]);
    home.run("tolerance five.replay --html five.html").exits(0);
    assert!(home.read("five.html").contains("<h2>Combinations</h2>"));
}

#[test]
fn a_run_that_does_not_finish_has_no_finish_windows() {
    let home = home();
    home.write("hop.replay", "level: pits.tmx\n40\n5,J\n60").write("empty.replay", "level: pits.tmx");
    let report = home.run("tolerance hop.replay --json").exits(1).json();
    assert!(report["edges"][0]["finish"].is_null() && report["edges"][0]["section"].is_array(), "{report}");
    home.run("tolerance empty.replay").exits(1).prints(&["no jumps"]);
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
