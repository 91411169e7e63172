//! The dancer's costumes, and what earns each in a save of the campaign.

use super::{LevelProgress, Progress};
use crate::level::{Entry, Medal, Pack};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Costume {
    #[default]
    MusicBox,
    Robin,
    BlackSwan,
    Gilt,
    Snowdrop,
    Mouse,
    Tin,
    Evensong,
    Rime,
    Kingfisher,
    Harlequin,
    April,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// This many levels with gold or better.
    Golds(usize),
    /// Each level of this chapter but its encore, in one run or in many.
    Deathless(usize),
}

impl Costume {
    pub const ALL: [Self; 12] = [
        Self::MusicBox,
        Self::Robin,
        Self::BlackSwan,
        Self::Gilt,
        Self::Snowdrop,
        Self::Mouse,
        Self::Tin,
        Self::Evensong,
        Self::Rime,
        Self::Kingfisher,
        Self::Harlequin,
        Self::April,
    ];

    /// In saves and in the keys of its words.
    pub fn name(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; Costume::ALL.len()] = [
            "music-box", "robin", "black-swan", "gilt", "snowdrop", "mouse", "tin", "evensong", "rime",
            "kingfisher", "harlequin", "april",
        ];
        NAMES[self as usize]
    }

    pub fn feat(self) -> Option<Feat> {
        Some(match self {
            Self::MusicBox => return None,
            Self::Robin => Feat::Golds(3),
            Self::BlackSwan => Feat::Golds(15),
            Self::Gilt => Feat::Golds(35),
            Self::Snowdrop => Feat::Deathless(0),
            Self::Mouse => Feat::Deathless(1),
            Self::Tin => Feat::Deathless(2),
            Self::Evensong => Feat::Deathless(3),
            Self::Rime => Feat::Deathless(4),
            Self::Kingfisher => Feat::Deathless(5),
            Self::Harlequin => Feat::Deathless(6),
            Self::April => Feat::Deathless(7),
        })
    }

    pub fn worn_in(save: &Progress) -> Self {
        Self::ALL.into_iter().find(|it| save.costume.as_deref() == Some(it.name())).unwrap_or_default()
    }

    pub fn is_earned(self, campaign: &Pack, save: &Progress) -> bool {
        self.feat().map(|feat| feat.progress(campaign, save)).is_none_or(|[done, needed]| done >= needed)
    }
}

impl Feat {
    /// The levels that count, and how many it takes.
    pub fn progress(self, pack: &Pack, save: &Progress) -> [usize; 2] {
        match self {
            Self::Golds(needed) => [golds(pack.levels(), save), needed],
            Self::Deathless(chapter) => {
                let levels = pack.chapters.get(chapter).into_iter().flat_map(|it| &it.levels);
                let main = levels.filter(|level| level.encore_notes.is_none());
                let done = main.clone().filter(|level| save.level(&level.key).is_deathless());
                [done.count(), main.count().max(1)]
            }
        }
    }
}

/// It reads only the maps that have been finished.
fn golds<'a>(levels: impl Iterator<Item = &'a Entry>, save: &Progress) -> usize {
    let finished = levels.filter(|level| save.level(&level.key).finished);
    let medals = finished.filter_map(|level| save.level(&level.key).best_medal(level.card().ok()?));
    medals.filter(|medal| *medal >= Medal::Gold).count()
}

impl LevelProgress {
    /// An older save does not say, but a time with no assists on a level where she never died shows it.
    pub fn is_deathless(&self) -> bool {
        self.deathless || self.deaths == 0 && self.times.iter().any(|time| !time.assisted)
    }

    pub fn count_death(&mut self) {
        (self.deathless, self.deaths) = (self.is_deathless(), self.deaths.saturating_add(1));
    }
}
