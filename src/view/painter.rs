//! One frame of a level, back to front.

use std::sync::Arc;

use macroquad::math::{Rect, Vec2, vec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::animation::openness;
use super::art::{PALETTE, sprite};
use super::backdrop::{Backdrop, theme_behind};
use super::effects::iris;
use super::nearby::Nearby;
use super::text::{self, Align};
use super::tiles::Tiles;
use super::{Animation, Canvas, Looks, TILE_PIXELS, grown, objects, pixel_rect, pixels, rect_at};
use crate::level::scenery::Content;
use crate::level::{Place, Theme};
use crate::run::Course;
use crate::sim::objects::sign::Sign;
use crate::sim::objects::{Firmness, Kind};
use crate::sim::{Class, ObjectId, Stage, State};

/// How far an object's picture may reach beyond its bounds.
const ART_MARGIN: f32 = 32.0;
const SIGN_WIDTH: f32 = 150.0;

/// The instant that a frame shows.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub stage: &'a Stage,
    pub state: &'a State,
    pub animation: &'a Animation,
    /// How far it is from the tick before `state` to that of `state`.
    pub blend: f32,
    pub looks: Looks,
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
            Kind::Note | Kind::Key(_) => scene.is_marked(id) || scene.banked.contains(&id),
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
    backdrop: Option<Theme>,
    /// By index in the blueprint.
    ids: FxHashMap<usize, ObjectId>,
    objects: Nearby<ObjectId>,
    signs: Nearby<Sign>,
}

impl LevelPainter {
    pub fn new(course: &Arc<Course>) -> Self {
        let (level, stage) = (&course.level, &course.stage);
        let ids: FxHashMap<_, _> =
            stage.objects().filter_map(|(id, object)| Some((object.item?, id))).collect();
        let travel =
            |item: usize| ids.get(&item).map(|id| pixel_rect(stage.object(*id).travel())).unwrap_or_default();
        let pictured: FxHashSet<usize> = (level.scenery.layers.iter())
            .flat_map(
                |layer| if let Content::Sprites(sprites) = &layer.content { sprites.as_slice() } else { &[] },
            )
            .filter_map(|sprite| sprite.item)
            .collect();
        let is_bare =
            |item: usize| !pictured.contains(&item) && matches!(level.origins[item], Place::Object { .. });
        let objects =
            stage.objects().filter(|(_, object)| object.item.is_some_and(is_bare)).map(|(id, object)| {
                let bounds = if object.class == Class::Chaser { stage.bounds } else { object.bounds };
                let (bounds, travel) = (pixel_rect(bounds), pixel_rect(object.travel()));
                (
                    grown(
                        rect_at(bounds.point() + travel.point(), bounds.size() + travel.size()),
                        ART_MARGIN,
                    ),
                    id,
                )
            });
        let signs = level.blueprint.items.iter().filter(|item| item.class == Class::Sign).map(Sign::new);
        Self {
            course: course.clone(),
            backdrop: theme_behind(level.info.theme, &level.scenery),
            tiles: Tiles::new(level, travel),
            objects: objects.collect(),
            signs: signs.map(|sign| (grown(pixel_rect(sign.bounds), ART_MARGIN), sign)).collect(),
            ids,
        }
    }

    /// `binding` names the button of an action, for signs.
    pub fn draw(&self, moment: &Moment, screen: Canvas, binding: impl Fn(&str) -> Option<String>) {
        let Moment { animation, state, blend, looks, .. } = *moment;
        let canvas = screen.scrolled_to(animation.corner(blend, looks));
        self.draw_region(moment, canvas, binding);
        iris::draw(canvas, animation.dancer.feet(blend) - TILE_PIXELS * Vec2::Y, openness(state, blend));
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
        let offset = |item: usize| self.ids.get(&item).map_or(Some(Vec2::ZERO), |id| moment.offset(*id));
        self.tiles.draw(scenery, canvas, animation.tick, offset);
        self.objects.within(canvas.view).for_each(|id| objects::draw(*id, moment, canvas));
        for sign in self.signs.within(canvas.view) {
            let base = pixels(sign.bounds.bottom_centre());
            canvas.sprite(sprite("sign").frame(0), base);
            if sign.is_read_by(moment.state.player.body()) {
                draw_sign_text(&sign.text(&binding), base - vec2(0.0, 30.0), canvas);
            }
        }
        animation.dancer.draw(canvas, moment.blend, moment.looks);
        animation.particles.draw(canvas, moment.blend);
        backdrop.iter().for_each(Backdrop::in_front);
    }
}

fn draw_sign_text(words: &str, bottom: Vec2, canvas: Canvas) {
    let lines = text::wrap(words, SIGN_WIDTH);
    let widest = lines.iter().map(|line| text::width(line)).fold(0.0, f32::max);
    let size = vec2(widest, lines.len() as f32 * text::line_height() - 2.0);
    let room: Rect = grown(canvas.view, -6.0);
    let corner =
        (bottom - vec2(size.x / 2.0, size.y)).min(room.point() + room.size() - size).max(room.point());
    canvas.fill(grown(rect_at(corner, size), 3.0), PALETTE.night[0].with_alpha(0.8));
    for (row, line) in lines.iter().enumerate() {
        let at = corner + vec2((size.x / 2.0).floor(), row as f32 * text::line_height());
        canvas.text(line, at, Align::Centre, PALETTE.stone[4]);
    }
}
