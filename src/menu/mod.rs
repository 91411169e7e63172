//! The screens round the game, as a state machine: [`Nav`] in, [`Command`] out. It has no window.

mod page;
mod pages;
mod stack;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use page::{Choice, Layout, Page, Row, VISIBLE_ROWS};
pub use pages::lab::{LabCommand, LabScreen};
pub use pages::{
    Award, CategoryList, FastestCommand, MapProgress, Outcome, Question, RunCommand, RunTable, Share, Shelf,
    Stop, costume_name, credits_of, ends_chapter, icon_of, tally,
};
pub use stack::{Menu, MenuSound};

use crate::analysis::lab::LabState;
use crate::level::{CustomLevels, Pack, Theme};
use crate::platform::{Control, Device};
use crate::replay::Attempt;
use crate::sim::{Class, ObjectId};
use crate::store::{Action, Costume, Group, Knob, PackLevel, Progress, Store};
use crate::text::Language;
use crate::timing::{Category, Timing};

#[derive(Clone, Debug)]
pub enum Screen {
    Title,
    Slots,
    Erase,
    Confirm(Question),
    Chapter(Arc<Pack>, usize),
    /// After its last level, on the world map.
    ChapterEnd(PackLevel),
    Wardrobe,
    Custom(Arc<CustomLevels>),
    Shelf(Arc<Shelf>),
    Lab(LabScreen),
    Pause,
    Results(Outcome),
    /// Before a timed run.
    Categories(Arc<CategoryList>),
    Fastest,
    /// After a chapter or game run.
    RunResults,
    RunSplits,
    /// After a shared run: how it went if it reached the exit, and any doubt about it.
    Watched(Option<Outcome>, Option<String>),
    ShareRun,
    MoveSaves,
    Options,
    Group(Group),
    Controls(Device),
    /// After the ending.
    Totals(Arc<Pack>),
    Credits,
    /// A page of a pack's own.
    PackCredits(Arc<Pack>, usize),
    Notice(String),
}

impl Screen {
    /// The chapter in whose look and to whose music it is shown.
    pub fn chapter(&self) -> Option<(&Pack, usize)> {
        match self {
            Self::Chapter(pack, chapter) => Some((pack, *chapter)),
            Self::Categories(list) => Some((&list.first.pack, list.first.chapter)),
            _ => None,
        }
    }
}

/// What the player does to a menu, on any device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    /// The pointer is over this row.
    Point(usize),
    /// A control that is pressed while one is being asked for.
    Capture(Control),
    /// A click on its name.
    Pick(Language),
}

/// What a menu asks of the game.
#[derive(Clone, Debug)]
pub enum Command {
    /// Straight into the level that this save has got to.
    Continue(usize),
    ChooseSlot(usize),
    EraseSlot(usize),
    ListCustom,
    /// The keepsakes of a pack, in the look and to the tune of one of its chapters.
    OpenShelf(Arc<Pack>, Theme),
    Wear(Costume),
    Lab(LabCommand),
    /// From its saved checkpoint, if it has one.
    Start(PackLevel),
    /// The opening scene, and then this level.
    Begin(PackLevel),
    /// The ending of this level's pack.
    Ending(PackLevel),
    Run(RunCommand),
    Fastest(FastestCommand),
    ExportSplits,
    Resume,
    Retry,
    Restart,
    ShowWay,
    Practise,
    Skip,
    /// On from a finished level.
    GoOn,
    /// Looks over the finished run.
    Review(Topic),
    /// Plays the level against the replay that is shown.
    Race,
    TakeOver,
    HandBack,
    Share(Share),
    Leave,
    Set(Knob, u16),
    SetLanguage(Language),
    Toggle(Action, Control),
    ResetControls(Device),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Windows,
    Coach,
}

/// What the screens show.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub store: &'a Store,
    pub lab: &'a LabState,
    pub timing: &'a Timing,
    pub slot: usize,
    pub has_title: bool,
    pub last_played: Option<usize>,
    /// The one last used.
    pub device: Device,
    pub language: Language,
    pub playing: Option<Playing<'a>>,
}

#[derive(Clone, Copy)]
pub struct Playing<'a> {
    pub attempt: &'a Attempt,
    /// The notes and keepsakes that the save had when it began.
    pub owned: &'a [ObjectId],
    /// None where no progress is saved.
    pub place: Option<&'a PackLevel>,
    pub category: Category,
    /// The ticks of the fastest known route, in a pack that has one.
    pub fastest: Option<u32>,
    pub is_replay: bool,
    pub can_be_taken_over: bool,
    pub is_taken_over: bool,
}

impl<'a> Playing<'a> {
    pub fn title(&self) -> &'a str {
        self.attempt.course.level.info.shown_title()
    }

    /// One is lit, and she is still on her way.
    pub fn has_lantern(&self) -> bool {
        self.attempt.state.scene.checkpoint.is_some() && !self.attempt.state.is_finished()
    }

    /// For each note from the left, whether this attempt or the save has it.
    pub fn notes(&self) -> Vec<bool> {
        let notes = self.attempt.course.stage.objects_of(Class::Note).zip(self.attempt.notes());
        notes.map(|((id, _), is_banked)| is_banked || self.owned.contains(&id)).collect()
    }
}

impl<'a> Context<'a> {
    pub fn save(&self, pack: &Pack) -> &'a Progress {
        if pack.is_campaign() { &self.store.slots[self.slot] } else { &self.store.custom }
    }

    /// Whether a chapter or game run is under way.
    pub fn is_in_run(&self) -> bool {
        self.timing.marathon.as_ref().is_some_and(|marathon| !marathon.watch.is_finished())
    }

    /// Whether Restart takes more than a press: it would cost a lantern, and the player is racing no timer.
    pub fn guards_restart(&self) -> bool {
        let settings = &self.store.settings;
        let is_for_record = self.is_in_run() || self.playing.is_some_and(|it| it.category != Category::Any);
        let shows_time = is_for_record || settings.is_on(Knob::Timer) || settings.is_on(Knob::LiveSplit);
        self.playing.is_some_and(|playing| {
            playing.has_lantern()
                && !(playing.is_replay
                    || playing.attempt.is_practice()
                    || playing.attempt.is_timed && shows_time)
        })
    }

    pub fn prompt(&self, action: Action) -> String {
        self.store.settings.bindings.prompt(action, self.device)
    }
}
