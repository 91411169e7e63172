//! A model of a player who knows the run but whose every edge is a little early or late.
//!
//! Each section starts from the original's state, since people correct themselves once they stand.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::OnProgress;
use super::aim::Aim;
use super::edge::{Change, Edge};
use super::original::Original;
use crate::analysis::slices::{self, TICKS_A_SLICE, pause, pause_every};
use crate::sim::{Input, Point, step};

/// Standard deviations, in ticks.
pub const NOISES: [u32; 3] = [1, 2, 3];
/// For each section and noise.
pub const TRIALS: u32 = 200;
/// A try that is this much later than the original has failed.
const GRACE_TICKS: usize = 90;

/// The edges that lead to one landing.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// Of its first edge, and of the landing.
    pub ticks: [u32; 2],
    /// Her feet at the first edge.
    pub feet: Point,
    /// For each of [`NOISES`].
    pub clear_rates: [f64; 3],
}

/// Leaves out those in which the original dies.
pub async fn sections(original: &Original<'_>, on_progress: OnProgress<'_>) -> Vec<Section> {
    let (groups, begun) = (edges_by_aim(original).await, AtomicUsize::new(0));
    slices::map(&groups, 1, async |(aim, edges)| {
        on_progress(begun.fetch_add(1, Ordering::Relaxed) as f32 / groups.len() as f32);
        section(original, *aim, edges).await
    })
    .await
}

/// The whole run's rate at one noise.
#[cfg(test)]
pub async fn whole_clear_rate(original: &Original<'_>, noise: u32) -> f64 {
    let groups = edges_by_aim(original).await;
    let rates = slices::map(&groups, 1, async |(aim, edges)| clear_rate(original, *aim, edges, noise).await);
    rates.await.iter().product()
}

async fn edges_by_aim(original: &Original<'_>) -> Vec<(Aim, Vec<Edge>)> {
    let mut groups = BTreeMap::<usize, (Aim, Vec<Edge>)>::new();
    for edge in &original.edges {
        pause().await;
        if let Some(aim) = original.aim(edge).filter(|aim| !aim.is_staying && !original.is_fatal(edge, *aim))
        {
            groups.entry(aim.rest).or_insert((aim, Vec::new())).1.push(*edge);
        }
    }
    groups.into_values().collect()
}

async fn section(original: &Original<'_>, aim: Aim, edges: &[Edge]) -> Section {
    let (first, lands) = (edges[0].tick, original.rests[aim.rest].arrives);
    let mut clear_rates = [0.0; 3];
    for (noise, rate) in NOISES.into_iter().zip(&mut clear_rates) {
        *rate = clear_rate(original, aim, edges, noise).await;
    }
    Section {
        ticks: [first, lands as u32],
        feet: original.states[first as usize - 1].player.feet,
        clear_rates,
    }
}

async fn clear_rate(original: &Original<'_>, aim: Aim, edges: &[Edge], noise: u32) -> f64 {
    // The same draws at every noise, so that the three rates can be compared.
    let (mut random, mut clears) = (fastrand::Rng::with_seed(aim.rest as u64), 0);
    for _ in 0..TRIALS {
        let changes = disturb(edges, noise, &mut random);
        clears += u32::from(changes.is_empty() || is_cleared(original, aim, &changes).await);
    }
    f64::from(clears) / f64::from(TRIALS)
}

/// Plays the run with `changes`, for no longer than it takes to know whether she achieves `aim` in time.
async fn is_cleared(original: &Original<'_>, aim: Aim, changes: &[Change]) -> bool {
    pause().await;
    let first = changes.iter().map(|change| change.ticks.start).min().unwrap_or(1);
    let same_from = changes.iter().map(|change| change.ticks.end).max().unwrap_or(1);
    let mut changed = original.inputs[first - 1..same_from - 1].to_vec();
    for change in changes {
        change
            .ticks
            .clone()
            .for_each(|tick| changed[tick - first] = change.apply(changed[tick - first], tick));
    }
    let deadline = original.rests[aim.rest].arrives + GRACE_TICKS;
    let mut state = original.states[first - 1].clone();
    for (tick, input) in (first..=deadline).zip(changed.iter().chain(&original.inputs[same_from - 1..])) {
        pause_every(TICKS_A_SLICE, tick).await;
        step(&mut state, original.stage, original.tuning, *input);
        if let Some(is_achieved) = original.judge(aim, &state) {
            return is_achieved;
        }
        let has_rejoined = tick >= same_from
            && original
                .states
                .get(tick)
                .is_some_and(|it| it.player.feet == state.player.feet && *it == state);
        if has_rejoined {
            let mut rest = original.states[tick..].iter().take(deadline - tick + 1);
            return rest.find_map(|state| original.judge(aim, state)) == Some(true);
        }
    }
    false
}

/// Ticks late, with a standard deviation of `noise`.
pub fn slip(noise: f64, random: &mut fastrand::Rng) -> i32 {
    // Twelve uniform draws add up to a normal one, with no mathematics that differs by platform.
    (((0..12).map(|_| random.f64()).sum::<f64>() - 6.0) * noise).round() as i32
}

/// The edges of each button keep their order, so that no press is lost.
fn disturb(edges: &[Edge], noise: u32, random: &mut fastrand::Rng) -> Vec<Change> {
    // For each button, the earliest and the latest tick that its next edge may take.
    let mut limits = Input::BUTTONS.map(|(button, _)| {
        let own = || edges.iter().filter(|edge| edge.button == button);
        let (first, last) = (own().next()?, own().next_back()?);
        Some([
            first.tick as i32 + first.room[0],
            last.tick as i32 + last.room[1] - (own().count() as i32 - 1),
        ])
    });
    let changes = edges.iter().filter_map(|edge| {
        let button = Input::BUTTONS.iter().position(|(button, _)| *button == edge.button)?;
        let [earliest, latest] = limits[button]?;
        let tick = (edge.tick as i32 + slip(noise.into(), random)).clamp(earliest, latest);
        limits[button] = Some([tick + 1, latest + 1]);
        Some(edge.moved(tick - edge.tick as i32))
    });
    changes.filter(|change| !change.ticks.is_empty()).collect()
}
