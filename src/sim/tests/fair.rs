//! Drums, rails and popguns.

use fastrand::Rng;

use super::*;
use crate::sim::geometry::TILE;
use crate::sim::objects::Kind;
use crate::sim::sketch::rails;

const FOOTWEAR: [&str; 2] = ["skates=false", "skates=true"];

fn drum() -> Item {
    block(Class::Bumper, [48.5, 18.5, 3.0, 3.0])
}

#[test]
fn a_drum_throws_her_the_nearest_of_eight_ways() {
    for (turn, way) in (0_u8..).zip([[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]]) {
        for off_line in [-0.2, 0.0, 0.2] {
            let (sin, cos) = libm::sincosf(f32::from(turn) * std::f32::consts::FRAC_PI_4 + off_line);
            let mut game = Game::new(void().and(drum())).at(50.0 + 1.7 * cos, 20.69 + 1.7 * sin);
            // Coming toward it, with nothing left.
            let player = &mut game.state.player;
            (player.drift, player.air_jumps, player.spinning) = (-4.0 * cos, 0, true);
            player.begin_rise(0.0, player::Hold::Held);
            let game = game.play("12");
            let [struck, last] = [game.path[0], game.state.player];
            let Point { x, y } = last.feet - struck.feet;
            assert_eq!(game.ticks_of("bump"), [1], "{way:?}");
            assert_eq!(
                [x / TILE, y / (TILE / 2)].map(i32::signum),
                [way[0], if way[1] > 0 { 1 } else { -1 }]
            );
            assert!(last.air_jumps == 1 && !last.spinning, "{way:?}");
        }
    }
}

#[test]
fn its_top_sends_her_up_by_its_height_and_leaves_her_her_speed() {
    let room = || void().and(drum().with("height", 8));
    let game = Game::new(room()).at(50.0, 18.0).until("bump", "");
    assert_near(game.y() - game.clone().play("60").top(), 8.0, 0.05);
    let mut game = Game::tuned(room(), &["skates=true"]).at(49.2, 18.45);
    game.state.player.run = 16.0;
    assert_eq!(game.until("bump", "R").play("10,R").state.player.vx(), 16.0);
}

#[test]
fn running_into_a_drum_of_any_size_throws_her_back() {
    for side in [1.0, 2.0, 3.0, 8.0] {
        let room = field().and(block(Class::Bumper, [60.0, 40.0 - side, side, side]));
        let game = Game::new(room).until("bump", "R");
        let later = game.clone().play("14,R");
        assert!(later.x() < game.x() - 2.0 && later.count("bump") == 1, "{side}: {}", later.x());
    }
}

#[test]
fn a_moving_drum_strikes_her_where_it_is() {
    let room = field().and(block(Class::Bumper, [56.0, 38.0, 2.0, 2.0]).moving(-10.0, 0.0));
    assert!(Game::new(room).until("bump", "").state.player.vx() < -10.0);
}

fn on_rail(points: &[[f32; 2]], speed: f32, footwear: &str) -> Game {
    let room = rails(points).map(|it| it.with("speed", speed)).fold(void(), Blueprint::and);
    Game::tuned(room, &[footwear]).at(points[0][0] + 0.5, points[0][1])
}

#[test]
fn a_rail_keeps_her_speed_whatever_she_holds() {
    for footwear in FOOTWEAR {
        for (comes_at, slides_at) in [(4.0, 12.0), (17.0, 17.0), (28.0, 28.0)] {
            let mut game = on_rail(&[[5.0, 20.0], [95.0, 20.0]], 12.0, footwear);
            game.state.player.run = comes_at;
            let game = game.play("20 20,L 20,R");
            assert!(game.path.iter().all(|it| it.vx() == slides_at && it.sliding), "{footwear} {comes_at}");
            assert_eq!(game.ticks_of("rail"), [1]);
        }
    }
}

#[test]
fn coming_straight_down_she_goes_as_she_steers_or_else_downhill() {
    let dropped = |rise: f32, buttons: &str| {
        let game = on_rail(&[[40.0, 20.0], [60.0, 20.0 - rise]], 12.0, FOOTWEAR[0]).at(50.0, 12.0);
        game.until("land", "").play(&format!("5,{buttons}")).state.player.run.round() as i32
    };
    assert_eq!([dropped(0.0, ""), dropped(0.0, "L"), dropped(4.0, "R")], [0, -12, 12]);
    assert!(dropped(4.0, "") <= -12 && dropped(-4.0, "") >= 12);
}

