//! Flip blocks: piano keys, of gilded ivory for gold and of ebony for blue. Neighbours of a colour share one rim.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::local_canvas::{LocalCanvas, steps};
use super::{Appearance, ObjectArt, Vanishes};
use crate::sim::objects::Kind;
use crate::sim::objects::flip::Flip;
use crate::sim::{Direction, Stage};
use crate::view::art::{PALETTE, Sprite};
use crate::view::nearby::Nearby;
use crate::view::{Canvas, TILE_PIXELS, grown, pixel_rect, rect_at, unit_vector};

const TOP_DEPTH: f32 = 2.0;
const FRONT_DEPTH: f32 = 3.0;

pub struct FlipBlock {
    is_blue: bool,
    rims: Vec<Rim>,
}

/// A stretch of a block's outermost pixels, on a side that has no neighbour of its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Rim {
    side: Direction,
    rect: Rect,
}

/// Every block's bounds, and whether it is blue.
pub fn index(stage: &Stage) -> Nearby<(Rect, bool)> {
    let blocks = stage.objects().filter_map(|(_, object)| {
        let (Kind::Flip(flip), rect) = (object.kind, pixel_rect(object.bounds)) else { return None };
        Some((rect, (rect, flip.is_blue)))
    });
    blocks.collect()
}

impl FlipBlock {
    pub fn new(flip: Flip, bounds: Rect, blocks: &Nearby<(Rect, bool)>) -> Self {
        Self { is_blue: flip.is_blue, rims: rims(flip, bounds, blocks) }
    }
}

impl ObjectArt for FlipBlock {
    fn vanishes(&self) -> Vanishes {
        Vanishes::WhenNotFirm
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        object.by_strips(canvas, |object, local| draw_block(self, object, local));
    }
}

fn rims(flip: Flip, rect: Rect, blocks: &Nearby<(Rect, bool)>) -> Vec<Rim> {
    let kin: Vec<_> =
        blocks.within(grown(rect, 1.0)).filter(|(_, is_blue)| *is_blue == flip.is_blue).collect();
    let stretches = sides(rect).into_iter().flat_map(|rim| {
        let along = if rim.side.is_horizontal() { Vec2::Y } else { Vec2::X };
        let length = rim.rect.size().dot(along);
        steps(0.0, length, TILE_PIXELS).map(move |step| {
            let from = along * step as f32 * TILE_PIXELS;
            let size = (rim.rect.size() - from).min(Vec2::splat(TILE_PIXELS));
            Rim { rect: rect_at(rim.rect.point() + from, size), ..rim }
        })
    });
    stretches
        .filter(|rim| !kin.iter().any(|(other, _)| other.contains(rim.rect.center() + unit_vector(rim.side))))
        .collect()
}

fn sides(rect: Rect) -> [Rim; 4] {
    [
        Rim { side: Direction::Left, rect: Rect { w: 1.0, ..rect } },
        Rim { side: Direction::Right, rect: Rect { x: rect.right() - 1.0, w: 1.0, ..rect } },
        Rim { side: Direction::Down, rect: Rect { y: rect.bottom() - 1.0, h: 1.0, ..rect } },
        Rim { side: Direction::Up, rect: Rect { h: 1.0, ..rect } },
    ]
}

fn draw_block(block: &FlipBlock, object: &Appearance, local: LocalCanvas) {
    let (art, ramp) = if block.is_blue {
        (Sprite::FlipBlue, &PALETTE.blue[..])
    } else {
        (Sprite::FlipGold, &PALETTE.gold[1..])
    };
    let (rect, whole) = (object.rect, sides(object.rect));
    let rims = if object.strips.is_empty() { &block.rims[..] } else { &whole };
    let flipped = object.memory().flipped.filter(|_| object.moment.options.flashes);
    let flash = Appearance { since_event: object.moment.ticks_since(flipped), ..*object }.recency(9.0);
    if object.is_gone {
        local.fill(rect, ramp[1].with_alpha(0.2 + 0.3 * flash));
        // Its own colour, since the blue of a shadow would pass for the other kind.
        let local = if local.is_daylit() { local.tinted(ramp[1]) } else { local };
        local.faded(0.4).repeat(art.frame(1).source, rect, rect.point());
        for rim in rims {
            local.fill(rim.rect.offset(-unit_vector(rim.side)), PALETTE.night[0].with_alpha(0.4));
            local.fill(rim.rect, ramp[1].with_alpha(if local.is_daylit() { 0.55 } else { 0.0 }));
            local.faded(0.85).repeat(art.frame(2).source, rim.rect, rect.point());
        }
        return;
    }
    local.repeat(art.frame(0).source, rect, rect.point());
    // A key's top is seen from a little above, and its front has a lip.
    let face = |rim: &Rim, frame: usize, depth: f32| {
        let (source, depth) = (art.frame(frame).source, depth.min(rect.h));
        let top = if rim.side == Direction::Up { rim.rect.y } else { rim.rect.bottom() - depth };
        local.repeat(source, Rect { y: top, h: depth, ..rim.rect }, vec2(rect.x, top));
    };
    rims.iter().filter(|rim| rim.side == Direction::Down).for_each(|rim| face(rim, 4, FRONT_DEPTH));
    rims.iter().filter(|rim| rim.side == Direction::Up).for_each(|rim| face(rim, 3, TOP_DEPTH));
    for rim in rims {
        local.fill(rim.rect.offset(unit_vector(rim.side)), PALETTE.night[0].with_alpha(0.85));
    }
    local.faded(0.5 * flash).fill(rect, ramp[3]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Class;
    use crate::sim::objects::Object;
    use crate::sim::sketch::sketch;

    #[test]
    fn only_neighbours_of_one_colour_join() {
        let stage = Stage::new(&sketch("GGU"));
        let blocks = index(&stage);
        let open = |object: &Object| {
            let Kind::Flip(flip) = object.kind else { unreachable!() };
            let rims = rims(flip, pixel_rect(object.bounds), &blocks);
            rims.iter().map(|rim| rim.side.name()).collect::<Vec<_>>().join(" ")
        };
        let sides: Vec<_> = stage.objects_of(Class::Flip).map(|(_, object)| open(object)).collect();
        assert_eq!(sides, ["left down up", "right down up", "left right down up"]);
    }
}
