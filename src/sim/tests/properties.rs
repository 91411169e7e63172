//! Seeded random rooms and input.

use fastrand::Rng;

use super::*;
use crate::sim::geometry::{DT, TILE, units};
use crate::sim::objects::Firmness;
use crate::sim::sketch::rails;

const ROOMS: u64 = 200;
const SKATED_ROOMS: u64 = 60;
const TICKS: usize = 1500;
const TERRAIN: &str = r"########==~//\\abcd7F";
const EVERYTHING: &str = r"########==~//\\abcd7F^v<>Sk%%BBGUnT";

/// Scattered tiles and a few odd shapes over a floor, with the spawn kept clear.
fn random_room(rng: &mut Rng, tiles: &str) -> Blueprint {
    let density = rng.f32() * 0.3;
    let mut cell = |x: usize, y: usize| match (x, y) {
        (10, 12) => 'P',
        (9..=11, 10..=12) => '.',
        (_, 13) => '#',
        _ if rng.f32() < density => rng.choice(tiles.as_bytes()).map_or('.', |letter| *letter as char),
        _ => '.',
    };
    let rows: Vec<String> = (0..14).map(|y| (0..21).map(|x| cell(x, y)).collect()).collect();
    let mut room = sketch(&rows.join(" "));
    for _ in 0..rng.usize(..4) {
        let left = if rng.bool() { 0.0 } else { 12.0 };
        let mut eighths = |most: u8| f32::from(rng.u8(1..=most * 8)) / 8.0;
        room = room.and(solid([left + eighths(6), eighths(12), eighths(2), eighths(1)]));
        room = room.and(polygon(&[(); 3].map(|()| [left + eighths(8), 4.0 + eighths(9)])));
    }
    room
}

fn with_platforms(mut room: Blueprint, rng: &mut Rng) -> Blueprint {
    for _ in 0..3 {
        let rect = [rng.u8(..18), rng.u8(..8), rng.u8(1..4), rng.u8(1..3)].map(f32::from);
        let platform = block(Class::Platform, rect).moving(rng.i8(-8..8).into(), rng.i8(0..8).into());
        room = room.and(platform.with("speed", rng.u8(1..14)).with("oneway", rng.bool()));
    }
    room
}

/// One room in three gets a drum, a rail and a gun.
fn with_fairground(room: Blueprint, rng: &Rng) -> Blueprint {
    let mut rng = rng.clone();
    if rng.u8(..3) > 0 {
        return room;
    }
    let mut spot = |side: f32| [rng.u8(..19).into(), rng.u8(4..12).into(), side, side];
    let (drum, gun, [x, y, ..]) =
        (block(Class::Bumper, spot(2.0)), block(Class::Cannon, spot(2.0)), spot(0.0));
    let gun = gun.with("direction", rng.choice(["left", "right", "up", "down"]).unwrap());
    let rail = [[x - 6.0, y - 2.0], [x - 2.0, y], [x, y], [x + 2.0, y - 2.0]];
    let speed = rng.u8(3..=30);
    let room = rails(&rail).map(|it| it.with("speed", speed)).fold(room, Blueprint::and);
    room.and(drum.with("push", rng.u8(1..=30))).and(gun)
}

/// Gates that shut and open on her as she passes their switches, and a rival to strike.
fn with_signals(mut room: Blueprint, rng: &mut Rng) -> Blueprint {
    for signal in ["a", "b"] {
        let mut somewhere = |class, [width, height]: [f32; 2]| {
            let x = rng.u8(..7) + if rng.bool() { 12 } else { 0 };
            block(class, [x.into(), rng.u8(6..12).into(), width, height]).with("signal", signal)
        };
        let gate = somewhere(Class::Gate, [0.5, 3.0]);
        let trapdoor = somewhere(Class::Gate, [2.0, 0.5]).with("inverted", true);
        let sender = match signal {
            "a" => somewhere(Class::Switch, [2.0, 2.0]).with("time", 0.3),
            _ => somewhere(Class::Rival, [2.0, 2.0]),
        };
        room = room.and(gate).and(trapdoor).and(sender);
    }
    room
}

