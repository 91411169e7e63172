//! Estimates the ticks from a state to the goal, knowing walls, hazards, gravity and the aids.

mod chart;
mod deadline;
mod flight;
mod flood;
mod machinery;
mod model;
mod obstacle;
mod plan;
mod rough;
mod skating;
mod sliding;

use std::ops::BitOr;

use rustc_hash::FxHashSet;

use self::chart::{Chart, offsets_along};
use self::deadline::Deadline;
use self::flood::{Arrivals, CELLS_A_SLICE, Field, UNREACHED};
use self::machinery::Machinery;
pub use self::model::OUT_OF_REACH;
use self::model::{Model, Pose};
use self::plan::{Milestone, Planner, reached};
use super::movers::distance;
use super::{Budget, Goal, Puzzle, has_note};
use crate::analysis::slices::{self, pause_every};
use crate::sim::geometry::{TICKS_PER_SECOND, TILE, tiles};
use crate::sim::objects::{Kind, Object};
use crate::sim::{Class, ObjectId, Phase, Rect, State};

/// Added where the model knows no way at all, and for each note that is then still to be fetched.
const LOST: u32 = 1 << 24;
const LOST_NOTE: u32 = 1 << 12;
/// Larger maps go without a model, whatever the memory limit: building it does not heed the time limit.
const MOST_TILES: usize = 1 << 20;
/// About how long she goes on drifting, in seconds.
const DRIFT_SECONDS: f32 = 0.6;
/// The rough model knows no speed, so it is read as far ahead as hers takes her in this time.
const LEAD_SECONDS: f32 = 0.3;
/// The full model is not used if its poses times [`plan::most_floods`] are more than this.
const MOST_WORK: usize = 64_000_000;

pub struct Guide<'a> {
    puzzle: Puzzle<'a>,
    /// The notes to fetch, in the order that looks best.
    pub notes: Vec<ObjectId>,
    /// The exits, or the checkpoint that is the goal.
    ends: Vec<Rect>,
    /// Each note that she fetches, and each signal that she needs, makes a new one.
    milestones: Vec<Milestone>,
    /// For each milestone.
    deadlines: Vec<Vec<Deadline>>,
    /// The whole way that is left from each milestone.
    fields: Option<(Model<'a>, Vec<Field>)>,
}

impl<'a> Guide<'a> {
    pub async fn new(puzzle: Puzzle<'a>, budget: &Budget) -> Self {
        let notes = puzzle.notes().into_iter().filter(|note| !has_note(puzzle.start, *note)).collect();
        let ends = match puzzle.goal {
            Goal::Checkpoint(id) => vec![puzzle.stage.object(id).bounds],
            _ => puzzle.stage.objects_of(Class::Exit).map(|(_, exit)| exit.bounds).collect(),
        };
        let mut guide =
            Self { puzzle, notes, ends, milestones: Vec::new(), deadlines: Vec::new(), fields: None };
        guide.fields = guide.survey(false, budget).await;
        if guide.fields.is_none() && budget.allows_rough_model && !budget.is_out_of_time() {
            guide.fields = guide.survey(true, budget).await;
        }
        guide
    }

    /// Puts the notes in order too. None if there is not the memory or the time.
    async fn survey(&mut self, is_rough: bool, budget: &Budget) -> Option<(Model<'a>, Vec<Field>)> {
        let Puzzle { stage, tuning, .. } = self.puzzle;
        let [width, height] = Chart::size(stage);
        (width as usize * height as usize <= MOST_TILES).then_some(())?;
        let most_poses = |fields: usize| budget.limits.memory / 2 / (Arrivals::BYTES_A_POSE + 4 * fields);
        let can_give_way = !is_rough && budget.allows_rough_model;
        let in_time = if can_give_way { MOST_WORK / plan::most_floods(stage) } else { usize::MAX };
        let mut model =
            Model::new(stage, tuning, is_rough, in_time.min(most_poses(self.notes.len() + 1))).await?;
        let poses = model.pose_count();
        let mut arrivals = Arrivals::new(&model).await;
        let ends = self.poses_at_goal(&model).await;
        let flood_ends = async |arrivals: &Arrivals| arrivals.flood(ends.iter().map(|pose| (*pose, 0))).await;
        let mut to_end = None;
        if self.notes.len() > 1 {
            let to_end = to_end.insert(flood_ends(&arrivals).await);
            self.notes = self.tour(&model, &arrivals, to_end, budget).await?;
        }
        let (puzzle, notes) = (self.puzzle, &self.notes);
        self.milestones =
            Planner { puzzle, model: &mut model, notes, ends: &ends, budget, work: 0 }.milestones().await;
        (poses <= most_poses(self.milestones.len())).then_some(())?;
        let mut fields = vec![Field::new(); self.milestones.len()];
        for (at, milestone) in self.milestones.iter().enumerate().rev() {
            if let Some(field) = to_end.take().filter(|_| stage.wiring.wired.is_empty()) {
                fields[at] = field;
                continue;
            }
            (at + 1 == fields.len() || !budget.is_out_of_time()).then_some(())?;
            model.chart.set(Machinery::Sent(milestone.sent), stage).await;
            arrivals.follow(&model).await;
            let ends = ends.iter().filter(|_| milestone.fetched == notes.len()).map(|pose| (*pose, 0));
            fields[at] = arrivals.flood(ends.chain(self.ways_on(at, &model, &fields))).await;
        }
        for at in 0..fields.len() {
            self.deadlines.push(Deadline::all(at, &self.milestones, &fields, stage).await);
        }
        // Or, reading a field, she would be taken to be as good as through a gate that she stands against.
        model.chart.set(Machinery::Barred, stage).await;
        Some((model, fields))
    }

