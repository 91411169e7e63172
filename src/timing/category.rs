//! The kinds of run that have records of their own.

use crate::level::Card;
use crate::replay::Attempt;
use crate::sim::{Class, Stage, State, Tuning};
use crate::store::Store;
use crate::text::text;

/// The level that ends the first act.
const EARNS_SKATES: &str = "belfry-finale";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Category {
    #[default]
    Any,
    /// Each level's notes are banked in the attempt that leaves it.
    AllNotes,
    /// No death, retry or restart.
    Deathless,
    /// In each level that is on foot otherwise.
    Skates,
}

/// What a level's categories depend on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Features {
    has_notes: bool,
    is_on_foot: bool,
}

impl Features {
    pub fn of_stage(stage: &Stage) -> Self {
        Self { has_notes: stage.objects_of(Class::Note).next().is_some(), is_on_foot: !stage.standard.skates }
    }

    pub fn of_card(card: &Card) -> Self {
        Self { has_notes: !card.notes.is_empty(), is_on_foot: !card.standard.skates }
    }

    pub fn has(self, category: Category) -> bool {
        match category {
            Category::AllNotes => self.has_notes,
            Category::Skates => self.is_on_foot,
            Category::Any | Category::Deathless => true,
        }
    }
}

/// In any save, since records belong to the player.
pub fn has_earned_skates(store: &Store) -> bool {
    store.slots.iter().any(|save| save.level(EARNS_SKATES).finished)
}

pub(super) fn has_all_notes(state: &State, stage: &Stage) -> bool {
    state.scene.notes_banked(stage) == stage.objects_of(Class::Note).count()
}

impl Category {
    pub const ALL: [Self; 4] = [Self::Any, Self::AllNotes, Self::Deathless, Self::Skates];

    /// As replays and commands spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::AllNotes => "all-notes",
            Self::Deathless => "deathless",
            Self::Skates => "skates",
        }
    }

    /// As the titles of records have it.
    pub const fn in_words(self) -> &'static str {
        match self {
            Self::AllNotes => "all notes",
            Self::Skates => "on skates",
            Self::Any | Self::Deathless => self.name(),
        }
    }

    /// By either spelling, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let letters = |name: &str| name.to_lowercase().replace(['-', '_', ' ', '%'], "");
        Self::ALL.into_iter().find(|it| [it.name(), it.in_words()].map(letters).contains(&letters(name)))
    }

    pub fn label(self) -> String {
        text!("category", category = self.name())
    }

    /// Skates are told by a key's tuning, so that their record is that of `--set skates=true`.
    pub(super) const fn in_keys(self) -> &'static str {
        if matches!(self, Self::Any | Self::Skates) { "" } else { self.name() }
    }

    /// False where it would be the same as any.
    pub fn applies_to(self, stage: &Stage) -> bool {
        Features::of_stage(stage).has(self)
    }

    /// What it is played with, in a level whose `own` tuning this is.
    pub fn tuning(self, own: &Tuning) -> Tuning {
        Tuning { skates: own.skates || self == Self::Skates, ..own.clone() }
    }

    /// Whether a level that has gone like this so far can be no part of such a run.
    pub(super) fn is_broken_by(self, Attempt { state, course, .. }: &Attempt) -> bool {
        match self {
            Self::AllNotes => state.is_finished() && !has_all_notes(state, &course.stage),
            Self::Deathless => state.deaths > 0,
            Self::Any | Self::Skates => false,
        }
    }
}
