//! Each rule that has changed, as it was and as it is.

use super::*;

fn both(room: &Blueprint, settings: &[&str]) -> [Game; 2] {
    [Rules::V1, Rules::V2].map(|rules| Game::under(rules, room.clone(), settings))
}

fn belt(speed: f32, rect: [f32; 4]) -> Item {
    block(Class::Conveyor, rect).with("speed", speed)
}

fn lift(dx: f32, dy: f32) -> Item {
    block(Class::Platform, [46.0, 30.0, 8.0, 1.0]).moving(dx, dy).with("speed", 4).with("wait", 0)
}

#[test]
fn a_buffered_or_first_tick_jump_keeps_the_speed_of_a_belt_or_a_platform() {
    for floor in [belt(4.0, [0.0, 30.0, 100.0, 1.0]), lift(30.0, 0.0)] {
        let room = void().and(floor).and(point(Class::Spawn, 50.0, 30.0));
        for (game, kept) in both(&room, &["air_jumps=0"]).into_iter().zip([0.0, 4.0]) {
            let dropped = game.clone().at(50.0, 29.0);
            let landed = dropped.clone().until("land", "");
            let buffered = dropped.play(&format!("{} 4,J", landed.state.tick - 3));
            for jumped in [buffered, landed.clone().play("1,J"), game.play("1,J")] {
                assert_eq!(jumped.ticks_of("jump"), [jumped.state.tick]);
                assert_near(jumped.state.player.drift, kept, 0.1);
            }
            assert_near(landed.play("1 1,J").state.player.drift, 4.0, 0.1);
        }
    }
}

#[test]
fn a_jump_on_the_first_tick_of_a_belt_has_that_belts_speed() {
    let room = void().and(belt(-2.0, [0.0, 30.0, 50.0, 1.0])).and(belt(6.0, [50.0, 30.0, 50.0, 1.0]));
    for (game, kept) in both(&room, &[]).into_iter().zip([-2.0, 6.0]) {
        let game = game.at(48.0, 30.0);
        let first = game.state.player.floor;
        let mut walks = (1..60).map(|ticks| game.clone().play(&format!("{ticks},R")));
        let crossed = walks.find(|game| game.state.player.floor != first).unwrap();
        assert_near(crossed.play("1,J").state.player.drift, kept, 0.1);
    }
}

#[test]
fn a_jump_off_a_rising_platform_gains_its_speed_on_landing_and_late_in_a_long_coyote_time() {
    let room = field().and(lift(0.0, -20.0));
    for (game, gain) in both(&room, &["coyote_ticks=12"]).into_iter().zip([0.0, 4.0]) {
        let plain = game.clone().play("1,J").state.player.launch_speed;
        let landed = game.at(52.0, 28.0).until("land", "");
        for jumped in [landed.clone().play("1,J"), landed.until_airborne("R").play("11,R 1,J")] {
            assert_eq!(jumped.count("jump"), 1);
            assert_near(jumped.state.player.launch_speed - plain, gain, 0.1);
        }
    }
}

#[test]
fn raised_into_a_ceiling_corner_she_slides_round_it() {
    for (ceiling, clear) in [([40.0, 20.0, 9.65, 2.0], 50.025), ([50.1, 20.0, 9.0, 2.0], 49.725)] {
        for is_oneway in [false, true] {
            let lift =
                block(Class::Platform, [49.7, 30.0, 0.35, 1.0]).moving(0.0, -15.0).with("oneway", is_oneway);
            let room = field().and(solid(ceiling)).and(lift);
            let [old, new] = both(&room, &[]).map(|game| game.at(50.0, 30.0).play("200"));
            assert!(old.top() > 23.0 && old.count("corner_nudge") == 0);
            assert_eq!((new.count("death"), new.count("corner_nudge")), (0, 1));
            assert!(new.stayed_grounded() && new.y() < 18.0);
            assert_near(new.x(), clear, 0.002);
        }
    }
}

