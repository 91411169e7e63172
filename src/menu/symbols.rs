//! Pictures inside text. Each is a character from Unicode's private area, which the font draws as a sprite.

use crate::platform::{Control, Device, Pad};
use crate::store::{Action, Bindings};

/// The letters between these two are drawn on a key.
pub const KEY_START: char = '\u{f000}';
pub const KEY_END: char = '\u{f001}';
const FIRST: u32 = 0xe000;

const SPRITES: &str = "icon.note icon.note.empty icon.death icon.clock icon.lock icon.assist icon.check medal.gold \
    medal.silver medal.bronze medal.none key.up key.down key.left key.right pad.south pad.east pad.west pad.north \
    pad.up pad.down pad.left pad.right pad.stick.up pad.stick.down pad.stick.left pad.stick.right pad.start pad.select";

pub fn icon(sprite: &str) -> char {
    let code = SPRITES.split(' ').zip(FIRST..).find(|(name, _)| *name == sprite);
    code.and_then(|(_, code)| char::from_u32(code))
        .unwrap_or_else(|| panic!("`{sprite}` is not among the icons"))
}

pub fn sprite_of(letter: char) -> Option<&'static str> {
    SPRITES.split(' ').nth(u32::from(letter).checked_sub(FIRST)? as usize)
}

pub fn notes(gathered: &[bool]) -> String {
    let count = gathered.iter().filter(|note| **note).count();
    if gathered.len() > 3 {
        return format!("{}{count}/{}", icon("icon.note"), gathered.len());
    }
    gathered.iter().map(|note| icon(if *note { "icon.note" } else { "icon.note.empty" })).collect()
}

pub fn control(control: Control) -> String {
    let name = control.to_string();
    let key = |name: &str| format!("{KEY_START}{name}{KEY_END}");
    match control {
        Control::Key("Up" | "Down" | "Left" | "Right") => {
            icon(&format!("key.{}", name.to_lowercase())).into()
        }
        Control::Key("Comma") => key(" , "),
        Control::Key("Period") => key(" . "),
        Control::Key("Escape") => key("Esc"),
        Control::Key(_) => key(&name.replace("Left", "L").replace("Right", "R").replace("Control", "Ctrl")),
        Control::Pad(button @ (Pad::L1 | Pad::R1 | Pad::L2 | Pad::R2 | Pad::L3 | Pad::R3)) => {
            key(&format!("{button:?}"))
        }
        Control::Pad(button) => {
            icon(&format!("pad.{}", format!("{button:?}").to_lowercase().replace("stick", "stick."))).into()
        }
    }
}

/// The action's first control on the device in use, or else on the other.
pub fn prompt(action: Action, bindings: &Bindings, device: Device) -> String {
    let first = bindings.on(action, device).chain(bindings.of(action)).next();
    first.map_or_else(|| format!("({})", action.label()), control)
}
