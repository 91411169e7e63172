//! The search: batches of states are chosen in turn, expanded on all cores, and filed in order.

use std::collections::BTreeSet;

use arrayvec::ArrayVec;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::frontier::{Candidate, Frontier, Trust};
use super::guide::Guide;
use super::likeness::{Keys, Likeness, RESOLUTIONS, Resolution, tile_of};
use super::moves::{self, Move};
use super::tree::Tree;
use super::{Alarm, NoRoute, Progress, Puzzle, Stop, has_note, style};
use crate::sim::{Input, Phase, Point, State, step};

/// A tick of the way that is left counts for this many that are spent.
const GREED: u32 = 2;
/// Standing still for this many ticks costs as much as one tick of moving.
const WAITING_DISCOUNT: u32 = 4;
/// The longest that a move is held in the hope of changing something.
const LONGEST_MOVE: u8 = 64;
/// With frost behind her, being this many ticks earlier makes a state new.
const HEAD_START: u32 = 20;
/// Batches are small while the guide leads on, and grow when it does not.
const BATCH: [u64; 2] = [8, 512];
/// Fewer states than this are not worth handing to another thread.
const SHARE: usize = 24;
/// States without getting nearer before the guide is doubted, and before it is also ignored.
const DOUBT: [u64; 2] = [400, 6000];

/// What stays the same throughout a search.
struct Rules<'a> {
    puzzle: Puzzle<'a>,
    guide: Guide<'a>,
    likeness: Likeness<'a>,
}

struct Expansion {
    state: State,
    children: ArrayVec<Child, 9>,
}

struct Child {
    by: Move,
    cost: u32,
    /// The guide's estimate. None at the goal.
    left: Option<u32>,
    feet: Point,
    place: u64,
    spot: u64,
    keys: Keys,
}

struct Search<'a> {
    rules: Rules<'a>,
    tree: Tree,
    frontier: Frontier,
    states: u64,
    /// The least estimate so far, and the state that had it.
    nearest: (u32, Candidate),
    /// The places reached, leaving out time.
    spots: FxHashSet<u64>,
    reached: BTreeSet<[i32; 2]>,
    /// `states` when she last got nearer, and when she last got anywhere new.
    nearer_at: u64,
    further_at: u64,
    levels_exhausted: usize,
    finest_level: u8,
}

/// The inputs to the goal, and the number of states expanded.
pub fn run(puzzle: Puzzle, alarm: &Alarm) -> Result<(Vec<Input>, u64), NoRoute> {
    if puzzle.is_solved(puzzle.start) {
        return Ok((Vec::new(), 0));
    }
    let mut search = Search::new(puzzle, alarm);
    let whole_way = search.nearest.0.max(1) as f32;
    for round in 0.. {
        if let Some(stop) = alarm.rung().or_else(|| search.reason_to_stop(alarm)) {
            return Err(search.failure(stop));
        }
        if let Some(inputs) = search.advance(round) {
            return Ok((inputs, search.states));
        }
        let share = 1.0 - search.nearest.0 as f32 / whole_way;
        (alarm.watch.progress)(Progress { share, states: search.states });
    }
    unreachable!("the limits end the search first")
}

impl<'a> Search<'a> {
    fn new(puzzle: Puzzle<'a>, alarm: &Alarm) -> Self {
        let rules = Rules { puzzle, guide: Guide::new(puzzle, alarm), likeness: Likeness::new(puzzle) };
        let (start, likeness) = (puzzle.start, &rules.likeness);
        let (keys, by) = (likeness.keys(start), Move::default());
        let first = Candidate { level: 0, promise: 0, cost: 0, parent: Tree::ROOT, by, keys };
        let mut frontier = Frontier::new(if puzzle.stage.chasers.is_empty() { u32::MAX } else { HEAD_START });
        frontier.push(likeness.place(start).0, first);
        Self {
            tree: Tree::new(start),
            frontier,
            states: 0,
            nearest: (rules.guide.estimate(start), first),
            spots: FxHashSet::default(),
            reached: BTreeSet::from([tile_of(start.player.feet)]),
            nearer_at: 0,
            further_at: 0,
            levels_exhausted: 0,
            finest_level: 0,
            rules,
        }
    }

    fn reason_to_stop(&self, alarm: &Alarm) -> Option<Stop> {
        let limits = alarm.watch.limits;
        let bytes =
            self.rules.guide.bytes() + self.tree.bytes() + self.frontier.bytes() + 48 * self.spots.len();
        let is_weary = limits.patience.is_some_and(|patience| self.states - self.further_at > patience);
        if self.levels_exhausted == RESOLUTIONS.len() {
            Some(Stop::Exhausted)
        } else if bytes > limits.memory {
            Some(Stop::MemoryLimit)
        } else {
            (is_weary && self.levels_exhausted > 0).then_some(Stop::Stalled)
        }
    }

