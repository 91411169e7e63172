//! Drawing in art pixels, scaled by a whole number. Positions snap to the screen's pixels rather
//! than the art's, which is what makes scrolling smooth.

use macroquad::prelude::*;

use super::art::Frame;
use super::{Graphics, rect_at, rounded, square_around};

#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub graphics: &'a Graphics,
    /// The region that is shown.
    pub view: Rect,
    /// Screen pixels to an art pixel.
    pub scale: f32,
    /// Of all that is drawn on it.
    pub opacity: f32,
    /// Whether what is drawn must show against a pale sky, as well as against dark walls.
    pub is_daylit: bool,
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

/// A colour's shadow by day: a richer form of itself, or blue if it has little hue.
fn deepened(colour: Color) -> Color {
    const SKYLIGHT: Vec3 = vec3(0.3, 0.45, 0.82);
    let own = colour.to_vec().truncate();
    let hue = (3.0 * (own.max_element() - own.min_element())).min(1.0);
    Color::from_vec((own * own * SKYLIGHT.lerp(Vec3::splat(0.85), hue)).extend(colour.a))
}

impl Canvas<'_> {
    /// The same surface, showing the region whose top left is `corner`.
    pub fn scrolled_to(self, corner: Vec2) -> Self {
        Self { view: rect_at((corner * self.scale).round() / self.scale, self.view.size()), ..self }
    }

    /// The same surface, filled by a region of its shape but of any size.
    pub fn showing(self, region: Rect) -> Self {
        Self { scale: self.scale * (self.view.w / region.w), view: region, ..self }
            .scrolled_to(region.point())
    }

    /// The screen with pixels of about half the size, where the window is large enough for that.
    pub fn small_print(self) -> Self {
        let scale = (self.scale / 2.0).ceil();
        Self { view: rect_at(Vec2::ZERO, (self.view.size() * self.scale / scale).floor()), scale, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    pub fn tint(&self, colour: Color) -> Color {
        colour.with_alpha(colour.a * self.opacity)
    }

    pub fn on_screen(&self, point: Vec2) -> Vec2 {
        rounded((point - self.view.point()) * self.scale)
    }

    /// Rectangles that share an edge still do.
    pub fn rect_on_screen(&self, rect: Rect) -> Rect {
        let corner = self.on_screen(rect.point());
        rect_at(corner, self.on_screen(rect.point() + rect.size()) - corner)
    }

    pub fn fill(&self, rect: Rect, colour: Color) {
        self.fill_all([rect], colour);
    }

    pub fn fill_all(&self, rects: impl IntoIterator<Item = Rect>, colour: Color) {
        let places = rects.into_iter().map(|rect| self.rect_on_screen(rect));
        self.graphics.quads.draw(self.graphics.blank, places, self.tint(colour));
    }

    pub fn pixel(&self, at: Vec2, colour: Color) {
        self.fill(rect_at(at, Vec2::ONE), colour);
    }

    /// One art pixel wide and stepped on the art's grid, counted from `from`.
    pub fn line(&self, from: Vec2, to: Vec2, colour: Color) {
        let way = (to - from).round();
        let (long, short) = (way.abs().max_element() + 1.0, way.abs().min_element() + 1.0);
        let along = if way.x.abs() >= way.y.abs() { Vec2::X } else { Vec2::Y };
        let point = |far: f32, aside: f32| from + (along * far + (1.0 - along) * aside) * way.signum();
        let runs = (0..short as u32).map(|run| run as f32).map(|run| {
            let ends = [
                point((run * long / short).round(), run),
                point(((run + 1.0) * long / short).round() - 1.0, run),
            ];
            rect_at(ends[0].min(ends[1]), (ends[1] - ends[0]).abs() + 1.0)
        });
        self.fill_all(runs, colour);
    }

    /// What `draw` draws adds its light to the picture.
    pub fn additive(&self, draw: impl FnOnce()) {
        gl_use_material(&self.graphics.light);
        draw();
        gl_use_default_material();
    }

    /// For glows that mean something. By day they stain the picture, since a pale sky can take no more light.
    pub fn lights(&self, draw: impl FnOnce()) {
        if self.is_daylit { draw() } else { self.additive(draw) }
    }

    /// For what is pale and has no outline.
    pub fn legible(&self, colour: Color) -> Color {
        if self.is_daylit { deepened(colour) } else { colour }
    }

    /// A soft disc, for use inside [`Self::additive`] or [`Self::lights`].
    pub fn glow(&self, centre: Vec2, radius: f32, colour: Color) {
        self.whole_image(&self.graphics.glow, square_around(centre, 2.0 * radius), colour);
    }

    /// The frame's shape in the style's tint alone.
    pub fn silhouette(&self, frame: Frame, at: Vec2, style: Style) {
        self.styled(Frame { source: frame.source.offset(self.graphics.to_silhouettes), ..frame }, at, style);
    }

    pub fn whole_image(&self, texture: &Texture2D, place: Rect, tint: Color) {
        self.image(texture, rect_at(Vec2::ZERO, texture.size()), place, tint);
    }

    pub fn image(&self, texture: &Texture2D, source: Rect, place: Rect, tint: Color) {
        let place = self.rect_on_screen(place);
        let params =
            DrawTextureParams { dest_size: Some(place.size()), source: Some(source), ..Default::default() };
        draw_texture_ex(texture, place.x, place.y, self.tint(tint), params);
    }

    pub fn sprite(&self, frame: Frame, at: Vec2) {
        self.styled(frame, at, Style::PLAIN);
    }

    pub fn styled(&self, frame: Frame, at: Vec2, style: Style) {
        let (pivot, scale) = (self.on_screen(at), style.stretch * self.scale);
        let corner = pivot - rounded(frame.origin * scale);
        let size = rounded(frame.source.size() * scale);
        if style.rotation == 0.0 {
            return self.graphics.quads.draw(frame.source, [rect_at(corner, size)], self.tint(style.tint));
        }
        let params = DrawTextureParams {
            dest_size: Some(size),
            source: Some(frame.source),
            rotation: style.rotation,
            pivot: Some(pivot),
            ..Default::default()
        };
        draw_texture_ex(&self.graphics.atlas, corner.x, corner.y, self.tint(style.tint), params);
    }
}
