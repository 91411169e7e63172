//! One of the cast on its way across a scene.

use macroquad::math::{Rect, Vec2, vec2};

use crate::level::script::{Deed, Pose, Role, Spot};
use crate::sim::geometry::{TILE, approach};
use crate::sim::{Phase, Player, Point, Stage, State, Tuning, survey};
use crate::view::story::Figure;
use crate::view::{TILE_PIXELS, pixels};

const FADE_TICKS: f32 = 24.0;
/// How far beyond the picture's edge an actor is out of sight.
const WINGS: f32 = 32.0;
/// The ground is sought from each of these heights in turn, in tiles, and this far down.
const LIFTS: [f32; 4] = [0.5, 2.0, 3.5, 5.0];
const DEEPEST_GROUND: i32 = 8 * TILE;
const SPIN_TICKS: f32 = 26.0;

/// Where a scene is played.
#[derive(Clone, Copy)]
pub struct Venue<'a> {
    pub stage: &'a Stage,
    pub state: &'a State,
    pub tuning: &'a Tuning,
    /// The part that is seen.
    pub picture: Rect,
}

impl Venue<'_> {
    /// The floor that is at about the height of `near`, or `near` itself if there is none.
    fn ground(&self, near: Vec2) -> Vec2 {
        let from = |lift: &f32| {
            let feet = Point::from_tiles(near.x / TILE_PIXELS, near.y / TILE_PIXELS - lift);
            survey::placed_at(feet, self.state, self.stage, self.tuning)
        };
        let floor =
            LIFTS.iter().find_map(from).and_then(|it| survey::floor_below(&it, self.stage, DEEPEST_GROUND));
        floor.map_or(near, |floor| vec2(near.x, pixels(floor).y))
    }

    fn place(&self, Spot { x, y }: Spot, mark: Vec2) -> Vec2 {
        let at = mark + vec2(x, y.unwrap_or_default()) * TILE_PIXELS;
        if y.is_some() { at } else { self.ground(at) }
    }

    fn wing(&self, is_left: bool) -> f32 {
        if is_left { self.picture.x - WINGS } else { self.picture.right() + WINGS }
    }
}

#[derive(Clone, Copy)]
struct Way {
    from: Vec2,
    to: Vec2,
    ticks: u32,
    gone: u32,
    /// Of a leap, above the straight line.
    height: f32,
    keeps_to_ground: bool,
    ends_aloft: bool,
}

#[derive(Clone, Copy)]
pub struct Actor {
    pub figure: Figure,
    pub is_present: bool,
    pub carrier: Option<Role>,
    way: Option<Way>,
}

impl Actor {
    pub fn new(role: Role, at: Vec2) -> Self {
        let figure = Figure {
            role,
            at,
            faces_left: false,
            pose: Pose::Usual,
            is_moving: false,
            is_aloft: false,
            has_been_grand: false,
            opacity: 0.0,
            age: 0,
            running: 0,
        };
        Self { figure, is_present: false, carrier: None, way: None }
    }

    /// It is on its way, or fading.
    pub fn is_busy(&self) -> bool {
        self.way.is_some() || self.figure.opacity != f32::from(self.is_present)
    }

    pub fn begin(&mut self, deed: Deed, mark: Vec2, venue: Venue) {
        let figure = &mut self.figure;
        match deed {
            Deed::Appear(spot) => {
                (figure.at, figure.is_aloft, figure.age) = (venue.place(spot, mark), spot.y.is_some(), 0);
                figure.faces_left = figure.at.x > mark.x;
                (self.is_present, self.carrier, self.way) = (true, None, None);
            }
            Deed::Enter(spot) => {
                let to = venue.place(spot, mark);
                figure.at = vec2(venue.wing(to.x < mark.x), to.y);
                (figure.opacity, figure.is_aloft, self.is_present) = (1.0, spot.y.is_some(), true);
                self.set_out(to, spot.y.is_some(), false);
            }
            Deed::Move(spot) => self.set_out(venue.place(spot, mark), spot.y.is_some(), false),
            Deed::Leap(spot) => self.set_out(venue.place(spot, mark), spot.y.is_some(), true),
            Deed::Leave { leftward } => {
                let (to, is_aloft) = (vec2(venue.wing(leftward), figure.at.y), figure.is_aloft);
                self.set_out(to, is_aloft, false);
                self.is_present = false;
            }
            // A thing that is carried is as faint as its carrier, and would never fade.
            Deed::Vanish => (self.is_present, self.carrier) = (false, None),
            Deed::Face { leftward } => figure.faces_left = leftward,
            Deed::Pose(pose) => {
                (figure.pose, figure.age) = (pose, 0);
                figure.has_been_grand |= pose == Pose::Grand;
            }
            Deed::Take(_) => {}
        }
    }

