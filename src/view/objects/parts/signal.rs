//! The emblem that all the objects of a signal share, and how they ease between on and off.

use macroquad::prelude::{Color, Vec2};

use crate::sim::objects::{Firmness, Kind, Object};
use crate::sim::signal::Senders;
use crate::sim::{ObjectId, Scene, Stage};
use crate::view::art::{Frame, PALETTE, Sprite};
use crate::view::objects::Appearance;
use crate::view::{Canvas, Moment};

#[derive(Clone, Copy)]
pub struct Emblem(usize);

impl Emblem {
    /// Of the signal that `senders` send. They are dealt out from the left, so that neighbours differ.
    pub fn of(senders: Senders, stage: &Stage) -> Option<Self> {
        let signals = || stage.wiring.signals.values();
        signals().any(|it| *it == senders).then(|| Self(signals().filter(|it| **it < senders).count()))
    }

    /// Of the signal that starts an object, or else of the one that stops it.
    pub fn working(object: &Object, stage: &Stage) -> Option<Self> {
        Self::of(object.circuit().starts, stage).or_else(|| Self::of(object.circuit().stops, stage))
    }

    pub fn frame(self) -> Frame {
        Sprite::Emblem.frame(self.0)
    }

    pub fn colour(self) -> Color {
        let (dusk, green, ice) = (&PALETTE.dusk, &PALETTE.green, &PALETTE.ice);
        let colours = [PALETTE.blue[2], dusk[4], green[4], PALETTE.flame[1], ice[2], dusk[3]];
        colours[self.0 % colours.len()]
    }
}

pub fn draw_badge(object: &Appearance, at: Vec2, canvas: Canvas) {
    if let Some(emblem) = Emblem::working(object.placed, object.moment.stage) {
        canvas.sprite(emblem.frame(), at);
    }
}

/// Whether a gate is shut, or anything else is at work.
pub fn is_active(id: ObjectId, object: &Object, scene: &Scene) -> bool {
    match object.kind {
        Kind::Gate(_) => object.kind.firmness(id, scene, scene.clock) == Firmness::Solid,
        _ => object.is_working(scene),
    }
}

/// Goes between 0 and 1, in the `ticks` after [`is_active`] changes.
pub fn activity(id: ObjectId, moment: &Moment, ticks: f32) -> f32 {
    let done = (moment.ticks_since(moment.animation.objects.last_turn(id)) / ticks).min(1.0);
    if is_active(id, moment.stage.object(id), &moment.state.scene) { done } else { 1.0 - done }
}
