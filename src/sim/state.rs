//! Everything that changes during a run.

use super::input::Controls;
use super::player::spawn;
use super::signal::Senders;
use super::{ObjectId, Phase, Player, Point, Scene, Stage, Tuning};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// Ticks since the level began.
    pub tick: u32,
    pub deaths: u32,
    pub controls: Controls,
    pub player: Player,
    pub scene: Scene,
}

impl State {
    pub fn new(stage: &Stage, tuning: &Tuning) -> Self {
        Self::starting_at(stage.spawn, stage, tuning)
    }

    /// A new run with her feet at `feet` rather than at the spawn.
    pub fn starting_at(feet: Point, stage: &Stage, tuning: &Tuning) -> Self {
        Self::beginning(feet, Scene::default(), stage, tuning)
    }

    /// A new run that begins as a life does at `checkpoint`, with the senders that it `kept`.
    pub fn respawned(checkpoint: Option<ObjectId>, kept: Senders, stage: &Stage, tuning: &Tuning) -> Self {
        let mut scene = Scene { checkpoint, ..Scene::default() };
        scene.signals.kept = checkpoint.map_or(Senders::NONE, |_| kept);
        Self::beginning(stage.restart_point(checkpoint), scene, stage, tuning)
    }

    fn beginning(feet: Point, mut scene: Scene, stage: &Stage, tuning: &Tuning) -> Self {
        scene.begin_life(stage);
        let player = spawn::at(feet, stage, &scene, tuning);
        Self { tick: 0, deaths: 0, controls: Controls::default(), player, scene }
    }

    /// She is dead or has finished.
    pub fn is_over(&self) -> bool {
        matches!(self.player.phase, Phase::Dead | Phase::Done)
    }

    pub fn is_finished(&self) -> bool {
        self.player.phase == Phase::Done
    }
}
