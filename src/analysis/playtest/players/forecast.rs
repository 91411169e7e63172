//! What she expects an idea to lead to, by the real simulation.

use std::cell::Cell;

use super::lines::{Leg, LegId, Line, Lines, Waypoint};
use super::pilot;
use crate::analysis::slices::pause;
use crate::analysis::solver::Puzzle;
use crate::sim::geometry::TILE;
use crate::sim::{Class, Events, Input, Phase, Solidity, State, step};

/// She looks this many waypoints ahead, unless she can rest sooner.
pub const DEPTH: usize = 3;
/// A waypoint of up to this many legs later also counts, if she meets it this near to where the line does.
const LEGS_SKIPPED: usize = 6;
const NEAR: i32 = 4 * TILE;
/// A leg is given up when it has taken this many ticks too long in the air, or on the ground.
const OVERTIME: [usize; 2] = [120, 30];
const LONGEST_CATCHING_UP: usize = 400;
/// A landing is safe if she can stand there for this long.
pub const STANDING: usize = 24;
/// The slips that an idea is tried with: buttons, and ticks late.
const SLIPS: [(Input, isize); 6] = [
    (Input::JUMP, 3),
    (Input::JUMP, -3),
    (Input::STEERING, 4),
    (Input::STEERING, -4),
    (Input::JUMP, 6),
    (Input::JUMP, -6),
];
/// What an idea is worth: for each waypoint, for ending alive, for going as the line does, and for each slip survived.
const WAYPOINT: u32 = 20;
const ALIVE: u32 = 30;
pub const CLEAN: u32 = 100;
const SLIP: u32 = 8;
pub const PERFECT: u32 = CLEAN + SLIP * SLIPS.len() as u32;

/// Some input, and then the line from `at`. Meeting a waypoint ends the opening.
#[derive(Clone)]
pub struct Idea {
    pub opening: Vec<Input>,
    pub leg: LegId,
    pub at: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// She meets every waypoint that she looks ahead to.
    Clean,
    /// She stands somewhere else.
    Astray,
    Lost,
}

#[derive(Clone)]
pub struct Forecast {
    pub inputs: Vec<Input>,
    pub leg: LegId,
    /// For each waypoint met: the inputs used by then, and the leg that follows, if the line goes on.
    pub arrivals: Vec<(usize, Option<LegId>)>,
    pub ending: Ending,
    pub worth: u32,
}

pub struct Imagination<'a, 'b> {
    pub lines: &'b Lines<'a>,
    pub start: &'b State,
    /// Counts the ticks played.
    pub work: &'b Cell<u64>,
}

impl Forecast {
    /// Up to the first waypoint.
    pub fn first_leg(&self) -> &[Input] {
        &self.inputs[..self.arrivals.first().map_or(self.inputs.len(), |(ticks, _)| *ticks)]
    }
}

impl Imagination<'_, '_> {
    /// None unless it is worth more than `rival`.
    pub async fn weigh(&self, idea: &Idea, rival: Option<u32>) -> Option<Forecast> {
        pause().await;
        let mut forecast = self.forecast(idea, DEPTH);
        let arrivals = WAYPOINT * forecast.arrivals.len() as u32;
        forecast.worth = match forecast.ending {
            Ending::Clean => CLEAN,
            Ending::Astray => arrivals + ALIVE,
            Ending::Lost => arrivals,
        };
        let slips = if forecast.arrivals.is_empty() { &[] } else { &SLIPS[..] };
        forecast.worth += SLIP * slips.len() as u32;
        for (buttons, ticks) in slips {
            if Some(forecast.worth) <= rival {
                break;
            }
            let opening = slipped(forecast.first_leg(), self.start.controls.held, *buttons, *ticks);
            if !opening.starts_with(forecast.first_leg()) {
                pause().await;
                let trial = self.forecast(&Idea { opening, leg: idea.leg, at: usize::MAX }, 1);
                forecast.worth -= SLIP * u32::from(trial.arrivals.is_empty());
            }
        }
        (Some(forecast.worth) > rival).then_some(forecast)
    }

