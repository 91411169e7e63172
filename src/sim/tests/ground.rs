use super::*;

#[test]
fn she_reaches_top_speed_in_five_ticks_or_eight_and_loses_it_in_four() {
    let ticks_to =
        |game: &Game, speed: f32| game.path.iter().position(|it| (it.run - speed).abs() < 0.001).unwrap() + 1;
    assert_eq!(ticks_to(&Game::new(field()).play("10,R"), 9.0), 5);
    assert_eq!(ticks_to(&Game::new(field()).play("10,L,J"), -9.0), 8);
    assert_eq!(ticks_to(&Game::new(field()).play("10,R 10"), 0.0), 14);
}

#[test]
fn of_left_and_right_the_newer_press_wins() {
    let speed = |lines| Game::new(field()).play(lines).state.player.run;
    assert_eq!([speed("5,R 20,L,R"), speed("5,L 20,L,R"), speed("20,L,R")], [-9.0, 9.0, 0.0]);
    assert_eq!(speed("5,R 20,L,R 20,R"), 9.0);
}

const HILLS: &str = r"
    ............................
    ...../\.......ab#cd.........
    .P../##\....ab#####cd./\....
    ############################";

#[test]
fn slopes_cost_no_speed_and_never_throw_her() {
    let hilly = Game::new(sketch(HILLS)).play("160,R 160,L");
    let flat = Game::new(field()).at(1.5, 40.0).play("160,R 160,L");
    assert!(hilly.stayed_grounded());
    assert_eq!(hilly.top(), 1.0);
    assert!(hilly.path.iter().zip(&flat.path).all(|(a, b)| a.feet.x == b.feet.x));
}

#[test]
fn she_stands_still_on_a_slope_with_only_the_stick_speed() {
    let game = Game::new(sketch(HILLS)).at(4.5, 2.5).play("100");
    assert!(game.stayed_grounded());
    assert_eq!((game.x(), game.y(), game.state.player.vy), (4.5, 2.125, 0.8));
}

#[test]
fn she_can_jump_on_every_tick_of_a_run_over_hills() {
    for ticks in 0..160 {
        let game = Game::tuned(sketch(HILLS), &["preset=raw"]).play(&format!("{ticks},R 1,R,J"));
        assert_eq!(game.ticks_of("jump"), [ticks + 1]);
    }
}

#[test]
fn floor_ends_at_46_degrees() {
    let ramp = |rise: f32| field().and(polygon(&[[52.0, 40.0], [62.0, 40.0 - rise], [62.0, 40.0]]));
    let climbed = Game::new(ramp(10.3)).play("60,R");
    assert!(climbed.stayed_grounded() && climbed.y() < 35.0);
    let stopped = Game::new(ramp(10.4)).play("60,R");
    assert!(stopped.stayed_grounded() && stopped.y() == 40.0);
    let slid = Game::new(ramp(10.4)).at(60.0, 28.0).until("land", "");
    assert_eq!(slid.y(), 40.0);
}

#[test]
fn a_concave_polygon_is_hollow_where_it_is_drawn_hollow() {
    let mut cup = [
        [45.0, 30.0],
        [47.0, 30.0],
        [47.0, 36.0],
        [53.0, 36.0],
        [53.0, 30.0],
        [55.0, 30.0],
        [55.0, 38.0],
        [45.0, 38.0],
    ];
    for _ in 0..2 {
        let game = Game::new(field().and(polygon(&cup))).at(50.0, 25.0).until("land", "").play("60,R");
        assert_eq!((game.x(), game.y()), (52.625, 36.0));
        cup.reverse();
    }
}

#[test]
fn polygons_with_no_area_or_crossed_sides_are_harmless() {
    let odd: [&[[f32; 2]]; 5] = [
        &[],
        &[[51.0, 39.0], [51.0, 39.0], [51.0, 39.0]],
        &[[51.0, 39.0], [52.0, 38.0], [53.0, 37.0]],
        &[[60.0, 30.0], [64.0, 34.0], [64.0, 30.0], [60.0, 34.0]],
        &[[60.0, 30.0], [64.0, 30.0], [62.0, 30.0], [62.0, 34.0], [60.0, 30.0], [61.0, 33.0]],
    ];
    for corners in odd {
        assert!(Game::new(field().and(polygon(corners))).play("60,R").x() > 58.0);
    }
}

#[test]
fn she_takes_steps_on_the_ground_only() {
    for (side, left) in [("R", 51.0), ("L", 44.0)] {
        let walk = |height: f32| {
            Game::new(field().and(solid([left, 40.0 - height, 5.0, height]))).play(&format!("20,{side}"))
        };
        assert_eq!((walk(0.375).y(), walk(0.377).y()), (39.625, 40.0));
        assert!(walk(0.375).stayed_grounded());
    }
    let airborne = Game::new(field().and(solid([50.375, 29.9, 5.0, 5.0]))).at(50.0, 30.0).play("10,R");
    assert_eq!((airborne.x(), airborne.phase()), (50.0, Phase::Fall));
}

#[test]
fn a_one_way_platform_is_passed_from_below_and_dropped_through() {
    let above = Game::new(field().and(block(Class::Oneway, [48.0, 37.0, 4.0, 1.0]))).until("land", "J");
    assert_eq!((above.y(), above.count("bonk")), (37.0, 0));
    assert_eq!(above.play("1,D").until("land", "").y(), 40.0);
    assert!(Game::new(field()).play("20,D").stayed_grounded());
}

#[test]
fn the_sides_are_walls_the_top_is_open_and_the_bottom_is_death() {
    assert_eq!(Game::new(sketch(".P. ###")).play("60,L,J").x(), 0.375);
    let over_the_top = Game::new(sketch(".P. ###")).play("60,R,J");
    assert!(over_the_top.x() == 2.625 && over_the_top.top() < -2.0);
    assert!(Game::new(sketch(".P. #..")).until("death", "").y() > 3.0);
}

#[test]
fn a_death_returns_her_to_the_checkpoint_within_half_a_second() {
    let game = Game::new(sketch("P..C...^.E ##########")).until("respawn", "R");
    assert_eq!(game.ticks_of("respawn")[0] - game.ticks_of("death")[0], 24);
    assert_eq!(
        (game.x(), game.phase(), game.state.deaths, game.count("checkpoint")),
        (3.5, Phase::Ground, 1, 1)
    );
}

#[test]
fn the_exit_ends_the_run() {
    let done = Game::new(sketch("P...E #####")).until("finish", "R");
    assert_eq!(done.clone().play("10,L,J").state, done.state);
}

#[test]
fn a_spot_too_crowded_to_gather_plays_the_same() {
    let slivers = (0..200).map(|n| solid([45.0 + n as f32 / 16.0, 40.0, 0.0625, 1.0]));
    let crowded = Game::new(slivers.fold(field(), Blueprint::and)).play("20,R 30,J 40,L");
    assert_eq!(crowded.state.checksum(), Game::new(field()).play("20,R 30,J 40,L").state.checksum());
}
