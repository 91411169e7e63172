//! Finds where two paths meet, in order along both.
//!
//! It is a longest common subsequence in which a pair of points counts for more the closer they are. Leaving a
//! point out is free, so a wait, a loop, another way round or a run that stops short disturbs nothing beside it.
//! Long paths are aligned coarsely first, and then only near that answer.

use std::ops::Range;

use super::trace::Trace;
use crate::analysis::slices::pause_every;
use crate::sim::Point;
use crate::sim::geometry::TILE;
use crate::sim::signal::Senders;

/// A tick of each run.
pub type Meeting = [usize; 2];

/// While she has moved less than this, she is still at the point where she arrived.
const LEAST_MOVE: i32 = TILE / 64;
/// Points further apart are never paired.
const REACH: i32 = 2 * TILE;
/// Points this close tell the gap to a tick or two. Looser pairs serve only where none near them is closer.
const CLOSE: i32 = TILE / 4;
const NEIGHBOURS: usize = 24;
/// Every pair of points is tried, up to this many.
const MOST_PAIRS: usize = 1 << 19;
/// The points that make one coarse point, and the coarse points by which the answer may stray.
const COARSENING: usize = 4;
const LEEWAY: usize = 8;
const ROWS_A_SLICE: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Spot {
    at: Point,
    /// -1 if she is going left, 1 if right, or 0.
    heading: i32,
    sent: Senders,
}

#[derive(Clone, Copy)]
enum Choice {
    SkipRow,
    SkipColumn,
    Pair,
}

/// Among the `ticks` of each trace. Swapping the runs swaps the answer.
pub async fn meetings(traces: [&Trace; 2], ticks: [Vec<usize>; 2]) -> Vec<Meeting> {
    let [(first_ticks, first), (second_ticks, second)] = [0, 1].map(|side| moves(traces[side], &ticks[side]));
    let pairs = if first <= second {
        pairs(&first, &second).await
    } else {
        pairs(&second, &first).await.into_iter().map(|[row, column]| [column, row]).collect()
    };
    let apart = Vec::from_iter(pairs.iter().map(|pair| length(first[pair[0]].at - second[pair[1]].at)));
    let is_telling = |at: &usize| {
        let near = &apart[at.saturating_sub(NEIGHBOURS)..apart.len().min(at + NEIGHBOURS)];
        apart[*at] <= CLOSE || near.iter().all(|other| apart[*at] <= *other)
    };
    (0..pairs.len())
        .filter(is_telling)
        .map(|at| [first_ticks[pairs[at][0]], second_ticks[pairs[at][1]]])
        .collect()
}

/// The ticks on which she gets somewhere new, and where.
fn moves(trace: &Trace, ticks: &[usize]) -> (Vec<usize>, Vec<Spot>) {
    let mut last = trace.frames[ticks.first().map_or(0, |tick| tick.saturating_sub(1))].feet;
    let arrival = |tick: &usize| {
        let frame = trace.frames[*tick];
        let way = Some(frame.feet - last).filter(|way| length(*way) >= LEAST_MOVE)?;
        last = frame.feet;
        Some((*tick, Spot { at: frame.feet, heading: way.x.signum(), sent: frame.sent }))
    };
    ticks.iter().filter_map(arrival).unzip()
}

/// Within 7%, and with no root to take.
fn length(way: Point) -> i32 {
    let (x, y) = (way.x.abs(), way.y.abs());
    x.max(y) + x.min(y) / 8 * 3
}

fn worth(one: Spot, other: Spot, reach: i32) -> i64 {
    let nearness = (reach - length(one.at - other.at)).max(0);
    // The same place is less likely to be the same stage of the level on the way back, or before a switch.
    i64::from(nearness >> (u32::from(one.heading * other.heading < 0) + u32::from(one.sent != other.sent)))
}

/// Places in each list, in order.
async fn pairs(rows: &[Spot], columns: &[Spot]) -> Vec<[usize; 2]> {
    let mut scales = vec![(rows.to_vec(), columns.to_vec(), REACH)];
    while let Some((rows, columns, reach)) = scales.last()
        && rows.len().saturating_mul(columns.len()) > MOST_PAIRS
    {
        let reach = if scales.len() == 1 { *reach } else { reach * COARSENING as i32 };
        scales.push((coarser(rows), coarser(columns), reach));
    }
    let mut found: Option<Vec<[usize; 2]>> = None;
    for (rows, columns, reach) in scales.iter().rev() {
        let band = match found {
            Some(coarse) => band_round(&coarse, [rows.len(), columns.len()]),
            None => vec![0..columns.len(); rows.len()],
        };
        found = Some(best_within(&band, rows, columns, *reach).await);
    }
    found.unwrap_or_default()
}

