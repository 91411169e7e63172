//! One leg of a route, and how much room for error it leaves.

use super::ground::{Ground, LegEnd};
use crate::analysis::slices::pause;
use crate::analysis::tolerance::Edge;
use crate::sim::{Input, Phase, State};

/// A window this wide is as good as any.
pub const GENEROUS: u32 = 16;
/// How far a jump press, and any other edge, is tried either way.
const PRESS_REACH: i32 = 12;
const OTHER_REACH: i32 = 5;
/// The cost of having this many ticks to spare on one side: the chance of a miss at 2 ticks of noise.
const RISKS: [u32; 6] = [200, 115, 55, 20, 6, 0];
/// For each tick that the narrowest window, and that every jump window, is short of generous.
const NARROWEST: u32 = 120;
const NARROW: u32 = 15;
const EDGE: u32 = 8;
const JUMP: u32 = 25;
/// For a landing on which she cannot stay.
const HASTE: u32 = 150;
/// The buttons stay as they are for this long after a landing, for the sake of a jump that came late.
const TAIL_TICKS: usize = 10;
/// The last input is held for this long in the hope of arriving.
const GRACE_TICKS: usize = 40;

/// A landing, and the input that must follow it.
#[derive(Clone)]
pub struct Landing {
    pub state: State,
    pub tail: Vec<Input>,
}

pub struct Leg {
    /// From the landing before, beginning with its tail and ending with this one's.
    pub inputs: Vec<Input>,
    /// After each tick up to the arrival; the first is the start.
    states: Vec<State>,
    is_hasty: bool,
    /// The least [`width_of`] its windows.
    pub width: u32,
    pub cost: u32,
}

/// What a leg is to do.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub from: &'a Landing,
    pub to: LegEnd,
}

impl Task<'_> {
    fn ticks_before_landing(self, ground: &Ground) -> u32 {
        let tuning = ground.puzzle.tuning;
        let ticks = tuning.buffer_ticks.min(tuning.combination_ticks);
        if self.from.state.player.can_combine(tuning) { ticks.into() } else { 0 }
    }
}

/// A window as a jump press's, up to [`GENEROUS`]. Any other edge is as generous in the fewer ticks that it is tried for.
pub fn width_of(edge: &Edge, window: u32) -> u32 {
    let generous = if edge.is_jump_press() { GENEROUS } else { 2 * OTHER_REACH as u32 + 1 };
    window.min(generous) * GENEROUS / generous
}

fn held(inputs: &[Input], tick: usize) -> Input {
    inputs.get(tick - 1).or(inputs.last()).copied().unwrap_or_default()
}

impl Leg {
    /// None if `inputs` do not run the task, or cost more than `like`, which saves playing what is the same.
    pub async fn new(
        inputs: &[Input],
        task: Task<'_>,
        like: Option<&Self>,
        ground: &mut Ground<'_>,
    ) -> Option<Self> {
        pause().await;
        let mut leg = Self::play(inputs, task, like, ground)?;
        leg.assess(task, like.map_or(u32::MAX, |like| like.cost), false, ground).await.then_some(leg)
    }

    fn play(inputs: &[Input], task: Task, like: Option<&Self>, ground: &mut Ground) -> Option<Self> {
        let mut states = like.map_or(vec![task.from.state.clone()], |like| {
            let same = inputs.iter().zip(&like.inputs).take_while(|(new, old)| new == old).count();
            like.states[..=same.min(like.arrives() - 1)].to_vec()
        });
        let mut state = states[states.len() - 1].clone();
        loop {
            let tick = states.len();
            if tick > inputs.len() + GRACE_TICKS || !ground.step(&mut state, held(inputs, tick)) {
                return None;
            }
            states.push(state.clone());
            let may_end = tick > task.from.tail.len() || task.to == LegEnd::Goal;
            let place = match (may_end, task.to.keeps_momentum()) {
                (true, false) => ground.place(&state),
                (true, true) if states[tick - 1].player.phase.is_airborne() => {
                    ground.place_with_momentum(&state)
                }
                _ => None,
            };
            if place == Some(task.to) {
                break;
            }
        }
        let mut inputs: Vec<Input> = (1..states.len()).map(|tick| held(inputs, tick)).collect();
        let steer = state.controls.held & Input::STEERING;
        let tail = [steer, Input::NONE].into_iter().find(|input| can_stay(&state, *input, ground));
        if task.to != LegEnd::Goal {
            let tail = tail.filter(|_| !task.to.keeps_momentum());
            inputs.extend(tail.map_or(vec![steer], |input| vec![input; TAIL_TICKS]));
        }
        Some(Self { inputs, states, is_hasty: tail.is_none(), width: 0, cost: 0 })
    }

    /// The tick of the landing.
    pub fn arrives(&self) -> usize {
        self.states.len() - 1
    }

