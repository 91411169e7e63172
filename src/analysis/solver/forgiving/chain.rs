//! Chooses the legs: a best-first search over landings, in which a narrower window costs far more
//! than a longer way. A leg is polished only when it would be the next to be taken.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::flights::destinations;
use super::ground::{Ground, LegEnd};
use super::hint::Hint;
use super::leg::{GENEROUS, Landing, Task};
use super::polish::{Effort, polish};
use crate::analysis::solver::guide::Guide;
use crate::analysis::solver::{Budget, Limits, OnProgress, Puzzle, SearchProgress, solve_in_slices};
use crate::sim::{Input, State, Tuning};

/// Ranks are in ticks of the way left. A tick of the narrowest window is worth this many, and fewer
/// once it is comfortable.
const WIDTH_WORTH: [u32; 2] = [400, 150];
const COMFORTABLE: u32 = 11;
/// For going on at speed, so that she does so only where it is needed.
const MOMENTUM: u32 = 100;
/// Times the square of the times that a place has been left already.
const REPEAT: u32 = 150;
/// A landing this much further from the goal than the best is less likely to help.
const FAR_BEHIND: u32 = 300;
/// After this many departures that got no nearer, she takes the best leg that does, however narrow.
/// If there is none, the plain solver is asked the way.
const STUCK: u32 = 30;
const MOST_RESCUES: usize = 6;
const RESCUE_PATIENCE: u64 = 20_000;

/// The end of a chain of legs.
struct Link {
    parent: Option<usize>,
    /// From the parent's landing to this one.
    inputs: Vec<Input>,
    landing: Landing,
    place: Option<LegEnd>,
    /// The narrowest window and the cost of the whole chain, and the guide's estimate of the rest.
    width: u32,
    cost: u32,
    left: u32,
    /// Other ways here, while they may still be polished. Until the first time, the figures are hopes.
    seeds: Vec<Vec<Input>>,
    polished: Option<Effort>,
    is_open: bool,
}

pub struct Chain<'a, 'b> {
    ground: &'b mut Ground<'a>,
    guide: &'b Guide<'a>,
    hints: Vec<Hint>,
    random: Rng,
    links: Vec<Link>,
    /// The width with which she has left each place, each time.
    departures: FxHashMap<Option<LegEnd>, Vec<u32>>,
    /// The link nearest to the goal that she has left, and the departures since it was found.
    nearest: usize,
    stuck: u32,
    /// The width that she has had to settle for. More is of no use to the route.
    ceiling: u32,
    /// On skates, against a chaser and on every other attempt: combinations count as generous.
    hurries: bool,
    rescued: Vec<usize>,
}

/// No route that has a combination can be wider than its window.
pub fn generous_in_a_hurry(tuning: &Tuning) -> u32 {
    (2 * u32::from(tuning.combination_ticks) + 1).clamp(COMFORTABLE, GENEROUS)
}

impl<'a, 'b> Chain<'a, 'b> {
    pub fn new(
        ground: &'b mut Ground<'a>,
        guide: &'b Guide<'a>,
        start: &State,
        hints: Vec<Hint>,
        seed: u64,
    ) -> Self {
        let puzzle = ground.puzzle;
        let start = Link {
            parent: None,
            inputs: Vec::new(),
            landing: Landing { state: start.clone(), tail: Vec::new() },
            place: ground.place(start),
            width: GENEROUS,
            cost: 0,
            left: guide.estimate(start),
            seeds: Vec::new(),
            polished: Some(Effort::Great),
            is_open: true,
        };
        let hurries = puzzle.tuning.skates && (!puzzle.stage.chasers.is_empty() || seed.is_multiple_of(2));
        Self {
            hints,
            ground,
            guide,
            random: Rng::with_seed(seed),
            links: vec![start],
            departures: FxHashMap::default(),
            nearest: 0,
            stuck: 0,
            ceiling: if hurries { generous_in_a_hurry(puzzle.tuning) } else { GENEROUS },
            hurries,
            rescued: Vec::new(),
        }
    }

