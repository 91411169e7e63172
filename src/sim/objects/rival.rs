//! One perch of a creature that a spin strikes. It is marked from the strike until its flight is over.

use super::behaviour::{Approach, Behaviour, Meeting, Sensed};
use super::{Kind, Object, switch, track};
use crate::sim::geometry::{ticks, units};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::survey::Figure;
use crate::sim::{
    Event, Events, ObjectId, Phase, Point, Property, PropertyKind, Rect, Rules, Scene, Settings, Stage,
};

const SIGNAL: Property = Property::signal("signal", "The signal that it sends once it is struck.");
pub const NEXT: Property = Property::new(
    "next",
    PropertyKind::Link,
    "The rival that is its next perch, which is empty until then. With none, the strike beats it.",
);
const FLIGHT: Property = Property::number(
    "flight",
    1.5,
    [0.25, 20.0],
    "Seconds that it takes to its next perch, harming nothing.",
);
const HEIGHT: Property = Property::number("height", 4.0, [1.0, 40.0], "Tiles that a strike sends her up.");
const HARMLESS: Property = Property::new("harmless", PropertyKind::Flag, "Its touch does not kill.");
const CREATURE: Property = Property::new(
    "creature",
    PropertyKind::Choice(Creature::NAMES),
    "What it looks like. A `bell` or a `clock` stays where it is, even after the last strike.",
)
.for_show();
const PARTNER: Property =
    Property::new("partner", PropertyKind::Flag, "It is glad of each spin, and shows no hurt.").for_show();

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A creature that kills on touch. A spin from any side strikes it, throws her up and restores the air jump.",
    aliases: &[],
    size: Point::from_tiles(4.0, 4.0),
    properties: &[
        track::path(
            false,
            "A line that it follows from the moment that it arrives. Without one it stays put.",
        ),
        track::speed(4.0),
        track::wait(0.5),
        track::PHASE,
        SIGNAL,
        NEXT,
        switch::NEEDS,
        FLIGHT,
        HEIGHT,
        HARMLESS,
        CREATURE,
        PARTNER,
    ],
    since: Rules::V2,
    form: Form::Icon,
    colour: Colour::Red,
    solidity: Solidity::None,
    material: None,
    touch: Touch::KillsOrThrows,
    heeds_spin: true,
};

/// Taken off each side of the part that kills.
const MARGIN: i32 = units(0.375);

/// Each has a drawing of its own in the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Creature {
    Owl,
    Swan,
    Mouse,
    Corporal,
    Frost,
    Bell,
    Clock,
    Pike,
    Horse,
}

impl Creature {
    const ALL: [Self; Self::NAMES.len()] = [
        Self::Owl,
        Self::Swan,
        Self::Mouse,
        Self::Corporal,
        Self::Frost,
        Self::Bell,
        Self::Clock,
        Self::Pike,
        Self::Horse,
    ];
    const NAMES: &[&str] = &["owl", "swan", "mouse", "corporal", "frost", "bell", "clock", "pike", "horse"];

    pub(super) fn named(word: &str) -> Option<Self> {
        Self::NAMES.iter().position(|name| *name == word).map(|at| Self::ALL[at])
    }

    pub const fn stays(self) -> bool {
        matches!(self, Self::Bell | Self::Clock)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rival {
    pub creature: Creature,
    is_last: bool,
    pub height: f32,
    pub is_harmless: bool,
    pub is_partner: bool,
    pub flight_ticks: u32,
}

/// What there is to see of one perch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perch {
    Empty,
    /// For so many ticks. While guarded, a spin only bounces off it.
    Held {
        ticks: u32,
        is_guarded: bool,
    },
    /// It was struck at `from`, `ticks` ago, and has `left` more to go. With no next perch it is beaten.
    Struck {
        ticks: u32,
        left: u32,
        from: Rect,
        to: Option<Rect>,
    },
}

impl Rival {
    pub(super) fn new(settings: &Settings) -> Self {
        let (height, is_harmless) = (settings.number(&HEIGHT), settings.flag(&HARMLESS));
        let creature = Creature::named(settings.word(&CREATURE)).unwrap_or(Creature::Owl);
        let (is_last, is_partner) = (settings.get(&NEXT) == NEXT.default_value(), settings.flag(&PARTNER));
        Self { creature, is_last, height, is_harmless, is_partner, flight_ticks: flight_ticks(settings) }
    }

