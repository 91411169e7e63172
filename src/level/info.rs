//! What a map says about itself in its properties.

use super::intended_skips::{self, IntendedSkips};
use super::medals::{AUTHOR_TIME, MEDALS, MedalTimes, time_in};
use super::model::{Properties, given};
use super::music::{self, Piece};
use super::outlook::{self, Outlook};
use super::pack::Membership;
use super::problem::{Findings, Place, map_property_is, near_miss, one_of, quoted};
use super::translations::Translations;
use crate::assets::Location;

pub const NAMES: [&str; 13] = [
    "title",
    "idea",
    "theme",
    "music",
    outlook::DAWN,
    outlook::WEATHER,
    outlook::LANDMARK,
    AUTHOR_TIME,
    "gold",
    "silver",
    "bronze",
    "tuning",
    intended_skips::KEY,
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Info {
    /// The file's name if the map has none.
    pub title: String,
    pub idea: Option<String>,
    pub theme: Option<Theme>,
    /// The map's, or else its chapter's. With none, its theme's tune plays.
    pub music: Option<Piece>,
    pub outlook: Outlook,
    pub medals: MedalTimes,
    pub intended_skips: IntendedSkips,
    /// Its pack's, or those beside it.
    pub translations: Translations,
}

macro_rules! themes {
    ($($(#[$attribute:meta])* $theme:ident = $name:literal,)*) => {
        /// The setting of a chapter. `view::themes` draws it, and its tune and its arrival share its name.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum Theme {
            $($(#[$attribute])* $theme,)*
        }

        impl Theme {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$theme),*];

            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

themes! {
    #[default]
    Garden = "garden",
    Cellar = "cellar",
    Gearworks = "gearworks",
    Loft = "loft",
    Belfry = "belfry",
    Mill = "mill",
    Fair = "fair",
    Palace = "palace",
    Spring = "spring",
}

impl Theme {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name().eq_ignore_ascii_case(name.trim()))
    }
}

impl Info {
    /// In the player's language.
    pub fn shown_title(&self) -> &str {
        self.translations.of(&self.title)
    }

    pub(super) fn new(
        file: &Location,
        properties: &Properties,
        membership: &Membership,
        findings: &mut Findings,
    ) -> Self {
        warn_of_misspellings(properties, findings);
        let text = |name: &str| given(properties, name);
        // Only a warning: a map made for another game may use these names for its own ends.
        let theme = text("theme").and_then(|text| {
            let theme = Theme::named(text);
            if theme.is_none() {
                findings.warning(
                    &Place::File,
                    map_property_is("theme", text),
                    one_of(&Theme::ALL.map(Theme::name)),
                );
            }
            theme
        });
        let music = text(music::KEY).and_then(|name| {
            let piece = Piece::named(name, "the map property music", file, Place::File);
            piece.map_err(|problem| findings.warnings.push(problem)).ok()
        });
        let stem = || file.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self {
            title: text("title").map_or_else(stem, String::from),
            idea: text("idea").map(String::from),
            theme,
            music: music.or_else(|| membership.music(file)),
            outlook: Outlook::new(properties, findings),
            medals: MedalTimes::read(properties, findings),
            intended_skips: IntendedSkips::read(text(intended_skips::KEY).unwrap_or_default(), findings),
            translations: Translations::of_map(file, membership.list()),
        }
    }
}

fn warn_of_misspellings(properties: &Properties, findings: &mut Findings) {
    for (name, value) in properties {
        // Renamed, it must neither replace a value nor be a time that stops the map from playing.
        let fits = |meant: &&str| {
            properties.get(*meant).is_none_or(|set| !is_setting(meant, set))
                && (!MEDALS.contains(meant) || value.trim().is_empty() || time_in(value).is_some())
        };
        // Many words are as near to the later names, and older maps were free to use them.
        let is_likely = |meant: &&str| {
            ![AUTHOR_TIME, outlook::WEATHER, outlook::LANDMARK].contains(meant)
                && (*meant != "tuning" || value.contains('='))
        };
        if let Some(meant) = near_miss(name, NAMES).filter(fits).filter(is_likely) {
            let cause = format!("the map property {} means nothing to the game", quoted(name));
            findings.warning(&Place::File, cause, format!("did you mean \"{meant}\"?"));
        }
    }
}

/// Whether a map would be any different for having this property.
pub(super) fn is_setting(name: &str, value: &str) -> bool {
    let is_usual = match name {
        "theme" => Theme::named(value) == Some(Theme::default()),
        outlook::WEATHER | outlook::LANDMARK => value == outlook::USUAL,
        _ => false,
    };
    NAMES.contains(&name) && !value.trim().is_empty() && time_in(value) != Some(0.0) && !is_usual
}
