//! Widens every edge's windows, a few ticks at a time, until a shift fails.

use std::ops::RangeInclusive;

use super::aim::Aim;
use super::edge::Edge;
use super::original::Original;
use super::trials::{self, Trial};
use super::{MOST_SHIFT, OnProgress, Window};

/// The shifts of a round are all tried at once, so those past the first to fail are wasted.
const ROUNDS: [RangeInclusive<i32>; 4] = [1..=2, 3..=6, 7..=14, 15..=MOST_SHIFT];

/// The `section` and the `finish` window of each edge.
pub async fn measure(
    original: &Original<'_>,
    edges: &[(Edge, Option<Aim>)],
    with_finish: bool,
    on_progress: OnProgress<'_>,
) -> Vec<[Option<Window>; 2]> {
    let nil = |is_wanted: bool| is_wanted.then_some(Window(0, 0));
    let finish = nil(with_finish && original.is_finished());
    let mut windows: Vec<_> = edges.iter().map(|(_, aim)| [nil(aim.is_some()), finish]).collect();
    for round in ROUNDS {
        let (mut trials, mut moves) = (Vec::new(), Vec::new());
        for (at, (edge, aim)) in edges.iter().enumerate() {
            for room in edge.room {
                let reached = (round.start() - 1) * room.signum();
                let [to_aim, to_finish] = windows[at].map(|it| it.is_some_and(|it| it.holds(reached)));
                for ticks in round.clone().filter(|ticks| *ticks <= room.abs() && (to_aim || to_finish)) {
                    let shift = ticks * room.signum();
                    let aim = aim.filter(|_| to_aim).map(|aim| aim.shifted(shift));
                    trials.push(Trial { change: edge.moved(shift), aim, to_finish });
                    moves.push((at, shift));
                }
            }
        }
        let (before, size) = ((round.start() - 1) as f32, round.count() as f32);
        let on_progress = &|share| on_progress((before + share * size) / MOST_SHIFT as f32);
        for ((at, shift), successes) in
            moves.into_iter().zip(trials::play(original, &trials, on_progress).await)
        {
            for (window, succeeds) in windows[at].iter_mut().zip(successes) {
                if let Some(window) =
                    window.as_mut().filter(|it| succeeds && it.holds(shift - shift.signum()))
                {
                    *window = Window(window.0.min(shift), window.1.max(shift));
                }
            }
        }
    }
    windows
}

impl Window {
    fn holds(self, shift: i32) -> bool {
        (self.0..=self.1).contains(&shift)
    }
}
