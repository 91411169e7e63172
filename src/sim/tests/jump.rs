use super::*;

#[test]
fn the_hold_table() {
    let holds = [1, 2, 4, 6, 8, 10, 12, 15, 18, 21, 60];
    let apexes = [1.95, 2.08, 2.34, 2.59, 2.83, 3.05, 3.25, 3.50, 3.67, 3.76, 3.76];
    let flights = [28, 29, 30, 32, 34, 36, 37, 40, 41, 43, 43];
    for ((hold, apex), flight) in holds.into_iter().zip(apexes).zip(flights) {
        let game = Game::new(field()).play(&format!("{hold},J 60"));
        assert_near(40.0 - game.top(), apex, 0.007);
        assert_eq!(game.ticks_of("land"), [flight], "hold {hold}");
    }
}

#[test]
fn a_press_moves_her_on_the_tick_that_reads_it() {
    let game = Game::new(field()).play("1,J");
    assert_eq!((game.phase(), game.state.player.launch_speed), (Phase::Rise, 16.0));
    assert_near(game.y(), 39.734, 0.001);
}

#[test]
fn the_apex_is_the_tuned_height_on_both_curves() {
    for curve in ["curve=quadratic", "curve=ballistic"] {
        for gravity in ["gravity=40", "gravity=120", "gravity=900"] {
            for height in [0.5, 1.0, 2.37, 3.76, 5.0, 9.9, 20.0] {
                let game =
                    Game::tuned(field(), &[curve, gravity, &format!("jump_height={height}")]).play("200,J");
                assert_near(40.0 - game.top(), height, 0.01);
            }
        }
    }
}

#[test]
fn a_release_ends_the_ballistic_rise_at_once() {
    let game = Game::tuned(field(), &["curve=ballistic"]).play("5,J 1");
    assert_eq!((game.phase(), game.path[5].feet), (Phase::Fall, game.path[4].feet));
}

#[test]
fn the_fall_is_capped() {
    let game = Game::new(field()).at(50.0, 2.0).until("land", "");
    assert_eq!(game.path.iter().map(|player| player.vy).fold(0.0, f32::max), 26.0);
}

#[test]
fn a_held_button_jumps_once() {
    let game = Game::new(field()).play("200,J");
    assert_eq!((game.count("jump"), game.count("air_jump")), (1, 0));
    assert_eq!(game.play("1 1,J").count("jump"), 2);
}

#[test]
fn a_button_held_through_a_respawn_is_locked() {
    let game = Game::new(field()).play("1,B 22").play("30,J");
    assert_eq!((game.count("respawn"), game.count("jump")), (1, 0));
    assert_eq!(game.play("1 1,J").count("jump"), 1);
}

#[test]
fn the_air_jump_rises_half_the_height_whatever_the_speed_was() {
    let rising = Game::new(field()).play("3,J 1");
    let falling = Game::new(field()).at(50.0, 2.0).play("50");
    for mut game in [rising, falling] {
        let from = game.y();
        game.path.clear();
        let game = game.play("30,J");
        assert_eq!(game.count("air_jump"), 1);
        assert_near(from - game.top(), 1.88, 0.01);
    }
}

#[test]
fn there_is_one_air_jump_until_she_lands() {
    let game = Game::new(field()).play("10,J 1 5,J 1 5,J 1");
    assert_eq!((game.count("air_jump"), game.state.player.air_jumps), (1, 0));
    assert_eq!(game.until("land", "").state.player.air_jumps, 1);
}

#[test]
fn the_first_jump_turns_her_once_and_landing_resets_it() {
    for curve in ["curve=quadratic", "curve=ballistic"] {
        let game = Game::tuned(field(), &[curve]).until("land", "J");
        let last_in_air = game.path[game.path.len() - 2];
        assert_near(last_in_air.spin + last_in_air.spin_rate, 1.0, 0.02);
        assert_eq!(game.state.player.spin, 0.0);
    }
}

#[test]
fn the_air_jump_turns_her_twice_in_its_own_flight_time() {
    let flight = Game::tuned(field(), &["jump_height=1.88"]).until("land", "J").state.tick;
    let game = Game::new(field()).at(50.0, 2.0).play(&format!("{flight},J"));
    assert_near(game.state.player.spin, 2.0, 0.001);
}

#[test]
fn a_ceiling_begins_the_fall_and_restores_nothing() {
    let game = Game::new(field().and(solid([40.0, 36.0, 20.0, 1.0]))).play("1,J 1").until("bonk", "J");
    let player = game.state.player;
    assert_eq!((player.phase, player.phase_ticks, player.air_jumps), (Phase::Fall, 6, 0));
}

#[test]
fn a_wall_neither_grounds_her_nor_slows_the_fall() {
    let free = Game::new(field()).at(50.0, 10.0).until("land", "");
    let rubbing = Game::new(field().and(solid([50.375, 0.0, 1.0, 40.0]))).at(50.0, 10.0).until("land", "R");
    assert_eq!(rubbing.state.tick, free.state.tick);
}
