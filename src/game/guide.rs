//! "Show me the way": a ghost dances from the last checkpoint to the next, and leaves a dotted trail.

use std::time::Duration;

use macroquad::math::Vec2;

use super::play::Play;
use super::search::Search;
use crate::audio::Audio;
use crate::menu::Context;
use crate::replay::Attempt;
use crate::sim::{Event, Input, Phase, State, step};
use crate::store::Action;
use crate::view::art::PALETTE;
use crate::view::text::Align;
use crate::view::ui::hud;
use crate::view::{Canvas, Looks, pixels, rect_at};

/// Ticks between the dots of the trail.
const DOT_SPACING: usize = 4;

#[derive(Default)]
pub struct Guide {
    search: Option<(Search, State)>,
    /// While this plays, the player's own attempt waits.
    ghost: Option<Play>,
    trail: Vec<Vec2>,
}

impl Guide {
    pub fn ask(&mut self, attempt: &Attempt) {
        let start = attempt.fresh_life(attempt.state.scene.checkpoint);
        *self = Self { search: Some((Search::begin(attempt, start.clone()), start)), ..Self::default() };
    }

    /// Whether it has the stage.
    pub fn is_busy(&self) -> bool {
        self.search.is_some() || self.ghost.is_some()
    }

    /// Gives the stage back, and leaves the trail.
    pub fn stop(&mut self) {
        (self.search, self.ghost) = (None, None);
    }

    /// False if the search has ended with no route.
    pub fn advance(&mut self, frame: Duration, speed: f32, attempt: &Attempt, audio: &Audio) -> bool {
        if let Some((answer, start)) =
            self.search.as_ref().and_then(|(search, start)| Some((search.answer()?, start.clone())))
        {
            self.search = None;
            let Ok(route) = answer else { return false };
            self.rehearse(route.inputs, start, attempt);
        }
        if let Some(ghost) = &mut self.ghost {
            (0..ghost.ticks_in(frame, speed)).for_each(|_| _ = ghost.tick(audio));
        }
        self.ghost.take_if(|ghost| ghost.has_run_out() || ghost.has_bowed());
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
        self.trail = path.into_iter().step_by(DOT_SPACING).collect();
        let mut dance = Attempt::new(attempt.course.clone(), attempt.tuning.clone());
        dance.state = start;
        let mut ghost = Play::new(dance);
        ghost.script = Some(inputs);
        self.ghost = Some(ghost);
    }

    /// Draws the ghost's dance if there is one, and else `play`.
    pub fn draw<'a>(
        &mut self,
        play: &mut Play,
        screen: Canvas<'a>,
        looks: Looks,
        context: Context,
    ) -> Canvas<'a> {
        let world = match &mut self.ghost {
            Some(ghost) => ghost.draw(screen, Looks { ghostly: true, ..looks }, context),
            None => play.draw(screen, looks, context),
        };
        for dot in self.trail.iter().filter(|dot| world.view.contains(**dot)) {
            world.fill(rect_at(dot.round(), Vec2::ONE), PALETTE.ice[3]);
        }
        if self.is_busy() {
            let doing = if self.ghost.is_some() { "Follow me" } else { "Finding the way…" };
            hud::tab(screen, &format!("{doing}   {} stops", context.prompt(Action::Jump)), Align::Centre, 0);
        }
        world
    }
}
