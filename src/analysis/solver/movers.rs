//! Which of the things that repeat in time are near a place.

use rustc_hash::FxHashMap;

use crate::sim::geometry::TILE;
use crate::sim::objects::Object;
use crate::sim::signal::Timer;
use crate::sim::{Point, Rect, Solidity, Stage, State};

const BLOCK: i32 = 2 * TILE;
/// Nothing further off is listed.
const REACH: i32 = 32 * TILE;
/// A saw or a toy matters from less far than a platform, which is a whole jump away when she sets off.
const HAZARD_HANDICAP: i32 = 3 * TILE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mover {
    /// To anywhere that it goes.
    pub distance: i32,
    pub period: u32,
    /// Its own: one that waited for a signal is out of step with the rest.
    pub clock: u32,
}

/// Two movers with one period and one clock are in step, and are not told apart.
pub struct Movers {
    /// Each mover's area and period, under every large square within reach of it.
    squares: FxHashMap<[i32; 2], Vec<Area>>,
}

#[derive(Clone, Copy)]
struct Area {
    rect: Rect,
    period: u32,
    handicap: i32,
    timer: Option<Timer>,
}

impl Movers {
    pub fn new(stage: &Stage) -> Self {
        let mut squares = FxHashMap::<_, Vec<Area>>::default();
        for area in stage.objects().filter_map(|(_, object)| Area::of(object)) {
            let (around, limit) = (area.rect.grown(REACH, REACH), stage.bounds.grown(REACH, REACH));
            let span = |min: i32, max: i32| min.div_euclid(REACH)..=max.div_euclid(REACH);
            for x in span(around.min.x.max(limit.min.x), around.max.x.min(limit.max.x)) {
                for y in span(around.min.y.max(limit.min.y), around.max.y.min(limit.max.y)) {
                    squares.entry([x, y]).or_default().push(area);
                }
            }
        }
        Self { squares }
    }

    /// Of those that are at work, the nearest to her, and the nearest that is not in step with it.
    pub fn near(&self, State { player, scene, .. }: &State) -> [Option<Mover>; 2] {
        let feet = player.feet;
        let Some(areas) = self.squares.get(&[feet.x, feet.y].map(|it| it.div_euclid(REACH))) else {
            return [None; 2];
        };
        // The same answer all over a block, so that no tile is split between two movers.
        let [x, y] = [feet.x, feet.y - 1].map(|it| it.div_euclid(BLOCK) * BLOCK + BLOCK / 2);
        let movers = areas
            .iter()
            .filter(|area| area.timer.is_none_or(|it| it.circuit.is_on(scene.signals.sent)))
            .map(|area| Mover {
                distance: distance(area.rect, Point::new(x, y)) + area.handicap,
                period: area.period,
                clock: area.timer.map_or(scene.clock, |timer| timer.read(scene, scene.clock).max(0) as u32),
            });
        let first = movers.clone().min();
        [
            first,
            movers
                .filter(|mover| {
                    first.is_some_and(|first| (first.period, first.clock) != (mover.period, mover.clock))
                })
                .min(),
        ]
    }
}

impl Area {
    fn of(object: &Object) -> Option<Self> {
        let period = object.period()?;
        let handicap = if object.spec().solidity == Solidity::Moving { 0 } else { HAZARD_HANDICAP };
        Some(Self { rect: object.area(), period, handicap, timer: object.timer() })
    }
}

/// Along whichever axis it is greater.
pub fn distance(rect: Rect, point: Point) -> i32 {
    let outside = |value: i32, min: i32, max: i32| (min - value).max(value - max).max(0);
    outside(point.x, rect.min.x, rect.max.x).max(outside(point.y, rect.min.y, rect.max.y))
}