    fn forecast(&self, idea: &Idea, depth: usize) -> Forecast {
        let (line, mut leg) = self.lines.get(idea.leg);
        let (mut state, mut id, mut at) = (self.start.clone(), idea.leg, idea.at);
        let (mut inputs, mut arrivals) = (Vec::new(), Vec::new());
        let (mut opening, mut floor, mut overtime) = (idea.opening.iter(), self.lines.under(&state), 0);
        let ending = loop {
            let input = opening.next().copied().unwrap_or_else(|| {
                let before = at;
                let input = pilot::follow(line, leg, &mut at, &state, self.lines.puzzle.stage);
                overtime = if at == before { overtime + 1 } else { 0 };
                input
            });
            inputs.push(input);
            let events = self.step(&mut state, input);
            let is_standing = state.player.floor.is_some();
            let patience = if at < leg.to { LONGEST_CATCHING_UP } else { OVERTIME[usize::from(is_standing)] };
            if state.player.phase == Phase::Dead || overtime > patience {
                break if is_standing && self.can_stand(&state) { Ending::Astray } else { Ending::Lost };
            }
            let has_walked = leg.end == Waypoint::Walked
                && is_standing
                && line.states[leg.to].player.body().overlaps(state.player.body());
            let waypoint = self.lines.waypoint(&mut floor, &state, &events);
            let Some(waypoint) = waypoint.or(has_walked.then_some(Waypoint::Walked)) else { continue };
            let Some(done) = leg_ended_by(waypoint, &state, line, id.leg) else {
                match waypoint {
                    Waypoint::Aid(_) | Waypoint::Walked => continue,
                    Waypoint::Floor(_) => {
                        break if self.can_stand(&state) { Ending::Astray } else { Ending::Lost };
                    }
                    Waypoint::Exit => {
                        arrivals.push((inputs.len(), None));
                        break Ending::Clean;
                    }
                }
            };
            id.leg = done + 1;
            let next = line.legs.get(id.leg);
            arrivals.push((inputs.len(), next.map(|_| id)));
            match next {
                Some(next) if arrivals.len() < depth && !self.can_rest(&state) => {
                    (leg, at, opening, overtime) = (next, next.from, [].iter(), 0);
                }
                _ => break Ending::Clean,
            }
        };
        Forecast { inputs, leg: idea.leg, arrivals, ending, worth: 0 }
    }

    fn step(&self, state: &mut State, input: Input) -> Events {
        self.work.update(|ticks| ticks + 1);
        step(state, self.lines.puzzle.stage, self.lines.puzzle.tuning, input)
    }

    pub fn can_stand(&self, state: &State) -> bool {
        let mut state = state.clone();
        (0..STANDING).all(|_| {
            self.step(&mut state, Input::NONE);
            state.player.floor.is_some()
        })
    }

    /// Whether she loses nothing by stopping here.
    pub fn can_rest(&self, state: &State) -> bool {
        let (Puzzle { stage, tuning, .. }, State { player, scene, .. }) = (self.lines.puzzle, state);
        let is_firm = player.floor.map(|id| stage.object(id)).is_some_and(|floor| {
            floor.spec().solidity != Solidity::Moving
                && floor.kind.absence().is_none()
                && floor.class != Class::Rail
        });
        let is_chased = stage.chasers.iter().any(|id| stage.object(*id).is_working(scene));
        let has_momentum =
            tuning.skates && (player.run.abs() > tuning.run_speed || player.can_combine(tuning));
        let is_timed = scene.signals.sent.meets(stage.wiring.timed);
        is_firm && !is_chased && !has_momentum && !is_timed && self.can_stand(state)
    }
}

/// The leg, from `first` on, that she has just ended.
fn leg_ended_by(waypoint: Waypoint, state: &State, line: &Line, first: usize) -> Option<usize> {
    (first..line.legs.len()).take(1 + LEGS_SKIPPED).find(|number| {
        let Leg { end, to, .. } = line.legs[*number];
        let known = &line.states[to];
        end == waypoint
            && known.scene.flipped == state.scene.flipped
            && state.scene.signals.sent.holds(known.scene.signals.sent)
            && (*number == first || known.player.body().is_within(NEAR, state.player.feet))
    })
}

/// With all edges of `buttons` so many ticks late. `held` is the input before the first.
pub fn slipped(inputs: &[Input], held: Input, buttons: Input, ticks: isize) -> Vec<Input> {
    let at = |tick: usize| inputs[tick.min(inputs.len() - 1)];
    let all = 0..inputs.len() + ticks.max(0) as usize;
    all.map(|tick| at(tick).copying(buttons, tick.checked_add_signed(-ticks).map_or(held, at))).collect()
}