    /// The route, and whether all of it is polished. None if there is nothing better to offer than the plain one.
    pub async fn search(
        mut self,
        budget: &Budget,
        on_progress: OnProgress<'_>,
    ) -> Option<(Vec<Input>, bool)> {
        let mut rescue = None;
        while !budget.is_out_of_time() {
            let Some(at) = self.next() else {
                if self.rescued.len() == MOST_RESCUES {
                    break;
                }
                rescue = self.rescue(budget).await.or(rescue);
                continue;
            };
            let link = &self.links[at];
            let narrows = link.parent.is_some_and(|parent| link.width < self.links[parent].width);
            match link.polished {
                None => self.polish(at, Effort::Usual, budget).await,
                Some(Effort::Usual) if narrows => self.polish(at, Effort::Great, budget).await,
                Some(Effort::Great) if narrows && link.width < COMFORTABLE => {
                    self.polish(at, Effort::Utmost, budget).await
                }
                _ if link.place == Some(LegEnd::Goal) => return Some((self.inputs(at), true)),
                _ => self.depart(at).await,
            }
            let share = 1.0 - self.links[self.nearest].left as f32 / self.links[0].left.max(1) as f32;
            on_progress(SearchProgress { share, states: self.links.len() as u64 });
        }
        rescue.map(|inputs| (inputs, false))
    }

    /// A way to the goal or to a landing that `will_do`, with little polish, in about `work` ticks of play.
    pub async fn search_briefly(
        mut self,
        will_do: &dyn Fn(&State) -> bool,
        work: u64,
        budget: &Budget,
    ) -> Option<Vec<Input>> {
        let limit = self.ground.work.get() + work;
        let is_end = |link: &Link| {
            link.parent.is_some() && (link.place == Some(LegEnd::Goal) || will_do(&link.landing.state))
        };
        self.ceiling = self.ceiling.min(COMFORTABLE);
        loop {
            let ends = (0..self.links.len()).filter(|at| self.links[*at].is_open && is_end(&self.links[*at]));
            let next = self.next().filter(|_| self.ground.work.get() < limit);
            let at = next.or_else(|| ends.min_by_key(|at| self.rank(*at)))?;
            match self.links[at].polished {
                None => self.polish(at, Effort::Usual, budget).await,
                _ if is_end(&self.links[at]) => return Some(self.inputs(at)),
                _ => self.depart(at).await,
            }
        }
    }

    fn next(&self) -> Option<usize> {
        let helps = |link: &Link| self.stuck <= STUCK || link.left < self.links[self.nearest].left;
        let open = (0..self.links.len()).filter(|at| self.links[*at].is_open && helps(&self.links[*at]));
        open.min_by_key(|at| self.rank(*at))
    }

    /// Lower is better.
    fn rank(&self, at: usize) -> u64 {
        let link = &self.links[at];
        let width = link.width.min(self.ceiling);
        let earlier = self.departures.get(&link.place).into_iter().flatten();
        let repeats = earlier.filter(|earlier| **earlier >= width).count() as u64;
        let behind = link.left.saturating_sub(self.links[self.nearest].left);
        let narrowness = WIDTH_WORTH[0] * COMFORTABLE.saturating_sub(width)
            + WIDTH_WORTH[1] * (GENEROUS - width.max(COMFORTABLE));
        let momentum =
            if link.place.is_some_and(LegEnd::keeps_momentum) && !self.hurries { MOMENTUM } else { 0 };
        u64::from(narrowness + momentum + link.cost / 4)
            + u64::from(link.left)
            + 2 * u64::from(behind.saturating_sub(FAR_BEHIND))
            + repeats * repeats * (u64::from(REPEAT) + 4 * u64::from(behind))
    }