#[test]
fn a_platform_that_overtakes_her_pushes_her_round_a_corner_too() {
    let room = field().and(solid([40.0, 26.0, 9.65, 2.5])).and(lift(0.0, -15.0).with("speed", 30));
    let [old, new] = both(&room, &[]).map(|game| game.at(50.0, 29.9).play("20"));
    assert_eq!((old.count("death"), new.count("death"), new.count("corner_nudge")), (1, 0, 1));
}

#[test]
fn a_corner_past_the_nudge_still_crushes() {
    for (right_edge, setting) in [(50.1, "preset=standard"), (49.65, "preset=raw")] {
        let room = field().and(solid([40.0, 20.0, right_edge - 40.0, 2.0])).and(lift(0.0, -15.0));
        assert_eq!(Game::tuned(room, &[setting]).at(50.0, 30.0).play("130").count("death"), 1);
    }
}

/// Where the toy's feet are on each tick of its round.
fn patrol(room: &Blueprint, rules: Rules) -> Vec<Point> {
    let stage = Stage::under(room, rules);
    let (_, toy) = stage.objects_of(Class::Toy).next().unwrap();
    let period = toy.track.as_ref().map_or(1, |track| track.period());
    (0..period).map(|clock| toy.bounds.bottom_centre() + toy.offset(&Scene::default(), clock)).collect()
}

fn ends(feet: &[Point]) -> [f32; 2] {
    let span = Rect::around(feet.iter().copied());
    [span.min, span.max].map(|it| it.in_tiles()[0])
}

#[test]
fn a_toy_walks_over_slopes_with_its_feet_on_them() {
    let room = sketch(r"P........... ............ ..T.ab#\...# .###########");
    assert_eq!(ends(&patrol(&room, Rules::V1)), [1.5, 3.75]);
    let feet = patrol(&room, Rules::V2);
    assert_eq!(ends(&feet), [1.5, 10.5]);
    for [x, y] in feet.into_iter().map(Point::in_tiles) {
        assert_near(3.0 - y, ((x - 4.0) / 2.0).min(8.0 - x).clamp(0.0, 1.0), 0.01);
    }
}

#[test]
fn a_toy_placed_on_a_slope_walks_it_and_turns_at_what_is_no_floor() {
    let hill = polygon(&[[44.0, 40.0], [48.0, 36.0], [50.0, 36.0], [50.0, 40.0]]);
    let cliff = polygon(&[[39.0, 40.0], [39.0, 36.0], [41.0, 40.0]]);
    for y in [37.5, 38.0, 38.5] {
        let room = field().and(hill.clone()).and(cliff.clone()).and(point(Class::Toy, 46.0, y));
        assert_eq!(ends(&patrol(&room, Rules::V2)), [41.5, 49.5], "{y}");
    }
    let beam = field()
        .and(hill)
        .and(solid([46.0, 36.0, 1.0, 1.0]))
        .and(point(Class::Toy, 42.0, 40.0).with("range", 6));
    assert_eq!(ends(&patrol(&beam, Rules::V2)), [36.0, 45.5]);
}

#[test]
fn on_level_floor_a_toy_keeps_its_old_round() {
    let room = sketch(".......... P....T..#. #.##==%##.");
    assert_eq!(patrol(&room, Rules::V1), patrol(&room, Rules::V2));
}

#[test]
fn the_slowest_run_belt_and_wind_creep_alike_both_ways() {
    let ice = void().and(block(Class::Ice, [0.0, 40.0, 100.0, 1.0])).and(point(Class::Spawn, 50.0, 40.0));
    let slow = ["run_speed=0.5", "run_ticks=120", "ice_grip=0.01"];
    for (sign, button) in [(1.0, "R"), (-1.0, "L")] {
        let on_belt =
            void().and(belt(0.02 * sign, [0.0, 40.0, 100.0, 1.0])).and(point(Class::Spawn, 50.0, 40.0));
        let in_wind = field().and(block(Class::Wind, [0.0, 0.0, 100.0, 40.0]).with("speed", 0.02 * sign));
        for (room, held, distance) in [(&ice, button, 0.125), (&on_belt, "", 0.2), (&in_wind, "", 0.2)] {
            let [old, new] = both(room, &slow).map(|game| game.play(&format!("600,{held}")));
            assert_eq!(old.x(), 50.0);
            assert_near(new.x(), 50.0 + sign * distance, 0.002);
        }
    }
}

