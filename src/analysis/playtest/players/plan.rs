//! Chooses what to do next, from where she believes that she is.

use std::cell::Cell;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::forecast::{CLEAN, Ending, Forecast, Idea, Imagination, PERFECT, STANDING};
use super::lines::{LegId, Lines};
use super::{Skill, ideas};
use crate::analysis::footing::tile_of;
use crate::analysis::solver::{Detours, Puzzle};
use crate::sim::signal::Senders;
use crate::sim::{Input, State};

/// From one floor she considers this many legs.
const DEPARTURES: usize = 3;
/// With time to think, she tries this many changes to an idea that does not work.
const SECOND_THOUGHTS: usize = 48;
/// A detour is looked for this often from each square of this many tiles.
const DETOURS_A_SPOT: u32 = 2;
const SPOT: i32 = 3;
/// It must end this many ticks nearer to the exit.
const GAIN: u32 = 10;

/// What she means to do until she next thinks.
#[derive(Clone, Default)]
pub struct Plan {
    /// The tick after which it begins.
    pub made_at: u32,
    pub inputs: Vec<Input>,
    /// She thinks again after this many of them, if nothing surprises her sooner.
    pub lasts: usize,
    /// The leg that she is on, and the one that follows once it has lasted.
    pub legs: [Option<LegId>; 2],
    /// She sees no way on, and is only standing.
    pub is_idle: bool,
}

/// All that a player has learnt of the level, over all her runs.
pub struct Planner<'a> {
    pub lines: Lines<'a>,
    pub skill: Skill,
    /// For each leg, its worth as the line itself plays it. She asks no more of her own ideas.
    standards: Vec<Vec<u32>>,
    detours: Option<Detours<'a>>,
    searched: FxHashMap<([i32; 2], bool, Senders), u32>,
    pub ticks_played: Cell<u64>,
}

impl<'a> Planner<'a> {
    pub async fn new(puzzle: Puzzle<'a>, route: &[Input], skill: Skill) -> Self {
        let (standards, detours, searched, ticks_played) = Default::default();
        let mut planner =
            Self { lines: Lines::new(puzzle), skill, standards, detours, searched, ticks_played };
        planner.learn(puzzle.start, route.to_vec()).await;
        planner
    }

    pub fn work(&self) -> u64 {
        self.ticks_played.get() + self.detours.as_ref().map_or(0, Detours::work)
    }

