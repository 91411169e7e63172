//! A level's own scenes. While one plays, the simulation and every clock stand still.

use std::time::Duration;

use super::{Purpose, Session};
use crate::game::devices::Prompts;
use crate::game::feedback::Feedback;
use crate::game::story::{Performance, ScenePress, Venue, draw_way_to_skip};
use crate::level::script::Script;
use crate::replay::Attempt;
use crate::store::Store;
use crate::timing::{Category, Timing};
use crate::view::story::Circumstances;
use crate::view::{Canvas, PictureOptions};

#[derive(Default)]
pub struct Talks {
    playing: Option<(Script, Performance)>,
    /// Since the level was opened. A designer who edits one sees it again.
    told: Vec<Script>,
    circumstances: Circumstances,
}

impl Talks {
    /// The scene is told afresh when she next comes to it.
    pub fn interrupt(&mut self) {
        self.playing = None;
    }
}

impl Session {
    pub fn is_talking(&self) -> bool {
        self.talks.playing.as_ref().is_some_and(|(_, performance)| !performance.is_over())
    }

    pub fn press_in_talk(&mut self, press: ScenePress) {
        let Some((_, performance)) = &mut self.talks.playing else { return };
        match press {
            ScenePress::Hurry => performance.hurry(),
            ScenePress::Skip => performance.skip(),
        }
    }

    /// After a tick. True if one begins.
    pub(super) fn begin_talk(&mut self, store: &mut Store, timing: &Timing) -> bool {
        let Attempt { course, state, .. } = &self.attempt;
        let save = match &self.purpose {
            Purpose::Design(_) => None,
            Purpose::Pack(it)
                if it.category == Category::Any && timing.marathon.is_none() && self.practice.is_none() =>
            {
                Some(it)
            }
            _ => return false,
        };
        let mut due = course.level.talks.iter().filter(|talk| talk.is_due(&course.stage, state));
        let Some(talk) = due.find(|talk| {
            !self.talks.told.contains(&talk.script) && save.is_none_or(|it| !it.has_told(&talk.script, store))
        }) else {
            return false;
        };
        let info = &course.level.info;
        self.talks.circumstances = Circumstances {
            keepsakes: Vec::new(),
            title: info.shown_title().into(),
            theme: info.theme.unwrap_or_default(),
            gathered: self.notes(),
        };
        self.talks.playing =
            Some((talk.script.clone(), Performance::around(talk.script.steps_with(&[]), &state.player)));
        true
    }

    /// In place of a frame of play. False once there is none to play.
    pub(super) fn advance_talk(&mut self, frame: Duration, store: &mut Store, feedback: &Feedback) -> bool {
        if let Some((script, _)) = self.talks.playing.take_if(|(_, performance)| performance.is_over()) {
            if let Purpose::Pack(progress) = &mut self.purpose {
                progress.keep_told(&script, store);
            }
            self.talks.told.push(script);
        }
        let Some((_, performance)) = &mut self.talks.playing else { return false };
        self.buttons.settle();
        let Attempt { course, state, tuning, .. } = &self.attempt;
        for _ in 0..self.view.ticks_in(frame, 1.0) {
            let picture = self.view.picture(PictureOptions::default());
            let venue = Venue { stage: &course.stage, state, tuning, picture };
            performance.tick(venue, &feedback.audio);
            self.view.act(state, performance.lark(venue), tuning, &feedback.audio);
        }
        self.view.hold_still();
        true
    }

    pub(super) fn draw_cast(&self, world: Canvas, screen: Canvas, options: PictureOptions) {
        if let Some((_, performance)) = &self.talks.playing {
            performance.draw_cast(world, screen, &self.view.moment(options), &self.talks.circumstances);
        }
    }

    /// False if there is none.
    pub(super) fn draw_talk(&self, screen: Canvas, options: PictureOptions, prompts: Prompts) -> bool {
        let Some((_, performance)) = &self.talks.playing else { return false };
        performance.draw_words(screen.showing(self.view.picture(options)), screen);
        draw_way_to_skip(screen, prompts);
        true
    }
}
