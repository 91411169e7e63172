use std::fs;

use crate::desktop::{Desktop, eventually};
use crate::support::Home;

const HURDLE: &str = "..............  ..............  ......#.......  .P....#......E  ##############";

#[test]
fn real_keys_reach_the_exit_and_the_recording_verifies() {
    let (home, desktop) = (Home::new(), Desktop::new());
    home.map("hurdle.tmx", HURDLE);
    let game = desktop.start(desktop.command(&home, "play hurdle.tmx --record run.replay"));
    game.send("keydown Right");
    eventually(|| {
        game.send("keydown space sleep 0.3 keyup space sleep 0.6");
        home.path("run.replay").exists().then_some(())
    });
    let ran = game.terminate().exits(0);
    assert_eq!((ran.stdout.as_str(), ran.stderr.matches("No sound").count()), ("", 1), "{ran:?}");

    let verdict = home.run("verify run.replay --json").exits(0).json();
    assert_eq!((&verdict["finished"], &verdict["desync"]), (&true.into(), &().into()));
    assert!(home.run("trace run.replay").stdout.contains("\"jump\""));
}

#[test]
fn a_replay_plays_in_the_window_to_its_end_and_records_the_same_input() {
    let (home, desktop) = (Home::new(), Desktop::new());
    home.map("hurdle.tmx", HURDLE).write("typed.replay", "10,R\n7,R,J\n3\n");
    desktop.run(&home, "play hurdle.tmx --replay typed.replay --record copy.replay").exits(0);
    assert!(home.read("copy.replay").contains("level: hurdle.tmx"));
    let typed = home.run("trace typed.replay --map hurdle.tmx").exits(0).stdout;
    assert_eq!(home.run("trace copy.replay").exits(0).stdout, typed);
}

#[test]
fn without_a_display_the_game_says_so() {
    for arguments in ["", "play garden-1"] {
        let ran = Home::new().run(arguments).exits(2).says(&["no display"]);
        assert!(!ran.stderr.contains("panicked"), "{ran:?}");
    }
}

#[test]
fn a_recording_that_could_not_be_written_is_refused_before_the_run() {
    Home::new()
        .run("play garden-1 --record nowhere/run.replay")
        .exits(2)
        .says(&["nowhere/run.replay", "folder"]);
}

#[test]
fn a_map_saved_during_play_is_the_one_that_is_played_and_recorded() {
    let (home, desktop) = (Home::new(), Desktop::new());
    home.map("room.tmx", ".P.........#.E  ##############");
    let game = desktop.start(desktop.command(&home, "play room.tmx --record run.replay"));
    game.send("keydown Right sleep 1");
    home.write("room.tmx", "<map");
    game.send("sleep 0.5");
    home.map("draft", ".P...........E  ##############");
    fs::rename(home.path("draft"), home.path("room.tmx")).unwrap();
    eventually(|| home.path("run.replay").exists().then_some(()));
    game.terminate().exits(0);
    let verdict = home.run("verify run.replay --json").exits(0).json();
    assert_eq!((&verdict["level_changed"], &verdict["desync"]), (&false.into(), &().into()));
}
