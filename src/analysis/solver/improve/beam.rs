//! One pass: many runs go forward together, and the first at the exit wins.

use rustc_hash::FxHashSet;

use super::choice::Chooser;
use super::niche::{Classifier, PARTS, Signature};
use super::schedule::Pass;
use super::trail::Trail;
use crate::analysis::slices;
use crate::analysis::solver::guide::Guide;
use crate::analysis::solver::{Budget, Puzzle, moves, style};
use crate::sim::geometry::TILE;
use crate::sim::{Input, Phase, State, step};

/// Runs that are played on as one piece of work.
const SHARE: usize = 32;
/// A run that copies the trail's input stops doing so when it is this far from it.
const ASTRAY: i32 = TILE;
/// Away from the trail, she is taken to get this far along it in a tick.
const PACE_OFF_TRAIL: i32 = PARTS * 3 / 4;
/// Of two runs that take the same time, one that lives is the better.
const FUSS_OF_DEATH: u32 = 10_000;

/// What stays the same from pass to pass.
pub struct Context<'a> {
    puzzle: Puzzle<'a>,
    guide: Guide<'a>,
    classifier: Classifier<'a>,
}

#[derive(Clone)]
pub struct Run {
    pub state: State,
    pub signature: Signature,
    /// The guide's estimate.
    pub left: u32,
    /// How far along the trail she seems to be, in parts of a tick.
    pub along: i32,
    /// The tick of the trail whose input she is to copy, and her distance from it.
    pub copies: Option<(u32, i32)>,
    /// It is the trail itself.
    pub is_trail: bool,
    /// Of its changes of buttons.
    pub fuss: u32,
    link: Link,
}

/// A run's last step, and its place among those of the step before.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    action: Action,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Hold(Input),
    /// The trail's input from this tick.
    Copy(u32),
}

impl<'a> Context<'a> {
    pub async fn new(puzzle: Puzzle<'a>, budget: &Budget) -> Self {
        Self { puzzle, guide: Guide::new(puzzle, budget).await, classifier: Classifier::new(puzzle) }
    }
}

struct Beam<'a> {
    context: &'a Context<'a>,
    trail: Trail<'a>,
    pass: Pass,
}

/// Input that is no longer than `best`. None if it is stopped first.
pub async fn run(
    context: &Context<'_>,
    best: &[Input],
    pass: Pass,
    goes_on: &(dyn Fn() -> bool + Sync),
) -> Option<Vec<Input>> {
    let Context { puzzle, classifier, .. } = context;
    let beam = Beam { context, trail: Trail::new(best, *puzzle, classifier).await, pass };
    let (start, link) = (puzzle.start.clone(), Link { parent: 0, action: Action::Hold(Input::NONE) });
    let first = Run {
        signature: classifier.of(&start, 0.0),
        state: start,
        left: 0,
        along: 0,
        copies: Some((0, 0)),
        is_trail: true,
        fuss: 0,
        link,
    };
    // The trail may come back to the start, as after a death.
    let copies = beam.trail.joins_at(&first.state, &first.signature).map(|tick| (tick, 0));
    let (mut runs, mut past) =
        (vec![Run { copies, is_trail: false, ..first.clone() }, first], Vec::<Vec<Link>>::new());
    let (mut chooser, mut retried) = (Chooser::new(pass), FxHashSet::default());
    while goes_on() {
        let shares = Vec::from_iter(runs.chunks(SHARE).zip((0..).step_by(SHARE)));
        let mut made = slices::map(&shares, 1, async |(runs, first)| beam.children_of(runs, *first)).await;
        // All that retry at one checkpoint come back the same, so only the first needs to.
        let retrying = runs.iter().zip(0..).filter(|(Run { state: State { scene, player, .. }, .. }, _)| {
            pass.may_die
                && scene.checkpoint != scene.born_at
                && player.phase != Phase::Dead
                && retried.insert((scene.checkpoint, scene.signals.kept, scene.banked.len()))
        });
        made.push(retrying.filter_map(|(run, at)| beam.child(run, at, Action::Hold(Input::RETRY))).collect());

        let children: Vec<&Run> = made.iter().flatten().collect();
        let finished = children.iter().filter(|run| run.state.is_finished());
        if let Some(winner) = finished.min_by_key(|run| (run.state.tick, run.fuss)) {
            return Some(beam.inputs_of(winner, &past));
        }
        runs.clear();
        runs.extend(chooser.choose(&children).map(|at| children[at].clone()));
        past.push(runs.iter().map(|run| run.link).collect());
    }
    None
}

