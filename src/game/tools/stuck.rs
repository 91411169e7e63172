//! Offers Retry when she is wedged between steep faces, or a search in the background finds her in a dead end.

use crate::analysis::dead_end::is_dead_end;
use crate::game::devices::Prompts;
use crate::platform::Job;
use crate::replay::Attempt;
use crate::sim::geometry::{TICKS_PER_SECOND, TILE};
use crate::sim::{Event, Input, Phase, Point, Tuning};
use crate::store::Action;
use crate::text::text;
use crate::view::Canvas;
use crate::view::text::Align;
use crate::view::ui::hud;

const WEDGED_TICKS: u32 = 45;
/// With no death and no new checkpoint, a search begins this often.
const SEARCH_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// An invincible player has this long to read the hint.
const RESCUE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// In one tick only a tool takes her this far. This far from a dead end, the search may have been wrong.
const FAR: i32 = 6 * TILE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Retry,
    /// Her checkpoint is in a dead end too.
    Restart,
}

#[derive(Default)]
pub struct Stuck {
    /// The lowest that she has been in this fall.
    depth: Option<i32>,
    ticks_no_lower: u32,
    /// The tick before, with her feet and the tuning on it.
    last: Option<(u32, Point, Tuning)>,
    search: Option<Job<Option<Remedy>>>,
    searched_from: Point,
    ticks_since_search: u32,
    found: Option<Remedy>,
}

fn is_far(a: Point, b: Point) -> bool {
    (a.x - b.x).abs().max((a.y - b.y).abs()) > FAR
}

impl Stuck {
    pub fn remedy(&self) -> Option<Remedy> {
        self.found.or((self.ticks_no_lower >= WEDGED_TICKS).then_some(Remedy::Retry))
    }

    /// Presses Retry for a player who cannot leave a dead end by dying.
    pub fn rescue(&self, tuning: &Tuning) -> Input {
        let is_due = self.found == Some(Remedy::Retry) && self.ticks_since_search >= RESCUE_TICKS;
        if is_due && tuning.invincible { Input::RETRY } else { Input::NONE }
    }

    pub fn frame(&mut self) {
        if let Some(answer) = self.search.as_mut().and_then(Job::poll) {
            (self.search, self.found, self.ticks_since_search) = (None, answer.ok().flatten(), 0);
        }
    }

    pub fn tick(&mut self, events: &[Event], attempt: &Attempt) {
        let Attempt { state, tuning, .. } = attempt;
        let player = &state.player;
        let follows = self.last.as_ref().is_some_and(|(tick, feet, before)| {
            tick + 1 == state.tick && !is_far(*feet, player.feet) && before == tuning
        });
        if !follows || events.iter().any(|event| matches!(event, Event::Death | Event::Checkpoint(_))) {
            *self = Self::default();
        }
        self.last = Some((state.tick, player.feet, tuning.clone()));

        let depth = (player.phase == Phase::Fall && !player.lifted).then_some(player.feet.y);
        if depth.is_some() && depth <= self.depth {
            self.ticks_no_lower += 1;
        } else {
            (self.depth, self.ticks_no_lower) = (depth, 0);
        }

        self.ticks_since_search += 1;
        let is_known = self.found.is_some() && !is_far(self.searched_from, player.feet);
        if self.ticks_since_search >= SEARCH_TICKS && self.search.is_none() && !is_known {
            (self.search, self.searched_from) = (Some(search(attempt)), player.feet);
        }
    }

    pub fn draw(&self, screen: Canvas, prompts: Prompts) {
        let words = match self.remedy() {
            None => return,
            Some(Remedy::Retry) => text!("stuck", key = prompts.of(Action::Retry)),
            Some(Remedy::Restart) => text!("stuck-at-checkpoint", key = prompts.of(Action::Restart)),
        };
        hud::tab(screen, &words, Align::Centre, 3);
    }
}