    fn set_out(&mut self, to: Vec2, ends_aloft: bool, is_leap: bool) {
        let (from, role) = (self.figure.at, self.figure.role);
        // In pixels a tick.
        let pace = match role {
            Role::Button => 0.8,
            Role::Lark if !ends_aloft && !self.figure.is_aloft => 1.25,
            Role::Tock => 1.7,
            _ => 2.2,
        };
        let length = from.distance(to);
        let (ticks, height) = match is_leap {
            true => (26.0 + length / 3.5, (16.0 + length / 2.0).min(50.0)),
            // He is too short in the leg to walk.
            false => (length / pace, if role == Role::Tock { (length / 6.0).min(10.0) } else { 0.0 }),
        };
        let keeps_to_ground = height == 0.0 && !ends_aloft && !self.figure.is_aloft;
        self.way =
            Some(Way { from, to, ticks: ticks as u32 + 1, gone: 0, height, keeps_to_ground, ends_aloft });
        self.carrier = None;
        if to.x != from.x {
            self.figure.faces_left = to.x < from.x;
        }
    }

    /// True if it comes down on the ground.
    pub fn tick(&mut self, venue: Venue) -> bool {
        let figure = &mut self.figure;
        figure.age += 1;
        figure.running += u32::from(figure.pose != Pose::Low);
        figure.is_moving = self.way.is_some();
        let Some(way) = &mut self.way else {
            figure.opacity = approach(figure.opacity, self.is_present.into(), 1.0 / FADE_TICKS);
            return false;
        };
        way.gone += 1;
        let share = way.gone as f32 / way.ticks as f32;
        let at = way.from.lerp(way.to, share) - 4.0 * way.height * share * (1.0 - share) * Vec2::Y;
        let level = vec2(at.x, figure.at.y);
        figure.at = if way.keeps_to_ground { level.move_towards(venue.ground(level), 3.0) } else { at };
        figure.is_aloft = !way.keeps_to_ground;
        let Some(way) = self.way.take_if(|way| way.gone == way.ticks) else { return false };
        (figure.is_aloft, figure.opacity) = (way.ends_aloft, self.is_present.into());
        !way.keeps_to_ground && !way.ends_aloft
    }

    /// The robin has things in his claws, and the others in one hand.
    pub fn hang_from(&mut self, carrier: &Figure) {
        let ahead = if carrier.faces_left { -1.0 } else { 1.0 };
        let hand = match carrier.role {
            Role::Tock => Vec2::ZERO,
            Role::Frost if carrier.is_moving => vec2(12.0 * ahead, -26.0),
            Role::Frost => vec2(11.0 * ahead, -34.0),
            _ => vec2(8.0 * ahead, -14.0),
        };
        let drop = match self.figure.role {
            Role::Lark => 17.0,
            Role::Pendulum => 0.0,
            _ => 10.0,
        };
        let at = carrier.at + hand + drop * Vec2::Y;
        let Figure { faces_left, opacity, .. } = *carrier;
        self.figure =
            Figure { at, faces_left, is_moving: carrier.is_moving, is_aloft: true, opacity, ..self.figure };
        self.way = None;
    }

    /// The dancer in this part, as the level's own drawing of her takes it.
    pub fn as_player(&self, real: &Player, tuning: &Tuning) -> Player {
        let Figure { at, faces_left, pose, is_moving, is_aloft, age, .. } = self.figure;
        let is_leaping = self.way.is_some_and(|way| way.height > 0.0);
        let spinning = pose == Pose::Grand || is_leaping && pose != Pose::Fallen;
        let phase = match pose {
            _ if spinning || pose == Pose::Fallen || is_aloft && (is_moving || self.carrier.is_some()) => {
                Phase::Fall
            }
            Pose::Low => Phase::Done,
            _ => Phase::Ground,
        };
        let run = if is_moving { tuning.run_speed * if faces_left { -1.0 } else { 1.0 } } else { 0.0 };
        let turn_ticks = if is_moving { SPIN_TICKS } else { 3.0 * SPIN_TICKS };
        let spin = if spinning { (age as f32 / turn_ticks).fract() } else { 0.0 };
        let feet = Point::from_tiles(at.x / TILE_PIXELS, at.y / TILE_PIXELS);
        let mut player = Player::default();
        (player.feet, player.phase, player.run, player.faces_left) = (feet, phase, run, faces_left);
        (player.spinning, player.spin, player.air_jumps, player.floor) =
            (spinning, spin, real.air_jumps, real.floor);
        player
    }
}
