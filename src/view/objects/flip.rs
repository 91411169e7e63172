//! Flip blocks: pale suns for gold and dark diamonds for blue. Neighbours of a colour share one rim.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::Look;
use super::pen::{Pen, steps};
use crate::sim::objects::flip::Flip;
use crate::sim::objects::{Kind, Object};
use crate::sim::{Direction, Stage};
use crate::view::art::{PALETTE, sprite};
use crate::view::nearby::Nearby;
use crate::view::{TILE_PIXELS, grown, pixel_rect, rect_at};

/// A stretch of a block's outermost pixels, on a side that has no neighbour of its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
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

pub fn edges(object: &Object, blocks: &Nearby<(Rect, bool)>) -> Vec<Edge> {
    let (Kind::Flip(flip), rect) = (object.kind, pixel_rect(object.bounds)) else { return Vec::new() };
    let kin: Vec<_> =
        blocks.within(grown(rect, 1.0)).filter(|(_, is_blue)| *is_blue == flip.is_blue).collect();
    let stretches = sides(rect).into_iter().flat_map(|edge| {
        let along = if edge.side.is_horizontal() { Vec2::Y } else { Vec2::X };
        let length = edge.rect.size().dot(along);
        steps(0.0, length, TILE_PIXELS).map(move |step| {
            let from = along * step as f32 * TILE_PIXELS;
            let size = (edge.rect.size() - from).min(Vec2::splat(TILE_PIXELS));
            Edge { rect: rect_at(edge.rect.point() + from, size), ..edge }
        })
    });
    stretches
        .filter(|edge| !kin.iter().any(|(other, _)| other.contains(edge.rect.center() + edge.outward())))
        .collect()
}

/// The top comes last, so that its light reaches the corners.
fn sides(rect: Rect) -> [Edge; 4] {
    [
        Edge { side: Direction::Left, rect: Rect { w: 1.0, ..rect } },
        Edge { side: Direction::Right, rect: Rect { x: rect.right() - 1.0, w: 1.0, ..rect } },
        Edge { side: Direction::Down, rect: Rect { y: rect.bottom() - 1.0, h: 1.0, ..rect } },
        Edge { side: Direction::Up, rect: Rect { h: 1.0, ..rect } },
    ]
}

impl Edge {
    fn outward(self) -> Vec2 {
        let way = self.side.by(1);
        vec2(way.x as f32, way.y as f32)
    }
}

pub fn draw(flip: Flip, look: &Look, pen: Pen) {
    let (name, ramp) =
        if flip.is_blue { ("flip.blue", &PALETTE.blue[..]) } else { ("flip.gold", &PALETTE.gold[1..]) };
    let (art, rect, whole) = (sprite(name), look.rect, sides(look.rect));
    let edges = if look.strips.is_empty() { look.edges } else { &whole };
    let flash = look.afterglow(9.0);
    if look.is_gone {
        pen.fill(rect, ramp[1].with_alpha(0.2 + 0.3 * flash));
        pen.faded(0.4).repeat(art.frame(1).source, rect, rect.point());
        for edge in edges {
            pen.faded(0.85).repeat(art.frame(2).source, edge.rect, rect.point());
        }
        return;
    }
    pen.repeat(art.frame(0).source, rect, rect.point());
    for edge in edges {
        let colour = match edge.side {
            Direction::Up => ramp[3],
            Direction::Left => ramp[2],
            Direction::Right | Direction::Down => ramp[0],
        };
        pen.fill(edge.rect, colour);
        pen.fill(edge.rect.offset(edge.outward()), PALETTE.night[0].with_alpha(0.85));
    }
    pen.faded(0.5 * flash).fill(rect, ramp[3]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Class;
    use crate::sim::sketch::sketch;

    #[test]
    fn only_neighbours_of_one_colour_join() {
        let stage = Stage::new(&sketch("GGU"));
        let blocks = index(&stage);
        let open =
            |object| edges(object, &blocks).iter().map(|edge| edge.side.name()).collect::<Vec<_>>().join(" ");
        let sides: Vec<_> = stage.objects_of(Class::Flip).map(|(_, object)| open(object)).collect();
        assert_eq!(sides, ["left down up", "right down up", "left right down up"]);
    }
}
