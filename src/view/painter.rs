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
use super::{Animation, Canvas, PictureOptions, TILE_PIXELS, pixel_rect};
use crate::level::{Course, Theme};
use crate::sim::{ObjectId, Stage, State};

const HIGH_CONTRAST_DIMMING: f32 = 0.72;

/// The instant that a frame shows.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub stage: &'a Stage,
    pub state: &'a State,
    pub animation: &'a Animation,
    /// How far it is from the tick before `state` to that of `state`.
    pub blend: f32,
    pub options: PictureOptions,
    /// The notes that the save has already, by their place from the left.
    pub owned_notes: &'a [usize],
}

impl Moment<'_> {
    /// In ticks.
    pub fn time(&self) -> f32 {
        self.animation.tick as f32 + self.blend
    }

    /// Infinite for what has not happened.
    pub fn ticks_since(&self, tick: Option<u32>) -> f32 {
        tick.map_or(f32::INFINITY, |tick| (self.animation.tick - tick) as f32 + self.blend)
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
        let Moment { animation, state, blend, options, .. } = *moment;
        let canvas = screen.scrolled_to(animation.corner(blend, options));
        self.draw_region(moment, canvas, binding);
        if self.shows_her {
            iris::draw(
                canvas,
                animation.dancer.feet(blend) - TILE_PIXELS * Vec2::Y,
                openness(state, blend),
                options,
            );
        }
    }

    /// Whatever `canvas` shows, wherever the camera is.
    pub fn draw_region(&self, moment: &Moment, canvas: Canvas, binding: impl Fn(&str) -> Option<String>) {
        let (animation, scenery) = (moment.animation, &self.course.level.scenery);
        let backdrop = self.backdrop.map(|theme| Backdrop {
            bounds: pixel_rect(moment.stage.bounds),
            flashes: moment.options.flashes,
            dawn: self.course.level.info.dawn,
            ..Backdrop::new(canvas, theme, moment.time())
        });
        match backdrop {
            Some(backdrop) => backdrop.behind(),
            None => canvas.fill(canvas.view, scenery.background.map_or(PALETTE.night[2], Into::into)),
        }
        let usual = self.backdrop.map_or(0.0, |theme| theme.art().dimming);
        let dimming = if moment.options.high_contrast { HIGH_CONTRAST_DIMMING } else { usual };
        if dimming > 0.0 {
            canvas.fill(canvas.view, PALETTE.night[0].with_alpha(dimming));
        }
        let offset =
            |item: usize| self.ids.get(&item).map_or(Some(Vec2::ZERO), |id| self.objects.offset(*id, moment));
        self.tiles.draw(scenery, canvas, animation.tick, offset);
        self.glows.draw(scenery, canvas, moment.time(), offset);
        self.objects.draw(moment, canvas, binding);
        if self.shows_her {
            animation.dancer.draw(canvas, moment.blend, moment.options);
        }
        self.objects.draw_front(moment, canvas);
        if self.shows_her {
            animation.particles.draw(canvas, moment.blend);
        }
        backdrop.iter().filter(|_| !moment.options.high_contrast).for_each(Backdrop::in_front);
    }
}
