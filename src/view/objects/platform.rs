//! A block or a hanging board, with a cog that turns as it moves; or else a floe or a boat.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::local_canvas::LocalCanvas;
use super::parts::signal::draw_badge;
use super::parts::track;
use super::parts::wheel::{self, Wheel};
use super::{Appearance, ObjectArt};
use crate::sim::Item;
use crate::sim::objects::platform::{DRAWN_AS, Platform};
use crate::sim::objects::{Firmness, Object};
use crate::view::Canvas;
use crate::view::art::Sprite;

pub struct Deck {
    platform: Platform,
    /// Of those that share a wheel, one draws it.
    wheel: Option<Wheel>,
    /// In place of clockwork.
    hull: Option<Sprite>,
    shows_track: bool,
}

impl Deck {
    pub fn new(platform: Platform, object: &Object, wheel: Option<Wheel>, item: &Item) -> Self {
        let hull = match item.settings.word(&DRAWN_AS) {
            "floe" => Some(Sprite::PlatformFloe),
            "boat" => Some(Sprite::PlatformBoat),
            _ => None,
        };
        let shows_track = !wheel::carries(object) && hull != Some(Sprite::PlatformFloe);
        Self { platform, wheel, hull, shows_track }
    }
}

impl ObjectArt for Deck {
    fn draw_beyond_ground(&self, object: &Appearance, canvas: Canvas) {
        self.wheel.iter().for_each(|wheel| wheel.draw(object, canvas));
    }

    fn draw_behind(&self, object: &Appearance, canvas: Canvas) {
        if self.shows_track {
            track::draw(object, 0, canvas);
        }
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        object.by_strips(canvas, |object, local| match self.hull {
            Some(hull) => local.sliced(hull.frame(0), object.rect, vec2(8.0, 3.0)),
            None => draw_deck(self.platform, object, local),
        });
        draw_badge(object, object.middle(), canvas);
    }
}

fn draw_deck(platform: Platform, object: &Appearance, local: LocalCanvas) {
    let (rect, middle) = (object.rect, object.middle());
    let cog = Sprite::PlatformCog.frame(((rect.x + rect.y) / 2.0).rem_euclid(4.0) as usize);
    if platform.firmness == Firmness::Oneway {
        let (board, stem) = (Sprite::PlatformBoard.frame(0), Sprite::PlatformStem.frame(0).source);
        let hanger = Rect::new(middle.x - stem.w / 2.0, rect.y, stem.w, middle.y - rect.y);
        local.repeat(stem, hanger, hanger.point());
        local.sprite(cog, vec2(middle.x, middle.y.max(rect.y + 5.0)));
        return local.sliced(board, Rect { h: board.source.h, ..rect }, vec2(5.0, 0.0));
    }
    local.sliced(Sprite::Platform.frame(0), rect, Vec2::splat(4.0));
    local.clipped(rect).sprite(cog, middle);
}
