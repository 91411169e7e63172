//! The keys and gamepad buttons that an action can be bound to, by the names that the settings use.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// One of [`KEYS`].
    Key(&'static str),
    Pad(Pad),
}

/// As the window library names them, and then those of other Latin layouts by what is written on them.
/// A capital's accent would not fit on a key's picture.
const KEYS: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 \
    Key8 Key9 Space Enter Escape Tab Backspace Insert Delete Left Right Up Down PageUp PageDown Home End Apostrophe \
    Comma Minus Period Slash Semicolon Equal LeftBracket RightBracket Backslash GraveAccent World1 World2 CapsLock \
    ScrollLock NumLock PrintScreen Pause Menu F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 \
    F21 F22 F23 F24 F25 Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9 KpDecimal KpDivide KpMultiply KpSubtract KpAdd \
    KpEnter KpEqual LeftShift LeftControl LeftAlt LeftSuper RightShift RightControl RightAlt RightSuper \
    à á â ã ä å æ ç è é ê ë ì í î ï ð ñ ò ó ô õ ö ø ù ú û ü ý þ ß ! # $ ) * + :";

macro_rules! pad {
    ($($button:ident $name:literal)*) => {
        /// Face buttons go by their place, since makers disagree on the letters.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Pad { $($button,)* }

        const PAD: &[Pad] = &[$(Pad::$button,)*];

        impl Pad {
            /// As the settings store it.
            const fn name(self) -> &'static str {
                match self { $(Self::$button => $name,)* }
            }
        }
    };
}

pad! {
    South "PadSouth" East "PadEast" West "PadWest" North "PadNorth"
    Up "PadUp" Down "PadDown" Left "PadLeft" Right "PadRight"
    StickUp "PadStickUp" StickDown "PadStickDown" StickLeft "PadStickLeft" StickRight "PadStickRight"
    Start "PadStart" Select "PadSelect"
    L1 "PadL1" R1 "PadR1" L2 "PadL2" R2 "PadR2" L3 "PadL3" R3 "PadR3"
}

impl Control {
    /// Such as `Space`, `7` or `PadSouth`, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.replace([' ', '_', '-'], "");
        let lower = name.to_lowercase();
        let is_named = |key: &&str| key.to_lowercase() == lower || key.strip_prefix("Key") == Some(&name);
        let pad =
            || PAD.iter().copied().map(Self::Pad).find(|pad| pad.to_string().eq_ignore_ascii_case(&name));
        KEYS.split(' ').find(is_named).map(Self::Key).or_else(pad)
    }

    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Pad(_) => Device::Gamepad,
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(name) => out.write_str(name.trim_start_matches("Key")),
            Self::Pad(button) => out.write_str(button.name()),
        }
    }
}
