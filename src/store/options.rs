//! Every option, declared once for the settings file and for the menus.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Display,
    Sound,
    Comfort,
    Gamepad,
    Assists,
    Speedrun,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Switch,
    /// The value is an index into these.
    Words(&'static [&'static str]),
    /// The menu goes through these, with this unit. The file may hold any number in their range.
    Steps(&'static [u16], &'static str),
}

pub struct Spec {
    pub key: &'static str,
    pub group: Group,
    pub label: &'static str,
    pub help: &'static str,
    pub scale: Scale,
    pub default: u16,
}

const PERCENT: Scale = Scale::Steps(&[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100], "%");

macro_rules! knobs {
    ($($knob:ident $key:ident: $group:ident, $label:literal, $scale:expr, $default:literal, $help:literal;)*) => {
        /// One option.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Knob { $($knob,)* }

        impl Knob {
            pub const ALL: &[Self] = &[$(Self::$knob,)*];

            pub const fn spec(self) -> Spec {
                use Scale::*;
                match self {
                    $(Self::$knob => Spec {
                        key: stringify!($key), group: Group::$group, label: $label, help: $help, scale: $scale, default: $default,
                    },)*
                }
            }
        }
    };
}

knobs! {
    Fullscreen fullscreen: Display, "Fullscreen", Switch, 0, "F11 does this too.";
    WindowScale scale: Display, "Window size", Steps(&[1, 2, 3, 4, 5, 6, 7, 8], "×"), 4, "Times 320 × 180.";
    Vsync vsync: Display, "Vsync", Switch, 1, "Takes effect when the game next starts.";
    FrameCap frame_cap: Display, "Frame cap", Steps(&[30, 60, 120, 144, 165, 240, 360], " fps"), 240, "The game plays the same at any frame rate.";
    MasterVolume master_volume: Sound, "Everything", PERCENT, 100, "";
    MusicVolume music_volume: Sound, "Music", PERCENT, 100, "";
    EffectsVolume effects_volume: Sound, "Effects", PERCENT, 100, "";
    Shake shake: Comfort, "Screen shake", Words(&["off", "reduced", "full"]), 2, "";
    HeadBob head_bob: Comfort, "Head bob", Switch, 1, "The picture sways a little as she runs.";
    Afterimages afterimages: Comfort, "Afterimages", Switch, 1, "The trail that she leaves in the air.";
    Flashes flashes: Comfort, "Flashes", Switch, 1, "Lightning and other sudden light.";
    HighContrast high_contrast: Comfort, "High contrast", Switch, 0, "Darkens the distance and outlines her.";
    DeadZone dead_zone: Gamepad, "Dead zone", Steps(&[10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80], "%"), 35, "How far the stick moves before it counts.";
    Rumble rumble: Gamepad, "Rumble", Switch, 1, "";
    Speed speed: Assists, "Game speed", Steps(&[50, 60, 70, 80, 90, 100], "%"), 100, "Every jump is the same, with more time for it.";
    WideTiming wide_timing: Assists, "Wider timing", Switch, 0, "A jump may come twice as early or late.";
    ExtraAirJumps extra_air_jumps: Assists, "Extra air jumps", Steps(&[0, 1, 2, 3, 4, 5], ""), 0, "More spins before she has to land.";
    Invincible invincible: Assists, "Invincible", Switch, 0, "Nothing hurts her, and pits throw her back.";
    Timer timer: Speedrun, "Timer", Switch, 0, "Shows the time and your splits while you play.";
    Ghost ghost: Speedrun, "Ghost", Switch, 0, "Your best run dances beside you.";
    LiveSplit livesplit: Speedrun, "LiveSplit", Switch, 0, "Drives its TCP server. The address is in settings.toml.";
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

    pub fn show(self, value: u16) -> String {
        match self {
            Self::Switch => ["off", "on"][usize::from(value)].into(),
            Self::Words(words) => words[usize::from(value)].into(),
            Self::Steps(_, unit) => format!("{value}{unit}"),
        }
    }

    pub(super) fn to_toml(self, value: u16) -> toml::Value {
        match self {
            Self::Switch => (value == 1).into(),
            Self::Words(_) => self.show(value).into(),
            Self::Steps(..) => i64::from(value).into(),
        }
    }

    /// Lenient, since the file is edited by hand.
    pub(super) fn read(self, value: &toml::Value) -> Option<u16> {
        let text = value.as_str().map_or_else(|| value.to_string(), String::from).trim().to_lowercase();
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