    /// The ticks from the strike that beats it until it falls apart.
    pub const fn breaks_after(self) -> u32 {
        self.flight_ticks * 2 / 5
    }
}

pub(in crate::sim) fn flight_ticks(settings: &Settings) -> u32 {
    ticks(settings.number(&FLIGHT))
}

/// `clock` may be ahead of the scene's.
pub fn has_arrived(object: &Object, scene: &Scene, clock: u32) -> bool {
    object.is_working(scene) && object.timer().is_none_or(|timer| timer.read(scene, clock) >= 0)
}

pub fn perch(id: ObjectId, scene: &Scene, stage: &Stage) -> Perch {
    let object = stage.object(id);
    let place = |object: &Object| object.bounds.moved(object.offset(scene, scene.clock));
    match (object.kind, scene.marked_for(id)) {
        (Kind::Rival(rival), Some(ticks)) => {
            let to = object.wires.as_ref().and_then(|wires| wires.next).map(|id| place(stage.object(id)));
            Perch::Struck { ticks, left: rival.flight_ticks.saturating_sub(ticks), from: place(object), to }
        }
        _ if has_arrived(object, scene, scene.clock) => Perch::Held {
            ticks: object.clock(scene, scene.clock),
            is_guarded: !object.can_send(scene.signals.sent),
        },
        _ => Perch::Empty,
    }
}

fn harmful_part(bounds: Rect) -> Rect {
    bounds.grown(-MARGIN.min(bounds.width() / 4), -MARGIN.min(bounds.height() / 4))
}

impl Behaviour for Rival {
    fn sense(self, approach: &Approach) -> Sensed {
        let Approach { shape, body, hurtbox, object, world, .. } = *approach;
        if !has_arrived(object, world.scene, world.clock) {
            Sensed::Nothing
        } else if approach.spins() {
            Sensed::met_if(shape.bounds.overlaps(body))
        } else {
            Sensed::harmed_if(!self.is_harmless && harmful_part(shape.bounds).overlaps(hurtbox))
        }
    }

    fn meet(self, Meeting { id, player, scene, stage, tuning }: Meeting) -> Option<Event> {
        let object = stage.object(id);
        let is_open = object.can_send(scene.signals.sent);
        if player.phase == Phase::Done || !is_open && player.vy < 0.0 {
            return None;
        }
        player.throw(self.height, tuning);
        // She may have landed on this very tick, and must not be left inside it without her spin.
        player.spinning = true;
        if !is_open {
            return Some(Event::Bounce(id));
        }
        scene.signals.sent = scene.signals.sent | object.sends();
        scene.mark(id);
        Some(Event::Strike(id))
    }

    fn keeps_mark(self, id: ObjectId, age: u32, _: bool, events: &mut Events) -> bool {
        if self.is_last {
            events.extend((age == self.breaks_after()).then_some(Event::Beaten(id)));
        } else {
            events.extend((age >= self.flight_ticks).then_some(Event::Flown(id)));
        }
        age < self.flight_ticks
    }

    fn heard_from(self, object: &Object) -> Option<Rect> {
        object.track.is_some().then(|| object.area())
    }

    fn announce(self, id: ObjectId, object: &Object, scene: &Scene) -> Option<Event> {
        let warned_for = object.track.as_ref()?.warned_for(object.clock(scene, scene.clock))?;
        (warned_for == 0 && has_arrived(object, scene, scene.clock)).then_some(Event::WindUp(id))
    }

    fn harmful_figure(self, bounds: Rect) -> Option<Figure> {
        Some(Figure::Polygon(harmful_part(bounds).corners().into()))
    }
}
