//! Plays the scenes before a chapter or after a pack. Any of them can be skipped.

mod own;

use std::collections::VecDeque;
use std::sync::Arc;

use self::own::Lines;
use super::devices::Prompts;
use super::level_view::LevelView;
use crate::assets::Location;
use crate::audio::{Audio, Effect, Music};
use crate::level::story::Act;
use crate::level::{Course, Cutscene, Theme};
use crate::replay::{Attempt, Replay};
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::sim::{Event, Input, Tuning};
use crate::store::{Action, PackLevel};
use crate::text::text;
use crate::view::effects::iris;
use crate::view::story::{ActFrame, CLOCK_STOPS, GUST_COMES, STAGE_CORNER, narration};
use crate::view::text::Align;
use crate::view::ui::hud;
use crate::view::{Canvas, Moment, PICTURE, PictureOptions};

const WIPE_TICKS: f32 = 24.0;
/// How long the way to skip is shown at the start of an act.
const HINT_TICKS: u32 = 150;
/// After this it is shown again, so that a long act is not taken for a hang.
const LONG_ACT_TICKS: u32 = 900;

#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Opening,
    Ending,
}

pub struct Story {
    /// The level that it leads to, or that it follows.
    pub place: PackLevel,
    pub occasion: Occasion,
    gathered: Vec<bool>,
    /// The last stays when it is over.
    scenes: VecDeque<Staging>,
}

pub struct Staging {
    plot: Plot,
    attempt: Attempt,
    view: LevelView,
    script: Vec<Input>,
}

enum Plot {
    Act(Act),
    Own(Lines),
}

impl Staging {
    fn new(scene: &Cutscene) -> Result<Self, String> {
        let (plot, (attempt, script)) = match scene {
            Cutscene::Act(act) => (Plot::Act(*act), stage(*act)),
            Cutscene::Own(scene) => {
                let lines = Lines::new(&scene.lines);
                let staged = own::stage(scene, &lines)?;
                (Plot::Own(lines), staged)
            }
        };
        Ok(Self { plot, view: LevelView::new(&attempt), attempt, script })
    }

    fn act(&self) -> Option<Act> {
        if let Plot::Act(act) = self.plot { Some(act) } else { None }
    }

    pub fn own_course(&self) -> Option<&Arc<Course>> {
        self.act().is_none().then_some(&self.attempt.course)
    }

    fn is_over(&self) -> bool {
        self.view.animation.tick as usize >= self.script.len()
    }

    pub fn tick(&mut self, audio: &Audio) {
        let input = self.script.get(self.view.animation.tick as usize).copied().unwrap_or_default();
        let mut events = self.attempt.tick(input);
        events.retain(|event| *event != Event::Finish || self.act().is_none());
        self.view.follow(&self.attempt.state, &events, audio);
        let cue = match (self.act(), self.view.animation.tick) {
            (Some(Act::Storm), CLOCK_STOPS) => Some(Effect::Brittle),
            (Some(Act::Storm), GUST_COMES) => Some(Effect::GustWarning),
            (Some(Act::Storm), tick @ ..CLOCK_STOPS) if tick.is_multiple_of(TICKS_PER_SECOND) => {
                Some(Effect::MenuMove)
            }
            (Some(Act::Winding), _) if events.contains(&Event::AirJump) => Some(Effect::Key),
            _ => None,
        };
        cue.into_iter().for_each(|effect| audio.play(effect));
    }

    pub fn draw_stage(&self, canvas: Canvas, blend: f32, options: PictureOptions, prompts: Prompts) {
        let world = match self.plot {
            Plot::Act(_) => canvas.scrolled_to(STAGE_CORNER),
            Plot::Own(_) => canvas.showing(self.view.animation.picture(blend, options)),
        };
        self.view
            .painter()
            .draw_region(&Moment { blend, ..self.view.moment(options) }, world, |it| prompts.named(it));
    }
}

