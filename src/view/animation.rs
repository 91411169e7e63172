//! All that moves in the picture but not in the simulation. It advances by ticks, never by the
//! clock, so that a pause stops it and a replay looks the same each time.

use std::sync::Arc;

use macroquad::math::{Rect, Vec2};

use super::breeze::{Breeze, winds_of};
use super::camera::{Camera, Framing};
use super::dancer::{Dancer, Pose};
use super::effects::{EventSite, Particles, Shake};
use super::objects::{ObjectMemory, SignReading};
use super::{PictureOptions, pixels};
use crate::level::Course;
use crate::sim::{Event, Material, ObjectId, Phase, RESPAWN_TICKS, Stage, State, Tuning};

/// The wipe shuts for this long before a respawn, and opens for this long after it.
const WIPE_TICKS: f32 = 10.0;

/// What is heard of her feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footfall {
    Step(Material),
    Stroke,
    Glide,
    Brake,
}

#[derive(Clone, Debug)]
pub struct Animation {
    /// Ticks since it began. Unlike the run's, they go on after the finish.
    pub tick: u32,
    camera: Camera,
    pub dancer: Dancer,
    pub objects: ObjectMemory,
    pub signs: SignReading,
    pub particles: Particles,
    pub breeze: Breeze,
    winds: Arc<[ObjectId]>,
    /// The last keepsake that she has come upon.
    pub find: Option<Find>,
    shake: Shake,
    pub tuning: Tuning,
    /// What plain solids are made of.
    plain_ground: Material,
    last_ground: Material,
}

#[derive(Clone, Copy, Debug)]
pub struct Find {
    pub keepsake: ObjectId,
    pub tick: u32,
    /// She was in the lower half of the picture.
    pub is_low: bool,
}

impl Animation {
    pub fn new(course: &Course, state: &State, tuning: &Tuning) -> Self {
        let ground = course.level.info.theme.unwrap_or_default().art().ground;
        Self {
            tick: state.tick,
            camera: Camera::new(&Framing::new(&course.level.blueprint, &course.stage), &course.stage, state),
            dancer: Dancer::new(&state.player, tuning),
            objects: ObjectMemory::new(state),
            signs: SignReading::new(&course.level.blueprint),
            particles: Particles::new(),
            breeze: Breeze::default(),
            winds: winds_of(&course.stage),
            find: None,
            shake: Shake::default(),
            tuning: tuning.clone(),
            plain_ground: ground,
            last_ground: ground,
        }
    }

    /// Shows a state that no tick led to. While she is still in the picture, the camera does not jump.
    pub fn cut_to(&mut self, course: &Course, state: &State, tuning: &Tuning) {
        let mut cut = Self::new(course, state, tuning);
        if self.camera.picture(1.0).contains(pixels(state.player.feet)) {
            cut.camera = self.camera.moving_to(cut.camera);
        }
        cut.follow(&course.stage, state, &[]);
        *self = Self { tick: state.tick, breeze: self.breeze, ..cut };
    }

    /// Takes in the tick that led to `state`.
    pub fn follow(&mut self, stage: &Stage, state: &State, events: &[Event]) -> Option<Footfall> {
        self.tick += 1;
        if events.contains(&Event::Respawn) {
            self.camera.begin_again(stage, state);
        }
        self.camera.follow(state, stage, &self.tuning);
        self.shake.follow(self.tick, events);
        self.objects.follow(self.tick, stage, state, events);
        self.breeze.follow(&self.winds, stage, state, self.camera.picture(1.0));
        self.signs.follow(state.player.body());
        for event in events {
            if let Event::Keepsake(keepsake) = *event {
                let is_low = pixels(state.player.feet).y > self.camera.picture(1.0).center().y;
                self.find = Some(Find { keepsake, tick: self.tick, is_low });
            }
        }
        if events.contains(&Event::Finish) {
            self.dancer.find_floor_to_bow_on(state, stage);
        }
        let is_heard = self.dancer.follow(&state.player, state.controls.steer, &self.tuning, events);

        if let Some(floor) = state.player.floor {
            self.last_ground = stage.object(floor).kind.material().unwrap_or(self.plain_ground);
        }
        let site = EventSite { stage, state, ground: self.last_ground };
        events.iter().for_each(|event| self.particles.react(*event, site));
        let pose = self.dancer.pose();
        match pose {
            Pose::Slide => self.particles.grind(site),
            Pose::Glide => self.particles.wake(site),
            Pose::Brake => self.particles.spray(site),
            Pose::Skid => self.particles.scuff(site, true),
            _ if is_heard => self.particles.scuff(site, false),
            _ => {}
        }
        self.particles.advance();
        is_heard.then_some(match pose {
            Pose::Stroke => Footfall::Stroke,
            Pose::Glide => Footfall::Glide,
            Pose::Brake => Footfall::Brake,
            _ => Footfall::Step(self.last_ground),
        })
    }