#[test]
fn a_jump_or_the_end_of_a_rail_leaves_her_its_speed_for_the_flight() {
    for footwear in FOOTWEAR {
        for leaving in ["5,R 15,RJ", "45,R"] {
            let game = on_rail(&[[5.0, 20.0], [14.0, 20.0]], 18.0, footwear).play(leaving);
            assert!(game.phase().is_airborne() && game.state.player.vx() == 18.0, "{footwear} {leaving}");
        }
    }
}

#[test]
fn on_foot_she_slows_to_a_run_on_the_floor_beyond() {
    let room =
        rails(&[[5.0, 20.0], [14.0, 20.0]]).fold(void(), Blueprint::and).and(solid([14.0, 20.0, 40.0, 1.0]));
    let game = Game::new(room).at(6.0, 20.0).play("70,R");
    assert!(game.stayed_grounded() && !game.state.player.sliding);
    assert_eq!((game.state.player.vx(), game.state.player.skating), (9.0, Default::default()));
}

#[test]
fn downhill_adds_speed_and_a_rising_end_throws_her() {
    for footwear in FOOTWEAR {
        let points = [[5.0, 10.0], [7.0, 10.0], [17.0, 20.0], [20.0, 20.0], [22.0, 19.0]];
        let game = on_rail(&points, 12.0, footwear).until("launch", "R");
        assert!(game.path.iter().any(|it| it.run == 18.0) && game.x() > 21.0, "{footwear}");
        let apex = |lines: &str| Game { path: Vec::new(), ..game.clone() }.play(lines).top();
        assert!(apex("30,R") < 18.0 && apex("40,RJ") < apex("30,R") - 3.0, "{footwear}");
    }
}

#[test]
fn she_passes_a_rail_from_below_and_drops_through_it() {
    let room = rails(&[[30.0, 38.0], [70.0, 38.0]]).fold(field(), Blueprint::and);
    let game = Game::new(room).play("25,J").until("land", "");
    assert_eq!((game.y(), game.play("5,R 2,D").until("land", "").y()), (38.0, 40.0));
    let rising = on_rail(&[[5.0, 30.0], [6.0, 30.0], [26.0, 20.0]], 12.0, FOOTWEAR[0]).play("30,R 2,D 20");
    assert!(rising.count("launch") == 0 && rising.y() > 28.0);
}

#[test]
fn she_stays_on_any_rail_at_any_speed() {
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let (longest, mut points) = ([0.3, 1.0, 6.0][rng.usize(..3)], vec![[3.0, 20.0], [5.0, 20.0]]);
        while let Some(&[x, y]) = points.last().filter(|[x, _]| *x < 90.0) {
            let across = longest * (0.3 + 0.7 * rng.f32());
            points.push([x + across, (y + across * (2.0 * rng.f32() - 1.0)).clamp(3.0, 38.0)]);
        }
        let way = if rng.bool() { "R" } else { "L" };
        points.iter_mut().filter(|_| way == "L").for_each(|[x, _]| *x = 100.0 - *x);
        let (speed, footwear) = (rng.u8(3..=30).into(), FOOTWEAR[rng.usize(..2)]);
        let mut game = on_rail(&points, speed, footwear).at(points[0][0], 20.0).play(&format!("1,{way}"));
        while (game.x() - points[0][0]).abs() < 84.0 {
            game.tick(Input::NONE);
            let player = game.state.player;
            assert!(
                player.phase == Phase::Ground && player.run.abs() > speed - 2.0,
                "seed {seed}: {player:#?}"
            );
        }
    }
}

/// It fires leftward along the floor from x = 60.
fn gun() -> Item {
    block(Class::Cannon, [60.0, 38.0, 2.0, 2.0]).with("direction", "left")
}

/// The left of each cork in flight, in tiles.
fn corks(game: &Game) -> Vec<f32> {
    let (scene, (_, object)) = (&game.state.scene, game.stage.objects_of(Class::Cannon).next().unwrap());
    let Kind::Cannon(cannon) = object.kind else { unreachable!() };
    cannon
        .corks(object, scene, scene.clock, game.stage.bounds)
        .map(|cork| cork.min.in_tiles()[0].round())
        .collect()
}

