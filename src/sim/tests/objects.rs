use super::*;
use crate::sim::objects::sign::Sign;

/// Falling from y = 20 above x = 50, in a spin or not.
fn dropped(room: Blueprint, spin: bool) -> Game {
    Game::new(room).at(50.0, 20.0).play(if spin { "1,J" } else { "1" })
}

#[test]
fn ice_is_slow_to_start_and_to_stop() {
    let rink = || Game::new(void().and(block(Class::Ice, [0.0, 40.0, 100.0, 1.0]))).at(50.0, 40.0);
    assert_near(rink().play("5,R").state.player.run, 1.35, 0.001);
    let running = rink().play("60,R");
    assert_near(running.clone().play("60").x() - running.x(), 1.93, 0.02);
}

#[test]
fn a_conveyor_carries_her_and_a_jump_keeps_its_speed() {
    let belt = || {
        Game::new(void().and(block(Class::Conveyor, [0.0, 40.0, 100.0, 1.0]).with("speed", -3)))
            .at(50.0, 40.0)
    };
    assert_near(belt().play("60").x(), 47.0, 0.02);
    assert_eq!(belt().play("1 43,J").x(), belt().play("44").x());
}

#[test]
fn spikes_are_smaller_than_their_tile_and_spare_her_on_the_way_out() {
    let spikes = |y: f32, direction| {
        field().and(block(Class::Hazard, [49.5, y, 1.0, 1.0]).with("direction", direction))
    };
    let through = Game::new(spikes(37.0, "up")).play("21,J");
    assert_eq!(through.count("death"), 0);
    assert!(through.until("death", "").y() > 37.625);
    assert_eq!(Game::new(spikes(37.0, "none")).play("21,J").count("death"), 1);
    assert_eq!(dropped(spikes(30.0, "down"), false).until("land", "").count("death"), 0);
    for (direction, deaths) in [("left", 1), ("right", 0)] {
        assert_eq!(Game::new(spikes(39.0, direction)).at(45.0, 40.0).play("50,R").count("death"), deaths);
    }
}

#[test]
fn a_note_follows_her_until_safe_ground_and_a_death_sends_it_back() {
    let room = || {
        field()
            .and(block(Class::Note, [49.5, 25.0, 1.0, 1.0]))
            .and(block(Class::Crumble, [49.0, 30.0, 2.0, 1.0]))
    };
    let on_crumble = dropped(room(), false).until("land", "").play("5");
    assert_eq!((on_crumble.count("note"), on_crumble.state.scene.banked.len()), (1, 0));
    let lost = on_crumble.clone().until("respawn", "B").play("5");
    assert!(lost.state.scene.banked.is_empty() && lost.state.scene.marks.is_empty());
    let kept = on_crumble.until("note_banked", "").until("respawn", "B");
    assert_eq!(kept.state.scene.banked.len(), 1);
}

#[test]
fn a_sign_shows_the_current_binding_when_she_is_near() {
    let sign = Sign::new(&point(Class::Sign, 10.0, 5.0).with("text", "Hold {Jump} {x} {"));
    assert_eq!(sign.text(|action| (action == "jump").then(|| "Z".into())), "Hold Z {x} {");
    let reads_at = |x| sign.is_read_by(player::body_at(Point::from_tiles(x, 5.0)));
    assert_eq!([reads_at(13.0), reads_at(15.0)], [true, false]);
}

#[test]
fn a_spring_reaches_its_height_however_she_comes_and_ends_the_spin() {
    for height in [3.0, 7.0, 15.5] {
        let room = || field().and(point(Class::Spring, 50.0, 40.0).with("height", height));
        for game in
            [dropped(room(), true).until("spring", ""), Game::new(room()).at(47.0, 40.0).until("spring", "R")]
        {
            let player = game.state.player;
            assert_eq!((player.spinning, player.air_jumps), (false, 1));
            let game = Game { path: Vec::new(), ..game }.play("36");
            assert_near(40.0 - game.top(), height, 0.01);
            assert_eq!(game.count("spring"), 1);
        }
    }
}

#[test]
fn a_sideways_spring_throws_her_its_distance() {
    let room = field().and(point(Class::Spring, 53.0, 40.0).with("direction", "left").with("height", 8));
    let thrown = Game::new(room).until("spring", "R");
    let landed = thrown.clone().play("10,R").until("land", "");
    assert_near(thrown.x() - landed.x(), 8.0, 0.05);
}

