//! What lives on the graphics card for as long as the window does, and the surfaces to draw on.

use std::cell::{Cell, RefCell};

use image::{Rgba, RgbaImage, imageops};
use macroquad::miniquad::window::screen_size;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;
use rustc_hash::FxHashMap;

use super::letter_cache::LetterCache;
use super::quads::Quads;
use super::{Canvas, PICTURE, art, costumes, rect_at};
use crate::store::Costume;

/// A larger capture is drawn in parts of this size, which any graphics card can hold.
const LARGEST_TARGET: u32 = 4096;
const GLOW_SIDE: u32 = 64;
const MOST_IDLE_FRAMES: u32 = 300;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Model;
uniform mat4 Projection;
varying mediump vec2 place;
varying lowp vec4 tint;
void main() {
    place = texcoord;
    tint = color0 / 255.0;
    gl_Position = Projection * Model * vec4(position, 1.0);
}";
const FRAGMENT_SHADER: &str = "#version 100
uniform sampler2D Texture;
varying mediump vec2 place;
varying lowp vec4 tint;
void main() {
    gl_FragColor = texture2D(Texture, place) * tint;
}";

pub struct Graphics {
    /// The sprites, and below them the same in plain white.
    pub(super) atlas: Texture2D,
    pub(super) quads: Quads,
    pub(super) to_silhouettes: Vec2,
    /// A white pixel of the atlas, so that shapes share a draw call with sprites.
    pub(super) blank: Rect,
    pub(super) glow: Texture2D,
    pub(super) light: Material,
    pub(super) letters: RefCell<LetterCache>,
    /// What she wears in the atlas.
    costume: Cell<Costume>,
    /// Each with the frames since it was last asked for.
    loaded: RefCell<FxHashMap<String, (Texture2D, u32)>>,
}

/// The part of [`Graphics`] that is slow to make and needs no window.
pub struct Atlas {
    pixels: RgbaImage,
    blank: Rect,
}

impl Atlas {
    pub fn unpack() -> Self {
        let sprites = art::sprite_sheet();
        let ((width, height), mut bytes) = (sprites.dimensions(), sprites.into_raw());
        let half = bytes.len();
        bytes.extend_from_within(..);
        bytes[half..]
            .as_chunks_mut()
            .0
            .iter_mut()
            .for_each(|pixel: &mut [u8; 4]| *pixel = [255, 255, 255, pixel[3]]);
        Self {
            pixels: RgbaImage::from_raw(width, 2 * height, bytes).expect("it was doubled"),
            blank: rect_at(art::Sprite::Blank.frame(0).source.center(), Vec2::ZERO),
        }
    }
}

pub fn texture_of(image: &RgbaImage) -> Texture2D {
    Texture2D::from_rgba8(image.width() as u16, image.height() as u16, image)
}

/// The largest whole scale at which the picture fits a window, or a fraction in one that is too small for any,
/// and its top left corner when centred.
fn fit(window: Vec2) -> (f32, Vec2) {
    let most = (window.max(Vec2::ONE) / PICTURE).min_element();
    let scale = if most < 1.0 { most } else { most.floor() };
    (scale, ((window - (PICTURE * scale).round()) / 2.0).floor())
}

/// Where in the picture a pixel of the window lies.
pub fn picture_point(in_window: Vec2) -> Vec2 {
    let (scale, corner) = fit(screen_size().into());
    (in_window - corner) / scale
}

fn camera_on(region: Rect) -> Camera2D {
    Camera2D { target: region.center(), zoom: 2.0 / region.size(), ..Camera2D::default() }
}

impl Graphics {
    pub fn new() -> Self {
        Self::with(Atlas::unpack())
    }

    pub fn with(Atlas { pixels, blank }: Atlas) -> Self {
        let atlas = texture_of(&pixels);
        Self {
            quads: Quads::new(&atlas),
            atlas,
            to_silhouettes: vec2(0.0, pixels.height() as f32 / 2.0),
            blank,
            glow: glow_texture(),
            light: light_material(),
            letters: RefCell::default(),
            costume: Cell::default(),
            loaded: RefCell::default(),
        }
    }

    /// Repaints her in the atlas, so that all that draws her follows.
    pub fn dress(&self, costume: Costume) {
        if self.costume.replace(costume) == costume {
            return;
        }
        let sprites = art::sprite_sheet();
        for source @ Rect { x, y, w, h } in costumes::her_frames() {
            let bytes = costumes::dressed(&sprites, source, costume).into_raw();
            let frame = Image { bytes, width: w as u16, height: h as u16 };
            self.atlas.update_part(&frame, x as i32, y as i32, w as i32, h as i32);
        }
    }

    /// A baked picture, such as `assets/backdrops/garden-sky.png`. It is loaded when needed, and let go
    /// some time after, so that every chapter's backdrop does not stay for good.
    pub fn texture(&self, name: &str) -> Texture2D {
        self.texture_for(name, || art::baked_image(name))
    }