/// With all that can stop, carry or throw her.
pub(super) fn crowded_room(rng: &mut Rng) -> Blueprint {
    with_signals(with_fairground(with_platforms(random_room(rng, EVERYTHING), rng), rng), rng)
}

pub(super) fn random_inputs(rng: &mut Rng) -> Vec<Input> {
    let odds =
        [(Input::LEFT, 0.4), (Input::RIGHT, 0.4), (Input::JUMP, 0.5), (Input::UP, 0.1), (Input::DOWN, 0.05)];
    let mut inputs = Vec::new();
    while inputs.len() < TICKS {
        let held =
            odds.iter().filter(|(_, odds)| rng.f32() < *odds).fold(Input::NONE, |held, (it, _)| held | *it);
        inputs.extend(std::iter::repeat_n(held, rng.usize(1..20)));
    }
    inputs
}

/// As a skater plays: one way for a long time, with double jumps in quick succession.
pub(super) fn skating_inputs(rng: &mut Rng) -> Vec<Input> {
    let (mut inputs, mut way) = (Vec::new(), if rng.bool() { Input::LEFT } else { Input::RIGHT });
    while inputs.len() < TICKS {
        if rng.u8(..10) == 0 {
            way = !way & (Input::LEFT | Input::RIGHT);
        }
        let held =
            *rng.choice(&[way, way, way, way, way, way | Input::UP, way | Input::DOWN, Input::NONE]).unwrap();
        inputs.extend(std::iter::repeat_n(held, if rng.u8(..5) == 0 { 40 } else { rng.usize(1..12) }));
        inputs.extend(std::iter::repeat_n(way | Input::JUMP, rng.usize(1..12)));
    }
    inputs
}

/// The last rooms are played on skates that one combination takes to top speed, since a room is short.
fn game_and_inputs(seed: u64, room: Blueprint, rng: &mut Rng) -> (Game, Vec<Input>) {
    if seed < ROOMS {
        (Game::new(room), random_inputs(rng))
    } else {
        (Game::tuned(room, &["skates=true", "combination_gain=9"]), skating_inputs(rng))
    }
}

/// Calls `check` with the state before each tick, the game after it, and its events.
fn each_tick(room: impl Fn(&mut Rng) -> Blueprint, mut check: impl FnMut(&State, &Game, &Events) -> bool) {
    for seed in 0..ROOMS + SKATED_ROOMS {
        let mut rng = Rng::with_seed(seed);
        let (mut game, inputs) = game_and_inputs(seed, room(&mut rng), &mut rng);
        for input in inputs {
            let before = game.state.clone();
            let events = game.tick(input);
            assert!(check(&before, &game, &events), "seed {seed}: {before:#?} became {:#?}", game.state);
        }
    }
}

