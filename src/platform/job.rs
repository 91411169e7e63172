//! One long computation, which never holds up a frame.
//!
//! The computation is a future that waits for nothing, and returns `Pending` between slices of its work.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::task::{Context, Poll, Waker};
use std::thread;
use std::time::Duration;

use super::clock::Instant;

/// What a job with no thread of its own takes from each frame.
const SHARE_OF_A_FRAME: Duration = Duration::from_millis(4);

/// Dropping it stops the work at the end of a slice, and does not wait.
pub struct Job<T>(Runner<T>);

/// The computation panicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobFailed;

enum Runner<T> {
    /// The thread works for as long as `_wanted` exists.
    OwnThreads {
        outcome: Receiver<Result<T, JobFailed>>,
        _wanted: Arc<()>,
    },
    Caller(Work<T>),
    Finished,
}

type Work<T> = Pin<Box<dyn Future<Output = T>>>;

impl<T: Send + 'static> Job<T> {
    /// On every core but one, which is left for the frames. With no threads, [`Self::poll`] does the work.
    pub fn start(work: impl AsyncFnOnce() -> T + Send + 'static) -> Self {
        let threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(threads).build() else {
            return Self::on_this_thread(work);
        };
        let ((sender, outcome), wanted) = (mpsc::channel(), Arc::new(()));
        let owner = Arc::downgrade(&wanted);
        pool.spawn(move || {
            if let Some(outcome) = work_while(&mut boxed(work), || owner.strong_count() > 0) {
                let _ = sender.send(outcome);
            }
        });
        Self(Runner::OwnThreads { outcome, _wanted: wanted })
    }

    fn on_this_thread(work: impl AsyncFnOnce() -> T + 'static) -> Self {
        Self(Runner::Caller(boxed(work)))
    }

    /// To be called once a frame. It gives the outcome once, and None before and after.
    pub fn poll(&mut self) -> Option<Result<T, JobFailed>> {
        let outcome = match &mut self.0 {
            Runner::OwnThreads { outcome, .. } => outcome.try_recv().ok(),
            Runner::Caller(work) => {
                let began = Instant::now();
                work_while(work, || began.elapsed() < SHARE_OF_A_FRAME)
            }
            Runner::Finished => None,
        }?;
        self.0 = Runner::Finished;
        Some(outcome)
    }
}

fn boxed<T>(work: impl AsyncFnOnce() -> T + 'static) -> Work<T> {
    Box::pin(async { work().await })
}

/// Does at least one slice. None if there is more to do.
fn work_while<T>(work: &mut Work<T>, goes_on: impl Fn() -> bool) -> Option<Result<T, JobFailed>> {
    let mut context = Context::from_waker(Waker::noop());
    loop {
        match catch_unwind(AssertUnwindSafe(|| work.as_mut().poll(&mut context))) {
            Ok(Poll::Pending) if goes_on() => {}
            Ok(Poll::Pending) => return None,
            Ok(Poll::Ready(answer)) => return Some(Ok(answer)),
            Err(_) => return Some(Err(JobFailed)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::future::pending;
    use std::sync::mpsc::RecvTimeoutError;

    use super::*;

    /// Only so that a fault ends the test.
    const PATIENCE: Duration = Duration::from_secs(60);

    fn outcome<T: Send + 'static>(job: &mut Job<T>) -> Result<T, JobFailed> {
        let began = Instant::now();
        let polls = std::iter::repeat_with(|| (thread::yield_now(), job.poll()).1);
        polls.take_while(|_| began.elapsed() < PATIENCE).flatten().next().expect("the job ends")
    }

    #[test]
    fn the_answer_comes_once_from_the_thread_that_was_asked_for() {
        let work = async || thread::current().id();
        for (mut job, is_here) in [(Job::start(work), false), (Job::on_this_thread(work), true)] {
            assert_eq!(outcome(&mut job).map(|id| id == thread::current().id()), Ok(is_here));
            assert_eq!(job.poll(), None);
        }
    }

    #[test]
    fn a_panic_is_a_failure() {
        let work = async || assert_eq!(1 + 1, 3);
        for mut job in [Job::start(work), Job::on_this_thread(work)] {
            assert_eq!(outcome(&mut job), Err(JobFailed));
            assert_eq!(job.poll(), None);
        }
    }

    #[test]
    fn endless_work_lets_frames_go_on_and_stops_when_it_is_dropped() {
        for start in [Job::start, Job::on_this_thread] {
            let (sender, signs) = mpsc::channel();
            let mut job = start(async move || {
                sender.send("begun").unwrap();
                pending::<()>().await;
            });
            assert_eq!(job.poll(), None);
            assert_eq!(signs.recv_timeout(PATIENCE), Ok("begun"));
            drop(job);
            assert_eq!(signs.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
        }
    }
}