#[test]
fn a_crumbling_block_holds_for_30_ticks_and_never_returns_inside_her() {
    let room = field().and(block(Class::Crumble, [49.0, 38.0, 2.0, 1.0]));
    let fell = dropped(room, false).until("land", "").until_airborne("");
    assert_eq!(fell.state.tick - fell.ticks_of("crumble")[0], 30);
    let inside = fell.play("400");
    assert_eq!(inside.count("return"), 0);
    assert!(inside.until("return", "R").x() >= 51.375);
}

#[test]
fn a_key_restores_the_air_jump_and_is_back_in_two_seconds() {
    let room = || field().and(point(Class::Key, 50.0, 30.0));
    assert_eq!(dropped(room(), false).until("land", "").count("key"), 0);
    let taken = dropped(room(), true).until("key", "");
    assert_eq!((taken.state.player.air_jumps, taken.state.player.spinning), (1, true));
    assert_eq!(taken.clone().until("return", "").state.tick - taken.state.tick, 120);
}

#[test]
fn only_a_spin_from_above_breaks_brittle_blocks() {
    let room = || {
        [30.0, 31.0].into_iter().fold(field(), |room, y| room.and(block(Class::Brittle, [49.0, y, 2.0, 1.0])))
    };
    assert_eq!(dropped(room(), false).until("land", "").y(), 30.0);
    let through = dropped(room(), true).until("land", "");
    assert_eq!((through.y(), through.count("break")), (40.0, 2));
    assert_eq!(Game::new(room()).at(50.0, 34.0).until("bonk", "J").count("break"), 0);
}

#[test]
fn a_saw_is_round_and_follows_its_path() {
    let saw = block(Class::Saw, [50.0, 37.0, 2.0, 2.0]);
    assert_eq!(Game::new(field().and(saw.clone())).at(50.0, 40.0).play("9").count("death"), 0);
    assert_eq!(Game::new(field().and(saw.moving(0.0, 2.0))).play("24").count("death"), 1);
}

#[test]
fn a_toy_kills_unless_spun_on_from_above() {
    let room = || field().and(point(Class::Toy, 50.0, 40.0).with("range", 0));
    assert_eq!(dropped(room(), false).play("60").count("death"), 1);
    assert_eq!(Game::new(room()).at(48.5, 39.9).play("1,R,J 20,R").count("bounce"), 0);
    let bounced = dropped(room(), true).until("bounce", "");
    assert_eq!((bounced.state.player.air_jumps, bounced.state.player.spinning), (1, true));
    let again = bounced.until("bounce", "").until("bounce", "");
    assert_eq!(again.count("death"), 0);
}

#[test]
fn a_toy_with_no_path_turns_at_walls_and_edges() {
    let stage = Stage::new(&sketch(".......... P....T..#. #.#######."));
    let (_, toy) = stage.objects_of(Class::Toy).next().unwrap();
    assert_eq!(toy.travel(), Rect::from_tiles(-3.0, 0.0, 5.0, 0.0));
    assert!(toy.offset(&Scene::default(), 0).x.abs() < 30 && toy.offset(&Scene::default(), 10).x > 300);
}

#[test]
fn a_patrol_heeds_its_phase_and_blocks_of_every_kind() {
    let room = field().and(point(Class::Toy, 50.0, 40.0).with("phase", 0.5));
    let stage = Stage::new(&room);
    let (_, toy) = stage.objects_of(Class::Toy).next().unwrap();
    assert!(toy.offset(&Scene::default(), 0).x.abs() < 60 && toy.offset(&Scene::default(), 10).x < -300);
    for class in [Class::Crumble, Class::Brittle, Class::Flip] {
        let floor = block(class, [48.0, 30.0, 9.0, 1.0]);
        let room = field().and(floor).and(block(class, [54.0, 29.0, 1.0, 1.0]));
        let stage = Stage::new(&room.and(point(Class::Toy, 50.5, 30.0)));
        let (_, toy) = stage.objects_of(Class::Toy).next().unwrap();
        assert_eq!(toy.travel(), Rect::from_tiles(-2.0, 0.0, 5.0, 0.0), "{class:?}");
    }
}

#[test]
fn flip_blocks_trade_on_each_air_jump() {
    let flip = |y: f32, colour| block(Class::Flip, [49.0, y, 2.0, 1.0]).with("colour", colour);
    let room = || field().and(flip(25.0, "gold")).and(flip(30.0, "blue"));
    assert_eq!(dropped(room(), false).until("land", "").y(), 25.0);
    let on_blue = dropped(room(), true).until("land", "");
    assert_eq!(on_blue.y(), 30.0);
    assert_eq!(on_blue.play("1,J 1 1,J").until("land", "").y(), 40.0);
}

