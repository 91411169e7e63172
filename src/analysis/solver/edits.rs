//! Small simplifications of a route, which may or may not still work.

use std::ops::Range;

use crate::sim::Input;

/// Longer stretches of steering are taken to be meant.
const SHORT: usize = 32;
/// Lengths to try for a jump that is to do the work of two.
const HOLDS: [usize; 6] = [4, 8, 12, 16, 20, 24];

/// The buttons that are edited together.
#[derive(Clone, Copy)]
pub enum Lane {
    Jump,
    Steering,
    UpAndDown,
}

/// Puts `inputs` in place of a range of the route.
pub struct Edit {
    pub range: Range<usize>,
    pub inputs: Vec<Input>,
}

impl Lane {
    pub const ALL: [Self; 3] = [Self::Jump, Self::Steering, Self::UpAndDown];

    fn buttons(self) -> Input {
        match self {
            Self::Jump => Input::JUMP,
            Self::Steering => Input::STEERING,
            Self::UpAndDown => Input::UP | Input::DOWN,
        }
    }

    /// The ticks around `at` in which this lane does not change.
    pub fn stretch(self, route: &[Input], at: usize) -> Range<usize> {
        let is_same = |input: &&Input| **input & self.buttons() == route[at] & self.buttons();
        at - route[..at].iter().rev().take_while(is_same).count()
            ..at + route[at..].iter().take_while(is_same).count()
    }

    /// `range` of the route, with this lane as it is in `like`.
    fn filled(self, route: &[Input], range: Range<usize>, like: Input) -> Edit {
        let inputs = route[range.clone()].iter().map(|input| input.copying(self.buttons(), like));
        Edit { inputs: inputs.collect(), range }
    }

    /// Ways to do without the stretch, the plainest first.
    pub fn edits(self, route: &[Input], stretch: Range<usize>) -> Vec<Edit> {
        match self {
            Self::Steering => steering_edits(route, stretch),
            _ if !route[stretch.start].holds(self.buttons()) => Vec::new(),
            Self::Jump => {
                let removed = || self.filled(route, stretch.clone(), Input::NONE);
                let merged =
                    |start: usize| HOLDS.map(|ticks| holding_jump(route, start..start + ticks, removed()));
                std::iter::once(removed())
                    .chain(last_jump(route, stretch.start).into_iter().flat_map(merged))
                    .collect()
            }
            Self::UpAndDown => {
                // Jump works the ledge nudge as Up does, and is what a player would be holding.
                let removed = || self.filled(route, stretch.clone(), Input::NONE);
                let held = last_jump(route, stretch.start + 1).into_iter().flat_map(|start| {
                    [stretch.end, stretch.end.saturating_sub(4)]
                        .map(|end| holding_jump(route, start..end, removed()))
                });
                std::iter::once(removed()).chain(held).collect()
            }
        }
    }
}

/// The last press of Jump before `before`.
fn last_jump(route: &[Input], before: usize) -> Option<usize> {
    let held = route[..before].iter().rposition(|input| input.holds(Input::JUMP))?;
    Some(Lane::Jump.stretch(route, held).start)
}

/// `edit`, which keeps the route's length, and Jump held through `hold` too.
fn holding_jump(route: &[Input], hold: Range<usize>, edit: Edit) -> Edit {
    let range = hold.start.min(edit.range.start)..hold.end.max(edit.range.end).min(route.len());
    let input_at = |at: usize| {
        let input = if edit.range.contains(&at) { edit.inputs[at - edit.range.start] } else { route[at] };
        if hold.contains(&at) { input | Input::JUMP } else { input }
    };
    Edit { inputs: range.clone().map(input_at).collect(), range }
}

fn steering_edits(route: &[Input], stretch: Range<usize>) -> Vec<Edit> {
    let (lane, length, mut edits) = (Lane::Steering, stretch.len(), Vec::new());
    if length > SHORT {
        return edits;
    }
    let sides = [stretch.start.checked_sub(1), Some(stretch.end).filter(|end| *end < route.len())];
    let neighbours = sides.into_iter().flatten().map(|at| lane.stretch(route, at));
    // Steer on through it, which covers more ground, and so perhaps for fewer ticks.
    for like in neighbours.clone().map(|neighbour| route[neighbour.start]).chain([Input::NONE]) {
        for kept in 0..=length {
            let mut edit = lane.filled(route, stretch.clone(), like);
            edit.inputs.truncate(kept);
            edits.push(edit);
        }
    }
    // Or trade places with a neighbour, so that both join others of their kind.
    for neighbour in neighbours.filter(|neighbour| neighbour.len() <= SHORT) {
        let (first, second) =
            if neighbour.start < stretch.start { (&neighbour, &stretch) } else { (&stretch, &neighbour) };
        for turn in second.len().saturating_sub(2)..=(second.len() + 2).min(first.len() + second.len()) {
            let early = lane.filled(route, first.start..first.start + turn, route[second.start]);
            let late = lane.filled(route, first.start + turn..second.end, route[first.start]);
            edits.push(Edit { range: first.start..second.end, inputs: [early.inputs, late.inputs].concat() });
        }
    }
    edits
}
