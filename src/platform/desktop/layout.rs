//! Which control a key is, under its layout. Keys and symbols have their X11 numbers.

use x11rb::protocol::xproto::{Keycode, Keysym};

use crate::platform::Control;

/// The typing keys of a US keyboard: runs of them, each with the code of its first.
const US_PLACES: [(Keycode, &str); 5] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./"), (94, "<")];

/// Runs of the keys that type nothing, each with the symbol of its first.
const FUNCTIONS: [(Keysym, &str); 18] = [
    (0xfe03, "RightAlt"),
    (0xff08, "Backspace Tab"),
    (0xff0d, "Enter"),
    (0xff13, "Pause ScrollLock"),
    (0xff1b, "Escape"),
    (0xff50, "Home Left Up Right Down PageUp PageDown End"),
    (0xff61, "PrintScreen"),
    (0xff63, "Insert"),
    (0xff67, "Menu"),
    (0xff7e, "RightAlt NumLock"),
    (0xff8d, "KpEnter"),
    (0xff95, "Kp7 Kp4 Kp8 Kp6 Kp2 Kp9 Kp3 Kp1 Kp5 Kp0 KpDecimal"),
    (0xffaa, "KpMultiply KpAdd"),
    (0xffad, "KpSubtract KpDecimal KpDivide"),
    (
        0xffbd,
        "KpEqual F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 F25",
    ),
    (0xffe1, "LeftShift RightShift LeftControl RightControl CapsLock"),
    (0xffe7, "LeftAlt RightAlt LeftAlt RightAlt LeftSuper RightSuper"),
    (0xffff, "Delete"),
];

fn typing(letter: char) -> Option<Control> {
    Control::named(match letter {
        ' ' => "Space",
        '-' => "Minus",
        '=' => "Equal",
        '[' => "LeftBracket",
        ']' => "RightBracket",
        '\\' => "Backslash",
        ';' => "Semicolon",
        '\'' => "Apostrophe",
        '`' => "GraveAccent",
        ',' => "Comma",
        '.' => "Period",
        '/' => "Slash",
        '<' => "World1",
        _ => return Control::named(&letter.to_string()),
    })
}

/// By its symbol. A typing key whose symbol has no name, such as a Cyrillic letter, goes by its place.
pub fn control_of(code: Keycode, symbol: Keysym) -> Option<Control> {
    // The first 256 symbols are those of Latin-1.
    let typed = u8::try_from(symbol).ok().and_then(|letter| typing(letter.into()));
    let function = || {
        let name = |(first, names): &(Keysym, &'static str)| {
            names.split(' ').nth(symbol.checked_sub(*first)? as usize)
        };
        Control::named(FUNCTIONS.iter().find_map(name)?)
    };
    let place = || {
        typing(US_PLACES.iter().find_map(|(first, run)| run.chars().nth(code.checked_sub(*first)?.into()))?)
    };
    typed.or_else(function).or_else(place)
}

/// That of the typing key which a US keyboard has this control on.
#[cfg(any(windows, test))]
pub fn code_at(place: Control) -> Option<Keycode> {
    let mut keys = US_PLACES.iter().flat_map(|(first, run)| run.chars().zip(*first..));
    keys.find(|(letter, _)| typing(*letter) == Some(place)).map(|(_, code)| code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_goes_by_its_symbol_or_else_by_its_place() {
        let name = |(code, symbol)| control_of(code, symbol).map(|it| it.to_string()).unwrap_or_default();
        let russian = [(38, 0x6c6), (40, 0x6d7), (52, 0x6d1), (54, 0x6d3)];
        assert_eq!(russian.map(name), ["A", "D", "Z", "C"]);
        let german = [(29, 0x7a), (47, 0xf6), (20, 0xdf), (61, 0x2d), (51, 0x23), (21, 0xfe51)];
        assert_eq!(german.map(name), ["Z", "ö", "ß", "Minus", "#", "Equal"]);
        let (f11, escape_on_caps_lock, louder) = ((95, 0xffc8), (66, 0xff1b), (123, 0x1008_ff13));
        assert_eq!([f11, escape_on_caps_lock, louder].map(name), ["F11", "Escape", ""]);
    }

    #[test]
    fn only_a_typing_key_is_found_by_its_place() {
        let codes =
            ["Q", "Semicolon", "1", "Space", "Left"].map(|name| code_at(Control::named(name).unwrap()));
        assert_eq!(codes, [Some(24), Some(47), Some(10), None, None]);
    }

    #[test]
    fn every_name_is_a_control() {
        assert!(
            FUNCTIONS.iter().flat_map(|(_, names)| names.split(' ')).all(|it| Control::named(it).is_some())
        );
        assert!(US_PLACES.iter().flat_map(|(_, run)| run.chars()).all(|it| typing(it).is_some()));
    }
}
