//! Who or what made a run, and how long it really took. Anyone can type these lines, so they prove nothing.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MadeBy {
    Player,
    Solver,
    Improve,
    Edited,
}

impl MadeBy {
    pub(super) const ALL: [Self; 4] = [Self::Player, Self::Solver, Self::Improve, Self::Edited];

    /// As a replay spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Solver => "solver",
            Self::Improve => "improve",
            Self::Edited => "edited",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Origin {
    pub made_by: Option<MadeBy>,
    pub author: Option<String>,
    /// By the clock, from the first tick to the last.
    pub real_seconds: Option<f64>,
    pub pauses: Option<u32>,
}

impl Origin {
    pub fn by(made_by: MadeBy) -> Self {
        Self { made_by: Some(made_by), ..Self::default() }
    }

    /// With what it leaves out taken from `other`.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            made_by: self.made_by.or(other.made_by),
            author: self.author.or(other.author),
            real_seconds: self.real_seconds.or(other.real_seconds),
            pauses: self.pauses.or(other.pauses),
        }
    }

    /// What holds for each level of a run too.
    pub(super) fn maker(&self) -> Self {
        Self { real_seconds: None, pauses: None, ..self.clone() }
    }

    /// Of one run after another. It says only what both do.
    pub(super) fn then(self, next: Self) -> Self {
        Self {
            made_by: self.made_by.filter(|_| self.made_by == next.made_by),
            author: self.author.filter(|name| Some(name) == next.author.as_ref()),
            real_seconds: self.real_seconds.zip(next.real_seconds).map(|(first, second)| first + second),
            pauses: self.pauses.zip(next.pauses).map(|(first, second)| first.saturating_add(second)),
        }
    }
}
