//! What `verify` finds of one level's run.

use serde::Serialize;

use super::origin_clause;
use crate::cli::figures::{counted, duration};
use crate::cli::replay_flags::{LoadedReplay, PlayedLevel};
use crate::replay::{Origin, Verdict};
use crate::sim::{Phase, Player};
use crate::timing::Leg;

#[derive(Serialize)]
pub struct LevelReport {
    #[serde(flatten)]
    pub verdict: Verdict,
    /// Each `KEY=VALUE` that differs from the level's standard, since a record means little without them.
    pub tuning: Vec<String>,
    pub assists: Vec<String>,
    #[serde(flatten)]
    pub level: PlayedLevel,
    /// False if it starts elsewhere, or she is placed or retuned on the way.
    pub from_spawn: bool,
    /// From the spawn, with the level's own tuning and no assist.
    pub standard: bool,
    pub substitutions: Vec<String>,
    #[serde(flatten)]
    pub origin: Origin,
    #[serde(skip)]
    pub result: String,
    #[serde(skip)]
    pub conditions: String,
}

impl LevelReport {
    pub fn of(loaded: LoadedReplay) -> (Self, Leg) {
        let mut playback = loaded.playback();
        while playback.advance().is_some() {}
        let (end, verdict) = (playback.state.clone(), playback.verdict());
        let (tuning, from_spawn) = (loaded.tuning_changes(), loaded.replay.interventions.is_empty());
        let report = Self {
            result: result(&verdict, &end.player, &loaded),
            conditions: loaded.conditions(),
            verdict,
            level: PlayedLevel::of(&loaded.course),
            from_spawn,
            standard: from_spawn && tuning.is_empty() && loaded.replay.header.assists.is_empty(),
            tuning,
            origin: loaded.replay.origin(),
            assists: loaded.replay.header.assists,
            substitutions: loaded.substitutions,
        };
        (report, Leg { course: loaded.course, tuning: loaded.tuning, end })
    }

    pub fn tally(&self) -> String {
        format!("{}, {}", counted(self.verdict.deaths as usize, "death"), counted(self.verdict.notes, "note"))
    }

    pub fn sentence(&self) -> String {
        format!("{}, {}{}; {}", self.result, self.tally(), origin_clause(&self.origin), self.conditions)
    }
}

fn result(verdict: &Verdict, player: &Player, loaded: &LoadedReplay) -> String {
    let (time, [x, y]) = (duration(verdict.ticks), player.feet.in_tiles());
    let dead = if player.phase == Phase::Dead { "dead " } else { "" };
    let stop = format!("the input ends after {time} with her {dead}at ({x:.1}, {y:.1})");
    match (loaded.replay.why_no_run(), verdict.reached_exit) {
        (None, true) => format!("finished in {time}"),
        (None, false) => format!("did not finish: {stop}"),
        (Some(why), true) => format!("no run from the spawn: {why}; she reaches the exit after {time}"),
        (Some(why), false) => format!("no run from the spawn: {why}; {stop}"),
    }
}
