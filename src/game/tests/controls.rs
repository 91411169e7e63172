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

/// In tiles, when `meanwhile` happens five ticks into a jump that `jump` is held for.
fn height_of_jump(jump: &str, meanwhile: impl FnOnce(&mut Player)) -> String {
    let mut player = Player::visiting(None);
    let floor = player.state().player.feet.in_tiles()[1];
    meanwhile(player.send([Down(control(jump))]).wait(5));
    let heights = (0..60).map(|_| floor - player.wait(1).state().player.feet.in_tiles()[1]);
    format!("{:.2}", heights.fold(0.0, f32::max))
}

#[test]
fn a_jump_that_is_held_through_a_pause_is_whole_however_the_pause_is_closed() {
    for closer in ["Escape", "Enter", "Z", "PadStart"] {
        assert_eq!(
            height_of_jump("Space", |it| _ = it.tap("Escape").wait(9).tap(closer)),
            "3.76",
            "{closer}"
        );
    }
    assert_eq!(height_of_jump("Space", |it| _ = it.tap("Escape").send([DeviceEvent::RightClick])), "3.76");
    let again = [Up(control("PadSouth")), Down(control("PadSouth"))];
    assert_eq!(height_of_jump("PadSouth", |it| _ = it.tap("PadStart").wait(9).send(again)), "3.76");
}

#[test]
fn a_jump_that_is_let_go_in_a_pause_is_cut() {
    let cut = height_of_jump("Space", |it| _ = it.send([Up(control("Space"))]));
    assert_eq!(height_of_jump("Space", |it| _ = it.tap("Escape").send([Up(control("Space"))]).tap("Z")), cut);
    assert_ne!(cut, "3.76");
}

#[test]
fn alt_and_enter_toggle_fullscreen_and_confirm_nothing() {
    let mut player = Player::at_title();
    for (alt, is_on) in [("LeftAlt", true), ("RightAlt", false)] {
        player.send([Down(control(alt))]).hold("Enter", 40).send([Up(control(alt))]);
        assert_eq!(player.game.store.settings.is_on(Knob::Fullscreen), is_on);
        assert!(matches!(player.game.menu.screen(), Some(Screen::Title)));
    }
}

#[test]
fn a_key_that_cannot_be_bound_says_so() {
    let mut player = Player::at_title();
    player.choose("Options").choose("Keyboard").choose("Jump").send([DeviceEvent::NamelessKey]);
    assert!(player.game.feedback.message().unwrap().contains("cannot be bound"));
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
