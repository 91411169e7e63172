use super::*;
use crate::analysis::slices::{block_on_pool, on_one_thread};
use crate::level::intended_skips::IntendedSkips;
use crate::level::{Level, load_without_scenery};
use crate::replay::builtin_level;
use crate::sim::sketch::{block, polygon};
use crate::sim::{Blueprint, Class, Item, Outline, Phase, Point, Rect, Rules};
use crate::view::playtest_camera;

fn point(class: Class, x: f32, y: f32) -> Item {
    Item::new(class, Outline::Point(Point::from_tiles(x, y)))
}

fn solid(rect: [f32; 4]) -> Item {
    block(Class::Solid, rect)
}

/// 30 tiles wide, with the spawn and the exit at the ends of a floor at y = 10, which has a gap from x = 13 to 17.
fn gap(height: f32, more: &[Item]) -> Blueprint {
    let ends = [point(Class::Spawn, 2.0, 10.0), point(Class::Exit, 28.0, 10.0)];
    let banks = [0.0, 17.0].map(|x| solid([x, 10.0, 13.0, height - 10.0]));
    Blueprint::new(Rect::from_tiles(0.0, 0.0, 30.0, height), [&ends, &banks, more].concat())
}

fn plain(more: &[Item]) -> Blueprint {
    gap(12.0, more).and(solid([13.0, 10.0, 4.0, 2.0]))
}

fn pit(depth: f32, more: &[Item]) -> Blueprint {
    gap(11.0 + depth, more).and(solid([13.0, 10.0 + depth, 4.0, 1.0]))
}

/// Each item's id is its place in the blueprint.
fn course(blueprint: Blueprint) -> Course {
    let file = Location::Embedded("levels/garden-1.tmx".into());
    let origin = |id| Place::Object { layer: "objects".into(), id: id as u32, tile: [0, 0] };
    let origins = (0..blueprint.items.len()).map(origin).collect();
    Course::new(&file, Level { blueprint, origins, ..load_without_scenery(&file).unwrap() })
}

fn subject(course: &Course) -> Subject<'_> {
    Subject { course, tuning: &course.stage.standard, camera: playtest_camera }
}

/// Checks that each finding's inputs show it.
fn test(course: &Course) -> Report {
    let report = block_on_pool(async || findings(subject(course), &|_| {}).await);
    let states = |inputs: &[Input]| block_on_pool(async || subject(course).states(inputs).await);
    for trap in &report.traps {
        assert_eq!(states(&trap.inputs).last().unwrap().player.feet, trap.at);
    }
    assert!(report.skips.iter().all(|skip| states(&skip.inputs).last().unwrap().is_finished()));
    for death in &report.blind {
        let her = |state: &State| (state.player.phase, state.player.feet);
        assert!(states(&death.inputs).iter().any(|it| her(it) == (Phase::Dead, death.at)));
    }
    report
}

fn counts(report: &Report) -> [usize; 3] {
    [report.traps.len(), report.skips.len(), report.blind.len()]
}

fn traps(room: Blueprint) -> Vec<(TrapKind, f32)> {
    test(&course(room)).traps.iter().map(|trap| (trap.kind, trap.at.in_tiles()[1].round())).collect()
}

#[test]
fn a_safe_room_has_no_findings_though_she_can_jump_its_checkpoints_and_out_of_its_top() {
    let checkpoints = [8.0, 11.0, 22.0].map(|x| block(Class::Checkpoint, [x, 9.0, 1.0, 1.0]));
    let report = test(&course(plain(&checkpoints).and(block(Class::Oneway, [5.0, 5.0, 3.0, 1.0]))));
    assert_eq!((counts(&report), report.route.is_some()), ([0; 3], true));
    let spikes = block(Class::Hazard, [13.0, 12.0, 4.0, 1.0]);
    assert_eq!(counts(&test(&course(pit(3.0, &[spikes])))), [0; 3]);
}