    async fn poses_at_goal(&self, model: &Model<'_>) -> Vec<usize> {
        let goal = self.puzzle.goal;
        if let Goal::Checkpoint(id) = goal {
            return numbers_at(self.puzzle.stage.object(id), model);
        }
        let mut ends = Vec::new();
        for (done, cell) in model.cells().iter().enumerate() {
            pause_every(CELLS_A_SLICE, done).await;
            let is_exit = model.chart.tile(*cell).exit;
            if is_exit || matches!(goal, Goal::Note(_)) {
                model.each_pose(*cell, |number, pose| {
                    ends.extend((is_exit || model.is_safe(pose)).then_some(number))
                });
            }
        }
        ends
    }

    /// The poses in which she passes from one milestone to a later one, each with what is left from there.
    fn ways_on(&self, from: usize, model: &Model, fields: &[Field]) -> Vec<(usize, u32)> {
        let (stage, here @ Milestone { fetched, sent }) = (self.puzzle.stage, self.milestones[from]);
        let note =
            self.notes.get(fetched).map(|id| (stage.object(*id), Milestone { fetched: fetched + 1, sent }));
        let senders = stage.wiring.among(!sent).map(|id| stage.object(id)).filter(|it| it.can_send(sent));
        let mut ways = Vec::new();
        for (object, after) in
            senders.map(|it| (it, Milestone { sent: sent | it.sends(), ..here })).chain(note)
        {
            let to = reached(&self.milestones, after);
            for (number, pose) in poses_at(object, model).into_iter().filter(|_| to > from) {
                let thrown = match object.kind {
                    Kind::Rival(rival) => model.number(model.thrown(pose, rival.height)),
                    _ => None,
                };
                // Even if the model sees no way on from there, it can lead her there.
                ways.push((number, fields[to][thrown.unwrap_or(number)].min(LOST / 2)));
            }
        }
        ways
    }

    /// Puts each note where it lengthens the way least.
    async fn tour(
        &self,
        model: &Model<'_>,
        arrivals: &Arrivals,
        to_end: &Field,
        budget: &Budget,
    ) -> Option<Vec<ObjectId>> {
        let stops: Vec<Vec<usize>> =
            self.notes.iter().map(|note| numbers_at(self.puzzle.stage.object(*note), model)).collect();
        let costs_from_stops = |field: &Field| -> Vec<i64> {
            let least = |poses: &Vec<usize>| poses.iter().map(|pose| field[*pose]).min().unwrap_or(UNREACHED);
            let from_start = self.read(model, field, self.puzzle.start);
            stops.iter().map(least).chain([from_start]).map(|cost| cost.min(LOST).into()).collect()
        };
        let flood = async |poses: &Vec<usize>| {
            let field =
                (!budget.is_out_of_time()).then(|| arrivals.flood(poses.iter().map(|pose| (*pose, 0))))?;
            Some(costs_from_stops(&field.await))
        };
        // By where it leads, and then by where it is from. The last of each is the end and the start.
        let mut costs: Vec<Vec<i64>> =
            slices::map(&stops, 1, flood).await.into_iter().collect::<Option<_>>()?;
        costs.push(costs_from_stops(to_end));
        let outside = stops.len();

        let mut order = vec![outside, outside];
        for note in 0..outside {
            let detour = |at: &usize| {
                let (from, to) = (order[at - 1], order[*at]);
                costs[note][from] + costs[to][note] - costs[to][from]
            };
            order.insert((1..order.len()).min_by_key(detour)?, note);
        }
        Some(order.into_iter().filter_map(|note| self.notes.get(note).copied()).collect())
    }

