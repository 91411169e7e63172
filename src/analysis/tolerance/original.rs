//! The run as it was played, with every state kept for trials to start from.

use rustc_hash::FxHashMap;

use super::OVERTIME;
use super::edge::{Edge, EdgeKind};
use super::forgiveness::Forgiveness;
use crate::analysis::footing::{Footing, Footings};
use crate::analysis::slices::{TICKS_A_SLICE, pause_every};
use crate::sim::{Event, Input, Stage, State, Tuning, step};

/// An unbroken stay on one footing, however short.
#[derive(Clone, Copy, Debug)]
pub struct Rest {
    /// None for the exit.
    pub footing: Option<Footing>,
    /// The first and the last tick that end with her there.
    pub arrives: usize,
    pub last: usize,
    pub deaths: u32,
}

pub struct Original<'a> {
    pub stage: &'a Stage,
    pub tuning: &'a Tuning,
    /// With the overtime.
    pub inputs: Vec<Input>,
    /// After each tick, up to the exit; the first is the start.
    pub states: Vec<State>,
    pub edges: Vec<Edge>,
    pub footings: Footings,
    pub rests: Vec<Rest>,
    /// The number of the first rest on each footing.
    pub first_rests: FxHashMap<Footing, usize>,
    /// Each with its tick.
    events: Vec<(usize, Event)>,
}

impl<'a> Original<'a> {
    pub async fn play(typed: &[Input], stage: &'a Stage, tuning: &'a Tuning) -> Self {
        let inputs = [typed, &[typed.last().copied().unwrap_or_default(); OVERTIME]].concat();
        let mut state = State::new(stage, tuning);
        let (states, edges, footings, rests, first_rests, events) = Default::default();
        let mut run = Self { stage, tuning, inputs, states, edges, footings, rests, first_rests, events };
        run.keep(&state).await;
        while let Some(input) = run.inputs.get(state.tick as usize).filter(|_| !state.is_finished()) {
            let events = step(&mut state, stage, tuning, *input);
            run.events.extend(events.into_iter().map(|event| (state.tick as usize, event)));
            run.keep(&state).await;
        }
        run.edges = Edge::all_in(typed);
        run.edges.retain(|edge| edge.tick <= state.tick);
        run
    }

    async fn keep(&mut self, state: &State) {
        let (tick, footing) = (self.states.len(), self.footings.survey_in_slices(state, self.stage).await);
        pause_every(TICKS_A_SLICE, tick).await;
        self.states.push(state.clone());
        if footing.is_none() && !state.is_finished() {
            return;
        }
        match self.rests.last_mut() {
            Some(rest) if rest.footing == footing && rest.last + 1 == tick => rest.last = tick,
            _ => {
                if let Some(footing) = footing {
                    self.first_rests.entry(footing).or_insert(self.rests.len());
                }
                self.rests.push(Rest { footing, arrives: tick, last: tick, deaths: state.deaths });
            }
        }
    }

    pub fn is_finished(&self) -> bool {
        self.states.last().is_some_and(State::is_finished)
    }

    /// With those in the overtime.
    pub fn deaths(&self) -> u32 {
        self.states[self.states.len() - 1].deaths
    }

    /// To the exit, or else to the end of the input.
    pub fn ticks(&self) -> usize {
        self.states.len() - 1 - if self.is_finished() { 0 } else { OVERTIME }
    }

    pub fn events_from(&self, tick: usize) -> impl Iterator<Item = (usize, Event)> {
        self.events[self.events.partition_point(|(at, _)| *at < tick)..].iter().copied()
    }

    /// The jump that a press on this tick became, and when. The buffer may hold it back.
    pub fn jump_of(&self, press: usize) -> Option<(usize, Event)> {
        let is_pending = |tick: usize| {
            let state = &self.states[tick];
            state.player.buffered.is_some() && (tick == press || !state.controls.pressed.holds(Input::JUMP))
        };
        let fires = (press..self.states.len()).find(|tick| !is_pending(*tick))?;
        let is_its_own = fires == press || !self.states[fires].controls.pressed.holds(Input::JUMP);
        self.events_from(fires)
            .take_while(|(tick, _)| *tick == fires && is_its_own)
            .find(|(_, event)| matches!(event, Event::Jump { .. } | Event::AirJump))
    }

    /// A nudge is put down to the jump before it, and a ledge nudge also to a press of Up.
    pub fn forgiveness(&self, edge: &Edge) -> Vec<Forgiveness> {
        let tick = edge.tick as usize;
        let mut rules = Vec::new();
        let from = if edge.is_jump_press() {
            let Some((fires, jump)) = self.jump_of(tick) else { return rules };
            if let Event::Jump { coyote, buffered } = jump {
                rules.extend(
                    (coyote > 0)
                        .then_some(Forgiveness::Coyote { ticks: coyote, most: self.tuning.coyote_ticks }),
                );
                rules.extend(
                    (buffered > 0)
                        .then_some(Forgiveness::Buffer { ticks: buffered, most: self.tuning.buffer_ticks }),
                );
            }
            fires
        } else if edge.button == Input::UP && edge.kind == EdgeKind::Press {
            tick
        } else {
            return rules;
        };
        for (at, event) in self.events_from(from) {
            let held = self.inputs[at - 1];
            let rule = match event {
                Event::Land { .. } | Event::Death => break,
                Event::Jump { .. } | Event::AirJump if at > from => break,
                Event::LedgeNudge if edge.is_jump_press() || held.holds(Input::UP) => Forgiveness::LedgeNudge,
                Event::CornerNudge if edge.is_jump_press() => Forgiveness::CornerNudge,
                _ => continue,
            };
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        rules
    }
}