#[test]
fn a_pit_is_a_trap_unless_she_can_climb_out_or_die() {
    assert_eq!(traps(pit(7.0, &[])), [(TrapKind::DeadEnd, 17.0)]);
    assert_eq!(traps(pit(6.0, &[])), []);
    assert_eq!(traps(pit(7.0, &[block(Class::Hazard, [16.0, 16.0, 1.0, 1.0])])), []);
    assert_eq!(traps(pit(7.0, &[solid([13.0, 10.0, 4.0, 1.0])])), [], "she cannot get in");
}

#[test]
fn a_checkpoint_with_no_way_on_is_one_trap_even_if_she_can_die_there() {
    let lantern = block(Class::Checkpoint, [13.0, 17.0, 1.0, 1.0]);
    for more in [vec![lantern.clone()], vec![lantern, block(Class::Hazard, [16.0, 17.0, 1.0, 1.0])]] {
        assert!(matches!(traps(pit(8.0, &more))[..], [(TrapKind::Checkpoint(_), 18.0)]));
    }
}

#[test]
fn a_level_with_no_route_is_a_trap_at_its_spawn() {
    assert_eq!(traps(plain(&[solid([5.0, 0.0, 1.0, 10.0])])), [(TrapKind::Spawn, 10.0)]);
}

#[test]
fn a_v_of_steep_faces_is_a_trap() {
    let faces = [13.0, 17.0].map(|x| polygon(&[[x, 10.0], [15.0, 15.0], [x, 15.0]]));
    assert_eq!(traps(pit(5.0, &faces)), [(TrapKind::Wedge, 14.0)]);
}

#[test]
fn a_switch_that_shuts_the_way_for_good_is_a_trap() {
    let gate = block(Class::Gate, [20.0, 0.0, 1.0, 10.0]).with("signal", "bell").with("inverted", true);
    let switch = block(Class::Switch, [6.0, 5.0, 1.0, 1.0]).with("signal", "bell");
    assert_eq!(traps(plain(&[gate.clone(), switch.clone()])), [(TrapKind::DeadEnd, 10.0)]);
    // Death would open it again, but for the checkpoint that keeps the switch.
    let more = [gate, switch, block(Class::Hazard, [0.0, 9.0, 0.5, 1.0])];
    assert_eq!(traps(plain(&more)), []);
    let kept = traps(plain(&more).and(point(Class::Checkpoint, 10.0, 10.0)));
    assert!(matches!(kept[..], [(TrapKind::Checkpoint(_), _)]), "{kept:?}");
}

#[test]
fn a_pit_that_opens_only_when_the_blocks_flip_is_a_trap() {
    let lid = block(Class::Flip, [13.0, 10.0, 4.0, 1.0]);
    assert_eq!(traps(pit(7.0, &[lid])), [(TrapKind::DeadEnd, 17.0)]);
}

/// The spawn is on a shelf, from which she can jump onto the roof of a hall that has both checkpoints.
fn hall(roof: f32) -> Blueprint {
    let items = vec![
        point(Class::Checkpoint, 10.0, 20.0),
        point(Class::Checkpoint, 22.0, 20.0),
        point(Class::Spawn, 3.0, 4.0),
        point(Class::Exit, 34.0, 20.0),
        solid([0.0, 4.0, 5.0, 1.0]),
        solid([7.0, roof, 22.0, 13.0 - roof]),
        solid([0.0, 20.0, 36.0, 1.0]),
    ];
    Blueprint::new(Rect::from_tiles(0.0, 0.0, 36.0, 21.0), items)
}

fn skips(course: &Course) -> Vec<(Vec<u32>, bool)> {
    let ids = |skip: &Skip| skip.checkpoints.iter().filter_map(|id| subject(course).map_id(*id)).collect();
    test(course).skips.iter().map(|skip| (ids(skip), skip.leaves_map.is_some())).collect()
}

