use super::*;

fn is_timed(player: &Player) -> bool {
    player.session().attempt.is_timed
}

#[test]
fn a_frozen_game_steps_on_and_back_with_the_buttons_that_are_held() {
    let mut player = Player::visiting(None);
    assert!(is_timed(player.tap("F2 F3 F6").wait(10)));
    let before = player.tap("F7 Left Left").wait(30).state().clone();
    assert!(before.tick == 10 && !is_timed(&player));
    let after = player.send([Down(control("Space"))]).tap("Period").wait(30).state();
    assert_eq!((after.tick, after.player.phase, after.controls.held), (11, Phase::Rise, Input::JUMP));
    assert_eq!(*player.tap("Comma").wait(30).state(), before);
    assert!(player.hold("Period", 60).state().tick > 15);
}

#[test]
fn rewinding_passes_through_the_states_that_were_played() {
    let (mut player, mut random) = (Player::visiting(None), fastrand::Rng::with_seed(5));
    let mut seen = vec![player.state().clone()];
    for _ in 0..900 {
        let key = control(["Right", "Right", "Left", "Space"][random.usize(..4)]);
        player.send((random.u8(..4) == 0).then(|| if random.bool() { Down(key) } else { Up(key) }));
        seen.push(player.wait(1).state().clone());
    }
    player.send([Down(control("PadL1"))]);
    for state in seen.iter().rev().skip(1) {
        assert_eq!(player.wait(1).state(), state);
    }
    assert_eq!(player.wait(5).state().tick, 0);
}

#[test]
fn slow_motion_plays_fewer_ticks() {
    let mut player = Player::visiting(None);
    assert_eq!(player.tap("PageDown PageDown").wait(60).state().tick, 30);
    assert_eq!(player.tap("PageUp PageUp PageUp").wait(60).state().tick, 90);
}

#[test]
fn a_recording_stays_exact_through_rewinds_states_and_edits() {
    let mut player = Player::recording();
    let saved = player.hold("Right", 40).tap("Space").wait(5).tap("F5").state().clone();
    player.hold("F8", 30).hold("Left", 50).tap("F10 F5 Delete").wait(9);
    assert_eq!(*player.tap("F10 F10 F9").state(), saved);
    player
        .edit("room.tmx", &room(&wall(20)))
        .wait(20)
        .edit("room.tmx", &room("").replace("\"28\"", "\"27\""));
    let end = player.tap("F9").hold("F8", 10).hold("Right", 200).state().tick;
    let verdict = player.verdict();
    assert_eq!((verdict.finished, verdict.ticks, verdict.warning()), (true, end, None));
}

#[test]
fn practice_in_the_campaign_is_asked_for_and_leaves_the_save_as_it_was() {
    let mut player = Player::in_new_game();
    assert_eq!(player.tap("F7").wait(5).state().tick, 5);
    player.follow_route("replay", |_| false).wait(60).tap("Delete");
    player.reach_lantern();
    let save = |player: &Player| format!("{:?}", *player.game.store.slots[0]);
    let before = save(&player);

    player
        .tap("Escape")
        .choose("Practise")
        .tap("Backspace")
        .wait(40)
        .tap("Delete")
        .finish_level("notes.replay");
    assert!(player.page().text[0].starts_with("Practice") && !is_timed(&player));
    assert_eq!(save(&player), before);
    player.choose("Stop practising").wait(30);
    assert!(!player.session().attempt.is_practice());
    assert!(player.state().scene.checkpoint.is_some());
}
