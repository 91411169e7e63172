//! Notices when files are saved. It watches their folders, since editors save by renaming.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

/// A save is several events. This lets most of them finish, and any later ones count as another save.
const SETTLING: Duration = Duration::from_millis(20);

pub struct Watcher {
    folders: RecommendedWatcher,
    events: Receiver<(Instant, Event)>,
    files: Vec<PathBuf>,
    touched: Option<Instant>,
}

impl Watcher {
    pub fn new() -> notify::Result<Self> {
        let (sender, events) = mpsc::channel();
        // Stamped as they come, so that a save settles during the frame in which it was made.
        let stamp =
            move |event: notify::Result<Event>| _ = event.map(|event| sender.send((Instant::now(), event)));
        Ok(Self { folders: notify::recommended_watcher(stamp)?, events, files: Vec::new(), touched: None })
    }

    /// Watches these in place of the earlier ones. They and their folders need not exist yet.
    pub fn follow<'a>(&mut self, files: impl IntoIterator<Item = &'a Path>) -> notify::Result<()> {
        // A link is changed by saving either it or what it leads to.
        let names = files.into_iter().flat_map(|file| [through_real_folder(file), file.canonicalize().ok()]);
        self.files = names.flatten().collect();
        let mut folders: Vec<&Path> =
            self.files.iter().filter_map(|file| file.ancestors().skip(1).find(|it| it.is_dir())).collect();
        folders.sort();
        folders.dedup();
        folders
            .into_iter()
            .map(|folder| self.folders.watch(folder, RecursiveMode::NonRecursive))
            .fold(Ok(()), Result::and)
    }

    /// True once for each save.
    pub fn has_news(&mut self) -> bool {
        let is_ours = |path: &PathBuf| self.files.iter().any(|file| file.starts_with(path));
        let matters =
            |event: &Event| event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(is_ours);
        for (time, _) in self.events.try_iter().filter(|(_, event)| matters(event)) {
            self.touched.get_or_insert(time);
        }
        self.touched.take_if(|touched| touched.elapsed() >= SETTLING).is_some()
    }
}

/// As events name it: from the real path of the nearest folder that exists.
fn through_real_folder(file: &Path) -> Option<PathBuf> {
    let file = std::path::absolute(file).ok()?;
    file.ancestors()
        .skip(1)
        .find_map(|folder| Some(folder.canonicalize().ok()?.join(file.strip_prefix(folder).ok()?)))
}
