//! Where a leg ends, as far as that matters to the rest of the route.

use std::cell::Cell;

use crate::analysis::footing::{Footing, Footings};
use crate::analysis::solver::movers::Movers;
use crate::analysis::solver::speed_band::{Band, band_of};
use crate::analysis::solver::{Puzzle, has_note};
use crate::sim::geometry::TILE;
use crate::sim::signal::Senders;
use crate::sim::{Input, ObjectId, Solidity, State, step};

/// Near a mover, each stretch of floor this long is a place, so that she can wait between two saws.
const STRETCH: i32 = 5 * TILE;
const MOVER_NEAR: i32 = 6 * TILE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LegEnd {
    Goal,
    Floor { footing: Footing, notes: usize, timed: Senders, stretch: Option<i32>, momentum: Option<Momentum> },
}

/// What a landing on skates brings to the next leg, if that goes straight on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Momentum {
    band: Band,
    can_combine: bool,
}

impl LegEnd {
    pub fn keeps_momentum(self) -> bool {
        matches!(self, Self::Floor { momentum: Some(_), .. })
    }
}

/// The puzzle, and what has been learnt of its ground.
pub struct Ground<'a> {
    pub puzzle: Puzzle<'a>,
    pub movers: Movers,
    pub footings: Footings,
    notes: Vec<ObjectId>,
    /// Ticks played so far: a measure of work that is the same on every machine.
    pub work: Cell<u64>,
}

impl<'a> Ground<'a> {
    pub fn new(puzzle: Puzzle<'a>) -> Self {
        Self {
            puzzle,
            movers: Movers::new(puzzle.stage),
            footings: Footings::default(),
            notes: puzzle.notes(),
            work: Cell::new(0),
        }
    }

    /// False if the route is lost: she dies, or finishes short of the goal.
    pub fn step(&self, state: &mut State, input: Input) -> bool {
        self.work.update(|ticks| ticks + 1);
        step(state, self.puzzle.stage, self.puzzle.tuning, input);
        !state.is_over() || self.puzzle.is_solved(state)
    }

    /// How many of the goal's notes she has.
    pub fn notes(&self, state: &State) -> usize {
        self.notes.iter().filter(|note| has_note(state, **note)).count()
    }

    /// None where she has no footing.
    pub fn place(&mut self, state: &State) -> Option<LegEnd> {
        if self.puzzle.is_solved(state) {
            return Some(LegEnd::Goal);
        }
        let (stage, feet) = (self.puzzle.stage, state.player.feet);
        let footing = self.footings.survey(state, stage)?;
        let is_riding =
            state.player.floor.is_none_or(|id| stage.object(id).spec().solidity == Solidity::Moving);
        let is_near = !is_riding && self.movers.near(state)[0].is_some_and(|it| it.distance <= MOVER_NEAR);
        let stretch = is_near.then_some(feet.x.div_euclid(STRETCH));
        let timed = state.scene.signals.sent & stage.wiring.timed;
        Some(LegEnd::Floor { footing, notes: self.notes(state), timed, stretch, momentum: None })
    }

    /// The same landing as the start of a faster leg. Each stretch is a place, for combinations along one floor.
    pub fn place_with_momentum(&mut self, state: &State) -> Option<LegEnd> {
        let (player, tuning) = (&state.player, self.puzzle.tuning);
        let momentum =
            Momentum { band: band_of(player.run, tuning), can_combine: player.can_combine(tuning) };
        let has_any = momentum.band != 0 || momentum.can_combine;
        let LegEnd::Floor { footing, notes, timed, .. } = has_any.then(|| self.place(state))?? else {
            return None;
        };
        let stretch = Some(player.feet.x.div_euclid(STRETCH));
        Some(LegEnd::Floor { footing, notes, timed, stretch, momentum: Some(momentum) })
    }
}
