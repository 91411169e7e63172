//! What the level's camera areas make of the view.

use std::sync::Arc;

use macroquad::math::Vec2;

use crate::sim::geometry::TILE;
use crate::sim::objects::camera::{CameraArea, CameraMode};
use crate::sim::{self, Blueprint, Point, Stage};
use crate::view::{PICTURE, eased, pixel_rect, pixels};

/// One framing gives way to the next over this long.
const CHANGE_TICKS: u32 = 45;
/// She has left an area when she is this far outside it, so that its edge does not rock the view.
const SLACK: i32 = TILE / 2;

#[derive(Clone, Debug)]
pub struct Framing {
    /// The smallest first, since it wins where they overlap.
    areas: Arc<[CameraArea]>,
    /// The areas that she has lately entered, or none for the open level, each with the ticks since. Each is
    /// blended over those before it, so that the view never jumps however she comes and goes.
    entered: Vec<(Option<usize>, u32)>,
}

impl Framing {
    pub fn new(blueprint: &Blueprint, stage: &Stage) -> Self {
        let mut areas = Vec::from_iter(CameraArea::all(blueprint, stage.rules));
        areas.sort_by_key(|area| i64::from(area.bounds.width()) * i64::from(area.bounds.height()));
        Self { areas: areas.into(), entered: Vec::new() }
    }

    /// As if she had long been at `body`.
    pub fn settled(&self, stage: &Stage, body: sim::Rect) -> Self {
        let fresh = Self { areas: self.areas.clone(), entered: Vec::new() };
        Self { entered: vec![(fresh.area_at(stage, body), CHANGE_TICKS)], ..fresh }
    }

    /// This one goes on, unless an edit has given the `new` one other areas.
    pub fn or_if_edited(&self, new: Self) -> Self {
        if self.areas == new.areas { self.clone() } else { new }
    }

    pub fn follow(&mut self, stage: &Stage, body: sim::Rect) {
        let now = self.area_at(stage, body);
        if now != self.current() {
            self.entered.push((now, 0));
        }
        self.entered.iter_mut().for_each(|(_, ticks)| *ticks = CHANGE_TICKS.min(*ticks + 1));
        self.entered.drain(..self.entered.iter().rposition(|(_, ticks)| *ticks == CHANGE_TICKS).unwrap_or(0));
    }

    fn current(&self) -> Option<usize> {
        self.entered.last()?.0
    }

    /// Above the map or in its pit, she is still in an area that reaches that edge.
    fn area_at(&self, stage: &Stage, body: sim::Rect) -> Option<usize> {
        let centre = body.centre();
        let at = Point::new(centre.x, centre.y.min(stage.bounds.max.y).max(stage.bounds.min.y));
        self.areas.iter().enumerate().position(|(index, area)| {
            let slack = if Some(index) == self.current() { SLACK } else { 0 };
            area.bounds.grown(slack, slack).contains(sim::Rect::new(at, at))
        })
    }

    fn blend(&self, usual: Vec2, in_area: impl Fn(&CameraArea) -> Vec2) -> Vec2 {
        self.entered.iter().fold(usual, |earlier, (area, ticks)| {
            let wanted = area.map_or(usual, |area| in_area(&self.areas[area]));
            earlier + (wanted - earlier) * eased(*ticks as f32 / CHANGE_TICKS as f32)
        })
    }

    pub fn size(&self) -> Vec2 {
        self.blend(PICTURE, |area| PICTURE * area.pull_back)
    }

    /// Where the view is to be centred, if it would otherwise be at `usual`.
    pub fn aim(&self, usual: Vec2) -> Vec2 {
        self.blend(usual, |area| {
            let (bounds, offset) = (pixel_rect(area.bounds), pixels(area.offset));
            let room = (bounds.size() - self.size()).max(Vec2::ZERO) / 2.0;
            let aims = |mode| match mode {
                CameraMode::Bound => (usual + offset).clamp(bounds.center() - room, bounds.center() + room),
                CameraMode::Lock => bounds.center() + offset,
                CameraMode::Follow => usual + offset,
            };
            Vec2::new(aims(area.modes[0]).x, aims(area.modes[1]).y)
        })
    }

    /// On each axis, 1 where the view is bound or locked and 0 where it is free.
    pub fn hold(&self) -> Vec2 {
        self.blend(Vec2::ZERO, |area| area.modes.map(|mode| f32::from(mode != CameraMode::Follow)).into())
    }
}
