//! A second connection to the X server, for what the window library does not tell or does badly.
//!
//! Its errors are dropped: if the server goes, the library's own connection ends the program.

mod keyboard;

use macroquad::math::{UVec2, uvec2};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

pub use self::keyboard::Keyboard;

pub struct Display {
    connection: RustConnection,
    root: Window,
}

impl Display {
    /// To be called before the window opens, so that [`Self::new_window`] sees it made.
    pub fn connect() -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let display = Self { root: connection.setup().roots[screen].root, connection };
        display.listen(display.root, EventMask::SUBSTRUCTURE_NOTIFY)?;
        Some(display)
    }

    fn listen(&self, window: Window, events: EventMask) -> Option<()> {
        let attributes = ChangeWindowAttributesAux::new().event_mask(events);
        self.connection.change_window_attributes(window, &attributes).ok()?.check().ok()
    }

    fn events(&self) -> Vec<Event> {
        std::iter::from_fn(|| self.connection.poll_for_event().ok()?).collect()
    }

    fn atom(&self, name: &str) -> Option<Atom> {
        Some(self.connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom)
    }

    /// The window of this class that has been made since connecting, which the library keeps to itself. None if
    /// another copy of the game made one too.
    pub fn new_window(&self, class: &str) -> Option<Window> {
        self.listen(self.root, EventMask::NO_EVENT)?;
        let class_of = |window: Window| {
            let asked =
                self.connection.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 64);
            asked.ok()?.reply().ok().map(|reply| reply.value)
        };
        let mut made = self.events().into_iter().filter_map(|event| match event {
            Event::CreateNotify(made) if class_of(made.window)?.starts_with(class.as_bytes()) => {
                Some(made.window)
            }
            _ => None,
        });
        made.next().filter(|_| made.next().is_none())
    }

    /// The size of the screen, less the desktop's panels.
    pub fn room(&self) -> Option<UVec2> {
        let screen = self.connection.get_geometry(self.root).ok()?.reply().ok()?;
        let whole = uvec2(screen.width.into(), screen.height.into());
        let work_area = self.atom("_NET_WORKAREA")?;
        let area =
            self.connection.get_property(false, self.root, work_area, AtomEnum::CARDINAL, 0, 4).ok()?;
        Some(match Vec::from_iter(area.reply().ok()?.value32().into_iter().flatten())[..] {
            [_, _, width, height] if width.min(height) > 0 => whole.min(uvec2(width, height)),
            _ => whole,
        })
    }

    /// Asks the window manager. The library unmaps the window to do this, which costs it its focus and its place.
    pub fn set_fullscreen(&self, window: Window, is_on: bool) -> Option<()> {
        let data = [is_on.into(), self.atom("_NET_WM_STATE_FULLSCREEN")?, 0, 1, 0];
        let message = ClientMessageEvent::new(32, window, self.atom("_NET_WM_STATE")?, data);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(false, self.root, to_manager, message).ok()?;
        self.connection.sync().ok()
    }
}
