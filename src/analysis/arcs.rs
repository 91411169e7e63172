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
    /// Her feet on each tick. An air jump's path begins at the air jump.
    pub path: Vec<Point>,
    pub dies: bool,
}

/// Each leap to each side, at a full run and with Jump held, until she lands.
pub fn jump_arcs(start: &State, stage: &Stage, tuning: &Tuning) -> Vec<JumpArc> {
    let sides = |leap| [Input::LEFT, Input::RIGHT].map(|side| fly(leap, side, start, stage, tuning));
    [Leap::Farthest, Leap::Highest, Leap::Single].into_iter().flat_map(sides).flatten().collect()
}

/// None if the air jump never comes.
fn fly(leap: Leap, side: Input, start: &State, stage: &Stage, tuning: &Tuning) -> Option<JumpArc> {
    let mut lets_go = leap != Leap::Single;
    let holds_jump = |state: &State| {
        let is_low = state.player.feet.y >= start.player.feet.y;
        let is_due = state.player.phase == Phase::Fall && (leap == Leap::Highest || is_low);
        !(is_due && state.controls.held.holds(Input::JUMP) && std::mem::take(&mut lets_go))
    };
    let (mut path, mut is_waiting, mut dies) = (vec![start.player.feet], leap != Leap::Single, false);
    for (player, events) in flight::fly(start, side, stage, tuning, holds_jump).take(MOST_TICKS) {
        if events.contains(&Event::AirJump) {
            (path, is_waiting) = (path.split_off(path.len() - 1), false);
        }
        path.push(player.feet);
        dies = player.phase == Phase::Dead;
    }
    (!is_waiting).then_some(JumpArc { leap, path, dies })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::geometry::tiles;
    use crate::sim::sketch::block;
    use crate::sim::{Blueprint, Class, Rect};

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
    }
}
