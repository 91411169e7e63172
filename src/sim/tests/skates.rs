use super::*;
use crate::sim::player::skates::Gait;

const ON: &[&str] = &["skates=true"];
/// From the floor: both jumps, tapped.
const DOUBLE: &str = "2,R,J 2,R 2,R,J";

/// A floor at y = 40 from x = 0 to 400.
fn rink(class: Class) -> Blueprint {
    Blueprint::new(Rect::from_tiles(0.0, 0.0, 400.0, 60.0), vec![block(class, [0.0, 40.0, 400.0, 1.0])])
}

/// On the floor at x = 5, going right at `speed`.
fn gliding(room: Blueprint, speed: f32) -> Game {
    let mut game = Game::tuned(room, ON).at(5.0, 40.0);
    game.state.player.run = speed;
    game
}

fn spun(game: Game) -> Game {
    game.play(DOUBLE).until("land", "R")
}

/// On ice, with a ramp from x = 10 that is `length` long and `height` high.
fn ramp(length: f32, height: f32) -> Blueprint {
    let mut wedge = polygon(&[[10.0, 40.0], [10.0 + length, 40.0 - height], [10.0 + length, 40.0]]);
    wedge.class = Class::Ice;
    rink(Class::Ice).and(wedge)
}

impl Game {
    fn speed(&self) -> f32 {
        self.state.player.run
    }

    fn combinations(&self) -> Vec<(u8, i8)> {
        let of = |(_, event): &(u32, Event)| match *event {
            Event::Combination { count, late } => Some((count, late)),
            _ => None,
        };
        self.log.iter().filter_map(of).collect()
    }
}

#[test]
fn on_foot_nothing_of_it_stirs() {
    let mut game = Game::new(ramp(2.0, 2.0)).at(5.0, 40.0).play("10,R");
    for _ in 0..4 {
        game = spun(game);
    }
    assert!(game.path.iter().all(|it| it.skating == Default::default() && it.run <= 9.0));
    assert!(game.log.iter().all(|(_, it)| ["jump", "air_jump", "land"].contains(&it.name())));
}

#[test]
fn a_glide_lasts_in_the_air_and_on_ice_and_fades_to_a_run_on_other_floor() {
    assert_eq!(gliding(rink(Class::Ice), 18.0).play("120,R").speed(), 18.0);
    assert_eq!(gliding(rink(Class::Solid), 18.0).until("land", "R,J").speed(), 18.0);
    let game = gliding(rink(Class::Solid), 18.0).play("60,R");
    assert_near(game.speed(), 12.0, 0.01);
    assert_eq!(game.state.player.skating.gait, Gait::Glide);
    let game = game.play("60,R");
    assert_eq!((game.speed(), game.state.player.skating.gait), (9.0, Gait::Plain));
}

#[test]
fn she_stops_from_top_speed_in_eight_ticks_on_any_floor_and_in_the_air() {
    for (class, first) in [(Class::Solid, "1,R,J"), (Class::Ice, "1,R"), (Class::Ice, "5,R,J")] {
        for buttons in ["", ",L"] {
            let game = gliding(rink(class), 18.0).play(first);
            let (from, game) = (game.x(), game.play(&format!("7{buttons}")));
            assert_eq!((game.speed(), game.state.player.skating.gait), (2.25, Gait::Brake));
            let game = game.play(&format!("1{buttons}"));
            assert_eq!((game.speed(), game.state.player.skating.gait), (0.0, Gait::Plain));
            assert_near(game.x() - from, 1.05, 0.01);
        }
    }
}

#[test]
fn a_touch_of_the_brake_keeps_the_rest_and_a_wall_takes_all() {
    assert_eq!(gliding(rink(Class::Ice), 18.0).play("2 30,R").speed(), 13.5);
    let game = gliding(rink(Class::Ice).and(solid([8.0, 30.0, 1.0, 10.0])), 18.0).play("20,R");
    assert_eq!((game.speed(), game.x()), (0.0, 7.625));
}

#[test]
fn below_a_glide_skates_are_as_feet_on_plain_floor() {
    let path = |class, settings| {
        let game = Game::tuned(rink(class), settings).at(50.0, 40.0).play("20,R 3 9,L,J 30,R 2,L 20");
        Vec::from_iter(game.path.iter().map(|it| it.feet))
    };
    assert_eq!(path(Class::Solid, ON), path(Class::Solid, &[]));
    assert_eq!(path(Class::Ice, ON), path(Class::Solid, &[]));
}

#[test]
fn each_combination_adds_three_up_to_eighteen_and_is_counted_until_she_slows() {
    let (mut game, mut speeds) = (gliding(rink(Class::Solid), 9.0), Vec::new());
    for _ in 0..6 {
        game = spun(game).play("6,R");
        speeds.push(game.speed());
    }
    assert_eq!(speeds, [9.0, 12.0, 15.0, 18.0, 18.0, 18.0]);
    assert_eq!(game.combinations(), [1, 2, 3, 4, 5].map(|count| (count, 6)));
    let game = game.play("30,R");
    assert_eq!(game.state.player.skating.chain, 5);
    assert_eq!(game.play("4").state.player.skating.chain, 0);
}

