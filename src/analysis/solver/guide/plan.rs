//! The order in which to ring switches and strike rivals, found on the model.
//!
//! She goes to whichever is nearest, and takes that back if it leaves no way on. Then each stop that the
//! way is no longer without is left out.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::flood::{POSES_A_SLICE, UNREACHED};
use super::machinery::Machinery;
use super::model::{Model, OUT_OF_REACH, Pose};
use super::{LOST, poses_at};
use crate::analysis::slices::pause_every;
use crate::analysis::solver::{Budget, Puzzle};
use crate::sim::signal::Senders;
use crate::sim::{ObjectId, Stage};

/// Stops are taken back until each pose of the model has been tried this often, or this many in all.
const ROUNDS: usize = 12;
const LEAST_WORK: usize = 4_000_000;

/// How far she has got. The guide has a field for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Milestone {
    /// Of the notes, in their order.
    pub fetched: usize,
    pub sent: Senders,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stop {
    Start,
    Sender(ObjectId),
    Note(ObjectId),
    End,
}

/// Her on leaving a stop.
#[derive(Clone)]
struct Visit {
    stop: Stop,
    milestone: Milestone,
    /// Since the start.
    cost: u32,
    /// For each switch that she has rung, the cost at which it runs out.
    lapses: Vec<(Senders, u32)>,
}

pub struct Planner<'a, 'b> {
    pub puzzle: Puzzle<'a>,
    pub model: &'b mut Model<'a>,
    pub notes: &'b [ObjectId],
    /// The poses that are at the goal.
    pub ends: &'b [usize],
    pub budget: &'b Budget,
    /// Poses tried so far.
    pub work: usize,
}

impl Planner<'_, '_> {
    /// In the order in which she comes to them. With a timed switch on, there is one for when it has run out.
    pub async fn milestones(mut self) -> Vec<Milestone> {
        let Puzzle { stage, start, .. } = self.puzzle;
        let (sent, timed) = (start.scene.signals.sent, stage.wiring.timed);
        let mut milestones =
            Vec::from_iter((0..=self.notes.len()).map(|fetched| Milestone { fetched, sent }));
        let lapses = stage.wiring.among(sent & timed).map(|id| lapse(id, 0, stage)).collect();
        let first = Visit { stop: Stop::Start, milestone: milestones[0], cost: 0, lapses };
        // If the model sees no way, it is wrong or there is none: then the least impossible is wanted.
        for limit in [OUT_OF_REACH, LOST].into_iter().filter(|_| !stage.wiring.senders.is_empty()) {
            if let Some(visits) = self.any_way(first.clone(), limit).await {
                milestones =
                    self.shortened(visits, limit).await.iter().map(|visit| visit.milestone).collect();
                break;
            }
        }
        let mut seen = FxHashSet::default();
        let with_lapsed =
            milestones.into_iter().flat_map(|it| [Milestone { sent: it.sent & !timed, ..it }, it]);
        with_lapsed.filter(|milestone| seen.insert(*milestone)).collect()
    }

    /// No leg of it costs as much as `limit`.
    async fn any_way(&mut self, first: Visit, limit: u32) -> Option<Vec<Visit>> {
        let most_work = self.work + LEAST_WORK.max(ROUNDS * self.model.pose_count());
        let (mut untried, mut way) = (vec![self.stops_after(&first)], vec![first]);
        let mut seen = FxHashSet::default();
        while self.work < most_work && !self.budget.is_out_of_time() {
            let (from, stops) = (way.last()?, untried.last_mut()?);
            let Some(next) = self.nearest(from, stops, limit).await else {
                way.pop();
                untried.pop();
                continue;
            };
            stops.retain(|stop| *stop != next.stop);
            if next.stop == Stop::End {
                return Some([way, vec![next]].concat());
            } else if seen.insert((next.stop, next.milestone)) {
                untried.push(self.stops_after(&next));
                way.push(next);
            }
        }
        None
    }

    async fn shortened(&mut self, mut way: Vec<Visit>, limit: u32) -> Vec<Visit> {
        for at in (1..way.len()).rev() {
            let Stop::Sender(id) = way[at].stop else { continue };
            // The model may be wrong that she can get round it.
            if !self.puzzle.stage.object(id).sends().meets(self.model.chart.hindrances) {
                way = self.without(&way, at, limit).await.unwrap_or(way);
            }
        }
        way
    }

    /// None if it would be longer.
    async fn without(&mut self, way: &[Visit], at: usize, limit: u32) -> Option<Vec<Visit>> {
        let (mut shorter, most) = (way[..at].to_vec(), way.last()?.cost);
        for Visit { stop, .. } in &way[at + 1..] {
            let from = shorter.last()?;
            (self.stops_after(from).contains(stop) && !self.budget.is_out_of_time()).then_some(())?;
            shorter.push(self.nearest(from, &[*stop], limit.min(most - from.cost + 1)).await?);
        }
        Some(shorter)
    }