    /// How many of the notes she has fetched in their order.
    pub fn fetched(&self, state: &State) -> usize {
        self.notes.iter().take_while(|note| has_note(state, **note)).count()
    }

    pub fn estimate(&self, state: &State) -> u32 {
        let (next, sent) = (self.fetched(state), state.scene.signals.sent);
        let known = self.fields.as_ref().map_or(UNREACHED, |(model, fields)| {
            let at = reached(&self.milestones, Milestone { fetched: next, sent });
            let has_strayed = sent.meets(model.chart.hindrances & !self.milestones[at].sent);
            let mut left = self.read(model, &fields[at], state);
            let missed =
                self.deadlines[at].iter().filter_map(|it| it.missed(left, &state.scene, self.puzzle.stage));
            if let Some(missed) = missed.reduce(BitOr::bitor) {
                let lapsed = reached(&self.milestones, Milestone { fetched: next, sent: sent & !missed });
                left = self.read(model, &fields[lapsed], state);
            }
            left.saturating_mul(model.optimism()).saturating_add(if has_strayed { OUT_OF_REACH } else { 0 })
        });
        if known != UNREACHED {
            return known;
        }
        let ticks_to = |bounds: &Rect| {
            let far = tiles(distance(*bounds, state.player.feet));
            (far / self.puzzle.tuning.run_speed * TICKS_PER_SECOND as f32) as u32
        };
        let direct = match self.notes.get(next) {
            Some(note) => ticks_to(&self.puzzle.stage.object(*note).bounds),
            None => self.ends.iter().map(ticks_to).min().unwrap_or(0),
        };
        LOST + LOST_NOTE * (self.notes.len() - next) as u32 + direct
    }

    /// The better of the two columns that she is between, with the ticks to reach it.
    fn read(&self, model: &Model, field: &Field, state: &State) -> u32 {
        let (player, pose) = (&state.player, model.pose_of(state));
        let off_centre = player.feet.x - model.chart.feet(pose.cell).x;
        let side = if off_centre < 0 { -1 } else { 1 };
        let ticks = |far: i32| (tiles(far) * model.flight.stride) as u32;
        let mut best = UNREACHED;
        let mut consider = |pose: Pose, cost: u32| {
            let mut heed = |pose: Pose| {
                best = best
                    .min(model.number(pose).map_or(UNREACHED, |number| field[number].saturating_add(cost)));
            };
            heed(pose);
            if self.puzzle.tuning.skates && !model.is_rough {
                model.each_fast_pose(pose, player, heed);
            }
        };
        let drift = if player.phase == Phase::Ground { 0.0 } else { player.drift * DRIFT_SECONDS };
        let drift = if model.is_rough { drift + player.run * LEAD_SECONDS } else { drift };
        model.carried(pose, drift as i8, ticks(off_centre.abs()), &mut consider);
        if let Some(cost) = model.passage(pose, side) {
            consider(pose.moved(side, 0), cost + ticks(TILE - off_centre.abs()));
        }
        if model.number(pose).is_none() {
            [-1, 1].into_iter().for_each(|dy| consider(pose.moved(0, dy), 0));
        }
        best
    }

    pub fn bytes(&self) -> usize {
        self.fields.as_ref().map_or(0, |(model, fields)| 4 * model.pose_count() * fields.len())
    }
}

/// Those in which she may take, ring or strike it, each with its number.
fn poses_at(object: &Object, model: &Model) -> Vec<(usize, Pose)> {
    let needs_spin = match object.kind {
        Kind::Switch(switch) => switch.needs_spin,
        kind => matches!(kind, Kind::Rival(_)),
    };
    let mut bounds = object.bounds;
    bounds.max.y += TILE;
    let along = offsets_along(object).into_iter().flat_map(|it| model.chart.cells_over(bounds.moved(it)));
    let (mut poses, mut seen) = (Vec::new(), FxHashSet::default());
    for cell in along.filter(|cell| seen.insert(*cell)) {
        model.each_pose(cell, |number, pose| {
            poses.extend((pose.spinning || !needs_spin || model.is_rough).then_some((number, pose)))
        });
    }
    poses
}

fn numbers_at(object: &Object, model: &Model) -> Vec<usize> {
    poses_at(object, model).into_iter().map(|(number, _)| number).collect()
}
