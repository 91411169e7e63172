//! "Show me the way": a ghost dances from the last checkpoint to the next, and leaves a trail of arrows.

use std::time::Duration;

use super::search::{self, Search};
use crate::audio::Audio;
use crate::game::devices::Prompts;
use crate::game::level_view::LevelView;
use crate::replay::Attempt;
use crate::sim::{Event, Input, Phase, State, step};
use crate::store::Action;
use crate::text::text;
use crate::view::aids::guide_trail::GuideTrail;
use crate::view::text::Align;
use crate::view::ui::hud;
use crate::view::{Canvas, pixels};

#[derive(Default)]
pub struct Guide {
    search: Option<(Search, State)>,
    /// While this plays, the player's own attempt waits.
    dance: Option<Box<Dance>>,
    trail: GuideTrail,
}

struct Dance {
    attempt: Attempt,
    view: LevelView,
    inputs: Vec<Input>,
}

impl Dance {
    /// False once it is over.
    fn advance(&mut self, frame: Duration, speed: f32, audio: &Audio) -> bool {
        for _ in 0..self.view.ticks_in(frame, speed) {
            let input = self.inputs.get(self.attempt.state.tick as usize).copied();
            if input.is_none() && !self.attempt.state.is_finished() {
                return false;
            }
            let events = self.attempt.tick(input.unwrap_or_default());
            self.view.follow(&self.attempt.state, &events, audio);
        }
        !self.view.has_bowed()
    }
}

impl Guide {
    pub fn ask(&mut self, attempt: &Attempt) {
        let start = attempt.fresh_life();
        *self = Self { search: Some((search::begin(attempt, start.clone()), start)), ..Self::default() };
    }

    /// Whether it has the stage.
    pub fn is_busy(&self) -> bool {
        self.search.is_some() || self.dance.is_some()
    }

    /// Gives the stage back, and leaves the trail.
    pub fn stop(&mut self) {
        (self.search, self.dance) = (None, None);
    }

    /// False if the search has ended with no route.
    pub fn advance(&mut self, frame: Duration, speed: f32, attempt: &Attempt, audio: &Audio) -> bool {
        if let Some((answer, start)) =
            self.search.as_mut().and_then(|(search, start)| Some((search.poll()?, start.clone())))
        {
            self.search = None;
            let Ok(Ok(route)) = answer else { return false };
            self.rehearse(route.inputs, start, attempt);
        }
        self.dance.take_if(|dance| !dance.advance(frame, speed, audio));
        true
    }

    /// Cuts the route where she first stands after the next checkpoint.
    fn rehearse(&mut self, mut inputs: Vec<Input>, start: State, attempt: &Attempt) {
        let (mut state, mut has_arrived, mut path) = (start.clone(), false, Vec::new());
        for input in &inputs {
            let events = step(&mut state, &attempt.course.stage, &attempt.tuning, *input);
            has_arrived |= state.tick > 1 && events.iter().any(|event| matches!(event, Event::Checkpoint(_)));
            path.push(pixels(state.player.body().centre()));
            if has_arrived && state.player.phase == Phase::Ground {
                break;
            }
        }
        inputs.truncate(path.len());
        self.trail = GuideTrail::along(path);
        let mut attempt = Attempt::new(attempt.course.clone(), attempt.tuning.clone());
        attempt.state = start;
        self.dance = Some(Box::new(Dance { view: LevelView::new(&attempt), attempt, inputs }));
    }

    /// Shown in place of the player's own while there is one.
    pub fn view(&self) -> Option<&LevelView> {
        self.dance.as_ref().map(|dance| &dance.view)
    }

    pub fn draw(&self, world: Canvas, screen: Canvas, prompts: Prompts) {
        self.trail.draw(world);
        if self.is_busy() {
            let doing = if self.dance.is_some() { text!("guide-dancing") } else { text!("guide-searching") };
            let stop = text!("guide-stop", key = prompts.of(Action::Jump));
            hud::tab(screen, &format!("{doing}   {stop}"), Align::Centre, 0);
        }
    }
}
