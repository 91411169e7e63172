//! Every number that shapes the movement, declared once with its default, range and meaning.

mod changes;
mod file;
mod value;
mod versions;

use thiserror::Error;

pub use changes::Changes;
pub use value::Curve;
use value::Setting;

pub const MOST_AIR_JUMPS: u8 = 99;
/// In ticks.
pub const WIDEST_WINDOW: u8 = 60;

macro_rules! tuning {
    ($(#[doc = $doc:literal] $name:ident: $kind:ty = $default:expr, $range:expr;)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Tuning {
            $(#[doc = $doc] pub $name: $kind,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        pub const KEYS: &[Key] = &[$(Key {
            name: stringify!($name),
            doc: $doc.trim_ascii(),
            get: |tuning| tuning.$name.to_string(),
            set: |tuning, text| <$kind>::read(text, $range).map(|value| tuning.$name = value).is_some(),
            turn: |tuning, is_up| tuning.$name = tuning.$name.turned(is_up, $default, $range),
            allowed: || <$kind>::describe($range),
        },)*];
    };
}

tuning! {
    /// Top running speed, in tiles a second.
    run_speed: f32 = 9.0, 0.5..=60.0;
    /// Ticks to reach it on the ground.
    run_ticks: f32 = 5.0, 1.0..=120.0;
    /// Ticks to reach it in the air.
    air_run_ticks: f32 = 8.0, 1.0..=120.0;
    /// Ticks to lose it.
    stop_ticks: f32 = 4.0, 1.0..=120.0;
    /// The share of the usual grip that ice has.
    ice_grip: f32 = 0.15, 0.01..=1.0;
    /// Downward speed while grounded, in tiles a second.
    stick_speed: f32 = 0.8, 0.0..=10.0;
    /// The highest step that she walks up, in tiles.
    step_height: f32 = 0.375, 0.0..=1.25;
    /// The shape of the rise and the fall.
    curve: Curve = Curve::Quadratic, ();
    /// The apex of a full hold, in tiles.
    jump_height: f32 = 3.76, 0.1..=32.0;
    /// Seconds before a release has any effect.
    min_jump_time: f32 = 0.03, 0.0..=2.0;
    /// The g of the quadratic curve, where speed changes by g t².
    gravity: f32 = 120.0, 10.0..=2000.0;
    /// The g of the ballistic curve, where speed changes by g t.
    ballistic_gravity: f32 = 30.0, 2.0..=500.0;
    /// The fastest fall, in tiles a second.
    max_fall_speed: f32 = 26.0, 1.0..=240.0;
    /// Jumps in the air between landings.
    air_jumps: u8 = 1, 0..=MOST_AIR_JUMPS;
    /// The height of an air jump, as a share of `jump_height`.
    air_jump_ratio: f32 = 0.5, 0.05..=2.0;
    /// Ticks after leaving a floor in which a press is still a ground jump.
    coyote_ticks: u8 = 6, 0..=WIDEST_WINDOW;
    /// Ticks before landing in which a press is kept for the landing.
    buffer_ticks: u8 = 6, 0..=WIDEST_WINDOW;
    /// How far below a ledge her feet may be and still be lifted onto it, in tiles.
    ledge_nudge: f32 = 0.5, 0.0..=1.25;
    /// How far a ceiling corner may overlap her and still be slid round, in tiles.
    corner_nudge: f32 = 0.375, 0.0..=0.75;
    /// Hazards and pits give air jumps in place of death.
    invincible: bool = false, ();
    /// She can earn speed above a run, and keep it.
    skates: bool = false, ();
    /// Top speed on skates, in tiles a second.
    skate_speed: f32 = 18.0, 0.5..=60.0;
    /// Speed lost each second of a glide, on floor other than ice.
    glide_drag: f32 = 6.0, 0.0..=120.0;
    /// Ticks to stop from `skate_speed`.
    brake_ticks: f32 = 8.0, 1.0..=120.0;
    /// Ticks either side of landing a spin in which a jump is a combination.
    combination_ticks: u8 = 6, 0..=30;
    /// The speed that a combination needs, as a share of `run_speed`.
    combination_pace: f32 = 0.75, 0.1..=2.0;
    /// The speed that it adds, in tiles a second.
    combination_gain: f32 = 3.0, 0.0..=30.0;
    /// What a tile of descent adds to the square of her speed on skates.
    slope_gain: f32 = 60.0, 0.0..=600.0;
    /// The share of her upward speed on a ramp that she leaves it with.
    ramp_lift: f32 = 1.0, 0.0..=2.0;
}

pub struct Key {
    pub name: &'static str,
    pub doc: &'static str,
    pub get: fn(&Tuning) -> String,
    set: fn(&mut Tuning, &str) -> bool,
    /// One notch up (true) or down, within its range.
    pub turn: fn(&mut Tuning, bool),
    /// The values that it takes, in words.
    pub allowed: fn() -> String,
}

pub const PRESETS: [&str; 3] = ["standard", "strict", "raw"];

#[derive(Debug, Error, PartialEq)]
pub enum TuningError {
    #[error("there is no tuning key `{key}`; the nearest is `{nearest}`")]
    UnknownKey { key: String, nearest: &'static str },
    #[error("`{key}` cannot be `{value}`; it takes {allowed}")]
    WrongValue { key: &'static str, value: String, allowed: String },
    #[error("there is no preset `{0}`; the presets are {list}", list = PRESETS.join(", "))]
    UnknownPreset(String),
    #[error("`{0}` is not a setting; write KEY=VALUE, such as jump_height=4")]
    NotASetting(String),
    #[error("line {line}: {cause}")]
    InFile { line: usize, cause: String },
}

impl Tuning {
    /// Applies `KEY=VALUE`.
    #[cfg(any(test, feature = "internals"))]
    pub fn assign(&mut self, setting: &str) -> Result<(), TuningError> {
        let mut changes = Changes::default();
        changes.add_setting(setting).map(|()| changes.apply(self, &Self::default()))
    }

    /// `KEY=VALUE` for each key that differs from `base`.
    pub fn changes_from(&self, base: &Self) -> Vec<String> {
        Changes::between(base, self).entries()
    }
}
