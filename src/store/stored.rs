//! A value that is kept in a file. Changes show at once, and reach the disk off the frame's path.

use std::ops::Deref;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::document::{Document, Format, Loaded};
use crate::platform::Worker;

type Change<T> = Box<dyn Fn(&mut T) + Send>;

pub struct Stored<T> {
    value: T,
    document: Document,
    /// Why the file could not be used when it was opened, such as its being from a newer version.
    pub refusal: Option<String>,
    notices: Vec<String>,
    changes_sent: usize,
    writer: Option<Writer<T>>,
}

/// How a write went, with the number of changes that have been written in all.
type Report<T> = (usize, Result<Loaded<T>, String>);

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
        Self { value, document, refusal, notices, changes_sent: 0, writer: None }
    }

    /// `change` is also applied to what the file holds by then, which another copy of the game may have
    /// added to. So it should say what happened, rather than copy a whole value in.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        self.changes_sent += 1;
        self.writer.get_or_insert_with(|| Writer::start(self.document.clone())).write(Box::new(change));
    }

    pub fn notices(&mut self) -> Vec<String> {
        for (covered, report) in self.writer.iter().flat_map(|writer| writer.worker.answers()).flatten() {
            match report {
                Ok(loaded) => {
                    self.notices.extend(loaded.notices);
                    if covered == self.changes_sent {
                        self.value = loaded.value;
                    }
                }
                Err(failure) => self.notices.push(failure),
            }
        }
        std::mem::take(&mut self.notices)
    }
}

impl<T: Format> Writer<T> {
    fn start(document: Document) -> Self {
        let waiting = Arc::<Mutex<Vec<Change<T>>>>::default();
        // Changes whose write failed are kept, and go with the next one.
        let (inbox, mut unwritten, mut written, mut last_failure) = (waiting.clone(), Vec::new(), 0, None);
        let worker = Worker::start(move |()| {
            unwritten.append(&mut *inbox.lock().ok()?);
            if unwritten.is_empty() {
                return None;
            }
            let report = document.update(|value| unwritten.iter().for_each(|change| change(value)));
            if report.is_ok() {
                written += std::mem::take(&mut unwritten).len();
            }
            let failure = report.as_ref().err().cloned();
            let is_news = failure.is_none() || failure != last_failure;
            last_failure = failure;
            is_news.then_some((written, report))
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

/// Waits for the last write.
impl<T> Drop for Stored<T> {
    fn drop(&mut self) {
        if let Some(Writer { worker, .. }) = self.writer.take() {
            // One more try for changes whose write failed.
            worker.ask(());
            worker.finish();
        }
    }
}
