use super::*;
use crate::assets::Location;
use crate::level::{Pack, load_gameplay};
use crate::replay::Replay;
use crate::sim::sketch::block;
use crate::sim::{Blueprint, Class, Event, Events, Item, Point, step};

struct Frame {
    picture: Rect,
    feet: Vec2,
    player: Player,
    events: Events,
}

fn film(room: &Blueprint, stage: &Stage, tuning: &Tuning, mut state: State, inputs: &[Input]) -> Vec<Frame> {
    let mut camera = Camera::new(&Framing::new(room, stage), stage, &state);
    let frames = inputs.iter().map(|input| {
        let events = step(&mut state, stage, tuning, *input);
        camera.follow(&state, stage, tuning);
        let (picture, feet) = (camera.picture(1.0), pixels(state.player.feet));
        Frame { picture, feet, player: state.player, events }
    });
    frames.collect()
}

/// On a ledge from x = 0 to 100 at y = 100, with `more`.
fn watch_with(more: &[Item], tuning: Tuning, x: f32, lines: &str) -> Vec<Frame> {
    let room = Blueprint::new(crate::sim::Rect::from_tiles(0.0, 0.0, 200.0, 400.0), more.into());
    let room = room.and(block(Class::Solid, [0.0, 100.0, 100.0, 1.0]));
    let stage = Stage::new(&room);
    let start = State::starting_at(Point::from_tiles(x, 100.0), &stage, &tuning);
    film(&room, &stage, &tuning, start, &lines.replace(' ', "\n").parse::<Replay>().unwrap().inputs)
}

fn watch(x: f32, lines: &str) -> Vec<Frame> {
    watch_with(&[], Tuning::default(), x, lines)
}

#[test]
fn a_double_jump_a_small_step_and_a_tap_of_down_leave_it_still() {
    let seen = watch(50.0, "21,J 1 30,J 30 5,R 20 8,L 20 10,D 10");
    assert!(seen.iter().all(|frame| frame.picture == seen[0].picture));
}

#[test]
fn running_jumps_over_level_ground_and_over_a_pit_do_not_bob() {
    let far_side = [block(Class::Solid, [105.0, 100.0, 90.0, 1.0])];
    let seen = watch_with(&far_side, Tuning::default(), 80.0, "20,R 30,R,J 82,R 40,R,J 1,R 20,R,J 60,R");
    assert!(seen.last().unwrap().feet.x > 110.0 * 8.0);
    assert!(seen.iter().all(|frame| frame.picture.y == seen[0].picture.y));
}

#[test]
fn it_shows_a_second_of_her_run_ahead_even_at_twice_the_speed() {
    for (run_speed, least) in [(9.0, 24.0), (18.0, 60.0)] {
        for (x, lines, sign) in [(25.0, "150,R", 1.0), (95.0, "150,L", -1.0)] {
            let seen = watch_with(&[], Tuning { run_speed, ..Tuning::default() }, x, lines);
            let Frame { picture, feet, .. } = seen.last().unwrap();
            assert!((picture.center().x - feet.x) * sign > least);
            assert!(seen.windows(61).all(|second| second[0].picture.contains(second[60].feet)));
        }
    }
}

#[test]
fn it_looks_down_a_long_fall_and_keeps_her_in_view() {
    let seen = watch(99.0, "20,R 120");
    assert!(seen.iter().all(|frame| frame.picture.contains(frame.feet)));
    let Frame { picture, feet, .. } = seen.last().unwrap();
    assert!(picture.bottom() - feet.y > 125.0);
}

#[test]
fn a_draught_or_a_spring_shows_more_above_her_than_below() {
    let fan = block(Class::Fan, [48.0, 20.0, 4.0, 80.0]);
    let spring = block(Class::Spring, [49.5, 99.0, 1.0, 1.0]).with("height", 30);
    for (aid, lines) in [(fan, "10,J 1 120,J"), (spring, "18")] {
        let seen = watch_with(&[aid], Tuning::default(), 50.0, lines);
        let Frame { picture, feet, .. } = seen.last().unwrap();
        assert!(feet.y - picture.top() > 115.0, "{lines}: {}", feet.y - picture.top());
    }
}

#[test]
fn up_or_down_looks_that_way_while_she_stands() {
    for (lines, sign) in [("70,U 70", -1.0), ("70,D 70", 1.0)] {
        let seen = watch(50.0, lines);
        assert!(
            (seen[69].picture.y - seen[0].picture.y) * sign > 48.0
                && seen[69].picture.contains(seen[69].feet)
        );
        assert!((seen[139].picture.y - seen[0].picture.y).abs() < 0.1);
    }
    let running = watch(50.0, "70,U,R");
    assert_eq!(running[69].picture.y, running[0].picture.y);
}

