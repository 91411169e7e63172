//! The ticks of each run that show a loss.

use std::ops::Range;

use super::trace::{Setback, Trace};
use super::{Leg, Meeting, Stretch, align, diagnosis, gap};

/// In ticks of the faster run: the run-up that is shown before a loss, and how much is shown after it.
const RUN_UP: usize = 30;
const RUN_OUT: usize = 15;
/// A flight is followed to its take-off or its landing for at most this long.
const LONGEST_FLIGHT: usize = 100;
/// The share of a loss at each end that is not its heart is one in this many.
const FRINGE: i64 = 5;

pub struct Scene {
    /// They begin at a meeting.
    pub ticks: [Range<usize>; 2],
    /// The ticks of the faster run in which most of the loss comes about.
    pub heart: Range<usize>,
}

impl Scene {
    pub async fn of(leg: &Leg, stretch: &Stretch, student: usize) -> Self {
        match diagnosis::worst_setback(stretch, &leg.traces[student], student) {
            Some(setback) => Self::of_setback(setback, leg, stretch, student).await,
            None => Self::of_stretch(leg, stretch, student),
        }
    }

    fn of_stretch(leg: &Leg, stretch: &Stretch, student: usize) -> Self {
        let (faster, [first, last]) = (
            1 - student,
            [stretch.from, stretch.to].map(|it| leg.meetings.partition_point(|other| *other < it)),
        );
        let from = run_up(&leg.meetings[..=first], &leg.traces[faster], faster);
        let is_soon = |it: &&Meeting| {
            it[faster] <= stretch.to[faster] + RUN_OUT && it[student] <= stretch.to[student] + 3 * RUN_OUT
        };
        let to = *leg.meetings[last..].iter().take_while(is_soon).last().unwrap_or(&stretch.to);

        let (within, fringe) = (&leg.meetings[first..=last], stretch.gap().abs() / FRINGE);
        let is_near = |it: &Meeting, end: Meeting| (gap(*it) - gap(end)).abs() <= fringe;
        let begins = within.iter().take_while(|it| is_near(it, stretch.from)).last().unwrap_or(&stretch.from);
        let ends = within.iter().rev().take_while(|it| is_near(it, stretch.to)).last().unwrap_or(&stretch.to);
        Self { ticks: [0, 1].map(|side| from[side]..to[side]), heart: begins[faster]..ends[faster] }
    }

    /// The time is lost at the lantern, but the lesson is where she died: the end of that life, beside the faster
    /// run as it passes.
    async fn of_setback(setback: &Setback, leg: &Leg, stretch: &Stretch, student: usize) -> Self {
        let [own, faster] = [student, 1 - student].map(|side| &leg.traces[side]);
        let (life, joins) = (setback.life.clone(), stretch.from[1 - student]);
        let paths = [(life.start + 1..life.end).collect(), faster.kept(joins + 1..faster.ticks())];
        let mut meetings = align::meetings([own, faster], paths).await;
        meetings.extend(meetings.is_empty().then_some([life.start, joins]));
        let (from, parting) = (run_up(&meetings, faster, 1), meetings[meetings.len() - 1]);

        let passes = (parting[1] + (life.end - parting[0]).min(RUN_UP)).min(faster.ticks());
        let beyond = (passes + RUN_OUT).min(faster.ticks());
        let end = (faster.landing(beyond).min(beyond + LONGEST_FLIGHT) + RUN_OUT / 2).min(faster.ticks());
        let mut ticks = [from[0]..life.end, from[1]..end];
        ticks.rotate_left(student);
        Self { ticks, heart: parting[1]..passes }
    }
}

/// A meeting some way before the last of `meetings`, and before the take-off if the faster run is then in the air.
/// It stops short of another great loss.
fn run_up(meetings: &[Meeting], trace: &Trace, faster: usize) -> Meeting {
    let end = meetings[meetings.len() - 1];
    let in_air =
        (0..=end[faster]).rev().take(LONGEST_FLIGHT).take_while(|it| trace.frames[*it].phase.is_airborne());
    let wanted = RUN_UP.max(in_air.count() + RUN_UP / 2);
    let before = |it: &Meeting, side: usize| end[side] - it[side];
    let mut near = meetings
        .iter()
        .rev()
        .take_while(|it| before(it, faster) <= 2 * wanted && before(it, 1 - faster) <= 3 * wanted);
    let furthest = near.clone().last();
    *near.find(|it| before(it, faster) >= wanted).or(furthest).unwrap_or(&end)
}
