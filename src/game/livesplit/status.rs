//! The state of a run, and the commands that take LiveSplit from one to the next.

use crate::export::livesplit_time;
use crate::store::{Knob, Settings};
use crate::timing::{Scope, Timing};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// None when no run is under way.
    pub run: Option<u32>,
    /// The name that the open file must have, unless the settings choose the runs.
    pub category: Option<String>,
    ticks: u32,
    /// For each segment of the exported file that is behind her, its time, or none if she passed it by.
    splits: Vec<Option<u32>>,
    is_finished: bool,
}

impl Status {
    pub fn of(timing: &Timing, settings: &Settings) -> Self {
        let scopes = [None, Some(Scope::Level), Some(Scope::Chapter), Some(Scope::Game)];
        let chosen = scopes[usize::from(settings.get(Knob::LiveSplitRuns))];
        let watch =
            timing.outermost().filter(|it| it.ticks > 0 && chosen.is_none_or(|scope| scope == it.plan.scope));
        // A run that has broken its category is over, for the file that it began in.
        let Some(watch) = watch.filter(|it| it.broken.is_none()) else { return Self::default() };
        let category = chosen.is_none().then(|| watch.rival.title.clone());
        Self {
            run: Some(timing.serial),
            category,
            ticks: watch.ticks,
            splits: watch.rival.along_route(watch.splits()),
            is_finished: watch.is_finished(),
        }
    }

    /// For a server that has been told nothing. The splits that it missed are skipped, since made all at once
    /// they would be golds in real time.
    pub fn greeting(&self) -> String {
        let late = Self { splits: vec![None; self.splits.len()], ..self.clone() };
        if self.is_finished { String::new() } else { late.after(&Self::default()) }
    }

    pub fn after(&self, told: &Self) -> String {
        let (mut commands, is_same_run) = (Vec::<String>::new(), self.run == told.run);
        let set_time = |ticks: u32| format!("setgametime {}", livesplit_time(ticks));
        if !is_same_run && self.run.is_some() {
            // Game time stays paused, so that it is only ever what the game says.
            commands.extend(["reset", "starttimer", "pausegametime"].map(String::from));
        } else if !is_same_run && !told.is_finished {
            commands.push("reset".into());
        }
        for split in self.splits.iter().skip(if is_same_run { told.splits.len() } else { 0 }) {
            match split {
                Some(ticks) => commands.extend([set_time(*ticks), "split".into()]),
                None => commands.push("skipsplit".into()),
            }
        }
        commands.extend((self.run.is_some() && !self.is_finished).then(|| set_time(self.ticks)));
        commands.into_iter().map(|command| command + "\r\n").collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_is_left_is_reset_and_a_finished_one_stays() {
        let running = Status { run: Some(1), ticks: 90, splits: vec![Some(60)], ..Status::default() };
        let finished =
            Status { splits: vec![Some(60), None, Some(90)], is_finished: true, ..running.clone() };
        assert_eq!(finished.after(&running), "skipsplit\r\nsetgametime 00:00:01.5000000\r\nsplit\r\n");
        assert_eq!([&running, &finished].map(|told| Status::default().after(told)), ["reset\r\n", ""]);
        assert_eq!([finished.greeting(), Status::default().greeting()], ["", ""]);
    }
}
