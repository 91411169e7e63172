use super::*;

/// Four tiles wide, with its top at y = 30 and centred on x = 50.
fn platform(dx: f32, dy: f32, speed: f32, oneway: bool) -> Item {
    block(Class::Platform, [48.0, 30.0, 4.0, 1.0]).moving(dx, dy).with("speed", speed).with("oneway", oneway)
}

fn riding(room: Blueprint) -> Game {
    Game::new(room).at(50.0, 30.0)
}

const PATHS: [[f32; 2]; 6] = [[8.0, 0.0], [-8.0, 0.0], [0.0, -8.0], [0.0, 8.0], [5.0, -7.0], [-7.0, 5.0]];

#[test]
fn carrying_is_exact_and_the_same_on_solid_and_one_way_platforms() {
    for [dx, dy] in PATHS {
        for speed in [1.0, 7.0, 30.0] {
            for oneway in [false, true] {
                let game = riding(field().and(platform(dx, dy, speed, oneway))).play("400");
                let (_, object) = game.stage.objects_of(Class::Platform).next().unwrap();
                assert!(game.stayed_grounded());
                for (player, clock) in game.path.iter().zip(1..) {
                    assert_eq!(
                        player.feet,
                        Point::from_tiles(50.0, 30.0) + object.offset(&Scene::default(), clock)
                    );
                }
            }
            let hop = |oneway| {
                riding(field().and(platform(dx, dy, speed.min(7.0), oneway)))
                    .play("9 4,R 8,J 30")
                    .state
                    .checksum()
            };
            assert_eq!(hop(false), hop(true));
        }
    }
}

#[test]
fn landing_on_a_rising_platform_does_not_kill_or_pass_through() {
    for oneway in [false, true] {
        for speed in [2.0, 12.0, 30.0] {
            for start in 0..30 {
                let room = field().and(platform(0.0, -25.0, speed, oneway));
                let game = Game::new(room).at(50.0, 22.0 + start as f32 / 7.0).until("land", "");
                assert!(game.y() < 30.0 && game.count("death") == 0);
            }
        }
    }
}

#[test]
fn a_lift_that_overtakes_her_rise_takes_her_along() {
    for oneway in [false, true] {
        let game = Game::new(field().and(platform(0.0, -25.0, 20.0, oneway))).at(50.0, 27.0).play("40,J");
        assert_eq!((game.count("air_jump"), game.count("death"), game.phase()), (1, 0, Phase::Ground));
        assert!(game.y() < 18.0);
    }
}

#[test]
fn she_can_jump_on_every_tick_of_a_ride_down() {
    for ticks in 0..40 {
        let room = field().and(platform(0.0, 8.0, 15.0, false));
        let game = Game::tuned(room, &["preset=raw"]).at(50.0, 30.0).play(&format!("{ticks} 1,J"));
        assert_eq!((game.ticks_of("jump"), game.state.player.launch_speed >= 16.0), (vec![ticks + 1], true));
    }
}

#[test]
fn a_jump_keeps_the_speed_until_six_ticks_after_the_stop() {
    let room = |dx, dy| field().and(platform(dx, dy, 6.0, false));
    // Six tiles at six a second: the last movement is on tick 60.
    for (press, kept) in [(30, 6.0), (66, 6.0), (67, 0.0)] {
        let jump = |room| riding(room).play(&format!("{} 1,J", press - 1)).state.player;
        assert_near(jump(room(6.0, 0.0)).vx(), kept, 0.06);
        assert_near(jump(room(0.0, -6.0)).launch_speed, 16.0 + kept, 0.06);
    }
    assert_eq!(riding(room(30.0, 0.0)).play("5").until("land", "J").count("land"), 1);
}

#[test]
fn a_platform_pushes_her_along_the_floor_and_up_a_slope() {
    let ram = block(Class::Platform, [45.0, 30.0, 4.0, 10.0]).moving(10.0, 0.0).with("speed", 10);
    let game =
        Game::new(field().and(ram).and(polygon(&[[53.0, 40.0], [63.0, 35.0], [63.0, 40.0]]))).play("70");
    assert_eq!((game.x(), game.count("death")), (59.375, 0));
}

#[test]
fn a_crush_needs_real_pinning() {
    let press = |left: f32, reach: f32, oneway| {
        let press = block(Class::Platform, [left, 34.0, 4.0, 1.0]).moving(0.0, reach).with("oneway", oneway);
        Game::new(field().and(press)).play("85").count("death")
    };
    assert_eq!(press(48.0, 5.0, false), 1);
    assert_eq!(press(48.0, 3.625, false), 0, "it stops at her head");
    assert_eq!(press(50.1, 5.0, false), 0, "it only clips her");
    assert_eq!(press(48.0, 5.0, true), 0);

    let ceiling = solid([40.0, 24.0, 20.0, 1.0]);
    let lift = |oneway| {
        riding(field().and(ceiling.clone()).and(platform(0.0, -8.0, 4.0, oneway))).play("90").count("death")
    };
    assert_eq!([lift(false), lift(true)], [1, 0]);
    let ram = block(Class::Platform, [45.0, 37.0, 4.0, 3.0]).moving(4.0, 0.0);
    assert_eq!(Game::new(field().and(ram).and(solid([53.0, 30.0, 1.0, 10.0]))).play("62").count("death"), 1);
}

#[test]
fn a_wall_scrapes_her_off_and_a_floor_takes_her_over() {
    let scraped = riding(field().and(platform(20.0, 0.0, 6.0, false)).and(solid([55.0, 20.0, 1.0, 10.0])))
        .until("land", "");
    assert_eq!((scraped.y(), scraped.count("death")), (40.0, 0));
    let set_down = riding(field().and(platform(0.0, 14.0, 10.0, false))).play("100");
    assert!(set_down.stayed_grounded() && set_down.y() == 40.0);
}

#[test]
fn a_closed_path_is_followed_round_and_repeats_exactly() {
    let corners = [[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 4.0]].map(|[x, y]| Point::from_tiles(x, y));
    let path = Some(Path { points: corners.to_vec(), closed: true });
    let stage = Stage::new(
        &field().and(Item { path, ..platform(1.0, 0.0, 4.0, false).with("wait", 0).with("phase", 0.25) }),
    );
    let (_, object) = stage.objects_of(Class::Platform).next().unwrap();
    assert_eq!(
        [0, 60, 120, 180, 240_000].map(|clock| object.offset(&Scene::default(), clock)),
        [1, 2, 3, 0, 1].map(|at| corners[at])
    );
}
