//! The one jump that a faster line hangs on, and its window.
//!
//! A machine's line is full of presses that do nothing, so each jump is first left out to see whether it is missed.

use std::ops::Range;

use super::scene::Scene;
use super::trace::{Part, Trace, distance};
use super::{Cause, Leg, Stretch};
use crate::analysis::slices::{TICKS_A_SLICE, pause_every};
use crate::analysis::study::{Grade, verdict};
use crate::analysis::tolerance::{self, EdgeReport, Window};
use crate::sim::geometry::tiles;
use crate::sim::{Event, Input, Phase, Point, State, step};
use crate::text::text;

/// Only the first of a very long stretch are weighed.
const MOST_JUMPS: usize = 24;
/// A jump may be made or marred this many ticks before its press, or after its landing.
const SET_UP: usize = 15;
/// A flight that began this long before a loss, as on a fan, has no part in it.
const LONG_AGO: usize = 75;
/// A jump is not missed if she gets this near to its landing without it, in tiles, and at most this late.
const NEAR_ENOUGH: f32 = 0.5;
const SOON_ENOUGH: usize = 2;
/// In tiles: a jump of her own this near is the same one, and one further off than that is another altogether.
const SAME_SPOT: f32 = 0.4;
const SAME_JUMP: f32 = 4.0;

pub struct KeyJump {
    /// Of the press, in the faster run of the level.
    pub tick: usize,
    pub kind: JumpKind,
    /// As `tolerance` gives it, but a combination's window is only where it stays one.
    pub report: EdgeReport,
    /// The ticks for which Jump is held.
    pub held: usize,
    /// It is let go while she rises.
    is_cut_short: bool,
    /// How many tiles further on it is than the slower run's like jump, if that made one.
    later_by: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JumpKind {
    Ground,
    Air,
    Combination,
}

#[derive(Clone, Copy)]
struct Jump {
    press: usize,
    kind: JumpKind,
    /// Her feet as she leaves, and the tick on which she next stands.
    feet: Point,
    lands: usize,
}

impl JumpKind {
    pub const fn name(self) -> &'static str {
        ["jump", "air_jump", "combination"][self as usize]
    }
}

impl KeyJump {
    /// Among the faster run's jumps in `scene` that are needed: for choice one at the heart of the loss that the
    /// slower run did not make, and then the tightest.
    pub(super) async fn find(
        leg: &Leg,
        scene: &Scene,
        stretch: &Stretch,
        student: usize,
        faster: &Part<'_>,
    ) -> Option<Self> {
        let Scene { ticks, heart } = scene;
        let (trace, own) = (&leg.traces[1 - student], jumps(&leg.traces[student], ticks[student].clone()));
        let mut candidates = jumps(trace, ticks[1 - student].clone());
        candidates.retain(|it| {
            it.lands + SET_UP >= heart.start
                && it.press + LONG_AGO >= heart.start
                && it.press > trace.last_start
                && !trace.frames[it.press].is_wasted
        });
        candidates.truncate(MOST_JUMPS);
        let needed = needed(candidates, trace, faster).await;
        if needed.is_empty() {
            return None;
        }
        let ticks = Vec::from_iter(needed.iter().map(|it| (it.press - trace.last_start) as u32));
        let reports = tolerance::of_jump_presses(&ticks, faster.inputs, faster.stage, faster.tuning).await;

        let wants_combination = stretch.causes.iter().any(|it| matches!(it, Cause::MissedCombinations(_)));
        let measured = needed
            .into_iter()
            .zip(reports)
            .map(|(jump, report)| (jump, Self::new(jump, report, trace, &own)));
        let best = measured.min_by_key(|(jump, it)| {
            let grade = Grade::of(&it.report);
            let is_wrong_kind = wants_combination && it.kind != JumpKind::Combination;
            let is_aside = jump.lands < heart.start || jump.press > heart.end + SET_UP;
            let is_hers_too = it.later_by.is_some_and(|by| by.abs() < SAME_SPOT);
            (grade == Grade::Lost, is_wrong_kind, is_aside, is_hers_too, grade, it.tick)
        });
        best.map(|(_, it)| it)
    }

