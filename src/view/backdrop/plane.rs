//! Pictures at a distance, which slide by more slowly than the level.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::texture::{DrawTextureParams, Texture2D, draw_texture_ex};

use super::Backdrop;
use crate::view::{PICTURE, rect_at};

/// However high she climbs, a landscape sinks no further than this times its depth.
const MOST_CLIMB: f32 = 420.0;

/// How a picture fills the height of the view. All of them repeat from side to side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    /// A strip, with nothing above or below.
    Once,
    /// Its last row goes on downward.
    Ground,
    /// Its first row goes on upward.
    Hanging,
    /// Both.
    Sky,
    /// It repeats, like a wall.
    Repeat,
}

#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub path: &'static str,
    /// How much of the camera's movement it shows: 0 in the far distance, 1 among the tiles.
    pub depth: f32,
    /// Its top left in the picture, with the camera at the level's bottom left.
    pub corner: Vec2,
    pub coverage: Coverage,
    pub tint: Color,
}

impl Plane {
    pub const fn new(path: &'static str, depth: f32, top: f32, coverage: Coverage) -> Self {
        Self { path, depth, corner: vec2(0.0, top), coverage, tint: WHITE }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { corner: self.corner + by, ..self }
    }

    pub fn faded(self, alpha: f32) -> Self {
        Self { tint: WHITE.with_alpha(alpha), ..self }
    }
}

impl Backdrop<'_> {
    pub fn plane(&self, plane: Plane) {
        self.plane_of(&self.texture(plane.path), plane);
    }

    /// Shifted so that the middle of its picture is in the middle of the view halfway along the level.
    pub fn centred(&self, plane: Plane) -> Plane {
        self.centred_as(plane, &self.texture(plane.path))
    }

    pub(super) fn centred_as(&self, plane: Plane, texture: &Texture2D) -> Plane {
        plane
            .moved(vec2((PICTURE.x - texture.width() + (self.bounds.w - PICTURE.x) * plane.depth) / 2.0, 0.0))
    }

    /// For the plane that bears the theme's own landmark, which makes way for a level's.
    pub fn centred_unless_replaced(&self, plane: Plane) -> Plane {
        let half_round = self.texture(plane.path).width() / 2.0;
        self.centred(plane).moved(Vec2::X * self.outlook.landmark.map_or(0.0, |_| half_round))
    }

    pub(super) fn corner_of(&self, plane: Plane) -> Vec2 {
        self.snapped(origin(plane, self.canvas.view, self.bounds))
    }

    pub(super) fn plane_of(&self, texture: &Texture2D, plane: Plane) {
        let (view, size) = (self.canvas.view, texture.size());
        let corner = self.corner_of(plane);
        let draw = |source: Rect, place: Rect| {
            if place.h > 0.0 && place.overlaps(&view) {
                self.canvas.image(texture, source, place, plane.tint);
            }
        };
        let row = |y: f32| Rect::new(0.0, y + 0.5, size.x, 0.0);
        for at in copies(corner, size, plane.coverage, view, 0.0) {
            draw(rect_at(Vec2::ZERO, size), rect_at(at, size));
            if matches!(plane.coverage, Coverage::Sky | Coverage::Hanging) {
                draw(row(0.0), Rect::new(at.x, view.y, size.x, at.y - view.y));
            }
            if matches!(plane.coverage, Coverage::Sky | Coverage::Ground) {
                let bottom = at.y + size.y;
                draw(row(size.y - 1.0), Rect::new(at.x, bottom, size.x, view.bottom() - bottom));
            }
        }
    }

    /// Where a point of a plane's picture is, in each copy that brings it within `reach` of the view.
    pub fn places_of(&self, plane: Plane, point: Vec2, reach: f32) -> impl Iterator<Item = Vec2> + use<> {
        let size = self.texture(plane.path).size();
        let corner = self.corner_of(plane);
        copies(corner + point, size, plane.coverage, self.canvas.view, reach)
    }

    /// The top left of a plane's picture, were it to repeat only every `period` pixels.
    pub fn every(&self, plane: Plane, period: f32) -> impl Iterator<Item = Vec2> + use<> {
        let corner = self.corner_of(plane);
        copies(corner, Vec2::splat(period), Coverage::Once, self.canvas.view, 0.0)
    }

    /// Draws a picture once, with its first row going on upward and its last downward.
    pub fn upright(&self, texture: &Texture2D, plane: Plane) {
        let (view, size) = (self.canvas.view, texture.size());
        let place = rect_at(self.corner_of(plane), size);
        let row = |y: f32| Rect::new(0.0, y + 0.5, size.x, 0.0);
        let parts = [
            (rect_at(Vec2::ZERO, size), place),
            (row(0.0), Rect { y: view.y, h: place.y - view.y, ..place }),
            (row(size.y - 1.0), Rect { y: place.bottom(), h: view.bottom() - place.bottom(), ..place }),
        ];
        for (source, place) in parts.into_iter().filter(|(_, place)| place.h > 0.0) {
            self.canvas.image(texture, source, place, plane.tint);
        }
    }

    /// One picture, swung by `angle` about the middle of its top edge.
    pub fn picture(&self, path: &str, corner: Vec2, angle: f32, tint: Color) {
        self.swung(&self.texture(path), corner, angle, tint);
    }

    /// A picture that gives light, and so takes none from the hour.
    pub fn shining(&self, path: &str, corner: Vec2, tint: Color) {
        self.swung(&self.canvas.graphics.texture(path), corner, 0.0, tint);
    }

    fn swung(&self, texture: &Texture2D, corner: Vec2, angle: f32, tint: Color) {
        let (corner, size) = (self.canvas.on_screen(corner), texture.size() * self.canvas.scale);
        let pivot = Some(corner + vec2(size.x / 2.0, 0.0));
        let params =
            DrawTextureParams { dest_size: Some(size), rotation: angle, pivot, ..Default::default() };
        draw_texture_ex(texture, corner.x, corner.y, tint, params);
    }
}

