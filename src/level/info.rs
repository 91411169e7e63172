//! What a map says about itself in its properties.

use std::path::Path;

use super::model::Properties;
use super::problem::{Findings, Place, near_miss, quoted};
use crate::assets::Location;

const NAMES: [&str; 7] = ["title", "idea", "theme", "music", "gold", "silver", "bronze"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Info {
    /// The file's name if the map has none.
    pub title: String,
    pub idea: Option<String>,
    pub theme: Option<String>,
    pub music: Option<String>,
    pub medals: MedalTimes,
}

/// The slowest time, in seconds, that earns each medal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MedalTimes {
    pub gold: Option<f32>,
    pub silver: Option<f32>,
    pub bronze: Option<f32>,
}

impl Info {
    pub(super) fn new(file: &Location, properties: &Properties, findings: &mut Findings) -> Self {
        for name in properties.keys() {
            if let Some(meant) = near_miss(name, NAMES) {
                let cause = format!("the map property {} means nothing to the game", quoted(name));
                findings.warning(&Place::File, cause, format!("did you mean \"{meant}\"?"));
            }
        }
        let text = |name: &str| properties.get(name).map(|text| text.trim()).filter(|text| !text.is_empty());
        let mut seconds = |name: &str| {
            let text = text(name)?;
            let time = text.parse().ok().filter(|time| (0.0..f32::INFINITY).contains(time));
            if time.is_none() {
                let cause = format!("the map property {name} is {}", quoted(text));
                findings.error(&Place::File, cause, "make it a time in seconds, such as 24.5");
            }
            // Tiled starts a new number at zero.
            time.filter(|time| *time > 0.0)
        };
        let stem =
            || Path::new(&file.to_string()).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self {
            title: text("title").map_or_else(stem, String::from),
            idea: text("idea").map(String::from),
            theme: text("theme").map(str::to_lowercase),
            music: text("music").map(str::to_lowercase),
            medals: MedalTimes {
                gold: seconds("gold"),
                silver: seconds("silver"),
                bronze: seconds("bronze"),
            },
        }
    }
}
