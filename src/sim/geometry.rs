//! Points and rectangles on the simulation's grid.
//!
//! Positions are whole numbers of 1/1024 tile, so a path is the same anywhere in a level and on any
//! machine. As in Tiled, y grows downward.

use std::ops::{Add, AddAssign, Neg, Sub};

/// Grid units in one tile.
pub const TILE: i32 = 1024;
pub const TICKS_PER_SECOND: u32 = 60;
/// Seconds in one tick.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Tiles to grid units. Halves round away from zero, which treats left and right alike.
pub const fn units(tiles: f32) -> i32 {
    (tiles * TILE as f32 + 0.5_f32.copysign(tiles)) as i32
}

pub const fn tiles(units: i32) -> f32 {
    units as f32 / TILE as f32
}

/// Seconds to the nearest whole number of ticks.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

pub const fn seconds(ticks: u32) -> f64 {
    ticks as f64 / TICKS_PER_SECOND as f64
}

/// To the nearest.
pub const fn milliseconds(ticks: u32) -> u32 {
    (ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND
}

/// Moves `value` toward `target` by at most `step`.
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    if value < target { (value + step).min(target) } else { (value - step).max(target) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn from_tiles(x: f32, y: f32) -> Self {
        Self::new(units(x), units(y))
    }

    pub const fn in_tiles(self) -> [f32; 2] {
        [tiles(self.x), tiles(self.y)]
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The horizontal direction with the sign of `dx`.
    pub const fn toward(dx: i32) -> Self {
        if dx < 0 { Self::Left } else { Self::Right }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name() == name)
    }

    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The displacement of going `distance` this way.
    pub const fn by(self, distance: i32) -> Point {
        match self {
            Self::Up => Point::new(0, -distance),
            Self::Down => Point::new(0, distance),
            Self::Left => Point::new(-distance, 0),
            Self::Right => Point::new(distance, 0),
        }
    }

    /// How far `point` lies this way from the origin.
    pub const fn measure(self, point: Point) -> i32 {
        let unit = self.by(1);
        unit.x * point.x + unit.y * point.y
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub const fn new(min: Point, max: Point) -> Self {
        Self { min, max }
    }

    pub const fn from_tiles(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self::new(Point::from_tiles(x, y), Point::from_tiles(x + width, y + height))
    }

    /// A rectangle whose bottom centre is `feet`.
    pub const fn standing(feet: Point, width: i32, height: i32) -> Self {
        Self::new(Point::new(feet.x - width / 2, feet.y - height), Point::new(feet.x + width / 2, feet.y))
    }

    /// The smallest rectangle that holds all of `points`; an empty one at the origin if there are none.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().map(|point| Self::new(point, point)).reduce(Self::union).unwrap_or_default()
    }

    pub const fn width(self) -> i32 {
        self.max.x - self.min.x
    }

    pub const fn height(self) -> i32 {
        self.max.y - self.min.y
    }

    pub const fn centre(self) -> Point {
        Point::new(self.min.x + self.width() / 2, self.min.y + self.height() / 2)
    }

    pub const fn bottom_centre(self) -> Point {
        Point::new(self.centre().x, self.max.y)
    }

    pub const fn corners(self) -> [Point; 4] {
        [self.min, Point::new(self.max.x, self.min.y), self.max, Point::new(self.min.x, self.max.y)]
    }

    pub fn moved(self, by: Point) -> Self {
        Self::new(self.min + by, self.max + by)
    }

    pub fn grown(self, x: i32, y: i32) -> Self {
        Self::new(self.min - Point::new(x, y), self.max + Point::new(x, y))
    }

    pub fn union(self, other: Self) -> Self {
        Self::new(
            Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        )
    }

    /// Sharing an edge is not overlapping.
    pub const fn overlaps(self, other: Self) -> bool {
        (self.min.x < other.max.x)
            & (other.min.x < self.max.x)
            & (self.min.y < other.max.y)
            & (other.min.y < self.max.y)
    }

    /// Whether any of it is nearer than `radius` to `centre`.
    pub fn is_within(self, radius: i32, centre: Point) -> bool {
        let dx = i64::from(centre.x - centre.x.clamp(self.min.x, self.max.x));
        let dy = i64::from(centre.y - centre.y.clamp(self.min.y, self.max.y));
        dx * dx + dy * dy < i64::from(radius).pow(2)
    }

    pub fn contains(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// How far this rectangle goes in `direction` before its front meets the near side of `other`.
    pub const fn gap_to(self, other: Self, direction: Direction) -> i32 {
        match direction {
            Direction::Up => self.min.y - other.max.y,
            Direction::Down => other.min.y - self.max.y,
            Direction::Left => self.min.x - other.max.x,
            Direction::Right => other.min.x - self.max.x,
        }
    }

    /// How far this rectangle goes in `direction` before its back leaves the far side of `other`.
    pub const fn distance_past(self, other: Self, direction: Direction) -> i32 {
        -self.gap_to(other, direction.opposite())
    }
}
