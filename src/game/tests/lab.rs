use super::*;
use crate::analysis::lab::Station;
use crate::store::tunings;

fn in_lab() -> Player {
    let mut player = Player::at_title();
    player.choose("The Lab").until_playing();
    player
}

#[test]
fn she_walks_from_station_to_station_and_nothing_is_saved() {
    let mut player = in_lab();
    player.hold("Space", 12).wait(40);
    assert_eq!(player.game.lab.judgement.as_ref().unwrap().words, "held 12 ticks: 3.25 tiles");
    player.hold("Right", 130);
    assert_eq!(player.game.lab.station, Station::Coyote);
    player.hold("Left", 60).tap("R").wait(30);
    assert_eq!(player.game.lab.histogram().unwrap().score(), (1, 1));
    player.tap("Escape").choose("Leave").wait(30);
    assert!(matches!(player.game.menu.screen(), Some(Screen::Title)));
    assert_eq!(std::fs::read_dir(player.quit_and_return().home.path()).unwrap().count(), 0);
}

#[test]
fn a_skating_room_lends_her_skates_and_has_no_end_until_she_walks_out() {
    let mut player = in_lab();
    player.tap("Escape Down Left Left Escape").wait(5).send([Down(control("Right"))]).wait(10);
    for _ in 0..8 {
        player.hold("Space", 6).wait(4).hold("Space", 2).wait(27);
    }
    assert_eq!(player.game.lab.histogram().unwrap().score(), (7, 7));
    assert_eq!(player.session().attempt.state.player.run, 18.0);
    player.send([Up(control("Right")), Down(control("Left"))]).wait(280);
    assert_eq!(player.game.lab.station, Station::Spin);
    assert_eq!(player.session().attempt.tuning, Tuning::default());
}

#[test]
fn a_gamepad_changes_the_tuning_in_play_and_a_saved_one_loads_again() {
    let mut player = in_lab();
    let in_play = |player: &Player| player.session().attempt.tuning.clone();
    player.tap("PadStart PadDown PadDown PadRight PadDown PadSouth PadRight PadUp PadLeft PadEast");
    let tuning = in_play(&player);
    assert_eq!(
        tuning.changes_from(&Tuning::default()),
        ["curve=ballistic", "jump_height=3.86", "coyote_ticks=3", "buffer_ticks=3"]
    );
    player.choose("Save the tuning").choose("Go on").choose("Back to standard");
    assert_eq!(in_play(&player), Tuning::default());
    let saved = tunings::load(&player.home.path().join("tunings/lab-1.toml")).unwrap();
    assert_eq!(saved.on(&Tuning::default()), tuning);
    player.choose("Load a tuning").choose("lab-1.toml").choose("Resume").wait(5);
    assert_eq!(in_play(&player), tuning);
}
