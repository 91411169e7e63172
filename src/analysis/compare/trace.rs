//! One run of a level, tick by tick, with the ticks that led nowhere marked.

use std::ops::Range;

use crate::analysis::slices::{TICKS_A_SLICE, pause_every};
use crate::sim::objects::Kind;
use crate::sim::signal::Senders;
use crate::sim::{Event, Input, Phase, Point, Stage, State, Tuning, step};

/// One attempt at a level, from the spawn.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub stage: &'a Stage,
    pub tuning: &'a Tuning,
    pub inputs: &'a [Input],
}

/// How things stand after a tick.
#[derive(Clone, Copy)]
pub struct Frame {
    pub feet: Point,
    pub phase: Phase,
    pub held: Input,
    pub steer: i8,
    /// That of all that moves.
    pub(super) clock: u32,
    /// She stands on a belt that runs against her steering.
    pub(super) fights_belt: bool,
    /// The switches and rivals that are on for good.
    pub(super) sent: Senders,
    /// She has appeared here, and did not come from the frame before.
    pub is_cut: bool,
    /// A death or a restart undid this tick.
    pub is_wasted: bool,
}

/// From where she would start again, until she does.
#[derive(Clone)]
pub(super) struct Setback {
    pub ticks: Range<usize>,
    /// The last life in it, to the death or to where it was given up.
    pub life: Range<usize>,
    pub is_restart: bool,
}

#[derive(Default)]
pub struct Trace {
    /// The first is the start.
    pub frames: Vec<Frame>,
    events: Vec<(usize, Event)>,
    /// In order.
    setbacks: Vec<Setback>,
    /// The ticks before the last attempt.
    pub(super) last_start: usize,
    /// Where each lantern that the last attempt lit stands, with the tick on which it first did.
    pub(super) lanterns: Vec<(Point, usize)>,
    pub deaths: u32,
    pub notes: usize,
}

pub fn distance(from: Point, to: Point) -> f32 {
    let [x, y] = (to - from).in_tiles();
    (x * x + y * y).sqrt()
}

impl Frame {
    fn of(State { player, controls, scene, .. }: &State, stage: &Stage, is_cut: bool) -> Self {
        let is_against = |floor| matches!(stage.object(floor).kind, Kind::Conveyor(belt) if belt.pace * i32::from(controls.steer) < 0);
        Self {
            fights_belt: player.floor.is_some_and(is_against),
            feet: player.feet,
            phase: player.phase,
            held: controls.held,
            steer: controls.steer,
            sent: scene.signals.sent & !stage.wiring.timed,
            clock: scene.clock,
            is_cut,
            is_wasted: false,
        }
    }
}

impl Trace {
    pub(super) async fn play(parts: &[Part<'_>]) -> Self {
        let (mut trace, mut born) = (Self::default(), 0);
        for (number, part) in parts.iter().enumerate() {
            if number == 0 {
                trace.frames.push(Frame::of(&State::new(part.stage, part.tuning), part.stage, true));
            } else {
                trace.restart(born);
            }
            born = trace.add(part).await;
        }
        let unfinished = if trace.is_finished() { None } else { trace.keep_furthest_life() };
        for ticks in trace.setbacks.iter().map(|it| it.ticks.clone()).chain(unfinished) {
            trace.frames[ticks.start + 1..=ticks.end].iter_mut().for_each(|frame| frame.is_wasted = true);
        }
        trace
    }

    /// Gives the tick from which a death would now undo her progress.
    async fn add(&mut self, Part { stage, tuning, inputs }: &Part<'_>) -> usize {
        let (mut state, mut safe, mut died) = (State::new(stage, tuning), self.ticks(), 0);
        for input in *inputs {
            if state.is_finished() {
                break;
            }
            let (tick, events) = (self.frames.len(), step(&mut state, stage, tuning, *input));
            let is_cut = events.contains(&Event::Respawn) || state.tick == 1 && tick > 1;
            self.frames.push(Frame::of(&state, stage, is_cut));
            for event in events {
                self.events.push((tick, event));
                match event {
                    Event::Checkpoint(id) | Event::Keep(id) => {
                        let lantern = stage.restart_point(Some(id));
                        if self.lanterns.iter().all(|(lit, _)| *lit != lantern) {
                            self.lanterns.push((lantern, tick));
                        }
                        safe = tick;
                    }
                    Event::Death => died = tick,
                    Event::Respawn => {
                        self.setbacks.push(Setback {
                            ticks: safe..tick,
                            life: safe..died,
                            is_restart: false,
                        });
                        safe = tick;
                    }
                    _ => {}
                }
            }
            pause_every(TICKS_A_SLICE, tick).await;
        }
        self.deaths += state.deaths;
        self.notes = state.scene.notes_banked(stage);
        safe
    }

    fn restart(&mut self, safe: usize) {
        let ticks = self.last_start..self.ticks();
        self.setbacks.retain(|it| it.ticks.start < ticks.start || it.is_restart);
        self.last_start = ticks.end;
        self.setbacks.push(Setback { life: safe..ticks.end, ticks, is_restart: true });
        self.lanterns.clear();
    }

    /// A run that stops short has got as far as its best try from the last lantern. Gives the ticks after that.
    fn keep_furthest_life(&mut self) -> Option<Range<usize>> {
        let reach = |life: Range<usize>| {
            let from = self.frames[life.start].feet;
            self.frames[life].iter().map(|it| distance(from, it.feet)).fold(0.0, f32::max)
        };
        let mut since = self.setbacks.last()?.ticks.end;
        if self.lanterns.last().is_some_and(|(_, lit)| *lit > since) {
            return None;
        }
        let mut best = (reach(since..self.frames.len()), None);
        for (at, setback) in self.setbacks.iter().enumerate().rev() {
            if setback.is_restart || setback.ticks.end != since {
                break;
            }
            since = setback.ticks.start;
            best = Some((reach(setback.life.clone()), Some(at))).filter(|it| it.0 > best.0).unwrap_or(best);
        }
        let died = self.setbacks[best.1?].life.end;
        self.setbacks.truncate(best.1?);
        Some(died..self.ticks())
    }

    pub fn ticks(&self) -> usize {
        self.frames.len() - 1
    }

    pub fn is_finished(&self) -> bool {
        self.frames[self.ticks()].phase == Phase::Done
    }

    pub fn restarts(&self) -> usize {
        self.setbacks.iter().filter(|it| it.is_restart).count()
    }

    /// Those of `ticks` that were not undone.
    pub(super) fn kept(&self, ticks: Range<usize>) -> Vec<usize> {
        ticks.filter(|tick| !self.frames[*tick].is_wasted).collect()
    }

    /// Those on the ticks that lead from the start of `span` to its end, undone or not.
    pub(super) fn events(&self, span: Range<usize>) -> &[(usize, Event)] {
        let [from, to] = [span.start, span.end].map(|tick| self.events.partition_point(|it| it.0 <= tick));
        &self.events[from..to]
    }

    pub(super) fn setbacks(&self, span: Range<usize>) -> &[Setback] {
        let from = self.setbacks.partition_point(|it| it.ticks.start < span.start);
        let count = self.setbacks[from..].partition_point(|it| it.ticks.end <= span.end);
        &self.setbacks[from..from + count]
    }

    /// The first tick from `tick` on that she ends on the ground or at the exit.
    pub(super) fn landing(&self, tick: usize) -> usize {
        (tick..self.ticks()).find(|at| !self.frames[*at].phase.is_airborne()).unwrap_or(self.ticks())
    }
}
