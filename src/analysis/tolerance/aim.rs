//! What a run with a moved edge must still do for its `section` window.

use super::edge::Edge;
use super::original::Original;
use crate::analysis::footing::Footing;
use crate::sim::{Input, State};

/// Standing for this long is time enough to put a slip right.
const SETTLING_TICKS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    /// The number of the original's rest that is to be reached.
    pub rest: usize,
    /// Standing there counts from this tick.
    pub from: usize,
    /// The edge comes early in that rest, so the aim is only to stay.
    pub is_staying: bool,
}

impl Aim {
    /// A slip on the ground shows only once the late edge has come.
    pub fn shifted(self, shift: i32) -> Self {
        Self { from: self.from + if self.is_staying { shift.max(0) as usize } else { 0 }, ..self }
    }
}

impl Original<'_> {
    /// None if she never stands again.
    pub fn aim(&self, edge: &Edge) -> Option<Aim> {
        let acts = self.acts_at(edge);
        let next = self.rests.partition_point(|rest| rest.arrives <= acts);
        let before = next.checked_sub(1).map(|at| self.rests[at]);
        // An edge on the very tick of a landing still has a part in that landing.
        if let Some(rest) = before.filter(|rest| rest.footing.is_none() || rest.arrives == acts) {
            let jumps_off = edge.is_jump_press() && rest.footing.is_some() && rest.last == acts;
            if !jumps_off {
                return Some(self.arrival(next - 1, acts));
            }
        }
        if before.is_some_and(|rest| rest.last >= acts + SETTLING_TICKS) {
            return Some(Aim { rest: next - 1, from: acts + SETTLING_TICKS, is_staying: true });
        }
        (next < self.rests.len()).then(|| self.arrival(next, acts))
    }

    /// After a hop, being on the take-off floor proves nothing until the original is back on it.
    fn arrival(&self, rest: usize, acts: usize) -> Aim {
        let is_hop = rest > 0 && self.rests[rest - 1].footing == self.rests[rest].footing;
        Aim { rest, from: if is_hop { self.rests[rest].arrives } else { acts }, is_staying: false }
    }

    /// Both edges of a buffered press belong to the jump after the landing.
    fn acts_at(&self, edge: &Edge) -> usize {
        let tick = edge.tick as usize;
        if edge.button != Input::JUMP {
            return tick;
        }
        let press = (1..=tick).rev().find(|at| self.states[*at].controls.pressed.holds(Input::JUMP));
        press.and_then(|press| self.jump_of(press)).map_or(tick, |(fires, _)| fires.max(tick))
    }

    pub fn is_fatal(&self, edge: &Edge, aim: Aim) -> bool {
        self.rests[aim.rest].deaths > self.states[edge.tick as usize - 1].deaths
    }

    /// Whether `state` settles the aim, and how.
    pub fn judge(&self, aim: Aim, state: &State) -> Option<bool> {
        if state.deaths > self.rests[aim.rest].deaths {
            return Some(false);
        }
        if state.is_finished() {
            return Some(true);
        }
        let footing = self.footings.under(state, self.stage)?;
        self.achieves(aim, footing, state.tick as usize).then_some(true)
    }

    /// Whether standing on `footing` at `tick` is enough. Falling back to a footing is not reaching a later
    /// one, even if the run returns to it.
    pub fn achieves(&self, aim: Aim, footing: Footing, tick: usize) -> bool {
        if Some(footing) == self.rests[aim.rest].footing {
            tick >= aim.from
        } else {
            self.first_rests.get(&footing).is_some_and(|first| *first > aim.rest)
        }
    }
}
