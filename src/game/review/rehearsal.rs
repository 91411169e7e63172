//! Both runs going through one place side by side, over and over.

use std::ops::Range;
use std::time::Duration;

use super::Run;
use crate::analysis::compare::Trace;
use crate::game::pace::Pacer;
use crate::sim::{Phase, Rect, State, step};
use crate::view::review::{CloseUp, FASTER, HERS};
use crate::view::{Animation, pixel_rect};

/// They stand for this many ticks before they set off, and after the last has arrived.
const READY_TICKS: usize = 20;
const REST_TICKS: usize = 45;
/// Once the faster run has waited for this long, hers is hurried so as to take no more than as long again.
const PATIENCE: usize = 150;

pub struct Rehearsal {
    starts: [State; 2],
    /// The ticks that each takes.
    lengths: [usize; 2],
    runners: [Runner; 2],
    /// Since it last began.
    tick: usize,
    pacer: Pacer,
    /// The side whose level is shown, since what moves in it may be elsewhere for the other.
    pub followed: usize,
    pub framing: CloseUp,
    bounds: Rect,
}

struct Runner {
    state: State,
    animation: Animation,
    is_moving: bool,
}

impl Runner {
    fn new(state: &State, run: &Run) -> Self {
        let mut animation = Animation::new(&run.course, state, &run.tuning);
        // Their words would cover the lines.
        animation.signs.are_shut = true;
        Self { state: state.clone(), animation, is_moving: false }
    }
}

impl Rehearsal {
    /// `bounds` are those of both lines. The picture glides over from the one `before`.
    pub(super) fn new(
        starts: [State; 2],
        scene: &[Range<usize>; 2],
        bounds: Rect,
        followed: usize,
        before: Option<&Self>,
        run: &Run,
    ) -> Self {
        let runners = starts.each_ref().map(|state| Runner::new(state, run));
        let framing = before
            .map_or(CloseUp::new(pixel_rect(bounds), runners[followed].animation.dancer.feet(1.0)), |it| {
                it.framing
            });
        let lengths = scene.each_ref().map(Range::len);
        Self { starts, lengths, runners, tick: 0, pacer: Pacer::default(), followed, framing, bounds }
    }

    pub(super) fn advance(&mut self, frame: Duration, glide: f32, traces: &[Trace; 2], run: &Run) {
        let wait = self.lengths[HERS].saturating_sub(self.lengths[FASTER]);
        for _ in 0..self.pacer.ticks_in(frame, 1.0) {
            let is_late = (self.lengths[FASTER] + PATIENCE..self.lengths[HERS]).contains(&self.played());
            let hurry = if is_late { (wait - PATIENCE).div_ceil(PATIENCE) } else { 1 };
            (0..hurry.min(self.lengths[HERS].saturating_sub(self.played())).max(1))
                .for_each(|_| self.tick(traces, run));
        }
        let feet = self.runners[self.followed].animation.dancer.feet(self.blend(self.followed));
        self.framing.glide_to(CloseUp::new(pixel_rect(self.bounds), feet), glide);
    }

    fn played(&self) -> usize {
        self.tick.saturating_sub(READY_TICKS)
    }

    fn tick(&mut self, traces: &[Trace; 2], run: &Run) {
        self.tick += 1;
        if self.played() > self.lengths[self.followed].max(self.lengths[FASTER]) + REST_TICKS {
            (self.runners, self.tick) = (self.starts.each_ref().map(|state| Runner::new(state, run)), 0);
        }
        let (stage, played) = (&run.course.stage, self.played());
        for (side, Runner { state, animation, is_moving }) in self.runners.iter_mut().enumerate() {
            let is_running = (1..=self.lengths[side]).contains(&played);
            let input = is_running.then(|| traces[side].frames[state.tick as usize + 1].held);
            let events = input.map(|input| step(state, stage, &run.tuning, input)).unwrap_or_default();
            // A death and a bow play out.
            *is_moving = is_running || matches!(state.player.phase, Phase::Dead | Phase::Done);
            if *is_moving {
                animation.follow(stage, state, &events);
            }
        }
    }

    pub fn runner(&self, side: usize) -> (&State, &Animation) {
        (&self.runners[side].state, &self.runners[side].animation)
    }

    pub(super) fn blend(&self, side: usize) -> f32 {
        if self.runners[side].is_moving { self.pacer.blend() } else { 1.0 }
    }

    /// The ticks since they set off.
    pub(super) fn time(&self) -> f32 {
        (self.tick as f32 + self.pacer.blend() - 1.0 - READY_TICKS as f32).max(0.0)
    }
}
