//! Our whole tick against rapier's `KinematicCharacterController`, on the same colliders, tree and input.
//!
//! Rapier's side does less: one `move_shape` a tick, with no steps, nudges, look-ahead or objects.

use std::hint::black_box;

use double_axel::internals::sim::geometry::{DT, approach, tiles};
use double_axel::internals::sim::player::{HEIGHT, WIDTH, curve};
use double_axel::internals::sim::{Input, Phase, Stage, Tuning};
use rapier2d::control::{CharacterLength, KinematicCharacterController};
use rapier2d::parry::query::DefaultQueryDispatcher;
use rapier2d::prelude::{Cuboid, Pose, QueryFilter, QueryPipeline, RigidBodySet, Vector};

use crate::course::{Course, Episode};
use crate::measure::figure;
use crate::tick::{self, nanoseconds_a_tick};

pub fn compare() {
    let (course, tuning) = (Course::new(), Tuning::default());
    let (stage, episodes) = (Stage::new(&course.terrain()), course.episodes());
    let (colliders, bvh) = stage.geometry.rapier_parts();
    let (bodies, filter) = (&RigidBodySet::new(), QueryFilter::default());
    let world = QueryPipeline { dispatcher: &DefaultQueryDispatcher, bvh, bodies, colliders, filter };

    let ours = nanoseconds_a_tick(&episodes, |episode| tick::play(episode, &stage, &tuning, |_| {}));
    let theirs = nanoseconds_a_tick(&episodes, |episode| play(episode, &world, &tuning, |_, _| {}));
    figure("ours, ns a tick", ours.round());
    figure("rapier's, ns a tick", theirs.round());
    figure("times as fast (target: at least 4)", format_args!("{:.1}", theirs / ours));

    // Shows that the two did like work, and that neither sat stuck.
    let (mut our_path, mut their_path) = (Vec::new(), Vec::new());
    for episode in &episodes {
        tick::play(episode, &stage, &tuning, |state| {
            our_path.push((tiles(state.player.feet.x), state.player.phase == Phase::Ground));
        });
        play(episode, &world, &tuning, |x, grounded| their_path.push((x, grounded)));
    }
    figure("our path", describe(&our_path));
    figure("rapier's path", describe(&their_path));
}

fn describe(path: &[(f32, bool)]) -> String {
    let strides = path.windows(2).map(|pair| (pair[1].0 - pair[0].0).abs());
    let travelled: f32 = strides.filter(|stride| *stride < 1.0).sum();
    let grounded = 100 * path.iter().filter(|(_, grounded)| *grounded).count() / path.len();
    format!("{travelled:.0} tiles across, {grounded}% of ticks grounded")
}

/// The same run and jump, moved by the stock controller. `watch` is given x and whether she is grounded.
fn play(episode: &Episode, world: &QueryPipeline, tuning: &Tuning, mut watch: impl FnMut(f32, bool)) {
    let controller = KinematicCharacterController {
        up: Vector::NEG_Y,
        offset: CharacterLength::Absolute(0.01),
        max_slope_climb_angle: 46_f32.to_radians(),
        min_slope_slide_angle: 46_f32.to_radians(),
        ..KinematicCharacterController::default()
    };
    let body = Cuboid::new(Vector::new(tiles(WIDTH), tiles(HEIGHT)) / 2.0);
    let mut centre = Vector::from(episode.feet.in_tiles()) - Vector::Y * body.half_extents.y;
    let mut dancer = Dancer::default();
    for input in &episode.inputs {
        let wanted = dancer.velocity(*input, tuning) * DT;
        let moved = controller.move_shape(DT, world, &body, &Pose::from_translation(centre), wanted, |_| {});
        centre += moved.translation;
        dancer.grounded = moved.grounded && wanted.y >= 0.0;
        if wanted.y < 0.0 && moved.translation.y > wanted.y / 2.0 {
            dancer.begin_fall();
        }
        watch(centre.x, dancer.grounded);
    }
    black_box(centre);
}

#[derive(Default)]
struct Dancer {
    run: f32,
    /// Zero in a fall.
    launch_speed: f32,
    seconds: f32,
    grounded: bool,
    has_air_jump: bool,
    held: Input,
}

impl Dancer {
    fn begin_fall(&mut self) {
        (self.launch_speed, self.seconds) = (0.0, 0.1);
    }

    fn velocity(&mut self, input: Input, tuning: &Tuning) -> Vector {
        let pressed = input & !std::mem::replace(&mut self.held, input);
        let steer = f32::from(input.holds(Input::RIGHT)) - f32::from(input.holds(Input::LEFT));
        self.run = approach(self.run, steer * tuning.run_speed, tuning.run_speed / tuning.run_ticks);
        if pressed.holds(Input::JUMP) && (self.grounded || self.has_air_jump) {
            let share = if self.grounded { 1.0 } else { tuning.air_jump_ratio };
            self.launch_speed = curve::launch_speed(tuning.jump_height * share, tuning);
            (self.seconds, self.has_air_jump) = (0.0, self.grounded);
        } else if self.grounded {
            self.begin_fall();
            self.has_air_jump = true;
            return Vector::new(self.run, tuning.stick_speed);
        }
        let softened = self.launch_speed > 0.0 && !input.holds(Input::JUMP);
        self.seconds += if softened { 2.0 * DT } else { DT };
        let down = tuning.gravity * self.seconds * self.seconds - self.launch_speed;
        if self.launch_speed > 0.0 && down > 0.0 {
            self.begin_fall();
        }
        Vector::new(self.run, down.min(tuning.max_fall_speed))
    }
}
