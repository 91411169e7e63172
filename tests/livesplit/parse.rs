//! livesplit-core reads the fixture. A test in the game holds its export to the same file, byte for byte.
#![cfg(test)]

use livesplit_core::analysis::sum_of_segments::calculate_best;
use livesplit_core::run::parser::livesplit::parse;
use livesplit_core::{TimeSpan, TimingMethod};

fn ticks(time: Option<TimeSpan>) -> Option<u32> {
    let exact = time?.total_seconds() * 60.0;
    assert!((exact - exact.round()).abs() < 1e-4, "{exact} is not a whole number of ticks");
    Some(exact.round() as u32)
}

#[test]
fn names_and_times_arrive_whole() {
    let run = parse(include_str!("../fixtures/export.lss")).unwrap();
    assert_eq!((run.game_name(), run.attempt_count()), ("Double Axel", 7));
    assert_eq!(run.category_name(), "</CategoryName> & \"Tom's\" <b>雪 ]]> (assisted)");
    let segments = run.segments().iter().map(|it| {
        (it.name(), ticks(it.personal_best_split_time().game_time), ticks(it.best_segment_time().game_time))
    });
    assert_eq!(
        segments.collect::<Vec<_>>(),
        [("<One>", Some(61), Some(59)), ("Two & a half", None, Some(100)), ("Exit", Some(216_001), Some(200))]
    );
    assert_eq!(ticks(calculate_best(run.segments(), false, false, TimingMethod::GameTime)), Some(359));
}

#[test]
fn the_history_arrives_whole() {
    let run = parse(include_str!("../fixtures/export.lss")).unwrap();
    let attempts = run.attempt_history().iter().map(|it| {
        (it.index(), ticks(it.time().game_time), ticks(it.time().real_time))
    });
    assert_eq!(
        attempts.collect::<Vec<_>>(),
        [(4, None, None), (5, None, None), (6, Some(216_001), Some(216_015)), (7, None, None)]
    );
    let history = |at: usize| {
        Vec::from_iter(run.segment(at).segment_history().iter().map(|(id, time)| (*id, ticks(time.game_time))))
    };
    assert_eq!(history(0), [(4, Some(59)), (6, Some(61)), (7, None)]);
    assert_eq!(history(1), [(4, Some(100)), (6, None), (7, Some(170))]);
    assert_eq!(history(2), [(6, Some(215_940))]);
}
