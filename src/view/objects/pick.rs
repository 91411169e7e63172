//! Which objects get the game's art, and what can be worked out about them once.

use macroquad::math::{Rect, Vec2};
use macroquad::texture::Texture2D;
use rustc_hash::FxHashMap;

use super::flip::{self, Edge};
use super::saw;
use super::sign::Signpost;
use crate::level::scenery::{Content, TileArt};
use crate::level::{Course, Level, Place};
use crate::sim::objects::sign::Sign;
use crate::sim::objects::{Kind, Object};
use crate::sim::{Class, ObjectId, Outline};
use crate::view::nearby::Nearby;
use crate::view::{grown, pixel_rect, pixels, rect_at};

/// How far an object's picture and light may reach beyond its bounds.
const ART_MARGIN: f32 = 48.0;

pub struct Figure {
    pub id: ObjectId,
    /// A polygon as strips a pixel wide, left to right, from the top left of its bounds.
    pub strips: Vec<Rect>,
    pub edges: Vec<Edge>,
    pub blade: Option<Texture2D>,
}

/// Whether a tile only stands for an object, which is drawn in its place.
pub fn stands_for_object(tile: &TileArt) -> bool {
    tile.dress.as_deref() == Some("object")
}

pub fn pick(course: &Course) -> (Nearby<Figure>, Nearby<Signpost>) {
    let (level, stage) = (&course.level, &course.stage);
    let (is_ours, flips) = (ours(level), flip::index(stage));
    let mut blades = FxHashMap::default();
    let figures = stage.objects().filter_map(|(id, object)| {
        let is_elsewhere =
            matches!(object.kind, Kind::Solid | Kind::Oneway | Kind::Ice | Kind::Hazard(_) | Kind::Chaser(_));
        let item = object.item.filter(|item| !is_elsewhere && is_ours[*item])?;
        let bounds = pixel_rect(object.bounds);
        let strips = match &level.blueprint.items[item].outline {
            Outline::Polygon(points) => {
                strips(&points.iter().map(|point| pixels(*point) - bounds.point()).collect::<Vec<_>>())
            }
            _ => Vec::new(),
        };
        let blade = matches!(object.kind, Kind::Saw).then(|| {
            let diameter = saw::drawn_diameter(bounds);
            blades.entry(diameter).or_insert_with(|| saw::blade(diameter)).clone()
        });
        Some((reach(object), Figure { id, strips, edges: flip::edges(object, &flips), blade }))
    });
    let signs = level.blueprint.items.iter().zip(&is_ours).filter(|(item, _)| item.class == Class::Sign);
    let signs = signs.map(|(item, has_post)| Signpost { sign: Sign::new(item), has_post: *has_post });
    (figures.collect(), signs.map(|sign| (sign.reach(), sign)).collect())
}

/// For each item of the blueprint, whether the map leaves its picture to the game.
fn ours(level: &Level) -> Vec<bool> {
    let scenery = &level.scenery;
    let dressed = |tile: u32| stands_for_object(&scenery.tiles[tile as usize]);
    let mut ours: Vec<bool> = (level.origins.iter())
        .map(|origin| match origin {
            Place::Cell { layer: name, tile: [x, y] } => scenery.layers.iter().any(|layer| {
                let Content::Tiles(grid) = &layer.content else { return false };
                *layer.name == **name && grid.get(*x, *y).is_some_and(|cell| dressed(cell.tile))
            }),
            _ => true,
        })
        .collect();
    for layer in &scenery.layers {
        let Content::Sprites(sprites) = &layer.content else { continue };
        for (item, cell) in sprites.iter().filter_map(|sprite| Some((sprite.item?, sprite.cell))) {
            ours[item] = dressed(cell.tile);
        }
    }
    ours
}

fn reach(object: &Object) -> Rect {
    let (bounds, travel) = (pixel_rect(object.bounds), pixel_rect(object.travel()));
    grown(rect_at(bounds.point() + travel.point(), bounds.size() + travel.size()), ART_MARGIN)
}

fn strips(polygon: &[Vec2]) -> Vec<Rect> {
    let width = polygon.iter().map(|point| point.x).fold(0.0, f32::max);
    let mut strips = Vec::new();
    for left in (0..width.round() as u32).map(|column| column as f32) {
        let x = left + 0.5;
        let mut crossings: Vec<f32> = (polygon.iter().zip(polygon.iter().cycle().skip(1)))
            .filter(|(from, to)| (from.x < x) != (to.x < x))
            .map(|(from, to)| from.lerp(*to, (x - from.x) / (to.x - from.x)).y.round())
            .collect();
        crossings.sort_by(f32::total_cmp);
        strips.extend(crossings.chunks_exact(2).map(|pair| Rect::new(left, pair[0], 1.0, pair[1] - pair[0])));
    }
    strips
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;

    use super::*;

    #[test]
    fn strips_follow_a_slope() {
        let slope = strips(&[vec2(0.0, 4.0), vec2(2.0, 0.0), vec2(2.0, 4.0)]);
        assert_eq!(slope, [Rect::new(0.0, 3.0, 1.0, 1.0), Rect::new(1.0, 1.0, 1.0, 3.0)]);
    }
}
