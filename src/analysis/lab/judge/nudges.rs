//! The stations that are about how near: the ledge and the corner. Their rooms have only square blocks.

use super::{Judgement, Observer, Tick, figure, in_tiles};
use crate::sim::geometry::{TILE, units};
use crate::sim::{Class, Direction, Event, Input, Point, Rect, Stage, Tuning, step};
use crate::text::text;

/// Touching a wall further below its top than this is no attempt at the ledge.
const MOST_SHORT: i32 = 3 * TILE;

fn solids_in(stage: &Stage, region: Rect) -> impl Iterator<Item = Rect> {
    stage.objects_of(Class::Solid).map(|(_, solid)| solid.bounds).filter(move |it| it.overlaps(region))
}

/// The top of the wall that she pushed into. The nudge is decided before she moves up or down.
fn wall_top(tick: &Tick) -> Option<i32> {
    let (body, feet) = (tick.after.player.body(), tick.before.player.feet.y);
    let x = match tick.after.controls.steer {
        0 => return None,
        1 => body.max.x,
        _ => body.min.x - 1,
    };
    let top_above = |y: &i32| {
        let speck = Rect::new(Point::new(x, y - 1), Point::new(x + 1, *y));
        solids_in(tick.stage, speck).map(|solid| solid.min.y).min()
    };
    std::iter::successors(top_above(&feet), top_above).last()
}

#[derive(Default)]
pub struct Ledge {
    /// Her nearest to a top in this flight: how far short, that top, and whether she reached up.
    nearest: Option<(i32, i32, bool)>,
}

impl Observer for Ledge {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        let reach = units(tick.tuning.ledge_nudge);
        let is_flying = !tick.begins_on_floor() && !tick.before.player.climbing;
        if let Some(top) = wall_top(tick).filter(|_| is_flying) {
            let short = tick.before.player.feet.y - top;
            if tick.has(Event::LedgeNudge) {
                self.nearest = None;
                let words = text!("ledge-hit", tiles = in_tiles(short), margin = figure(reach - short));
                return Some(Judgement::hit(short, words));
            }
            if short <= self.nearest.map_or(MOST_SHORT, |(nearest, ..)| nearest) {
                self.nearest = Some((short, top, tick.after.controls.held.holds(Input::JUMP | Input::UP)));
            }
        }
        let (short, top, reached_up) = self.nearest.take_if(|_| tick.ends_on_floor())?;
        let tiles = in_tiles(short);
        Some(match short {
            _ if tick.after.player.feet.y <= top => Judgement::remark(text!("ledge-cleared")),
            _ if short > reach => {
                Judgement::miss(short, text!("ledge-too-low", tiles = tiles, margin = figure(short - reach)))
            }
            _ if reached_up => Judgement::remark(text!("ledge-flew-past")),
            _ => Judgement::miss(short, text!("ledge-not-reaching", tiles = tiles)),
        })
    }
}

pub struct Corner;

impl Observer for Corner {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        if !tick.has(Event::CornerNudge) && !tick.has(Event::Bonk) {
            return None;
        }
        // Without the nudge she stops where her head met the corner.
        let (mut unaided, tuning) = (tick.before.clone(), Tuning { corner_nudge: 0.0, ..*tick.tuning });
        step(&mut unaided, tick.stage, &tuning, tick.after.controls.held);
        let head = unaided.player.body().moved(Direction::Up.by(1));
        let block = solids_in(tick.stage, head).reduce(Rect::union)?;
        let under =
            head.distance_past(block, Direction::Left).min(head.distance_past(block, Direction::Right));
        let (tiles, reach) = (in_tiles(under), units(tick.tuning.corner_nudge));
        Some(match under {
            _ if under > reach => {
                Judgement::miss(under, text!("corner-too-far", tiles = tiles, margin = figure(under - reach)))
            }
            _ if tick.has(Event::Bonk) => Judgement::miss(under, text!("corner-no-room", tiles = tiles)),
            _ => Judgement::hit(under, text!("corner-hit", tiles = tiles, margin = figure(reach - under))),
        })
    }
}
