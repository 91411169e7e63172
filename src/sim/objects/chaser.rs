//! The wall of frost.

use super::behaviour::Behaviour;
use super::rival::Creature;
use super::{Kind, Object};
use crate::sim::geometry::{DT, ticks, units};
use crate::sim::player::hurtbox_at;
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::world::World;
use crate::sim::{Direction, Player, Point, Property, PropertyKind, Rules, Scene, Settings, Stage};

const DIRECTION: Property = Property::new(
    "direction",
    PropertyKind::Choice(&["right", "left", "up", "down"]),
    "The way that it advances.",
);
const SPEED: Property = Property::number("speed", 5.0, [0.1, 30.0], "Tiles a second.");
const DELAY: Property = Property::number(
    "delay",
    1.0,
    [0.0, 60.0],
    "Seconds that it waits after each spawn, or after its signal.",
);
const LEAD: Property = Property::number(
    "lead",
    10.0,
    [2.0, 200.0],
    "Tiles behind a checkpoint at which it starts when she respawns there.",
);
const WITHIN: Property = Property::number(
    "within",
    0.0,
    [0.0, 200.0],
    "If she gets more tiles ahead than this, it hurries after her. It never goes back. 0 lets her get away.",
)
.since(Rules::V2);
const SIGNAL: Property = Property::signal("signal", "With one, it is there only while that signal is on.");
const UNTIL: Property = Property::signal("until", "It is gone while this signal is on.");
const CREATURE: Property = Property::new(
    "creature",
    PropertyKind::Choice(&["none", "owl", "swan", "mouse", "corporal", "frost", "pike"]),
    "Who rides at its front. It is only a picture, and cannot be struck.",
)
.since(Rules::V2)
.for_show();

/// The most grid units that it makes up in a tick: more than she can go, yet seen to come.
const HURRY: i32 = units(40.0 * DT);

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A wall of frost across the whole level that starts at this object's front edge and kills what it reaches.",
    aliases: &[],
    size: Point::from_tiles(1.0, 1.0),
    properties: &[DIRECTION, SPEED, DELAY, LEAD, WITHIN, SIGNAL, UNTIL, CREATURE],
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
    pub creature: Option<Creature>,
    /// Grid units a tick.
    pace: i32,
    delay_ticks: u32,
    lead: i32,
    within: i32,
    /// The scene's register of how far it has hurried, which the stage gives it.
    pub(in crate::sim) gain: Option<usize>,
}

impl Chaser {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            direction: settings.direction(&DIRECTION).unwrap_or(Direction::Right),
            creature: Creature::named(settings.word(&CREATURE)),
            pace: units(settings.number(&SPEED) * DT),
            delay_ticks: ticks(settings.number(&DELAY)),
            lead: units(settings.number(&LEAD)),
            within: units(settings.number(&WITHIN)),
            gain: None,
        }
    }

    pub const fn keeps_up(self) -> bool {
        self.within > 0
    }

    /// How far it has hurried in this life, over and above its own pace.
    pub fn gained(self, scene: &Scene) -> i32 {
        self.gain.map_or(0, |at| scene.signals.register(at))
    }

    /// How far its front has come, as [`Direction::measure`] counts.
    pub fn front(self, object: &Object, stage: &Stage, scene: &Scene, clock: u32) -> i32 {
        let measure = |point: Point| self.direction.measure(point);
        let own_clock = object.clock(scene, clock);
        // One that a signal brings later in a life starts where it was placed.
        let is_from_spawn = object.clock(scene, scene.clock) == scene.clock;
        let start = match scene.born_at.filter(|_| is_from_spawn) {
            None => measure(object.bounds.min).max(measure(object.bounds.max)),
            checkpoint => measure(stage.restart_point(checkpoint)) - self.lead,
        };
        let advanced = self.pace.saturating_mul(own_clock.saturating_sub(self.delay_ticks) as i32);
        start.saturating_add(advanced).saturating_add(self.gained(scene))
    }

    pub(super) fn has_caught(self, feet: Point, object: &Object, world: &World) -> bool {
        let back = [hurtbox_at(feet).min, hurtbox_at(feet).max].map(|corner| self.direction.measure(corner));
        object.is_working(world.scene)
            && back[0].min(back[1]) < self.front(object, world.stage, world.scene, world.clock)
    }
}

impl Behaviour for Chaser {}

#[inline]
pub(in crate::sim) fn keep_up(player: &Player, scene: &mut Scene, stage: &Stage) {
    for object in stage.chasers.iter().map(|id| stage.object(*id)) {
        if let Kind::Chaser(chaser @ Chaser { gain: Some(register), .. }) = object.kind
            && object.is_working(scene)
            && object.clock(scene, scene.clock) > chaser.delay_ticks
        {
            let wanted = chaser.direction.measure(player.feet) - chaser.within;
            let behind = wanted.saturating_sub(chaser.front(object, stage, scene, scene.clock));
            scene.signals.add_to(register, behind.clamp(0, HURRY));
        }
    }
}
