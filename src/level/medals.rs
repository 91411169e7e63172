//! Medals for finishing quickly.

use serde::{Deserialize, Serialize};

use crate::sim::geometry::ticks;

/// The better is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Medal {
    #[serde(rename = "bronze")]
    Bronze,
    #[serde(rename = "silver")]
    Silver,
    #[serde(rename = "gold")]
    Gold,
    /// Near the fastest route that is known.
    #[serde(rename = "author")]
    Author,
}

/// The slowest time, in seconds, that earns each medal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MedalTimes {
    pub author: Option<f32>,
    pub gold: Option<f32>,
    pub silver: Option<f32>,
    pub bronze: Option<f32>,
}

impl MedalTimes {
    fn in_ticks(self) -> impl DoubleEndedIterator<Item = (Medal, u32)> {
        let times = [
            (Medal::Author, self.author),
            (Medal::Gold, self.gold),
            (Medal::Silver, self.silver),
            (Medal::Bronze, self.bronze),
        ];
        times.into_iter().filter_map(|(medal, seconds)| Some((medal, ticks(seconds?))))
    }

    pub fn ticks_for(self, medal: Medal) -> Option<u32> {
        self.in_ticks().find(|(listed, _)| *listed == medal).map(|(_, limit)| limit)
    }

    pub fn earned_by(self, time: u32) -> Option<Medal> {
        self.in_ticks().find(|(_, limit)| time <= *limit).map(|(medal, _)| medal)
    }

    /// The nearest medal that `time` misses, with the ticks that it takes.
    pub fn next_after(self, time: u32) -> Option<(Medal, u32)> {
        self.in_ticks().rfind(|(_, limit)| time > *limit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_very_time_earns_the_medal() {
        let times = MedalTimes { author: Some(9.05), gold: Some(10.0), silver: None, bronze: Some(20.0) };
        assert_eq!(
            [543, 600, 601, 1201].map(|time| times.earned_by(time)),
            [Some(Medal::Author), Some(Medal::Gold), Some(Medal::Bronze), None]
        );
        assert_eq!(
            [543, 600, 601, 1201].map(|time| times.next_after(time)),
            [None, Some((Medal::Author, 543)), Some((Medal::Gold, 600)), Some((Medal::Bronze, 1200))]
        );
    }
}
