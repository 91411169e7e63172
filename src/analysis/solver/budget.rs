//! What a search may spend. This is the only part of the solver that looks at the clock.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::platform::clock::Instant;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Of work: the waits between slices do not count.
    pub time: Duration,
    /// Bytes, for the guide and the search together.
    pub memory: usize,
    /// Gives up after this many states in a row have reached nowhere new, once the coarsest
    /// resolution is exhausted; sooner where the guide sees no way. With none, it goes on until the
    /// finest is.
    pub patience: Option<u64>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(60), memory: 900 << 20, patience: Some(200_000) }
    }
}

pub struct Budget {
    pub limits: Limits,
    /// Whether the guide may take its rough model for a large map. If not, it takes the full one wherever that fits in
    /// memory, and straight distance elsewhere.
    pub allows_rough_model: bool,
    began: Instant,
    nanoseconds_waited: AtomicU64,
}

impl Budget {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            allows_rough_model: true,
            began: Instant::now(),
            nanoseconds_waited: AtomicU64::new(0),
        }
    }

    pub fn without_rough_model(self) -> Self {
        Self { allows_rough_model: false, ..self }
    }

    pub fn time_left(&self) -> Duration {
        let waited = Duration::from_nanos(self.nanoseconds_waited.load(Ordering::Relaxed));
        self.limits.time.saturating_sub(self.began.elapsed().saturating_sub(waited))
    }

    pub fn is_out_of_time(&self) -> bool {
        self.time_left().is_zero()
    }

    /// Does `work`, with the clock stopped during its pauses.
    pub async fn spend_on<T>(&self, work: impl Future<Output = T>) -> T {
        let (mut work, mut paused) = (pin!(work), Instant::now());
        poll_fn(|context| {
            self.nanoseconds_waited.fetch_add(paused.elapsed().as_nanos() as u64, Ordering::Relaxed);
            let poll = work.as_mut().poll(context);
            paused = Instant::now();
            poll
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use std::task::{Context, Waker};

    use super::*;
    use crate::analysis::slices::pause;
    use crate::platform::clock::sleep;

    /// Both bounds hold however slow the machine is.
    #[test]
    fn work_counts_and_waiting_does_not() {
        let (began, limits) = (Instant::now(), Limits::default());
        let (budget, [worked, waited]) = (Budget::new(limits), [2, 20].map(Duration::from_millis));
        let mut work = pin!(budget.spend_on(async {
            sleep(worked);
            pause().await;
        }));
        let context = &mut Context::from_waker(Waker::noop());
        assert!(work.as_mut().poll(context).is_pending());
        sleep(waited);
        assert!(work.poll(context).is_ready());
        let spent = limits.time - budget.time_left();
        assert!((worked..=began.elapsed() - waited).contains(&spent), "{spent:?}");
    }
}
