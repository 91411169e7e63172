//! One scene between levels: a script, played in a map of the pack's or on a stage of the game's.

use std::sync::Arc;

use super::actor::Venue;
use super::performance::Performance;
use crate::audio::Audio;
use crate::game::devices::Prompts;
use crate::game::level_view::LevelView;
use crate::level::script::{Pose, Role};
use crate::level::story::Act;
use crate::level::{Course, Cutscene, OwnScene};
use crate::replay::{Attempt, Replay};
use crate::sim::{Class, Input, Point, survey};
use crate::view::effects::iris;
use crate::view::story::{Circumstances, STAGE_CORNER, STAGE_MARK};
use crate::view::{Canvas, Moment, PICTURE, PictureOptions, rect_at};

const WIPE_TICKS: f32 = 24.0;
/// It stays for this long after its script and its replay.
const CLOSING_TICKS: u32 = 45;

/// Whom she follows.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Script,
    Replay,
    Player,
}

pub struct Staging {
    pub act: Option<Act>,
    pub performance: Performance,
    lead: Lead,
    attempt: Attempt,
    view: LevelView,
    inputs: Vec<Input>,
    age: u32,
    /// Known once all is done.
    ends_at: Option<u32>,
    circumstances: Circumstances,
}

impl Staging {
    pub fn new(scene: &Cutscene, circumstances: Circumstances) -> Result<Self, String> {
        let (act, (attempt, inputs)) = match scene {
            Cutscene::Act(act, _) => (Some(*act), (on_stage(*act), Vec::new())),
            Cutscene::Own(scene) => (None, in_map(scene)?),
        };
        let found = Vec::from_iter(circumstances.keepsakes.iter().map(|it| it.name.as_str()));
        let steps = scene.script().steps_with(&found);
        let performance = match act {
            Some(_) => Performance::on_bare_stage(steps, STAGE_MARK),
            None => Performance::around(steps, &attempt.state.player),
        };
        let lead = match scene {
            Cutscene::Own(scene) if scene.is_played => Lead::Player,
            Cutscene::Own(scene) if !scene.script.directs(Role::Lark) => Lead::Replay,
            Cutscene::Own(_) | Cutscene::Act(..) => Lead::Script,
        };
        let view = LevelView::new(&attempt);
        Ok(Self { act, performance, lead, attempt, view, inputs, age: 0, ends_at: None, circumstances })
    }

    pub fn own_course(&self) -> Option<&Arc<Course>> {
        self.act.is_none().then_some(&self.attempt.course)
    }

    pub fn has_stopped_clock(&self) -> bool {
        self.performance.figure(Role::Clock).pose == Pose::Low
    }

    pub fn is_over(&self) -> bool {
        self.ends_at.is_some_and(|end| self.age >= end)
    }

    pub fn skip(&mut self) {
        self.performance.skip();
        self.inputs.clear();
        self.ends_at = Some(0);
    }

    pub fn is_played(&self) -> bool {
        self.lead == Lead::Player
    }

    /// `held` is the player's buttons.
    pub fn tick(&mut self, held: Input, audio: &Audio) {
        let recorded = self.inputs.get(self.age as usize).copied().unwrap_or_default();
        let events = self.attempt.tick(if self.is_played() { held } else { recorded });
        let Attempt { course, state, tuning, .. } = &self.attempt;
        let picture = match self.act {
            Some(_) => rect_at(STAGE_CORNER, PICTURE),
            None => self.view.picture(PictureOptions::default()),
        };
        let venue = Venue { stage: &course.stage, state, tuning, picture };
        self.performance.tick(venue, audio);
        self.view.animation.tuning.skates |= self.performance.has_put_on_skates();
        match self.lead == Lead::Script {
            true => self.view.act(state, self.performance.lark(venue), tuning, audio),
            false => self.view.follow(state, &events, audio),
        }
        self.age += 1;
        let has_arrived = !self.is_played() || state.is_finished();
        if self.performance.is_over() && self.age as usize >= self.inputs.len() && has_arrived {
            self.ends_at.get_or_insert(self.age + CLOSING_TICKS);
        }
    }

    /// Gives the canvas as the camera has it.
    pub fn draw_stage<'a>(
        &self,
        screen: Canvas<'a>,
        blend: f32,
        options: PictureOptions,
        prompts: Prompts,
    ) -> Canvas<'a> {
        // The cast moves by whole ticks, and she must keep step with it.
        let blend = if self.lead == Lead::Script { 1.0 } else { blend };
        let world = match self.act {
            Some(_) => screen.scrolled_to(STAGE_CORNER),
            None => screen.showing(self.view.animation.picture(blend, options)),
        };
        let moment = Moment { blend, ..self.view.moment(options) };
        self.view.painter().draw_region(&moment, world, |it| prompts.named(it));
        self.performance.draw_cast(world, screen, &moment, &self.circumstances);
        world
    }

    pub fn draw(&self, screen: Canvas, blend: f32, options: PictureOptions, prompts: Prompts) {
        let world = self.draw_stage(screen, blend, options, prompts);
        self.performance.draw_words(world, screen);
        super::draw_way_to_skip(screen, prompts);
        let time = self.age as f32 + blend;
        let margin = self.ends_at.map_or(time, |end| time.min(end as f32 - time));
        iris::draw(screen, PICTURE / 2.0, margin / WIPE_TICKS, options);
    }
}

fn on_stage(act: Act) -> Attempt {
    let mut level = crate::level::load(&act.stage()).expect("the tests load every stage");
    level.info.outlook.dawn = act.dawn();
    let course = Arc::new(Course::new(&act.stage(), level));
    Attempt::new(course.clone(), course.stage.standard.clone())
}

/// With the inputs of its replay.
fn in_map(scene: &OwnScene) -> Result<(Attempt, Vec<Input>), String> {
    let course = Arc::new(Course::load(&scene.map).map_err(|error| error.brief())?);
    let replay =
        scene.replay.as_ref().map(Replay::load_any).transpose().map_err(|error| error.to_string())?;
    let replay = replay.unwrap_or_default();
    let inputs = replay.inputs.clone();
    let mut attempt = Attempt::showing(replay.course(&course), replay.into());
    let exit = course.stage.objects_of(Class::Exit).next().filter(|_| scene.is_at_exit);
    let feet = exit.map(|(_, exit)| Point::new(exit.bounds.centre().x, exit.bounds.max.y));
    if let Some(state) = feet.and_then(|feet| survey::started_at(feet, &course.stage, &attempt.tuning)) {
        attempt.place(state);
    }
    Ok((attempt, inputs))
}