    /// The same for any other picture, which `name` must tell from the rest.
    pub fn texture_for(&self, name: &str, image: impl FnOnce() -> RgbaImage) -> Texture2D {
        if let Some((texture, idle_frames)) = self.loaded.borrow_mut().get_mut(name) {
            *idle_frames = 0;
            return texture.clone();
        }
        let texture = texture_of(&image());
        self.loaded.borrow_mut().insert(name.into(), (texture.clone(), 0));
        texture
    }

    /// The same for a picture that may fail. An empty texture stands for it, so that it is not read each frame.
    pub fn try_texture_for(
        &self,
        name: &str,
        image: impl FnOnce() -> Option<RgbaImage>,
    ) -> Option<Texture2D> {
        Some(self.texture_for(name, || image().unwrap_or_default())).filter(|it| it.width() > 0.0)
    }

    /// Starts a frame in the window, with black round the picture.
    pub fn window_canvas(&self) -> Canvas<'_> {
        self.loaded.borrow_mut().retain(|_, (_, idle_frames)| {
            *idle_frames += 1;
            *idle_frames < MOST_IDLE_FRAMES
        });
        let window = Vec2::from(screen_size());
        let (shown_scale, corner) = fit(window);
        let (size, scale) = ((PICTURE * shown_scale).round(), shown_scale.max(1.0));
        // It is counted from the bottom.
        let viewport = (corner.x as i32, (window.y - corner.y - size.y) as i32, size.x as i32, size.y as i32);
        set_camera(&Camera2D { viewport: Some(viewport), ..camera_on(rect_at(Vec2::ZERO, PICTURE * scale)) });
        self.canvas(PICTURE, scale)
    }

    fn canvas(&self, size: Vec2, scale: f32) -> Canvas<'_> {
        Canvas { graphics: self, view: rect_at(Vec2::ZERO, size), scale, opacity: 1.0, is_daylit: false }
    }

    /// Draws off screen. `draw` is called more than once for a very large picture.
    pub fn capture(&self, size: Vec2, scale: u32, draw: impl Fn(Canvas)) -> RgbaImage {
        let whole = size.ceil().as_uvec2() * scale;
        let part = whole.min(UVec2::splat(LARGEST_TARGET));
        let (target, mut picture) = (render_target(part.x, part.y), RgbaImage::new(whole.x, whole.y));
        let starts = |axis: usize| (0..whole[axis]).step_by(LARGEST_TARGET as usize);
        for corner in starts(1).flat_map(|y| starts(0).map(move |x| uvec2(x, y))) {
            let region = rect_at(corner.as_vec2(), part.as_vec2());
            set_camera(&Camera2D { render_target: Some(target.clone()), ..camera_on(region) });
            clear_background(BLACK);
            draw(self.canvas(size, scale as f32));
            set_default_camera();
            let drawn = RgbaImage::from_raw(part.x, part.y, target.texture.get_texture_data().bytes);
            match drawn.unwrap_or_default() {
                drawn if part == whole => picture = drawn,
                drawn => imageops::replace(&mut picture, &drawn, corner.x.into(), corner.y.into()),
            }
        }
        // Translucent draws lower a target's alpha, though not its colours.
        picture.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
        picture
    }
}

fn glow_texture() -> Texture2D {
    let texture = texture_of(&RgbaImage::from_fn(GLOW_SIDE, GLOW_SIDE, |x, y| {
        let distance = ((uvec2(x, y).as_vec2() + 0.5) / (GLOW_SIDE as f32 / 2.0) - 1.0).length();
        Rgba([255, 255, 255, ((1.0 - distance).max(0.0).powi(2) * 255.0) as u8])
    }));
    texture.set_filter(FilterMode::Linear);
    texture
}

fn light_material() -> Material {
    let blend = BlendState::new(Equation::Add, BlendFactor::Value(BlendValue::SourceAlpha), BlendFactor::One);
    let pipeline_params = PipelineParams { color_blend: Some(blend), ..Default::default() };
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    load_material(source, MaterialParams { pipeline_params, ..Default::default() })
        .expect("a driver that compiles macroquad's shader compiles this one")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_is_scaled_by_whole_numbers_and_centred() {
        assert_eq!(fit(vec2(1280.0, 720.0)), (4.0, Vec2::ZERO));
        assert_eq!(fit(vec2(1920.0, 1200.0)), (6.0, vec2(0.0, 60.0)));
        assert_eq!(fit(vec2(701.0, 433.0)), (2.0, vec2(30.0, 36.0)));
    }

    #[test]
    fn a_window_that_is_too_small_shows_all_of_it() {
        assert_eq!(fit(vec2(160.0, 160.0)), (0.5, vec2(0.0, 35.0)));
        assert_eq!(fit(vec2(1000.0, 135.0)), (0.75, vec2(380.0, 0.0)));
        assert!(fit(Vec2::ZERO).0 > 0.0);
    }
}
