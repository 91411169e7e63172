//! What she thinks of doing, the likeliest first.

use fastrand::Rng;

use super::forecast::{DEPTH, Forecast, Idea, slipped};
use super::lines::{LegId, Lines};
use super::pilot::walk_to;
use crate::analysis::solver::Puzzle;
use crate::sim::{Input, State};

/// In flight she tries the line from this many ticks ahead of the state that is most like hers.
const LEADS: [isize; 7] = [0, 2, -2, 4, -4, 7, -7];
/// Waits are tried at this many points of a mover's round, or of the time that a key or a block stays away.
const WAITS: u32 = 10;
const ABSENCE: u32 = 240;
/// Being this many ticks behind the line's beat is still being in step.
const IN_STEP: u32 = 4;
/// No further than this does a save look for its moment.
const SOON: usize = 30;
const FULL_HOLD: usize = 20;

pub fn in_flight(id: LegId, nearest: usize, lines: &Lines) -> impl Iterator<Item = Idea> {
    let leg = lines.get(id).1;
    let places = LEADS.into_iter().filter_map(move |lead| nearest.checked_add_signed(lead));
    places.filter(|at| (leg.from..leg.to).contains(at)).map(move |at| Idea {
        opening: Vec::new(),
        leg: id,
        at,
    })
}

/// Ways to take up a leg that begins on her floor: from here, or from further back, and at once or after a wait.
pub fn setting_off(id: LegId, state: &State, hesitation: usize, lines: &Lines) -> Vec<Idea> {
    let (Puzzle { stage, tuning, .. }, (line, leg)) = (lines.puzzle, lines.get(id));
    let Some((_, last)) = leg.stay else { return Vec::new() };
    let idea = |walk: &[Input], wait: u32, at| Idea {
        opening: [walk, &vec![Input::NONE; wait as usize]].concat(),
        leg: id,
        at,
    };
    let behind = |at: usize, ticks: usize, round: u32| {
        (i64::from(state.scene.clock) + ticks as i64 - i64::from(line.states[at].scene.clock))
            .rem_euclid(round.into()) as u32
    };
    let on_the_beat = |walk: &[Input], at: usize| -> Vec<Idea> {
        let waits = leg.rounds.iter().rev().take(2).map(|round| match behind(at, walk.len(), *round) {
            ..=IN_STEP => 0,
            ticks => round - ticks,
        });
        waits.map(|wait| idea(walk, wait, at)).collect()
    };

    let nearest = line.nearest(leg.from..=last, state, stage).0;
    let mut ideas = Vec::new();
    // She cannot see to the end of a long flight, so she trusts the beat that the line kept.
    if line.legs[id.leg + 1..].iter().take(DEPTH - 1).filter(|it| it.stay.is_none()).count() == DEPTH - 1 {
        ideas.extend(on_the_beat(&[], nearest));
    }
    ideas.extend((hesitation > 0).then(|| idea(&[], hesitation as u32, nearest)));
    ideas.push(idea(&[], 0, nearest));
    if let Some(round) = leg.rounds.last() {
        ideas.extend((leg.from..=last).find(|at| behind(*at, 0, *round) == 0).map(|at| idea(&[], 0, at)));
    }
    ideas.extend(on_the_beat(&[], nearest));

    let way = line.inputs[last] & Input::STEERING;
    let run_up = (leg.from..last).rev().take_while(|at| way != Input::NONE && line.inputs[*at] == way).last();
    let mut starts = vec![run_up.unwrap_or(last), leg.from];
    starts.dedup();
    let walks =
        starts.into_iter().filter_map(|at| Some((walk_to(&line.states[at], state, stage, tuning)?, at)));
    let walks: Vec<_> = walks.collect();
    for (walk, at) in &walks {
        ideas.push(idea(walk, 0, *at));
        ideas.extend(on_the_beat(walk, *at));
    }
    let is_away = state.scene.marks.iter().any(|mark| stage.object(mark.object).kind.absence().is_some());
    if let Some(round) = leg.rounds.last().copied().max(is_away.then_some(ABSENCE)) {
        let (walk, at) = walks.first().map_or((&[][..], nearest), |(walk, at)| (walk, *at));
        for wait in (1..=WAITS).map(|part| part * round / WAITS) {
            ideas.extend([idea(&[], wait, nearest), idea(walk, wait, at)]);
        }
    }
    ideas
}

/// A change to `best` of the kind that saves a jump: another moment for the jump, or some steering.
pub fn save(best: &Forecast, held: Input, random: &mut Rng) -> Idea {
    let mut opening = best.first_leg().to_vec();
    let kind = random.usize(..8);
    if kind < 2 {
        let ticks = random.isize(1..=8) * if random.bool() { 1 } else { -1 };
        opening = slipped(&opening, held, if kind == 0 { Input::JUMP } else { Input::STEERING }, ticks);
    }
    let mut set = |from: usize, ticks: usize, buttons: Input, like: Input| {
        opening.resize(opening.len().max(from + ticks), opening[opening.len() - 1]);
        opening[from..from + ticks].iter_mut().for_each(|it| *it = it.copying(buttons, like));
    };
    if matches!(kind, 2..=4) {
        let press = 1 + random.usize(..SOON) * random.usize(1..=4) / 3;
        set(press - 1, 3 * SOON, Input::JUMP, Input::NONE);
        set(
            press,
            if random.usize(..4) == 0 { random.usize(3..12) } else { FULL_HOLD },
            Input::JUMP,
            Input::JUMP,
        );
    }
    if kind >= 4 {
        let way = [Input::NONE, Input::LEFT, Input::RIGHT][random.usize(..3)];
        let from = if random.bool() { 0 } else { random.usize(..SOON) };
        set(
            from,
            if random.usize(..3) == 0 { 3 * SOON } else { random.usize(3..SOON) },
            Input::STEERING,
            way,
        );
    }
    Idea { opening, leg: best.leg, at: usize::MAX }
}
