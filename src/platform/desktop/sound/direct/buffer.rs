//! How long the buffer is: for effects, as short as the machine can keep filled.

use std::time::{Duration, Instant};

use super::Role;

/// The last is about quad-snd's.
const MILLISECONDS: [u64; 4] = [30, 40, 60, 90];
/// Underruns further apart than this are accidents, such as a suspend, and not worth a lasting delay.
const MEMORY: Duration = Duration::from_secs(60);

pub struct Buffer {
    growths: usize,
    /// At this length.
    last_underrun: Option<Instant>,
}

impl Buffer {
    pub fn first_for(role: Role) -> Self {
        let growths = match role {
            Role::Effect => 0,
            Role::Music => MILLISECONDS.len() - 1,
        };
        Self { growths, last_underrun: None }
    }

    pub fn length(&self) -> Duration {
        Duration::from_millis(MILLISECONDS[self.growths])
    }

    /// True if it has grown.
    pub fn note_underrun(&mut self, now: Instant) -> bool {
        let is_repeat = self.last_underrun.replace(now).is_some_and(|last| now - last < MEMORY);
        let grows = is_repeat && self.growths + 1 < MILLISECONDS.len();
        if grows {
            *self = Self { growths: self.growths + 1, last_underrun: None };
        }
        grows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lengths_after_underruns(seconds: &[u64]) -> Vec<u128> {
        let (mut buffer, start) = (Buffer::first_for(Role::Effect), Instant::now());
        let lengths = seconds.iter().map(|at| {
            let before = buffer.length();
            assert_eq!(buffer.note_underrun(start + Duration::from_secs(*at)), buffer.length() > before);
            buffer.length().as_millis()
        });
        lengths.collect()
    }

    #[test]
    fn it_grows_at_every_second_underrun_up_to_a_limit() {
        assert_eq!(lengths_after_underruns(&[0, 1, 2, 3, 4, 5, 6, 7]), [30, 40, 40, 60, 60, 90, 90, 90]);
    }

    #[test]
    fn music_has_the_longest_from_the_start() {
        assert_eq!(Buffer::first_for(Role::Music).length().as_millis(), 90);
    }

    #[test]
    fn underruns_a_minute_apart_leave_it_alone() {
        assert_eq!(lengths_after_underruns(&[0, 60, 120, 179]), [30, 30, 30, 40]);
    }
}
