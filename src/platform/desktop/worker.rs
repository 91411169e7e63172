//! Short pieces of work, done in order and off the frame's path.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

/// Dropping it does not wait.
pub struct Worker<Request, Answer> {
    requests: Sender<Request>,
    answers: Receiver<Answer>,
    thread: JoinHandle<()>,
}

impl<Request: Send + 'static, Answer: Send + 'static> Worker<Request, Answer> {
    pub fn start(mut work: impl FnMut(Request) -> Answer + Send + 'static) -> Self {
        let ((requests, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || inbox.iter().for_each(|request| _ = outbox.send(work(request))));
        Self { requests, answers, thread }
    }
}

impl<Request, Answer> Worker<Request, Answer> {
    pub fn ask(&self, request: Request) {
        let _ = self.requests.send(request);
    }

    /// Those that are ready, oldest first.
    pub fn answers(&self) -> impl Iterator<Item = Answer> {
        self.answers.try_iter()
    }

    /// Waits until all that was asked has been done, and gives the answers that are left.
    pub fn finish(self) -> Vec<Answer> {
        drop(self.requests);
        let _ = self.thread.join();
        self.answers.try_iter().collect()
    }
}
