//! All that moves in the picture but not in the simulation. It advances by ticks, never by the
//! clock, so that a pause stops it and a replay looks the same each time.

use super::camera::Camera;
use super::dancer::Dancer;
use super::pixel_rect;
use crate::sim::{Event, Stage, State};

#[derive(Clone, Debug)]
pub struct Animation {
    /// Ticks since it began. Unlike the run's, they go on after the finish.
    pub tick: u32,
    pub camera: Camera,
    pub dancer: Dancer,
}

impl Animation {
    pub fn new(stage: &Stage, state: &State) -> Self {
        let camera = Camera::new(pixel_rect(stage.bounds), &state.player);
        Self { tick: state.tick, camera, dancer: Dancer::new(&state.player) }
    }

    /// Takes in the tick that led to `state`.
    pub fn follow(&mut self, stage: &Stage, state: &State, events: &[Event]) {
        self.tick += 1;
        if events.contains(&Event::Respawn) {
            self.camera = Camera::new(pixel_rect(stage.bounds), &state.player);
        }
        self.camera.follow(&state.player);
        self.dancer.follow(&state.player, state.controls.steer, events);
    }
}