    fn imagine<'b>(&'b self, start: &'b State) -> Imagination<'a, 'b> {
        Imagination { lines: &self.lines, start, work: &self.ticks_played }
    }

    async fn learn(&mut self, start: &State, inputs: Vec<Input>) {
        self.lines.add(start, inputs).await;
        let (line, mut standards) = (self.lines.all.len() - 1, Vec::new());
        for (leg, known) in self.lines.all[line].legs.iter().enumerate() {
            let idea = Idea { opening: Vec::new(), leg: LegId { line, leg }, at: known.from };
            let forecast = self.imagine(&self.lines.all[line].states[known.from]).weigh(&idea, None).await;
            standards.push(forecast.map_or(CLEAN, |it| it.worth.max(CLEAN)));
        }
        self.standards.push(standards);
    }

    pub async fn plan(&mut self, state: &State, old: &Plan, random: &mut Rng) -> Plan {
        let played = (state.tick - old.made_at) as usize;
        let is_over = played >= old.lasts;
        let expected = old.legs[usize::from(is_over)];
        let rest = old.inputs.get(played..).filter(|rest| !rest.is_empty() && !old.is_idle);
        let best = if state.player.floor.is_some() {
            self.on_a_floor(state, expected, rest.filter(|_| !is_over), random).await
        } else {
            let known = expected.or(old.legs[0]).unwrap_or_else(|| self.lines.nearest_leg(state));
            Some(self.in_the_air(state, known, rest, random).await)
        };
        let made_at = state.tick;
        let Some(best) = best else {
            let (inputs, legs) = (vec![Input::NONE; STANDING], [expected; 2]);
            return Plan { made_at, inputs, lasts: STANDING, legs, is_idle: true };
        };
        let legs = [Some(best.leg), best.arrivals.first().and_then(|(_, next)| *next)];
        Plan { made_at, lasts: best.first_leg().len(), legs, inputs: best.inputs, is_idle: false }
    }

    async fn in_the_air(
        &self,
        state: &State,
        expected: LegId,
        rest: Option<&[Input]>,
        random: &mut Rng,
    ) -> Forecast {
        let (leg, nearest) = self.lines.flight_near(expected, state);
        let going_on = rest.map(|rest| Idea { opening: rest.to_vec(), leg, at: usize::MAX });
        let ideas = going_on.into_iter().chain(ideas::in_flight(leg, nearest, &self.lines));
        let best = self.best_of(ideas, state, PERFECT).await.expect("the nearest state is an idea");
        self.mended(best, state, self.skill.saves, random).await
    }

    /// None if she had best stand still.
    async fn on_a_floor(
        &mut self,
        state: &State,
        expected: Option<LegId>,
        rest: Option<&[Input]>,
        random: &mut Rng,
    ) -> Option<Forecast> {
        let can_rest = self.imagine(state).can_rest(state);
        let hesitation = if can_rest && rest.is_none() { self.skill.hesitation } else { 0 };
        let mut best = self.departure(state, expected, rest, hesitation).await;
        if let Some(known) = best.take() {
            let tries = if can_rest { SECOND_THOUGHTS } else { self.skill.saves };
            best = Some(self.mended(known, state, tries, random).await);
        }
        let will_do = |it: &Forecast| it.ending == Ending::Clean || !can_rest && !it.arrivals.is_empty();
        if !best.as_ref().is_some_and(will_do) && self.find_detour(state, can_rest).await {
            let first = LegId { line: self.lines.all.len() - 1, leg: 0 };
            let known = &self.lines.all[first.line];
            let idea =
                Idea { opening: known.inputs[..known.legs[0].to].to_vec(), leg: first, at: usize::MAX };
            return self.imagine(state).weigh(&idea, None).await;
        }
        if best.as_ref().is_some_and(|it| !it.arrivals.is_empty()) || self.imagine(state).can_stand(state) {
            return best.filter(|it| !it.arrivals.is_empty());
        }
        let leg = expected.unwrap_or_else(|| self.lines.nearest_leg(state));
        Some(self.in_the_air(state, leg, rest, random).await)
    }

    /// The first leg from this floor that she can make work, or else the best try at one.
    async fn departure(
        &self,
        state: &State,
        expected: Option<LegId>,
        rest: Option<&[Input]>,
        hesitation: usize,
    ) -> Option<Forecast> {
        let mut legs = self.lines.departures(state);
        legs.sort_by_key(|(leg, _)| Some(*leg) != expected);
        let mut best = None::<Forecast>;
        for (leg, _) in legs.into_iter().take(DEPARTURES) {
            let enough = self.standards[leg.line][leg.leg];
            let going_on = rest.filter(|_| Some(leg) == expected);
            let going_on = going_on.map(|rest| Idea { opening: rest.to_vec(), leg, at: usize::MAX });
            let others = std::iter::once_with(|| ideas::setting_off(leg, state, hesitation, &self.lines));
            let found = self.best_of(going_on.into_iter().chain(others.flatten()), state, enough).await;
            best = found.into_iter().chain(best).max_by_key(|it| it.worth);
            if best.as_ref().is_some_and(|it| it.ending == Ending::Clean) {
                break;
            }
        }
        best
    }

    async fn best_of(
        &self,
        ideas: impl Iterator<Item = Idea>,
        state: &State,
        enough: u32,
    ) -> Option<Forecast> {
        let mut best = None::<Forecast>;
        for idea in ideas {
            best = self.imagine(state).weigh(&idea, best.as_ref().map(|it| it.worth)).await.or(best);
            if best.as_ref().is_some_and(|it| it.worth >= enough) {
                break;
            }
        }
        best
    }

    /// Tries to save a plan that is going wrong.
    async fn mended(&self, mut best: Forecast, state: &State, tries: usize, random: &mut Rng) -> Forecast {
        for _ in 0..if best.ending == Ending::Clean { 0 } else { tries } {
            let idea = ideas::save(&best, state.controls.held, random);
            best = self.imagine(state).weigh(&idea, Some(best.worth)).await.unwrap_or(best);
            if best.worth == PERFECT {
                break;
            }
        }
        best
    }

    /// Whether she has learnt a new line from here.
    async fn find_detour(&mut self, state: &State, has_time: bool) -> bool {
        let square = tile_of(state.player.feet).map(|it| it.div_euclid(SPOT));
        let times = self.searched.entry((square, state.scene.flipped, state.scene.signals.sent)).or_default();
        *times += 1;
        if *times > DETOURS_A_SPOT {
            return false;
        }
        let insists = *times == 1 && (has_time || state.scene.clock == 0);
        let lines = &self.lines;
        let detours = match &mut self.detours {
            Some(detours) => detours,
            none => none.insert(Detours::new(lines.puzzle, &lines.all[0].inputs).await),
        };
        let left = lines.ticks_left(state).unwrap_or(u32::MAX);
        let rejoins = |state: &State| lines.ticks_left(state).is_some_and(|ticks| ticks + GAIN < left);
        let Some(inputs) = detours.find(state, &rejoins, insists).await else { return false };
        self.learn(state, inputs).await;
        true
    }
}
