//! The latest attempts at a record, which LiveSplit's files carry.

use serde::{Deserialize, Serialize};

use super::{Record, Split};

/// Stored as one short line, such as `12: 1=250 2=400 real=7512`, since there are many.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PastAttempt {
    /// Among all of the record's attempts, from 1.
    pub number: u32,
    /// As far as it came.
    pub splits: Vec<Split>,
    /// Only of one that finished.
    pub real_milliseconds: Option<u32>,
}

impl Record {
    /// Counts one more, and keeps the history of the last `most`.
    pub fn begin_attempt(&mut self, most: usize) {
        self.attempts = self.attempts.saturating_add(1);
        self.history.push(PastAttempt { number: self.attempts, ..PastAttempt::default() });
        self.history.drain(..self.history.len().saturating_sub(most));
    }

    /// The attempt that has these splits so far. Another copy of the game may have begun one since.
    pub fn attempt_at(&mut self, splits: &[Split]) -> Option<&mut PastAttempt> {
        self.history.iter_mut().rfind(|attempt| attempt.splits == splits)
    }

    /// Takes in the attempts whose numbers it lacks.
    pub fn add_history(&mut self, other: &Self) {
        self.history.extend(other.history.iter().cloned());
        self.history.sort_by_key(|attempt| attempt.number);
        self.history.dedup_by_key(|attempt| attempt.number);
    }
}

impl From<PastAttempt> for String {
    fn from(PastAttempt { number, splits, real_milliseconds }: PastAttempt) -> Self {
        let splits = splits.iter().map(|Split { stop, ticks }| format!(" {stop}={ticks}"));
        let real = real_milliseconds.map(|time| format!(" real={time}"));
        format!("{number}:{}", Self::from_iter(splits.chain(real)))
    }
}

impl TryFrom<String> for PastAttempt {
    type Error = String;

    fn try_from(line: String) -> Result<Self, String> {
        let read = || {
            let (number, rest) = line.split_once(':')?;
            let mut attempt = Self { number: number.trim().parse().ok()?, ..Self::default() };
            for entry in rest.split_whitespace() {
                match entry.split_once('=')? {
                    ("real", time) => attempt.real_milliseconds = Some(time.parse().ok()?),
                    (stop, ticks) => {
                        attempt.splits.push(Split { stop: stop.parse().ok()?, ticks: ticks.parse().ok()? })
                    }
                }
            }
            attempt.splits.is_sorted_by_key(|split| split.ticks).then_some(attempt)
        };
        read().ok_or_else(|| format!("`{line}` is not an attempt's number and splits"))
    }
}
