use super::*;

const PRESETS: [(&str, u32); 3] = [("preset=standard", 6), ("preset=strict", 3), ("preset=raw", 0)];
const SIDES: [(&str, f32); 2] = [("L", -1.0), ("R", 1.0)];

/// A block whose near side is `near` from x = 50, on the side of `sign`.
fn beside(sign: f32, near: f32, y: f32, height: f32) -> Item {
    solid([if sign > 0.0 { 50.0 + near } else { 45.0 - near }, y, 5.0, height])
}

#[test]
fn coyote_time_lasts_exactly_its_ticks() {
    for (preset, allowed) in PRESETS {
        for (side, _) in SIDES {
            for drop in [4.0, 30.0] {
                let room = field().and(solid([48.0, 40.0 - drop, 4.0, 1.0]));
                let off = Game::tuned(room, &[preset]).at(50.0, 40.0 - drop).until_airborne(side);
                let press_on = |tick: u32| off.clone().play(&format!("{},{side} 1,{side},J", tick - 1));
                if allowed > 0 {
                    let game = press_on(allowed);
                    assert_eq!(game.log[0].1, Event::Jump { coyote: allowed as u8, buffered: 0 });
                    assert_eq!(game.state.player.air_jumps, 1);
                }
                assert_eq!(press_on(allowed + 1).log[0].1, Event::AirJump, "{preset}");
            }
        }
    }
}

#[test]
fn a_jump_leaves_no_coyote_time() {
    assert_eq!(Game::new(field()).play("1,J 1 1,J").count("air_jump"), 1);
}

/// Presses for one tick, `early` ticks before the first that begins on the floor. Returns that tick too.
fn press_before_landing(falling: &Game, early: u32) -> (Game, u32) {
    let on_floor = falling.clone().until("land", "").state.tick + 1;
    (falling.clone().play(&format!("{} 1,J 40", on_floor - early - 1 - falling.state.tick)), on_floor)
}

#[test]
fn the_buffer_lasts_exactly_its_ticks() {
    for (preset, allowed) in PRESETS {
        for from in [38.5, 2.0] {
            let falling = Game::tuned(field(), &[preset, "air_jumps=0"]).at(50.0, from);
            let (game, on_floor) = press_before_landing(&falling, allowed);
            assert_eq!(game.ticks_of("jump"), [on_floor]);
            assert_eq!(press_before_landing(&falling, allowed + 1).0.count("jump"), 0);
        }
    }
}

#[test]
fn a_buffered_press_that_was_released_is_the_shortest_jump() {
    let (mut game, on_floor) = press_before_landing(&Game::new(field()).at(50.0, 30.0), 4);
    game.path.drain(..on_floor as usize);
    assert_near(40.0 - game.top(), 1.95, 0.007);
}

#[test]
fn a_press_near_safe_floor_waits_for_the_ground_jump() {
    for from in [38.5, 2.0] {
        let falling = Game::new(field()).at(50.0, from);
        let (waited, on_floor) = press_before_landing(&falling, 6);
        assert_eq!((waited.ticks_of("jump"), waited.count("air_jump")), (vec![on_floor], 0));
        let (too_early, _) = press_before_landing(&falling, 7);
        assert_eq!((too_early.ticks_of("air_jump"), too_early.count("jump")), (vec![on_floor - 7], 0));
    }
}

#[test]
fn a_press_is_never_held_over_a_hazard() {
    let landing = Game::new(field()).at(50.0, 30.0).until("land", "").state.tick;
    let spiked = field().and(block(Class::Hazard, [49.0, 39.0, 2.0, 1.0]).with("direction", "up"));
    let game = Game::new(spiked).at(50.0, 30.0).play(&format!("{} 1,J", landing - 4));
    assert_eq!(game.ticks_of("air_jump"), [landing - 3]);
}

#[test]
fn a_held_press_fires_as_soon_as_the_landing_is_in_doubt() {
    let falling = Game::new(void().and(solid([45.0, 30.0, 5.0, 1.0]))).at(50.3, 20.0);
    let landing = falling.clone().until("land", "").state.tick;
    let waiting = falling.play(&format!("{} 1,J", landing - 6));
    assert_eq!(waiting.count("air_jump"), 0);
    assert_eq!(waiting.play("1,R,J").ticks_of("air_jump"), [landing - 4]);
}

