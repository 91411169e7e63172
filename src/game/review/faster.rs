//! A run that is faster than hers: the level's fastest route, or else her own improved.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::Duration;

use super::Run;
use crate::analysis::solver::improve::{Ending, ImproveProgress, Request, improve_in_slices};
use crate::platform::page::WEB_PAGE;
use crate::replay::fastest_route;
use crate::sim::geometry::seconds;
use crate::sim::{Class, Input};
use crate::text::text;

/// Of work. A page works for only a quarter of each frame.
const SEARCH_TIME: Duration = Duration::from_secs(if WEB_PAGE.is_some() { 2 } else { 5 });
/// While it has found nothing, as on a slow machine, it goes on for up to this many times as long.
const PERSISTENCE: u32 = 8;
/// The share of the gauge that stands for the usual time.
const USUAL_SHARE: f32 = 0.85;

/// How the search is going, for the frames to read.
#[derive(Default)]
pub struct SearchStatus {
    thousandths: AtomicU32,
    saved_ticks: AtomicU32,
    is_cut_short: AtomicBool,
}

impl SearchStatus {
    /// The search tells nothing while it surveys the level, so the time `waited` moves the gauge too.
    pub fn share(&self, waited: Duration) -> f32 {
        let creep = waited.as_secs_f32() / (waited + 4 * SEARCH_TIME).as_secs_f32() * USUAL_SHARE;
        creep.max(self.thousandths.load(Relaxed) as f32 / 1000.0)
    }

    /// `confirm` is the control that cuts it short.
    pub fn words(&self, confirm: String) -> String {
        match self.saved_ticks.load(Relaxed) {
            0 => text!("coach-found-nothing"),
            ticks => text!("coach-found", seconds = format!("{:.2}", seconds(ticks)), key = confirm),
        }
    }

    /// Makes do with what is found. False if that is nothing yet.
    pub fn cut_short(&self) -> bool {
        self.saved_ticks.load(Relaxed) > 0 && !self.is_cut_short.swap(true, Relaxed)
    }
}

/// Or why there is none, for the player to read.
pub async fn find(run: &Run, has_gold: bool, search: &SearchStatus) -> Result<Vec<Input>, String> {
    let Run { course, tuning, inputs, .. } = run;
    let (stage, end) = (&course.stage, run.state_after(inputs).await);
    let notes = stage.objects_of(Class::Note).count();
    let keep_notes = notes > 0 && end.scene.notes_banked(stage) == notes;

    let is_like_the_route = end.is_finished() && *tuning == stage.standard && !keep_notes;
    let route = (has_gold && is_like_the_route).then(|| fastest_route(course)).flatten();
    if let Some(route) = route.filter(|route| route.inputs.len() < end.tick as usize) {
        return Ok(route.inputs);
    }
    let goes_on = |ImproveProgress { share, ticks }| {
        let (usual, saved) = (share * PERSISTENCE as f32, end.tick.saturating_sub(ticks));
        let shown = USUAL_SHARE * usual.min(1.0) + (1.0 - USUAL_SHARE) * share;
        search.thousandths.store((shown * 1000.0) as u32, Relaxed);
        search.saved_ticks.store(saved, Relaxed);
        (usual < 1.0 || saved == 0) && !search.is_cut_short.load(Relaxed)
    };
    let time_limit = SEARCH_TIME * PERSISTENCE;
    let request = Request { stage, tuning, inputs, from_tick: 0, keep_notes, may_die: false, time_limit };
    match improve_in_slices(request, &goes_on).await {
        None => Err(text!("coach-unfinished")),
        Some(found) if found.end.tick < end.tick => Ok(found.inputs),
        Some(found) if found.ending == Ending::Converged => Err(text!("coach-nothing-faster")),
        Some(_) => Err(text!("coach-out-of-time")),
    }
}
