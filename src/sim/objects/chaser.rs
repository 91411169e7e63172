//! The wall of frost.

use super::behaviour::Behaviour;
use crate::sim::geometry::{DT, ticks, units};
use crate::sim::player::hurtbox_at;
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::world::World;
use crate::sim::{Direction, Point, Property, PropertyKind, Rect, Rules, Scene, Settings, Stage};

const DIRECTION: Property = Property::new(
    "direction",
    PropertyKind::Choice(&["right", "left", "up", "down"]),
    "The way that it advances.",
);
const SPEED: Property = Property::number("speed", 5.0, [0.1, 30.0], "Tiles a second.");
const DELAY: Property =
    Property::number("delay", 1.0, [0.0, 60.0], "Seconds that it waits after each spawn.");
const LEAD: Property = Property::number(
    "lead",
    10.0,
    [2.0, 200.0],
    "Tiles behind a checkpoint at which it starts when she respawns there.",
);

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A wall of frost across the whole level that starts at this object's front edge and kills what it reaches.",
    aliases: &[],
    size: Point::from_tiles(1.0, 1.0),
    properties: &[DIRECTION, SPEED, DELAY, LEAD],
    since: Rules::V1,
    form: Form::Block,
    colour: Colour::Red,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Kills,
    heeds_spin: false,
};

#[derive(Clone, Copy, Debug)]
pub struct Chaser {
    pub direction: Direction,
    /// Grid units a tick.
    pace: i32,
    delay_ticks: u32,
    lead: i32,
}

impl Chaser {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            direction: settings.direction(&DIRECTION).unwrap_or(Direction::Right),
            pace: units(settings.number(&SPEED) * DT),
            delay_ticks: ticks(settings.number(&DELAY)),
            lead: units(settings.number(&LEAD)),
        }
    }

    /// How far its front has come, as [`Direction::measure`] counts.
    pub fn front(self, bounds: Rect, stage: &Stage, scene: &Scene, clock: u32) -> i32 {
        let measure = |point: Point| self.direction.measure(point);
        let start = match scene.born_at {
            None => measure(bounds.min).max(measure(bounds.max)),
            checkpoint => measure(stage.restart_point(checkpoint)) - self.lead,
        };
        let advanced = self.pace.saturating_mul(clock.saturating_sub(self.delay_ticks) as i32);
        start.saturating_add(advanced)
    }

    pub(super) fn has_caught(self, feet: Point, bounds: Rect, world: &World) -> bool {
        let back = [hurtbox_at(feet).min, hurtbox_at(feet).max].map(|corner| self.direction.measure(corner));
        back[0].min(back[1]) < self.front(bounds, world.stage, world.scene, world.clock)
    }
}

impl Behaviour for Chaser {}
