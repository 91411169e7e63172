//! One level in play: why it is open, its attempt, and its tools.

mod draw;
mod frame;
mod input;
mod talk;
mod viewing;

use std::path::PathBuf;
use std::sync::{Arc, Weak};

use self::talk::Talks;
use super::devices::Buttons;
use super::feedback::Feedback;
use super::level_view::LevelView;
use super::review::Review;
use super::tools::{
    Designer, Ghosts, Guide, Help, Lab, Overlays, Overview, Practice, ProgressWriter, Recording, Reload,
    Stuck, TakeOver, Timer, Viewer,
};
use crate::analysis::lab::LabState;
use crate::level::Course;
use crate::menu::{Outcome, Playing};
use crate::replay::{Attempt, NamedRun, Reel, Replay, ReplayError};
use crate::sim::{Changes, Class, Input, ObjectId, Point};
use crate::store::{PackLevel, Store};
use crate::timing::{Category, Timing, carry_records};
use crate::view::PictureOptions;
use crate::view::ui::hud;

/// A map given on the command line. It saves no progress.
pub struct Visit {
    pub course: Arc<Course>,
    /// The command's, on top of the level's own tuning and the replay's.
    pub tuning: Changes,
    /// Where her feet start, if not at the spawn.
    pub start: Option<Point>,
    /// It opens with its playtest shown.
    pub is_playtested: bool,
    /// A run to show that has no file.
    pub replay: Option<Replay>,
    /// Or a file's, from its first part on `course`.
    pub replay_file: Option<Reel>,
    pub record: Option<PathBuf>,
    pub ghosts: Vec<NamedRun>,
}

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
    fn new(purpose: Purpose, attempt: Attempt) -> Self {
        Self {
            purpose,
            view: LevelView::new(&attempt),
            attempt,
            buttons: Buttons::default(),
            outcome: None,
            is_waiting: false,
            shows_fastest_of: None,
            age: 0,
            notes_until: 0,
            known_course: Weak::new(),
            timer: Timer::default(),
            ghosts: Ghosts::default(),
            guide: Guide::default(),
            stuck: Stuck::default(),
            reload: Reload::default(),
            recording: None,
            practice: None,
            overlays: None,
            help: None,
            talks: Talks::default(),
            last_review: None,
        }
    }

    pub fn in_pack(
        place: PackLevel,
        category: Category,
        slot: usize,
        course: Arc<Course>,
        store: &mut Store,
    ) -> Self {
        let tuning = store.settings.tuning(&category.tuning(&course.stage.standard));
        let mut attempt = Attempt::new(course, tuning);
        let progress = ProgressWriter::open(place, category, slot, &mut attempt, store);
        Self::new(Purpose::Pack(Box::new(progress)), attempt)
    }

    pub fn visiting(visit: Visit) -> Self {
        let on_course =
            |replay: Replay| Reel::new(replay.into(), vec![visit.course.clone()], visit.tuning.clone());
        let mut session = match visit.replay_file.or(visit.replay.map(on_course)) {
            Some(reel) => {
                let part = reel.part_on(&visit.course.file).unwrap_or(0);
                Self::viewing(reel, part)
            }
            None => {
                let tuning = visit.tuning.on(&visit.course.stage.standard);
                let designer = Box::new(Designer::starting_at(visit.start));
                Self {
                    practice: Some(Practice::at_hand()),
                    help: Some(Help::designing()),
                    reload: Reload::with_flags(visit.tuning),
                    ..Self::new(Purpose::Design(designer), Attempt::new(visit.course, tuning))
                }
            }
        };
        if let Purpose::Design(designer) = &mut session.purpose
            && visit.is_playtested
        {
            designer.playtest(session.view.picture(PictureOptions::default()), &session.attempt);
        }
        session.overlays = Some(Overlays::default());
        session.recording = visit.record.map(Recording::new);
        visit.ghosts.into_iter().for_each(|run| session.ghosts.add(run, &session.attempt.course));
        session
    }

    pub fn watching(replay: Replay, course: &Arc<Course>) -> Self {
        let (course, tuning) = (replay.course(course), Changes::default());
        let (replay, ghosts) = (Some(replay), Vec::new());
        Self::visiting(Visit {
            course,
            tuning,
            start: None,
            is_playtested: false,
            replay,
            replay_file: None,
            record: None,
            ghosts,
        })
    }

    pub fn racing(rival: NamedRun, course: Arc<Course>) -> Self {
        let tuning = course.stage.standard.clone();
        let mut session = Self::new(Purpose::Race, Attempt::new(course, tuning));
        session.ghosts.add(rival, &session.attempt.course);
        // The race starts with the player's first press.
        session.is_waiting = true;
        session
    }

    /// It has no banner, and nothing of it is saved.
    pub fn in_lab(mut lab: Lab, lab_state: &LabState) -> Self {
        let attempt = lab.start(None, lab_state);
        Self { age: hud::BANNER_TICKS as u32, ..Self::new(Purpose::Lab(Box::new(lab)), attempt) }
    }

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

    fn overview_mut(&mut self) -> Option<&mut Overview> {
        if let Purpose::Design(designer) = &mut self.purpose { designer.overview.as_mut() } else { None }
    }

    fn progress(&self) -> Option<&ProgressWriter> {
        if let Purpose::Pack(progress) = &self.purpose { Some(progress) } else { None }
    }

    /// Where in a pack the player has come from.
    pub fn listed_place(&self) -> Option<&PackLevel> {
        self.playing().place.or(self.shows_fastest_of.as_ref())
    }

    /// What is played in place of the buttons, from tick 1.
    pub fn script(&self) -> Option<&[Input]> {
        self.viewer().map(Viewer::inputs)
    }

    /// A replay has come to its end, and nobody has taken hold of it.
    pub fn has_shown_replay(&self) -> bool {
        self.viewer().is_some_and(|viewer| !viewer.lingers && viewer.is_on_last_part())
            && (self.has_run_out() || self.view.has_bowed())
    }

    /// The script has ended short of the exit.
    fn has_run_out(&self) -> bool {
        let state = &self.attempt.state;
        !state.is_finished() && self.script().is_some_and(|script| state.tick as usize >= script.len())
    }

    /// See [`crate::view::Moment::owned`].
    pub fn owned(&self) -> &[ObjectId] {
        self.progress().map_or(&[], |progress| &progress.owned)
    }

    pub fn notes(&self) -> Vec<bool> {
        self.playing().notes()
    }

    pub fn playing(&self) -> Playing<'_> {
        Playing {
            title: self.attempt.course.level.info.shown_title(),
            attempt: &self.attempt,
            owned: self.owned(),
            place: self.progress().map(|progress| &progress.place),
            category: self.progress().map(|progress| progress.category).unwrap_or_default(),
            fastest: self.progress().and_then(|progress| progress.fastest),
            is_replay: self.is_replay(),
            can_be_taken_over: self.viewer().is_some_and(|viewer| viewer.can_be_taken_over(&self.attempt)),
            is_taken_over: self.is_taken_over(),
            is_practice: self.attempt.is_practice(),
            is_timed: self.attempt.is_timed,
            has_lantern: self.attempt.state.scene.checkpoint.is_some() && !self.attempt.state.is_finished(),
            has_exit: self.attempt.course.stage.objects_of(Class::Exit).next().is_some(),
        }
    }

    /// Tells the tools of a new attempt: the first, a restart, or one carried over to an edited map.
    pub fn begin(&mut self, store: &mut Store, timing: &mut Timing, feedback: &mut Feedback) {
        self.follow_course(store);
        // First, since it may move her, and the run is then not timed.
        if let Purpose::Design(designer) = &mut self.purpose {
            designer.begin(&mut self.attempt, feedback);
        }
        let (is_live, place) = (!self.is_replay(), self.playing().place.cloned());
        let place = place.as_ref().zip(Some(self.playing().category));
        self.timer.begin(&mut self.attempt, place, is_live, timing, store, feedback);
        self.talks.interrupt();
        self.ghosts.begin(&self.attempt);
        self.reload.begin(&self.attempt.course, feedback);
        (self.guide, self.stuck) = Default::default();
        match &mut self.purpose {
            Purpose::Replay(viewer) => viewer.follow_file(feedback),
            Purpose::Lab(lab) => lab.begin(&mut self.attempt),
            Purpose::Pack(_) | Purpose::Design(_) | Purpose::TakeOver(_) | Purpose::Race => {}
        }
        if let Some(practice) = &self.practice {
            practice.begin(&mut self.attempt);
        }
        self.view.catch_up(&self.attempt);
    }

    fn follow_course(&mut self, store: &mut Store) {
        let course = &self.attempt.course;
        if self.known_course.as_ptr() == Arc::as_ptr(course) {
            return;
        }
        match &mut self.purpose {
            Purpose::Pack(progress) => progress.follow_course(course, store),
            // An edit in mid-run is not timed, and the next may come before any run is.
            Purpose::Design(_) if self.attempt.state.tick == 0 => carry_records(course, store),
            Purpose::Race => carry_records(course, store),
            Purpose::Design(_) | Purpose::Replay(_) | Purpose::TakeOver(_) | Purpose::Lab(_) => return,
        }
        self.known_course = Arc::downgrade(course);
    }

    fn start_afresh(&mut self, attempt: Attempt) {
        self.view.begin(&attempt);
        (self.attempt, self.outcome) = (attempt, None);
        self.buttons.lock();
    }

    pub fn restart(&mut self, store: &mut Store, timing: &mut Timing, feedback: &mut Feedback) {
        self.timer.give_up(&self.attempt, timing, &store.records, feedback);
        let mut attempt = match &mut self.purpose {
            Purpose::Replay(viewer) => viewer.start_of(0),
            Purpose::TakeOver(take_over) => {
                self.is_waiting = true;
                take_over.again(&self.attempt)
            }
            _ => self.attempt.again_on(&self.attempt.course),
        };
        if let Purpose::Pack(progress) = &mut self.purpose {
            progress.restart(&self.attempt, store);
            let tuning = store.settings.tuning(&progress.category.tuning(&attempt.course.stage.standard));
            attempt = Attempt::new(attempt.course, tuning);
        }
        self.start_afresh(attempt);
        self.begin(store, timing, feedback);
    }

    /// From the next restart on.
    pub fn choose_category(&mut self, category: Category) {
        if let Purpose::Pack(progress) = &mut self.purpose {
            progress.category = category;
        }
    }

    /// For the rest of the session.
    pub fn practise(&mut self) {
        self.practice.insert(Practice::throughout()).begin(&mut self.attempt);
        (self.overlays, self.help) = (Some(Overlays::with_readout()), Some(Help::practising()));
    }

    pub fn show_way(&mut self) {
        self.attempt.assists.insert("guide");
        self.guide.ask(&self.attempt);
    }

    pub fn skip(&mut self, store: &mut Store) {
        if let Purpose::Pack(progress) = &mut self.purpose {
            progress.skip(store);
        }
    }

    /// Takes up a change of the Lab's station or tuning.
    pub fn follow_lab(&mut self, lab_state: &LabState) {
        if let Purpose::Lab(lab) = &mut self.purpose
            && let Some(attempt) = lab.catch_up(&self.attempt, lab_state)
        {
            self.start_afresh(attempt);
        }
    }

    pub fn close(mut self, store: &mut Store) -> Result<(), ReplayError> {
        if let Purpose::Pack(progress) = &mut self.purpose {
            progress.close(store);
        }
        self.recording.map_or(Ok(()), |recording| recording.close(&self.attempt))
    }
}
