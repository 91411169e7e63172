//! Cuts a level at some of the meetings, so that each loss of time has a stretch to itself.

use std::collections::BinaryHeap;
use std::ops::Range;

use super::cause::Cause;
use super::diagnosis;
use super::trace::Trace;
use super::{Meeting, gap};
use crate::analysis::slices::pause_every;
use crate::sim::{Point, Stage};

/// In ticks along the way: as much as can be taken in at a look. Where the runs do not meet, it is longer.
const LONGEST: usize = 120;
/// A stretch takes in this much more of the way for each tick that is lost on it.
const WAY_FOR_A_TICK: i64 = 16;
/// A lead that is given back within this much of the way is only the shape of a jump. Losses that are
/// further apart are two.
const SETTLING: usize = 30;
const MEETINGS_A_SLICE: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    pub from: Meeting,
    pub to: Meeting,
    pub verdict: Verdict,
    /// Where the time went: the place of a death, or else where the slower run is before it has lost half.
    pub at: Point,
    /// The weightiest first.
    pub causes: Vec<Cause>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    LostBy(usize),
    /// Whatever it adds to the gap is spread thin.
    Even,
    /// After the last meeting, when a run does not finish.
    Unmatched,
}

impl Stretch {
    pub fn span(&self, side: usize) -> Range<usize> {
        self.from[side]..self.to[side]
    }

    /// What it adds to the gap.
    pub fn gap(&self) -> i64 {
        gap(self.to) - gap(self.from)
    }

    pub fn why(&self) -> String {
        Vec::from_iter(self.causes.iter().map(Cause::words)).join(" ")
    }
}

pub fn way(meetings: &[Meeting]) -> Vec<usize> {
    let mut sum = 0;
    let steps = meetings.windows(2).map(|it| (it[1][0] - it[0][0]).min(it[1][1] - it[0][1]));
    let sums = steps.map(|step| {
        sum += step;
        sum
    });
    [0].into_iter().chain(sums).collect()
}

pub async fn cut(meetings: &[Meeting], traces: &[Trace; 2], stages: [&Stage; 2]) -> Vec<Stretch> {
    let plain = |from: Meeting, to, verdict| Stretch {
        from,
        to,
        verdict,
        at: traces[0].frames[from[0]].feet,
        causes: Vec::new(),
    };
    let (mut stretches, mut reached) = (Vec::new(), meetings[0]);
    for (ends, side) in Gaps::new(meetings).losses().await {
        let (from, to) = (meetings[ends.start], meetings[ends.end]);
        stretches.extend((reached != from).then(|| plain(reached, from, Verdict::Even)));
        let mut stretch = plain(from, to, Verdict::LostBy(side));
        stretch.causes = diagnosis::causes(&stretch, side, traces, stages[side]);
        let is_early = |it: &&Meeting| 2 * (gap(**it) - gap(from)).abs() < stretch.gap().abs();
        let midway = meetings[ends].iter().take_while(is_early).last().unwrap_or(&from)[side];
        let spot = diagnosis::worst_setback(&stretch, &traces[side], side).map_or(midway, |it| it.life.end);
        stretches.push(Stretch { at: traces[side].frames[spot].feet, ..stretch });
        reached = to;
    }
    let (last, end) = (meetings[meetings.len() - 1], traces.each_ref().map(Trace::ticks));
    stretches.extend((reached != last).then(|| plain(reached, last, Verdict::Even)));
    stretches.extend((last != end).then(|| plain(last, end, Verdict::Unmatched)));
    stretches
}

/// Each list has an entry for each meeting.
struct Gaps {
    way: Vec<usize>,
    gaps: Vec<i64>,
    /// Whether the way on from it is in a stretch.
    is_taken: Vec<bool>,
}

/// For each meeting, how far a side is behind: as it is, and as it counts at the start and at the end of a loss.
struct Lag {
    now: Vec<i64>,
    at_start: Vec<i64>,
    at_end: Vec<i64>,
}

impl Gaps {
    fn new(meetings: &[Meeting]) -> Self {
        let gaps = meetings.iter().copied().map(gap).collect();
        Self { way: way(meetings), gaps, is_taken: vec![false; meetings.len()] }
    }

    async fn lag(&self, side: usize) -> Lag {
        let now = Vec::from_iter(self.gaps.iter().map(|gap| if side == 1 { *gap } else { -gap }));
        let (mut at_start, mut at_end) = (Vec::new(), Vec::new());
        for (at, (way, lag)) in self.way.iter().zip(&now).enumerate() {
            let is_near = |other: &usize| self.way[*other].abs_diff(*way) <= SETTLING;
            let before = (0..at).rev().take_while(is_near).map(|it| now[it]).fold(*lag, i64::max);
            let after = (at..now.len()).take_while(is_near).map(|it| now[it]).fold(*lag, i64::min);
            // What does not last counts against it, so that a stretch ends where the gap has settled.
            at_start.push(before + (before - lag) / 2);
            at_end.push(after - (lag - after) / 2);
            pause_every(MEETINGS_A_SLICE, at).await;
        }
        Lag { now, at_start, at_end }
    }

    /// The worth and the end of the best loss that begins at `start`, among the meetings that are left.
    fn best_from(&self, start: usize, lag: &Lag) -> Option<(i64, usize)> {
        let length = |end: usize| self.way[end] - self.way[start];
        let mut peak = start;
        let ends = (start + 1..self.way.len()).take_while(|end| {
            let is_one_loss = length(*end) <= LONGEST && self.way[end - 1] - self.way[peak] <= SETTLING;
            peak = if lag.now[*end] > lag.now[peak] { *end } else { peak };
            !self.is_taken[end - 1] && (*end == start + 1 || is_one_loss)
        });
        let worth = |end: usize| {
            // A loss between one meeting and the next cannot be placed more closely, however far apart they are.
            let spread =
                if end == start + 1 { length(end).min(WAY_FOR_A_TICK as usize - 1) } else { length(end) };
            (lag.at_end[end] - lag.at_start[start]) * WAY_FOR_A_TICK - spread as i64
        };
        ends.filter(|end| lag.now[*end] > lag.now[start])
            .map(|end| (worth(end), end))
            .max()
            .filter(|it| it.0 > 0)
    }

    /// Ranges of meetings in order, each with the side that loses. The greatest losses choose their ends first.
    async fn losses(mut self) -> Vec<(Range<usize>, usize)> {
        let (lags, mut queue, mut losses) =
            ([self.lag(0).await, self.lag(1).await], BinaryHeap::new(), Vec::new());
        for start in 0..self.way.len() {
            queue.extend((0..2).filter_map(|side| Some((self.best_from(start, &lags[side])?, start, side))));
            pause_every(MEETINGS_A_SLICE, start).await;
        }
        while let Some((hoped, start, side)) = queue.pop() {
            match self.best_from(start, &lags[side]) {
                Some(best @ (_, end)) if best == hoped => {
                    self.is_taken[start..end].fill(true);
                    losses.push((start..end, side));
                }
                best => queue.extend(best.map(|best| (best, start, side))),
            }
            pause_every(MEETINGS_A_SLICE, queue.len()).await;
        }
        losses.sort_by_key(|(ends, _)| ends.start);
        losses
    }
}
