//! Long work in slices, so that it can share a thread with the frames.
//!
//! Such work is an `async fn` that waits for nothing, and pauses at least every millisecond or so.
//! [`crate::platform::Job`] runs it in the game, and `block_on` elsewhere. Pauses never change a result.

use std::future::poll_fn;
use std::task::Poll;

pub use pollster::block_on;
use rayon::prelude::*;

/// A loop over ticks pauses this often.
pub const TICKS_A_SLICE: usize = 512;
/// Threads do not pause, so each is handed only this many shares at once.
const SHARES_A_THREAD: usize = 64;

/// Told the share of the work that is done, from 0 to 1, and from any thread.
pub type OnProgress<'a> = &'a (dyn Fn(f32) + Sync);

/// From inside the pool, sharing out a batch does not put this thread to sleep.
pub fn block_on_pool<T: Send>(work: impl AsyncFnOnce() -> T + Send) -> T {
    rayon::scope(|_| block_on(work()))
}

pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|context| {
        if std::mem::replace(&mut has_paused, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

/// For a loop whose turns are too short to pause after each.
#[inline]
pub async fn pause_every(turns: usize, turn: usize) {
    if turn.is_multiple_of(turns) {
        pause().await;
    }
}

/// What `work` makes of each item, in order. A thread of the current rayon pool takes `share` at a time.
pub async fn map<I: Sync, T: Send>(items: &[I], share: usize, work: impl AsyncFn(&I) -> T + Sync) -> Vec<T> {
    let (threads, mut results) = (rayon::current_num_threads(), Vec::with_capacity(items.len()));
    if threads == 1 {
        for item in items {
            results.push(work(item).await);
            pause().await;
        }
    } else {
        for part in items.chunks(share * SHARES_A_THREAD * threads) {
            let part = part.par_iter().with_min_len(share).with_max_len(share);
            results.par_extend(part.map(|item| block_on(work(item))));
            pause().await;
        }
    }
    results
}

/// The first of a short list that passes `test`. It is shared out as in [`map`].
pub async fn find<I: Sync>(items: &[I], share: usize, test: impl AsyncFn(&I) -> bool + Sync) -> Option<&I> {
    if rayon::current_num_threads() > 1 {
        pause().await;
        return items.par_iter().with_min_len(share).find_first(|item| block_on(test(item)));
    }
    for item in items {
        pause().await;
        if test(item).await {
            return Some(item);
        }
    }
    None
}

/// Does `work` as a game with no threads would. Returns its result, and the ticks played in each slice.
#[cfg(test)]
pub fn on_one_thread<T: Send>(work: impl AsyncFnOnce() -> T + Send) -> (T, Vec<usize>) {
    use std::task::{Context, Waker};

    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
        let (mut work, mut slices) = (std::pin::pin!(work()), Vec::new());
        loop {
            let poll = work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
            slices.push(crate::sim::TICKS_PLAYED.take());
            if let Poll::Ready(result) = poll {
                return (result, slices);
            }
        }
    })
}
