//! The popgun. Its bounds take in its line of fire, and its corks are a function of its clock.

use super::behaviour::{Approach, Behaviour, Meeting, Sensed};
use super::{Kind, Object, ObjectId, WARNING_TICKS};
use crate::sim::collision::Geometry;
use crate::sim::geometry::{DT, TILE, ticks, tiles, units};
use crate::sim::player::Hold;
use crate::sim::signal::{Circuit, SIGNAL, UNTIL};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Direction, Event, Phase, Point, Property, PropertyKind, Rect, Rules, Scene, Settings};

const DIRECTION: Property = Property::new(
    "direction",
    PropertyKind::Choice(&["right", "left", "up", "down"]),
    "The way that it fires, from the middle of that side.",
);
const EVERY: Property = Property::number(
    "every",
    2.0,
    [0.5, 60.0],
    "Seconds between corks. The last 0.5 of them announce the next.",
);
const SPEED: Property = Property::number("speed", 8.0, [1.0, 30.0], "Tiles a second that a cork flies.");
const PHASE: Property = Property::number(
    "phase",
    0.0,
    [0.0, 1.0],
    "How late it fires, as a share of its beat. At 0 it first fires after 0.5 s.",
);
const RANGE: Property =
    Property::number("range", 40.0, [1.0, 200.0], "The most tiles that a cork flies, if it meets no wall.");
const HEIGHT: Property = Property::number("height", 3.5, [1.0, 40.0], "Tiles that a bounce sends her up.");
const SHOT: Property = Property::new(
    "shot",
    PropertyKind::Choice(&["cork", "cask", "icicle"]),
    "What its corks look like. Casks come out of a chute, and icicles drop from a ledge of ice.",
)
.for_show();

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A popgun that fires corks on a beat. A cork kills, but a spin from above bounces off it and restores the air jump. Corks stop at walls that neither move nor go away. The gun itself does not block her.",
    aliases: &[],
    size: Point::from_tiles(2.0, 2.0),
    properties: &[DIRECTION, EVERY, SPEED, PHASE, RANGE, HEIGHT, SIGNAL, UNTIL, SHOT],
    since: Rules::V2,
    form: Form::Icon,
    colour: Colour::Red,
    solidity: Solidity::None,
    material: None,
    touch: Touch::KillsOrThrows,
    heeds_spin: true,
};

const CORK_LENGTH: i32 = TILE;
const CORK_WIDTH: i32 = units(0.75);
/// Taken off each side of the part that kills, and added to each side of the part that she bounces on.
const MARGIN: i32 = units(0.125);
/// Her feet may be this far below a cork's middle and still be above it.
const FOOTING: i32 = units(0.375);

#[derive(Clone, Copy, Debug)]
pub enum Shot {
    Cork,
    Cask,
    Icicle,
}

#[derive(Clone, Copy, Debug)]
pub struct Cannon {
    pub shot: Shot,
    pub direction: Direction,
    pub height: f32,
    /// Grid units a tick.
    pace: i16,
    period: u16,
    first_shot: u16,
    pub muzzle: Point,
    /// How far a cork's nose gets from the muzzle.
    pub reach: i32,
}

impl Cannon {
    /// It has no place until it is aimed.
    pub(super) fn new(settings: &Settings) -> Self {
        let every = settings.number(&EVERY);
        Self {
            shot: match settings.word(&SHOT) {
                "cask" => Shot::Cask,
                "icicle" => Shot::Icicle,
                _ => Shot::Cork,
            },
            direction: settings.direction(&DIRECTION).unwrap_or(Direction::Right),
            height: settings.number(&HEIGHT),
            pace: units(settings.number(&SPEED) * DT) as i16,
            period: ticks(every) as u16,
            first_shot: (WARNING_TICKS + ticks(every * settings.number(&PHASE))) as u16,
            muzzle: Point::ZERO,
            reach: units(settings.number(&RANGE)),
        }
    }

    /// Grid units a tick.
    pub fn pace(self) -> i32 {
        self.pace.into()
    }

    /// Ticks that a cork flies for.
    pub fn flight_ticks(self) -> u32 {
        (self.reach / self.pace()) as u32
    }

    /// A cork whose nose is `far` from the muzzle.
    pub fn cork(self, far: i32) -> Rect {
        let ends = Rect::around([far - CORK_LENGTH, far].map(|it| self.muzzle + self.direction.by(it)));
        if self.direction.is_horizontal() {
            ends.grown(0, CORK_WIDTH / 2)
        } else {
            ends.grown(CORK_WIDTH / 2, 0)
        }
    }

    /// All that its corks pass through.
    pub fn lane(self) -> Rect {
        self.cork(CORK_LENGTH.min(self.reach)).union(self.cork(self.reach))
    }

    /// One that heeds no signal has been firing for ever, so that each beat is like the first.
    pub fn volley(self, object: &Object, scene: &Scene, clock: u32) -> Volley {
        let (period, time) =
            (i32::from(self.period), object.clock(scene, clock) as i32 - i32::from(self.first_shot));
        let oldest = if object.circuit() == Circuit::ALWAYS { i32::MAX } else { time };
        Volley { period, latest: time.rem_euclid(period), oldest }
    }

