//! A polygon as upright strips a pixel wide, so that a block's art can follow its slopes.

use macroquad::math::{Rect, Vec2};

use crate::sim::{Item, Outline};
use crate::view::pixels;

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
