//! Routes that pass by a checkpoint's section, or go over the top of the map.

use super::sections::{Passage, SectionSet, Sections};
use super::survey::{Arrival, Survey};
use super::ways::{Ways, side_search};
use super::{Skip, Subject};
use crate::analysis::solver::Goal;
use crate::sim::geometry::TILE;
use crate::sim::{Input, ObjectId, Point};

/// Two routes that leave the map this near each other take the same way out.
const SAME_WAY_OUT: i32 = 16 * TILE;

struct Skips<'a> {
    subject: Subject<'a>,
    sections: &'a Sections,
    found: Vec<Skip>,
    told: SectionSet,
}

pub async fn find(subject: Subject<'_>, ways: &Ways, sections: &Sections, survey: &Survey) -> Vec<Skip> {
    let Ok(to_exit) = &ways.to_exit else { return Vec::new() };
    let mut skips = Skips { subject, sections, found: Vec::new(), told: 0 };
    skips.judge(to_exit.clone()).await;
    let mut arrivals = Vec::from_iter(&survey.arrivals);
    arrivals.sort_by_key(|(_, arrival)| arrival.tick);
    for (&(place, _), arrival) in arrivals {
        let is_worth_finishing = match arrival.passage.left_map {
            Some(out) => skips.is_new_way_out(out),
            None => skips.may_have_skipped(place, arrival, ways).await,
        };
        if is_worth_finishing {
            let inputs = survey.inputs(arrival.run);
            if let Ok(rest) =
                subject.solve(&subject.state_after(&inputs).await, Goal::Exit, side_search()).await
            {
                skips.judge([inputs, rest.inputs].concat()).await;
            }
        }
    }
    skips.found
}

impl Skips<'_> {
    async fn passage_of(&self, inputs: &[Input]) -> Passage {
        let states = self.subject.states(inputs).await;
        states
            .iter()
            .fold(Passage::default(), |passage, it| self.sections.extend(passage, it, self.subject.stage()))
    }

    /// Whether it has missed a section, not yet told of, that the solver's way to the same place enters.
    async fn may_have_skipped(&self, place: Option<ObjectId>, arrival: &Arrival, ways: &Ways) -> bool {
        let usual = match ways.legs.iter().find(|leg| Some(leg.life.0) == place) {
            Some(leg) => self.passage_of(&leg.approach).await.entered,
            None => self.sections.all(),
        };
        usual & !arrival.passage.entered & !self.told != 0
    }

    fn is_new_way_out(&self, out: Point) -> bool {
        let mut known = self.found.iter().filter_map(|skip| skip.leaves_map);
        !self.subject.course.level.info.intended_skips.outside
            && known.all(|it| (it.x - out.x).abs() > SAME_WAY_OUT)
    }

    /// Keeps a route to the exit if it shows something new.
    async fn judge(&mut self, inputs: Vec<Input>) {
        let Passage { entered, left_map, .. } = self.passage_of(&inputs).await;
        let passed_by = self.sections.all() & !entered & !self.told;
        if passed_by != 0 || left_map.is_some_and(|out| self.is_new_way_out(out)) {
            self.told |= passed_by;
            let checkpoints = self.sections.checkpoints_of(passed_by);
            self.found.push(Skip { checkpoints, leaves_map: left_map, inputs });
        }
    }
}