    /// The part of the level that is shown.
    pub fn picture(&self, blend: f32, options: PictureOptions) -> Rect {
        let bob = if options.head_bob { self.dancer.bob(blend) } else { 0.0 };
        let jolt = self.shake.offset(self.tick as f32 + blend, options.shake) - bob * Vec2::Y;
        self.camera.picture(blend).offset(jolt)
    }
}

/// How open the wipe round a respawn is, from 0 to 1 or more.
pub fn openness(state: &State, blend: f32) -> f32 {
    match state.player.phase {
        Phase::Dead => (f32::from(RESPAWN_TICKS - 1 - state.player.phase_ticks) - blend) / WIPE_TICKS,
        Phase::Done => 1.0,
        _ if state.deaths == 0 => 1.0,
        _ => (state.scene.clock as f32 + blend + 2.0) / WIPE_TICKS,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Location;
    use crate::replay::{Replay, builtin_level};
    use crate::sim::{Input, step};

    #[test]
    fn footsteps_fall_only_on_the_ground() {
        let (course, tuning) =
            (Course::load(&builtin_level("garden-3").unwrap()).unwrap(), Tuning::default());
        let (mut state, mut random) = (State::new(&course.stage, &tuning), fastrand::Rng::with_seed(3));
        let mut animation = Animation::new(&course, &state, &tuning);
        let (mut input, mut footsteps) = (Input::NONE, 0);
        for _ in 0..6000 {
            if random.u8(..12) == 0 {
                input = [Input::RIGHT, Input::RIGHT, Input::RIGHT | Input::JUMP, Input::LEFT, Input::RETRY]
                    [random.usize(..5)];
            }
            let events = step(&mut state, &course.stage, &tuning, input);
            if animation.follow(&course.stage, &state, &events).is_some() {
                assert_eq!(state.player.phase, Phase::Ground);
                footsteps += 1;
            }
        }
        assert!(footsteps > 20 && state.deaths > 5);
    }

    #[test]
    fn on_skates_she_strokes_glides_leaps_and_brakes_and_takes_no_step() {
        let file = Location::Disk("tests/fixtures/skates/five-combinations.replay".into());
        let course = Course::load(&Location::Disk("assets/project/skates.tmx".into())).unwrap();
        let (stage, tuning) = (&course.stage, &course.stage.standard);
        let mut state = State::new(stage, tuning);
        let mut animation = Animation::new(&course, &state, tuning);
        let (mut heard, mut seen) = (Vec::new(), Vec::new());
        for input in Replay::load(&file).unwrap().inputs {
            let events = step(&mut state, stage, tuning, input);
            heard.extend(animation.follow(stage, &state, &events));
            seen.push(animation.dancer.pose());
        }
        heard.dedup();
        assert_eq!(heard[..4], [Footfall::Stroke, Footfall::Glide, Footfall::Brake, Footfall::Stroke]);
        assert!(!heard.iter().any(|it| matches!(it, Footfall::Step(_))));
        assert!(seen.contains(&Pose::Leap) && !seen.contains(&Pose::Run));
    }
}
