//! An area that pushes her sideways.

use super::Kind;
use super::behaviour::Behaviour;
use crate::sim::geometry::{DT, ticks, units};
use crate::sim::signal::{SIGNAL, UNTIL};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::world::World;
use crate::sim::{Event, Events, Point, Property, Rect, Rules, Settings};

const SPEED: Property =
    Property::number("speed", 4.0, [-30.0, 30.0], "Tiles a second to the right; negative to the left.");
const GUST: Property =
    Property::number("gust", 0.0, [0.0, 60.0], "Seconds that each gust lasts. 0 blows all the time.");
const CALM: Property = Property::number(
    "calm",
    2.0,
    [0.75, 60.0],
    "Seconds before each gust. The last 0.75 of them announce it.",
);

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Pushes her sideways, on the ground and in the air, steadily or in gusts.",
    aliases: &[],
    size: Point::from_tiles(10.0, 10.0),
    properties: &[SPEED, GUST, CALM, SIGNAL, UNTIL],
    since: Rules::V1,
    form: Form::Area,
    colour: Colour::Blue,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Harmless,
    heeds_spin: false,
};

pub const WARNING_TICKS: u32 = 45;

#[derive(Clone, Copy, Debug)]
pub struct Wind {
    /// Grid units a tick.
    pub pace: i32,
    /// Tiles a second.
    speed: f32,
    gust_ticks: u32,
    calm_ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weather {
    Calm,
    /// A gust comes in this many ticks.
    Warning(u32),
    Blowing,
}

impl Wind {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            pace: units(settings.number(&SPEED) * DT),
            speed: settings.number(&SPEED),
            gust_ticks: ticks(settings.number(&GUST)),
            calm_ticks: ticks(settings.number(&CALM)),
        }
    }

    /// Ticks from one gust to the next; none for a steady wind.
    pub fn period(self) -> Option<u32> {
        (self.gust_ticks > 0).then_some(self.gust_ticks + self.calm_ticks)
    }

    pub fn weather(self, clock: u32) -> Weather {
        match self.period().map_or(0, |period| self.calm_ticks.saturating_sub(clock % period)) {
            0 => Weather::Blowing,
            left @ ..=WARNING_TICKS => Weather::Warning(left),
            _ => Weather::Calm,
        }
    }
}

impl Behaviour for Wind {
    fn repeats_after(self) -> Option<u32> {
        self.period()
    }
}

/// The speeds of the strongest leftward and the strongest rightward wind on `body`.
#[inline]
pub(in crate::sim) fn push(body: Rect, world: &World, events: &mut Events) -> [f32; 2] {
    let (mut leftward, mut rightward, mut announced) = (0.0, 0.0, None);
    world.each(body, |placed| match placed.object.kind {
        Kind::Wind(wind) if placed.object.is_working(world.scene) && placed.shape.overlaps(body) => {
            match wind.weather(placed.object.clock(world.scene, world.clock)) {
                Weather::Blowing => {
                    (leftward, rightward) = (wind.speed.min(leftward), wind.speed.max(rightward))
                }
                Weather::Warning(WARNING_TICKS) => announced = announced.max(Some(placed.id)),
                _ => {}
            }
        }
        _ => {}
    });
    if let Some(id) = announced {
        events.push(Event::Gust(id));
    }
    [leftward, rightward]
}
