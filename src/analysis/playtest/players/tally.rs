//! How each modelled player fared. Figures are means over that player's runs.

use super::Skill;
use crate::sim::{ObjectId, Point};

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub skill: Skill,
    pub runs: u32,
    /// In the order in which the route meets them, and then any that it passes by.
    pub sections: Vec<SectionTally>,
    /// Her feet at each death of all the runs, kept within the map. Retries are left out.
    pub places: Vec<Point>,
}

/// All the play during which one checkpoint was hers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SectionTally {
    /// None for the spawn.
    pub checkpoint: Option<ObjectId>,
    pub deaths: f64,
    /// Those of the deaths that were a press of Retry, because she saw no way on.
    pub retries: f64,
    pub seconds: f64,
    /// The share of the runs that gave up here, and were moved on. With any, the other figures are too low.
    pub given_up: f64,
}

impl Tally {
    pub fn deaths(&self) -> f64 {
        self.sections.iter().map(|section| section.deaths).sum()
    }

    pub fn seconds(&self) -> f64 {
        self.sections.iter().map(|section| section.seconds).sum()
    }

    pub fn gave_up(&self) -> bool {
        self.sections.iter().any(|section| section.given_up > 0.0)
    }

    pub(super) fn section(&mut self, checkpoint: Option<ObjectId>) -> &mut SectionTally {
        let at = self.sections.iter().position(|it| it.checkpoint == checkpoint).unwrap_or_else(|| {
            self.sections.push(SectionTally { checkpoint, ..SectionTally::default() });
            self.sections.len() - 1
        });
        &mut self.sections[at]
    }

    /// Turns the sums of the runs into their means.
    pub(super) fn averaged(mut self) -> Self {
        for SectionTally { deaths, retries, seconds, given_up, .. } in &mut self.sections {
            for sum in [deaths, retries, seconds, given_up] {
                *sum /= f64::from(self.runs);
            }
        }
        self
    }
}
