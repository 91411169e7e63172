use super::alike::Alike;
use super::original::Original;
use super::*;
use crate::analysis::replaying::typed;
use crate::analysis::slices::{TICKS_A_SLICE, on_one_thread};
use crate::analysis::study::Study;
use crate::replay::Replay;
use crate::sim::sketch::{block, pacing, sketch};
use crate::sim::{Blueprint, Class, Phase, Rect, State, step};

const SKY: &str = ". . . . . . . ";

fn report(level: &Blueprint, lines: &str) -> Report {
    analyse(&typed(lines), &Stage::new(level), &Tuning::default())
}

fn room(rows: &str) -> Blueprint {
    sketch(&format!("{SKY}{rows}"))
}

fn presses(report: &Report) -> Vec<&EdgeReport> {
    report.edges.iter().filter(|it| it.edge.is_jump_press()).collect()
}

fn pit() -> Blueprint {
    room("P.....................E ########......#########")
}

#[test]
fn a_late_jump_names_its_coyote_time() {
    let report = report(&room("P.....................E ########.......########"), "58,R 25,R,J 90,R");
    let press = presses(&report)[0];
    assert_eq!(press.assist().as_deref(), Some("coyote 4/6"));
    assert_eq!(press.section, press.finish);
    assert_eq!(press.section.unwrap().1, 2, "an air jump does not cross this pit");
    assert_eq!(report.path[press.edge.tick as usize - 1], press.feet);
    let [one, two, three] = report.difficulty.clear_rates;
    assert!(one >= two && two > three && three > 0.1, "{one} {two} {three}");
}

#[test]
fn a_combination_has_a_window_of_its_own() {
    let stage = Stage::new(&room(&format!("P{}E {}", ".".repeat(50), "#".repeat(52))));
    let windows = |settings: &str, lines: &str| {
        let replay: Replay = format!("tuning: {settings}\n{}", lines.replace(' ', "\n")).parse().unwrap();
        let report = analyse(&replay.inputs, &stage, &replay.header.tuning_on(&stage));
        Vec::from_iter(
            report.combinations().map(|(_, input, it)| (input.edge.tick, it.count, it.window, it.speed)),
        )
    };
    let run = "10,R 2,R,J 2,R 2,R,J 27,R 2,R,J 2,R 2,R,J 21,R 15,R,J 200,R";
    assert_eq!(windows("skates=true", run), [(44, 1, Window(-8, 1), 12.0), (71, 2, Window(-2, 10), 15.0)]);
    assert_eq!(windows("skates=true, buffer_ticks=0", run)[0].2, Window(-2, 1));
    assert_eq!(windows("skates=false", run), []);
}

#[test]
fn spikes_divide_a_floor_and_seams_do_not() {
    let report = report(&room("P.......^^^^..........E #######################"), "42,R 25,R,J 90,R");
    let press = presses(&report)[0];
    assert!(press.section == press.finish && press.section.unwrap().ticks() < 25, "{press:?}");
}

#[test]
fn a_hop_is_free_on_an_empty_floor_and_not_over_a_saw() {
    let floor = room("P.....................E #######################");
    let hop = |level: &Blueprint| presses(&report(level, "45,R 25,R,J 90,R"))[0].clone();
    assert_eq!(hop(&floor).section, Some(Window(-30, 24)));
    let saw = hop(&floor.and(block(Class::Saw, [9.0, 6.0, 2.0, 2.0]).moving(0.1, 0.0)));
    assert!(saw.section == saw.finish && saw.section.unwrap().0 > -30, "{saw:?}");
}

#[test]
fn a_later_death_does_not_narrow_a_section() {
    let clean = report(&pit(), "52,R 25,R,J 90,R");
    let retried = report(&pit(), "52,R 25,R,J 30,R 1,B 24 52,R 25,R,J 90,R");
    assert_eq!(retried.deaths, 1);
    assert!(presses(&retried).iter().all(|press| press.section == presses(&clean)[0].section));
}

#[test]
fn a_fatal_jump_is_marked_and_is_not_the_narrowest() {
    let report = report(&pit(), "35,R 2,R,J 40,R 60 52,R 25,R,J 90,R");
    assert_eq!(presses(&report).iter().map(|press| press.fatal).collect::<Vec<_>>(), [true, false]);
    assert_eq!(report.difficulty.narrowest.unwrap().tick, 190);
}

#[test]
fn a_buffered_press_is_judged_by_the_jump_that_it_becomes() {
    let report = report(&pit(), "8,R 21,R,J 19,R 25,R,J 90,R");
    let press = presses(&report)[1];
    assert!(press.assist().unwrap().starts_with("buffer"), "{press:?}");
    assert_eq!(press.section, press.finish);
}

