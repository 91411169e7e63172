//! A chime that sends a signal. A timed one is marked while it is on.

use super::behaviour::{Absence, Approach, Behaviour, Meeting, Sensed};
use crate::sim::geometry::{TICKS_PER_SECOND, ticks};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Event, Events, ObjectId, Point, Property, PropertyKind, Rules, Settings};

const SIGNAL: Property =
    Property::signal("signal", "The signal that it sends, once all that share it are on.");
const NEEDS_SPIN: Property = Property::new("needs_spin", PropertyKind::Flag, "Only a spin turns it on.");
const TIME: Property = Property::number(
    "time",
    0.0,
    [0.0, 600.0],
    "Seconds from her last touch until it turns off, ticking. 0 stays on.",
);
pub const NEEDS: Property =
    Property::signal("needs", "With one, it answers her only while that signal is on.");

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A chime that she turns on by touch. If it was on at her checkpoint, it is on after a death.",
    aliases: &[],
    size: Point::from_tiles(2.0, 2.0),
    properties: &[SIGNAL, NEEDS_SPIN, TIME, NEEDS],
    since: Rules::V2,
    form: Form::Icon,
    colour: Colour::Gold,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Rewards,
    heeds_spin: true,
};

/// Ticks between the ticks that are heard. They come twice as fast for the last few.
const BEAT: u32 = TICKS_PER_SECOND / 2;
pub const HURRY_TICKS: u32 = 3 * BEAT;

#[derive(Clone, Copy, Debug)]
pub struct Switch {
    pub needs_spin: bool,
    /// 0 if it stays on.
    pub on_ticks: u32,
}

impl Switch {
    pub(super) fn new(settings: &Settings) -> Self {
        let time = settings.number(&TIME);
        // One that ran out in a tick would ring on every tick that she stood in it.
        Self {
            needs_spin: settings.flag(&NEEDS_SPIN),
            on_ticks: if time > 0.0 { ticks(time).max(2) } else { 0 },
        }
    }
}

impl Behaviour for Switch {
    fn sense(self, approach: &Approach) -> Sensed {
        Sensed::met_if((approach.spins() || !self.needs_spin) && approach.touches_body())
    }

    fn meet(self, Meeting { id, scene, stage, .. }: Meeting) -> Option<Event> {
        let (object, sent) = (stage.object(id), scene.signals.sent);
        if !object.can_send(sent) {
            return None;
        }
        scene.signals.sent = sent | object.sends();
        let rings = if self.on_ticks > 0 {
            scene.mark_anew(id).is_none_or(|age| age > 1)
        } else {
            scene.signals.sent != sent
        };
        rings.then_some(Event::Switch(id))
    }

    fn keeps_mark(self, id: ObjectId, age: u32, _: bool, events: &mut Events) -> bool {
        let left = self.on_ticks.saturating_sub(age);
        let beat = if left < HURRY_TICKS { BEAT / 2 } else { BEAT };
        if left == 0 {
            events.push(Event::Lapse(id));
        } else if left.is_multiple_of(beat) && age > 1 {
            events.push(Event::Tick(id));
        }
        left > 0
    }

    fn absence(self) -> Option<Absence> {
        (self.on_ticks > 0).then_some(Absence { after: 0, ticks: self.on_ticks })
    }
}
