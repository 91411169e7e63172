//! Where one run gains on another, and why.
//!
//! `trace` plays each run, and sets aside what a death or a restart undid. `align` finds the *meetings* of what is
//! left: a tick of each run at which she is in the same place. The gap is known at every meeting, so `stretches`
//! can cut the level into parts whose gaps add up exactly. `diagnosis` gives each part a `cause`. A `place` is
//! one of the worst parts, with the `scene` that shows it and the `jump` that the faster line needs.
//!
//! A pair is an array, and a *side* is a place in it.

mod align;
mod cause;
mod diagnosis;
mod jump;
mod place;
mod scene;
mod splits;
mod stretches;
#[cfg(test)]
mod tests;
mod trace;

use std::cmp::Reverse;

pub use self::align::Meeting;
pub use self::cause::Cause;
pub use self::jump::KeyJump;
pub use self::place::Place;
pub use self::splits::Split;
pub use self::stretches::{Stretch, Verdict};
pub use self::trace::{Frame, Part, Trace};
use super::slices::OnProgress;

/// How many places are studied.
const PLACES: usize = 3;
/// A smaller gain is not worth a row in a table.
const NOTABLE_TICKS: i64 = 4;

pub struct Comparison {
    /// One for each level, and never none.
    pub legs: Vec<Leg>,
    /// The side whose losses are studied.
    pub student: usize,
    /// Where it lost the most, worst first.
    pub places: Vec<Place>,
}

/// Both runs of one level. All ticks in it are counted from the level's first start.
pub struct Leg {
    /// The ticks that each run had taken before it.
    pub start: [usize; 2],
    pub traces: [Trace; 2],
    /// In order. The first is the start, and the last is the exit if both reach it.
    pub meetings: Vec<Meeting>,
    /// In order, from the start to the end of both runs with no tick left out.
    pub stretches: Vec<Stretch>,
}

/// The ticks by which the second run is behind the first.
pub fn gap([first, second]: [usize; 2]) -> i64 {
    second as i64 - first as i64
}

fn stretches_of(legs: &[Leg]) -> impl Iterator<Item = (usize, &Stretch)> {
    legs.iter().enumerate().flat_map(|(at, leg)| leg.stretches.iter().map(move |it| (at, it)))
}

fn last_gap(legs: &[Leg]) -> i64 {
    legs.last().and_then(|leg| Some(gap(leg.in_run(*leg.meetings.last()?)))).unwrap_or(0)
}

impl Comparison {
    /// Each of `levels` has each run's attempts at it: those that were given up, and then the last.
    /// With no `student`, it is the run that is behind.
    pub async fn new(
        levels: &[[Vec<Part<'_>>; 2]],
        student: Option<usize>,
        on_progress: OnProgress<'_>,
    ) -> Self {
        let mut legs: Vec<Leg> = Vec::new();
        for sides in levels {
            on_progress(legs.len() as f32 / levels.len() as f32);
            legs.push(Leg::new(sides, legs.last().map_or([0; 2], Leg::end)).await);
        }
        let student = student.unwrap_or_else(|| usize::from(last_gap(&legs) > 0));
        let mut losses =
            Vec::from_iter(stretches_of(&legs).filter(|(_, it)| it.verdict == Verdict::LostBy(student)));
        losses.sort_by_key(|(_, it)| Reverse(it.gap().abs()));
        let mut places = Vec::new();
        for (at, stretch) in losses.into_iter().take(PLACES) {
            let faster = levels[at][1 - student].last().expect("each run plays the level");
            places.push(Place::study(at, &legs[at], stretch, student, faster).await);
        }
        Self { legs, student, places }
    }

    /// Each run's time.
    pub fn ticks(&self) -> [usize; 2] {
        self.legs.last().map_or([0; 2], Leg::end)
    }

    /// In order and each with its leg, up to `most` of the stretches that matter, and the gap from all the others.
    pub fn greatest(&self, most: usize) -> (Vec<(usize, &Stretch)>, i64) {
        let is_place =
            |at, stretch: &Stretch| self.places.iter().any(|it| it.leg == at && it.stretch == *stretch);
        let mut listed = Vec::from_iter(stretches_of(&self.legs).filter(|(at, it)| match it.verdict {
            Verdict::LostBy(_) => it.gap().abs() >= NOTABLE_TICKS || is_place(*at, it),
            Verdict::Even => false,
            Verdict::Unmatched => true,
        }));
        listed.sort_by_key(|(_, it)| (it.verdict != Verdict::Unmatched, Reverse(it.gap().abs())));
        listed.truncate(most);
        listed.sort_by_key(|(at, it)| (*at, it.from));
        let elsewhere = gap(self.ticks()) - listed.iter().map(|(_, it)| it.gap()).sum::<i64>();
        (listed, elsewhere)
    }

    /// The gap where the runs last meet.
    pub fn last_gap(&self) -> i64 {
        last_gap(&self.legs)
    }

    pub fn is_finished(&self, side: usize) -> bool {
        self.legs.iter().all(|leg| leg.traces[side].is_finished())
    }

    pub fn deaths(&self, side: usize) -> u32 {
        self.legs.iter().map(|leg| leg.traces[side].deaths).sum()
    }

    pub fn restarts(&self, side: usize) -> usize {
        self.legs.iter().map(|leg| leg.traces[side].restarts()).sum()
    }

    pub fn notes(&self, side: usize) -> usize {
        self.legs.iter().map(|leg| leg.traces[side].notes).sum()
    }
}

impl Leg {
    async fn new(sides: &[Vec<Part<'_>>; 2], start: [usize; 2]) -> Self {
        let traces = [Trace::play(&sides[0]).await, Trace::play(&sides[1]).await];
        let ends = traces.each_ref().map(Trace::ticks);
        let have_finished = traces.iter().all(Trace::is_finished);

        let paths = traces.each_ref().map(|it| it.kept(1..it.ticks() + usize::from(!have_finished)));
        let mut meetings = vec![[0; 2]];
        meetings.extend(align::meetings(traces.each_ref(), paths).await);
        meetings.extend(have_finished.then_some(ends));

        let stages = sides.each_ref().map(|parts| parts[0].stage);
        let stretches = stretches::cut(&meetings, &traces, stages).await;
        Self { start, traces, meetings, stretches }
    }

    fn end(&self) -> [usize; 2] {
        self.in_run(self.traces.each_ref().map(Trace::ticks))
    }

    /// Ticks of the level as ticks of the whole runs.
    pub fn in_run(&self, ticks: [usize; 2]) -> [usize; 2] {
        [0, 1].map(|side| self.start[side] + ticks[side])
    }

    /// For each meeting, the ticks that it takes to get there at the better pace of the two.
    pub fn way(&self) -> Vec<usize> {
        stretches::way(&self.meetings)
    }
}
