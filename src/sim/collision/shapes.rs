//! Outlines to convex parry shapes, each centred on its bounds.

use rapier2d::parry::shape::{ConvexPolygon, SharedShape, TriMesh};
use rapier2d::parry::transformation::hertel_mehlhorn_idx;
use rapier2d::prelude::Vector;

use super::mesh;
use crate::sim::geometry::tiles;
use crate::sim::{Outline, Point, Rect, Rules};

/// Parry's way of splitting takes time as the square of the corners, and is kept for up to this many.
const FEW_CORNERS: usize = 64;

pub fn convex_parts(outline: &Outline, rules: Rules) -> Vec<(Rect, SharedShape)> {
    match outline {
        Outline::Point(_) => Vec::new(),
        Outline::Rect(rect) => {
            vec![(*rect, SharedShape::cuboid(tiles(rect.width()) / 2.0, tiles(rect.height()) / 2.0))]
        }
        Outline::Polygon(points) => {
            split(tidied(points), rules).iter().filter_map(|part| convex(part)).collect()
        }
    }
}

/// Positive where the way from `a` through `b` to `c` turns as parry winds its polygons.
pub fn turn(a: Point, b: Point, c: Point) -> i64 {
    let (first, second) = (b - a, c - b);
    i64::from(first.x) * i64::from(second.y) - i64::from(first.y) * i64::from(second.x)
}

fn turns(points: &[Point]) -> impl Iterator<Item = i64> + '_ {
    let count = points.len();
    (0..count).map(move |at| turn(points[(at + count - 1) % count], points[at], points[(at + 1) % count]))
}

/// Without repeated points or points in the middle of a side, and wound as parry wants.
pub fn tidied(points: &[Point]) -> Vec<Point> {
    let mut points = points.to_vec();
    points.dedup();
    if points.len() > 1 && points.first() == points.last() {
        points.pop();
    }
    let mut corners: Vec<Point> =
        points.iter().zip(turns(&points)).filter(|(_, turn)| *turn != 0).map(|(point, _)| *point).collect();
    let area: i128 = corners.windows(2).map(|side| i128::from(turn(corners[0], side[0], side[1]))).sum();
    if area < 0 {
        corners.reverse();
    }
    corners
}

/// A polygon that crosses itself cannot be split, and stands as its convex hull.
fn split(points: Vec<Point>, rules: Rules) -> Vec<Vec<Point>> {
    if points.len() > FEW_CORNERS
        && rules.meshes_large_polygons()
        && let Some(pieces) = mesh::convex_pieces(&points)
    {
        return pieces.iter().map(|piece| tidied(piece)).collect();
    }
    if turns(&points).all(|turn| turn > 0) {
        return vec![points];
    }
    let Some(mesh) = TriMesh::from_polygon(centred(&points)) else { return vec![points] };
    let parts = hertel_mehlhorn_idx(mesh.vertices(), mesh.indices());
    parts.iter().map(|part| tidied(&part.iter().map(|at| points[*at as usize]).collect::<Vec<_>>())).collect()
}

fn centred(points: &[Point]) -> Vec<Vector> {
    let bounds = Rect::around(points.iter().copied());
    let doubled = |point: Point| Vector::from(((point - bounds.min) + (point - bounds.max)).in_tiles());
    points.iter().map(|point| doubled(*point) / 2.0).collect()
}

fn convex(points: &[Point]) -> Option<(Rect, SharedShape)> {
    if points.len() < 3 {
        return None;
    }
    let polygon = if turns(points).all(|turn| turn > 0) {
        ConvexPolygon::from_convex_polyline_unmodified(centred(points))
    } else {
        ConvexPolygon::from_convex_hull(&centred(points))
    };
    Some((Rect::around(points.iter().copied()), SharedShape::new(polygon?)))
}
