//! One frame of a level, back to front.

use std::sync::Arc;

use macroquad::math::Vec2;
use macroquad::texture::Texture2D;
use rustc_hash::FxHashMap;

use super::animation::openness;
use super::art::PALETTE;
use super::backdrop::{Backdrop, theme_behind};
use super::effects::iris;
use super::glows::Glows;
use super::graphics::texture_of;
use super::objects::{Objects, draw_trail};
use super::terrain::Interlayer;
use super::tiles::{LayerMoment, Tiles};
use super::ui::keepsakes;
use super::veils::Veils;
use super::{Animation, Canvas, PictureOptions, TILE_PIXELS, pixel_rect};
use crate::level::{Course, Keepsake, Theme};
use crate::sim::{ObjectId, Stage, State};

const HIGH_CONTRAST_DIMMING: f32 = 0.72;
const HIGH_CONTRAST_FOREGROUND: f32 = 0.45;

/// The instant that a frame shows.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub stage: &'a Stage,
    pub state: &'a State,
    pub animation: &'a Animation,
    /// How far it is from the tick before `state` to that of `state`.
    pub blend: f32,
    pub options: PictureOptions,
    /// The notes and keepsakes that the save has already.
    pub owned: &'a [ObjectId],
}

impl Moment<'_> {
    /// In ticks.
    pub fn time(&self) -> f32 {
        self.animation.tick as f32 + self.blend
    }

    fn waist(&self) -> Vec2 {
        self.animation.dancer.feet(self.blend) - TILE_PIXELS * Vec2::Y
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
    own_backdrop: Vec<Texture2D>,
    /// By index in the blueprint.
    ids: FxHashMap<usize, ObjectId>,
    objects: Objects,
    veils: Veils,
    keepsakes: Vec<Keepsake>,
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
            own_backdrop: level.scenery.look.backdrop.iter().flatten().map(|it| texture_of(it)).collect(),
            tiles: Tiles::new(course, travel),
            glows: Glows::new(&level.scenery),
            objects: Objects::new(course),
            veils: Veils::new(course.veils(), stage),
            keepsakes: Keepsake::all(level),
            ids,
            shows_her: true,
        }
    }

    /// `binding` names the button of an action, for signs.
    pub fn draw(&self, moment: &Moment, screen: Canvas, binding: impl Fn(&str) -> Option<String>) {
        let Moment { animation, state, blend, options, .. } = *moment;
        let canvas = screen.showing(animation.picture(blend, options));
        self.draw_region(moment, canvas, binding);
        if self.shows_her {
            iris::draw(canvas, moment.waist(), openness(state, blend), options);
        }
    }

    /// The card of a keepsake that she has just found, unless the save has it already.
    pub fn draw_find(&self, moment: &Moment, screen: Canvas) {
        let Moment { animation, blend, options, .. } = *moment;
        if let Some(find) = animation.find.filter(|find| !moment.owned.contains(&find.keepsake))
            && let Some(keepsake) =
                self.keepsakes.iter().find(|it| self.ids.get(&it.item) == Some(&find.keepsake))
        {
            let her =
                screen.showing(animation.picture(blend, options)).on_screen(moment.waist()) / screen.scale;
            keepsakes::card(screen, keepsake, moment.ticks_since(Some(find.tick)), find.is_low, her);
        }
    }

    /// Whatever `canvas` shows, wherever the camera is.
    pub fn draw_region(&self, moment: &Moment, canvas: Canvas, binding: impl Fn(&str) -> Option<String>) {
        let (animation, scenery) = (moment.animation, &self.course.level.scenery);
        let canvas = Canvas { is_daylit: self.backdrop.is_some_and(|it| it.art().is_daylit), ..canvas };
        let in_theme = |theme| Backdrop {
            bounds: pixel_rect(moment.stage.bounds),
            flashes: moment.options.flashes,
            outlook: self.course.level.info.outlook,
            breeze: animation.breeze.at(moment.blend),
            ..Backdrop::new(canvas, theme, moment.time())
        };
        let backdrop = self.backdrop.map(in_theme);
        match backdrop {
            Some(backdrop) => backdrop.behind(),
            None => {
                canvas.fill(canvas.view, scenery.background.map_or(PALETTE.night[2], Into::into));
                in_theme(Theme::default()).own(&self.own_backdrop);
            }
        }
        if moment.options.high_contrast {
            canvas.fill(canvas.view, PALETTE.night[0].with_alpha(HIGH_CONTRAST_DIMMING));
        }
        let offset =
            |item: usize| self.ids.get(&item).map_or(Some(Vec2::ZERO), |id| self.objects.offset(*id, moment));
        let veils = &self.veils.at(self.course.veils(), moment);
        let layers = &LayerMoment { scenery, tick: animation.tick, offset: &offset, veils };
        self.tiles.draw_behind(layers, canvas, |place| match place {
            Interlayer::BeforeGround => self.objects.draw_beyond_ground(moment, canvas),
            Interlayer::BeforeVeils => self.objects.draw_veiled(moment, canvas, veils),
        });
        self.glows.draw(layers, canvas, moment.time(), false);
        self.objects.draw(moment, canvas, veils);
        // A sign's words go behind her, unless a foreground might then hide them.
        let has_foreground = scenery.layers.iter().any(|layer| layer.is_foreground);
        if !has_foreground {
            veils.draw_tells(canvas, moment.time());
            self.objects.draw_sign_panels(moment, canvas, veils, &binding);
        }
        draw_trail(moment, canvas);
        if self.shows_her {
            animation.dancer.draw(canvas, moment.blend, moment.options);
        }
        self.objects.draw_front(moment, canvas);
        if self.shows_her {
            animation.particles.draw(canvas, moment.blend);
        }
        if has_foreground {
            let front =
                canvas.faded(if moment.options.high_contrast { HIGH_CONTRAST_FOREGROUND } else { 1.0 });
            self.tiles.draw_foreground(layers, front);
            self.glows.draw(layers, front, moment.time(), true);
            veils.draw_tells(canvas, moment.time());
            self.objects.draw_sign_panels(moment, canvas, veils, &binding);
        }
        // A level with a backdrop of its own has weather only if it asks.
        let asked = self.course.level.info.outlook.weather.map(|_| in_theme(Theme::default()));
        backdrop.or(asked).iter().filter(|_| !moment.options.high_contrast).for_each(Backdrop::in_front);
    }
}