    /// Expands one batch. Returns the route if it reaches the goal.
    fn advance(&mut self, round: usize) -> Option<Vec<Input>> {
        let stuck_for = self.states - self.nearer_at;
        let doubts = DOUBT.iter().filter(|states| stuck_for > **states).count();
        let trust = [Trust::Firm, Trust::Wary, Trust::None][round % (1 + doubts)];
        let size = (stuck_for / 32).clamp(BATCH[0], BATCH[1]);
        let batch: Vec<Candidate> = (0..size).map_while(|_| self.frontier.pop(trust)).collect();

        let expand = |candidate: &Candidate| self.rules.expand(&self.tree, candidate);
        let expansions: Vec<Expansion> = batch.par_iter().with_min_len(SHARE).map(expand).collect();
        for (candidate, Expansion { state, children }) in batch.iter().zip(expansions) {
            self.states += 1;
            self.finest_level = self.finest_level.max(candidate.level);
            let parent = self.tree.add(candidate.parent, candidate.by, &state);
            for child in children {
                let Some(left) = child.left else { return Some(self.tree.inputs(parent, child.by)) };
                let Child { by, cost, keys, .. } = child;
                let promise = cost.saturating_add(left.saturating_mul(GREED));
                self.file(&child, left, Candidate { level: 0, promise, cost, parent, by, keys });
            }
        }
        self.levels_exhausted = self.levels_exhausted.max(self.frontier.levels_exhausted());
        None
    }

    fn file(&mut self, child: &Child, left: u32, candidate: Candidate) {
        if left < self.nearest.0 {
            (self.nearest, self.nearer_at) = ((left, candidate), self.states);
        }
        if self.spots.insert(child.spot) {
            self.reached.insert(tile_of(child.feet));
            self.further_at = self.states;
        }
        self.frontier.push(child.place, candidate);
    }

    fn failure(self, stop: Stop) -> NoRoute {
        let nearest = self.rules.state_of(&self.tree, &self.nearest.1);
        let exhausted = self.levels_exhausted.checked_sub(1);
        NoRoute {
            stop,
            exhausted: exhausted.map(|level| RESOLUTIONS[level]),
            finest: RESOLUTIONS[usize::from(self.finest_level).max(exhausted.unwrap_or(0))],
            nearest: nearest.player.feet,
            notes: self.rules.puzzle.notes().into_iter().filter(|note| has_note(&nearest, *note)).count(),
            reached: self.reached,
            states: self.states,
        }
    }
}

impl Rules<'_> {
    fn state_of(&self, tree: &Tree, candidate: &Candidate) -> State {
        let mut state = tree.state(candidate.parent);
        for _ in 0..candidate.by.ticks {
            step(&mut state, self.puzzle.stage, self.puzzle.tuning, candidate.by.input);
        }
        state
    }

    fn expand(&self, tree: &Tree, candidate: &Candidate) -> Expansion {
        let state = self.state_of(tree, candidate);
        let choices = moves::choices(&state, self.puzzle.stage);
        let children = choices.into_iter().filter_map(|input| self.child(&state, candidate, input)).collect();
        Expansion { state, children }
    }

    fn child(&self, from: &State, candidate: &Candidate, input: Input) -> Option<Child> {
        let level = usize::from(candidate.level);
        let (state, ticks) = self.hold(from, input, RESOLUTIONS[level], candidate.keys[level])?;
        let is_waiting = input == Input::NONE
            && [from, &state].iter().all(|it| it.player.phase == Phase::Ground)
            && self.puzzle.stage.chasers.is_empty();
        let time = u32::from(ticks).div_ceil(if is_waiting { WAITING_DISCOUNT } else { 1 });
        let (place, spot) = self.likeness.place(&state);
        Some(Child {
            by: Move { input, ticks },
            cost: candidate.cost + time + style::change(from.controls.held, input),
            left: (!self.puzzle.is_solved(&state)).then(|| self.guide.estimate(&state)),
            feet: state.player.feet,
            place,
            spot,
            keys: self.likeness.keys(&state),
        })
    }

    /// Holds `input` until she lands, or else for the resolution's ticks and then until her key is no
    /// longer `key`. None if she dies, finishes short of the goal, or has nothing to wait for.
    fn hold(&self, from: &State, input: Input, resolution: Resolution, key: u32) -> Option<(State, u8)> {
        let Puzzle { stage, tuning, .. } = self.puzzle;
        let mut state = from.clone();
        for ticks in 1..=LONGEST_MOVE {
            let was_airborne = state.player.phase.is_airborne();
            step(&mut state, stage, tuning, input);
            if self.puzzle.is_solved(&state) {
                return Some((state, ticks));
            }
            let has_landed = match state.player.phase {
                Phase::Dead | Phase::Done => return None,
                phase => was_airborne && phase == Phase::Ground,
            };
            if has_landed || ticks % resolution.ticks == 0 && self.likeness.key(&state, resolution) != key {
                return Some((state, ticks));
            }
        }
        None
    }
}
