//! `compare` at its worst: two runs of an hour in one level, which pace over the same floor and never die.

use double_axel::internals::analysis::compare::{Comparison, Part};
use double_axel::internals::analysis::slices::block_on;
use double_axel::internals::sim::geometry::TICKS_PER_SECOND;
use double_axel::internals::sim::sketch::pacing;
use double_axel::internals::sim::{Stage, Tuning};

use crate::measure::{figure, median_time};

const TICKS: usize = 3600 * TICKS_PER_SECOND as usize;

pub fn hours() {
    let runs = [1, 2].map(fastrand::Rng::with_seed).map(|mut random| pacing(TICKS, || random.usize(20..60)));
    let (stage, tuning) = (&Stage::new(&runs[0].0), &Tuning::default());
    let levels = [runs.each_ref().map(|(_, inputs)| vec![Part { stage, tuning, inputs }])];
    let time = median_time(3, &[()], |()| {
        let comparison = block_on(Comparison::new(&levels, None, &|_| {}));
        assert!(comparison.ticks().iter().all(|ticks| *ticks >= TICKS));
    });
    figure("s for two runs of an hour in one level", format_args!("{:.2}", time.as_secs_f64()));
}