fn random_level(random: &mut fastrand::Rng) -> Blueprint {
    let mut row = |ends: [&str; 2], letters: &str| {
        let middle: String = (0..9)
            .map(|_| random.choice(letters.chars().collect::<Vec<_>>()).unwrap())
            .flat_map(|it| [it; 2])
            .collect();
        format!("{}{middle}{} ", ends[0], ends[1])
    };
    let rows = [
        row(["...", ".."], "......==GUk"),
        row(["...", ".."], "."),
        row(["...", ".."], "."),
        row(["P..", ".E"], "............^#/SCn"),
        row(["###", "##"], "######~%.B"),
    ];
    room(&rows.concat()).and(block(Class::Platform, [8.0, 9.0, 3.0, 0.5]).moving(5.0, 1.0))
}

fn random_run(random: &mut fastrand::Rng) -> Vec<Input> {
    let steers = [Input::RIGHT, Input::RIGHT, Input::RIGHT, Input::RIGHT, Input::NONE, Input::LEFT];
    let stretches = (0..18).map(|at| {
        let jump = if at % 2 == 1 { Input::JUMP } else { Input::NONE };
        vec![random.choice(steers).unwrap() | jump; random.usize(1..30)]
    });
    stretches.flatten().collect()
}

/// Every state of the edited run, played from the start to the end.
fn play_whole(original: &Original, edge: &Edge, shift: i32) -> impl Iterator<Item = State> {
    let mut state = State::new(original.stage, original.tuning);
    let moved = edge.tick as i32 + shift;
    (1..).zip(&original.inputs).map(move |(tick, input)| {
        let mut input = *input;
        if (moved.min(edge.tick as i32)..moved.max(edge.tick as i32)).contains(&tick) {
            let is_held = (tick >= moved) == (edge.kind == EdgeKind::Press);
            input = if is_held { input | edge.button } else { input & !edge.button };
        }
        step(&mut state, original.stage, original.tuning, input);
        state.clone()
    })
}

/// Compares every `nth` edge's windows. Returns how many of the `section` and `finish` windows end in a failure.
fn compare_with_brute_force(original: &Original, nth: usize, case: &str) -> [u32; 2] {
    let (all, mut bounded) = (Edge::all_in(&original.inputs), [0; 2]);
    let reports = block_on(measure(original, |_| true, true, &|_| {}));
    for EdgeReport { edge, section, finish, .. } in reports.into_iter().step_by(nth) {
        let is_free = |tick: i32| !all.iter().any(|it| it.button == edge.button && it.tick as i32 == tick);
        let window = |succeeds: &dyn Fn(i32) -> bool| {
            let is_allowed = |shift: i32| edge.tick as i32 + shift >= 1 && is_free(edge.tick as i32 + shift);
            let side =
                |sign: i32| (1..=30).take_while(|it| is_allowed(it * sign) && succeeds(it * sign)).count();
            succeeds(0).then(|| Window(-(side(-1) as i32), side(1) as i32))
        };
        let finishes = |shift| {
            let end = play_whole(original, &edge, shift).last();
            end.is_some_and(|it| it.is_finished() && it.deaths <= original.deaths())
        };
        let arrives = |shift| {
            let judge = |state| original.judge(original.aim(&edge)?.shifted(shift), &state);
            play_whole(original, &edge, shift).find_map(judge) == Some(true)
        };
        assert_eq!([finish, section], [window(&finishes), window(&arrives)], "{case}, {edge:?}");
        for (count, window) in bounded.iter_mut().zip([section, finish]) {
            *count += u32::from(window.is_some_and(|it| [it.0, it.1] != edge.room));
        }
    }
    bounded
}

#[test]
fn windows_equal_brute_force() {
    let (mut finished, mut with_deaths, mut bounded) = (0, 0, 0);
    for seed in 0..14 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (stage, inputs) = (Stage::new(&random_level(&mut random)), random_run(&mut random));
        let tuning = Tuning::default();
        let original = block_on(Original::play(&inputs, &stage, &tuning));
        finished += u32::from(original.is_finished());
        with_deaths += u32::from(original.deaths() > 0);
        bounded += compare_with_brute_force(&original, 1, &format!("seed {seed}"))[0];
    }
    assert!(finished >= 2 && with_deaths >= 2 && bounded >= 30, "{finished} {with_deaths} {bounded}");
}

#[test]
fn runs_that_are_played_as_one_part_where_the_level_tells_them_apart() {
    let (level, mut inputs) = pacing(240, || 20);
    // She hops a hazard far along the floor, which only some of those out of place also clear.
    inputs[330..345].fill(Input::RIGHT | Input::JUMP);
    let tuning = Tuning::default();
    let free = analyse(&inputs, &Stage::new(&level), &tuning).path;
    let hazard = block(Class::Hazard, [free[345].in_tiles()[0], 7.5, 1.0, 0.5]);
    let stage = Stage::new(&level.and(hazard).and(block(Class::Exit, [45.0, 0.0, 1.0, 8.0])));
    let original = block_on(Original::play(&inputs, &stage, &tuning));
    assert!(compare_with_brute_force(&original, 2, "a hazard")[1] >= 4);
}

