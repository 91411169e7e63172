//! Playing on from a tick of a replay. The result is always a new file, so no earlier version is ever lost.

use std::io;
use std::path::{Path, PathBuf};

use super::{Recording, Viewer};
use crate::assets::Location;
use crate::game::feedback::Feedback;
use crate::platform::files;
use crate::platform::page::WEB_PAGE;
use crate::platform::terminal::say;
use crate::replay::{Attempt, MadeBy, Origin, ReplayText};
use crate::store::Folders;
use crate::text::{notice, text};
use crate::view::Canvas;
use crate::view::aids::panels;

const LABEL: &str = "edited";

pub struct TakeOver {
    pub viewer: Box<Viewer>,
    /// That of `--record`, which waits for the result.
    pub recording: Option<Recording>,
    /// The tick that a restart goes back to.
    from: u32,
}

impl TakeOver {
    pub fn new(mut viewer: Box<Viewer>, recording: Option<Recording>, attempt: &mut Attempt) -> Self {
        if attempt.state.is_finished() {
            viewer.move_on(attempt);
        }
        viewer.let_go();
        let mut take_over = Self { viewer, recording, from: attempt.state.tick };
        *attempt = take_over.again(attempt);
        take_over
    }

    /// As it was when it was taken over.
    pub fn again(&mut self, now: &Attempt) -> Attempt {
        self.viewer.follow_map(now);
        let mut attempt = self.viewer.reel.parts[self.viewer.part].at(self.from);
        (attempt.shown, attempt.origin) = (None, Origin::by(MadeBy::Edited));
        attempt.practise();
        attempt
    }

    /// Saves the run if it is a new one, and has the viewer show it.
    pub fn end(&mut self, attempt: &mut Attempt, folders: &Folders, feedback: &mut Feedback) {
        self.viewer.follow_map(attempt);
        self.viewer.hold();
        let (reel, part) = (&self.viewer.reel, self.viewer.part);
        let (played, old) = (attempt.clone(), reel.parts[part].end().inputs());
        *attempt = reel.parts[part].at(played.state.tick);
        if old.starts_with(played.inputs()) {
            return;
        }
        let text_for = |path: &Path| reel.spliced(part, &played, MadeBy::Edited, path);
        let (path, saved) = save(reel.source.file.as_ref(), &played, folders, text_for);
        let (file, name) =
            (path.display().to_string(), path.file_name().unwrap_or_default().display().to_string());
        let words = |file: String| match &saved {
            Ok(()) => notice!("take-over-saved", file = file),
            Err(error) => notice!("take-over-unsaved", file = file, cause = error.to_string()),
        };
        say(words(file.clone()));
        let is_beside =
            reel.source.file.as_ref().is_some_and(|source| source.path().parent() == path.parent());
        feedback.show(words(if is_beside || WEB_PAGE.is_some() { name } else { file }).shown());

        let source =
            ReplayText::read(text_for(&path), &Location::Disk(path)).map_err(|error| error.to_string());
        // The old one would take the new file for an edit.
        (*attempt, self.viewer.watcher) = (played, None);
        self.viewer.errors = Vec::from_iter(source.and_then(|it| self.viewer.show(it, attempt)).err());
    }

    pub fn draw(&self, screen: Canvas) {
        panels::status(screen, &text!("take-over-from", tick = self.from), 1);
    }
}

/// Beside `source`, or where that cannot be, among the player's files. A web page downloads it.
fn save(
    source: Option<&Location>,
    played: &Attempt,
    folders: &Folders,
    text_for: impl Fn(&Path) -> String,
) -> (PathBuf, io::Result<()>) {
    let original = without_label(source.unwrap_or(&played.course.file).path());
    let write = |original: &Path| loop {
        let path = files::unused_name(original, LABEL, "replay");
        match files::write_new(&path, text_for(&path).as_bytes()) {
            // Another copy of the game has just taken the name.
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            written => return (path, written),
        }
    };
    let name = Path::new(original.file_name().unwrap_or_default());
    if let Some(page) = WEB_PAGE {
        let path = name.with_extension(format!("{LABEL}.replay"));
        page.download(&path.to_string_lossy(), text_for(&path).as_bytes());
        return (path, Ok(()));
    }
    let beside = matches!(source, Some(Location::Disk(_))).then(|| write(&original));
    beside.filter(|(_, written)| written.is_ok()).unwrap_or_else(|| {
        let folder = folders.data.join("replays");
        // If the folder cannot be made, the write says why.
        let _ = files::make_folder(&folder);
        write(&folder.join(name))
    })
}

/// `run.edited-2.replay` gives `run.replay`, so that labels do not pile up.
fn without_label(file: PathBuf) -> PathBuf {
    let stem = file.with_extension("");
    let number = stem.extension().and_then(|it| it.to_str()?.strip_prefix(LABEL)?.strip_prefix('-'));
    if number.is_some_and(|it| it.parse::<u32>().is_ok()) { stem } else { file }
}
