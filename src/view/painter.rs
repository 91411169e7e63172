//! One frame of a level, back to front.

use std::sync::Arc;

use macroquad::math::Vec2;
use rustc_hash::FxHashMap;

use super::animation::openness;
use super::art::PALETTE;
use super::backdrop::{Backdrop, theme_behind};
use super::effects::iris;
use super::glows::Glows;
use super::objects::Objects;
use super::tiles::Tiles;
use super::{Animation, Canvas, Looks, TILE_PIXELS, pixel_rect, pixels};
use crate::level::{Course, Theme};
use crate::sim::objects::{Firmness, Kind};
use crate::sim::{ObjectId, Stage, State};

/// The instant that a frame shows.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub stage: &'a Stage,
    pub state: &'a State,
    pub animation: &'a Animation,
    /// How far it is from the tick before `state` to that of `state`.
    pub blend: f32,
    pub looks: Looks,
    /// The notes that the save has already, by their place from the left.
    pub owned_notes: &'a [usize],
}

impl Moment<'_> {
    /// In ticks.
    pub fn time(&self) -> f32 {
        self.animation.tick as f32 + self.blend
    }

    /// How far an object is from where it was placed, or none while it is gone.
    pub fn offset(&self, id: ObjectId) -> Option<Vec2> {
        let (object, scene) = (self.stage.object(id), &self.state.scene);
        let is_gone = match object.kind {
            Kind::Note | Kind::Key(_) => scene.is_marked(id) || scene.has_banked(id),
            Kind::Crumble(_) | Kind::Brittle | Kind::Flip(_) => {
                object.kind.firmness(id, scene, scene.clock) == Firmness::None
            }
            _ => false,
        };
        let before = scene.clock.saturating_sub(u32::from(!self.state.is_finished()));
        (!is_gone).then(|| pixels(object.offset(before)).lerp(pixels(object.offset(scene.clock)), self.blend))
    }
}

pub struct LevelPainter {
    course: Arc<Course>,
    tiles: Tiles,
    glows: Glows,
    backdrop: Option<Theme>,
    /// By index in the blueprint.
    ids: FxHashMap<usize, ObjectId>,
    objects: Objects,
    pub shows_her: bool,
}

impl LevelPainter {
    pub fn new(course: &Arc<Course>) -> Self {
        let (level, stage) = (&course.level, &course.stage);
        let ids: FxHashMap<_, _> =
            stage.objects().filter_map(|(id, object)| Some((object.item?, id))).collect();
        let travel =
            |item: usize| ids.get(&item).map(|id| pixel_rect(stage.object(*id).travel())).unwrap_or_default();
        Self {
            course: course.clone(),
            backdrop: theme_behind(level.info.theme, &level.scenery),
            tiles: Tiles::new(level, travel),
            glows: Glows::new(&level.scenery),
            objects: Objects::new(course),
            ids,
            shows_her: true,
        }
    }

    /// `binding` names the button of an action, for signs.
    pub fn draw(&self, moment: &Moment, screen: Canvas, binding: impl Fn(&str) -> Option<String>) {
        let Moment { animation, state, blend, looks, .. } = *moment;
        let canvas = screen.scrolled_to(animation.corner(blend, looks));
        self.draw_region(moment, canvas, binding);
        if self.shows_her {
            iris::draw(canvas, animation.dancer.feet(blend) - TILE_PIXELS * Vec2::Y, openness(state, blend));
        }
    }

    /// Whatever `canvas` shows, wherever the camera is.
    pub fn draw_region(&self, moment: &Moment, canvas: Canvas, binding: impl Fn(&str) -> Option<String>) {
        let (animation, scenery) = (moment.animation, &self.course.level.scenery);
        let backdrop = self.backdrop.map(|theme| Backdrop {
            bounds: pixel_rect(moment.stage.bounds),
            flashes: moment.looks.flashes,
            dawn: self.course.level.info.dawn,
            ..Backdrop::new(canvas, theme, moment.time())
        });
        match backdrop {
            Some(backdrop) => backdrop.behind(),
            None => canvas.fill(canvas.view, scenery.background.map_or(PALETTE.night[2], Into::into)),
        }
        // Brass and stained glass would compete with the platforms in front of them.
        let is_busy = matches!(self.backdrop, Some(Theme::Gearworks | Theme::Loft));
        if moment.looks.high_contrast || is_busy {
            canvas.fill(
                canvas.view,
                PALETTE.night[0].with_alpha(if moment.looks.high_contrast { 0.72 } else { 0.3 }),
            );
        }
        let offset = |item: usize| self.ids.get(&item).map_or(Some(Vec2::ZERO), |id| moment.offset(*id));
        self.tiles.draw(scenery, canvas, animation.tick, offset);
        self.glows.draw(scenery, canvas, moment.time(), offset);
        self.objects.draw(moment, canvas, binding);
        if self.shows_her {
            animation.dancer.draw(canvas, moment.blend, moment.looks);
        }
        self.objects.draw_front(moment, canvas);
        if self.shows_her {
            animation.particles.draw(canvas, moment.blend);
        }
        backdrop.iter().filter(|_| !moment.looks.high_contrast).for_each(Backdrop::in_front);
    }
}
