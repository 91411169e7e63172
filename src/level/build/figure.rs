//! Tiled's shapes, in pixels, to the simulation's outlines.

use std::f64::consts::{FRAC_PI_2, PI};

use super::roles::is_terrain;
use crate::level::limits;
use crate::level::model::{Geometry, Map, MapObject, PlacedTile, TileId};
use crate::level::scenery::Flip;
use crate::sim::geometry::TILE;
use crate::sim::{Class, Outline, Point, Rect};

/// The thickness that a line is given, since nothing can stand on one without any.
const LINE_THICKNESS: i32 = TILE / 16;
const STEPS_IN_A_QUARTER_CIRCLE: u32 = 4;
/// A path must be smoother than a floor, or what follows it would seem to jerk.
const STEPS_IN_A_QUARTER_PATH: u32 = 16;

/// A point, a line or a polygon, in pixels.
pub struct Figure {
    points: Vec<[f64; 2]>,
    pub closed: bool,
}

impl Figure {
    fn rectangle([width, height]: [f64; 2]) -> Self {
        Self { points: vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]], closed: true }
    }

    /// A rectangle with elliptical corners, which may be so large that it is all corner.
    fn rounded(size: [f64; 2], radius: [f64; 2], steps: u32) -> Self {
        let quarter = |(index, corner): (u32, [f64; 2])| {
            let centre = [0, 1].map(|axis| radius[axis] + corner[axis] * (size[axis] - 2.0 * radius[axis]));
            (0..=steps).map(move |step| {
                let quarters = f64::from(index) + f64::from(step) / f64::from(steps);
                let (sin, cos) = libm::sincos(quarters * FRAC_PI_2);
                [centre[0] + radius[0] * cos, centre[1] + radius[1] * sin]
            })
        };
        let corners = [[1.0, 1.0], [0.0, 1.0], [0.0, 0.0], [1.0, 0.0]];
        Self { points: (0..).zip(corners).flat_map(quarter).collect(), closed: true }
    }

    /// An object's own shape where it stands. A tile object's is the frame of its picture.
    pub fn of(map: &Map, object: &MapObject) -> Self {
        Self::in_steps(map, object, STEPS_IN_A_QUARTER_CIRCLE)
    }

    /// An ellipse begins at its right, and goes clockwise.
    pub fn of_path(map: &Map, object: &MapObject) -> Self {
        Self::in_steps(map, object, STEPS_IN_A_QUARTER_PATH)
    }

    fn in_steps(map: &Map, object: &MapObject, steps: u32) -> Self {
        let [width, height] = object.size;
        let figure = match &object.shape {
            Geometry::Rectangle | Geometry::Text(_) => Self::rectangle(object.size),
            Geometry::Ellipse => Self::rounded(object.size, [width / 2.0, height / 2.0], steps),
            Geometry::Capsule => Self::rounded(object.size, [width.min(height) / 2.0; 2], steps),
            Geometry::Polygon(points) if !points.is_empty() => Self { points: points.to_vec(), closed: true },
            Geometry::Polyline(points) if !points.is_empty() => {
                Self { points: points.to_vec(), closed: false }
            }
            Geometry::Point | Geometry::Polygon(_) | Geometry::Polyline(_) => Self::rectangle([0.0; 2]),
            Geometry::Tile(placed) => {
                let (size, corner) = map.frame_of(object, placed.tile);
                Self::rectangle(size).moved(corner)
            }
        };
        figure.placed_as(object)
    }

    fn map(mut self, change: impl Fn([f64; 2]) -> [f64; 2]) -> Self {
        self.points.iter_mut().for_each(|point| *point = change(*point));
        self
    }

    pub fn moved(self, by: [f64; 2]) -> Self {
        self.map(|[x, y]| [x + by[0], y + by[1]])
    }

    fn placed_as(self, object: &MapObject) -> Self {
        // libm, unlike the platform's, gives the same bits everywhere, and replays depend on them.
        let (sin, cos) = libm::sincos(object.rotation * PI / 180.0);
        self.map(|[x, y]| [x * cos - y * sin, x * sin + y * cos]).moved(object.position)
    }

    /// On the simulation's grid, without repeats.
    pub fn snapped(&self, map: &Map) -> Vec<Point> {
        let mut points: Vec<_> = self.points.iter().map(|point| snap(map, *point)).collect();
        points.dedup();
        if self.closed && points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
        points
    }
}

/// What lies far past [`limits::REACH`] is held nearer, where it cannot overflow before it is refused.
pub fn snap(map: &Map, pixels: [f64; 2]) -> Point {
    let farthest = f64::from(2 * limits::REACH);
    let units = |tiles: f64| (tiles.clamp(-farthest, farthest) * f64::from(TILE)).round() as i32;
    let [x, y] = map.in_tiles(pixels).map(units);
    Point::new(x, y)
}