#[test]
fn the_window_is_six_ticks_either_side_of_the_landing() {
    let start = gliding(rink(Class::Solid), 9.0).play(DOUBLE);
    let flight = (start.clone().until("land", "R").state.tick - start.state.tick) as i8;
    for (settings, most) in [("combination_ticks=6", 6), ("combination_ticks=2", 2)] {
        for late in -9..=9_i8 {
            let mut game = start.clone();
            game.tuning.assign(settings).unwrap();
            let game = game.play(&format!("{},R 15,R,J", flight + late));
            assert_eq!(game.combinations(), Vec::from_iter((late.abs() <= most).then_some((1, late))));
        }
    }
}

#[test]
fn a_combination_needs_a_spin_a_run_and_the_way_held() {
    let running = || gliding(rink(Class::Solid), 9.0);
    assert_eq!(running().play("2,R,J").until("land", "R").play("5,R,J").count("combination"), 0);
    assert_eq!(running().play(DOUBLE).until("land", "U").play("5,R,J").count("combination"), 0);
    assert_eq!(spun(running()).play("5,L,J").count("combination"), 0);
    assert_eq!(spun(running()).play("5,J").count("combination"), 0);
}

#[test]
fn speed_from_a_belt_does_not_pile_up() {
    let mut room = rink(Class::Conveyor);
    room.items[0] = room.items[0].clone().with("speed", 6);
    let mut game = gliding(room, 9.0);
    for _ in 0..12 {
        game = spun(game).play("1,R");
    }
    assert!(game.path.iter().any(|it| it.vx() > 23.0) && game.path.iter().all(|it| it.vx() <= 30.1));
}

#[test]
fn a_tile_of_height_is_worth_sixty_of_her_speed_squared_and_never_takes_her_below_a_run() {
    let mut hill = polygon(&[[10.0, 40.0], [14.0, 38.0], [20.0, 38.0], [24.0, 40.0]]);
    hill.class = Class::Ice;
    for (speed, on_top, after) in [(18.0, 14.28, 18.0), (9.0, 9.0, 14.18)] {
        let mut game = gliding(rink(Class::Ice).and(hill.clone()), speed);
        for (x, wanted) in [(17.0, on_top), (27.0, after)] {
            while game.x() < x {
                game.tick(Input::RIGHT);
            }
            assert_near(game.speed(), wanted, 0.02);
        }
        assert!(game.stayed_grounded(), "a slope that ends in level floor is no ramp");
    }
}

#[test]
fn a_lip_throws_her_along_the_ramp_only_above_a_run() {
    for (length, slope) in [(2.0, 1.0), (4.0, 0.5)] {
        let game = gliding(ramp(length, 2.0), 18.0).until("launch", "R");
        assert_near(-game.state.player.vy / game.speed(), slope, 0.01);
        assert_near(game.x(), 10.0 + length - 0.25, 0.15);
        assert!(game.until("land", "R").top() < 37.0);
        let game = gliding(ramp(length, 2.0), 9.0).until("land", "R");
        assert_eq!((game.count("launch"), game.top()), (0, 38.0));
    }
}

#[test]
fn a_ramp_of_tiles_throws_her_at_its_top_and_not_at_its_seams() {
    for rows in [r"....../..... P..../#.....", r"......ab.... P...ab##....", r"....../\.... P..../##\..."] {
        let mut game = Game::tuned(sketch(&format!("{rows} ~~~~~~~~~~~~")), ON);
        game.state.player.run = 18.0;
        assert_eq!(game.until("launch", "R").y(), 0.0, "{rows}");
    }
}

#[test]
fn a_jump_adds_its_height_to_the_throw_throughout_coyote_time_and_even_if_tapped() {
    let thrown = gliding(ramp(2.0, 2.0), 18.0).until("launch", "R");
    let apex = thrown.clone().until("land", "R").top();
    for late in 0..=6 {
        let waited = (0..late).fold(thrown.clone(), |game, _| game.play("1,R"));
        let held = waited.clone().until("land", "R,J");
        if late == 6 {
            assert_eq!(["ramp_jump", "air_jump"].map(|it| held.count(it)), [0, 1]);
        } else {
            assert_near(apex - held.top(), 3.76, 0.03);
            assert_near(apex - waited.play("1,R,J").until("land", "R").top(), 1.75, 0.35);
        }
    }
}

#[test]
fn a_jump_on_the_way_up_a_ramp_is_thrown_too_and_one_before_it_is_not() {
    let jumps_after =
        |ticks: u8| gliding(ramp(2.0, 2.0), 18.0).play(&format!("{ticks},R")).until("land", "R,J");
    assert_eq!([15, 16, 22].map(|ticks| jumps_after(ticks).count("ramp_jump")), [0, 1, 1]);
    assert!(jumps_after(16).top() < 32.0 && jumps_after(22).top() < jumps_after(16).top());
}
