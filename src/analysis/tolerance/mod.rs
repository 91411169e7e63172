//! How early or late each input of a run could have been.
//!
//! `original` plays the run once and keeps every state. `edge` lists its presses and releases, `aim`
//! says what each must still achieve, and `windows` moves each in turn. `trials` plays all those moves
//! side by side, sharing the work between runs that are `alike`. `noise` moves all the edges of a
//! section at once.

mod aim;
mod alike;
mod combination;
mod edge;
mod forgiveness;
mod noise;
mod original;
#[cfg(test)]
mod tests;
mod trials;
mod windows;

use serde::Serialize;

pub use self::combination::Combination;
pub use self::edge::{Edge, EdgeKind};
use self::forgiveness::Forgiveness;
pub use self::noise::{NOISES, Section, TRIALS, slip};
use self::original::Original;
use super::slices::{OnProgress, block_on, pause};
use crate::sim::tuning::PRESETS;
use crate::sim::{Input, Point, Stage, Tuning};

/// The furthest that an edge is moved, either way.
pub const MOST_SHIFT: i32 = 30;
/// The last input stays held for this long after the last line.
pub const OVERTIME: usize = 120;

/// The earliest and the latest shift that succeed, with all between them. It always holds 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Window(pub i32, pub i32);

impl Window {
    pub const fn ticks(self) -> u32 {
        (self.1 - self.0 + 1) as u32
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct EdgeReport {
    pub edge: Edge,
    /// Her feet as the edge's tick begins.
    pub feet: Point,
    /// None if the run does not finish.
    pub finish: Option<Window>,
    /// None if she never stands again.
    pub section: Option<Window>,
    /// The one that this press made, on skates.
    pub combination: Option<Combination>,
    /// The rules that it relied on.
    pub forgiveness: Vec<Forgiveness>,
    /// She dies before she next stands, so its section ends at the respawn.
    pub fatal: bool,
}

impl EdgeReport {
    /// Its `section` window, unless she dies. But for a jump press, one that only its neighbours bound is none either.
    pub fn demand(&self) -> Option<Window> {
        let is_felt = |it: &Window| self.edge.is_jump_press() || [it.0, it.1] != self.edge.room;
        self.section.filter(|it| !self.fatal && is_felt(it))
    }

    /// Its forgiveness as reports give it, such as `coyote 4/6, ledge nudge`.
    pub fn assist(&self) -> Option<String> {
        self.forgiveness.iter().map(Forgiveness::to_string).reduce(|list, rule| format!("{list}, {rule}"))
    }
}

/// A run in a few figures.
#[derive(Clone, Debug, PartialEq)]
pub struct Difficulty {
    pub finished: bool,
    /// The jump press with the narrowest `section` window; the first, if several tie.
    pub narrowest: Option<Narrowest>,
    /// The share of tries that clear every section, for each of [`NOISES`]. Zero if it does not finish.
    pub clear_rates: [f64; 3],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Narrowest {
    pub window: Window,
    pub tick: u32,
    /// The column and row that her feet are in.
    pub tile: [i32; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Her feet after each tick; the first is the start.
    pub path: Vec<Point>,
    pub deaths: u32,
    /// In order of tick. Those after the exit are left out.
    pub edges: Vec<EdgeReport>,
    pub sections: Vec<Section>,
    pub difficulty: Difficulty,
}

impl Report {
    /// Each press that made one, with its place in `edges`.
    pub fn combinations(&self) -> impl Iterator<Item = (usize, &EdgeReport, Combination)> {
        self.edges.iter().enumerate().filter_map(|(index, input)| Some((index, input, input.combination?)))
    }
}

/// Everything about one run, on the current rayon pool. The result does not depend on its size.
#[cfg(any(test, feature = "internals"))]
pub fn analyse(inputs: &[Input], stage: &Stage, tuning: &Tuning) -> Report {
    block_on(analyse_in_slices(inputs, stage, tuning, &|_| {}))
}

pub async fn analyse_in_slices(
    inputs: &[Input],
    stage: &Stage,
    tuning: &Tuning,
    on_progress: OnProgress<'_>,
) -> Report {
    let original = Original::play(inputs, stage, tuning).await;
    let edges = measure(&original, |_| true, true, &|share| on_progress(share / 2.0)).await;
    let sections = noise::sections(&original, &|share| on_progress(0.5 + share / 2.0)).await;
    Report {
        path: original.states[..=original.ticks()].iter().map(|state| state.player.feet).collect(),
        deaths: original.states[original.ticks()].deaths,
        difficulty: Difficulty::new(&original, &edges, &sections),
        edges,
        sections,
    }
}

/// The same as [`Report::difficulty`], for less work.
pub fn difficulty(inputs: &[Input], stage: &Stage, tuning: &Tuning) -> Difficulty {
    difficulty_with_progress(inputs, stage, tuning, &|_| {})
}

fn difficulty_with_progress(
    inputs: &[Input],
    stage: &Stage,
    tuning: &Tuning,
    on_progress: OnProgress,
) -> Difficulty {
    let original = block_on(Original::play(inputs, stage, tuning));
    let presses = block_on(measure(&original, Edge::is_jump_press, false, &|_| {}));
    Difficulty::new(&original, &presses, &block_on(noise::sections(&original, on_progress)))
}

#[cfg(test)]
pub fn clear_rate(inputs: &[Input], stage: &Stage, tuning: &Tuning, noise: u32) -> f64 {
    block_on(noise::whole_clear_rate(&block_on(Original::play(inputs, stage, tuning)), noise))
}

#[cfg(test)]
pub fn narrowest(inputs: &[Input], stage: &Stage, tuning: &Tuning) -> Option<Narrowest> {
    let original = block_on(Original::play(inputs, stage, tuning));
    narrowest_of(&block_on(measure(&original, Edge::is_jump_press, false, &|_| {})))
}

/// Each edge that has a [demand](EdgeReport::demand), with that.
pub async fn demands(inputs: &[Input], stage: &Stage, tuning: &Tuning) -> Vec<(Edge, Narrowest)> {
    let original = Original::play(inputs, stage, tuning).await;
    let reports = measure(&original, |_| true, false, &|_| {}).await;
    reports.iter().filter_map(|report| Some((report.edge, Narrowest::of(report)?))).collect()
}

/// The jump presses on `ticks`, in order, without their `finish` windows.
pub async fn of_jump_presses(
    ticks: &[u32],
    inputs: &[Input],
    stage: &Stage,
    tuning: &Tuning,
) -> Vec<EdgeReport> {
    let original = Original::play(inputs, stage, tuning).await;
    measure(&original, |edge| edge.is_jump_press() && ticks.contains(&edge.tick), false, &|_| {}).await
}

impl Narrowest {
    fn of(report: &EdgeReport) -> Option<Self> {
        let tile = super::footing::tile_of(report.feet);
        Some(Self { window: report.demand()?, tick: report.edge.tick, tile })
    }
}

fn narrowest_of(edges: &[EdgeReport]) -> Option<Narrowest> {
    let presses = edges.iter().filter(|report| report.edge.is_jump_press());
    presses.filter_map(Narrowest::of).min_by_key(|it| it.window.ticks())
}

/// The same input under each preset. `known` is its difficulty under `tuning`.
pub fn compare_presets(
    inputs: &[Input],
    stage: &Stage,
    tuning: &Tuning,
    known: &Difficulty,
    on_progress: OnProgress,
) -> [(&'static str, Difficulty); 3] {
    std::array::from_fn(|done| {
        let (name, mut preset) = (PRESETS[done], tuning.clone());
        let on_progress = &|share| on_progress((done as f32 + share) / PRESETS.len() as f32);
        preset.apply_preset(name, &stage.standard);
        (
            name,
            if preset == *tuning {
                known.clone()
            } else {
                difficulty_with_progress(inputs, stage, &preset, on_progress)
            },
        )
    })
}

async fn measure(
    original: &Original<'_>,
    wanted: impl Fn(&Edge) -> bool,
    with_finish: bool,
    on_progress: OnProgress<'_>,
) -> Vec<EdgeReport> {
    let (mut aimed, mut reports) = (Vec::new(), Vec::new());
    for edge in original.edges.iter().copied().filter(wanted) {
        pause().await;
        let aim = original.aim(&edge);
        aimed.push((edge, aim));
        reports.push(EdgeReport {
            edge,
            feet: original.states[edge.tick as usize - 1].player.feet,
            finish: None,
            section: None,
            combination: original.combination(&edge),
            forgiveness: original.forgiveness(&edge),
            fatal: aim.is_some_and(|aim| original.is_fatal(&edge, aim)),
        });
    }
    let windows = windows::measure(original, &aimed, with_finish, on_progress).await;
    for (report, windows) in reports.iter_mut().zip(windows) {
        [report.section, report.finish] = windows;
    }
    reports
}

impl Difficulty {
    fn new(original: &Original, edges: &[EdgeReport], sections: &[Section]) -> Self {
        let finished = original.is_finished();
        let whole = |at: usize| sections.iter().map(|section| section.clear_rates[at]).product();
        Self {
            finished,
            narrowest: narrowest_of(edges),
            clear_rates: if finished { [0, 1, 2].map(whole) } else { [0.0; 3] },
        }
    }
}