#[test]
fn an_earlier_checkpoint_never_takes_over_but_an_equal_one_does() {
    let lantern = |x, order| block(Class::Checkpoint, [x, 38.0, 1.0, 2.0]).with("order", order);
    for (orders, restarts) in
        [([3, 1], [56.5, 53.5]), ([1, 3], [56.5; 2]), ([2, 2], [56.5; 2]), ([0, 0], [56.5; 2])]
    {
        let room = field().and(lantern(53.0, orders[0])).and(lantern(56.0, orders[1]));
        assert_eq!(both(&room, &[]).map(|game| game.play("70,R 1,B 24").x()), restarts, "{orders:?}");
    }
}

#[test]
fn she_slips_off_the_lip_of_a_spiked_block_unhurt() {
    for direction in ["up", "none"] {
        let spikes = block(Class::Hazard, [48.0, 36.0, 4.0, 1.0]).with("direction", direction);
        let room = field().and(solid([48.0, 37.0, 4.0, 3.0])).and(spikes);
        for (x, clear) in [(47.65, 47.625), (47.81, 47.625), (52.19, 52.375)] {
            let [old, new] = both(&room, &[]).map(|game| game.at(x, 34.0).play("60"));
            assert_eq!((old.y(), old.count("death")), (37.0, 0));
            assert_eq!((new.x(), new.y(), new.count("death"), new.count("land")), (clear, 40.0, 0, 1));
        }
        assert_eq!(both(&room, &[]).map(|game| game.at(47.83, 34.0).play("40").count("death")), [1, 1]);
        let reached = both(&room, &[]).map(|game| game.at(47.625, 37.1).play("30,R,U"));
        assert_eq!(reached.each_ref().map(|game| game.count("ledge_nudge")), [1, 0]);
        assert_eq!(reached[1].y(), 40.0);
    }
}

#[test]
fn where_the_floor_goes_on_beside_spikes_she_stands_as_near_as_ever() {
    for room in [r"P.^. ####", r"P.^. ./##"] {
        let [old, new] = both(&sketch(room), &[]).map(|game| game.at(1.8, -1.0).play("60"));
        assert_eq!((new.y(), new.phase()), (1.0, Phase::Ground));
        assert_eq!(old.path, new.path);
    }
}

#[test]
fn a_harm_gives_an_invincible_player_air_jumps_until_she_stands_in_safety() {
    let room = field().and(block(Class::Hazard, [49.0, 39.0, 2.0, 1.0]).with("direction", "up"));
    let climb = ["15,J 1"; 12].join(" ");
    let [old, new] = both(&room, &["invincible=true"]).map(|game| game.play("1").play(&climb));
    assert!(old.top() > 34.0 && new.top() < 20.0, "{} {}", old.top(), new.top());
    let landed = new.until("land", "R");
    assert_eq!(landed.clone().play("20,J 1 8,J 1 2,J").count("air_jump"), landed.count("air_jump") + 1);
}

