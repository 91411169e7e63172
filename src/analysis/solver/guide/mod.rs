//! Estimates the ticks from a state to the goal, knowing walls, hazards, gravity and the aids.

mod chart;
mod flight;
mod flood;
mod model;
mod obstacle;
mod skating;

use self::chart::Chart;
use self::flood::{Arrivals, CELLS_A_SLICE, Field, UNREACHED};
pub use self::model::OUT_OF_REACH;
use self::model::{Model, Pose};
use super::movers::distance;
use super::{Budget, Goal, Puzzle, has_note};
use crate::analysis::slices::{self, pause_every};
use crate::sim::geometry::{TICKS_PER_SECOND, TILE, tiles};
use crate::sim::{Class, ObjectId, Phase, Rect, State};

/// Added where the model knows no way at all, and for each note that is then still to be fetched.
const LOST: u32 = 1 << 24;
const LOST_NOTE: u32 = 1 << 12;
/// Larger maps go without a model, whatever the memory limit: building it does not heed the time limit.
const MOST_TILES: usize = 1 << 20;
/// About how long she goes on drifting, in seconds.
const DRIFT_SECONDS: f32 = 0.6;

pub struct Guide<'a> {
    puzzle: Puzzle<'a>,
    /// The notes to fetch, in the order that looks best.
    pub notes: Vec<ObjectId>,
    /// The exits, or the checkpoint that is the goal.
    ends: Vec<Rect>,
    /// The whole way that is left, by way of each note and those after it, and lastly with all of them.
    fields: Option<(Model<'a>, Vec<Field>)>,
}

impl<'a> Guide<'a> {
    pub async fn new(puzzle: Puzzle<'a>, budget: &Budget) -> Self {
        let notes = puzzle.notes().into_iter().filter(|note| !has_note(puzzle.start, *note)).collect();
        let ends = match puzzle.goal {
            Goal::Checkpoint(id) => vec![puzzle.stage.object(id).bounds],
            _ => puzzle.stage.objects_of(Class::Exit).map(|(_, exit)| exit.bounds).collect(),
        };
        let mut guide = Self { puzzle, notes, ends, fields: None };
        guide.fields = guide.survey(budget).await;
        guide
    }

    /// Puts the notes in order too. None if there is not the memory or the time.
    async fn survey(&mut self, budget: &Budget) -> Option<(Model<'a>, Vec<Field>)> {
        let Puzzle { stage, tuning, goal, .. } = self.puzzle;
        let [width, height] = Chart::size(stage);
        let model =
            (width as usize * height as usize <= MOST_TILES).then(|| Model::new(stage, tuning))?.await;
        let bytes = model.pose_count() * (Arrivals::BYTES_A_POSE + 4 * (self.notes.len() + 1));
        let arrivals = (bytes <= budget.limits.memory / 2).then(|| Arrivals::new(&model))?.await;

        let mut ends = Vec::new();
        let mut cells = model.cells();
        if let Goal::Checkpoint(id) = goal {
            ends.extend(self.poses_at(id, &model).into_iter().map(|pose| (pose, 0)));
            cells = &[];
        }
        for (done, cell) in cells.iter().enumerate() {
            pause_every(CELLS_A_SLICE, done).await;
            let is_exit = model.chart.tile(*cell).exit;
            if is_exit || matches!(goal, Goal::Note(_)) {
                model.each_pose(*cell, |number, pose| {
                    ends.extend((is_exit || model.is_safe(pose)).then_some((number, 0)))
                });
            }
        }
        let mut fields = vec![arrivals.flood(ends).await];
        if self.notes.len() > 1 {
            self.notes = self.tour(&model, &arrivals, &fields[0], budget).await?;
        }
        for note in self.notes.iter().rev() {
            let poses = (!budget.is_out_of_time()).then(|| self.poses_at(*note, &model))?;
            // Even if the model sees no way on from a note, it can lead her there.
            let onward = poses.into_iter().map(|pose| (pose, fields[0][pose].min(LOST / 2)));
            fields.insert(0, arrivals.flood(onward).await);
        }
        Some((model, fields))
    }

    fn poses_at(&self, object: ObjectId, model: &Model) -> Vec<usize> {
        let mut bounds = self.puzzle.stage.object(object).bounds;
        bounds.max.y += TILE;
        let mut poses = Vec::new();
        model.chart.cells_over(bounds).for_each(|cell| model.each_pose(cell, |number, _| poses.push(number)));
        poses
    }

    /// Puts each note where it lengthens the way least.
    async fn tour(
        &self,
        model: &Model<'_>,
        arrivals: &Arrivals,
        to_end: &Field,
        budget: &Budget,
    ) -> Option<Vec<ObjectId>> {
        let stops: Vec<Vec<usize>> = self.notes.iter().map(|note| self.poses_at(*note, model)).collect();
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
        let next = self.fetched(state);
        let known =
            self.fields.as_ref().map_or(UNREACHED, |(model, fields)| self.read(model, &fields[next], state));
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
            if self.puzzle.tuning.skates {
                model.each_fast_pose(pose, player, heed);
            }
        };
        let drift = if player.phase == Phase::Ground { 0.0 } else { player.drift * DRIFT_SECONDS };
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
