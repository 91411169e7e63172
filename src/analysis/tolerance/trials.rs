//! Plays many trials side by side, in one pass over the run.
//!
//! A trial may go on to the end of the run without ever rejoining it. But once its change is over it has the
//! same input as all the others, so trials in the same state become one [`Run`]. Runs that differ only in `x`
//! are played as one for as long as the level is the same for them all.

use std::mem::take;
use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::OnProgress;
use super::aim::Aim;
use super::alike::{Alike, Situation};
use super::edge::Change;
use super::original::Original;
use crate::analysis::footing::Footing;
use crate::analysis::slices::{self, pause};
use crate::sim::{Phase, Rect, State, step};

/// The ticks between one comparison of the runs and the next.
const LEG_TICKS: usize = 32;
/// The legs that are worth handing to a thread.
const LEGS_A_SHARE: usize = 8;

pub struct Trial {
    pub change: Change,
    pub aim: Option<Aim>,
    pub to_finish: bool,
}

/// An answer that a trial is still waiting for.
struct Question {
    trial: usize,
    spare_deaths: u32,
}

/// All the trials that are in one state.
struct Run {
    x: i32,
    to_aim: Vec<(Question, Aim)>,
    to_finish: Vec<Question>,
}

/// What came of playing up to the next comparison.
struct Leg {
    end: State,
    /// How far she went to the right.
    dx: i32,
    happenings: SmallVec<[Happening; 4]>,
    /// None if she was ever dead.
    reach: Option<Rect>,
}

enum Happening {
    Stay { footing: Footing, last_tick: usize },
    Death,
    Finish,
}

struct Pass<'a> {
    original: &'a Original<'a>,
    alike: Alike<'a>,
    /// Those that are undecided.
    runs: FxHashMap<Situation, Vec<Run>>,
    successes: Vec<[bool; 2]>,
}

/// For each trial, whether she achieves its aim, and whether she finishes. What is not asked is false.
pub async fn play(original: &Original<'_>, trials: &[Trial], on_progress: OnProgress<'_>) -> Vec<[bool; 2]> {
    let mut joining = vec![Vec::new(); original.inputs.len().div_ceil(LEG_TICKS)];
    for (at, trial) in trials.iter().enumerate() {
        joining[(trial.change.ticks.end - 2) / LEG_TICKS].push(at);
    }
    let (alike, successes) = (Alike::new(original), vec![[false; 2]; trials.len()]);
    let mut pass = Pass { original, alike, runs: FxHashMap::default(), successes };
    for (leg, numbers) in joining.iter().enumerate() {
        on_progress(leg as f32 / joining.len() as f32);
        let until = original.inputs.len().min((leg + 1) * LEG_TICKS);
        pass.advance(until).await;
        pass.begin(trials, numbers, until).await;
    }
    pass.successes
}

