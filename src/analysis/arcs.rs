//! Where her jumps go from a place, found by playing them.

use crate::analysis::flight;
use crate::sim::{Event, Input, Phase, Point, Stage, State, Tuning};

const MOST_TICKS: usize = 240;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leap {
    Single,
    /// The air jump is at the top of the first.
    Highest,
    /// The air jump is where she falls back to the height that she left.
    Farthest,
}

pub struct JumpArc {
    pub leap: Leap,
    /// At top speed on skates, rather than at a run.
    pub is_fast: bool,
    /// Her feet on each tick. An air jump's path begins at the air jump.
    pub path: Vec<Point>,
    pub dies: bool,
}

/// Each leap to each side, with Jump held, until she lands: at top speed on skates, and at a run.
pub fn jump_arcs(start: &State, stage: &Stage, tuning: &Tuning) -> Vec<JumpArc> {
    let fast = Some(tuning.top_speed()).filter(|speed| *speed > tuning.run_speed);
    let runs = fast.into_iter().chain([tuning.run_speed]).flat_map(|speed| [-speed, speed]);
    let leaps =
        |run| [Leap::Farthest, Leap::Highest, Leap::Single].map(|leap| fly(leap, run, start, stage, tuning));
    runs.flat_map(leaps).flatten().collect()
}

/// None if the air jump never comes.
fn fly(leap: Leap, run: f32, start: &State, stage: &Stage, tuning: &Tuning) -> Option<JumpArc> {
    let mut lets_go = leap != Leap::Single;
    let holds_jump = |state: &State| {
        let is_low = state.player.feet.y >= start.player.feet.y;
        let is_due = state.player.phase == Phase::Fall && (leap == Leap::Highest || is_low);
        !(is_due && state.controls.held.holds(Input::JUMP) && std::mem::take(&mut lets_go))
    };
    let (mut path, mut is_waiting, mut dies) = (vec![start.player.feet], leap != Leap::Single, false);
    for (player, events) in flight::fly(start, run, stage, tuning, holds_jump).take(MOST_TICKS) {
        if events.contains(&Event::AirJump) {
            (path, is_waiting) = (path.split_off(path.len() - 1), false);
        }
        path.push(player.feet);
        dies = player.phase == Phase::Dead;
    }
    (!is_waiting).then_some(JumpArc { leap, is_fast: run.abs() > tuning.run_speed, path, dies })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::geometry::tiles;
    use crate::sim::sketch::{block, polygon};
    use crate::sim::{Blueprint, Class, Rect, step};

    #[test]
    fn arcs_rise_as_the_tuning_says_and_the_late_air_jump_goes_farthest() {
        let room = Blueprint::new(Rect::from_tiles(0.0, 0.0, 80.0, 21.0), Vec::new());
        let (stage, tuning) =
            (Stage::new(&room.and(block(Class::Solid, [0.0, 20.0, 40.0, 1.0]))), Tuning::default());
        let start = State::starting_at(Point::from_tiles(40.0, 20.0), &stage, &tuning);
        let arcs = jump_arcs(&start, &stage, &tuning);
        let [farthest, highest, single] = [Leap::Farthest, Leap::Highest, Leap::Single].map(|leap| {
            let over_the_pit = arcs.iter().find(|arc| arc.leap == leap && arc.dies).unwrap();
            Rect::around(over_the_pit.path.iter().copied())
        });
        assert!((20.0 - tiles(single.min.y) - tuning.jump_height).abs() < 0.1);
        let both = tuning.jump_height * (1.0 + tuning.air_jump_ratio);
        assert!((20.0 - tiles(highest.min.y) - both).abs() < 0.15);
        assert!(single.max.x < highest.max.x && highest.max.x < farthest.max.x);
        assert!(arcs.iter().all(|arc| !arc.is_fast));
    }

    #[test]
    fn on_skates_there_are_arcs_at_top_speed_too_and_a_ramp_lifts_them() {
        let room = Blueprint::new(Rect::from_tiles(0.0, 0.0, 120.0, 21.0), Vec::new());
        let room = room.and(block(Class::Solid, [0.0, 20.0, 120.0, 1.0]));
        let stage = Stage::new(&room.and(polygon(&[[80.0, 20.0], [82.0, 18.0], [82.0, 20.0]])));
        let tuning = Tuning { skates: true, ..Tuning::default() };
        let single_to_the_right = |x: f32, y: f32, is_fast: bool| {
            let mut start = State::starting_at(Point::from_tiles(x, y), &stage, &tuning);
            step(&mut start, &stage, &tuning, Input::NONE);
            let arcs = jump_arcs(&start, &stage, &tuning);
            let arc = arcs.iter().rfind(|arc| arc.leap == Leap::Single && arc.is_fast == is_fast).unwrap();
            Rect::around(arc.path.iter().copied())
        };
        let [slow, fast] = [false, true].map(|is_fast| single_to_the_right(40.0, 20.0, is_fast));
        assert!((tiles(fast.width() - 2 * slow.width())).abs() < 0.1 && fast.height() == slow.height());
        let [slow, fast] = [false, true].map(|is_fast| single_to_the_right(80.625, 19.0, is_fast));
        assert!(tiles(slow.min.y - fast.min.y) > 4.0);
    }
}
