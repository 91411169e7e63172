//! Plays the run again with some edges moved, for no longer than it takes to know the answer.

use super::Window;
use super::aim::Aim;
use super::edge::{Change, Edge};
use super::original::Original;
use crate::analysis::slices::{TICKS_A_SLICE, pause, pause_every};
use crate::sim::step;

impl Original<'_> {
    /// The `section` and the `finish` window.
    pub async fn windows(&self, edge: &Edge, aim: Option<Aim>, with_finish: bool) -> [Option<Window>; 2] {
        let wanted = [aim.is_some(), with_finish && self.is_finished()];
        let furthest_within = async |limit: i32| {
            let (mut open, mut furthest) = (wanted, [0; 2]);
            for shift in (1..=limit.abs()).map(|ticks| ticks * limit.signum()) {
                let aim = aim.filter(|_| open[0]).map(|aim| aim.shifted(shift));
                open = self.trial(&[edge.moved(shift)], aim, open[1], usize::MAX).await;
                furthest = [0, 1].map(|kind| if open[kind] { shift } else { furthest[kind] });
                if open == [false; 2] {
                    break;
                }
            }
            furthest
        };
        let [early, late] = [furthest_within(edge.room[0]).await, furthest_within(edge.room[1]).await];
        [0, 1].map(|kind| wanted[kind].then_some(Window(early[kind], late[kind])))
    }

    /// Whether she achieves `aim`, and whether she finishes, by tick `deadline`. What is not asked is false.
    pub async fn trial(
        &self,
        changes: &[Change],
        aim: Option<Aim>,
        to_finish: bool,
        deadline: usize,
    ) -> [bool; 2] {
        pause().await;
        let first = changes.iter().map(|change| change.ticks.start).min().unwrap_or(1);
        let same_from = changes.iter().map(|change| change.ticks.end).max().unwrap_or(1);
        let most_deaths = self.states[self.states.len() - 1].deaths;
        let mut state = self.states[first - 1].clone();
        let (mut section, mut finish) = (aim.is_none().then_some(false), (!to_finish).then_some(false));
        for tick in first..=self.inputs.len().min(deadline) {
            pause_every(TICKS_A_SLICE, tick).await;
            let mut input = self.inputs[tick - 1];
            if tick < same_from {
                input = changes.iter().fold(input, |input, change| change.apply(input, tick));
            }
            step(&mut state, self.stage, self.tuning, input);
            section = section.or_else(|| self.judge(aim?, &state));
            if state.is_finished() || state.deaths > most_deaths {
                finish = finish.or(Some(state.is_finished()));
            }
            if section.is_some() && finish.is_some() {
                break;
            }
            let has_rejoined = tick >= same_from
                && self
                    .states
                    .get(tick)
                    .is_some_and(|it| it.player.feet == state.player.feet && *it == state);
            if has_rejoined {
                let mut rest = self.states[tick..].iter().take(deadline - tick + 1);
                section = section.or_else(|| rest.find_map(|state| self.judge(aim?, state)));
                finish = finish.or(Some(self.is_finished()));
                break;
            }
        }
        [section == Some(true), finish == Some(true)]
    }
}
