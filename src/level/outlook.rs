//! What sets a level apart from others of its theme: the hour, the weather and the landmark.

use super::model::{Properties, given};
use super::problem::{Findings, Place, map_property_is, one_of};

pub const DAWN: &str = "dawn";
pub const WEATHER: &str = "weather";
pub const LANDMARK: &str = "landmark";
/// The word for the theme's own weather or landmark.
pub const USUAL: &str = "usual";

/// Each is drawn in `assets/source/landmarks`. There is a line for each theme, but any theme may show any.
#[rustfmt::skip]
pub const LANDMARKS: [&str; 48] = [
    "glasshouse", "oak", "windmill", "bridge", "carousel", "observatory",
    "hoist", "keys", "well", "still", "press", "toadstools",
    "engine", "hourglass", "drum", "balance", "orrery", "mainspring",
    "metronome", "bellows", "lyre", "horn", "clef", "violin",
    "lighthouse", "balloon", "weathercock", "carillon", "dome", "airship",
    "willow", "boathouse", "heron", "weir", "barge", "viaduct",
    "marquee", "bandstand", "helter-skelter", "booth", "striker", "swingboats",
    "staircase", "mirror", "colonnade", "chandelier", "fountain", "throne",
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// The hour, from the start of the night at 0 to sunrise at 1.
    pub dawn: f32,
    /// In place of the theme's.
    pub weather: Option<Weather>,
    /// One of [`LANDMARKS`], in place of the theme's.
    pub landmark: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weather {
    Clear,
    Snow,
    Blizzard,
    Sleet,
    Drips,
    Mist,
    Steam,
    Dust,
    Embers,
    Fireflies,
    Leaves,
    Feathers,
    Beams,
    Aurora,
    Confetti,
    Petals,
}

impl Weather {
    pub const ALL: [(&str, Self); 16] = [
        ("clear", Self::Clear),
        ("snow", Self::Snow),
        ("blizzard", Self::Blizzard),
        ("sleet", Self::Sleet),
        ("drips", Self::Drips),
        ("mist", Self::Mist),
        ("steam", Self::Steam),
        ("dust", Self::Dust),
        ("embers", Self::Embers),
        ("fireflies", Self::Fireflies),
        ("leaves", Self::Leaves),
        ("feathers", Self::Feathers),
        ("beams", Self::Beams),
        ("aurora", Self::Aurora),
        ("confetti", Self::Confetti),
        ("petals", Self::Petals),
    ];
}

impl Outlook {
    pub(super) fn new(properties: &Properties, findings: &mut Findings) -> Self {
        let dawn = given(properties, DAWN).and_then(|text| {
            let dawn = text.parse().ok().filter(|dawn| (0.0..=1.0).contains(dawn));
            if dawn.is_none() {
                findings.warning(&Place::File, map_property_is(DAWN, text), "make it a number from 0 to 1");
            }
            dawn
        });
        // Only advice: older maps were free to use these names.
        let mut choice = |name: &str, words: &[&str]| {
            let text = given(properties, name).filter(|text| !text.eq_ignore_ascii_case(USUAL))?;
            let index = words.iter().position(|word| word.eq_ignore_ascii_case(text));
            if index.is_none() {
                findings.advice(&Place::File, map_property_is(name, text), one_of(words));
            }
            index
        };
        Self {
            dawn: dawn.unwrap_or(0.0),
            weather: choice(WEATHER, &Weather::ALL.map(|(word, _)| word)).map(|index| Weather::ALL[index].1),
            landmark: choice(LANDMARK, &LANDMARKS).map(|index| LANDMARKS[index]),
        }
    }
}