    fn stops_after(&self, visit: &Visit) -> Vec<Stop> {
        let (stage, Milestone { fetched, sent }) = (self.puzzle.stage, visit.milestone);
        let senders =
            stage.wiring.among(!sent | stage.wiring.timed).filter(|id| stage.object(*id).can_send(sent));
        senders
            .map(Stop::Sender)
            .filter(|stop| *stop != visit.stop)
            .chain([self.notes.get(fetched).map_or(Stop::End, |id| Stop::Note(*id))])
            .collect()
    }

    fn poses(&self, stop: Stop) -> Vec<(usize, Pose)> {
        match stop {
            Stop::Sender(id) | Stop::Note(id) => poses_at(self.puzzle.stage.object(id), self.model),
            Stop::Start => {
                let pose = self.model.pose_of(self.puzzle.start);
                let near = [0, -1, 1].map(|dy| pose.moved(0, dy)).into_iter();
                near.filter_map(|pose| Some((self.model.number(pose)?, pose))).take(1).collect()
            }
            Stop::End => Vec::new(),
        }
    }

    /// Dijkstra's algorithm, forward to the first of `stops`.
    async fn nearest(&mut self, from: &Visit, stops: &[Stop], limit: u32) -> Option<Visit> {
        let (stage, model) = (self.puzzle.stage, &*self.model);
        let (mut costs, mut stop_at) =
            (vec![UNREACHED; model.pose_count()], vec![u8::MAX; model.pose_count()]);
        for (index, stop) in (0..).zip(stops) {
            let ends = self.ends.iter().copied().filter(|_| *stop == Stop::End);
            self.poses(*stop).into_iter().map(|(at, _)| at).chain(ends).for_each(|at| stop_at[at] = index);
        }
        let mut waves = BTreeMap::from([(0, self.poses(from.stop))]);
        waves[&0].iter().for_each(|(at, _)| costs[*at] = 0);
        let mut charted = None;
        while let Some((cost, mut wave)) = waves.pop_first() {
            let sent = from.sent_after(cost);
            if charted.replace(sent) != Some(sent) {
                self.model.chart.set(Machinery::Sent(sent), stage).await;
            }
            let model = &*self.model;
            while let Some((at, pose)) = wave.pop() {
                self.work += 1;
                pause_every(POSES_A_SLICE / 4, self.work).await;
                if let Some(stop) = stops.get(usize::from(stop_at[at])) {
                    return Some(from.then(*stop, cost, stage));
                } else if costs[at] < cost || model.chart.tile(pose.cell).exit {
                    continue;
                }
                model.each_next(pose, &mut |next, more| {
                    if let Some(to) = model.number(next).filter(|to| cost + more < costs[*to].min(limit)) {
                        costs[to] = cost + more;
                        if more == 0 { &mut wave } else { waves.entry(cost + more).or_default() }
                            .push((to, next));
                    }
                });
            }
        }
        None
    }
}

impl Visit {
    fn sent_after(&self, more: u32) -> Senders {
        let over = self.lapses.iter().filter(|(_, end)| self.cost + more >= *end);
        self.milestone.sent & !over.map(|(switch, _)| *switch).collect::<Senders>()
    }

    fn then(&self, stop: Stop, more: u32, stage: &Stage) -> Self {
        let (cost, mut fetched, mut sent) = (self.cost + more, self.milestone.fetched, self.sent_after(more));
        let mut lapses = self.lapses.clone();
        match stop {
            Stop::Sender(id) => {
                sent = sent | stage.object(id).sends();
                lapses.retain(|(switch, _)| *switch != stage.object(id).sends());
                lapses.push(lapse(id, cost, stage));
            }
            Stop::Note(_) => fetched += 1,
            Stop::Start | Stop::End => {}
        }
        Self { stop, milestone: Milestone { fetched, sent }, cost, lapses }
    }
}

/// About how often a plan and its fields cover the model. A timed switch may be rung again after any stop.
pub fn most_floods(stage: &Stage) -> usize {
    (1 + stage.wiring.senders.len()) * (1 + stage.wiring.timed.count())
}

/// She is given a quarter as long again, since she may well be quicker than the model.
fn lapse(sender: ObjectId, rung_at: u32, stage: &Stage) -> (Senders, u32) {
    let object = stage.object(sender);
    (object.sends(), object.kind.absence().map_or(u32::MAX, |it| rung_at + it.ticks * 5 / 4))
}

/// The place of the last of `milestones` that she has done all of.
pub fn reached(milestones: &[Milestone], her: Milestone) -> usize {
    let is_done = |at: &usize| milestones[*at].fetched <= her.fetched && her.sent.holds(milestones[*at].sent);
    (0..milestones.len()).rfind(is_done).unwrap_or(0)
}
