//! The ways that a player knows, cut into legs at each landing and each aid.

use std::ops::RangeInclusive;

use crate::analysis::footing::{Footing, Footings};
use crate::analysis::slices::{TICKS_A_SLICE, pause_every};
use crate::analysis::solver::Puzzle;
use crate::sim::geometry::{DT, TILE, units};
use crate::sim::{Event, Input, ObjectId, Point, Rect, Stage, State, step};

/// A difference of speed counts as the distance that it makes in this many ticks.
const SPEED_TICKS: f32 = 3.0;
/// A difference in footing or in air jumps counts as this distance.
const MISMATCH: i32 = 2 * TILE;
/// In choosing a leg, the way to it counts for this many ticks a tile, and a detour for this many more than the route.
const TICKS_A_TILE: u32 = 20;
const DETOUR_TICKS: u32 = 60;
/// The movers this near to a leg, or to the few after it, set the beat that she waits for.
const MOVER_NEAR: i32 = 4 * TILE;
const BEAT_LEGS: usize = 3;

/// What ends a leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waypoint {
    /// None for one that no line visits.
    Floor(Option<Footing>),
    Aid(ObjectId),
    /// The end of a line, in the middle of a floor.
    Walked,
    Exit,
}

pub struct Line {
    /// Before each input, and after the last.
    pub states: Vec<State>,
    pub inputs: Vec<Input>,
    pub legs: Vec<Leg>,
    /// Ticks from its end to the exit.
    beyond: u32,
}

/// All numbers are places in the line's states.
pub struct Leg {
    pub from: usize,
    /// If it begins on a floor: that, and her last state there.
    pub stay: Option<(Footing, usize)>,
    pub to: usize,
    pub end: Waypoint,
    /// The periods of the movers near it.
    pub rounds: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LegId {
    pub line: usize,
    pub leg: usize,
}

/// The first is the route.
pub struct Lines<'a> {
    pub puzzle: Puzzle<'a>,
    pub all: Vec<Line>,
    footings: Footings,
}

/// Her feet, as if the floor that she stands on had never moved.
pub fn on_floor(state: &State, stage: &Stage) -> Point {
    let State { player, scene, .. } = state;
    player.feet - player.floor.map_or(Point::ZERO, |id| stage.object(id).offset(scene, scene.clock))
}

/// As a distance.
fn unlikeness(one: &State, other: &State, stage: &Stage) -> i32 {
    let (a, b) = (&one.player, &other.player);
    let reach = |speed: f32| units(speed.abs() * SPEED_TICKS * DT);
    let apart =
        if a.floor == b.floor { on_floor(one, stage) - on_floor(other, stage) } else { a.feet - b.feet };
    let mismatches =
        i32::from(a.floor.is_some() != b.floor.is_some()) + i32::from(a.air_jumps != b.air_jumps);
    apart.x.abs() + apart.y.abs() + reach(a.vx() - b.vx()) + reach(a.vy - b.vy) + MISMATCH * mismatches
}

impl Line {
    /// The last of the states that are most like hers, and how unlike it is.
    pub fn nearest(&self, among: RangeInclusive<usize>, state: &State, stage: &Stage) -> (usize, i32) {
        let first = *among.start();
        let all = among.rev().map(|at| (at, unlikeness(&self.states[at], state, stage)));
        all.min_by_key(|(_, apart)| *apart).unwrap_or((first, 0))
    }

    fn rounds_near(&self, leg: usize, stage: &Stage) -> Vec<u32> {
        let to = self.legs[(leg + BEAT_LEGS).min(self.legs.len()) - 1].to;
        let path = Rect::around(self.states[self.legs[leg].from..=to].iter().map(|it| it.player.feet));
        let near = stage.objects().filter_map(|(_, object)| {
            let period = object.period()?.max(1);
            object.area().grown(MOVER_NEAR, MOVER_NEAR).overlaps(path).then_some(period)
        });
        let mut rounds: Vec<u32> = near.collect();
        rounds.sort_unstable();
        rounds.dedup();
        rounds
    }
}

impl<'a> Lines<'a> {
    pub fn new(puzzle: Puzzle<'a>) -> Self {
        Self { puzzle, all: Vec::new(), footings: Footings::default() }
    }

