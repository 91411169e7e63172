//! Plays every move from one state. This is the work that the cores share.

use arrayvec::ArrayVec;

use super::frontier::Candidate;
use super::guide::Guide;
use super::likeness::{Address, Keys, Likeness, RESOLUTIONS, Resolution};
use super::moves::{self, LONGEST_MOVE, MOST_CHOICES, Move};
use super::reach::{Reach, ReachMeter};
use super::tree::Tree;
use super::{Budget, Puzzle, style};
use crate::sim::{Input, Phase, Point, State, step};

/// Standing still for this many ticks costs as much as one tick of moving.
const WAITING_DISCOUNT: u32 = 4;
/// A long move looks at the clock this often.
const TICKS_A_LOOK: u8 = 8;

/// What stays the same throughout a search.
pub struct Expander<'a> {
    pub puzzle: Puzzle<'a>,
    pub guide: Guide<'a>,
    pub likeness: Likeness<'a>,
    reach_meter: ReachMeter<'a>,
}

pub struct Expansion {
    pub state: State,
    pub children: ArrayVec<Child, MOST_CHOICES>,
}

pub struct Child {
    pub by: Move,
    pub cost: u32,
    /// The guide's estimate. None at the goal.
    pub left: Option<u32>,
    pub feet: Point,
    /// See [`Guide::fetched`].
    pub fetched: usize,
    pub address: Address,
    pub keys: Keys,
    pub reach: Reach,
}

impl<'a> Expander<'a> {
    pub async fn new(puzzle: Puzzle<'a>, budget: &Budget) -> Self {
        let guide = Guide::new(puzzle, budget).await;
        let likeness = Likeness::new(puzzle.stage, puzzle.tuning, guide.notes.clone());
        Self { puzzle, guide, likeness, reach_meter: ReachMeter::new(puzzle.tuning) }
    }

    pub fn state_of(&self, tree: &Tree, candidate: &Candidate) -> State {
        let mut state = tree.state(candidate.parent);
        for _ in 0..candidate.by.ticks {
            step(&mut state, self.puzzle.stage, self.puzzle.tuning, candidate.by.input);
        }
        state
    }

    /// None once time is up. Where objects are heaped by the thousand, a tick takes milliseconds.
    pub fn expand(&self, tree: &Tree, candidate: &Candidate, budget: &Budget) -> Option<Expansion> {
        if budget.is_out_of_time() {
            return None;
        }
        let state = self.state_of(tree, candidate);
        let choices = moves::choices(&state, self.puzzle.stage);
        let children =
            choices.into_iter().filter_map(|input| self.child(&state, candidate, input, budget)).collect();
        (!budget.is_out_of_time()).then_some(Expansion { state, children })
    }

    fn child(&self, from: &State, candidate: &Candidate, input: Input, budget: &Budget) -> Option<Child> {
        let level = usize::from(candidate.level);
        let (state, ticks) = self.hold(from, input, RESOLUTIONS[level], candidate.keys[level], budget)?;
        let is_waiting = input == Input::NONE
            && [from, &state].iter().all(|it| it.player.phase == Phase::Ground)
            && self.puzzle.stage.chasers.is_empty();
        let time = u32::from(ticks).div_ceil(if is_waiting { WAITING_DISCOUNT } else { 1 });
        Some(Child {
            by: Move { input, ticks },
            cost: candidate.cost + time + style::change(from.controls.held, input),
            left: (!self.puzzle.is_solved(&state)).then(|| self.guide.estimate(&state)),
            feet: state.player.feet,
            fetched: self.guide.fetched(&state),
            address: self.likeness.address(&state),
            keys: self.likeness.keys(&state),
            reach: self.reach_meter.reach(&state.player),
        })
    }

    /// Holds `input` until she lands, or else for the resolution's ticks and then until her key is no
    /// longer `key`. None if she dies, finishes short of the goal, or has nothing to wait for.
    fn hold(
        &self,
        from: &State,
        input: Input,
        resolution: Resolution,
        key: u32,
        budget: &Budget,
    ) -> Option<(State, u8)> {
        let Puzzle { stage, tuning, .. } = self.puzzle;
        let mut state = from.clone();
        for ticks in 1..=LONGEST_MOVE {
            if ticks.is_multiple_of(TICKS_A_LOOK) && budget.is_out_of_time() {
                return None;
            }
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
