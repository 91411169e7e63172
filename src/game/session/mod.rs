//! One level in play: why it is open, its attempt, and its tools.

mod attempts;
mod draw;
mod frame;
mod input;
mod opening;
mod talk;
mod viewing;

use std::sync::Weak;

pub use self::opening::Visit;
use self::talk::Talks;
use super::devices::Buttons;
use super::level_view::LevelView;
use super::review::Review;
use super::tools::{
    Designer, Ghosts, Guide, Help, Lab, Overlays, Overview, Practice, ProgressWriter, Recording, Reload,
    Stuck, TakeOver, Timer, Viewer,
};
use crate::level::Course;
use crate::menu::{Outcome, Playing};
use crate::replay::Attempt;
use crate::sim::ObjectId;
use crate::store::PackLevel;

/// Why the level is open, with the tool that goes with that.
pub enum Purpose {
    /// The campaign or a custom level: what happens is saved.
    Pack(Box<ProgressWriter>),
    Design(Box<Designer>),
    Replay(Box<Viewer>),
    /// A replay that the player plays on from. It sets no record.
    TakeOver(Box<TakeOver>),
    Lab(Box<Lab>),
    /// Against a run that was shared. It may set a record, but is no part of a save.
    Race,
}

impl Purpose {
    fn progress(&self) -> Option<&ProgressWriter> {
        if let Self::Pack(progress) = self { Some(progress) } else { None }
    }
}

pub struct Session {
    pub purpose: Purpose,
    pub attempt: Attempt,
    pub view: LevelView,
    buttons: Buttons,
    /// Set on the tick of the finish.
    pub outcome: Option<Outcome>,
    /// It stands still, with no menu over it, until the next press.
    pub is_waiting: bool,
    /// The level of a pack that this replay was opened from.
    pub shows_fastest_of: Option<PackLevel>,
    /// Ticks since the level opened, and the tick until which the notes are shown.
    age: u32,
    notes_until: u32,

    /// The course that the records and the save were last brought up to date with.
    known_course: Weak<Course>,
    timer: Timer,
    pub ghosts: Ghosts,
    pub guide: Guide,
    pub stuck: Stuck,
    pub reload: Reload,
    recording: Option<Recording>,
    pub practice: Option<Practice>,
    overlays: Option<Overlays>,
    help: Option<Help>,
    talks: Talks,
    /// Opened again with no new measuring, if the run is the same.
    pub last_review: Option<Box<Review>>,
}

impl Session {
    pub fn is_replay(&self) -> bool {
        matches!(self.purpose, Purpose::Replay(_))
    }

    pub fn is_designing(&self) -> bool {
        matches!(self.purpose, Purpose::Design(_))
    }

    pub fn is_in_lab(&self) -> bool {
        matches!(self.purpose, Purpose::Lab(_))
    }

    pub fn overview(&self) -> Option<&Overview> {
        if let Purpose::Design(designer) = &self.purpose { designer.overview.as_ref() } else { None }
    }

    /// Where in a pack the player has come from.
    pub fn listed_place(&self) -> Option<&PackLevel> {
        self.playing().place.or(self.shows_fastest_of.as_ref())
    }

    /// See [`crate::view::Moment::owned`].
    pub fn owned(&self) -> &[ObjectId] {
        self.purpose.progress().map_or(&[], |progress| &progress.owned)
    }

    pub fn notes(&self) -> Vec<bool> {
        self.playing().notes()
    }

    pub fn playing(&self) -> Playing<'_> {
        let progress = self.purpose.progress();
        Playing {
            attempt: &self.attempt,
            owned: self.owned(),
            place: progress.map(|progress| &progress.place),
            category: progress.map(|progress| progress.category).unwrap_or_default(),
            fastest: progress.and_then(|progress| progress.fastest),
            is_replay: self.is_replay(),
            can_be_taken_over: self.viewer().is_some_and(|viewer| viewer.can_be_taken_over(&self.attempt)),
            is_taken_over: self.is_taken_over(),
        }
    }
}
