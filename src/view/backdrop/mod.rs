//! What a theme draws its distance and its weather with. It keeps no state: a frame is a function
//! of the time and the camera's place.

mod landmark;
mod own;
mod plane;
mod sky;
mod specks;
mod weather;

use macroquad::color::Color;
use macroquad::math::{FloatExt, Rect, Vec2};
use macroquad::texture::Texture2D;

pub use self::plane::{Coverage, Plane};
pub use self::specks::SpeckField;
use self::weather::{FAR, MIDDLE, NEAR};
use super::art::baked_image;
use super::breeze::Breeze;
use super::light::Light;
use super::{Canvas, PICTURE, rect_at, scatter};
use crate::level::Theme;
use crate::level::outlook::{Outlook, Weather};
use crate::level::scenery::{Content, Scenery};

#[derive(Clone, Copy)]
pub struct Backdrop<'a> {
    /// Its view is the camera's place.
    pub canvas: Canvas<'a>,
    pub theme: Theme,
    /// In ticks.
    pub time: f32,
    /// The level's.
    pub bounds: Rect,
    pub outlook: Outlook,
    pub breeze: Breeze,
    /// Whether there may be lightning.
    pub flashes: bool,
}

impl<'a> Backdrop<'a> {
    /// With no level: as seen from the ground at the origin. Scroll the canvas to pan.
    pub fn new(canvas: Canvas<'a>, theme: Theme, time: f32) -> Self {
        let (outlook, breeze) = Default::default();
        Self { canvas, theme, time, bounds: rect_at(Vec2::ZERO, PICTURE), outlook, breeze, flashes: false }
    }

    pub fn at_dawn(self, dawn: f32) -> Self {
        Self { outlook: Outlook { dawn, ..self.outlook }, ..self }
    }

    /// Covers the whole view.
    pub fn behind(&self) {
        (self.theme.art().behind)(self);
        self.weather_at(FAR);
    }

    pub fn in_front(&self) {
        self.weather_at(MIDDLE);
        self.weather_at(NEAR);
    }

    pub fn weather(&self) -> Weather {
        self.outlook.weather.unwrap_or_else(|| (self.theme.art().weather)(self.outlook.dawn))
    }

    /// The colour of the air at this hour.
    pub fn haze(&self) -> Color {
        Light::new(self.theme, self.outlook.dawn).haze().into()
    }

    /// Wanders smoothly between 0 and 1, to a new value every `ticks`.
    pub fn waver(&self, seed: i32, ticks: f32) -> f32 {
        let beat = self.time / ticks;
        let [from, to] = [0, 1].map(|ahead| scatter(&[seed, beat as i32 + ahead]));
        from.lerp(to, beat.fract())
    }

    /// A baked picture, in the light of the hour.
    pub fn texture(&self, path: &str) -> Texture2D {
        self.lit(path, |light| light.on_backdrop().apply(baked_image(path)))
    }

    fn lit(&self, name: &str, picture: impl FnOnce(Light) -> image::RgbaImage) -> Texture2D {
        let (theme, dawn) = (self.theme, self.outlook.dawn);
        let name = format!("{name} {} {}", theme.name(), dawn.to_bits());
        self.canvas.graphics.texture_for(&name, || picture(Light::new(theme, dawn)))
    }

    /// A rectangle of colour. Unlike with `fill`, its size on screen does not waver as it moves.
    pub fn fill_snapped(&self, corner: Vec2, size: Vec2, colour: Color) {
        self.canvas.fill(rect_at(self.snapped(corner), size), colour);
    }

    pub fn snapped(&self, point: Vec2) -> Vec2 {
        self.canvas.view.point() + self.canvas.on_screen(point) / self.canvas.scale
    }
}

/// None for a level with a backdrop of its own, and for a map that names no theme and brings its own tiles and
/// its own background.
pub fn theme_behind(named: Option<Theme>, scenery: &Scenery) -> Option<Theme> {
    if scenery.look.backdrop.is_some() {
        return None;
    }
    let is_ours = |tile: u32| scenery.tiles[tile as usize].dress.is_some();
    let contents = || scenery.layers.iter().map(|layer| &layer.content);
    let has_own_tiles = contents().any(|content| {
        matches!(content, Content::Tiles(grid) if grid.cells.iter().flatten().any(|cell| !is_ours(cell.tile)))
    });
    let has_background =
        scenery.background.is_some() || contents().any(|content| matches!(content, Content::Image { .. }));
    named.or((!((has_own_tiles || scenery.is_collage()) && has_background)).then(Theme::default))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::scenery::{Cell, Flip, Layer, TileArt, TileGrid};

    fn scenery(dress: Option<&str>, background: Option<[u8; 4]>) -> Scenery {
        let dress = dress.map(String::from);
        let tile = TileArt {
            image: 0,
            source: [0; 4],
            size: [1.0; 2],
            offset: [0.0; 2],
            frames: Vec::new(),
            glows: Vec::new(),
            dress,
        };
        let cells = vec![Some(Cell { tile: 0, flip: Flip::default() })];
        let content = Content::Tiles(TileGrid { origin: [0; 2], width: 1, height: 1, cells });
        let layer = Layer {
            name: String::new(),
            offset: [0.0; 2],
            parallax: [1.0; 2],
            colour: [1.0; 4],
            is_foreground: false,
            content,
        };
        Scenery { background, tiles: vec![tile], layers: vec![layer], ..Scenery::default() }
    }

    #[test]
    fn a_map_with_its_own_tiles_and_background_keeps_them() {
        let blue = Some([0, 0, 255, 255]);
        assert_eq!(theme_behind(None, &scenery(None, blue)), None);
        assert_eq!(theme_behind(None, &scenery(None, None)), Some(Theme::Garden));
        assert_eq!(theme_behind(None, &scenery(Some("rock"), blue)), Some(Theme::Garden));
        assert_eq!(theme_behind(Some(Theme::Loft), &scenery(None, blue)), Some(Theme::Loft));
    }
}
