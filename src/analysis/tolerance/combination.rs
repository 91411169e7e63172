//! How early or late a press could have been, and still have made its combination.

use super::Window;
use super::edge::Edge;
use super::original::Original;
use crate::sim::{Event, step};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Combination {
    /// Its place in its chain.
    pub count: u8,
    pub window: Window,
    /// With which she leaves, in tiles a second.
    pub speed: f32,
}

fn count_of(event: Event) -> Option<u8> {
    if let Event::Combination { count, .. } = event { Some(count) } else { None }
}

impl Original<'_> {
    /// None unless the edge is a press that made one.
    pub fn combination(&self, edge: &Edge) -> Option<Combination> {
        let (fires, _) = self.jump_of(edge.tick as usize).filter(|_| edge.is_jump_press())?;
        let count = self.events_from(fires).take_while(|it| it.0 == fires).find_map(|it| count_of(it.1))?;
        let [early, late] = edge.room.map(|room| {
            let shifts = (1..=room.abs()).map(|ticks| ticks * room.signum());
            shifts.take_while(|shift| self.still_combines(edge, *shift, count)).last().unwrap_or(0)
        });
        Some(Combination { count, window: Window(early, late), speed: self.states[fires].player.run.abs() })
    }

    fn still_combines(&self, edge: &Edge, shift: i32, count: u8) -> bool {
        let (change, press) = (edge.moved(shift), edge.tick.saturating_add_signed(shift) as usize);
        let mut state = self.states[change.ticks.start - 1].clone();
        for (tick, input) in (change.ticks.start..).zip(&self.inputs[change.ticks.start - 1..]) {
            let events = step(&mut state, self.stage, self.tuning, change.apply(*input, tick));
            if tick >= press && state.player.buffered != Some((tick - press + 1) as u8) {
                let is_its_own = |event: &Event| matches!(*event, Event::Jump { buffered, .. } if usize::from(buffered) == tick - press);
                return events.iter().any(is_its_own) && events.into_iter().find_map(count_of) == Some(count);
            }
        }
        false
    }
}
