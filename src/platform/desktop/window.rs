//! Opening the window, and telling why it would not open.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use image::{RgbaImage, imageops};
use macroquad::conf::Conf;
use macroquad::math::UVec2;
use macroquad::miniquad::conf::{Conf as WindowConf, Icon, LinuxBackend, Platform};
use macroquad::miniquad::window::{set_fullscreen, set_window_size};
use macroquad::texture::FilterMode;
use thiserror::Error;

/// Each draw call reserves buffers of this size, and a frame has dozens of small ones.
const QUADS_A_DRAW_CALL: usize = 512;

static OPENING: AtomicBool = AtomicBool::new(false);

#[derive(Debug, Error)]
#[error(
    "no window could be opened: there is no display, or it has no OpenGL; run this on a desktop, \
     or under xvfb-run (only the game, `play` and `shot` need a display)"
)]
pub struct NoDisplay;

/// What the settings ask of the window.
#[derive(Clone, Copy)]
pub struct WindowMode {
    /// In pixels, while it is not fullscreen.
    pub size: UVec2,
    pub fullscreen: bool,
    pub vsync: bool,
}

impl WindowMode {
    /// The library cannot change vsync in an open window.
    pub fn change_to(&mut self, wanted: Self) {
        if wanted.fullscreen != self.fullscreen {
            set_fullscreen(wanted.fullscreen);
        }
        if !wanted.fullscreen && (self.fullscreen || wanted.size != self.size) {
            set_window_size(wanted.size.x, wanted.size.y);
        }
        *self = wanted;
    }
}

/// Runs `program` in a window, on this thread, until it returns.
pub fn run<T: 'static>(
    mode: WindowMode,
    icon: &RgbaImage,
    program: impl Future<Output = T> + 'static,
) -> Result<T, NoDisplay> {
    // The library's only way of saying that it failed is a panic, which the player need not see.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !OPENING.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    let result = Rc::new(Cell::new(None));
    let slot = result.clone();
    OPENING.store(true, Ordering::Relaxed);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(configuration(mode, icon), async move {
            OPENING.store(false, Ordering::Relaxed);
            macroquad::input::prevent_quit();
            slot.set(Some(program.await));
        });
    }));
    match (OPENING.swap(false, Ordering::Relaxed), outcome) {
        (false, Err(crash)) => panic::resume_unwind(crash),
        _ => result.take().ok_or(NoDisplay),
    }
}

fn icon_of(image: &RgbaImage) -> Icon {
    fn sized<const BYTES: usize>(image: &RgbaImage) -> [u8; BYTES] {
        let side = (BYTES / 4).isqrt() as u32;
        let pixels = imageops::thumbnail(image, side, side).into_raw();
        std::array::from_fn(|at| pixels[at])
    }
    Icon { small: sized(image), medium: sized(image), big: sized(image) }
}

fn configuration(mode: WindowMode, icon: &RgbaImage) -> Conf {
    let platform = Platform {
        linux_backend: LinuxBackend::X11WithWaylandFallback,
        linux_wm_class: "double-axel",
        swap_interval: Some(mode.vsync.into()),
        ..Platform::default()
    };
    let miniquad_conf = WindowConf {
        window_title: "Double Axel".into(),
        window_width: mode.size.x as i32,
        window_height: mode.size.y as i32,
        fullscreen: mode.fullscreen,
        high_dpi: true,
        icon: Some(icon_of(icon)),
        platform,
        ..WindowConf::default()
    };
    Conf {
        miniquad_conf,
        update_on: None,
        default_filter_mode: FilterMode::Nearest,
        draw_call_vertex_capacity: QUADS_A_DRAW_CALL * 4,
        draw_call_index_capacity: QUADS_A_DRAW_CALL * 6,
    }
}
