//! Every option, declared once for the settings file and for the menus. Its words are in `options.ftl`.

use super::settings::unquoted;
use crate::text::{self, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Display,
    Sound,
    Comfort,
    Gamepad,
    Assists,
    Speedrun,
}

impl Group {
    pub fn label(self) -> String {
        match self {
            Self::Display => text!("options-display"),
            Self::Sound => text!("options-sound"),
            Self::Comfort => text!("options-comfort"),
            Self::Gamepad => text!("options-gamepad"),
            Self::Assists => text!("options-assists"),
            Self::Speedrun => text!("options-speedrun"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Switch,
    /// The value is an index into these.
    Words(&'static [&'static str]),
    /// The menu goes through these. The file may hold any number in their range, with or without this unit.
    Steps(&'static [u16], &'static str),
}

pub struct Spec {
    pub key: &'static str,
    pub group: Group,
    pub scale: Scale,
    pub default: u16,
}

const PERCENT: Scale = Scale::Steps(&[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100], "%");

macro_rules! knobs {
    ($($knob:ident $key:ident: $group:ident, $scale:expr, $default:literal;)*) => {
        /// One option.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Knob { $($knob,)* }

        impl Knob {
            pub const ALL: &[Self] = &[$(Self::$knob,)*];

            pub const fn spec(self) -> Spec {
                use Scale::*;
                match self {
                    $(Self::$knob => Spec {
                        key: stringify!($key), group: Group::$group, scale: $scale, default: $default,
                    },)*
                }
            }
        }
    };
}

knobs! {
    Fullscreen fullscreen: Display, Switch, 0;
    WindowScale scale: Display, Steps(&[1, 2, 3, 4, 5, 6, 7, 8], "×"), 4;
    Vsync vsync: Display, Switch, 1;
    FrameCap frame_cap: Display, Steps(&[30, 60, 120, 144, 165, 240, 360], " fps"), 240;
    MasterVolume master_volume: Sound, PERCENT, 100;
    MusicVolume music_volume: Sound, PERCENT, 100;
    EffectsVolume effects_volume: Sound, PERCENT, 100;
    Shake shake: Comfort, Words(&["off", "reduced", "full"]), 2;
    HeadBob head_bob: Comfort, Switch, 1;
    Afterimages afterimages: Comfort, Switch, 1;
    Flashes flashes: Comfort, Switch, 1;
    HighContrast high_contrast: Comfort, Switch, 0;
    DeadZone dead_zone: Gamepad, Steps(&[10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80], "%"), 35;
    Rumble rumble: Gamepad, Switch, 1;
    Speed speed: Assists, Steps(&[50, 60, 70, 80, 90, 100], "%"), 100;
    WideTiming wide_timing: Assists, Switch, 0;
    ExtraAirJumps extra_air_jumps: Assists, Steps(&[0, 1, 2, 3, 4, 5], ""), 0;
    Invincible invincible: Assists, Switch, 0;
    Timer timer: Speedrun, Switch, 0;
    Ghost ghost: Speedrun, Switch, 0;
    LiveSplit livesplit: Speedrun, Switch, 0;
    LiveSplitRuns livesplit_runs: Speedrun, Words(&["file", "level", "chapter", "game"]), 0;
}

impl Knob {
    pub fn label(self) -> String {
        text!(&format!("option-{}", self.spec().key))
    }

    /// Empty if it needs none.
    pub fn help(self) -> String {
        text::optional(&format!("option-{}.help", self.spec().key)).unwrap_or_default()
    }

    pub fn show(self, value: u16) -> String {
        let Spec { key, scale, .. } = self.spec();
        match scale {
            Scale::Switch => text!(if value == 0 { "option-off" } else { "option-on" }),
            Scale::Words(words) => text!(&format!("option-{key}.{}", words[usize::from(value)])),
            Scale::Steps(..) => text!(&format!("option-{key}.value"), value = value),
        }
    }
}

impl Scale {
    /// The values that the menu offers, in order.
    pub fn values(self) -> Vec<u16> {
        match self {
            Self::Switch => vec![0, 1],
            Self::Words(words) => (0..words.len() as u16).collect(),
            Self::Steps(steps, _) => steps.to_vec(),
        }
    }

    pub(super) fn to_toml(self, value: u16) -> toml::Value {
        match self {
            Self::Switch => (value == 1).into(),
            Self::Words(words) => words[usize::from(value)].into(),
            Self::Steps(..) => i64::from(value).into(),
        }
    }

    /// Lenient, since the file is edited by hand.
    pub(super) fn read(self, value: &toml::Value) -> Option<u16> {
        let text = unquoted(value).trim().to_lowercase();
        match self {
            Self::Switch => ["false", "true", "off", "on", "no", "yes", "0", "1"]
                .iter()
                .position(|word| *word == text)
                .map(|at| at as u16 % 2),
            Self::Words(words) => words.iter().position(|word| *word == text).map(|at| at as u16),
            Self::Steps(steps, unit) => {
                let number: f64 = text.trim_end_matches(unit).trim().parse().ok()?;
                (number.fract() == 0.0 && (f64::from(steps[0])..=f64::from(*steps.last()?)).contains(&number))
                    .then_some(number as u16)
            }
        }
    }

    pub(super) fn allowed(self) -> String {
        match self {
            Self::Switch => "true or false".into(),
            Self::Words(words) => format!("one of {words:?}"),
            Self::Steps(steps, _) => {
                format!("a whole number from {} to {}", steps[0], steps[steps.len() - 1])
            }
        }
    }
}
