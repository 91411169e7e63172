//! Chooses which take of an effect plays next.

use std::time::Duration;

use crate::platform::clock::Instant;

/// Repeats that come faster than this, as in a fast replay, would only pile up into a roar.
const SHORTEST_GAP: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Rotation {
    played: usize,
    last: Option<Instant>,
}

impl Rotation {
    /// The next of `takes` in turn, unless the last one has only just started. Where they rise in pitch, it is
    /// the one that is `wanted`, or the highest.
    pub fn next<'a, T>(&mut self, takes: &'a [T], wanted: Option<usize>, now: Instant) -> Option<&'a T> {
        if let Some(take) = wanted {
            self.played = take.min(takes.len().saturating_sub(1));
        }
        if self.last.is_some_and(|last| now - last < SHORTEST_GAP) {
            return None;
        }
        let take = &takes[self.played.checked_rem(takes.len())?];
        self.played += 1;
        self.last = Some(now);
        Some(take)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(takes: &[char], milliseconds: &[u64]) -> String {
        let (mut rotation, start) = (Rotation::default(), Instant::now());
        milliseconds
            .iter()
            .filter_map(|at| rotation.next(takes, None, start + Duration::from_millis(*at)))
            .collect()
    }

    #[test]
    fn takes_play_in_turn() {
        assert_eq!(heard(&['a', 'b', 'c'], &[0, 100, 200, 300]), "abca");
        assert_eq!(heard(&['a'], &[0, 100]), "aa");
        assert_eq!(heard(&[], &[0]), "");
    }

    #[test]
    fn a_chime_climbs_no_higher_than_its_last_take() {
        let take = |wanted| Rotation::default().next(&['a', 'b', 'c'], Some(wanted), Instant::now());
        assert_eq!([1, 9].map(take), [Some(&'b'), Some(&'c')]);
    }

    #[test]
    fn a_flood_is_thinned() {
        assert_eq!(heard(&['a', 'b', 'c'], &[0, 0, 20, 40, 60, 80]), "ab");
    }
}
