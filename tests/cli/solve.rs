use crate::support::Home;

/// A spring is the only way up the wall, and a note lies behind the spawn.
const SPRING: &str =
    "........E ......### ......### ......### ......### ......### ......### ......### n.P.S.### #########";
const SEALED: &str = "###.. #.#.. #P#.E #####";

fn home() -> Home {
    let home = Home::new();
    home.map("spring.tmx", SPRING).map("sealed.tmx", SEALED);
    home
}

#[test]
fn the_route_names_its_map_verifies_and_is_the_same_each_time() {
    let home = home();
    home.write("routes/old.replay", "");
    let ran = home.run("solve spring.tmx -o routes/a.replay").exits(0);
    assert!(ran.stdout.contains("route found") && ran.stderr.is_empty(), "{ran:?}");
    let verified = home.run("verify routes/a.replay --json").exits(0);
    assert_eq!((verified.json()["deaths"].as_u64(), &*verified.stderr), (Some(0), ""));

    let alone = home.command("solve spring.tmx -o routes/b.replay").env("RAYON_NUM_THREADS", "1").output();
    assert!(alone.unwrap().status.success());
    let [a, b] = ["routes/a.replay", "routes/b.replay"].map(|name| home.read(name));
    assert_eq!(a, b);
    assert!(a.contains("level: ../spring.tmx") && a.contains("checksums: "), "{a}");
}

#[test]
fn at_starts_elsewhere_and_its_replay_says_so() {
    let home = home();
    home.run("solve sealed.tmx").exits(1);
    home.run("solve sealed.tmx --at 3.5,1 -o out.replay").exits(0);
    assert!(home.read("out.replay").contains("start: 3.5, 1"));
    home.run("trace out.replay").exits(0).prints(&["finish"]);
    home.run("verify out.replay").exits(1);
    for command in ["solve", "play"] {
        home.run(&format!("{command} spring.tmx --at 7.5,7")).exits(2).says(&["7.5,7.0 is inside a solid"]);
        home.run(&format!("{command} spring.tmx --at -4,3")).exits(2).says(&["outside the map", "9,10"]);
    }
}

#[test]
fn all_takes_every_note_and_note_takes_one() {
    let home = home();
    let notes =
        |flags: &str| home.run(&format!("solve spring.tmx --json {flags}")).exits(0).json()["notes"].clone();
    assert_eq!([notes(""), notes("--all -o all.replay"), notes("--note 1")], [0, 1, 1]);
    assert_eq!(home.run("verify all.replay --json").exits(0).json()["notes"], 1);
}

#[test]
fn without_removes_classes_and_tuning_is_recorded() {
    let home = home();
    home.run("solve spring.tmx --without Spring --without note -o no.replay").exits(1);
    assert!(!home.path("no.replay").exists());
    home.run("solve spring.tmx --without fan").exits(0).says(&["no fan to remove"]);
    home.run("solve spring.tmx --set jump_height=6 -o high.replay").exits(0);
    assert_eq!(home.run("verify high.replay --json").exits(0).json()["tuning"][0], "jump_height=6");
}

#[test]
fn a_failure_says_what_was_tried_and_keeps_the_old_file() {
    let home = home();
    home.write("old.replay", "5,R");
    let parts = ["no route found", "time did not run out", "1/8 tile and 1 tick", "\nnearest point: x 1.6"];
    assert!(
        !home.run("solve sealed.tmx -o old.replay").exits(1).prints(&parts).stdout.contains("impossible")
    );
    assert_eq!(home.read("old.replay"), "5,R");

    let late = home.run("solve spring.tmx --json --time-limit 1e-9").exits(1).json();
    assert!(late["found"] == false && late["timed_out"] == true && late["exhausted"].is_null(), "{late}");
}

#[test]
fn mistakes_are_refused_with_their_fix() {
    let home = home();
    for (flags, fix) in [
        ("--without sprung", "spring"),
        ("--without exit", "can be removed"),
        ("--time-limit -1", "above 0"),
        ("--time-limit NaN", "above 0"),
        ("--note 2", "number of notes, 1"),
        ("-o spring.tmx", "would replace"),
        ("-o new/", "a folder"),
        ("-o .", "a folder"),
        ("-o missing/a.replay", "folder does not exist"),
    ] {
        home.run(&format!("solve spring.tmx {flags}")).exits(2).says(&[fix]);
    }
    home.run("solve absent.tmx").exits(2).says(&["absent.tmx"]);
}

#[test]
fn a_route_goes_on_from_a_replays_end_and_keeps_its_lines() {
    let home = Home::new();
    let start = "level: room.tmx\ntuning: run_speed=7\n# Off we go\n1,B\n40\n8,L # a false start\n3,J";
    home.map("room.tmx", "...n.... .P...^.E ########").write("start.replay", start);
    let found = home.run("solve --after start.replay --all --json -o out.replay").exits(0).json();
    let verdict = home.run("verify out.replay --json").exits(0).json();
    assert_eq!(
        [&verdict["ticks"], &verdict["deaths"], &verdict["notes"]],
        [&found["ticks"], &1.into(), &1.into()]
    );
    let text = home.read("out.replay");
    for part in
        ["run_speed=7", "made_by: solver", "# Off we go\n1,B\n40\n8,L # a false start\n3,J\n# The solver"]
    {
        assert!(text.contains(part) && found["kept_ticks"] == 52, "{text}");
    }

    home.write("whole.replay", "format: 2\nlevel: room.tmx\n9,L\nlevel: room.tmx\n4,R");
    assert!(home.run("solve whole.replay -o -").exits(0).stdout.matches("level: room.tmx").count() == 2);
    home.run("solve room.tmx --after out.replay").exits(0).says(&["reaches the exit already"]);
    home.run("solve --after start.replay -o start.replay").exits(2).says(&["that the command reads"]);
    home.run("solve --after start.replay --at 1,1").exits(2).says(&["start.replay", "--at"]);
    home.write("bare.replay", "5,R").run("solve --after bare.replay").exits(2).says(&["names no level"]);
    home.run("solve garden-1 --after whole.replay").exits(2).says(&["none of its levels"]);
}
