//! The ways to get about on a footing before a jump: wait, back up, and run.

use fastrand::Rng;

use super::ground::Ground;
use super::leg::Landing;
use crate::analysis::slices::pause;
use crate::sim::geometry::TILE;
use crate::sim::objects::rival::{Perch, perch};
use crate::sim::{Input, Phase, Stage, State};

const LONGEST_RUN: usize = 1200;
const LONGEST_WAIT: usize = 1800;
const LONGEST_BACKING: usize = 50;
/// Waits are spread over the round of the slowest mover that comes this near.
const MOVER_NEAR: i32 = 12 * TILE;
const WAITS: usize = 10;

#[derive(Clone)]
pub struct Runway {
    /// From the landing, beginning with its tail.
    pub inputs: Vec<Input>,
    /// After each tick; the first is the landing.
    pub states: Vec<State>,
    /// The tick after which the last stretch of steering begins.
    pub sets_off: usize,
    pub steer: Input,
}

impl Runway {
    /// Empty if she does not live through the tail.
    pub async fn all_from(landing: &Landing, ground: &Ground<'_>, random: &mut Rng) -> Vec<Self> {
        let mut start =
            Self { inputs: Vec::new(), states: vec![landing.state.clone()], sets_off: 0, steer: Input::NONE };
        if !landing.tail.iter().all(|input| start.push(*input, ground)) {
            return Vec::new();
        }
        let ways = [Input::RIGHT, Input::LEFT];
        let mut all: Vec<Self> = ways.map(|way| start.then(way, LONGEST_RUN, ground)).into();
        let passed = all.iter().flat_map(|runway| runway.states.iter().rev().step_by(20));
        let movers = passed.flat_map(|state| ground.movers.near(state)).flatten();
        let round = movers.filter(|it| it.distance <= MOVER_NEAR).map(|it| it.period);
        let round = round.chain(flight_left(&landing.state, ground.puzzle.stage)).max().map(|it| it as usize);

        let standing = start.then(Input::NONE, round.map_or(16, |it| it.min(LONGEST_WAIT)), ground);
        let waits = if round.is_some() { WAITS } else { 1 };
        for part in 0..waits {
            let wait = (part * standing.length() + random.usize(..=standing.length())) / waits;
            let waited = standing.cut(standing.sets_off + wait);
            for (way, back) in ways.into_iter().zip(ways.into_iter().rev()) {
                pause().await;
                all.push(waited.then(way, LONGEST_RUN, ground));
                if part % 3 == 0 {
                    let from = if round.is_some() { &waited } else { &start };
                    let backing = from.then(back, LONGEST_BACKING, ground);
                    let turn = backing.length().saturating_sub(random.usize(8..20));
                    all.push(backing.cut(backing.sets_off + turn).then(way, LONGEST_RUN, ground));
                }
            }
        }
        all.push(standing);
        all
    }

    /// Of the last stretch, in ticks.
    pub fn length(&self) -> usize {
        self.inputs.len() - self.sets_off
    }

    fn cut(&self, ticks: usize) -> Self {
        Self { inputs: self.inputs[..ticks].to_vec(), states: self.states[..=ticks].to_vec(), ..*self }
    }

    /// Holds `steer` until a wall, a death, the goal or the end of coyote time.
    fn then(&self, steer: Input, most_ticks: usize, ground: &Ground) -> Self {
        let mut runway = Self { sets_off: self.inputs.len(), steer, ..self.clone() };
        while runway.length() < most_ticks && runway.push(steer, ground) {
            let [before, now] = [2, 1].map(|back| &runway.states[runway.states.len() - back]);
            let is_blocked =
                steer != Input::NONE && runway.length() > 8 && before.player.feet == now.player.feet;
            let has_left = now.player.phase != Phase::Ground && now.player.coyote <= 1;
            if is_blocked || has_left || ground.puzzle.is_solved(now) {
                break;
            }
        }
        runway
    }

    fn push(&mut self, input: Input, ground: &Ground) -> bool {
        let mut state = self.states[self.inputs.len()].clone();
        let lives = ground.step(&mut state, input);
        if lives {
            self.inputs.push(input);
            self.states.push(state);
        }
        lives
    }
}

/// Ticks until each rival that is in flight has arrived.
fn flight_left(state: &State, stage: &Stage) -> impl Iterator<Item = u32> {
    stage.wiring.among(state.scene.signals.sent).filter_map(|id| match perch(id, &state.scene, stage) {
        Perch::Struck { left, to: Some(_), .. } => Some(left),
        _ => None,
    })
}