    fn left_at(&self, place: LegEnd, state: &State) -> u32 {
        let (mut state, tuning) = (state.clone(), self.ground.puzzle.tuning);
        if tuning.skates && !place.keeps_momentum() {
            state.player.run = state.player.run.clamp(-tuning.run_speed, tuning.run_speed);
            state.player.skating.since_spin = None;
        }
        if place == LegEnd::Goal { 0 } else { self.guide.estimate(&state) }
    }

    async fn depart(&mut self, at: usize) {
        let link = &self.links[at];
        self.departures.entry(link.place).or_default().push(link.width);
        if self.stuck > STUCK {
            self.ceiling = self.ceiling.min(link.width);
        }
        self.stuck += 1;
        if link.left < self.links[self.nearest].left {
            (self.nearest, self.stuck) = (at, 0);
        }
        for destination in destinations(&link.landing, &self.hints, self.ground, &mut self.random).await {
            self.offer(at, destination.place, destination.state.clone(), destination.seeds());
        }
    }

    fn offer(&mut self, parent: usize, place: LegEnd, state: State, seeds: Vec<Vec<Input>>) {
        let Link { width, cost, .. } = self.links[parent];
        let ticks = seeds.iter().map(Vec::len).min().unwrap_or(0) as u32;
        self.links.push(Link {
            parent: Some(parent),
            inputs: Vec::new(),
            place: Some(place),
            width,
            cost: cost + ticks / 2,
            left: self.left_at(place, &state),
            landing: Landing { state, tail: Vec::new() },
            seeds,
            polished: None,
            is_open: true,
        });
    }

    async fn polish(&mut self, at: usize, effort: Effort, budget: &Budget) {
        let mut seeds = std::mem::take(&mut self.links[at].seeds);
        let (Some(parent), Some(to)) = (self.links[at].parent, self.links[at].place) else { return };
        let Link { width, cost, ref landing, .. } = self.links[parent];
        let leg =
            polish(&seeds, Task { from: landing, to }, effort, self.ground, &mut self.random, budget).await;
        let Some(leg) = leg else { return self.links[at].is_open = false };
        let landing = leg.landing();
        seeds.insert(0, leg.inputs.clone());
        self.links[at] = Link {
            inputs: leg.inputs[..leg.arrives()].to_vec(),
            width: width.min(leg.width),
            cost: cost + leg.cost,
            left: self.left_at(to, &landing.state),
            landing,
            seeds,
            polished: Some(effort),
            ..self.links[at]
        };
    }

    /// Learns from a plain route onward from the nearest landing, or from one before it if that has
    /// been tried. Returns the whole route that way.
    async fn rescue(&mut self, budget: &Budget) -> Option<Vec<Input>> {
        let mut chain = std::iter::successors(Some(self.nearest), |at| self.links[*at].parent);
        let at = chain.find(|at| !self.rescued.contains(at)).unwrap_or(0);
        self.rescued.push(at);
        self.stuck = 0;
        let Landing { state: mut start, tail } = self.links[at].landing.clone();
        tail.iter().all(|input| self.ground.step(&mut start, *input)).then_some(())?;
        let limits = Limits { time: budget.time_left(), patience: Some(RESCUE_PATIENCE), ..budget.limits };
        let onward = solve_in_slices(Puzzle { start: &start, ..self.ground.puzzle }, limits, &|_| {})
            .await
            .ok()?
            .inputs;
        self.hints.extend(Hint::all_in(&onward, &start, self.ground).await);

        for (tick, input) in onward.iter().enumerate() {
            self.ground.step(&mut start, *input);
            if let Some(place) =
                self.ground.place(&start).filter(|it| !self.departures.contains_key(&Some(*it)))
            {
                self.offer(at, place, start, vec![[&tail, &onward[..=tick]].concat()]);
                break;
            }
        }
        Some([self.inputs(at), tail, onward].concat())
    }

    /// From the start to that link's landing.
    fn inputs(&self, at: usize) -> Vec<Input> {
        let chain: Vec<usize> = std::iter::successors(Some(at), |at| self.links[*at].parent).collect();
        chain.iter().rev().flat_map(|at| &self.links[*at].inputs).copied().collect()
    }
}
