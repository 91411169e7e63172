//! The least cost from every pose of the model to a set of ends.

use std::collections::BTreeMap;

use super::chart::Cell;
use super::model::{Model, OUT_OF_REACH};
use crate::analysis::slices::pause_every;

pub const UNREACHED: u32 = u32::MAX;
const END: u32 = u32::MAX;
/// Loops over the model pause this often.
pub const CELLS_A_SLICE: usize = 32;
pub const POSES_A_SLICE: usize = 4096;

/// A cost for each pose, by its number.
pub type Field = Vec<u32>;

struct Arrival {
    from: u32,
    cost: u32,
    /// The next arrival at the same pose.
    next: u32,
}

/// The model's moves, listed by the pose that they lead to.
pub struct Arrivals {
    first: Vec<u32>,
    all: Vec<Arrival>,
    /// The moves from these depend on signals. They come last, so that they can be taken off again.
    changing: Vec<Cell>,
    /// How many moves come before those.
    lasting: usize,
}

impl Arrivals {
    /// About what one pose takes, with its moves.
    pub const BYTES_A_POSE: usize = 64;

    pub async fn new(model: &Model<'_>) -> Self {
        let (first, all) = (vec![END; model.pose_count()], Vec::with_capacity(3 * model.pose_count()));
        let near = model.chart.cells_near_machinery();
        let (changing, lasting): (Vec<_>, Vec<_>) = model.cells().iter().partition(|it| near.contains(*it));
        let mut arrivals = Self { first, all, changing, lasting: 0 };
        arrivals.add(&lasting, model).await;
        arrivals.lasting = arrivals.all.len();
        arrivals.follow(model).await;
        arrivals
    }

    /// After the model's machinery has been set another way.
    pub async fn follow(&mut self, model: &Model<'_>) {
        if self.all.len() > self.lasting {
            for first in &mut self.first {
                while *first != END && *first as usize >= self.lasting {
                    *first = self.all[*first as usize].next;
                }
            }
            self.all.truncate(self.lasting);
        }
        self.add(&self.changing.clone(), model).await;
    }

    async fn add(&mut self, cells: &[Cell], model: &Model<'_>) {
        let Self { first, all, .. } = self;
        for (done, cell) in cells.iter().enumerate() {
            pause_every(CELLS_A_SLICE, done).await;
            // The level ends there, so no way to a note leads through the exit.
            let toll = if model.chart.tile(*cell).exit { OUT_OF_REACH } else { 0 };
            model.each_pose(*cell, |from, pose| {
                model.each_next(pose, &mut |next, cost| {
                    if let Some(to) = model.number(next) {
                        all.push(Arrival { from: from as u32, cost: cost + toll, next: first[to] });
                        first[to] = (all.len() - 1) as u32;
                    }
                });
            });
        }
    }

    /// Dijkstra's algorithm, backward from `ends`: pose numbers, each with the cost that is left there.
    pub async fn flood(&self, ends: impl IntoIterator<Item = (usize, u32)>) -> Field {
        let mut field = vec![UNREACHED; self.first.len()];
        let mut waves = BTreeMap::<u32, Vec<u32>>::new();
        for (done, (pose, cost)) in ends.into_iter().filter(|(_, cost)| *cost != UNREACHED).enumerate() {
            pause_every(POSES_A_SLICE, done).await;
            field[pose] = field[pose].min(cost);
            waves.entry(cost).or_default().push(pose as u32);
        }
        let mut done = 0;
        while let Some((cost, mut wave)) = waves.pop_first() {
            while let Some(pose) = wave.pop() {
                done += 1;
                pause_every(POSES_A_SLICE, done).await;
                let mut at = if field[pose as usize] == cost { self.first[pose as usize] } else { END };
                while let Some(arrival) = self.all.get(at as usize) {
                    let total = cost.saturating_add(arrival.cost);
                    if total < field[arrival.from as usize] {
                        field[arrival.from as usize] = total;
                        if total == cost { &mut wave } else { waves.entry(total).or_default() }
                            .push(arrival.from);
                    }
                    at = arrival.next;
                }
            }
        }
        field
    }
}
