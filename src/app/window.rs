//! Opening the window, and telling why it would not open.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::conf::Conf;
use macroquad::miniquad::conf::{Conf as WindowConf, LinuxBackend, Platform};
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

/// Runs `program` in a window, on this thread, until it returns.
pub fn run<T: 'static>(program: impl Future<Output = T> + 'static) -> Result<T, NoDisplay> {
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
        macroquad::Window::from_config(configuration(), async move {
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

fn configuration() -> Conf {
    let platform = Platform {
        linux_backend: LinuxBackend::X11WithWaylandFallback,
        linux_wm_class: "double-axel",
        swap_interval: Some(1),
        ..Platform::default()
    };
    let miniquad_conf = WindowConf {
        window_title: "Double Axel".into(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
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
