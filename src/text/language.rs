//! The languages, and the one that is in use.

use std::cell::Cell;

use crate::assets::have_arrived;
use crate::platform::locale;

/// Each tag, with the language's name for itself. `.ci/glyphs` reads this too.
const LANGUAGES: [(&str, &str); 4] =
    [("en", "English"), ("ja", "日本語"), ("ko", "한국어"), ("zh", "简体中文")];
/// Those that have a file or a folder for each language, named by its tag.
const FOLDERS: [&str; 5] = [
    "assets/text",
    "assets/glyphs",
    "assets/lab/translations",
    "assets/story/translations",
    "levels/translations",
];

thread_local! {
    /// Only the thread that draws leaves English, so neither a command nor a test depends on the machine.
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub const COUNT: usize = LANGUAGES.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0
    }

    pub const fn tag(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub const fn own_name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// For a message that says what is allowed.
    pub fn tags() -> String {
        LANGUAGES.map(|(tag, _)| tag).join(", ")
    }

    /// Of a tag or a locale, such as `ja`, `zh-Hans` or `ko_KR.UTF-8`.
    pub fn named(locale: &str) -> Option<Self> {
        let tag = locale.trim().split(['-', '_', '.']).next()?;
        Self::all().find(|it| it.tag().eq_ignore_ascii_case(tag))
    }

    pub fn of_system() -> Self {
        Self::first_of(&locale::preferred())
    }

    fn first_of(locales: &[String]) -> Self {
        let is_plain = |locale: &str| ["C", "POSIX"].contains(&locale);
        locales.iter().find_map(|it| Self::named(if is_plain(it) { "en" } else { it })).unwrap_or_default()
    }

    /// The next in the list or the one before, going round.
    pub const fn beside(self, is_after: bool) -> Self {
        Self((self.0 + if is_after { 1 } else { Self::COUNT - 1 }) % Self::COUNT)
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// A page has to fetch its files first, so this is asked each frame.
    pub fn take_up(self) {
        let is_here = || {
            let own = FOLDERS.map(|folder| have_arrived(&format!("{folder}/{}", self.tag())));
            have_arrived(super::glyph_sheet::COMMON) && !own.contains(&false)
        };
        if self != Self::current() && (self == Self::ENGLISH || is_here()) {
            CURRENT.set(self);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_of_the_systems_languages_that_the_game_has_is_taken() {
        for (locales, tag) in [
            ("fr-FR ko_KR.UTF-8 en", "ko"),
            ("zh-Hans-CN", "zh"),
            ("C ja-JP", "en"),
            ("kok", "en"),
            ("", "en"),
        ] {
            assert_eq!(Language::first_of(&Vec::from_iter(locales.split(' ').map(String::from))).tag(), tag);
        }
    }
}