#[test]
fn she_appears_looking_toward_the_next_stop_under_any_rules() {
    let exit = |x| block(Class::Exit, [x, 10.0, 1.0, 1.0]);
    let lantern = |x| block(Class::Checkpoint, [x, 38.0, 1.0, 2.0]);
    let stated = |word| {
        void().and(solid([0.0, 40.0, 100.0, 1.0])).and(point(Class::Spawn, 50.0, 40.0).with("facing", word))
    };
    for (room, is_left) in [
        (field(), false),
        (field().and(exit(10.0)), true),
        (field().and(exit(10.0)).and(lantern(60.0)), true),
        (field().and(exit(10.0)).and(lantern(60.0).with("order", 1)), false),
        (field().and(exit(10.0)).and(solid([47.0, 36.0, 1.0, 4.0])), true),
        (field().and(exit(10.0)).and(solid([47.0, 30.0, 1.0, 10.0])), false),
        (stated("Right").and(exit(10.0)), false),
        (stated("north").and(exit(10.0)), true),
    ] {
        assert_eq!(both(&room, &[]).map(|game| game.state.player.faces_left), [is_left; 2], "{room:?}");
    }
    assert_eq!(stated("left").gameplay_hash(), field().gameplay_hash());
    let room = field().and(lantern(53.0).with("order", 1)).and(exit(10.0));
    assert!(Game::new(room).play("40,R 1,B 24").state.player.faces_left);
}

#[test]
fn each_version_of_the_rules_has_only_the_classes_of_its_release() {
    let first = "solid oneway hazard ice conveyor spawn checkpoint exit note sign spring crumble key brittle \
                 platform saw toy flip fan wind chaser";
    let second = format!("{first} switch gate rival bumper rail cannon keepsake veil camera talk");
    for (rules, released) in [(Rules::V1, first), (Rules::V2, &second)] {
        let (known, later): (Vec<Class>, Vec<Class>) =
            Class::ALL.iter().partition(|it| it.exists_under(rules));
        let names = Vec::from_iter(known.into_iter().map(Class::name)).join(" ");
        assert_eq!(names, released, "a new class needs a `since`, and objects sort by class");
        for class in later {
            let with_it = Stage::under(&field().and(block(class, [1.0; 4])), rules);
            assert_eq!((with_it.objects_of(class).count(), with_it.hash), (0, field().gameplay_hash()));
        }
    }
}

/// A level's hash leaves them out, so a change would go unnoticed until a replay met it.
#[test]
fn released_properties_keep_their_defaults() {
    for line in include_str!("../../../tests/fixtures/v2/defaults.txt").lines() {
        let (class, defaults) = line.split_once(' ').unwrap();
        let class = Class::named(class).unwrap();
        for (name, value) in defaults.split(' ').map(|entry| entry.split_once('=').unwrap()) {
            assert_eq!(block(class, [1.0; 4]).with(name, value).settings, Settings::default(), "{class:?}");
        }
    }
}

#[test]
fn released_rules_keep_their_tuning_and_presets() {
    let released = "run_speed=9 run_ticks=5 air_run_ticks=8 stop_ticks=4 ice_grip=0.15 stick_speed=0.8 \
                    step_height=0.375 curve=quadratic jump_height=3.76 min_jump_time=0.03 gravity=120 \
                    ballistic_gravity=30 max_fall_speed=26 air_jumps=1 air_jump_ratio=0.5 coyote_ticks=6 \
                    buffer_ticks=6 ledge_nudge=0.5 corner_nudge=0.375 invincible=false skates=false \
                    skate_speed=18 glide_drag=6 brake_ticks=8 combination_ticks=6 combination_pace=0.75 \
                    combination_gain=3 slope_gain=60 ramp_lift=1";
    for standard in [Rules::V1, Rules::V2].map(Tuning::under) {
        let with = |entries: &str| {
            let mut changes = Changes::default();
            entries.split(' ').for_each(|entry| changes.add_entry(entry).unwrap());
            changes.on(&standard).changes_from(&standard).join(" ")
        };
        assert_eq!([with(released), with("raw preset=standard")], ["", ""]);
        assert_eq!(with("raw strict"), "coyote_ticks=3 buffer_ticks=3");
        assert_eq!(with("raw"), "coyote_ticks=0 buffer_ticks=0 ledge_nudge=0 corner_nudge=0");
    }
}
