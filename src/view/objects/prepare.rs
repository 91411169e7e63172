//! Which objects get the game's art, and what can be worked out about them once.

use macroquad::math::{Rect, Vec2};
use rustc_hash::FxHashMap;

use super::sign::Signpost;
use crate::level::scenery::{Content, TileArt};
use crate::level::{Level, Place};
use crate::sim::objects::Object;
use crate::sim::objects::sign::Sign;
use crate::sim::{Class, Item, Outline};
use crate::view::nearby::Nearby;
use crate::view::{grown, pixel_rect, pixels, rect_at};

/// How far an object's picture and light may reach beyond its bounds.
const ART_MARGIN: f32 = 48.0;

/// Whether a tile only stands for an object, which is drawn in its place.
pub fn stands_for_object(tile: &TileArt) -> bool {
    tile.dress.as_deref() == Some("object")
}

/// For each item of the blueprint, whether the map leaves its picture to the game.
pub fn left_to_the_game(level: &Level) -> Vec<bool> {
    let scenery = &level.scenery;
    let dressed = |tile: u32| stands_for_object(&scenery.tiles[tile as usize]);
    let mut grids = FxHashMap::<&str, Vec<_>>::default();
    for layer in &scenery.layers {
        if let Content::Tiles(grid) = &layer.content {
            grids.entry(&layer.name).or_default().push(grid);
        }
    }
    let mut ours: Vec<bool> = (level.origins.iter())
        .map(|origin| match origin {
            Place::Cell { layer, tile: [x, y] } => {
                let mut named = grids.get(&**layer).into_iter().flatten();
                named.any(|grid| grid.get(*x, *y).is_some_and(|cell| dressed(cell.tile)))
            }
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

pub fn reach(object: &Object) -> Rect {
    let (bounds, travel) = (pixel_rect(object.bounds), pixel_rect(object.travel()));
    grown(rect_at(bounds.point() + travel.point(), bounds.size() + travel.size()), ART_MARGIN)
}

pub fn signposts(level: &Level, is_ours: &[bool]) -> Nearby<Signpost> {
    let signs = level.blueprint.items.iter().zip(is_ours).filter(|(item, _)| item.class == Class::Sign);
    let signs = signs.map(|(item, has_post)| {
        let mut sign = Sign::new(item);
        sign.text = level.info.translations.of(&sign.text).into();
        Signpost { sign, has_post: *has_post }
    });
    signs.map(|sign| (sign.reach(), sign)).collect()
}

/// None unless it is a polygon.
pub fn strips_of(item: &Item) -> Vec<Rect> {
    let Outline::Polygon(points) = &item.outline else { return Vec::new() };
    let corner = pixels(item.bounds().min);
    strips(&points.iter().map(|point| pixels(*point) - corner).collect::<Vec<_>>())
}

fn strips(polygon: &[Vec2]) -> Vec<Rect> {
    let width = polygon.iter().map(|point| point.x).fold(0.0, f32::max);
    let (mut columns, mut strips) = (vec![Vec::new(); width.round() as usize], Vec::new());
    for (from, to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let [first, end] = [from.x.min(to.x), from.x.max(to.x)].map(|x| x.round() as usize);
        for (column, crossings) in (first..end).zip(&mut columns[first..end]) {
            crossings.push(from.lerp(*to, (column as f32 + 0.5 - from.x) / (to.x - from.x)).y.round());
        }
    }
    for (column, mut crossings) in columns.into_iter().enumerate() {
        let left = column as f32;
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