/// What collides of a tile in a tile layer, measured from the top left of its cell.
pub fn of_cell(map: &Map, PlacedTile { tile, flip }: PlacedTile) -> Vec<Figure> {
    let cell = map.tile_size.map(f64::from);
    let (mut size, offset) = map.fit_to_cell(tile, map.tilesets[tile.tileset].size_of(tile.id));
    if flip.diagonal {
        size.reverse();
    }
    let corner = [offset[0], offset[1] + cell[1] - size[1]];
    let shapes: Vec<_> = tile_shapes(map, tile, flip, size).map(|shape| shape.moved(corner)).collect();
    if shapes.is_empty() { vec![Figure::rectangle(cell)] } else { shapes }
}

/// What collides of an object: its tile's collision shapes, or else its own shape.
pub fn of_object(map: &Map, object: &MapObject) -> Vec<Figure> {
    let mut shapes = Vec::new();
    if let Geometry::Tile(PlacedTile { tile, flip }) = object.shape {
        let (size, corner) = map.frame_of(object, tile);
        shapes.extend(tile_shapes(map, tile, flip, size).map(|shape| shape.moved(corner).placed_as(object)));
    }
    if shapes.is_empty() { vec![Figure::of(map, object)] } else { shapes }
}

/// A tile's collision shapes, flipped and then stretched to `size`.
fn tile_shapes(map: &Map, tile: TileId, flip: Flip, size: [f64; 2]) -> impl Iterator<Item = Figure> {
    let own = map.tilesets[tile.tileset].size_of(tile.id);
    let fit = move |[x, y]: [f64; 2]| {
        let (x, y) = (x / own[0], y / own[1]);
        let (x, y) = if flip.diagonal { (y, x) } else { (x, y) };
        let mirrored = |fraction: f64, flipped| if flipped { 1.0 - fraction } else { fraction };
        [mirrored(x, flip.horizontal) * size[0], mirrored(y, flip.vertical) * size[1]]
    };
    let shapes = map.tile(tile).into_iter().flat_map(|tile| &tile.shapes).map(|shape| Figure::of(map, shape));
    let is_more_than_a_point = |figure: &Figure| figure.points.iter().any(|point| *point != figure.points[0]);
    shapes.filter(is_more_than_a_point).map(move |figure| figure.map(fit))
}

/// Terrain gets an outline for each piece. Anything else is one thing, however it was drawn.
pub fn outlines(map: &Map, figures: &[Figure], class: Class) -> Vec<Outline> {
    let pieces: Vec<_> =
        figures.iter().flat_map(|figure| pieces_of(figure.snapped(map), figure.closed)).collect();
    let whole = || Rect::around(figures.iter().flat_map(|figure| figure.snapped(map)));
    if class == Class::Spawn {
        vec![Outline::Point(whole().bottom_centre())]
    } else if is_terrain(class) || pieces.len() == 1 {
        pieces
    } else {
        vec![Outline::Rect(Rect::around(pieces.iter().flat_map(corners)))]
    }
}

fn corners(outline: &Outline) -> Vec<Point> {
    match outline {
        Outline::Point(point) => vec![*point],
        Outline::Rect(rect) => vec![rect.min, rect.max],
        Outline::Polygon(points) => points.clone(),
    }
}

fn pieces_of(points: Vec<Point>, closed: bool) -> Vec<Outline> {
    if let [point] = points[..] {
        vec![Outline::Point(point)]
    } else if closed && !is_straight(&points) {
        vec![polygon(points)]
    } else {
        points.windows(2).map(|ends| thick_line(ends[0], ends[1])).collect()
    }
}

fn is_straight(points: &[Point]) -> bool {
    let along = points[1] - points[0];
    let mut offsets = points.iter().map(|point| *point - points[0]);
    offsets.all(|offset| i64::from(offset.x) * i64::from(along.y) == i64::from(offset.y) * i64::from(along.x))
}

/// A floor is thickened downward, so that its surface is the line as drawn.
fn thick_line(from: Point, to: Point) -> Outline {
    let is_steep = (to.y - from.y).abs() > 2 * (to.x - from.x).abs();
    let half = Point::new(LINE_THICKNESS / 2, 0);
    let (front, back) = if is_steep { (-half, half) } else { (Point::ZERO, Point::new(0, LINE_THICKNESS)) };
    polygon(vec![from + front, to + front, to + back, from + back])
}

fn polygon(points: Vec<Point>) -> Outline {
    let is_square_on = |from: usize| {
        let (a, b, opposite) = (points[from], points[(from + 1) % 4], points[(from + 2) % 4]);
        (a.x == b.x || a.y == b.y) && a.x != opposite.x && a.y != opposite.y
    };
    if points.len() == 4 && (0..4).all(is_square_on) {
        Outline::Rect(Rect::around(points))
    } else {
        Outline::Polygon(points)
    }
}

pub fn moved(outline: &Outline, by: Point) -> Outline {
    match outline {
        Outline::Point(point) => Outline::Point(*point + by),
        Outline::Rect(rect) => Outline::Rect(rect.moved(by)),
        Outline::Polygon(points) => Outline::Polygon(points.iter().map(|point| *point + by).collect()),
    }
}
