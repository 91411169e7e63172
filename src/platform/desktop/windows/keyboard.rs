//! The library names each key by its place on a US keyboard. This names it by the layout, as on X11.

use winapi::um::winuser::{MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW};

use crate::platform::desktop::layout;
use crate::platform::{Control, DeviceEvent};

/// A typing key's X11 code, less its scan code.
const CODE_OFFSET: u8 = 8;

#[derive(Default)]
pub struct Keyboard {
    /// Each place, with the name that it went down with, since the layout may change meanwhile.
    held: Vec<(Control, Control)>,
}

fn as_laid_out(place: Control) -> Option<Control> {
    let code = layout::code_at(place)?;
    // SAFETY: both take any number, and give zero for no answer.
    let letter = unsafe {
        MapVirtualKeyW(MapVirtualKeyW((code - CODE_OFFSET).into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR)
    };
    layout::control_of(code, letter)
}

impl Keyboard {
    pub fn rename(&mut self, event: &mut DeviceEvent) {
        let goes_down = matches!(event, DeviceEvent::Down(_));
        match event {
            DeviceEvent::Down(key) | DeviceEvent::Up(key) => {
                let place = *key;
                let earlier = self.held.extract_if(.., |(held, _)| *held == place).next();
                *key = earlier.map(|(_, name)| name).or_else(|| as_laid_out(place)).unwrap_or(place);
                self.held.extend(goes_down.then_some((place, *key)));
            }
            DeviceEvent::FocusLost => self.held.clear(),
            _ => {}
        }
    }
}
