//! What `improve` makes of the solver's routes, with 60 s for each. The results are kept in `target/tmp`.

use std::path::Path;
use std::time::{Duration, Instant};

use double_axel::internals::analysis::solver::improve::{Ending, Request, improve};
use double_axel::internals::analysis::solver::{Goal, Limits, Puzzle, solve};
use double_axel::internals::level::{Pack, load_gameplay, released};
use double_axel::internals::replay::Recorder;
use double_axel::internals::sim::{Rules, Stage, State, Tuning};

use crate::measure::figure;

/// The forty levels of the first release, under its physics.
pub fn released_levels() {
    let stages = include_str!("../../tests/fixtures/v1/runs/levels.txt").lines().filter_map(|line| {
        let (name, _) = line.split_once(' ')?;
        Some((name.to_owned(), Stage::under(&released::oldest(name)?.blueprint, Rules::V1)))
    });
    report(stages, false);
}

/// The first two levels of each chapter.
pub fn on_skates() {
    let levels = Pack::campaign();
    let first_act = levels.chapters[..5].iter().flat_map(|chapter| &chapter.levels);
    let early = first_act.filter(|level| level.key.ends_with(['1', '2']));
    report(
        early.map(|it| (it.key.clone(), Stage::new(&load_gameplay(&it.file).expect("the level loads")))),
        true,
    );
}

fn report(stages: impl Iterator<Item = (String, Stage)>, skates: bool) {
    let (mut solved, mut improved, mut times, mut converged) = (0, 0, Vec::new(), 0);
    for (name, ref stage) in stages {
        let tuning = &Tuning { skates, ..stage.standard.clone() };
        let puzzle = Puzzle { stage, tuning, start: &State::new(stage, tuning), goal: Goal::Exit };
        let inputs = &solve(puzzle, Limits::default(), &|_| {}).expect("there is a route").inputs;
        let (began, time_limit) = (Instant::now(), Duration::from_secs(60));
        let request =
            Request { stage, tuning, inputs, from_tick: 0, keep_notes: false, may_die: true, time_limit };
        let best = improve(request, &|_| true).expect("the route finishes");
        let (before, after, time) = (inputs.len(), best.inputs.len(), began.elapsed().as_secs_f32());
        figure(&name, format_args!("{before} to {after} ticks in {time:.0} s; deaths {}", best.end.deaths));
        let file = format!("{name}{}.replay", if skates { ".skates" } else { "" });
        let route = Recorder::playing(&best.inputs, stage, tuning).replay(name);
        route.save(&Path::new(env!("CARGO_TARGET_TMPDIR")).join(file)).expect("the route can be written");
        (solved, improved) = (solved + before, improved + after);
        converged += usize::from(best.ending == Ending::Converged);
        times.push(time);
    }
    times.sort_by(f32::total_cmp);
    let (count, median) = (times.len(), times[times.len() / 2]);
    figure(
        "in all",
        format_args!("{solved} to {improved} ticks; {converged} of {count} converged; median {median:.0} s"),
    );
}
