//! The window's size, focus and keys on a real X server.

use std::process::Command;

use x11rb::CURRENT_TIME;
use x11rb::protocol::xproto::{ConnectionExt, GrabMode, GrabStatus, InputFocus};

use crate::desktop::{Desktop, Game, eventually, wait_for};
use crate::support::{Home, Ran};

const SAVE: &str = "saves/slot-1.toml";
/// From the top of the pause menu, and back to the level.
const TOGGLE_WIDE_TIMING: &str = "Up Up Up Return Down Return Escape Escape";

fn continue_in_level<'a>(home: &Home, desktop: &'a Desktop) -> Game<'a> {
    home.write(SAVE, "version = 1\n[progress]\ncurrent = 'garden-1'\n[end]\n")
        .write("settings.toml", "scale = 1");
    let game = desktop.start(desktop.command(home, ""));
    wait_for(home, SAVE, "levels.garden-1", || game.send("key Return"));
    game
}

#[test]
fn the_first_window_is_no_larger_than_the_screen() {
    let (home, desktop) = (Home::new(), Desktop::new());
    desktop.start(desktop.command(home.write("settings.toml", "scale = 8"), "")).wait_for_size("1280x720");
}

#[test]
fn fullscreen_gives_back_the_size_that_it_had_and_does_not_pause() {
    let (home, desktop) = (Home::new(), Desktop::new());
    let _manager = desktop.manage(&home);
    let game = continue_in_level(&home, &desktop);
    game.send("getactivewindow windowsize 401 233");
    game.wait_for_size("401x233");
    // By then the game has heard of the new size too.
    game.send(&format!("key Escape {TOGGLE_WIDE_TIMING}"));
    wait_for(&home, "settings.toml", "wide_timing = true", || {});
    for (key, size) in [("F11", "1280x720"), ("alt+Return", "401x233")] {
        game.send(&format!("key {key}"));
        game.wait_for_size(size);
    }
    game.send(&format!("key Escape {TOGGLE_WIDE_TIMING}"));
    wait_for(&home, "settings.toml", "wide_timing = false", || {});
}

#[test]
fn a_grab_neither_pauses_nor_leaves_a_key_down_but_a_loss_of_focus_pauses() {
    let (home, desktop) = (Home::new(), Desktop::new());
    let game = continue_in_level(&home, &desktop);
    let (other, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let window = other.get_input_focus().unwrap().reply().unwrap().focus;
    let root = other.query_tree(window).unwrap().reply().unwrap().root;

    game.send("keydown Up");
    let grab = other.grab_keyboard(false, root, CURRENT_TIME, GrabMode::ASYNC, GrabMode::ASYNC).unwrap();
    assert_eq!(grab.reply().unwrap().status, GrabStatus::SUCCESS);
    game.send("keyup Up");
    other.ungrab_keyboard(CURRENT_TIME).unwrap().check().unwrap();
    game.send(&format!("key Escape {TOGGLE_WIDE_TIMING}"));
    wait_for(&home, "settings.toml", "wide_timing = true", || {});

    for focus in [x11rb::NONE, window] {
        other.set_input_focus(InputFocus::NONE, focus, CURRENT_TIME).unwrap().check().unwrap();
    }
    game.send(&format!("key {TOGGLE_WIDE_TIMING}"));
    wait_for(&home, "settings.toml", "wide_timing = false", || {});
}

#[test]
fn the_letters_of_other_layouts_play_and_can_be_bound() {
    let (home, desktop) = (Home::new(), Desktop::new());
    let set_layout = |layout: &str| {
        Ran::of(Command::new("setxkbmap").args(["-display", &desktop.display, layout])).exits(0);
    };
    // Keys go by their codes here: 40 is where D is on a US keyboard, and 47 is where Ö is on a German one.
    set_layout("ru,us");
    home.map("room.tmx", ".P..E  #####").write("settings.toml", "scale = 1");
    let game = desktop.start(desktop.command(&home, "play room.tmx --record run.replay"));
    eventually(|| {
        game.send("keydown 40 sleep 0.3 keyup 40");
        home.path("run.replay").exists().then_some(())
    });
    game.terminate().exits(0);

    set_layout("de");
    let game = continue_in_level(&home, &desktop);
    game.send("key Escape Up Up Return Down Down Down Return Down Down Down Down Return 47");
    wait_for(&home, "settings.toml", "jump = [\"ö\"", || {});
}
