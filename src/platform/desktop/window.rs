//! Opening the window, sizing it, and telling why it would not open.

use std::cell::Cell;
use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use image::{RgbaImage, imageops};
use macroquad::conf::Conf;
use macroquad::input::get_dropped_files;
use macroquad::math::{UVec2, Vec2};
use macroquad::miniquad::conf::{Conf as WindowConf, Icon, LinuxBackend, Platform};
use macroquad::miniquad::window::{screen_size, set_fullscreen, set_window_size};
use thiserror::Error;

use super::clock::Instant;
#[cfg(windows)]
use super::windows;
use super::x11::{Display, Keyboard};
use crate::platform::wheel::Wheel;
use crate::platform::window_mode::with_drawing;
use crate::platform::{DeviceEvent, WindowMode};

const CLASS: &str = "double-axel";
/// On macOS the library resizes the frame. This is room for the tallest title bar, in points.
const TITLE_BAR: u32 = if cfg!(target_os = "macos") { 32 } else { 0 };

static OPENING: AtomicBool = AtomicBool::new(false);

#[derive(Debug, Error)]
#[error(
    "no window could be opened: there is no display, or it has no OpenGL; run this on a desktop, \
     or under xvfb-run (only the game, `play`, `shot` and `playtest --picture` need a display)"
)]
pub struct NoDisplay;

impl WindowMode {
    /// At a lower scale if there is no room for this one.
    fn size_in(self, room: Option<UVec2>) -> UVec2 {
        let room = room.unwrap_or(UVec2::MAX);
        (self.picture * self.scale.min((room / self.picture).min_element()).max(1)).min(room)
    }
}

pub struct Window {
    mode: WindowMode,
    /// The size that it comes back to from fullscreen.
    windowed: UVec2,
    x11: Option<X11Window>,
    wheel: Wheel,
    #[cfg(windows)]
    keyboard: windows::Keyboard,
}

struct X11Window {
    display: Display,
    id: u32,
    keyboard: Keyboard,
}

impl X11Window {
    fn find(display: Display) -> Option<Self> {
        let id = display.new_window(CLASS)?;
        Some(Self { keyboard: Keyboard::of(id, &display)?, display, id })
    }
}

impl Window {
    fn opened(mode: WindowMode, size: UVec2, display: Option<Display>) -> Self {
        #[cfg(windows)]
        {
            // Or in Chinese, Japanese and Korean a letter would begin to compose a word.
            macroquad::miniquad::window::set_ime_enabled(false);
            windows::drops::intercept();
        }
        Self {
            mode,
            windowed: size,
            x11: display.and_then(X11Window::find),
            wheel: Wheel::new(),
            #[cfg(windows)]
            keyboard: windows::Keyboard::default(),
        }
    }

    /// The library cannot change vsync in an open window.
    pub fn change_to(&mut self, wanted: WindowMode) {
        let was = std::mem::replace(&mut self.mode, wanted);
        let room = || self.x11.as_ref()?.display.room();
        if wanted.scale != was.scale {
            self.windowed = wanted.size_in(room());
        } else if wanted.fullscreen && !was.fullscreen && !cfg!(target_os = "macos") {
            // On macOS this is in pixels, and a size is asked for in points.
            self.windowed = Vec2::from(screen_size()).as_uvec2();
        }
        match &self.x11 {
            _ if wanted.fullscreen == was.fullscreen => {}
            Some(x11) => _ = x11.display.set_fullscreen(x11.id, wanted.fullscreen),
            None => set_fullscreen(wanted.fullscreen),
        }
        if !wanted.fullscreen && (was.fullscreen || wanted.scale != was.scale) {
            let size = self.windowed.min(room().unwrap_or(UVec2::MAX));
            set_window_size(size.x, size.y + TITLE_BAR);
        }
    }

    /// Whether it is now fullscreen, if the system has changed that by itself.
    pub fn fullscreen_change(&mut self) -> Option<bool> {
        None
    }

    /// Corrects the library's events since the last call, and adds those that it misses.
    pub fn amend(&mut self, events: &mut Vec<DeviceEvent>) {
        use DeviceEvent::{Down, FocusLost, NamelessKey, Up};
        events.retain(|event| match event {
            Down(_) | Up(_) | NamelessKey | FocusLost => self.x11.is_none(),
            DeviceEvent::Wheel(turn) => self.wheel.makes_step(*turn, Instant::now()),
            _ => true,
        });
        events.extend(self.x11.iter_mut().flat_map(|x11| x11.keyboard.poll(&x11.display)));
        events.extend(get_dropped_files().into_iter().find_map(|file| file.path).map(DeviceEvent::Dropped));
        #[cfg(windows)]
        {
            events.iter_mut().for_each(|event| self.keyboard.rename(event));
            events.extend(windows::drops::take().map(DeviceEvent::Dropped));
        }
    }
}

/// Runs `program` in a window, on this thread, until it returns.
pub fn run<T: 'static>(
    mode: WindowMode,
    icon: &RgbaImage,
    program: impl AsyncFnOnce(Window) -> T + 'static,
) -> Result<T, NoDisplay> {
    #[cfg(windows)]
    windows::console::close_if_own();
    let display = cfg!(target_os = "linux").then(Display::connect).flatten();
    let size = mode.size_in(display.as_ref().and_then(Display::room));
    // The library does not try Wayland after failing to reach an X server.
    let backend = match (&display, env::var_os("WAYLAND_DISPLAY")) {
        (None, Some(_)) => LinuxBackend::WaylandOnly,
        _ => LinuxBackend::X11WithWaylandFallback,
    };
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
        macroquad::Window::from_config(configuration(mode, size, backend, icon), async move {
            OPENING.store(false, Ordering::Relaxed);
            macroquad::input::prevent_quit();
            slot.set(Some(program(Window::opened(mode, size, display)).await));
        });
    }));
    match (OPENING.swap(false, Ordering::Relaxed), outcome) {
        (false, Err(crash)) => panic::resume_unwind(crash),
        #[cfg(windows)]
        (true, _) => {
            windows::console::tell_of_no_window();
            Err(NoDisplay)
        }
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

fn configuration(mode: WindowMode, size: UVec2, linux_backend: LinuxBackend, icon: &RgbaImage) -> Conf {
    let platform = Platform {
        linux_backend,
        linux_wm_class: CLASS,
        swap_interval: Some(mode.vsync.into()),
        ..Platform::default()
    };
    with_drawing(WindowConf {
        window_title: "Double Axel".into(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        fullscreen: mode.fullscreen,
        high_dpi: true,
        icon: Some(icon_of(icon)),
        platform,
        ..WindowConf::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_takes_the_largest_whole_scale_that_the_screen_has_room_for() {
        let mode = WindowMode { picture: [320, 180].into(), scale: 4, fullscreen: false, vsync: false };
        let rooms = [None, Some([1920, 1080]), Some([1366, 700]), Some([1024, 768]), Some([300, 400])];
        let sizes = rooms.map(|room| mode.size_in(room.map(UVec2::from)).to_array());
        assert_eq!(sizes, [[1280, 720], [1280, 720], [960, 540], [960, 540], [300, 180]]);
    }
}