/// The least that `body` would have to move to leave the firm thing that it is deepest in, in grid
/// units. Worked out from the room's own outlines, not from the colliders under test.
fn depth_inside(game: &Game, body: Rect, least: Firmness) -> f64 {
    let scene = &game.state.scene;
    let firm = game.stage.objects().filter(|(id, object)| {
        [Firmness::Solid, least].contains(&object.kind.firmness(*id, scene, scene.clock))
            && object.bounds.moved(object.offset(scene, scene.clock)).overlaps(body)
    });
    // By separating axes, of a convex shape or a single side.
    let overlap = |points: &[Point]| {
        let axes = sides_of(points).map(|[a, b]| b - a).chain([Point::new(1, 0), Point::new(0, 1)]);
        let depths = axes.map(|side| {
            let [x, y] = [side.x, side.y].map(f64::from);
            let span = |points: &[Point]| {
                let along = points.iter().map(|it| (f64::from(it.x) * y - f64::from(it.y) * x) / x.hypot(y));
                along.fold((f64::MAX, f64::MIN), |(low, high), it| (low.min(it), high.max(it)))
            };
            let (a, b) = (span(points), span(&body.corners()));
            if a.0 == a.1 && points.len() > 2 { 0.0 } else { (a.1 - b.0).min(b.1 - a.0) }
        });
        depths.fold(f64::MAX, f64::min)
    };
    let depth = |outline: Vec<Point>| {
        let turn = |[a, b]: [Point; 2], to: Point| {
            (i64::from(b.x - a.x) * i64::from(to.y - a.y) - i64::from(b.y - a.y) * i64::from(to.x - a.x))
                .signum()
        };
        let is_convex =
            |way: i64| sides_of(&outline).all(|side| outline.iter().all(|it| turn(side, *it) != way));
        let centre = body.centre();
        let crosses = |[a, b]: &[Point; 2]| {
            (a.y > centre.y) != (b.y > centre.y) && turn([*a, *b], centre) == i64::from(b.y - a.y).signum()
        };
        if [-1, 1].into_iter().any(is_convex) || sides_of(&outline).filter(crosses).count() % 2 == 1 {
            overlap(&outline)
        } else {
            sides_of(&outline).map(|side| overlap(&side)).fold(0.0, f64::max)
        }
    };
    let outlines = firm.map(|(_, object)| match object.item.map(|item| &game.room.items[item].outline) {
        Some(Outline::Polygon(points)) => {
            points.iter().map(|it| *it + object.offset(scene, scene.clock)).collect()
        }
        _ => object.bounds.moved(object.offset(scene, scene.clock)).corners().into(),
    });
    outlines.map(depth).fold(0.0, f64::max)
}

fn sides_of(points: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    points.iter().zip(points.iter().cycle().skip(1)).filter(|(a, b)| a != b).map(|(a, b)| [*a, *b])
}

pub(super) fn is_clear_of_solids(game: &Game) -> bool {
    game.phase() == Phase::Dead || depth_inside(game, game.state.player.body(), Firmness::Solid) < 1.0
}

pub(super) fn is_truly_grounded(game: &Game) -> bool {
    // A wall or a ceiling is not under her soles, and a face steeper than floor falls away
    // too fast to be this deep in them.
    let body = game.state.player.body();
    let soles = Rect::new(Point::new(body.min.x, body.max.y), body.max + Point::new(0, 16));
    let mut latest = game.log.iter().rev().take_while(|(tick, _)| *tick == game.state.tick);
    let just_went = latest.any(|(_, it)| matches!(it, Event::Break(_) | Event::Open(_)));
    game.phase() != Phase::Ground || just_went || depth_inside(game, soles, Firmness::Oneway) > 0.0
}

#[test]
fn she_is_never_inside_a_solid_and_is_grounded_only_by_what_is_under_her_feet() {
    each_tick(crowded_room, |_, game, _| is_clear_of_solids(game) && is_truly_grounded(game));
}

#[test]
fn a_fresh_press_with_a_jump_in_hand_always_jumps() {
    let mut owed_since = None;
    let mut presses = 0;
    each_tick(
        |rng| with_platforms(random_room(rng, TERRAIN), rng),
        |before, game, events| {
            let (player, tick) = (before.player, game.state.tick);
            let has = |names: &[&str]| events.iter().any(|event| names.contains(&event.name()));
            let on_floor = player.phase == Phase::Ground || player.coyote > 0;
            let pressed = game.state.controls.pressed.holds(Input::JUMP) && player.phase != Phase::Dead;
            if tick == 1 {
                owed_since = None;
            }
            if pressed && (on_floor || player.air_jumps > 0) {
                owed_since = Some(tick);
                presses += 1;
            }
            if has(&["jump", "air_jump", "death"]) {
                owed_since = None;
            }
            owed_since.is_none_or(|since| tick - since < 6 && !on_floor)
        },
    );
    assert!(presses > 2000);
}

