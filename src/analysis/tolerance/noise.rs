//! A model of a player who knows the run but whose every edge is a little early or late.
//!
//! Each section starts from the original's state, since people correct themselves once they stand.

use std::collections::BTreeMap;

use super::aim::Aim;
use super::edge::{Change, Edge};
use super::original::Original;
use crate::analysis::slices::{self, pause};
use crate::sim::Point;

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
pub async fn sections(original: &Original<'_>) -> Vec<Section> {
    let mut groups = BTreeMap::<usize, (Aim, Vec<Edge>)>::new();
    for edge in &original.edges {
        pause().await;
        if let Some(aim) = original.aim(edge).filter(|aim| !aim.is_staying && !original.is_fatal(edge, *aim))
        {
            groups.entry(aim.rest).or_insert((aim, Vec::new())).1.push(*edge);
        }
    }
    let groups = Vec::from_iter(groups.into_values());
    slices::map(&groups, 1, async |(aim, edges)| section(original, *aim, edges).await).await
}

async fn section(original: &Original<'_>, aim: Aim, edges: &[Edge]) -> Section {
    let (first, lands) = (edges[0].tick, original.rests[aim.rest].arrives);
    let mut clear_rates = [0.0; 3];
    for (noise, rate) in NOISES.into_iter().zip(&mut clear_rates) {
        // The same draws at every noise, so that the three rates can be compared.
        let mut random = fastrand::Rng::with_seed(aim.rest as u64);
        let mut clears = 0;
        for _ in 0..TRIALS {
            let changes = disturb(edges, noise, &mut random);
            clears += u32::from(
                changes.is_empty()
                    || original.trial(&changes, Some(aim), false, lands + GRACE_TICKS).await[0],
            );
        }
        *rate = f64::from(clears) / f64::from(TRIALS);
    }
    Section {
        ticks: [first, lands as u32],
        feet: original.states[first as usize - 1].player.feet,
        clear_rates,
    }
}

/// The edges of each button keep their order, so that no press is lost.
fn disturb(edges: &[Edge], noise: u32, random: &mut fastrand::Rng) -> Vec<Change> {
    let mut taken: Vec<i32> = Vec::with_capacity(edges.len());
    for (at, edge) in edges.iter().enumerate() {
        let is_same = |other: &&Edge| other.button == edge.button;
        let previous = edges[..at].iter().rposition(|other| is_same(&other));
        let earliest = previous.map_or(edge.tick as i32 + edge.room[0], |at| taken[at] + 1);
        let (followers, last) = edges[at..].iter().filter(is_same).enumerate().last().unwrap_or((0, edge));
        let latest = last.tick as i32 + last.room[1] - followers as i32;
        // Twelve uniform draws add up to a normal one, with no mathematics that differs by platform.
        let normal = (0..12).map(|_| random.f64()).sum::<f64>() - 6.0;
        taken.push((edge.tick as i32 + (normal * f64::from(noise)).round() as i32).clamp(earliest, latest));
    }
    let changes = edges.iter().zip(taken).map(|(edge, tick)| edge.moved(tick - edge.tick as i32));
    changes.filter(|change| !change.ticks.is_empty()).collect()
}