    /// `inputs` lead to the exit, or to a floor from which a line goes on.
    pub async fn add(&mut self, start: &State, mut inputs: Vec<Input>) {
        let Puzzle { stage, tuning, .. } = self.puzzle;
        let (mut state, mut states, mut legs) = (start.clone(), vec![start.clone()], Vec::<Leg>::new());
        let mut floor = self.footings.survey_in_slices(start, stage).await;
        let mut stay = floor.map(|footing| (footing, 0));
        for (to, input) in (1..).zip(&inputs) {
            pause_every(TICKS_A_SLICE, to).await;
            let events = step(&mut state, stage, tuning, *input);
            self.footings.survey_in_slices(&state, stage).await;
            states.push(state.clone());
            if let Some(end) = self.waypoint(&mut floor, &state, &events) {
                let from = legs.last().map_or(0, |leg| leg.to);
                legs.push(Leg { from, stay: stay.take(), to, end, rounds: Vec::new() });
            }
            stay = floor.map(|footing| (footing, to)).or(stay);
            if state.is_finished() {
                break;
            }
        }
        inputs.truncate(states.len() - 1);
        // A detour may rejoin further along a floor that she is walking on.
        let from = legs.last().map_or(0, |leg| leg.to);
        if from < inputs.len() {
            let stay = stay.map(|(footing, last)| (footing, last.min(inputs.len() - 1)));
            legs.push(Leg { from, stay, to: inputs.len(), end: Waypoint::Walked, rounds: Vec::new() });
        }
        let mut line = Line { beyond: self.ticks_left(&state).unwrap_or(0), states, inputs, legs };
        for leg in 0..line.legs.len() {
            line.legs[leg].rounds = line.rounds_near(leg, stage);
        }
        self.all.push(line);
    }

    pub fn get(&self, id: LegId) -> (&Line, &Leg) {
        (&self.all[id.line], &self.all[id.line].legs[id.leg])
    }

    pub fn under(&self, state: &State) -> Option<Footing> {
        self.footings.under(state, self.puzzle.stage)
    }

    /// The one, if any, that the tick into `state` came to. `floor` is kept up to date.
    pub fn waypoint(&self, floor: &mut Option<Footing>, state: &State, events: &[Event]) -> Option<Waypoint> {
        let before = std::mem::replace(floor, self.under(state));
        if state.is_finished() {
            return Some(Waypoint::Exit);
        }
        let has_landed = events.iter().any(|event| matches!(event, Event::Land { .. }));
        if state.player.floor.is_some() && (*floor != before || has_landed) {
            return Some(Waypoint::Floor(*floor));
        }
        events.iter().find_map(|event| match *event {
            Event::Key(id) | Event::Spring(id) | Event::Bounce(id) | Event::Bump(id) => {
                Some(Waypoint::Aid(id))
            }
            Event::Switch(id) | Event::Strike(id) => Some(Waypoint::Aid(id)),
            _ => None,
        })
    }

    /// The legs that she could set off on from this floor, each with about the ticks to the exit that way.
    pub fn departures(&self, state: &State) -> Vec<(LegId, u32)> {
        let (footing, sent, mut found) = (self.under(state), state.scene.signals.sent, Vec::new());
        for (number, line) in self.all.iter().enumerate() {
            for (leg, Leg { from, stay, .. }) in line.legs.iter().enumerate() {
                let Some((_, last)) = stay.filter(|(it, _)| Some(*it) == footing) else { continue };
                if sent.holds(line.states[*from].scene.signals.sent) {
                    let (at, apart) = line.nearest(*from..=last, state, self.puzzle.stage);
                    let extra = (apart / TILE) as u32 * TICKS_A_TILE + DETOUR_TICKS * u32::from(number > 0);
                    found.push((
                        LegId { line: number, leg },
                        line.beyond + (line.inputs.len() - at) as u32 + extra,
                    ));
                }
            }
        }
        found.sort_by_key(|(_, ticks)| *ticks);
        found
    }

    pub fn ticks_left(&self, state: &State) -> Option<u32> {
        self.departures(state).first().map(|(_, ticks)| *ticks)
    }

    /// The leg near `expected` that she seems to be flying, and the state of it that is most like hers.
    pub fn flight_near(&self, expected: LegId, state: &State) -> (LegId, usize) {
        let line = &self.all[expected.line];
        let legs = expected.leg.saturating_sub(1)..=(expected.leg + 1).min(line.legs.len() - 1);
        let nearest = legs.map(|leg| {
            let Leg { from, to, .. } = line.legs[leg];
            let (at, apart) = line.nearest(from..=to - 1, state, self.puzzle.stage);
            (apart + if leg == expected.leg { 0 } else { TILE / 2 }, leg, at)
        });
        let (_, leg, at) = nearest.min().expect("a line has a leg");
        (LegId { leg, ..expected }, at)
    }

    /// The leg of the route that passes nearest to her.
    pub fn nearest_leg(&self, state: &State) -> LegId {
        let route = &self.all[0];
        let at = route.nearest(0..=route.inputs.len() - 1, state, self.puzzle.stage).0;
        LegId { line: 0, leg: route.legs.partition_point(|leg| leg.to <= at) }
    }

    /// The route's state at the spawn, and as each checkpoint becomes hers.
    pub fn section_starts(&self) -> Vec<State> {
        let sections = self.all[0].states.chunk_by(|a, b| a.scene.checkpoint == b.scene.checkpoint);
        sections.map(|states| states[0].clone()).collect()
    }
}
