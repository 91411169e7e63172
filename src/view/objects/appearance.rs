//! How one object stands at an instant.

use macroquad::math::{Rect, Vec2};

use super::ObjectMemory;
use super::local_canvas::LocalCanvas;
use crate::sim::ObjectId;
use crate::sim::objects::Object;
use crate::view::{Canvas, Moment, grown, pixel_rect, pixels, rect_at, scatter};

#[derive(Clone, Copy)]
pub struct Appearance<'a> {
    pub id: ObjectId,
    pub placed: &'a Object,
    pub moment: &'a Moment<'a>,
    /// Where it is now. Its sides are whole pixels long.
    pub rect: Rect,
    /// In ticks.
    pub time: f32,
    /// The ticks for which it has worked in this life.
    pub clock: u32,
    /// The same for all its life, to tell it from its neighbours.
    pub seed: i32,
    /// Ticks since its last event; infinite if it has had none.
    pub since_event: f32,
    pub marked_for: Option<u32>,
    pub is_gone: bool,
    /// If it is a polygon, strips a pixel wide, left to right, from the top left of its bounds.
    pub strips: &'a [Rect],
}

impl<'a> Appearance<'a> {
    /// `offset` is how far it has moved, or none while it is gone.
    pub fn new(id: ObjectId, offset: Option<Vec2>, strips: &'a [Rect], moment: &'a Moment<'a>) -> Self {
        let (placed, scene) = (moment.stage.object(id), &moment.state.scene);
        let rect = pixel_rect(placed.bounds).offset(offset.unwrap_or_default());
        Self {
            id,
            placed,
            moment,
            rect: rect_at(rect.point(), rect.size().round().max(Vec2::ONE)),
            time: moment.time(),
            clock: placed.clock(scene, scene.clock),
            seed: id.index() as i32,
            since_event: moment.ticks_since(moment.animation.objects.last_event(id)),
            marked_for: scene.marked_for(id),
            is_gone: offset.is_none(),
            strips,
        }
    }

    pub fn memory(&self) -> &ObjectMemory {
        &self.moment.animation.objects
    }

    /// Whether the save has it already.
    pub fn is_owned(&self) -> bool {
        self.moment.owned.contains(&self.id)
    }

    pub fn is_working(&self) -> bool {
        self.placed.is_working(&self.moment.state.scene)
    }

    /// Pixels a tick.
    pub fn velocity(&self) -> Vec2 {
        let scene = &self.moment.state.scene;
        pixels(self.placed.offset(scene, scene.clock + 1) - self.placed.offset(scene, scene.clock))
    }

    /// Whether she is within `margin` pixels of where it was placed.
    pub fn is_near_her(&self, margin: f32) -> bool {
        grown(pixel_rect(self.placed.bounds), margin).overlaps(&pixel_rect(self.moment.state.player.body()))
    }

    /// Its centre, on its own grid of pixels.
    pub fn middle(&self) -> Vec2 {
        self.rect.point() + (self.rect.size() / 2.0).floor()
    }

    /// The middle of its bottom edge.
    pub fn base(&self) -> Vec2 {
        Vec2::new(self.rect.center().x, self.rect.bottom())
    }

    /// The tick, put out of step with its neighbours'.
    pub fn own_tick(&self) -> u32 {
        (self.time + scatter(&[self.seed]) * 240.0) as u32
    }

    /// Falls from 1 to 0 in the `ticks` after its last event.
    pub fn recency(&self, ticks: f32) -> f32 {
        (1.0 - self.since_event / ticks).max(0.0)
    }

    /// A polygon is drawn a strip at a time, so that a block's top follows its slope.
    pub fn by_strips(&self, canvas: Canvas, draw: impl Fn(&Self, LocalCanvas)) {
        if self.strips.is_empty() {
            return draw(self, LocalCanvas::new(canvas));
        }
        let strips = self.strips.iter().map(|strip| strip.offset(self.rect.point()));
        for strip in strips.filter(|strip| strip.h > 0.0 && strip.overlaps(&canvas.view)) {
            let rect = Rect { y: strip.y, h: strip.h, ..self.rect };
            draw(&Self { rect, ..*self }, LocalCanvas::new(canvas).clipped(strip));
        }
    }
}
