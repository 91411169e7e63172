//! How early or late each input of a run could have been.
//!
//! `original` plays the run once and keeps every state. `edge` lists its presses and releases, `aim`
//! says what each must still achieve, and `trial` plays the run with some of them moved. `noise` moves
//! all the edges of a section at once.

mod aim;
mod edge;
mod forgiveness;
mod noise;
mod original;
#[cfg(test)]
mod tests;
mod trial;

use serde::Serialize;

pub use self::edge::{Edge, EdgeKind};
use self::forgiveness::Forgiveness;
pub use self::noise::{NOISES, Section, TRIALS};
use self::original::Original;
use super::slices::{self, block_on};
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
    /// The rules that it relied on.
    pub forgiveness: Vec<Forgiveness>,
    /// She dies before she next stands, so its section ends at the respawn.
    pub fatal: bool,
}

impl EdgeReport {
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

/// Everything about one run, on the current rayon pool. The result does not depend on its size.
pub fn analyse(inputs: &[Input], stage: &Stage, tuning: &Tuning) -> Report {
    block_on(analyse_in_slices(inputs, stage, tuning))
}

pub async fn analyse_in_slices(inputs: &[Input], stage: &Stage, tuning: &Tuning) -> Report {
    let original = Original::play(inputs, stage, tuning).await;
    let edges = measure(&original, |_| true, true).await;
    let sections = noise::sections(&original).await;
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
    let original = block_on(Original::play(inputs, stage, tuning));
    let presses = block_on(measure(&original, Edge::is_jump_press, false));
    Difficulty::new(&original, &presses, &block_on(noise::sections(&original)))
}

/// The same as [`Difficulty::narrowest`], for less work still.
pub fn narrowest(inputs: &[Input], stage: &Stage, tuning: &Tuning) -> Option<Narrowest> {
    let original = block_on(Original::play(inputs, stage, tuning));
    narrowest_of(&block_on(measure(&original, Edge::is_jump_press, false)))
}

fn narrowest_of(edges: &[EdgeReport]) -> Option<Narrowest> {
    let presses = edges.iter().filter(|report| report.edge.is_jump_press() && !report.fatal);
    let windows = presses.filter_map(|report| {
        let tile = super::footing::tile_of(report.feet);
        Some(Narrowest { window: report.section?, tick: report.edge.tick, tile })
    });
    windows.min_by_key(|it| it.window.ticks())
}

/// The same input under each preset. `known` is its difficulty under `tuning`.
pub fn compare_presets(
    inputs: &[Input],
    stage: &Stage,
    tuning: &Tuning,
    known: &Difficulty,
) -> [(&'static str, Difficulty); 3] {
    PRESETS.map(|name| {
        let mut preset = tuning.clone();
        preset.apply_preset(name).expect("it is one of the presets");
        (name, if preset == *tuning { known.clone() } else { difficulty(inputs, stage, &preset) })
    })
}

async fn measure(original: &Original<'_>, wanted: fn(&Edge) -> bool, with_finish: bool) -> Vec<EdgeReport> {
    let report = async |edge: &Edge| {
        let aim = original.aim(edge);
        let [section, finish] = original.windows(edge, aim, with_finish).await;
        EdgeReport {
            edge: *edge,
            feet: original.states[edge.tick as usize - 1].player.feet,
            finish,
            section,
            forgiveness: original.forgiveness(edge),
            fatal: aim.is_some_and(|aim| original.is_fatal(edge, aim)),
        }
    };
    let edges: Vec<Edge> = original.edges.iter().copied().filter(wanted).collect();
    slices::map(&edges, 1, report).await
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
