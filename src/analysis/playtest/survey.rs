//! Plays everywhere that she can get to from the solver's routes, and keeps how she came to each rest, each
//! death and each checkpoint.
//!
//! Runs that have entered the fewest sections go first, and the earliest among them. So the first to come to a
//! place is one that skips, if any does.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rustc_hash::FxHashMap;

use super::sections::{Passage, Sections};
use super::ways::{Life, Ways, life_of, retry};
use super::{OnProgress, Subject};
use crate::analysis::dead_end::Rest;
use crate::analysis::footing::tile_of;
use crate::analysis::slices::{self, TICKS_A_SLICE, pause_every};
use crate::analysis::solver::{Branch, Brancher, Fingerprint, Move, Novelty, RESOLUTIONS, Sieve, inputs_of};
use crate::sim::{Input, ObjectId, Phase, State, step};

/// The states to expand for each tick of the route to the exit, and the bounds on them all.
const STATES_A_TICK: usize = 200;
const STATES: [usize; 2] = [200_000, 2_000_000];
const BATCH: usize = 128;
/// Fewer states than this are not worth handing to another thread.
const SHARE: usize = 16;
/// It branches from a route this often.
const SEED_TICKS: usize = 4;
/// Deaths are told apart by where she dies and where she last stood, to so many tiles.
const DEATH_TILES: [i32; 2] = [2, 8];

/// A run from the spawn, by its last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run(u32);

struct Node {
    parent: Run,
    by: Move,
    /// Its place in [`Survey::rests`].
    rest: Option<u32>,
    /// A death or the exit has followed it.
    leads_on: bool,
}

pub struct Resting {
    pub run: Run,
    pub state: State,
    pub leads_on: bool,
}

#[derive(Clone, Copy)]
pub struct Arrival {
    pub run: Run,
    pub passage: Passage,
    pub tick: u32,
}

#[derive(Default)]
pub struct Survey {
    nodes: Vec<Node>,
    /// In the order in which they were found.
    pub rests: Vec<Resting>,
    pub deaths: BTreeMap<[[i32; 2]; 2], Run>,
    pub lives: BTreeMap<Life, Run>,
    /// The arrival with the fewest sections at each checkpoint or the exit, by whether it has just left the map.
    pub arrivals: BTreeMap<(Option<ObjectId>, bool), Arrival>,
}

/// The end of a run, from which it can go on.
#[derive(Clone)]
struct Tip {
    run: Run,
    state: State,
    passage: Passage,
    last_stood: [i32; 2],
}

/// A tip that is one move on from its `run`.
struct Shoot {
    tip: Tip,
    by: Move,
    fingerprint: Fingerprint,
    rest: Option<Rest>,
    /// Her life before the move.
    life: Option<Life>,
}

/// Those that have entered one number of sections.
#[derive(Default)]
struct Layer {
    tips: Vec<Option<Box<Tip>>>,
    turns: BinaryHeap<Reverse<(Novelty, u32, usize)>>,
}

struct Surveyor<'a> {
    subject: Subject<'a>,
    sections: &'a Sections,
    brancher: Brancher<'a>,
    sieve: Sieve,
    layers: Vec<Layer>,
    rests: FxHashMap<Rest, u32>,
    found: Survey,
}

impl Survey {
    const SPAWN: Run = Run(0);

    pub async fn of(
        subject: Subject<'_>,
        ways: &Ways,
        sections: &Sections,
        on_progress: OnProgress<'_>,
    ) -> Self {
        let root = Node { parent: Self::SPAWN, by: Move::default(), rest: None, leads_on: true };
        let mut surveyor = Surveyor {
            subject,
            sections,
            brancher: Brancher::new(subject.stage(), subject.tuning, RESOLUTIONS[0]),
            sieve: Sieve::new(RESOLUTIONS[0]),
            layers: (0..=sections.count()).map(|_| Layer::default()).collect(),
            rests: FxHashMap::default(),
            found: Self { nodes: vec![root], ..Self::default() },
        };
        let state = subject.spawned();
        let start = Tip {
            run: Self::SPAWN,
            last_stood: tile_of(state.player.feet),
            state,
            passage: Passage::default(),
        };
        surveyor.queue(start.clone(), Novelty::Record);
        for (inputs, from) in ways.runs() {
            surveyor.follow(start.clone(), inputs, from).await;
        }
        let length = ways.to_exit.as_ref().map_or(0, Vec::len);
        surveyor.explore((length * STATES_A_TICK).clamp(STATES[0], STATES[1]), on_progress).await;
        surveyor.found
    }

    pub fn inputs(&self, run: Run) -> Vec<Input> {
        let runs = std::iter::successors(Some(run), |run| Some(self.nodes[run.0 as usize].parent));
        inputs_of(runs.take_while(|run| *run != Self::SPAWN).map(|run| self.nodes[run.0 as usize].by))
    }

    fn mark_as_leading_on(&mut self, mut run: Run) {
        while let node @ Node { leads_on: false, .. } = &mut self.nodes[run.0 as usize] {
            node.leads_on = true;
            node.rest.inspect(|at| self.rests[*at as usize].leads_on = true);
            run = node.parent;
        }
    }
}

