//! A one-way floor on which she cannot stop. Its slopes and its lip treat her as they would on skates.

use super::Kind;
use super::behaviour::Behaviour;
use crate::sim::geometry::TILE;
use crate::sim::player::mover::Mover;
use crate::sim::player::skates::{self, Gait};
use crate::sim::spec::{ClassSpec, Colour, Form, Material, Solidity, Touch};
use crate::sim::{Event, Events, Item, Outline, Player, Point, Property, Rules, Settings, Tuning};

const SPEED: Property = Property::number(
    "speed",
    12.0,
    [3.0, 30.0],
    "The least that she slides at, in tiles a second across. If she comes faster, she stays faster.",
);

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A polyline, no steeper than 45 degrees, that she lands on from above and slides along. She cannot stop or turn, but may jump, or drop through with Down. Downhill adds speed, and a rising end throws her.",
    aliases: &[],
    size: Point::new(8 * TILE, TILE / 16),
    properties: &[SPEED],
    since: Rules::V2,
    form: Form::Line,
    colour: Colour::Blue,
    solidity: Solidity::Ledge,
    material: Some(Material::Rail),
    touch: Touch::Harmless,
    heeds_spin: false,
};

/// Slower than this, in tiles a second, she has come straight down and has no way of her own.
const AIMLESS: f32 = 2.0;
/// More than the steepest rail drops by, as far ahead as she looks for a lip.
const CREST_DROP: i32 = 5 * TILE / 4;

#[derive(Clone, Copy, Debug)]
pub struct Rail {
    pub speed: f32,
}

impl Rail {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { speed: settings.number(&SPEED) }
    }
}

impl Behaviour for Rail {}

/// Sets her speed in place of running, if she stands on a rail.
#[inline]
pub(in crate::sim) fn slide(
    player: &mut Player,
    steer: i8,
    mover: &Mover,
    tuning: &Tuning,
    events: &mut Events,
) -> bool {
    let Some(Kind::Rail(rail)) = player.floor.map(|id| &mover.world.stage.object(id).kind) else {
        if player.sliding {
            leave(player, tuning);
        }
        return false;
    };
    if !std::mem::replace(&mut player.sliding, true) {
        events.push(Event::Rail);
    }
    player.skating.gait = Gait::Plain;
    player.skating.slope = skates::slope_under(mover);
    let own = if player.run.abs() < AIMLESS { 0.0 } else { player.run };
    // With none of these, she balances.
    let way = [own, steer.into(), -player.skating.slope, player.run].into_iter().find(|it| *it != 0.0);
    if let Some(way) = way {
        player.run = player.run.abs().max(rail.speed).copysign(way);
        player.faces_left = way < 0.0;
    }
    true
}

/// On foot she would shed all that is above a run at once, so that part becomes drift.
fn leave(player: &mut Player, tuning: &Tuning) {
    (player.sliding, player.skating.slope) = (player.phase.is_airborne() && player.coyote > 0, 0.0);
    if !tuning.skates && player.phase.is_airborne() {
        let run = player.run.clamp(-tuning.run_speed, tuning.run_speed);
        (player.run, player.drift) = (run, player.drift + player.run - run);
    }
}

/// Whether a rail goes on under her, past a crest. Only its end throws her.
pub(in crate::sim) fn is_below(mut beyond: Mover) -> bool {
    beyond.settle(CREST_DROP).is_some_and(|id| matches!(beyond.world.stage.object(id).kind, Kind::Rail(_)))
}

/// The top of the left end of a piece, and of the right.
pub fn tips(item: &Item) -> [Point; 2] {
    let bounds = item.bounds();
    [bounds.min.x, bounds.max.x].map(|x| {
        let corners = if let Outline::Polygon(corners) = &item.outline { &corners[..] } else { &[] };
        Point::new(x, corners.iter().filter(|it| it.x == x).map(|it| it.y).min().unwrap_or(bounds.min.y))
    })
}
