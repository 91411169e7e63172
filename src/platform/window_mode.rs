//! What the game asks of a window, on any platform.

use macroquad::conf::Conf;
use macroquad::math::UVec2;
use macroquad::miniquad::conf::Conf as WindowConf;
use macroquad::texture::FilterMode;

/// Each draw call reserves buffers of this size, and a frame has dozens of small ones.
const QUADS_A_DRAW_CALL: usize = 512;

/// What the settings ask of the window.
#[derive(Clone, Copy)]
pub struct WindowMode {
    /// While it is not fullscreen, it is this many pixels times `scale`.
    pub picture: UVec2,
    pub scale: u32,
    pub fullscreen: bool,
    pub vsync: bool,
}

pub(super) fn with_drawing(miniquad_conf: WindowConf) -> Conf {
    Conf {
        miniquad_conf,
        update_on: None,
        default_filter_mode: FilterMode::Nearest,
        draw_call_vertex_capacity: QUADS_A_DRAW_CALL * 4,
        draw_call_index_capacity: QUADS_A_DRAW_CALL * 6,
    }
}
