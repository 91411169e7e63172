//! Movement along a path, as a function of the clock alone.

use super::WARNING_TICKS;
use crate::sim::geometry::{TICKS_PER_SECOND, TILE, ticks};
use crate::sim::{Item, Point, Property, PropertyKind, Rect};

pub const fn path(required: bool, doc: &'static str) -> Property {
    Property::new("path", PropertyKind::Path { required }, doc)
}

pub const fn speed(default: f32) -> Property {
    Property::number("speed", default, [0.1, 30.0], "Tiles a second.")
}

pub const fn wait(default: f32) -> Property {
    Property::number("wait", default, [0.0, 60.0], "Seconds that it rests at each end, or once a lap.")
}

pub const PHASE: Property =
    Property::number("phase", 0.0, [0.0, 1.0], "How far through its round trip it is at the start.");

#[derive(Clone, Debug)]
pub struct Track {
    /// Offsets, each with the share of the whole length that lies before it.
    points: Vec<(Point, f64)>,
    closed: bool,
    /// One way, or one lap.
    travel_ticks: u32,
    wait_ticks: u32,
    head_start: u32,
}

impl Track {
    pub(super) fn of(item: &Item) -> Option<Self> {
        let path = item.path.as_ref()?;
        let number = |name: &str| item.class.property(name).map(|property| item.settings.number(property));
        let first = *path.points.first()?;
        let mut offsets: Vec<Point> = path.points.iter().map(|point| *point - first).collect();
        offsets.extend(path.closed.then_some(Point::ZERO));
        Some(
            Self::new(offsets, path.closed, number("speed")?, ticks(number("wait")?))?
                .ahead_by(number("phase")?),
        )
    }

    /// `phase` is a share of the round trip.
    pub(super) fn ahead_by(mut self, phase: f32) -> Self {
        self.head_start += (self.period() as f32 * phase + 0.5) as u32;
        self
    }

    /// There and back along two walks that begin at one offset, starting from there along `ahead`.
    pub(super) fn patrol(behind: &[Point], ahead: &[Point], speed: f32, wait_ticks: u32) -> Option<Self> {
        let mut offsets: Vec<Point> = behind.iter().rev().chain(ahead).copied().collect();
        // A level stretch is one line, however many points lie on it: each would round the offsets anew.
        if offsets.iter().all(|offset| offset.y == offsets[0].y) {
            offsets = vec![*behind.last()?, *ahead.last()?];
        }
        let mut track = Self::new(offsets, false, speed, wait_ticks)?;
        let [before, after] =
            [behind, ahead].map(|walk| walk.windows(2).map(|pair| length(pair[1] - pair[0])).sum::<f64>());
        track.head_start = (f64::from(track.travel_ticks) * before / (before + after) + 0.5) as u32;
        Some(track)
    }

    /// None for a path with no length.
    fn new(mut offsets: Vec<Point>, closed: bool, speed: f32, wait_ticks: u32) -> Option<Self> {
        offsets.dedup();
        let mut total = 0.0;
        let mut points = vec![(*offsets.first()?, 0.0)];
        for pair in offsets.windows(2) {
            total += length(pair[1] - pair[0]);
            points.push((pair[1], total));
        }
        points.iter_mut().for_each(|(_, along)| *along /= total);
        let seconds = total / f64::from(TILE) / f64::from(speed);
        // Whole ticks, so that every round is the same as the first.
        let travel_ticks = ((seconds * f64::from(TICKS_PER_SECOND) + 0.5) as u32).clamp(1, 1 << 28);
        (total > 0.0).then_some(Self { points, closed, travel_ticks, wait_ticks, head_start: 0 })
    }

    /// Ticks until the movement repeats.
    pub fn period(&self) -> u32 {
        (self.travel_ticks + self.wait_ticks) * if self.closed { 1 } else { 2 }
    }

    pub fn offset(&self, clock: u32) -> Point {
        let time = (clock + self.head_start) % self.period();
        let gone = match time.checked_sub(self.travel_ticks + self.wait_ticks) {
            None => time.min(self.travel_ticks),
            Some(returning) => self.travel_ticks.saturating_sub(returning),
        };
        let share = f64::from(gone) / f64::from(self.travel_ticks);
        let next = self.corner_after(share);
        let ((from, start), (to, end)) = (self.points[next - 1], self.points[next]);
        let part = |whole: i32| {
            let exact = f64::from(whole) * (share - start) / (end - start);
            (exact + 0.5_f64.copysign(exact)) as i32
        };
        from + Point::new(part(to.x - from.x), part(to.y - from.y))
    }

    /// The corners of a circle are evenly spaced, so a guess mostly saves the search.
    fn corner_after(&self, share: f64) -> usize {
        let last = self.points.len() - 1;
        let guess = ((share * last as f64) as usize + 1).min(last);
        if self.points[guess - 1].1 < share && share <= self.points[guess].1 {
            return guess;
        }
        self.points.partition_point(|(_, along)| *along < share).clamp(1, last)
    }

    /// The end of each rest is a warning that it will set off. These are the ticks since that began.
    pub fn warned_for(&self, clock: u32) -> Option<u32> {
        let leg = self.travel_ticks + self.wait_ticks;
        ((clock + self.head_start) % leg).checked_sub(leg - self.wait_ticks.min(WARNING_TICKS))
    }

    /// The corners of the path, as offsets.
    pub fn corners(&self) -> impl Iterator<Item = Point> {
        self.points.iter().map(|(point, _)| *point)
    }

    /// The centre, as an offset, and the radius, if it is a closed path that stays near a circle.
    pub fn circle(&self) -> Option<(Point, i32)> {
        let count = self.points.len() as i64 - 1;
        let mean = |part: &dyn Fn(Point) -> i32| {
            (self.corners().skip(1).map(|it| i64::from(part(it))).sum::<i64>() / count) as i32
        };
        let centre = Point::new(mean(&|it| it.x), mean(&|it| it.y));
        let radius = mean(&|it| length(it - centre) as i32);
        let middles = self.corners().zip(self.corners().skip(1)).map(|(a, b)| Rect::around([a, b]).centre());
        let is_near = |point: Point| (length(point - centre) / f64::from(radius) - 1.0).abs() < 0.1;
        (self.closed && self.corners().chain(middles).all(is_near)).then_some((centre, radius))
    }

    pub(super) fn range(&self) -> Rect {
        Rect::around(self.corners())
    }
}

fn length(Point { x, y }: Point) -> f64 {
    (f64::from(x) * f64::from(x) + f64::from(y) * f64::from(y)).sqrt()
}