/// A view larger than the picture shows what its middle would, and more all round.
fn origin(plane: Plane, view: Rect, bounds: Rect) -> Vec2 {
    let picture = view.center() - PICTURE / 2.0;
    let climb = bounds.bottom() - PICTURE.y - picture.y;
    let sunk = if plane.coverage == Coverage::Repeat {
        climb
    } else {
        climb * MOST_CLIMB / (climb.abs() + MOST_CLIMB)
    };
    picture + plane.corner + vec2(bounds.x - picture.x, sunk) * plane.depth
}

/// The repeats of `corner`, from the last one before the view and its margin to the last within them.
fn copies(
    corner: Vec2,
    size: Vec2,
    coverage: Coverage,
    view: Rect,
    margin: f32,
) -> impl Iterator<Item = Vec2> {
    let first = ((view.point() - margin - corner) / size).floor().as_ivec2();
    let last = ((view.point() + view.size() + margin - corner) / size).floor().as_ivec2();
    let down = if coverage == Coverage::Repeat { first.y..=last.y } else { 0..=0 };
    down.flat_map(move |y| (first.x..=last.x).map(move |x| corner + vec2(x as f32, y as f32) * size))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: Rect = Rect::new(-80.0, 0.0, 80_000.0, 8000.0);

    #[test]
    fn a_repeating_plane_covers_any_view() {
        let (wall, size) = (Plane::new("", 0.3, 0.0, Coverage::Repeat), vec2(256.0, 144.0));
        for view in [rect_at(vec2(-80.0, 7820.0), PICTURE), rect_at(vec2(51_234.5, 17.0), PICTURE), LEVEL] {
            let places = copies(origin(wall, view, LEVEL), size, wall.coverage, view, 0.0);
            let covered = places.map(|at| rect_at(at, size)).reduce(Rect::combine_with).unwrap();
            assert_eq!(covered.combine_with(view), covered);
        }
    }

    #[test]
    fn a_landscape_sinks_as_she_climbs_but_stays_in_sight() {
        let hills = Plane::new("", 0.1, 100.0, Coverage::Ground);
        let top = |y: f32| origin(hills, rect_at(vec2(0.0, y), PICTURE), LEVEL).y - y;
        assert_eq!(top(7820.0), 100.0);
        assert!(top(7820.0) < top(7000.0) && top(7000.0) < top(0.0) && top(0.0) < 150.0);
    }
}
