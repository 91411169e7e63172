//! A session for each purpose, with the tools that it begins with.

use std::path::PathBuf;
use std::sync::{Arc, Weak};

use super::talk::Talks;
use super::{Purpose, Session};
use crate::analysis::lab::LabState;
use crate::game::devices::Buttons;
use crate::game::level_view::LevelView;
use crate::game::tools::{
    Designer, Ghosts, Guide, Help, Lab, Overlays, Practice, ProgressWriter, Recording, Reload, Stuck, Timer,
    Viewer,
};
use crate::level::Course;
use crate::replay::{Attempt, NamedRun, Reel, Replay};
use crate::sim::{Changes, Point};
use crate::store::{PackLevel, Store};
use crate::timing::Category;
use crate::view::PictureOptions;
use crate::view::ui::hud;

/// A map given on the command line. It saves no progress.
pub struct Visit {
    pub course: Arc<Course>,
    /// The command's, on top of the level's own.
    pub tuning: Changes,
    /// Where her feet start, if not at the spawn.
    pub start: Option<Point>,
    /// It opens with its playtest shown.
    pub is_playtested: bool,
    /// Shown from its first part on `course`.
    pub replay: Option<Reel>,
    pub record: Option<PathBuf>,
    pub ghosts: Vec<NamedRun>,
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
        let (progress, attempt) = ProgressWriter::open(place, category, slot, course, store);
        Self::new(Purpose::Pack(Box::new(progress)), attempt)
    }

    pub fn visiting(visit: Visit) -> Self {
        let mut session = match visit.replay {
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
                    overlays: Some(Overlays::default()),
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
        session.recording = visit.record.map(Recording::new);
        visit.ghosts.into_iter().for_each(|run| session.ghosts.add(run, &session.attempt.course));
        session
    }

    /// From the start of `part`.
    pub fn viewing(reel: Reel, part: usize) -> Self {
        let (viewer, attempt) = Viewer::open(reel, part);
        let session = Self::new(Purpose::Replay(Box::new(viewer)), attempt);
        Self { help: Some(Help::viewing()), overlays: Some(Overlays::default()), ..session }
    }

    /// A run that has no file.
    pub fn watching(replay: Replay, course: &Arc<Course>) -> Self {
        let courses = vec![replay.course(course)];
        Self::viewing(Reel::new(replay.into(), courses, Changes::default()), 0)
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
}
