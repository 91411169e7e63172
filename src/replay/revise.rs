//! Carrying an attempt over to a course that has just been edited.

use std::sync::Arc;

use super::Attempt;
use crate::level::{Course, SignalNames};
use crate::sim::{ObjectId, Phase, Player, State, survey};

impl Attempt {
    /// The same input on `course`, if it leaves her exactly as she is, so that the run is still a replay.
    pub fn replayed_on(&self, course: &Arc<Course>) -> Option<Self> {
        let mut again = Self::playing(course.clone(), self.tuning.clone(), self.inputs());
        (again.assists, again.is_timed) = (self.assists.clone(), self.is_timed && self.state.tick == 0);
        // Objects are numbered afresh, so her floor may have another number.
        let outline = |state: &State| (state.tick, state.deaths, Player { floor: None, ..state.player });
        (outline(&again.state) == outline(&self.state) && !again.state.is_finished()).then_some(again)
    }

    /// At rest where she is if that is still free, and else at her checkpoint or the spawn.
    pub fn moved_to(&self, course: &Arc<Course>) -> Self {
        let (mut moved, State { player, scene, .. }) =
            (Self::new(course.clone(), self.tuning.clone()), &self.state);
        if self.state.is_finished() {
            return moved;
        }
        let same = |old: Option<ObjectId>| {
            let place = self.course.stage.restart_point(Some(old?));
            course.stage.checkpoint_at(|feet| feet == place)
        };
        let [sent, at_checkpoint] = [scene.signals.sent, scene.signals.kept]
            .map(|it| SignalNames::of(it, &self.course).senders(course));
        let fresh = State::respawned(same(scene.checkpoint), at_checkpoint, &course.stage, &self.tuning);
        let mut kept = State { player: *player, controls: self.state.controls, ..fresh.clone() };
        (kept.scene.clock, kept.scene.flipped, kept.scene.born_at) =
            (scene.clock, scene.flipped, same(scene.born_at));
        kept.scene.marks.clear();
        kept.scene.begin_with(sent, &course.stage);
        let kept = survey::placed_at(player.feet, &kept, &course.stage, &self.tuning);
        moved.place(kept.filter(|_| player.phase != Phase::Dead).unwrap_or(fresh));
        moved.assists = self.assists.clone();
        moved
    }
}
