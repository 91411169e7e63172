use crate::desktop::{Desktop, Game, wait_for};
use crate::support::Home;

fn run_and_jump(game: &Game, key: &str) {
    game.send(&format!("keydown Right keydown {key} sleep 0.3 keyup {key} sleep 0.05 keydown {key} sleep 0.3 keyup {key} sleep 0.4"));
}

#[test]
fn a_new_game_a_finished_level_and_a_new_key_are_all_there_next_time() {
    const SAVE: &str = "saves/slot-1.toml";
    let (home, desktop) = (Home::new(), Desktop::new());
    // Nothing can harm her, so that keys sent by the clock get through however slow the display is.
    home.write("settings.toml", "invincible = true\nextra_air_jumps = 5\nscale = 1");
    let game = desktop.start(desktop.command(&home, ""));
    game.send("key Return Return");
    wait_for(&home, SAVE, "garden-1", || {});
    game.send("key Escape");
    wait_for(&home, SAVE, "finished = true", || run_and_jump(&game, "space"));
    game.terminate().exits(0);

    let game = desktop.start(desktop.command(&home, ""));
    game.send("keyup Right key Up Up Up Return Down Down Down Return Down Down Down Down Return x");
    wait_for(&home, "settings.toml", "jump = [\"X\"", || {});
    game.send("key Escape Escape Down Down Return");
    game.wait().exits(0);

    let game = desktop.start(desktop.command(&home, ""));
    assert!(home.read(SAVE).contains("current = \"garden-2\""));
    // The save opens at the second level. Left goes back to the first, whose lantern takes a jump to reach.
    game.send("key Down x x Left x");
    wait_for(&home, SAVE, "current = \"garden-1\"", || {});
    wait_for(&home, SAVE, "checkpoint = ", || run_and_jump(&game, "x"));
    game.terminate().exits(0);
}