    /// The corks in flight that may be in `region`.
    pub fn corks(
        self,
        object: &Object,
        scene: &Scene,
        clock: u32,
        region: Rect,
    ) -> impl Iterator<Item = Rect> {
        self.ages_in(region, object, scene, clock).map(move |age| self.cork(age * self.pace()))
    }

    /// The tick of the gun's clock at which it fired the cork that `body` touches.
    pub fn shot_at(self, body: Rect, object: &Object, scene: &Scene) -> Option<i32> {
        let mut ages = self.ages_in(body.grown(MARGIN, MARGIN), object, scene, scene.clock);
        let age = ages.find(|age| self.cork(age * self.pace()).grown(MARGIN, MARGIN).overlaps(body))?;
        Some(object.clock(scene, scene.clock) as i32 - age)
    }

    fn ages_in(self, region: Rect, object: &Object, scene: &Scene, clock: u32) -> impl Iterator<Item = i32> {
        let [a, b] = [region.min, region.max].map(|it| self.direction.measure(it - self.muzzle));
        let farthest =
            if object.is_working(scene) { self.reach.min(a.max(b) + CORK_LENGTH) } else { -self.pace() };
        self.volley(object, scene, clock).ages(a.min(b) / self.pace(), farthest.div_euclid(self.pace()))
    }

    /// Grid units a tick.
    fn descent(self) -> i32 {
        self.direction.by(self.pace()).y
    }
}

/// The shots of one gun, at one tick.
#[derive(Clone, Copy, Debug)]
pub struct Volley {
    period: i32,
    /// The ticks since its last beat, and since its first shot.
    latest: i32,
    oldest: i32,
}

impl Volley {
    /// The ticks since each shot, of those from `least` to `most`.
    pub fn ages(self, least: i32, most: i32) -> impl Iterator<Item = i32> {
        let first = least.max(0) + (self.latest - least.max(0)).rem_euclid(self.period);
        (first..=most.min(self.oldest)).step_by(self.period as usize)
    }

    /// At least 1.
    pub fn ticks_to_next(self) -> u32 {
        (if self.oldest < 0 { -self.oldest } else { self.period - self.latest }) as u32
    }
}

pub fn harmful_part(cork: Rect) -> Rect {
    cork.grown(-MARGIN, -MARGIN)
}

impl Behaviour for Cannon {
    fn sense(self, &Approach { object, world, body, hurtbox, player, moved, .. }: &Approach) -> Sensed {
        let mut sensed = Sensed::Nothing;
        for cork in self.corks(object, world.scene, world.clock, body.grown(MARGIN, MARGIN)) {
            let middle = cork.centre().y + FOOTING;
            if player.spinning && (player.feet.y <= middle || moved.from.y <= middle - self.descent()) {
                let is_closing = units(player.vy * DT) >= self.descent();
                if is_closing && cork.grown(MARGIN, 0).overlaps(body) {
                    sensed = Sensed::Met;
                }
            } else if harmful_part(cork).overlaps(hurtbox) {
                return Sensed::Harmed;
            }
        }
        sensed
    }

    fn meet(self, Meeting { id, player, tuning, .. }: Meeting) -> Option<Event> {
        if player.phase == Phase::Done {
            return None;
        }
        player.throw(self.height, tuning);
        // She must get away from a rising cork, however fast it is.
        let rising = tiles(-self.descent()) / DT;
        player.begin_rise(player.launch_speed.max(rising + player.launch_speed / 2.0), Hold::Thrown);
        Some(Event::Bounce(id))
    }

    fn heard_from(self, _: &Object) -> Option<Rect> {
        Some(Rect::new(self.muzzle, self.muzzle))
    }

    fn announce(self, id: ObjectId, object: &Object, scene: &Scene) -> Option<Event> {
        let volley = object.is_working(scene).then(|| self.volley(object, scene, scene.clock))?;
        if volley.latest == 0 && volley.oldest >= 0 {
            return Some(Event::Pop(id));
        }
        (volley.ticks_to_next() == WARNING_TICKS - 1).then_some(Event::Prime(id))
    }

    fn repeats_after(self) -> Option<u32> {
        Some(self.period.into())
    }
}

pub(in crate::sim) fn stops_corks(_: ObjectId, object: &Object) -> bool {
    object.spec().solidity == Solidity::Wall
}

/// Finds how far a gun's corks go among `walls`, and widens its bounds to take them in.
pub(in crate::sim) fn aim(object: &mut Object, walls: &Geometry) {
    let Kind::Cannon(cannon) = &mut object.kind else { return };
    let (gun, direction) = (object.bounds, cannon.direction);
    let length = if direction.is_horizontal() { gun.width() } else { gun.height() };
    cannon.muzzle = gun.centre() + direction.by(length / 2);
    // Only its core counts, so that it may skim a floor, and the gun may be set into a wall.
    let nose = Rect::new(cannon.muzzle, cannon.muzzle).grown(MARGIN, MARGIN).moved(direction.by(MARGIN));
    let mut reach = cannon.reach;
    walls.gather(cannon.lane(), |piece| {
        let wall = walls.shape(piece, Point::ZERO);
        let met = wall.sweep(nose, direction, cannon.reach).map(|contact| contact.distance() + 2 * MARGIN);
        reach = reach.min(if wall.overlaps(nose) { 0 } else { met.unwrap_or(reach) });
    });
    cannon.reach = reach;
    object.bounds = gun.union(cannon.lane().grown(MARGIN, 0));
}
