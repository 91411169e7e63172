//! A value that is kept in a file. Changes show at once, and reach the disk off the frame's path.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::document::{Attachment, Document, Format, Loaded};
use crate::platform::Worker;
use crate::platform::clock::Instant;
use crate::text::Notice;

/// Between tries of a write that failed, so that it is made good soon after the disk has room.
const RETRY_TIME: Duration = Duration::from_secs(2);

/// With the file that goes with it, if any does.
type Change<T> = (Box<dyn Fn(&mut T) + Send>, Option<Attachment<T>>);

pub struct Stored<T> {
    value: T,
    document: Document,
    /// Why the file could not be used when it was opened, such as its being from a newer version.
    pub refusal: Option<Notice>,
    notices: Vec<Notice>,
    changes_sent: usize,
    /// The latest for each path, which may not have reached the disk.
    attached: BTreeMap<PathBuf, Arc<str>>,
    writer: Option<Writer<T>>,
    failed_at: Option<Instant>,
}

/// How a write went.
struct Report<T> {
    /// What the file holds, and the number of changes that have been written in all.
    written: Option<(T, usize)>,
    notices: Vec<Notice>,
    has_failed: bool,
}

struct Writer<T> {
    /// Shared, so that all the changes made during one write go together in the next.
    waiting: Arc<Mutex<Vec<Change<T>>>>,
    worker: Worker<(), Option<Report<T>>>,
}

impl<T: Format> Stored<T> {
    pub(super) fn open(path: PathBuf) -> Self {
        let document = Document(path);
        let Loaded { value, mut notices, refusal } = document.load();
        notices.extend(refusal.clone());
        let (changes_sent, attached, writer, failed_at) = Default::default();
        Self { value, document, refusal, notices, changes_sent, attached, writer, failed_at }
    }

    pub(super) fn path(&self) -> &Path {
        &self.document.0
    }

    /// `change` is also applied to what the file holds by then, which another copy of the game may have
    /// added to. So it should say what happened, rather than copy a whole value in.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        self.change_with(None, change);
    }

    /// As [`Self::change`]. The attachment is written with it, or not at all.
    pub fn change_with(
        &mut self,
        attachment: Option<Attachment<T>>,
        change: impl Fn(&mut T) + Send + 'static,
    ) {
        change(&mut self.value);
        self.changes_sent += 1;
        let wanted = attachment.iter().filter(|it| (it.is_wanted)(&self.value));
        self.attached.extend(wanted.map(|it| (it.path.clone(), it.text.clone())));
        let writer = self.writer.get_or_insert_with(|| Writer::start(self.document.clone()));
        writer.write((Box::new(change), attachment));
    }

    /// The text that was last attached for `path` in this sitting.
    pub fn attached(&self, path: &Path) -> Option<&str> {
        self.attached.get(path).map(Deref::deref)
    }

    /// Also tries a failed write again, when that is due.
    pub fn notices(&mut self) -> Vec<Notice> {
        if let Some(Writer { worker, .. }) = &self.writer {
            for Report { written, notices, has_failed } in worker.answers().flatten() {
                self.notices.extend(notices);
                self.failed_at = has_failed.then(Instant::now);
                if let Some((value, _)) = written.filter(|(_, covered)| *covered == self.changes_sent) {
                    self.value = value;
                }
            }
            if self.failed_at.take_if(|time| time.elapsed() >= RETRY_TIME).is_some() {
                worker.ask(());
            }
        }
        std::mem::take(&mut self.notices)
    }
}

impl<T: Format> Writer<T> {
    fn start(document: Document) -> Self {
        let waiting = Arc::<Mutex<Vec<Change<T>>>>::default();
        // Changes and attachments whose write failed are kept, and go with the next one.
        let (inbox, mut changes, mut attachments) =
            (waiting.clone(), Vec::new(), Vec::<Attachment<T>>::new());
        let (mut count, mut last_told) = (0, Vec::new());
        let worker = Worker::start(move |()| {
            for (change, attachment) in inbox.lock().ok()?.drain(..) {
                changes.push(change);
                attachments.extend(attachment);
            }
            if changes.is_empty() && attachments.is_empty() {
                return None;
            }
            let apply = |value: &mut T| changes.iter().for_each(|change| change(value));
            let (written, told) = match document.update(apply, &mut attachments) {
                Ok(Loaded { value, notices, .. }) => {
                    count += std::mem::take(&mut changes).len();
                    (Some((value, count)), notices)
                }
                Err(failure) => (None, vec![failure]),
            };
            let has_failed = written.is_none() || !attachments.is_empty();
            let notices = told.iter().filter(|notice| !last_told.contains(*notice)).cloned().collect();
            last_told = if has_failed { told } else { Vec::new() };
            Some(Report { written, notices, has_failed })
        });
        Self { waiting, worker }
    }

    fn write(&self, change: Change<T>) {
        if let Ok(mut waiting) = self.waiting.lock() {
            waiting.push(change);
        }
        self.worker.ask(());
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> Stored<T> {
    /// Waits for the last write. If it failed, gives what there is to tell.
    pub(super) fn flush(&mut self) -> Result<(), Vec<Notice>> {
        let Some(Writer { worker, .. }) = self.writer.take() else { return Ok(()) };
        // One more try for changes whose write failed.
        worker.ask(());
        let reports: Vec<Report<T>> = worker.finish().into_iter().flatten().collect();
        let has_failed = reports.last().is_some_and(|report| report.has_failed);
        self.notices.extend(reports.into_iter().flat_map(|report| report.notices));
        if has_failed { Err(std::mem::take(&mut self.notices)) } else { Ok(()) }
    }
}

impl<T> Drop for Stored<T> {
    fn drop(&mut self) {
        _ = self.flush();
    }
}
