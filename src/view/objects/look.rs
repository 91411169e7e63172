//! How one object stands at an instant, as plain data.

use macroquad::math::{Rect, Vec2};
use macroquad::texture::Texture2D;

use super::flip::Edge;
use super::pen::Pen;
use super::pick::Figure;
use super::{air, blocks, conveyor, flip, pickups, platform, saw, spring, toy, waymarks};
use crate::sim::objects::Kind;
use crate::sim::objects::track::Track;
use crate::sim::{Class, ObjectId};
use crate::view::{Canvas, Moment, grown, pixel_rect, pixels, rect_at, scatter};

#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub kind: Kind,
    /// Where it is now. Its sides are whole pixels long.
    pub rect: Rect,
    /// In ticks.
    pub time: f32,
    /// The scene's clock.
    pub clock: u32,
    /// The same for all its life, to tell it from its neighbours.
    pub seed: i32,
    /// Ticks since its last event; infinite if it has had none.
    pub since_event: f32,
    pub marked_for: Option<u32>,
    pub is_gone: bool,
    /// From 0 to 1: a checkpoint's being hers, a fan's lifting her, her spin near a brittle block, a note's
    /// being in the save.
    pub excitement: f32,
    /// Pixels a tick.
    pub velocity: Vec2,
    /// Its track, and its centre when at the start of it.
    pub rail: Option<(&'a Track, Vec2)>,
    pub strips: &'a [Rect],
    pub edges: &'a [Edge],
    pub blade: Option<&'a Texture2D>,
}

impl<'a> Look<'a> {
    /// Untouched and standing still, which needs no run.
    pub fn resting(kind: Kind, rect: Rect, time: f32) -> Self {
        Self {
            kind,
            rect: rect_at(rect.point(), rect.size().round().max(Vec2::ONE)),
            time,
            clock: 0,
            seed: 0,
            since_event: f32::INFINITY,
            marked_for: None,
            is_gone: false,
            excitement: 0.0,
            velocity: Vec2::ZERO,
            rail: None,
            strips: &[],
            edges: &[],
            blade: None,
        }
    }

    pub(super) fn of(figure: &'a Figure, moment: &Moment<'a>) -> Self {
        let (id, scene, memory) = (figure.id, &moment.state.scene, &moment.animation.objects);
        let (object, offset) = (moment.stage.object(id), moment.offset(id));
        let placed = pixel_rect(object.bounds);
        let last_event =
            if matches!(object.kind, Kind::Flip(_)) { memory.flipped } else { memory.last_event(id) };
        Self {
            clock: scene.clock,
            seed: id.index() as i32,
            since_event: last_event
                .map_or(f32::INFINITY, |tick| (moment.animation.tick - tick) as f32 + moment.blend),
            marked_for: scene.marked_for(id),
            is_gone: offset.is_none(),
            excitement: excitement(id, moment),
            velocity: pixels(object.offset(scene.clock + 1) - object.offset(scene.clock)),
            rail: object.track.as_deref().map(|track| (track, placed.center())),
            strips: &figure.strips,
            edges: &figure.edges,
            blade: figure.blade.as_ref(),
            ..Self::resting(object.kind, placed.offset(offset.unwrap_or_default()), moment.time())
        }
    }

    /// The middle of its bottom edge.
    pub(super) fn base(&self) -> Vec2 {
        Vec2::new(self.rect.center().x, self.rect.bottom())
    }

    /// The tick, put out of step with its neighbours'.
    pub(super) fn own_tick(&self) -> u32 {
        (self.time + scatter(&[self.seed]) * 240.0) as u32
    }

    /// Falls from 1 to 0 in the `ticks` after its last event.
    pub(super) fn afterglow(&self, ticks: f32) -> f32 {
        (1.0 - self.since_event / ticks).max(0.0)
    }

    pub(super) fn draw_behind(&self, canvas: Canvas) {
        match self.kind {
            Kind::Platform(_) | Kind::Saw => platform::draw_rail(self, Pen::new(canvas)),
            Kind::Fan(_) => air::draw_updraft(self, canvas),
            Kind::Wind(wind) => air::draw_wind(wind, self, canvas),
            _ => {}
        }
    }

    /// For an additive canvas.
    pub(super) fn draw_light(&self, canvas: Canvas) {
        match self.kind {
            Kind::Checkpoint => waymarks::light_checkpoint(self, canvas),
            Kind::Exit => waymarks::light_exit(self, canvas),
            Kind::Note | Kind::Key(_) => pickups::light(self, canvas),
            Kind::Saw => saw::light(self, canvas),
            _ => {}
        }
    }

    pub fn draw(&self, canvas: Canvas) {
        match self.kind {
            Kind::Checkpoint => waymarks::draw_checkpoint(self, canvas),
            Kind::Exit => waymarks::draw_exit(self, canvas),
            Kind::Note => pickups::draw_note(self, canvas),
            Kind::Key(key) => pickups::draw_key(key, self, canvas),
            Kind::Spring(it) => spring::draw(it, self, canvas),
            Kind::Saw => saw::draw(self, canvas),
            Kind::Toy(_) => toy::draw(self, canvas),
            Kind::Fan(_) => air::draw_fan(self, canvas),
            Kind::Conveyor(it) => self.shaped(canvas, |look, pen| conveyor::draw(it, look, pen)),
            Kind::Crumble(it) => self.shaped(canvas, |look, pen| blocks::draw_crumble(it, look, pen)),
            Kind::Brittle => self.shaped(canvas, blocks::draw_brittle),
            Kind::Platform(it) => self.shaped(canvas, |look, pen| platform::draw(it, look, pen)),
            Kind::Flip(it) => self.shaped(canvas, |look, pen| flip::draw(it, look, pen)),
            _ => {}
        }
    }

    /// A polygon is drawn a strip at a time, so that a block's top follows its slope.
    fn shaped(&self, canvas: Canvas, draw: impl Fn(&Self, Pen)) {
        if self.strips.is_empty() {
            return draw(self, Pen::new(canvas));
        }
        let strips = self.strips.iter().map(|strip| strip.offset(self.rect.point()));
        for strip in strips.filter(|strip| strip.h > 0.0 && strip.overlaps(&canvas.view)) {
            let rect = Rect { y: strip.y, h: strip.h, ..self.rect };
            draw(&Self { rect, edges: &[], ..*self }, Pen::new(canvas).clipped(strip));
        }
    }
}

fn excitement(id: ObjectId, moment: &Moment) -> f32 {
    let (object, state, memory) = (moment.stage.object(id), moment.state, &moment.animation.objects);
    let is_within =
        |margin| grown(pixel_rect(object.bounds), margin).overlaps(&pixel_rect(state.player.body()));
    match object.kind {
        Kind::Checkpoint if state.scene.checkpoint == Some(id) => 1.0,
        Kind::Fan(_) if is_within(16.0) => memory.lift,
        Kind::Brittle if is_within(64.0) => memory.spin,
        Kind::Note if !moment.owned_notes.is_empty() => {
            let place = moment.stage.objects_of(Class::Note).position(|(note, _)| note == id);
            f32::from(place.is_some_and(|place| moment.owned_notes.contains(&place)))
        }
        _ => 0.0,
    }
}