#[test]
fn a_gun_is_announced_and_fires_on_its_beat_while_she_is_near() {
    let room = || field().and(gun().with("range", 4).with("every", 1).with("phase", 0.25));
    let game = Game::new(room()).play("130");
    assert_eq!((game.ticks_of("prime"), game.ticks_of("pop")), (vec![16, 76], vec![45, 105]));
    assert_eq!(Game::new(room()).at(20.0, 40.0).play("130").log, []);
}

#[test]
fn corks_are_already_flying_and_stop_at_a_wall() {
    let game =
        Game::new(field().and(gun().with("every", 1)).and(solid([39.0, 38.0, 1.0, 2.0]))).at(30.0, 40.0);
    assert_eq!(corks(&game), [56.0, 48.0]);
    let game = game.play("600,R");
    assert_eq!((corks(&game), game.count("death")), (vec![56.0, 48.0], 0));
}

#[test]
fn a_cork_kills_at_any_speed_and_from_any_side() {
    for speed in [1, 8, 30] {
        for buttons in ["", "R"] {
            let room = field().and(gun().with("speed", speed).with("every", 0.5));
            assert!(Game::tuned(room, &["run_speed=30"]).at(30.0, 40.0).until("death", buttons).x() < 60.0);
        }
        let above = block(Class::Cannon, [49.0, 30.0, 2.0, 2.0]).with("direction", "down");
        Game::new(field().and(above.with("speed", speed))).until("death", "");
    }
}

#[test]
fn a_spin_from_above_bounces_off_a_cork_and_a_plain_fall_dies() {
    let dropped = |spins: bool| {
        let mut game = Game::new(field().and(gun().with("speed", 1).with("every", 1))).at(55.0, 34.0);
        (game.state.player.spinning, game.state.player.air_jumps) = (spins, 0);
        game.play("30")
    };
    let game = dropped(true);
    assert_eq!([game.count("bounce"), game.count("death"), game.state.player.air_jumps.into()], [1, 0, 1]);
    assert_eq!(dropped(false).count("death"), 1);
}

#[test]
fn a_rising_cork_that_she_bounced_on_never_kills_her() {
    for speed in [2, 8, 16, 30] {
        let gun = gun().with("direction", "up").with("speed", speed).with("every", 0.5).with("range", 12);
        let mut game = Game::new(field().and(gun)).at(61.0, 24.0);
        game.state.player.spinning = true;
        let game = game.play("600");
        assert!(game.count("bounce") > 3 && game.count("death") == 0, "{speed}: {:?}", game.log);
    }
}

#[test]
fn a_gun_on_a_signal_begins_afresh_each_time_and_leaves_nothing_in_the_air() {
    let switch = block(Class::Switch, [79.0, 38.0, 2.0, 2.0]).with("signal", "fire").with("time", 2);
    let mut game =
        Game::new(field().and(gun().with("signal", "fire")).and(switch)).at(75.0, 40.0).play("100");
    for _ in 0..2 {
        assert!(corks(&game).is_empty());
        game = game.until("switch", "R");
        let rung = game.state.tick;
        game = game.play("15,L");
        assert!(corks(&game).is_empty());
        game = game.until("pop", "");
        assert_eq!(game.state.tick - rung, 30);
        game = game.play("60");
        assert_eq!(corks(&game), [52.0]);
        game = game.until("lapse", "");
    }
}

#[test]
fn a_rival_warns_before_each_run_and_falls_apart_when_beaten() {
    let rival = || block(Class::Rival, [56.0, 30.0, 4.0, 4.0]).moving(4.0, 0.0).with("wait", 1);
    assert_eq!(Game::new(field().and(rival())).play("250").ticks_of("wind_up"), [90, 210]);
    let mut game = Game::new(field().and(rival())).at(58.0, 29.0);
    game.state.player.spinning = true;
    let game = game.play("250");
    assert_eq!(game.ticks_of("beaten"), [game.ticks_of("strike")[0] + 36]);
    assert_eq!((game.count("wind_up"), game.count("flown")), (0, 0));
}
