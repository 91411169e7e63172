//! What a search reports.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

use super::Resolution;
use crate::sim::{Input, Point, State};

#[derive(Clone, Debug)]
pub struct Route {
    /// One for each tick from the start state.
    pub inputs: Vec<Input>,
    pub end: State,
    /// States expanded.
    pub states: u64,
    /// The forgiving search made all of it.
    pub is_forgiving: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct SearchProgress {
    /// The share of the estimated way that is behind the best state, from 0 to 1.
    pub share: f32,
    pub states: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    /// Nothing was left to try at the finest resolution.
    Exhausted,
    /// See [`super::Limits::patience`].
    Stalled,
    TimeLimit,
    MemoryLimit,
}

/// Says what was tried. It is no proof that there is no route.
#[derive(Clone, Debug)]
pub struct NoRoute {
    pub stop: Stop,
    /// The finest resolution at which the search ran out of states.
    pub exhausted: Option<Resolution>,
    /// The finest at which it tried any.
    pub finest: Resolution,
    /// Her feet where they came closest to the first floor on the guide's way that she did not reach.
    pub nearest: Point,
    /// How many of the goal's notes she had there.
    pub notes: usize,
    /// The column and row of each map tile that her feet were in between two moves.
    pub reached: BTreeSet<[i32; 2]>,
    pub states: u64,
}

impl fmt::Display for NoRoute {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let why = match self.stop {
            Stop::Exhausted => "nothing was left to try; time did not run out",
            Stop::Stalled => "the search stopped reaching new places; time did not run out",
            Stop::TimeLimit => "time ran out",
            Stop::MemoryLimit => "the memory limit was reached; time did not run out",
        };
        writeln!(out, "no route found: {why}")?;
        let whole = self.exhausted.map(|it| format!("searched in full at {it}"));
        let part =
            (self.exhausted != Some(self.finest)).then(|| format!("searched in part at {}", self.finest));
        let searched: Vec<String> = whole.into_iter().chain(part).collect();
        writeln!(out, "resolution: {}", searched.join("; "))?;
        let [x, y] = self.nearest.in_tiles();
        write!(
            out,
            "nearest point: x {x:.1}, y {y:.1} ({} tiles reached, {} states)",
            self.reached.len(),
            self.states
        )
    }
}
