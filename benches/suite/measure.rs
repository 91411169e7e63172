//! Timing, counting allocations, and printing figures.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fmt::Display;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// The sum over `jobs` of the median time of each.
///
/// A short job is seldom interrupted, so a busy machine matters little. The jobs take turns, so that the
/// processor cannot learn the branches of one by heart.
pub fn median_time<Job, Answer>(runs: usize, jobs: &[Job], work: impl Fn(&Job) -> Answer) -> Duration {
    let mut times = vec![Vec::with_capacity(runs); jobs.len()];
    for _ in 0..runs {
        for (job, times) in jobs.iter().zip(&mut times) {
            let start = Instant::now();
            black_box(work(black_box(job)));
            times.push(start.elapsed());
        }
    }
    times.iter_mut().map(|times| *times.select_nth_unstable(runs / 2).1).sum()
}

pub fn figure(label: &str, value: impl Display) {
    println!("  {label:<43} {value}");
}

/// How many times `work` allocates or reallocates on this thread.
pub fn allocations(work: impl FnOnce()) -> u64 {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

/// The most that `work` holds on the heap at once, on this thread.
pub fn peak_bytes(work: impl FnOnce()) -> isize {
    HELD.set((0, 0));
    work();
    HELD.get().1
}

fn hold(bytes: isize) {
    let (now, peak) = HELD.get();
    HELD.set((now + bytes, peak.max(now + bytes)));
}

thread_local! {
    // Not shared, so that counting does not slow a subject that runs on all cores.
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
    /// Bytes now, and at their peak.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes unchanged to the system's allocator, and the counter does not allocate.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        hold(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        hold(size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        hold(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }
}
