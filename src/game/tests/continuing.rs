use std::fs::{self, File};
use std::time::SystemTime;

use super::*;

/// The first row of the title, with its help.
fn offer(player: &Player) -> String {
    let row = player.page().rows.remove(0);
    format!("{} {}", row.label, row.help).trim().into()
}

#[test]
fn one_press_goes_on_at_the_lantern_of_the_save_last_played() {
    let mut player = Player::at_title();
    assert_eq!(offer(&player), "Play");
    for save in ["Save 3", "Save 2"] {
        player.choose("Play").choose(save).until_playing().reach_lantern();
        player = player.quit_and_return();
    }
    // Looking into a save, which may write to it, is not playing it.
    player.choose("Play").choose("Save 3").wait(1).game.store.slots[2].change(|_| {});
    let mut player = player.quit_and_return();
    assert_eq!(offer(&player), "Continue Save 2: Out in the Snow");
    assert!(player.tap("Enter").wait(30).state().scene.checkpoint.is_some() && player.game.slot == 1);

    player.tap("Escape").choose("Leave").wait(30).tap("Escape").choose("Erase a save").choose("Save 2");
    assert!(offer(player.choose("Erase it").tap("Escape")).contains("Save 3"));
}

#[test]
fn among_released_saves_it_is_the_one_written_last() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    for (slot, level, day) in [(1, "garden-1", 1), (2, "garden-2", 3), (3, "garden-3", 2)] {
        let path = home.path().join(format!("saves/slot-{slot}.toml"));
        fs::write(&path, format!("version = 1\n[progress]\ncurrent = '{level}'\n[end]\n")).unwrap();
        let written = SystemTime::UNIX_EPOCH + Duration::from_hours(24 * day);
        File::options().write(true).open(path).unwrap().set_modified(written).unwrap();
    }
    assert_eq!(offer(&Player::launch(home, None)), "Continue Save 2: The Hedge Stair");
}

#[test]
fn a_finished_game_opens_at_its_list() {
    let mut player = Player::at_title();
    player.game.store.slots[0].change(|save| {
        save.level_mut("palace-finale").finished = true;
        save.current = Some("palace-finale".into());
    });
    assert!(matches!(player.quit_and_return().tap("Enter").game.menu.screen(), Some(Screen::Chapter(_, 7))));
}
