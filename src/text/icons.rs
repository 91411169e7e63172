//! Pictures inside text. Each is a character from Unicode's private area, which the font draws as a sprite.

use std::fmt::{self, Write};

use super::optional;
use crate::platform::{Control, Pad};

/// The letters between these two are drawn on a key.
pub const KEY_START: char = '\u{f000}';
pub const KEY_END: char = '\u{f001}';
const FIRST: u32 = 0xe000;

macro_rules! icons {
    ($($icon:ident $sprite:literal,)*) => {
        /// Put into a text by `Display`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Icon { $($icon,)* }

        impl Icon {
            pub const ALL: &[Self] = &[$(Self::$icon,)*];

            pub const fn sprite(self) -> &'static str {
                match self { $(Self::$icon => $sprite,)* }
            }
        }
    };
}

icons! {
    Note "icon.note",
    EmptyNote "icon.note.empty",
    Death "icon.death",
    Clock "icon.clock",
    Lock "icon.lock",
    Assist "icon.assist",
    Check "icon.check",
    Keepsake "icon.keepsake",
    Flawless "icon.flawless",
    AuthorMedal "medal.author",
    GoldMedal "medal.gold",
    SilverMedal "medal.silver",
    BronzeMedal "medal.bronze",
    NoMedal "medal.none",
    KeyUp "key.up",
    KeyDown "key.down",
    KeyLeft "key.left",
    KeyRight "key.right",
    PadSouth "pad.south",
    PadEast "pad.east",
    PadWest "pad.west",
    PadNorth "pad.north",
    PadUp "pad.up",
    PadDown "pad.down",
    PadLeft "pad.left",
    PadRight "pad.right",
    PadStickUp "pad.stick.up",
    PadStickDown "pad.stick.down",
    PadStickLeft "pad.stick.left",
    PadStickRight "pad.stick.right",
    PadStart "pad.start",
    PadSelect "pad.select",
}

impl Icon {
    pub fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.get(u32::from(letter).checked_sub(FIRST)? as usize).copied()
    }
}

impl fmt::Display for Icon {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_char(char::from_u32(FIRST + *self as u32).ok_or(fmt::Error)?)
    }
}

/// An icon for each note, or a count where they are many.
pub fn note_icons(gathered: &[bool]) -> String {
    let count = gathered.iter().filter(|note| **note).count();
    if gathered.len() > 3 {
        return format!("{}{count}/{}", Icon::Note, gathered.len());
    }
    gathered.iter().map(|note| if *note { Icon::Note } else { Icon::EmptyNote }.to_string()).collect()
}

pub fn key_icon(name: &str) -> String {
    format!("{KEY_START}{name}{KEY_END}")
}

/// Its picture, or its name on a key.
pub fn control_icon(control: Control) -> String {
    let icon = match control {
        Control::Key("Up") => Icon::KeyUp,
        Control::Key("Down") => Icon::KeyDown,
        Control::Key("Left") => Icon::KeyLeft,
        Control::Key("Right") => Icon::KeyRight,
        Control::Key(_) => {
            let name = control.to_string();
            return key_icon(&optional(&format!("key-{name}")).unwrap_or(name));
        }
        Control::Pad(Pad::South) => Icon::PadSouth,
        Control::Pad(Pad::East) => Icon::PadEast,
        Control::Pad(Pad::West) => Icon::PadWest,
        Control::Pad(Pad::North) => Icon::PadNorth,
        Control::Pad(Pad::Up) => Icon::PadUp,
        Control::Pad(Pad::Down) => Icon::PadDown,
        Control::Pad(Pad::Left) => Icon::PadLeft,
        Control::Pad(Pad::Right) => Icon::PadRight,
        Control::Pad(Pad::StickUp) => Icon::PadStickUp,
        Control::Pad(Pad::StickDown) => Icon::PadStickDown,
        Control::Pad(Pad::StickLeft) => Icon::PadStickLeft,
        Control::Pad(Pad::StickRight) => Icon::PadStickRight,
        Control::Pad(Pad::Start) => Icon::PadStart,
        Control::Pad(Pad::Select) => Icon::PadSelect,
        Control::Pad(Pad::L1 | Pad::R1 | Pad::L2 | Pad::R2 | Pad::L3 | Pad::R3) => {
            return key_icon(control.to_string().trim_start_matches("Pad"));
        }
    };
    icon.to_string()
}