    pub fn landing(&self) -> Landing {
        Landing { state: self.states[self.arrives()].clone(), tail: self.inputs[self.arrives()..].to_vec() }
    }

    /// Those that it is free to move.
    pub fn edges(&self, task: Task) -> Vec<Edge> {
        let mut edges = Edge::all_in(&self.inputs);
        edges.retain(|edge| (task.from.tail.len() + 1..=self.arrives()).contains(&(edge.tick as usize)));
        edges
    }

    /// Sets the width and the cost, or gives up as soon as that is over `limit`. Unless `is_exact`, a
    /// window is taken to have no holes, and found by halving.
    pub async fn assess(&mut self, task: Task<'_>, limit: u32, is_exact: bool, ground: &Ground<'_>) -> bool {
        let mut edges = self.edges(task);
        edges.sort_by_key(|edge| !edge.is_jump_press());
        let jumps = edges.iter().filter(|edge| edge.is_jump_press()).count() as u32;
        let mut cost = self.arrives() as u32 / 2
            + EDGE * edges.len() as u32
            + JUMP * jumps
            + HASTE * u32::from(self.is_hasty);
        let mut width = GENEROUS;
        for edge in &edges {
            if cost + NARROWEST * (GENEROUS - width) > limit {
                return false;
            }
            pause().await;
            let reach = if edge.is_jump_press() { PRESS_REACH } else { OTHER_REACH };
            let spare = edge.room.map(|room| {
                let most = room.abs().min(reach);
                let works = |ticks: i32| self.survives(edge, ticks * room.signum(), task, ground);
                let spare = if is_exact {
                    (1..=most).take_while(|it| works(*it)).count() as i32
                } else {
                    halve(most, works)
                };
                cost += if spare < most { RISKS[(spare as usize).min(RISKS.len() - 1)] } else { 0 };
                // A combination may also be pressed before the leg begins.
                let is_open =
                    edge.is_jump_press() && spare == most && edge.tick as i32 + room == 1 && room <= 0;
                spare as u32 + if is_open { task.ticks_before_landing(ground) } else { 0 }
            });
            let can_fail =
                edge.room.iter().zip(spare).any(|(room, spare)| (spare as i32) < room.abs().min(reach));
            if edge.is_jump_press() || can_fail {
                let window = width_of(edge, spare[0] + spare[1] + 1);
                cost += NARROW * (GENEROUS - window) * u32::from(edge.is_jump_press());
                width = width.min(window);
            }
        }
        (self.width, self.cost) = (width, cost + NARROWEST * (GENEROUS - width));
        self.cost <= limit
    }

    /// As for a `section` window, but only this leg's footing counts, and only with its notes and combinations.
    fn survives(&self, edge: &Edge, shift: i32, task: Task, ground: &Ground) -> bool {
        let (change, stage) = (edge.moved(shift), ground.puzzle.stage);
        let mut state = self.states[change.ticks.start - 1].clone();
        let takes_off_from = ground.footings.under(&task.from.state, stage);
        let chain =
            if task.to.keeps_momentum() { self.states[self.arrives()].player.skating.chain } else { 0 };
        for tick in change.ticks.start..=self.arrives() + GRACE_TICKS {
            if !ground.step(&mut state, change.apply(held(&self.inputs, tick), tick)) {
                return false;
            }
            let is_there = matches!(task.to, LegEnd::Floor { footing, notes, timed, .. }
                if ground.footings.under(&state, stage) == Some(footing)
                    && ground.notes(&state) >= notes
                    && state.player.skating.chain >= chain
                    && state.scene.signals.sent.holds(timed)
                    && (takes_off_from != Some(footing) || tick >= self.arrives()));
            let has_rejoined = tick >= change.ticks.end
                && self
                    .states
                    .get(tick)
                    .is_some_and(|it| it.player.feet == state.player.feet && *it == state);
            if is_there || has_rejoined || ground.puzzle.is_solved(&state) {
                return true;
            }
        }
        false
    }
}

/// Whether she can hold `input` through a tail, let go, and still be standing. After a throw, still be flying.
fn can_stay(state: &State, input: Input, ground: &Ground) -> bool {
    let mut state = state.clone();
    if state.player.phase.is_airborne() {
        return (0..TAIL_TICKS).all(|_| ground.step(&mut state, input) && state.player.phase.is_airborne());
    }
    let mut inputs = [input; TAIL_TICKS].into_iter().chain([Input::NONE; TAIL_TICKS]);
    inputs.all(|input| {
        ground.step(&mut state, input) && matches!(state.player.phase, Phase::Ground | Phase::Done)
    })
}

/// The most ticks, up to `most`, that work.
fn halve(most: i32, works: impl Fn(i32) -> bool) -> i32 {
    let (mut good, mut bad, mut next) = (0, most + 1, most);
    while next > good {
        if works(next) {
            good = next
        } else {
            bad = next
        }
        next = (good + bad) / 2;
    }
    good
}
