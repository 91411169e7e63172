//! A loss that is worth a look: what to show of each run, and the jump that the faster line needs.

use std::ops::Range;

use super::jump::KeyJump;
use super::scene::Scene;
use super::trace::{Frame, Part};
use super::{Cause, Leg, Stretch, Verdict, diagnosis};
use crate::sim::geometry::seconds;
use crate::sim::{Input, Rect, Stage};
use crate::text::text;

/// Moving parts that are fewer ticks apart than this are as good as in step.
const IN_STEP: u32 = 4;
/// A Retry that costs no more ticks than this is taken for one that is meant to reset them.
const QUICK_RETRY: usize = 60;

pub struct Place {
    /// Which level of the comparison.
    pub leg: usize,
    pub stretch: Stretch,
    /// The ticks of each run that show it. They begin at a meeting.
    pub scene: [Range<usize>; 2],
    /// None if the faster line takes no jump.
    pub jump: Option<KeyJump>,
    /// The way that the faster line goes, if it keeps to one: -1 for left, 1 for right.
    heading: i32,
    /// Something that moves is elsewhere when the faster run comes.
    is_out_of_step: bool,
    /// The faster run's life began with a Retry.
    is_reset: bool,
    /// The ticks that the faster run goes on to lose by waiting, if they are much of its gain.
    given_back: Option<u32>,
}

impl Place {
    pub(super) async fn study(
        at: usize,
        leg: &Leg,
        stretch: &Stretch,
        student: usize,
        faster: &Part<'_>,
    ) -> Self {
        let scene = Scene::of(leg, stretch, student).await;
        let jump = KeyJump::find(leg, &scene, stretch, student, faster).await;
        let (scene, trace) = (scene.ticks, &leg.traces[1 - student]);
        let line = &trace.frames[scene[1 - student].clone()];
        let steering = |way: i8| line.iter().filter(|it| it.steer == way).count();
        let heading =
            [-1, 1].into_iter().find(|way| steering(*way) > 4 * steering(-way)).map_or(0, i32::from);
        let last_setback = trace.setbacks(0..scene[1 - student].end).last();
        Self {
            leg: at,
            stretch: stretch.clone(),
            jump,
            heading,
            is_out_of_step: is_out_of_step(leg, &scene, faster.stage),
            is_reset: last_setback.is_some_and(|it| {
                trace.frames[it.life.end].held.holds(Input::RETRY) && it.ticks.len() <= QUICK_RETRY
            }),
            given_back: given_back(leg, stretch, student),
            scene,
        }
    }

    /// The ticks that are lost.
    pub fn lost(&self) -> u32 {
        self.stretch.gap().unsigned_abs() as u32
    }

    /// A run through the scene, from its first tick to its last.
    pub fn frames<'a>(&self, leg: &'a Leg, side: usize) -> &'a [Frame] {
        &leg.traces[side].frames[self.scene[side].start..=self.scene[side].end]
    }

    pub fn bounds(&self, leg: &Leg) -> Rect {
        bounds(leg, &self.scene)
    }

    /// Short sentences about the faster line, the weightiest first.
    pub fn advice(&self) -> Vec<String> {
        let cycle = if self.is_reset { text!("need-reset") } else { text!("need-cycle") };
        let wait =
            self.given_back.map(|ticks| text!("need-wait", seconds = format!("{:.2}", seconds(ticks))));
        let jump = self.jump.iter().flat_map(KeyJump::advice);
        wait.into_iter().chain(jump).chain(self.is_out_of_step.then_some(cycle)).collect()
    }

    /// What the faster line needs, in a line.
    pub fn need(&self) -> String {
        match (&self.jump, self.heading) {
            (Some(jump), _) => jump.words(),
            (None, ..0) => text!("need-left"),
            (None, 0) => text!("need-nothing"),
            (None, 1..) => text!("need-right"),
        }
    }
}

fn bounds(leg: &Leg, scene: &[Range<usize>; 2]) -> Rect {
    let frames = (0..2).flat_map(|side| &leg.traces[side].frames[scene[side].start..=scene[side].end]);
    Rect::around(frames.map(|frame| frame.feet))
}

fn is_out_of_step(leg: &Leg, scene: &[Range<usize>; 2], stage: &Stage) -> bool {
    let [one, other] = [0, 1].map(|side| leg.traces[side].frames[scene[side].start].clock);
    let mut periods = diagnosis::periods_within(bounds(leg, scene), stage);
    periods.any(|period| {
        (IN_STEP..period.saturating_sub(IN_STEP)).contains(&(one.abs_diff(other) % period.max(1)))
    })
}

fn given_back(leg: &Leg, stretch: &Stretch, student: usize) -> Option<u32> {
    let is_great = |it: &&Stretch| it.from >= stretch.to && 3 * it.gap().abs() >= stretch.gap().abs();
    let next = leg.stretches.iter().find(is_great).filter(|it| it.verdict == Verdict::LostBy(1 - student))?;
    matches!(next.causes[0], Cause::Waited(_)).then(|| next.gap().abs().min(stretch.gap().abs()) as u32)
}