impl Beam<'_> {
    /// `first` is the place of the first of `runs`.
    fn children_of(&self, runs: &[Run], first: u32) -> Vec<Run> {
        let mut children = Vec::with_capacity(6 * runs.len());
        for (run, at) in runs.iter().zip(first..) {
            children.extend(run.copies.and_then(|(tick, _)| self.child(run, at, Action::Copy(tick))));
            if run.state.player.phase != Phase::Dead {
                let choices = moves::choices(&run.state, self.context.puzzle.stage);
                children
                    .extend(choices.into_iter().filter_map(|input| self.child(run, at, Action::Hold(input))));
            } else if run.copies.is_none() {
                children.extend(self.child(run, at, Action::Hold(Input::NONE)));
            }
        }
        children
    }

    fn buttons(&self, action: Action) -> impl Iterator<Item = Input> {
        (0..self.pass.stride).map(move |played| match action {
            Action::Hold(input) => input,
            Action::Copy(tick) => {
                self.trail.inputs.get((tick + played) as usize).copied().unwrap_or_default()
            }
        })
    }

    /// None if she dies by mistake, or leaves without a note.
    fn child(&self, parent: &Run, at: u32, action: Action) -> Option<Run> {
        let Context { puzzle, guide, classifier } = self.context;
        let (mut state, mut fuss) = (parent.state.clone(), parent.fuss);
        for input in self.buttons(action) {
            fuss += style::change(state.controls.held, input);
            step(&mut state, puzzle.stage, puzzle.tuning, input);
        }
        fuss += (state.deaths - parent.state.deaths) * FUSS_OF_DEATH;
        let (mut copies, mut is_trail) = (None, false);
        if let Action::Copy(tick) = action {
            let tick = (tick + self.pass.stride).min(self.trail.inputs.len() as u32);
            copies = self.trail.distance(tick, &state).filter(|far| *far <= ASTRAY).map(|far| (tick, far));
            is_trail = parent.is_trail;
        }
        let is_dead = state.player.phase == Phase::Dead;
        let is_meant =
            action == Action::Hold(Input::RETRY) || copies.is_some() || state.deaths == parent.state.deaths;
        if is_dead && !is_meant || state.is_finished() && !puzzle.is_solved(&state) {
            return None;
        }
        let signature = classifier.of(&state, self.pass.foresight);
        let joins = self.trail.joins_at(&state, &signature).filter(|_| !is_dead && !is_trail);
        if let Some(tick) = joins.filter(|tick| copies.is_none_or(|(hers, far)| far > 0 && *tick > hers)) {
            copies = self.trail.distance(tick, &state).map(|far| (tick, far));
        }
        let guessed = parent.along + self.pass.stride as i32 * PACE_OFF_TRAIL;
        let along = self.trail.passed(&signature).map_or(guessed, |tick| tick as i32 * PARTS);
        Some(Run {
            left: guide.estimate(&state),
            state,
            signature,
            along,
            copies,
            is_trail,
            fuss,
            link: Link { parent: at, action },
        })
    }

    fn inputs_of(&self, winner: &Run, past: &[Vec<Link>]) -> Vec<Input> {
        let mut links = vec![winner.link];
        for step in past.iter().rev() {
            links.push(step[links[links.len() - 1].parent as usize]);
        }
        let ticks = winner.state.tick - self.context.puzzle.start.tick;
        links.iter().rev().flat_map(|link| self.buttons(link.action)).take(ticks as usize).collect()
    }
}
