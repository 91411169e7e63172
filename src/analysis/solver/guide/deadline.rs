//! Whether she has dawdled too long for a timed switch to be of use.

use super::flood::{Field, POSES_A_SLICE};
use super::plan::{Milestone, reached};
use crate::analysis::slices::pause_every;
use crate::sim::signal::Senders;
use crate::sim::{ObjectId, Scene, Stage};

/// A switch that saves her fewer ticks than this makes no difference.
const WORTHWHILE: u32 = 30;
/// She may be this many ticks quicker than the model, and an eighth more.
const GRACE: u32 = 8;

pub struct Deadline {
    switch: ObjectId,
    /// The least estimate from a pose that still needs the switch: that just before its last gate.
    estimate: u32,
}

impl Deadline {
    /// For each timed switch that is on at the milestone `at`, and helps.
    pub async fn all(at: usize, milestones: &[Milestone], fields: &[Field], stage: &Stage) -> Vec<Self> {
        let (here, mut all) = (milestones[at], Vec::new());
        for switch in stage.wiring.among(here.sent & stage.wiring.timed) {
            let lapsed = Milestone { sent: here.sent & !stage.object(switch).sends(), ..here };
            let mut least = None;
            for (done, (with, without)) in
                fields[at].iter().zip(&fields[reached(milestones, lapsed)]).enumerate()
            {
                pause_every(16 * POSES_A_SLICE, done).await;
                if without.saturating_sub(*with) > WORTHWHILE && least.is_none_or(|least| *with < least) {
                    least = Some(*with);
                }
            }
            all.extend(least.map(|estimate| Self { switch, estimate }));
        }
        all
    }

    /// Its switch, if that will run out before her `estimate` has come down to its own.
    pub fn missed(&self, estimate: u32, scene: &Scene, stage: &Stage) -> Option<Senders> {
        let (object, needed) = (stage.object(self.switch), estimate.saturating_sub(self.estimate));
        let left = object.kind.absence()?.ticks.saturating_sub(scene.marked_for(self.switch)?);
        (needed - needed / 8 > left + GRACE).then(|| object.sends())
    }
}