impl Surveyor<'_> {
    /// Each layer has an equal share of the states that are left.
    async fn explore(&mut self, states: usize, on_progress: OnProgress<'_>) {
        let mut spent = 0;
        for layer in 0..self.layers.len() {
            let limit = spent + (states - spent.min(states)) / (self.layers.len() - layer);
            while spent < limit && !self.layers[layer].turns.is_empty() {
                let Layer { tips, turns } = &mut self.layers[layer];
                let next = (0..BATCH).map_while(|_| turns.pop());
                let batch =
                    Vec::from_iter(next.filter_map(|Reverse((.., at))| tips[at].take().map(|tip| *tip)));
                let grow = async |tip: &Tip| {
                    Vec::from_iter(self.brancher.branches(&tip.state).map(|branch| self.shoot(tip, branch)))
                };
                for shoots in slices::map(&batch, SHARE, grow).await {
                    for shoot in shoots {
                        self.take_up(shoot).await;
                    }
                }
                spent += batch.len();
                on_progress((spent as f32 / states as f32).min(1.0));
            }
            self.layers[layer] = Layer::default();
        }
    }

    async fn take_up(&mut self, mut shoot: Shoot) {
        let novelty = if shoot.tip.state.is_over() { None } else { self.sieve.admit(shoot.fingerprint) };
        let lives = self.found.lives.len();
        self.note(&mut shoot, novelty.is_some());
        if self.found.lives.len() > lives && !shoot.tip.state.is_over() {
            self.follow(shoot.tip.clone(), retry().collect(), 0).await;
        }
        if let Some(novelty) = novelty {
            self.queue(shoot.tip, novelty);
        }
    }

    /// Plays `inputs` on from `tip`, and queues states along the way after the first `from` ticks.
    async fn follow(&mut self, mut tip: Tip, inputs: Vec<Input>, from: usize) {
        for (played, input) in (1..).zip(inputs) {
            let mut state = tip.state.clone();
            step(&mut state, self.subject.stage(), self.subject.tuning, input);
            let mut shoot = self.shoot(&tip, Branch { by: Move { input, ticks: 1 }, state, is_still: false });
            self.note(&mut shoot, true);
            let is_new_phase = shoot.tip.state.player.phase != tip.state.player.phase;
            tip = shoot.tip;
            if played >= from && (played % SEED_TICKS == 0 || is_new_phase) && !tip.state.is_over() {
                self.queue(tip.clone(), Novelty::Record);
            }
            pause_every(TICKS_A_SLICE / 2, played).await;
        }
    }

    fn queue(&mut self, tip: Tip, novelty: Novelty) {
        let layer = &mut self.layers[tip.passage.entered.count_ones() as usize];
        layer.turns.push(Reverse((novelty, tip.state.tick, layer.tips.len())));
        layer.tips.push(Some(Box::new(tip)));
    }

    fn shoot(&self, from: &Tip, Branch { by, state, is_still }: Branch) -> Shoot {
        let (stage, player) = (self.subject.stage(), &state.player);
        let passage = self.sections.extend(from.passage, &state, stage);
        let stands = player.phase == Phase::Ground;
        let is_wedged = is_still && player.phase == Phase::Fall && !player.lifted;
        Shoot {
            by,
            fingerprint: self.brancher.fingerprint(&state, passage.left_map.is_some()),
            rest: (stands || is_wedged).then(|| Rest::of(&state, stage)),
            life: life_of(&from.state),
            tip: Tip {
                run: from.run,
                passage,
                last_stood: if stands { tile_of(player.feet) } else { from.last_stood },
                state,
            },
        }
    }

    /// Keeps what is new in `shoot`. If it `goes_on`, its tip becomes a run of its own.
    fn note(&mut self, Shoot { tip, by, rest, life, .. }: &mut Shoot, goes_on: bool) {
        let (found, Tip { state, passage, .. }) = (&mut self.found, &*tip);
        let (run, mut is_kept) = (Run(found.nodes.len() as u32), goes_on);
        let mut keep = || {
            is_kept = true;
            run
        };
        let rest = rest.map(|rest| {
            *self.rests.entry(rest).or_insert_with(|| {
                found.rests.push(Resting { run: keep(), state: state.clone(), leads_on: false });
                found.rests.len() as u32 - 1
            })
        });
        let is_retrying = state.player.phase == Phase::Dead
            && (by.input.holds(Input::RETRY) || state.player.phase_ticks > 0);
        if state.player.phase == Phase::Dead && !is_retrying {
            let places = [(tile_of(state.player.feet), DEATH_TILES[0]), (tip.last_stood, DEATH_TILES[1])];
            let key = places.map(|(tile, size)| tile.map(|it| it.div_euclid(size)));
            found.deaths.entry(key).or_insert_with(&mut keep);
        }
        let new_life = life_of(state).filter(|now| Some(*now) != *life && !state.is_finished());
        new_life.inspect(|now| _ = found.lives.entry(*now).or_insert_with(&mut keep));
        let has_arrived = new_life.is_some() || state.is_finished();
        if has_arrived {
            let key = (new_life.map(|life| life.0), passage.left_map.is_some());
            let rank = |passage: Passage, tick| (passage.entered.count_ones(), tick);
            if found
                .arrivals
                .get(&key)
                .is_none_or(|it| rank(*passage, state.tick) < rank(it.passage, it.tick))
            {
                found.arrivals.insert(key, Arrival { run: keep(), passage: *passage, tick: state.tick });
            }
        }
        if state.is_over() && !is_retrying || rest.is_some_and(|at| found.rests[at as usize].leads_on) {
            found.mark_as_leading_on(tip.run);
        }
        if is_kept {
            // What follows a Retry says nothing of the ways on from before it.
            found.nodes.push(Node { parent: tip.run, by: *by, rest, leads_on: is_retrying });
            tip.run = run;
        }
        if has_arrived {
            tip.passage.left_map = None;
        }
    }
}
