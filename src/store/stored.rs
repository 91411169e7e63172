//! A value that is kept in a file. Changes show at once, and reach the disk off the frame's path.

use std::ops::Deref;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::document::{Document, Format, Loaded};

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

struct Writer<T> {
    changes: Sender<Change<T>>,
    /// With the number of changes that each report covers.
    reports: Receiver<(usize, Result<Loaded<T>, String>)>,
    thread: JoinHandle<()>,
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
        let writer = self.writer.get_or_insert_with(|| Writer::start(self.document.clone()));
        let _ = writer.changes.send(Box::new(change));
    }

    pub fn notices(&mut self) -> Vec<String> {
        for (covered, report) in self.writer.iter().flat_map(|writer| writer.reports.try_iter()) {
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
        let (changes, inbox) = mpsc::channel::<Change<T>>();
        let (outbox, reports) = mpsc::channel();
        let thread = thread::spawn(move || {
            // Changes whose write failed are kept, and go with the next one, or when the game closes.
            let (mut unwritten, mut written, mut last_failure) = (Vec::new(), 0, None);
            loop {
                let next = inbox.recv().ok();
                let is_closing = next.is_none();
                unwritten.extend(next.into_iter().chain(inbox.try_iter()));
                if !unwritten.is_empty() {
                    let report = document.update(|value| unwritten.iter().for_each(|change| change(value)));
                    if report.is_ok() {
                        written += std::mem::take(&mut unwritten).len();
                    }
                    let failure = report.as_ref().err().cloned();
                    if failure.is_none() || failure != last_failure {
                        let _ = outbox.send((written, report));
                    }
                    last_failure = failure;
                }
                if is_closing {
                    return;
                }
            }
        });
        Self { changes, reports, thread }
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
        if let Some(Writer { changes, thread, .. }) = self.writer.take() {
            drop(changes);
            let _ = thread.join();
        }
    }
}
