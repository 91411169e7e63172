//! Moving platforms, and the rails that they and saws run on.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::Look;
use super::pen::{Pen, steps};
use crate::sim::objects::platform::Platform;
use crate::sim::objects::{Firmness, Kind};
use crate::view::art::sprite;
use crate::view::pixels;

const LINK_SPACING: f32 = 4.0;

pub fn draw(platform: Platform, look: &Look, pen: Pen) {
    let rect = look.rect;
    let middle = rect.point() + (rect.size() / 2.0).floor();
    let cog = sprite("platform.cog").frame(((rect.x + rect.y) / 2.0).rem_euclid(4.0) as usize);
    if platform.firmness == Firmness::Oneway {
        let (board, stem) = (sprite("platform.board").frame(0), sprite("platform.stem").frame(0).source);
        let hanger = Rect::new(middle.x - stem.w / 2.0, rect.y, stem.w, middle.y - rect.y);
        pen.repeat(stem, hanger, hanger.point());
        pen.sprite(cog, vec2(middle.x, middle.y.max(rect.y + 5.0)));
        return pen.sliced(board, Rect { h: board.source.h, ..rect }, vec2(5.0, 0.0));
    }
    pen.sliced(sprite("platform").frame(0), rect, Vec2::splat(4.0));
    pen.clipped(rect).sprite(cog, middle);
}

pub fn draw_rail(look: &Look, pen: Pen) {
    let Some((track, start)) = look.rail else { return };
    let style = usize::from(matches!(look.kind, Kind::Saw));
    let corners = || track.corners().map(|corner| start + pixels(corner));
    let (link, sight) = (sprite("rail.link").frame(style), pen.view.size().length() / 2.0);
    for (from, to) in corners().zip(corners().skip(1)) {
        let (way, length) = ((to - from).normalize_or_zero(), from.distance(to));
        let nearest = (pen.view.center() - from).dot(way);
        for step in steps((nearest - sight).max(0.0), (nearest + sight).min(length), LINK_SPACING) {
            pen.sprite(link, (from + way * step as f32 * LINK_SPACING).round());
        }
    }
    corners().for_each(|corner| pen.sprite(sprite("rail.stud").frame(style), corner.round()));
}