#[test]
fn the_buffer_works_however_she_became_airborne() {
    let start = |room: Blueprint| Game::tuned(room, &["air_jumps=0"]);
    let flights = [
        start(field()).play("5,J 1"),
        start(field().and(solid([48.0, 36.0, 4.0, 1.0]))).until("bonk", "J").play("1"),
        start(field().and(solid([48.0, 30.0, 4.0, 1.0]))).at(50.0, 30.0).until_airborne("R"),
        start(field().and(block(Class::Oneway, [48.0, 30.0, 4.0, 1.0]))).at(50.0, 30.0).play("1,D"),
        start(field().and(block(Class::Crumble, [48.0, 30.0, 4.0, 1.0]))).at(50.0, 30.0).until_airborne(""),
        start(field().and(block(Class::Spring, [51.0, 39.0, 1.0, 1.0]))).until("spring", "R").play("20,R"),
    ];
    for flight in flights {
        let (game, on_floor) = press_before_landing(&flight, 5);
        assert_eq!(game.ticks_of("jump").last(), Some(&on_floor));
    }
}

#[test]
fn the_ledge_nudge_reaches_half_a_tile() {
    let apex = Game::new(field()).play("30,J").top();
    for (side, sign) in SIDES {
        let climb = |above_apex: f32, preset| {
            Game::tuned(field().and(beside(sign, 0.375, apex - above_apex, 9.0)), &[preset])
                .play(&format!("40,{side},J"))
        };
        let within = climb(0.5, "preset=standard");
        assert_eq!((within.count("ledge_nudge"), within.phase(), within.y()), (1, Phase::Ground, apex - 0.5));
        for missed in [climb(0.502, "preset=standard"), climb(0.1, "preset=raw")] {
            assert_eq!((missed.count("ledge_nudge"), missed.phase()), (0, Phase::Fall));
        }
    }
}

#[test]
fn the_ledge_nudge_needs_jump_or_up_and_room_to_stand() {
    let ledge = || field().and(beside(1.0, 0.375, 29.7, 5.0));
    let nudges = |room, buttons: &str| {
        Game::tuned(room, &["air_jumps=0"]).at(50.0, 30.0).play(&format!("10,{buttons}")).count("ledge_nudge")
    };
    assert_eq!(
        [nudges(ledge(), "R,J"), nudges(ledge(), "R,U"), nudges(ledge(), "R"), nudges(ledge(), "U")],
        [1, 1, 0, 0]
    );
    let gap = |height: f32| ledge().and(beside(1.0, 0.375, 24.7 - height, 5.0));
    assert_eq!([nudges(gap(1.38), "R,U"), nudges(gap(1.37), "R,U")], [1, 0]);
}

#[test]
fn the_ledge_nudge_lifts_at_eight_tiles_a_second_and_never_slows_a_rise() {
    let lifted = Game::new(field().and(beside(1.0, 0.375, 29.5, 5.0))).at(50.0, 30.0).play("2,R,U");
    assert_near(30.0 - lifted.y(), 16.0 / 60.0, 0.002);
    let past = Game::new(field().and(beside(1.0, 0.375, 39.0, 1.0))).play("25,R,J");
    assert_eq!(past.count("ledge_nudge"), 0);
    assert_near(40.0 - past.top(), 3.76, 0.01);
}

#[test]
fn the_corner_nudge_reaches_three_eighths_and_keeps_her_speed() {
    for (_, sign) in SIDES {
        let jump = |overlap: f32, preset| {
            Game::tuned(field().and(beside(sign, 0.375 - overlap, 36.0, 1.0)), &[preset]).play("25,J")
        };
        let within = jump(0.375, "preset=standard");
        assert_eq!(
            (within.count("corner_nudge"), within.count("bonk"), within.x()),
            (1, 0, 50.0 - sign * 0.375)
        );
        assert_eq!(within.top(), Game::new(field()).play("25,J").top());
        for missed in [jump(0.377, "preset=standard"), jump(0.05, "preset=raw")] {
            assert_eq!((missed.count("corner_nudge"), missed.count("bonk"), missed.x()), (0, 1, 50.0));
        }
    }
}

#[test]
fn the_corner_nudge_never_pushes_her_into_a_wall() {
    let game =
        Game::new(field().and(beside(1.0, 0.1, 36.0, 1.0)).and(beside(-1.0, 0.5, 30.0, 10.0))).play("25,J");
    assert_eq!((game.count("bonk"), game.x()), (1, 50.0));
}