#[test]
fn it_stays_inside_the_level() {
    assert!(watch(25.0, "240,L").iter().all(|frame| frame.picture.left() >= 0.0));
    let small = Rect::new(0.0, 0.0, 100.0, 100.0);
    assert_eq!(kept_inside(small, PICTURE, vec2(999.0, -999.0)), vec2(50.0, 10.0));
}

fn camera(rect: [f32; 4], mode: &str) -> Item {
    block(Class::Camera, rect).with("mode", mode)
}

fn in_tiles(rect: Rect) -> [f32; 4] {
    [rect.x, rect.y, rect.w, rect.h].map(|pixels| (pixels / 8.0 * 10.0).round() / 10.0)
}

#[test]
fn an_area_bounds_locks_offsets_or_widens_the_view_from_the_first_frame() {
    let first = |area: Item| in_tiles(watch_with(&[area], Tuning::default(), 50.0, "1")[0].picture);
    let [x, y, ..] = in_tiles(watch(50.0, "1")[0].picture);
    assert_eq!(first(camera([45.0, 70.0, 60.0, 32.0], "bound")), [45.0, 79.5, 40.0, 22.5]);
    assert_eq!(first(camera([45.0, 70.0, 60.0, 32.0], "bound").with("axis", "y")), [x, 79.5, 40.0, 22.5]);
    assert_eq!(
        first(camera([48.0, 90.0, 10.0, 11.5], "lock").with("offset_x", 2.0)),
        [35.0, 84.5, 40.0, 22.5]
    );
    assert_eq!(
        first(camera([0.0, 0.0, 99.0, 200.0], "follow").with("offset_y", -4.0)),
        [x, y - 4.0, 40.0, 22.5]
    );
    assert_eq!(
        first(camera([10.0, 60.0, 80.0, 45.0], "lock").with("pull_back", 2.0)),
        [10.0, 60.0, 80.0, 45.0]
    );
    assert_eq!(first(camera([60.0, 90.0, 10.0, 11.0], "lock")), [x, y, 40.0, 22.5]);
}

#[test]
fn a_locked_screen_holds_still_up_to_its_walls_and_wins_over_a_larger_area() {
    let walls = [29.0, 69.0].map(|x| block(Class::Solid, [x, 80.0, 2.0, 20.0]));
    let areas = [
        camera([0.0, 0.0, 99.0, 200.0], "follow").with("pull_back", 2.0),
        camera([30.0, 79.0, 40.0, 22.5], "lock"),
    ];
    let seen = watch_with(&[walls, areas].concat(), Tuning::default(), 50.0, "160,R 21,J 1 30,J 300,L");
    assert!(seen.iter().all(|frame| in_tiles(frame.picture) == [30.0, 79.0, 40.0, 22.5]));
}

#[test]
fn however_she_comes_and_goes_the_view_keeps_her_and_never_jumps() {
    let areas = [
        camera([10.0, 79.0, 40.0, 22.5], "lock"),
        camera([50.0, 79.0, 12.0, 22.5], "follow").with("pull_back", 2.0).with("offset_x", 12.0),
        camera([62.0, 79.0, 3.0, 22.5], "bound").with("offset_y", -20.0),
    ];
    let mut random = fastrand::Rng::with_seed(5);
    let mut line =
        |_| format!("{},{} ", random.u32(5..70), random.choice(["R", "R", "L", "R,J", "L,J"]).unwrap());
    let fence = block(Class::Solid, [80.0, 80.0, 1.0, 20.0]);
    let seen = watch_with(
        &[&areas[..], &[fence]].concat(),
        Tuning::default(),
        45.0,
        &String::from_iter((0..80).map(&mut line)),
    );
    assert!(
        seen.iter().any(|frame| frame.picture.w == 640.0)
            && seen.iter().any(|frame| frame.feet.x > 66.0 * 8.0)
    );
    for pair in seen.windows(2) {
        let [before, now] = [pair[0].picture, pair[1].picture];
        assert!(now.contains(pair[1].feet - 8.0 * Vec2::Y), "{now:?}");
        assert!(
            now.center().distance(before.center()) < 16.0 && (now.w - before.w).abs() < 16.0,
            "{before:?} {now:?}"
        );
    }
}

