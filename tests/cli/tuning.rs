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
    assert_eq!(ran.json()["tuning"], serde_json::json!(expected));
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

/// A ledge that only the pack's higher jump reaches.
fn tuned_pack() -> Home {
    let home = Home::new();
    home.map("pack/deep/high.tmx", &format!("....E {} P...# #####", "....# ".repeat(8)));
    home.write("pack/pack.toml", "tuning = 'jump_height=8, coyote_ticks=9'\nlevels = ['deep/high.tmx']");
    home
}

#[test]
fn every_command_takes_a_level_s_own_tuning_as_its_standard() {
    let home = tuned_pack();
    home.run("solve pack/deep/high.tmx -o run.replay").exits(0);
    assert!(home.read("run.replay").contains("tuning: standard\n"));
    let verified = |flags: &str| home.run(&format!("verify run.replay --json {flags}")).json();
    for flags in ["", "--preset standard", "--set jump_height=8"] {
        assert!(verified(flags)["finished"] == true && verified(flags)["standard"] == true, "{flags}");
    }
    let usual = verified("--set jump_height=3.76");
    assert!(usual["finished"] == false && usual["tuning"] == serde_json::json!(["jump_height=3.76"]));
    home.run("check --solve --strict pack").exits(0);
    home.run("tolerance run.replay").exits(0);
    assert!(home.run("rate pack --solve --json").exits(0).json()["ticks"].is_u64());
    home.run("solve pack/deep/high.tmx --set jump_height=3.76").exits(1);
}

#[test]
fn a_typed_replay_gets_the_level_s_tuning_unless_it_is_of_physics_1() {
    let home = tuned_pack();
    let rise = |header: &str| {
        home.write("hop.replay", format!("level: pack/deep/high.tmx\n{header}\n60,J"));
        let lines = home.run("trace hop.replay").exits(0).json_lines();
        let top = lines.iter().filter_map(|line| line["y"].as_f64()).fold(f64::MAX, f64::min);
        (10.0 - top).round()
    };
    assert_eq!(
        ["", "tuning: standard", "tuning: jump_height=6", "physics: 1"].map(rise),
        [8.0, 8.0, 6.0, 4.0]
    );
}

#[test]
fn a_mistake_in_a_level_s_tuning_is_told_by_commands_that_draw_nothing() {
    let home = tuned_pack();
    home.write("pack/pack.toml", "levels = ['deep/high.tmx']\ntuning = 'jump_height=8, gravty=90'");
    home.run("solve pack/deep/high.tmx").exits(0).says(&["pack.toml: line 2", "gravty=90", "`gravity`"]);
    home.run("check pack").exits(1).prints(&["pack.toml: line 2"]);
}