#[test]
fn a_way_over_the_roof_is_a_skip_until_the_map_says_that_it_is_meant() {
    assert_eq!(skips(&course(hall(3.0))), [(vec![0, 1], false)]);
    let intending = |checkpoints: &[u32], outside| {
        let mut level = Level::clone(&course(hall(0.0)).level);
        (level.info.intended_skips.checkpoints, level.info.intended_skips.outside) =
            (checkpoints.into(), outside);
        skips(&Course::new(&Location::Disk("hall.tmx".into()), level))
    };
    assert_eq!(intending(&[], false), [(vec![0, 1], true)]);
    assert_eq!(intending(&[0, 1], false), [(vec![], true)]);
    assert_eq!(intending(&[0, 1], true), []);
}

#[test]
fn checkpoints_of_one_order_are_parallel_branches() {
    let branches = |order: u32| {
        let mut room = hall(3.0).and(block(Class::Checkpoint, [15.0, -9.0, 1.0, 12.0]).with("order", 1));
        room.items.remove(1);
        room.items[0] = room.items[0].clone().with("order", order);
        skips(&course(room)).len()
    };
    assert!(branches(1) == 0 && branches(2) > 0);
}

#[test]
fn spikes_far_down_a_shaft_are_blind_unless_she_has_time_or_the_camera_shows_them() {
    let blind = |depth: f32, width: f32, more: &[Item]| {
        let spikes = block(Class::Hazard, [13.0, 9.0 + depth, width, 1.0]);
        test(&course(pit(depth, more).and(spikes))).blind
    };
    let found = blind(28.0, 4.0, &[]);
    let [BlindDeath { at, cause: Some(_), last_chance, ticks_seen, .. }] = found[..] else {
        panic!("{found:?}")
    };
    assert!(at.in_tiles()[1] > 36.0 && last_chance.in_tiles()[1] < 20.0 && ticks_seen < 20);
    assert_eq!(blind(28.0, 1.0, &[]), [], "she can steer clear");
    let wide = block(Class::Camera, [0.0, 0.0, 30.0, 39.0]).with("mode", "lock").with("pull_back", 2.0);
    assert_eq!(blind(28.0, 4.0, &[wide]), []);
}

#[test]
fn the_work_pauses_often_and_threads_do_not_change_the_report() {
    let course = course(pit(7.0, &[]));
    let (report, slices) = on_one_thread(async || findings(subject(&course), &|_| {}).await);
    assert_eq!(report, test(&course));
    assert!(slices.iter().all(|ticks| *ticks < 6000), "{:?}", slices.iter().max());
}

fn released(name: &str, hash: u64) -> Course {
    let file = builtin_level(name).unwrap();
    let mut level = load_without_scenery(&file).unwrap();
    level.info.intended_skips = IntendedSkips::default();
    Course::of_version(&file, level.into(), Rules::V1, Some(hash))
}

#[test]
fn it_finds_the_released_trap_on_each_side_of_the_tower() {
    let traps = test(&released("belfry-4", 0xc27c_a553_bfb7_6c47)).traps;
    let places = Vec::from_iter(traps.iter().map(|trap| trap.at.in_tiles()));
    assert_eq!(places.len(), 2, "{places:?}");
    // The walls' outer faces are at x = 7 and 56, and no ledge below y = 73 leads back up.
    for side in [0.0..7.0, 56.0..64.0] {
        assert!(places.iter().any(|[x, y]| side.contains(x) && *y > 73.0), "{places:?}");
    }
}

#[test]
fn it_finds_the_released_skip_outside_the_bellows() {
    let wind_chest = released("loft-4", 0x1b5b_fb9f_2bc5_03f8);
    let passed = test(&wind_chest).skips.into_iter().flat_map(|skip| skip.checkpoints);
    assert!(
        passed.map(|id| wind_chest.stage.restart_point(Some(id)).in_tiles()).any(|at| at == [83.0, 29.0])
    );
}
