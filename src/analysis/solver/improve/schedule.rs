//! Which passes are made, and when to stop.
//!
//! A round has a pass at each stride, all of about one cost. Long strides let a beam be wide, and find other ways
//! through the level; short ones find single ticks. Each round costs twice the last.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use fastrand::Rng;

use super::beam::{self, Context};
use super::{Ending, GoesOn, ImproveProgress};
use crate::analysis::solver::{Budget, Limits, Puzzle, tidy};
use crate::sim::Input;

const STRIDES: [u32; 4] = [4, 3, 2, 1];
/// A pass's *effort* is its width over its stride.
const FIRST_EFFORT: usize = 16;
/// Narrower beams than this miss too much for their lack of gain to mean anything.
const TELLING_EFFORT: usize = 256;
/// These bound the memory, to about 500 MB: for the runs of one step, and for the past of them all.
const MOST_EFFORT: usize = 16_384;
const MOST_STEPS: usize = 1 << 25;
/// It has converged when two rounds together gain no more than one tick in this many.
const CONVERGED: usize = 1000;
/// Of the time limit, a tenth but no more than this is kept for tidying.
const TIDYING: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub struct Pass {
    /// The runs that go on at each step.
    pub width: usize,
    /// The ticks of a step.
    pub stride: u32,
    /// Whether to try Retry at each checkpoint.
    pub may_die: bool,
    /// Whether a life that began at another checkpoint is kept though it lags, since its movers may favour it later.
    pub favours_other_lives: bool,
    /// No one setting of these suits every level, so each pass draws its own. See `choice` and `niche`.
    pub crowding: i32,
    pub greed: i32,
    pub foresight: f32,
    pub seed: u64,
}

pub async fn search(
    puzzle: Puzzle<'_>,
    given: &[Input],
    may_die: bool,
    budget: &Budget,
    goes_on: GoesOn<'_>,
) -> (Vec<Input>, Ending) {
    if given.is_empty() {
        return (Vec::new(), Ending::Converged);
    }
    let (context, limit) = (Context::new(puzzle, budget).await, budget.limits.time);
    let for_tidying = TIDYING.min(limit / 10);
    let time_left = || budget.time_left().saturating_sub(for_tidying);
    let has_movers = puzzle.stage.objects().any(|(_, object)| object.period().is_some());
    let (mut best, mut random, is_interrupted) = (given.to_vec(), Rng::with_seed(0), AtomicBool::new(false));
    let (mut lengths, mut effort, mut time_for_effort) = (vec![best.len()], FIRST_EFFORT, Duration::ZERO);
    let ending = 'rounds: loop {
        let mut was_hurried = false;
        for (stride, passes_left) in STRIDES.into_iter().zip((1..=STRIDES.len() as u32).rev()) {
            let affordable = (time_left() / passes_left).div_duration_f64(time_for_effort) as usize;
            was_hurried |= affordable < effort;
            let effort = effort.min(affordable).min(MOST_STEPS / best.len()).max(FIRST_EFFORT);
            let pass = Pass {
                width: effort * stride as usize,
                stride,
                may_die,
                favours_other_lives: may_die && has_movers && stride == 3,
                crowding: random.i32(24..=80),
                greed: random.i32(3..=8),
                foresight: random.u8(2..=14).into(),
                seed: random.u64(..),
            };
            let (ticks, began) = (puzzle.start.tick + best.len() as u32, time_left());
            let may_go_on = || {
                let share = 1.0 - budget.time_left().div_duration_f32(limit);
                is_interrupted.store(!goes_on(ImproveProgress { share, ticks }), Ordering::Relaxed);
                !is_interrupted.load(Ordering::Relaxed) && !time_left().is_zero()
            };
            match beam::run(&context, &best, pass, &may_go_on).await {
                Some(found) => best = found,
                None if is_interrupted.load(Ordering::Relaxed) => break 'rounds Ending::Interrupted,
                None => break 'rounds Ending::TimeLimit,
            }
            time_for_effort = began.saturating_sub(time_left()) / effort as u32;
        }
        lengths.push(best.len());
        let gain = lengths[lengths.len().saturating_sub(3)] - best.len();
        if was_hurried {
            break Ending::TimeLimit;
        } else if effort >= TELLING_EFFORT && gain <= best.len() / CONVERGED {
            break Ending::Converged;
        }
        effort = MOST_EFFORT.min(2 * effort);
    };
    if best.len() == given.len() {
        return (given.to_vec(), ending);
    }
    let time = if ending == Ending::Interrupted { for_tidying } else { budget.time_left() };
    let tidying = Budget::new(Limits { time, ..budget.limits });
    (tidying.spend_on(tidy::tidy(best, puzzle, &tidying)).await, ending)
}