#[test]
fn within_its_leeway_a_run_goes_the_same_way() {
    let mut moved = 0;
    for seed in 0..120 {
        let (mut random, mut tuning) = (fastrand::Rng::with_seed(seed), Tuning::default());
        (tuning.run_speed, tuning.buffer_ticks) = (random.u8(5..25).into(), random.u8(..20));
        tuning.skates = seed % 3 == 0;
        let mut level =
            room(&format!("{0}P{0} .", ".".repeat(30))).and(block(Class::Solid, [0.0, 8.0, 61.0, 1.0]));
        for _ in 0..4 {
            let class = *random.choice(Class::ALL).unwrap();
            let area = [random.u8(..60), random.u8(2..9), random.u8(1..30), 1].map(f32::from);
            level.items.extend((class != Class::Spawn).then(|| block(class, area)));
        }
        let (stage, inputs) = (Stage::new(&level), random_run(&mut random));
        let original = block_on(Original::play(&inputs, &stage, &tuning));
        let alike = Alike::new(&original);
        for (pair, input) in original.states.windows(2).zip(&original.inputs) {
            let leeway = alike.leeway(
                &pair[0],
                alike.reach(&pair[0], *input).union(alike.reach(&pair[1], *input)),
                1 << 20,
            );
            if leeway > 0 && pair[0].player.phase != Phase::Dead {
                let mut state = pair[0].clone();
                state.player.feet.x += leeway;
                step(&mut state, &stage, &tuning, *input);
                assert_eq!(
                    (state.player.feet.x - leeway, state.deaths),
                    (pair[1].player.feet.x, pair[1].deaths)
                );
                assert!(alike.situation(state) == alike.situation(pair[1].clone()), "seed {seed}: {pair:?}");
                moved += 1;
            }
        }
    }
    assert!(moved > 5000, "{moved}");
}

/// The ticks played to find all windows.
fn work(level: &Blueprint, inputs: &[Input]) -> usize {
    let (stage, tuning) = (Stage::new(level), Tuning::default());
    let original = block_on(Original::play(inputs, &stage, &tuning));
    assert!(original.is_finished() && original.ticks() + 700 > inputs.len());
    on_one_thread(async || measure(&original, |_| true, true, &|_| {}).await).1.iter().sum()
}

#[test]
fn ten_times_the_run_takes_at_most_fifteen_times_the_work() {
    let on_a_floor = |ticks| {
        let mut random = fastrand::Rng::with_seed(1);
        pacing(ticks, || random.usize(12..30))
    };
    let with_deaths = |ticks| {
        let (level, mut inputs) = on_a_floor(ticks);
        (200..ticks).step_by(300).for_each(|tick| inputs[tick] = inputs[tick] | Input::RETRY);
        (level, inputs)
    };
    // A jump that misses leaves her on the floor below, from which she never gets back.
    let above_a_floor = |ticks| {
        let (level, inputs) = pacing(ticks, || 20);
        let ledges = [19.0, 24.0].map(|x| block(Class::Solid, [x, 8.0, 3.5, 1.0]));
        let mut items = Vec::from_iter(level.items.into_iter().filter(|item| item.class != Class::Solid));
        items.extend(ledges);
        items.extend([
            block(Class::Solid, [0.0, 20.0, 100.0, 1.0]),
            block(Class::Exit, [60.0, 0.0, 1.0, 20.0]),
        ]);
        (Blueprint::new(Rect::from_tiles(0.0, 0.0, 100.0, 21.0), items), inputs)
    };
    let cases: [&dyn Fn(usize) -> (Blueprint, Vec<Input>); 3] = [&on_a_floor, &with_deaths, &above_a_floor];
    for (case, run) in cases.into_iter().enumerate() {
        let [short, long] = [600, 6000].map(run).map(|(level, inputs)| work(&level, &inputs));
        assert!(long <= 15 * short, "case {case}: {short}, {long}");
    }
}

#[test]
fn short_slices_on_one_thread_give_the_same_report() {
    let (air, floor) = (".".repeat(250), "#".repeat(252));
    let (stage, tuning) = (Stage::new(&sketch(&format!(". . . P{air}E {floor}"))), Tuning::default());
    let inputs = [[Input::RIGHT; 10], [Input::RIGHT | Input::JUMP; 10]].concat();
    let inputs = [inputs, vec![Input::RIGHT; 2000]].concat();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let whole = pool.install(|| analyse(&inputs, &stage, &tuning));
    let (study, slices) = on_one_thread(async || {
        Study::new(analyse_in_slices(&inputs, &stage, &tuning, &|_| {}).await, &inputs, &stage, &tuning).await
    });
    assert_eq!(study.report, whole);
    let (most, longest) = (2 * TICKS_A_SLICE, slices.iter().max().unwrap());
    assert!(*longest <= most && whole.path.len() > most, "{longest} of {}", whole.path.len());
}