#[test]
fn she_sees_well_past_a_locked_screen_by_the_time_that_she_runs_out_of_it() {
    let screens = [10.0, 50.0].map(|x| camera([x, 79.0, 40.0, 22.5], "lock"));
    let seen = watch_with(&screens, Tuning::default(), 30.0, "200,R");
    let crossing = seen.iter().find(|frame| frame.feet.x > 50.0 * 8.0).unwrap();
    assert!(crossing.picture.right() - crossing.feet.x > 3.0 * 8.0, "{:?}", crossing.picture);
}

#[test]
fn an_area_does_nothing_under_the_first_rules() {
    let room = Blueprint::new(crate::sim::Rect::from_tiles(0.0, 0.0, 200.0, 99.0), Vec::new());
    let room = room.and(camera([0.0, 0.0, 200.0, 99.0], "follow").with("pull_back", 2.0));
    let widths = crate::sim::Rules::ALL.map(|rules| {
        let (stage, tuning) = (Stage::under(&room, rules), Tuning::default());
        film(&room, &stage, &tuning, State::new(&stage, &tuning), &[Input::NONE])[0].picture.w
    });
    assert_eq!(widths, [320.0, 640.0]);
}

/// The ticks that a player needs to see a thing and steer for it.
const REACTION: usize = 20;

/// A landing is committed to at the flight's last take-off. One that is out of view then, as at the foot of a
/// shaft, must come into view while she can still steer. `--nocapture` prints the figures.
#[test]
fn along_every_stored_route_it_shows_where_she_is_going() {
    let (mut ticks, mut unseen, mut worst, mut landings, mut steered_to) = (0, 0, 0.0_f32, 0, 0);
    let mut faults = Vec::new();
    for (level, kind) in
        Pack::campaign().levels().flat_map(|it| it.route_kinds().iter().map(move |kind| (it, kind)))
    {
        let (name, room) = (format!("levels/{}.{kind}", level.key), load_gameplay(&level.file).unwrap());
        let stage = Stage::new(&room);
        let tuning = stage.standard.clone();
        let inputs = Replay::load(&Location::Embedded(name.clone())).unwrap().inputs;
        let (seen, area) =
            (film(&room, &stage, &tuning, State::new(&stage, &tuning), &inputs), pixel_rect(stage.bounds));
        // Above the map's open top there is nothing to show.
        let shows =
            |frame: &Frame, place: Vec2| frame.picture.contains(vec2(place.x, place.y.max(area.top())));

        let waist = |frame: &Frame| frame.feet - vec2(0.0, 5.5);
        // On skates a drum or a ramp can throw her higher than the picture in that time.
        let soars = |span: &[Frame]| tuning.skates && waist(&span[30]).y < span[0].picture.top();
        let missed = Vec::from_iter(
            seen.windows(31).filter(|span| !shows(&span[0], waist(&span[30])) && !soars(span)),
        );
        let (share, tile) =
            (missed.len() as f32 / seen.len() as f32, |it: &Frame| (it.feet / 8.0).as_ivec2());
        if share > 0.005 {
            let places = String::from_iter(
                missed.iter().step_by(6).map(|it| format!(" {}{}", tile(&it[0]), tile(&it[30]))),
            );
            faults.push(format!("{name}: {} of {} ticks, from and to{places}", missed.len(), seen.len()));
        }
        (ticks, unseen, worst) = (ticks + seen.len(), unseen + missed.len(), worst.max(share));

        let mut take_off = 0;
        for (tick, frame) in seen.iter().enumerate() {
            if frame.events.iter().any(|event| matches!(event, Event::Land { .. })) {
                let last_ticks = &seen[tick.saturating_sub(REACTION)..tick];
                if !last_ticks.iter().all(|it| shows(it, frame.feet)) {
                    faults.push(format!("{name}: the landing at {}", tile(frame)));
                }
                landings += 1;
                steered_to += usize::from(!shows(&seen[take_off], frame.feet));
            }
            let leaps = |event: &Event| matches!(event, Event::AirJump | Event::Spring(_) | Event::Bounce(_));
            if frame.player.phase == Phase::Ground || frame.player.lifted || frame.events.iter().any(leaps) {
                take_off = tick + 1;
            }
        }
    }
    println!(
        "{unseen} of {ticks} ticks unseen, at worst {worst}; {steered_to} of {landings} landings unseen at take-off"
    );
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(steered_to * 25 < landings, "{steered_to} of {landings}");
}
