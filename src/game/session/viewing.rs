//! A replay in the session: from level to level, and from the viewer to the player's hands and back.

use super::{Purpose, Session};
use crate::game::feedback::Feedback;
use crate::game::tools::{Help, Practice, TakeOver, Viewer};
use crate::menu::Outcome;
use crate::replay::{NamedRun, Reel};
use crate::sim::Input;
use crate::store::Folders;

impl Session {
    pub fn viewer(&self) -> Option<&Viewer> {
        if let Purpose::Replay(viewer) = &self.purpose { Some(viewer) } else { None }
    }

    pub fn is_taken_over(&self) -> bool {
        matches!(self.purpose, Purpose::TakeOver(_))
    }

    /// What is played in place of the buttons, from tick 1.
    pub fn replayed_inputs(&self) -> Option<&[Input]> {
        self.viewer().map(Viewer::inputs)
    }

    /// A replay has come to its end, and nobody has taken hold of it.
    pub fn has_shown_replay(&self) -> bool {
        self.viewer().is_some_and(|viewer| !viewer.lingers && viewer.is_on_last_part())
            && (self.has_run_out() || self.view.has_bowed())
    }

    /// The replay's input has ended short of the exit.
    pub(super) fn has_run_out(&self) -> bool {
        let state = &self.attempt.state;
        !state.is_finished()
            && self.replayed_inputs().is_some_and(|inputs| state.tick as usize >= inputs.len())
    }

    /// The run that is shown, if it has several parts.
    pub fn whole_run(&self) -> Option<&Reel> {
        self.viewer().map(|viewer| &viewer.reel).filter(|reel| reel.has_several_parts())
    }

    pub fn whole_run_as_ghost(&self) -> Option<NamedRun> {
        let source = &self.whole_run()?.source;
        Some(NamedRun::read_from(source.file.as_ref()?, source.run.clone()))
    }

    /// Of all its levels together, and so with no medal.
    pub fn outcome_of_replay(&self) -> Option<Outcome> {
        let mut outcome = self.outcome.clone()?;
        if let Some(reel) = self.whole_run() {
            let is_whole =
                |part: usize| reel.parts[part].end().state.is_finished() || reel.is_restarted(part);
            outcome.ticks =
                outcome.ticks.filter(|_| (0..reel.parts.len()).all(is_whole)).and(Some(reel.ticks()));
            outcome.deaths = reel.parts.iter().map(|part| part.end().state.deaths).sum();
            (outcome.info, outcome.origin) = (Default::default(), reel.source.run.origin().into());
        }
        Some(outcome)
    }

    /// Why the replay that is shown is not to be taken at its face.
    pub fn doubts_of_replay(&self) -> Option<String> {
        let mut ends = self.viewer()?.reel.parts.iter().map(|part| part.end());
        ends.find_map(|end| end.shown.as_ref()?.warning_as_ghost(&end.course))
    }

    /// Takes up a cut to another part of the run.
    pub(super) fn follow_viewer(&mut self, feedback: &mut Feedback) {
        if let Purpose::Replay(viewer) = &mut self.purpose
            && std::mem::take(&mut viewer.has_cut)
        {
            self.view.begin(&self.attempt);
            self.ghosts.begin(&self.attempt);
            self.reload.begin(&self.attempt.course, feedback);
            (self.outcome, self.age, self.notes_until) = (None, 0, 0);
        }
    }

    /// Before a tick, goes on to the next part if one is due. True if a `***` line begins that.
    pub(super) fn stops_before_tick(&mut self, feedback: &mut Feedback) -> bool {
        let Purpose::Replay(viewer) = &mut self.purpose else { return false };
        let stops = viewer.move_on(&mut self.attempt) && viewer.stop_if_marked(&self.attempt);
        self.follow_viewer(feedback);
        stops
    }

    /// True if a tick from `before` has led to a `***` line.
    pub(super) fn stops_after_tick(&mut self, before: u32) -> bool {
        let Purpose::Replay(viewer) = &mut self.purpose else { return false };
        self.attempt.state.tick != before && viewer.stop_if_marked(&self.attempt)
    }

    /// She waits for the player's first press.
    pub fn take_over(&mut self) {
        self.purpose = match std::mem::replace(&mut self.purpose, Purpose::Race) {
            Purpose::Replay(viewer) if viewer.can_be_taken_over(&self.attempt) => {
                let part = viewer.part;
                let take_over = TakeOver::new(viewer, self.recording.take(), &mut self.attempt);
                if part != take_over.viewer.part {
                    self.view.begin(&self.attempt);
                    self.ghosts.begin(&self.attempt);
                }
                (self.practice, self.help) = (Some(Practice::throughout()), Some(Help::practising()));
                (self.is_waiting, self.outcome) = (true, None);
                Purpose::TakeOver(Box::new(take_over))
            }
            other => other,
        };
    }

    /// Saves what was played since taking over, and goes back to the viewer with it.
    pub fn hand_back(&mut self, folders: &Folders, feedback: &mut Feedback) {
        self.purpose = match std::mem::replace(&mut self.purpose, Purpose::Race) {
            Purpose::TakeOver(mut take_over) => {
                take_over.end(&mut self.attempt, folders, feedback);
                let TakeOver { mut viewer, recording, .. } = *take_over;
                (self.recording, self.practice, self.help) = (recording, None, Some(Help::viewing()));
                if let Some(recording) = self.recording.as_mut().filter(|_| self.attempt.state.is_finished())
                {
                    recording.finish(&self.attempt).unwrap_or_else(|error| feedback.show(error));
                }
                viewer.follow_file(feedback);
                (self.is_waiting, self.stuck) = Default::default();
                self.view.catch_up(&self.attempt);
                Purpose::Replay(viewer)
            }
            other => other,
        };
    }
}
