//! Both runs' times at each lantern and exit, as the timer takes them.

use super::{Comparison, Leg, Trace};
use crate::sim::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    /// Which level of the comparison.
    pub leg: usize,
    /// Where its lantern stands. None for the exit.
    pub lantern: Option<Point>,
    /// Since the start of the whole run, for each run that gets there.
    pub ticks: [Option<usize>; 2],
    /// Since the last split that has one. None unless both get there, and neither before that split.
    pub segment: Option<[usize; 2]>,
}

impl Split {
    pub fn both(&self) -> Option<[usize; 2]> {
        Some([self.ticks[0]?, self.ticks[1]?])
    }
}

impl Comparison {
    /// In order. When both runs finish, the segments add up to their times.
    pub fn splits(&self) -> Vec<Split> {
        let mut splits =
            Vec::from_iter(self.legs.iter().enumerate().flat_map(|(at, leg)| splits_of(at, leg)));
        let mut last = [0; 2];
        for split in &mut splits {
            if let Some(ticks) = split.both().filter(|ticks| ticks[0] >= last[0] && ticks[1] >= last[1]) {
                split.segment = Some([0, 1].map(|side| ticks[side] - last[side]));
                last = ticks;
            }
        }
        splits
    }
}

fn splits_of(at: usize, leg: &Leg) -> Vec<Split> {
    let split = |lantern: Option<Point>| {
        let tick_of = |trace: &Trace| match lantern {
            Some(lantern) => trace.lanterns.iter().find(|it| it.0 == lantern).map(|it| it.1),
            None => trace.is_finished().then(|| trace.ticks()),
        };
        let ticks = [0, 1].map(|side| tick_of(&leg.traces[side]).map(|tick| leg.start[side] + tick));
        Split { leg: at, lantern, ticks, segment: None }
    };
    let lit_by = |side: usize| leg.traces[side].lanterns.iter().map(|it| split(Some(it.0)));
    let mut splits = Vec::from_iter(lit_by(0));
    // One that only the second run lit goes before the first that it lit later, or else last.
    for own in lit_by(1).filter(|it| it.ticks[0].is_none()) {
        splits.insert(splits.iter().position(|it| it.ticks[1] > own.ticks[1]).unwrap_or(splits.len()), own);
    }
    splits.push(split(None));
    splits
}