    fn new(jump: Jump, mut report: EdgeReport, trace: &Trace, own: &[Jump]) -> Self {
        if let (Some(window), Some(combination)) = (&mut report.section, report.combination) {
            *window = Window(window.0.max(combination.window.0), window.1.min(combination.window.1));
        }
        let heading = (trace.frames[jump.lands].feet.x - jump.feet.x).signum();
        let alike = own.iter().filter(|it| (it.kind == JumpKind::Air) == (jump.kind == JumpKind::Air));
        let apart =
            alike.map(|it| (distance(it.feet, jump.feet), tiles((jump.feet.x - it.feet.x) * heading)));
        let nearest = apart.min_by(|one, next| one.0.total_cmp(&next.0)).filter(|it| it.0 < SAME_JUMP);
        let later_by = nearest.map(|it| it.1);
        let held = (jump.press..).take_while(|tick| is_held(trace, *tick)).count();
        let is_cut_short = trace.frames.get(jump.press + held).is_some_and(|it| it.phase == Phase::Rise)
            && jump.press + held < jump.lands;
        Self { tick: jump.press, kind: jump.kind, report, held, is_cut_short, later_by }
    }

    fn window(&self) -> Window {
        self.report.section.unwrap_or(Window(0, 0))
    }

    /// The ticks of the faster run after which the press may come.
    pub fn stretch(&self) -> Range<usize> {
        let Window(early, late) = self.window();
        (self.tick - 1).saturating_add_signed(early as isize)..self.tick + late as usize
    }

    /// Such as `Air jump: 3 early, 2 late: 100 ms`.
    pub fn words(&self) -> String {
        let window = verdict(&self.report);
        match self.kind {
            JumpKind::Ground => text!("need-jump", window = window),
            JumpKind::Air => text!("need-air-jump", window = window),
            JumpKind::Combination => text!("need-combination", window = window),
        }
    }

    /// A warning if the window is too narrow to count on, how it differs from the slower run's, and its length.
    pub(super) fn advice(&self) -> impl Iterator<Item = String> + use<> {
        let warning = (Grade::of(&self.report) == Grade::Razor).then(|| text!("need-razor"));
        let figure = |tiles: f32| format!("{:.1}", tiles.abs());
        let place = self.later_by.filter(|by| by.abs() >= SAME_SPOT).map(|by| match by > 0.0 {
            true => text!("need-later", tiles = figure(by)),
            false => text!("need-sooner", tiles = figure(by)),
        });
        let held = if self.is_cut_short { text!("need-held", ticks = self.held) } else { text!("need-full") };
        [warning, place, Some(held)].into_iter().flatten()
    }
}

fn is_held(trace: &Trace, tick: usize) -> bool {
    trace.frames.get(tick).is_some_and(|frame| frame.held.holds(Input::JUMP))
}

/// Those that fire within `span`.
fn jumps(trace: &Trace, span: Range<usize>) -> Vec<Jump> {
    let mut jumps: Vec<Jump> = Vec::new();
    for &(tick, event) in trace.events(span) {
        let kind = match (event, jumps.last_mut()) {
            (Event::Jump { .. }, _) => JumpKind::Ground,
            (Event::AirJump, _) => JumpKind::Air,
            (Event::Combination { .. }, Some(jump)) => {
                jump.kind = JumpKind::Combination;
                continue;
            }
            _ => continue,
        };
        let is_press =
            |at: &usize| is_held(trace, *at) && (*at == trace.last_start + 1 || !is_held(trace, at - 1));
        let (feet, lands) = (trace.frames[tick - 1].feet, trace.landing(tick));
        jumps.extend((1..=tick).rev().find(is_press).map(|press| Jump { press, kind, feet, lands }));
    }
    jumps.dedup_by_key(|jump| jump.press);
    jumps
}

/// Those without which she does not get to where they land her as soon. They are in order.
async fn needed(jumps: Vec<Jump>, trace: &Trace, Part { stage, tuning, inputs }: &Part<'_>) -> Vec<Jump> {
    let (mut state, mut needed) = (State::new(stage, tuning), Vec::new());
    for jump in jumps {
        let press = jump.press - trace.last_start;
        while (state.tick as usize) < press - 1 {
            pause_every(TICKS_A_SLICE, state.tick as usize).await;
            let input = inputs[state.tick as usize];
            step(&mut state, stage, tuning, input);
        }
        // The rest of its flight goes with it, or an air jump would become a jump from the ground.
        let (mut without, goal) = (state.clone(), trace.frames[jump.lands].feet);
        let arrives =
            inputs[press - 1..].iter().take(jump.lands - jump.press + 1 + SOON_ENOUGH).any(|input| {
                step(&mut without, stage, tuning, *input & !Input::JUMP);
                without.deaths == state.deaths && distance(without.player.feet, goal) <= NEAR_ENOUGH
            });

        needed.extend((!arrives || jump.kind == JumpKind::Combination).then_some(jump));
    }
    needed
}
