use macroquad::math::vec2;

use super::*;
use crate::platform::Device;
use crate::store::Action;

#[test]
fn a_tap_shorter_than_a_frame_jumps_and_two_taps_jump_twice() {
    let mut player = Player::visiting(None);
    assert_eq!(player.tap("Space Space").wait(1).phase(), Phase::Rise);
    assert!(player.wait(2).state().player.spinning);
}

#[test]
fn auto_repeat_is_no_press_but_a_second_jump_key_is() {
    let mut player = Player::visiting(None);
    assert!(
        !player
            .send([Down(control("Space"))])
            .wait(5)
            .send([Down(control("Space"))])
            .wait(5)
            .state()
            .player
            .spinning
    );
    assert!(player.send([Down(control("Z"))]).wait(2).state().player.spinning);
}

#[test]
fn the_jump_that_closes_a_menu_is_locked_and_a_held_direction_is_not() {
    let mut player = Player::visiting(None);
    assert_eq!(
        player.tap("Escape").send([Down(control("Right")), Down(control("Space"))]).wait(3).phase(),
        Phase::Ground
    );
    assert!(player.state().player.run > 0.0);
    assert_eq!(player.send([Up(control("Space")), Down(control("Space"))]).wait(1).phase(), Phase::Rise);
}

#[test]
fn losing_focus_pauses_and_releases_and_the_first_press_afterwards_counts() {
    let mut player = Player::in_new_game();
    player
        .send([Down(control("Right")), Down(control("Space"))])
        .wait(50)
        .send([DeviceEvent::FocusLost])
        .wait(10);
    assert!(player.is_paused() && player.state().tick == 50);
    assert!(!player.tap("Space").is_paused());
    assert_eq!(player.wait(20).state().player.run, 0.0);
}

#[test]
fn a_gamepad_alone_starts_a_game_and_pauses_it_when_unplugged() {
    let mut player = Player::at_title();
    player.tap("PadSouth PadSouth").until_playing().send([DeviceEvent::Stick(vec2(0.9, -0.4))]).wait(10);
    assert_eq!(
        (player.state().controls.held, player.game.controls.device),
        (Input::RIGHT, Some(Device::Gamepad))
    );
    player.tap("PadNorth").wait(1);
    assert_eq!(player.game.take_rumble(), Some(1.0));
    assert!(player.send([DeviceEvent::PadLost]).is_paused());
    assert_eq!(player.tap("Enter").wait(1).state().controls.held, Input::NONE);
}

#[test]
fn the_stick_counts_past_the_dead_zone_and_does_not_chatter_at_its_edge() {
    let mut player = Player::visiting(None);
    let steers = [0.3, 0.36, 0.33, 0.2, -0.5]
        .map(|x| player.send([DeviceEvent::Stick(vec2(x, 0.0))]).wait(1).state().controls.steer);
    assert_eq!(steers, [0, 1, 1, 0, -1]);
}

#[test]
fn prompts_follow_the_device_last_used() {
    let mut player = Player::visiting(None);
    let prompts =
        ["Left", "PadLeft", "Left"].map(|name| player.tap(name).game.context().prompt(Action::Jump));
    assert!(prompts[0].contains("Space") && !prompts[1].contains("Space") && prompts[2] == prompts[0]);
}

#[test]
fn a_held_arrow_repeats_in_menus() {
    let mut player = Player::at_title();
    assert_eq!(player.send([Down(control("Down"))]).wait(10).game.menu.position().0, 1);
    assert_eq!(player.wait(18).game.menu.position().0, 3);
}
