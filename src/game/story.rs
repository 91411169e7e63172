//! Plays a scene of the story. Any of them can be skipped.

use std::collections::VecDeque;
use std::sync::Arc;

use super::devices::Prompts;
use super::level_view::LevelView;
use crate::assets::Location;
use crate::audio::{Audio, Effect, Music};
use crate::level::story::Act;
use crate::level::{Course, Theme};
use crate::replay::{Attempt, Replay};
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::sim::{Event, Input, Tuning};
use crate::store::{Action, PackLevel};
use crate::text::text;
use crate::view::effects::iris;
use crate::view::story::{ActFrame, CLOCK_STOPS, GUST_COMES, STAGE_CORNER};
use crate::view::text::Align;
use crate::view::ui::hud;
use crate::view::{Canvas, Moment, PICTURE, PictureOptions};

const WIPE_TICKS: f32 = 24.0;
/// How long the way to skip is shown at the start of an act.
const HINT_TICKS: u32 = 150;
/// After this it is shown again, so that a long act is not taken for a hang.
const LONG_ACT_TICKS: u32 = 900;

pub struct Story {
    /// The level that follows, or none after the ending.
    pub next: Option<PackLevel>,
    gathered: Vec<bool>,
    acts: VecDeque<Staging>,
}

struct Staging {
    act: Act,
    attempt: Attempt,
    view: LevelView,
    script: Vec<Input>,
}

impl Staging {
    fn new(act: Act) -> Self {
        let file = Location::Embedded(format!("assets/story/{}.tmx", act.stage()));
        let mut level = crate::level::load(&file).expect("the tests load every stage");
        level.info.dawn = act.dawn();
        let course = Course::new(&file, level);
        let attempt = Attempt::new(Arc::new(course), Tuning::default());
        let script =
            act.script().replace(' ', "\n").parse::<Replay>().expect("the tests play every script").inputs;
        Self { act, view: LevelView::new(&attempt), attempt, script }
    }
}

impl Story {
    pub fn new(acts: &[Act], gathered: Vec<bool>, next: Option<PackLevel>) -> Self {
        Self { next, gathered, acts: acts.iter().copied().map(Staging::new).collect() }
    }

    pub fn is_over(&self) -> bool {
        self.acts.is_empty()
    }

    pub fn skip(&mut self) {
        // The act stays until the next tick, so that no frame is left with nothing to draw.
        self.acts.truncate(1);
        self.acts.iter_mut().for_each(|staging| staging.script.clear());
    }

    /// The looping piece, and the notes that the lone music box plays in its place.
    pub fn music(&self) -> (Option<Music>, Option<Vec<bool>>) {
        match self.acts.front().map(|staging| (staging.act, staging.view.animation.tick)) {
            Some((Act::Storm, tick)) => ((tick < CLOCK_STOPS).then_some(Music::Title), None),
            Some((Act::Snow, _)) => (Some(Music::Chapter(Theme::Garden)), None),
            Some((Act::Arrival(theme), _)) => (Some(Music::Chapter(theme)), None),
            Some((Act::Morning, _)) => (Some(Music::Ending), Some(self.gathered.clone())),
            Some((Act::Winding, _)) | None => (None, None),
        }
    }

    pub fn tick(&mut self, audio: &Audio) {
        let Some(Staging { act, attempt, view, script }) = self.acts.front_mut() else { return };
        let Some(input) = script.get(view.animation.tick as usize) else {
            return drop(self.acts.pop_front());
        };
        let mut events = attempt.tick(*input);
        events.retain(|event| *event != Event::Finish);
        view.follow(&attempt.state, &events, audio);
        let cue = match (*act, view.animation.tick) {
            (Act::Storm, CLOCK_STOPS) => Some(Effect::Brittle),
            (Act::Storm, GUST_COMES) => Some(Effect::GustWarning),
            (Act::Storm, tick @ ..CLOCK_STOPS) if tick.is_multiple_of(TICKS_PER_SECOND) => {
                Some(Effect::MenuMove)
            }
            (Act::Winding, _) if events.contains(&Event::AirJump) => Some(Effect::Key),
            _ => None,
        };
        cue.into_iter().for_each(|effect| audio.play(effect));
    }

    pub fn draw(&self, canvas: Canvas, blend: f32, options: PictureOptions, prompts: Prompts) {
        let Some(Staging { act, view, script, .. }) = self.acts.front() else { return };
        let (moment, animation) = (Moment { blend, ..view.moment(options) }, &view.animation);
        view.painter().draw_region(&moment, canvas.scrolled_to(STAGE_CORNER), |_| None);
        let (time, title) = (moment.time(), self.next.as_ref().map_or("", |place| &place.chapter().title));
        ActFrame { canvas, time, title, gathered: &self.gathered }.draw(*act);
        if animation.tick < HINT_TICKS || animation.tick > LONG_ACT_TICKS {
            hud::tab(canvas, &text!("story-skip", key = prompts.of(Action::Pause)), Align::Right, 0);
        }
        iris::draw(canvas, PICTURE / 2.0, time.min(script.len() as f32 - time) / WIPE_TICKS, options);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::story::{ENDING, OPENING};

    #[test]
    fn she_lives_through_every_act_and_leaves_those_that_lead_to_a_level() {
        for act in OPENING.into_iter().chain(Theme::ALL.map(Act::Arrival)).chain(ENDING) {
            let Staging { mut attempt, script, .. } = Staging::new(act);
            script.iter().for_each(|input| _ = attempt.tick(*input));
            let has_left = crate::view::pixels(attempt.state.player.feet).x > STAGE_CORNER.x + PICTURE.x;
            assert_eq!(
                (attempt.state.deaths, has_left),
                (0, matches!(act, Act::Snow | Act::Arrival(_))),
                "{act:?}"
            );
        }
    }
}