fn coarser(spots: &[Spot]) -> Vec<Spot> {
    let mean = |some: &[Spot]| {
        let sum = some.iter().fold(Point::ZERO, |sum, spot| sum + spot.at);
        Spot { at: Point::new(sum.x / some.len() as i32, sum.y / some.len() as i32), ..some[some.len() / 2] }
    };
    spots.chunks(COARSENING).map(mean).collect()
}

/// For each row, the columns that are near a line through the `coarse` pairs from corner to corner.
fn band_round(coarse: &[[usize; 2]], size: [usize; 2]) -> Vec<Range<usize>> {
    let corner = size.map(|it| it.div_ceil(COARSENING));
    let (mut line, mut from) = (Vec::new(), [0; 2]);
    for to in coarse.iter().copied().chain([corner]) {
        let [rows, columns] = [0, 1].map(|side| (to[side] - from[side]) as u64);
        line.extend((0..rows).map(|row| from[1] + (columns * row / rows) as usize));
        from = to;
    }
    let columns_of = |row: usize| {
        let first = (row / COARSENING).checked_sub(LEEWAY).map_or(0, |at| line[at].saturating_sub(LEEWAY));
        let last = line.get(row / COARSENING + LEEWAY).map_or(corner[1], |column| column + LEEWAY);
        first * COARSENING..size[1].min(last * COARSENING)
    };
    (0..size[0]).map(columns_of).collect()
}

/// Neither end of `band` ever goes back.
async fn best_within(band: &[Range<usize>], rows: &[Spot], columns: &[Spot], reach: i32) -> Vec<[usize; 2]> {
    // The most that the rows so far are worth, with each number of columns.
    let (mut best, mut choices) = (vec![0], Vec::new());
    for (row, near) in band.iter().enumerate() {
        best.resize(near.end + 1, best[best.len() - 1]);
        let mut before = best[near.start];
        for column in near.clone() {
            let (paired, above, left) =
                (before + worth(rows[row], columns[column], reach), best[column + 1], best[column]);
            before = above;
            best[column + 1] = paired.max(above).max(left);
            choices.push(match () {
                () if paired > above.max(left) => Choice::Pair,
                () if above >= left => Choice::SkipRow,
                () => Choice::SkipColumn,
            });
        }
        pause_every(ROWS_A_SLICE, row).await;
    }
    let (mut pairs, mut end, mut rest) = (Vec::new(), columns.len(), &choices[..]);
    for (row, near) in band.iter().enumerate().rev() {
        let own;
        (rest, own) = rest.split_at(rest.len() - near.len());
        end = end.min(near.end);
        while end > near.start {
            match own[end - 1 - near.start] {
                Choice::SkipRow => break,
                Choice::SkipColumn => end -= 1,
                Choice::Pair => {
                    end -= 1;
                    pairs.push([row, end]);
                    break;
                }
            }
        }
    }
    pairs.reverse();
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::slices::block_on;

    /// Over hills to the right, at an uneven pace and sometimes backwards.
    fn wander(seed: u64) -> Vec<Spot> {
        let (mut random, mut x, mut pace) = (fastrand::Rng::with_seed(seed), 0, 150);
        let spot = |_| {
            pace = if random.u8(..40) == 0 { [150, 150, 300, 80, -150][random.usize(..5)] } else { pace };
            x += pace;
            Spot {
                at: Point::new(x, (x % (9 * TILE) - 4 * TILE).abs()),
                heading: pace.signum(),
                sent: Senders::NONE,
            }
        };
        (0..900).map(spot).collect()
    }

    #[test]
    fn going_from_coarse_to_fine_is_as_good_as_trying_every_pair() {
        for seed in [1, 3, 5] {
            let (rows, columns) = (wander(seed), wander(seed + 1));
            let total = |pairs: Vec<[usize; 2]>| -> i64 {
                assert!(pairs.is_sorted_by(|one, next| one[0] < next[0] && one[1] < next[1]));
                pairs.iter().map(|[row, column]| worth(rows[*row], columns[*column], REACH)).sum()
            };
            let best =
                total(block_on(best_within(&vec![0..columns.len(); rows.len()], &rows, &columns, REACH)));
            let found = total(block_on(pairs(&rows, &columns)));
            assert!(rows.len() * columns.len() > MOST_PAIRS && best > 100 * i64::from(REACH));
            assert!((best * 99 / 100..=best).contains(&found), "{found} of {best}");
        }
    }
}
