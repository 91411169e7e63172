use crate::support::Home;

fn home() -> Home {
    let home = Home::new();
    home.map("room.tmx", "P...E #####");
    home.write("run.replay", "level: room.tmx\ntuning: run_speed=8, coyote_ticks=1, gravity=91\n60,R");
    home
}

#[test]
fn header_then_preset_then_file_then_sets_in_whatever_order_they_are_typed() {
    let home = home();
    home.write("mine.toml", "\u{feff}buffer_ticks = 4\r\ngravity = 92\r\nair_jumps = 2\r\n");
    let flags = "--set air_jumps=3 --set air_jumps=4 --tuning mine.toml --preset strict";
    let ran = home.run(&format!("verify run.replay --json {flags}")).exits(0);
    let expected = ["run_speed=8", "gravity=92", "air_jumps=4", "coyote_ticks=3", "buffer_ticks=4"];
    assert_eq!(ran.json_lines()[0]["tuning"], serde_json::json!(expected));
}

#[test]
fn the_tuning_moves_her() {
    let top_speed = |flags| home().run(&format!("trace run.replay {flags}")).json_lines()[9]["vx"].as_f64();
    assert_eq!((top_speed(""), top_speed("--set run_speed=3")), (Some(8.0), Some(3.0)));
}

#[test]
fn a_wrong_flag_is_explained_once() {
    let home = home();
    home.write("wrong.toml", "# mine\ngravity = 1");
    for (flag, message) in [
        ("--preset easy", "--preset: there is no preset `easy`; the presets are standard, strict, raw"),
        ("--set gravty=90", "--set: there is no tuning key `gravty`; the nearest is `gravity`"),
        (
            "--tuning wrong.toml",
            "wrong.toml: line 2: `gravity` cannot be `1`; it takes a number from 10 to 2000",
        ),
        ("--tuning none.toml", "none.toml: there is no such file; check the path and its spelling"),
    ] {
        for command in ["trace run.replay", "verify run.replay run.replay"] {
            let ran = home.run(&format!("{command} {flag}")).exits(2);
            assert_eq!((ran.stdout, ran.stderr), (String::new(), format!("error: {message}\n")));
        }
    }
}
