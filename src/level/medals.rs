//! Medals for finishing quickly.

use serde::{Deserialize, Serialize};

use super::model::{Properties, given};
use super::problem::{Findings, Place, map_property_is};
use crate::sim::geometry::ticks;

/// Not `author`, which many maps have for a name.
pub const AUTHOR_TIME: &str = "author_time";
pub const MEDALS: [&str; 3] = ["gold", "silver", "bronze"];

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

pub fn time_in(text: &str) -> Option<f32> {
    text.trim().parse().ok().filter(|time| (0.0..f32::INFINITY).contains(time))
}

impl MedalTimes {
    pub(super) fn read(properties: &Properties, findings: &mut Findings) -> Self {
        let times @ [gold, silver, bronze] = MEDALS.map(|name| {
            let text = given(properties, name)?;
            let time = time_in(text);
            if time.is_none() {
                let fix = "make it a time in seconds, such as 24.5";
                findings.warning(&Place::File, map_property_is(name, text), fix);
            }
            // Tiled starts a new number at zero.
            time.filter(|time| *time > 0.0)
        });
        if !times.iter().flatten().is_sorted() {
            let fix = "give gold the shortest time and bronze the longest";
            findings.warning(&Place::File, "the medal times are out of order", fix);
        }
        // Only advice: older maps were free to use this name.
        let author = given(properties, AUTHOR_TIME).and_then(|text| {
            let time = time_in(text).filter(|time| times.iter().flatten().all(|other| time <= other));
            if time.is_none() {
                let fix = "make it a time in seconds, shorter than gold's";
                findings.advice(&Place::File, map_property_is(AUTHOR_TIME, text), fix);
            }
            time.filter(|time| *time > 0.0)
        });
        Self { author, gold, silver, bronze }
    }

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