#[test]
fn a_flip_block_never_closes_on_her() {
    let room = field().and(block(Class::Flip, [48.0, 30.0, 4.0, 10.0]).with("colour", "blue"));
    let outside = Game::new(room).play("5,J 1 5,J 60 40,R");
    assert_eq!((outside.count("flip"), outside.count("death")), (1, 0));
    assert_eq!(outside.play("60,L").x(), 52.375);
}

#[test]
fn a_fan_lifts_only_a_spin() {
    let room = || field().and(block(Class::Fan, [48.0, 20.0, 4.0, 20.0]));
    assert!(Game::new(room()).play("100,J").top() > 36.0);
    let lifted = Game::new(room()).play("5,J 1 300,J");
    assert!(lifted.top() < 20.0 && lifted.y() < 26.0 && lifted.count("land") == 0);
}

#[test]
fn wind_pushes_steadily_or_in_announced_gusts() {
    let wind = block(Class::Wind, [0.0, 0.0, 100.0, 40.0]).with("speed", -6);
    assert_near(Game::new(field().and(wind.clone())).play("60").x(), 44.0, 0.03);
    let warned = Game::new(field().and(wind.with("gust", 1).with("calm", 2))).until("gust", "").play("44");
    assert_eq!((warned.state.tick, warned.x()), (119, 50.0));
    assert_near(warned.play("120").x(), 44.0, 0.03);
}

#[test]
fn the_chaser_starts_again_behind_the_last_checkpoint() {
    let room =
        field().and(block(Class::Chaser, [44.0, 0.0, 1.0, 40.0])).and(point(Class::Checkpoint, 70.0, 40.0));
    assert_eq!(Game::new(room.clone()).until("death", "").state.tick, 118);
    let reborn = Game::new(room).until("checkpoint", "R").until("respawn", "");
    assert_eq!(reborn.clone().until("death", "").state.tick - reborn.state.tick, 178);
}

#[test]
fn a_respawn_resets_all_that_could_strand_her() {
    let room = field()
        .and(block(Class::Brittle, [49.0, 25.0, 2.0, 1.0]))
        .and(point(Class::Key, 50.0, 28.0))
        .and(block(Class::Crumble, [49.0, 30.0, 2.0, 1.0]))
        .and(block(Class::Flip, [10.0, 30.0, 1.0, 1.0]));
    let used = dropped(room, true).until("crumble", "");
    assert_eq!((used.state.scene.marks.len(), used.state.scene.flipped), (3, true));
    assert_eq!(used.until("respawn", "B").state.scene, Scene::default());
}

#[test]
fn nothing_tunnels_at_top_speed() {
    let fast = ["max_fall_speed=240", "gravity=2000", "run_speed=60"];
    for start in 0..40 {
        let shift = start as f32 / 10.0;
        let fall = |class| {
            Game::tuned(field().and(block(class, [0.0, 35.0, 100.0, 0.125])), &fast)
                .at(50.0, -60.0 - shift)
                .play("50")
        };
        assert_eq!([fall(Class::Solid).y(), fall(Class::Oneway).y()], [35.0, 35.0]);
        assert_eq!([fall(Class::Hazard).count("death"), fall(Class::Exit).count("finish")], [1, 1]);
        let run = |class| {
            Game::tuned(field().and(block(class, [70.0 + shift, 0.0, 0.125, 40.0])), &fast).play("35,R")
        };
        assert!(run(Class::Solid).x() < 70.0 + shift);
        assert_eq!([run(Class::Hazard).count("death"), run(Class::Note).count("note")], [1, 1]);
    }
}

#[test]
fn there_is_no_cap_on_marked_objects() {
    let row = (0..400).map(|n| block(Class::Crumble, [n as f32 / 4.0, 30.0, 0.25, 1.0]).with("return", 60));
    let game = Game::new(row.fold(field(), Blueprint::and)).at(0.5, 30.0).play("700,R");
    assert_eq!((game.count("crumble"), game.state.scene.marks.len()), (400, 400));
}

#[test]
fn an_invincible_player_survives_spikes_and_pits() {
    let game = Game::tuned(sketch("P.^^....E ####....."), &["invincible=true"]).play("50,R 200");
    assert_eq!(game.count("death"), 0);
}