fn stage(act: Act) -> (Attempt, Vec<Input>) {
    let file = Location::Embedded(format!("assets/story/{}.tmx", act.stage()));
    let mut level = crate::level::load(&file).expect("the tests load every stage");
    level.info.dawn = act.dawn();
    let script = act.script().replace(' ', "\n").parse::<Replay>().expect("the tests play every script");
    (Attempt::new(Arc::new(Course::new(&file, level)), Tuning::default()), script.inputs)
}

impl Story {
    /// With the mistake of each scene that is left out, because its map or its replay cannot be read.
    pub fn new(
        scenes: &[Cutscene],
        gathered: Vec<bool>,
        place: PackLevel,
        occasion: Occasion,
    ) -> (Self, Vec<String>) {
        let mut mistakes = Vec::new();
        let scenes =
            scenes.iter().filter_map(|it| Staging::new(it).map_err(|it| mistakes.push(it)).ok()).collect();
        (Self { place, occasion, gathered, scenes }, mistakes)
    }

    pub fn scene(&self) -> Option<&Staging> {
        self.scenes.front()
    }

    pub fn is_over(&self) -> bool {
        self.scenes.iter().all(Staging::is_over)
    }

    /// If it is the pack's own.
    pub fn into_last_scene(mut self) -> Option<Box<Staging>> {
        self.scenes.pop_back().filter(|scene| scene.act().is_none()).map(Box::new)
    }

    pub fn skip(&mut self) {
        self.scenes.iter_mut().for_each(|staging| staging.script.clear());
    }

    /// For one of the game's acts: the looping piece, and the notes that the lone music box plays in its place.
    pub fn music(&self) -> (Option<Music>, Option<Vec<bool>>) {
        match self.scene().and_then(|staging| Some((staging.act()?, staging.view.animation.tick))) {
            Some((Act::Storm, tick)) => ((tick < CLOCK_STOPS).then_some(Music::Title), None),
            Some((Act::Snow, _)) => (Some(Music::Chapter(Theme::Garden)), None),
            Some((Act::Arrival(theme), _)) => (Some(Music::Chapter(theme)), None),
            Some((Act::Morning, _)) => (Some(Music::Ending), Some(self.gathered.clone())),
            Some((Act::Winding, _)) | None => (None, None),
        }
    }

    pub fn tick(&mut self, audio: &Audio) {
        let has_more = self.scenes.len() > 1;
        match self.scenes.front_mut() {
            Some(scene) if !scene.is_over() => scene.tick(audio),
            _ if has_more => _ = self.scenes.pop_front(),
            _ => {}
        }
    }

    pub fn draw(&self, canvas: Canvas, blend: f32, options: PictureOptions, prompts: Prompts) {
        let Some(scene @ Staging { plot, view, script, .. }) = self.scene() else {
            return iris::draw(canvas, PICTURE / 2.0, 0.0, options);
        };
        scene.draw_stage(canvas, blend, options, prompts);
        let (tick, title) = (view.animation.tick, &self.place.chapter().title);
        let time = tick as f32 + blend;
        match plot {
            Plot::Act(act) => ActFrame { canvas, time, title, gathered: &self.gathered }.draw(*act),
            Plot::Own(lines) => narration(canvas, lines.at(time)),
        }
        if !(HINT_TICKS..=LONG_ACT_TICKS).contains(&tick) {
            hud::tab(canvas, &text!("story-skip", key = prompts.of(Action::Pause)), Align::Right, 0);
        }
        iris::draw(canvas, PICTURE / 2.0, time.min(script.len() as f32 - time) / WIPE_TICKS, options);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn she_lives_through_every_act_and_leaves_those_that_lead_to_a_level() {
        for act in Act::all(Theme::Garden).into_iter().chain(Theme::ALL.map(Act::Arrival)) {
            let (mut attempt, script) = stage(act);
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