#[test]
fn no_speed_is_lost_at_the_seams_of_random_ground() {
    for seed in 0..ROOMS {
        let mut rng = Rng::with_seed(seed);
        let mut columns = vec![(20, '#'); 3];
        let mut height = 20;
        while columns.len() < 80 {
            let (tops, rise) = rng.choice([("#", 0), ("/", 1), ("ab", 1), ("\\", -1), ("cd", -1)]).unwrap();
            columns.extend(tops.chars().map(|top| (height - rise.max(0), top)));
            height -= rise;
        }
        let row = |y: i32| {
            columns
                .iter()
                .map(|(top, it)| {
                    if y < *top {
                        '.'
                    } else if y == *top {
                        *it
                    } else {
                        '#'
                    }
                })
                .collect()
        };
        let rows: Vec<String> = (0..50).map(row).collect();
        let speed = rng.u8(3..30);
        let game = Game::tuned(sketch(&rows.join(" ")), &[&format!("run_speed={speed}")]).at(1.5, 20.0);
        let ticks = 70 * 60 / u32::from(speed);
        let game = game.play(&format!("{ticks},R {},L", ticks - 10));
        assert!(game.stayed_grounded(), "seed {seed}");
        for pair in game.path.windows(2) {
            assert_eq!(pair[1].feet.x - pair[0].feet.x, units(pair[1].run * DT), "seed {seed}");
            assert!((pair[1].run - pair[0].run).abs() <= f32::from(speed) / 4.0, "seed {seed}");
        }
    }
}

/// `room` with every point put through `place`, and its directions through `turn`.
fn transformed(
    room: &Blueprint,
    place: impl Fn(Point) -> Point,
    turn: impl Fn(Direction) -> Direction,
) -> Blueprint {
    let rect = |rect: Rect| Rect::around([place(rect.min), place(rect.max)]);
    let items = room.items.iter().map(|item| {
        let mut item = item.clone();
        item.outline = match &item.outline {
            Outline::Point(point) => Outline::Point(place(*point)),
            Outline::Rect(it) => Outline::Rect(rect(*it)),
            Outline::Polygon(points) => Outline::Polygon(points.iter().copied().map(&place).collect()),
        };
        item.path.iter_mut().flat_map(|path| &mut path.points).for_each(|point| *point = place(*point));
        match item.class.property("direction").and_then(|property| item.settings.direction(property)) {
            Some(direction) => item.with("direction", turn(direction).name()),
            None => item,
        }
    });
    Blueprint::new(rect(room.bounds), items.collect())
}

fn assert_same_run(place: impl Fn(Point) -> Point, mirrored: bool) {
    let turn = |direction: Direction| {
        if mirrored && direction.is_horizontal() { direction.opposite() } else { direction }
    };
    let sides = Input::LEFT | Input::RIGHT;
    let swap = |input: Input| {
        let one_side = input.holds(Input::LEFT) != input.holds(Input::RIGHT);
        if mirrored && one_side { input & !sides | !input & sides } else { input }
    };
    for seed in 0..ROOMS + SKATED_ROOMS {
        let mut rng = Rng::with_seed(seed);
        let mut room = with_fairground(with_platforms(random_room(&mut rng, EVERYTHING), &mut rng), &rng);
        if seed >= ROOMS {
            // On foot too, a slide along an odd triangle can round the other way in a mirror, by one grid unit.
            room.items.retain(|it| !matches!(it.outline, Outline::Polygon(_)) || it.bounds().width() == TILE);
        }
        let mut twin = game_and_inputs(seed, transformed(&room, &place, turn), &mut rng.clone()).0;
        let (mut game, inputs) = game_and_inputs(seed, room, &mut rng);
        for input in inputs {
            game.tick(input);
            twin.tick(swap(input));
            let (a, b) = (game.state.player, twin.state.player);
            assert_eq!(
                (place(a.feet), a.phase, a.vy),
                (b.feet, b.phase, b.vy),
                "seed {seed}, tick {}",
                game.state.tick
            );
        }
    }
}

#[test]
fn a_mirrored_room_with_mirrored_input_gives_a_mirrored_run() {
    assert_same_run(|point| Point::new(21 * TILE - point.x, point.y), true);
}

#[test]
fn a_run_is_the_same_far_from_the_origin() {
    assert_same_run(|point| point + Point::new(4000 * TILE, -3000 * TILE), false);
}
