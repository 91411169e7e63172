//! Short pieces of work. With one thread, each is done when it is asked for.

use std::cell::RefCell;
use std::collections::VecDeque;

pub struct Worker<Request, Answer> {
    work: RefCell<Box<dyn FnMut(Request) -> Answer>>,
    answers: RefCell<VecDeque<Answer>>,
}

impl<Request, Answer> Worker<Request, Answer> {
    pub fn start(work: impl FnMut(Request) -> Answer + 'static) -> Self {
        Self { work: RefCell::new(Box::new(work)), answers: RefCell::default() }
    }

    pub fn ask(&self, request: Request) {
        let answer = self.work.borrow_mut()(request);
        self.answers.borrow_mut().push_back(answer);
    }

    /// Oldest first.
    pub fn answers(&self) -> impl Iterator<Item = Answer> {
        std::iter::from_fn(|| self.answers.borrow_mut().pop_front())
    }

    pub fn finish(self) -> Vec<Answer> {
        self.answers.take().into()
    }
}
