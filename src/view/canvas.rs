//! Drawing in art pixels, scaled by a whole number. Positions snap to the screen's pixels rather
//! than the art's, which is what makes scrolling smooth.

use image::RgbaImage;
use macroquad::miniquad::window::screen_size;
use macroquad::prelude::*;

use super::art::{self, Frame};
use super::{PICTURE, rect_at};

/// What lives on the graphics card for as long as the window does.
pub struct Graphics {
    atlas: Texture2D,
    /// A white pixel of the atlas, so that shapes share a draw call with sprites.
    blank: Rect,
}

#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    graphics: &'a Graphics,
    /// The region that is shown.
    pub view: Rect,
    /// Screen pixels to an art pixel.
    pub scale: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub tint: Color,
    /// About the frame's origin. A negative side mirrors it.
    pub stretch: Vec2,
    /// Radians clockwise.
    pub rotation: f32,
}

impl Style {
    pub const PLAIN: Self = Self::tinted(WHITE);

    pub const fn tinted(tint: Color) -> Self {
        Self { tint, stretch: Vec2::ONE, rotation: 0.0 }
    }

    pub fn mirrored(self, mirrored: bool) -> Self {
        Self { stretch: self.stretch * vec2(if mirrored { -1.0 } else { 1.0 }, 1.0), ..self }
    }
}

pub fn texture_of(image: &RgbaImage) -> Texture2D {
    Texture2D::from_rgba8(image.width() as u16, image.height() as u16, image)
}

/// The largest whole scale at which the picture fits a window, and its top left corner when centred.
fn fit(window: Vec2) -> (f32, Vec2) {
    let scale = (window / PICTURE).min_element().floor().max(1.0);
    (scale, ((window - PICTURE * scale) / 2.0).floor())
}

impl Graphics {
    pub fn new() -> Self {
        let atlas = texture_of(&art::baked_image("assets/sprites.png"));
        Self { atlas, blank: rect_at(art::sprite("blank").frame(0).source.center(), Vec2::ZERO) }
    }

    /// Starts a frame in the window, with black round the picture.
    pub fn window_canvas(&self) -> Canvas<'_> {
        let (scale, corner) = fit(screen_size().into());
        let size = PICTURE * scale;
        set_camera(&Camera2D {
            target: size / 2.0,
            zoom: 2.0 / size,
            viewport: Some((corner.x as i32, corner.y as i32, size.x as i32, size.y as i32)),
            ..Camera2D::default()
        });
        Canvas { graphics: self, view: rect_at(Vec2::ZERO, PICTURE), scale }
    }
}

impl Canvas<'_> {
    /// The same surface, showing the region whose top left is `corner`.
    pub fn scrolled_to(self, corner: Vec2) -> Self {
        Self { view: rect_at((corner * self.scale).round() / self.scale, self.view.size()), ..self }
    }

    pub fn on_screen(&self, point: Vec2) -> Vec2 {
        ((point - self.view.point()) * self.scale).round()
    }

    /// Rectangles that share an edge still do.
    pub fn rect_on_screen(&self, rect: Rect) -> Rect {
        let corner = self.on_screen(rect.point());
        rect_at(corner, self.on_screen(rect.point() + rect.size()) - corner)
    }

    pub fn fill(&self, rect: Rect, colour: Color) {
        self.image(&self.graphics.atlas, self.graphics.blank, rect, colour);
    }

    pub fn image(&self, texture: &Texture2D, source: Rect, place: Rect, tint: Color) {
        let place = self.rect_on_screen(place);
        let params =
            DrawTextureParams { dest_size: Some(place.size()), source: Some(source), ..Default::default() };
        draw_texture_ex(texture, place.x, place.y, tint, params);
    }

    pub fn sprite(&self, frame: Frame, at: Vec2) {
        self.styled(frame, at, Style::PLAIN);
    }

    pub fn styled(&self, frame: Frame, at: Vec2, style: Style) {
        let (pivot, scale) = (self.on_screen(at), style.stretch * self.scale);
        let corner = pivot - (frame.origin * scale).round();
        let params = DrawTextureParams {
            dest_size: Some((frame.source.size() * scale).round()),
            source: Some(frame.source),
            rotation: style.rotation,
            pivot: Some(pivot),
            ..Default::default()
        };
        draw_texture_ex(&self.graphics.atlas, corner.x, corner.y, style.tint, params);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_is_scaled_by_whole_numbers_and_centred() {
        assert_eq!(fit(vec2(1280.0, 720.0)), (4.0, Vec2::ZERO));
        assert_eq!(fit(vec2(1920.0, 1200.0)), (6.0, vec2(0.0, 60.0)));
        assert_eq!(fit(vec2(701.0, 433.0)), (2.0, vec2(30.0, 36.0)));
        assert_eq!(fit(vec2(100.0, 100.0)).0, 1.0);
    }
}