fn search(attempt: &Attempt) -> Job<Option<Remedy>> {
    let (course, tuning) = (attempt.course.clone(), attempt.tuning.clone());
    let (now, retried) = (attempt.state.clone(), attempt.fresh_life());
    Job::start(async move || {
        let traps = async |state| is_dead_end(state, &course.stage, &tuning).await;
        if !traps(&now).await {
            return None;
        }
        Some(if traps(&retried).await { Remedy::Restart } else { Remedy::Retry })
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::assets::Location;
    use crate::level::{Course, Level};
    use crate::replay::{Replay, builtin_level};
    use crate::sim::sketch::{block, sketch};
    use crate::sim::{Blueprint, Class, Rules};

    /// Plays as the session does, but waits for each search.
    fn play(attempt: &mut Attempt, stuck: &mut Stuck, lines: &str) -> Option<Remedy> {
        for input in lines.replace(' ', "\n").parse::<Replay>().unwrap().inputs {
            let events = attempt.tick(input | stuck.rescue(&attempt.tuning));
            stuck.tick(&events, attempt);
            while stuck.search.is_some() {
                std::thread::yield_now();
                stuck.frame();
            }
        }
        stuck.remedy()
    }

    /// She walks right into a pit, and there is no exit.
    fn pit(depth: usize) -> Blueprint {
        sketch(&format!("P... {} ####", "###. ".repeat(depth)))
    }

    fn start(blueprint: Blueprint, tuning: Tuning) -> (Attempt, Stuck) {
        let file = Location::Embedded("levels/garden-1.tmx".into());
        let level = Level { blueprint, ..crate::level::load_without_scenery(&file).unwrap() };
        (Attempt::new(Arc::new(Course::new(&file, level)), tuning), Stuck::default())
    }

    #[test]
    fn a_dead_end_is_told_until_she_retries_or_is_given_the_jumps_to_leave() {
        let (mut attempt, mut stuck) = start(pit(7), Tuning::default());
        assert_eq!(play(&mut attempt, &mut stuck, "60,R 600"), Some(Remedy::Retry));
        assert_eq!(play(&mut attempt, &mut stuck, "1,B 600"), None);
        assert_eq!(play(&mut attempt, &mut stuck, "60,R 300"), Some(Remedy::Retry));
        attempt.tuning.air_jumps = 2;
        assert_eq!((play(&mut attempt, &mut stuck, "600"), attempt.state.deaths), (None, 1));
    }

    #[test]
    fn thinking_or_failing_a_hard_jump_brings_no_hint() {
        let (mut attempt, mut stuck) = start(pit(6), Tuning::default());
        for lines in ["600", "60,R 600", &["20,L,J 40"; 10].join(" ")] {
            assert_eq!(play(&mut attempt, &mut stuck, lines), None);
        }
        assert_eq!(attempt.state.player.feet.y, 7 * TILE);
    }

    #[test]
    fn a_checkpoint_in_the_dead_end_calls_for_a_restart() {
        let room = pit(7).and(block(Class::Checkpoint, [3.0, 7.0, 1.0, 1.0]));
        let (mut attempt, mut stuck) = start(room, Tuning::default());
        assert_eq!(play(&mut attempt, &mut stuck, "60,R 300"), Some(Remedy::Restart));
    }

    #[test]
    fn an_invincible_player_is_taken_back_from_a_dead_end() {
        let (mut attempt, mut stuck) = start(pit(7), Tuning { invincible: true, ..Tuning::default() });
        assert_eq!(play(&mut attempt, &mut stuck, "60,R 900"), None);
        assert_eq!((attempt.state.deaths, attempt.state.player.feet), (1, attempt.course.stage.spawn));
    }

    #[test]
    fn the_foot_of_the_released_weathervane_brings_the_hint() {
        let today = Arc::new(Course::load(&builtin_level("belfry-4").unwrap()).unwrap());
        let released = today.version(Rules::V1, Some(0xc27c_a553_bfb7_6c47));
        let (mut attempt, mut stuck) = (Attempt::new(released, Tuning::default()), Stuck::default());
        let climb = "121,R 37,R,J 51,R 19,R,J 33,R 51,L 18 2,L 37,L,J 24,L 9,L,J 57,L 78,L,J 10,L 64,R 2 \
                     16,L 9 2,J 18,R,J 15,R 31 9,R 61,R,J 23,R 22,R,J 62,R 66,R,J 19,R 31,R,J 29,R 22,J 2 \
                     46,R 200";
        play(&mut attempt, &mut stuck, climb);
        assert_eq!(play(&mut attempt, &mut stuck, "300"), Some(Remedy::Retry));
    }
}
