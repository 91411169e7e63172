//! The window's keys and focus. The library takes a grab for a loss of focus, and drops the keys that it cannot name.

use std::time::{Duration, Instant};

use x11rb::protocol::Event;
use x11rb::protocol::xkb::{BoolCtrl, ConnectionExt as _, ID, PerClientFlag};
use x11rb::protocol::xproto::{ConnectionExt, EventMask, Keycode, NotifyMode, Window};

use super::Display;
use crate::platform::desktop::layout;
use crate::platform::{Control, DeviceEvent};

/// A shortcut grabs the keyboard for a moment. What keeps it for longer, such as a screen lock, has the focus.
const LONGEST_GRAB: Duration = Duration::from_secs(3);

pub struct Keyboard {
    /// Each by the name that it went down with, since the layout may change meanwhile.
    held: Vec<(Keycode, Control)>,
    grabbed_at: Option<Instant>,
}

fn is_up(code: Keycode, keymap: &[u8]) -> bool {
    keymap[usize::from(code / 8)] & (1 << (code % 8)) == 0
}

impl Keyboard {
    pub fn of(window: Window, display: &Display) -> Option<Self> {
        // Or auto-repeat would come as a release and a fresh press.
        let (repeat, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, BoolCtrl::default());
        let connection = &display.connection;
        connection.xkb_use_extension(1, 0).ok()?.reply().ok()?;
        connection
            .xkb_per_client_flags(ID::USE_CORE_KBD.into(), repeat, repeat, none, none, none)
            .ok()?
            .reply()
            .ok()?;
        display.listen(
            window,
            EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE | EventMask::KEYMAP_STATE,
        )?;
        Some(Self { held: Vec::new(), grabbed_at: None })
    }

    pub fn poll(&mut self, display: &Display) -> Vec<DeviceEvent> {
        let mut events = Vec::new();
        for event in display.events() {
            match event {
                Event::KeyPress(key) => events.extend(self.press(key.detail, display)),
                Event::KeyRelease(key) => events.extend(self.release(|code| code == key.detail)),
                Event::FocusOut(focus) if focus.mode == NotifyMode::GRAB => {
                    self.grabbed_at = Some(Instant::now())
                }
                Event::FocusOut(_) => events.push(self.lose_focus()),
                Event::FocusIn(_) => self.grabbed_at = None,
                // It follows the end of a grab, and leaves out the first byte.
                Event::KeymapNotify(keymap) => {
                    events.extend(self.release(|code| is_up(code - 8, &keymap.keys)))
                }
                _ => {}
            }
        }
        // Releases go to whoever has the grab.
        if self.grabbed_at.is_some()
            && let Some(keymap) = display.connection.query_keymap().ok().and_then(|it| it.reply().ok())
        {
            events.extend(self.release(|code| is_up(code, &keymap.keys)));
        }
        if self.grabbed_at.is_some_and(|start| start.elapsed() > LONGEST_GRAB) {
            events.push(self.lose_focus());
        }
        events
    }

    fn press(&mut self, code: Keycode, display: &Display) -> Option<DeviceEvent> {
        if self.held.iter().any(|(held, _)| *held == code) {
            return None;
        }
        let mapping = display.connection.get_keyboard_mapping(code, 1).ok()?.reply().ok()?;
        let control = layout::control_of(code, *mapping.keysyms.first()?);
        self.held.extend(control.map(|control| (code, control)));
        Some(control.map_or(DeviceEvent::NamelessKey, DeviceEvent::Down))
    }

    fn release(&mut self, is_up: impl Fn(Keycode) -> bool) -> Vec<DeviceEvent> {
        self.held
            .extract_if(.., |(code, _)| is_up(*code))
            .map(|(_, control)| DeviceEvent::Up(control))
            .collect()
    }

    fn lose_focus(&mut self) -> DeviceEvent {
        (self.held, self.grabbed_at) = Default::default();
        DeviceEvent::FocusLost
    }
}
