//! One run from the spawn to the exit, life by life.

use std::collections::VecDeque;

use fastrand::Rng;

use super::Tally;
use super::hands::{Hands, Intent, Made};
use super::plan::{Plan, Planner};
use crate::analysis::slices::{TICKS_A_SLICE, pause_every};
use crate::analysis::solver::Puzzle;
use crate::sim::geometry::{seconds, ticks};
use crate::sim::{Input, Phase, Point, State, step};

/// She gives a section up after this many deaths, or this many ticks more than the whole route takes.
const MOST_DEATHS: u32 = 30;
const MOST_TICKS: u32 = ticks(240.0);
/// Or after imagining this many, which bounds the work where each idea is a long ride.
const MOST_THOUGHT: u64 = 4_000_000;
/// She presses Retry after seeing no way on this many times in a row, or after this many ticks more than the whole
/// route takes without a death or a checkpoint.
const MOST_IDLING: u32 = 8;
const LONGEST_LIFE: u32 = ticks(30.0);
/// She compares what she sees with what she expected this often, in ticks.
const GLANCE: u32 = 3;

pub struct Run<'a, 'b> {
    pub planner: &'b mut Planner<'a>,
    pub tally: &'b mut Tally,
    pub random: Rng,
}

/// What she has in mind during one life.
struct Life {
    hands: Hands,
    intent: Intent,
    plan: Plan,
    /// The truth, from as long ago as her reaction time.
    past: VecDeque<(State, Made)>,
    /// The present as she expects it to be.
    expected: (State, Made),
    idling: u32,
}

impl Run<'_, '_> {
    /// `starts` has the route's state as each of its sections begins.
    pub async fn play(mut self, starts: &[State]) {
        let Puzzle { stage, tuning, .. } = self.planner.lines.puzzle;
        let route_ticks = self.planner.lines.all[0].inputs.len() as u32;
        let (mut state, mut furthest) = (starts[0].clone(), 0);
        let mut life = self.begin_life(&state);
        // Since the last checkpoint that was new to her.
        let (mut deaths, mut ticks, mut alive, mut met) = (0, 0, 0, vec![state.scene.checkpoint]);
        let mut thought = self.planner.work();
        while !state.is_finished() {
            pause_every(TICKS_A_SLICE / 8, ticks as usize).await;
            let (checkpoint, was_dead) = (state.scene.checkpoint, state.player.phase == Phase::Dead);
            let input = match () {
                () if was_dead => Input::NONE,
                () if life.idling > MOST_IDLING || alive > route_ticks + LONGEST_LIFE => Input::RETRY,
                () => self.next_input(&mut life, &state).await,
            };
            step(&mut state, stage, tuning, input);
            (ticks, alive) = (ticks + 1, alive + 1);
            self.tally.section(checkpoint).seconds += seconds(1);
            match (was_dead, state.player.phase == Phase::Dead) {
                (false, true) => {
                    deaths += 1;
                    self.count_death(&state, input == Input::RETRY);
                }
                (true, false) => (life, alive) = (self.begin_life(&state), 0),
                _ => {}
            }
            if !met.contains(&state.scene.checkpoint) {
                met.push(state.scene.checkpoint);
                (deaths, ticks, alive, thought) = (0, 0, 0, self.planner.work());
                let on_route = starts.iter().position(|it| it.scene.checkpoint == state.scene.checkpoint);
                furthest = furthest.max(on_route.unwrap_or(0));
            } else if deaths == MOST_DEATHS
                || ticks > route_ticks + MOST_TICKS
                || self.planner.work() > thought + MOST_THOUGHT
            {
                self.tally.section(checkpoint).given_up += 1.0;
                (furthest, thought) = (furthest + 1, self.planner.work());
                let Some(next) = starts.get(furthest) else { return };
                (state, life, deaths, ticks, alive) = (next.clone(), self.begin_life(next), 0, 0, 0);
            }
        }
    }

    fn count_death(&mut self, state: &State, is_retry: bool) {
        let section = self.tally.section(state.scene.checkpoint);
        section.deaths += 1.0;
        if is_retry {
            section.retries += 1.0;
        } else {
            let (feet, bounds) = (state.player.feet, self.planner.lines.puzzle.stage.bounds);
            self.tally.places.push(Point::new(feet.x, feet.y.clamp(bounds.min.y, bounds.max.y)));
        }
    }

    fn begin_life(&mut self, state: &State) -> Life {
        Life {
            hands: Hands::new(self.planner.skill.noise, &mut self.random),
            intent: Intent::default(),
            plan: Plan { made_at: state.tick, ..Plan::default() },
            past: VecDeque::new(),
            expected: (state.clone(), Made::default()),
            idling: 0,
        }
    }

    async fn next_input(&mut self, life: &mut Life, state: &State) -> Input {
        life.past.push_back((state.clone(), life.hands.made));
        if life.past.len() > self.planner.skill.reaction + 1 {
            life.past.pop_front();
        }
        let is_due = (state.tick - life.plan.made_at) as usize >= life.plan.lasts;
        if is_due || state.tick.is_multiple_of(GLANCE) {
            let mut believed = life.past[0].clone();
            (1..life.past.len()).for_each(|_| self.expect(&mut believed, &life.intent));
            let is_surprised = believed.0.player != life.expected.0.player;
            life.expected = believed;
            if (is_due || is_surprised) && !life.expected.0.is_over() {
                life.plan = self.planner.plan(&life.expected.0, &life.plan, &mut self.random).await;
                life.idling = if life.plan.is_idle { life.idling + 1 } else { 0 };
                life.intent.replace(state.tick + 1, &life.plan.inputs, life.expected.1, life.hands.made);
            }
        }
        self.expect(&mut life.expected, &life.intent);
        life.hands.input(&life.intent, state.tick + 1, &mut self.random)
    }

    /// Plays one tick as she means it.
    fn expect(&self, (state, made): &mut (State, Made), intent: &Intent) {
        let Puzzle { stage, tuning, .. } = self.planner.lines.puzzle;
        let input = made.as_meant(intent, state.tick + 1);
        self.planner.ticks_played.update(|ticks| ticks + 1);
        step(state, stage, tuning, input);
    }
}