impl Pass<'_> {
    /// Plays the trials with these `numbers` from their changes.
    async fn begin(&mut self, trials: &[Trial], numbers: &[usize], until: usize) {
        let original = self.original;
        let start = |trial: usize| &original.states[trials[trial].change.ticks.start - 1];
        let legs = slices::map(numbers, LEGS_A_SHARE, async |at| {
            let Trial { change, aim, .. } = &trials[*at];
            self.leg(start(*at).clone(), Some(change), until, aim.is_some())
        });
        for (leg, &trial) in legs.await.into_iter().zip(numbers) {
            let question =
                |most_deaths: u32| Question { trial, spare_deaths: most_deaths - start(trial).deaths };
            let run = Run {
                x: start(trial).player.feet.x,
                to_aim: Vec::from_iter(
                    trials[trial].aim.map(|aim| (question(original.rests[aim.rest].deaths), aim)),
                ),
                to_finish: Vec::from_iter(trials[trial].to_finish.then(|| question(original.deaths()))),
            };
            self.follow(leg, [run]);
        }
    }

    /// Plays the undecided runs.
    async fn advance(&mut self, until: usize) {
        let mut rows = Vec::from_iter(take(&mut self.runs));
        rows.iter_mut().for_each(|(_, runs)| merge(runs));
        // A long row is cut, so that threads and slices can share it.
        let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
        for (row, (_, runs)) in rows.iter().enumerate() {
            let size = runs.len().div_ceil(2 * LEGS_A_SHARE).max(LEGS_A_SHARE);
            parts.extend((0..runs.len()).step_by(size).map(|from| (row, from..runs.len().min(from + size))));
        }
        let played = slices::map(&parts, 2, async |(row, part)| {
            let (situation, runs) = &rows[*row];
            self.legs_of(situation, &runs[part.clone()], until).await
        });
        let played = played.await;
        let mut runs = rows.into_iter().flat_map(|(_, runs)| runs);
        for (leg, count) in played.into_iter().flatten() {
            self.follow(leg, runs.by_ref().take(count));
        }
    }

    /// For `runs` from left to right: each leg that has to be played, and for how many of them it stands.
    async fn legs_of(&self, situation: &Situation, mut runs: &[Run], until: usize) -> Vec<(Leg, usize)> {
        let mut legs = Vec::new();
        while let [first, others @ ..] = runs {
            pause().await;
            let start = situation.at(first.x);
            let leg = self.leg(start.clone(), None, until, !first.to_aim.is_empty());
            let span = others.last().map_or(0, |last| last.x - first.x);
            let leeway = leg.reach.map_or(0, |area| self.alike.leeway(&start, area, span));
            // Which footing she is on may depend on `x` even so.
            let alike =
                others.iter().take_while(|it| it.x - first.x <= leeway && it.to_aim.is_empty()).count();
            legs.push((leg, 1 + alike));
            runs = &others[alike..];
        }
        legs
    }

    fn leg(&self, mut state: State, change: Option<&Change>, until: usize, with_stays: bool) -> Leg {
        let Original { stage, tuning, inputs, footings, .. } = self.original;
        let (x, mut happenings) = (state.player.feet.x, SmallVec::new());
        let mut reach = change.is_none().then(|| state.player.body());
        for tick in state.tick as usize + 1..=until {
            let input = change.map_or(inputs[tick - 1], |change| change.apply(inputs[tick - 1], tick));
            let (deaths, is_alive) = (state.deaths, state.player.phase != Phase::Dead);
            reach = reach.filter(|_| is_alive).map(|area| area.union(self.alike.reach(&state, input)));
            step(&mut state, stage, tuning, input);
            reach = reach.map(|area| area.union(self.alike.reach(&state, input)));
            if state.is_finished() {
                happenings.push(Happening::Finish);
                break;
            } else if state.deaths > deaths {
                happenings.push(Happening::Death);
            } else if with_stays && let Some(footing) = footings.under(&state, stage) {
                match happenings.last_mut() {
                    Some(Happening::Stay { footing: same, last_tick }) if *same == footing => {
                        *last_tick = tick
                    }
                    _ => happenings.push(Happening::Stay { footing, last_tick: tick }),
                }
            }
        }
        Leg { dx: state.player.feet.x - x, end: state, happenings, reach }
    }

    /// Takes `runs` through `leg`, and keeps those that it leaves undecided.
    fn follow(&mut self, leg: Leg, runs: impl IntoIterator<Item = Run>) {
        let (original, successes) = (self.original, &mut self.successes);
        let undecided = runs.into_iter().filter_map(|mut run| {
            leg.happenings.iter().for_each(|happening| run.answer(happening, original, successes));
            run.x += leg.dx;
            (!run.to_aim.is_empty() || !run.to_finish.is_empty()).then_some(run)
        });
        let mut undecided = undecided.peekable();
        if undecided.peek().is_some() {
            self.runs.entry(self.alike.situation(leg.end)).or_default().extend(undecided);
        }
    }
}

/// Puts runs in one situation in order of `x`, and makes one of those that have the same.
fn merge(runs: &mut Vec<Run>) {
    runs.sort_by_key(|run| run.x);
    runs.dedup_by(|run, kept| {
        if run.x == kept.x {
            if run.to_finish.len() > kept.to_finish.len() {
                std::mem::swap(run, kept);
            }
            kept.to_aim.append(&mut run.to_aim);
            kept.to_finish.append(&mut run.to_finish);
        }
        run.x == kept.x
    });
}

impl Run {
    fn answer(&mut self, happening: &Happening, original: &Original, successes: &mut [[bool; 2]]) {
        match *happening {
            Happening::Stay { footing, last_tick } => self.to_aim.retain(|(question, aim)| {
                successes[question.trial][0] = original.achieves(*aim, footing, last_tick);
                !successes[question.trial][0]
            }),
            Happening::Death => {
                self.to_aim.retain_mut(|(question, _)| question.spends_a_death());
                self.to_finish.retain_mut(Question::spends_a_death);
            }
            Happening::Finish => {
                self.to_aim.drain(..).for_each(|(question, _)| successes[question.trial][0] = true);
                self.to_finish.drain(..).for_each(|question| successes[question.trial][1] = true);
            }
        }
    }
}

impl Question {
    /// False if it had none to spare.
    fn spends_a_death(&mut self) -> bool {
        self.spare_deaths.checked_sub(1).inspect(|left| self.spare_deaths = *left).is_some()
    }
}
