//! The level as a grid of tiles, each with the few facts that the guide needs.

use rustc_hash::{FxHashMap, FxHashSet};

use super::machinery::{Machinery, hindrances};
use crate::analysis::slices::pause_every;
use crate::sim::geometry::{DT, TILE, tiles};
use crate::sim::objects::bumper::{self, Throw};
use crate::sim::objects::{Kind, Object};
use crate::sim::player::body_at;
use crate::sim::signal::Senders;
use crate::sim::{Direction, Piece, Point, Rect, Stage};

/// Rows of open sky above the map.
const SKY: i32 = 8;
/// How long the speed that a conveyor, a drum or a rail gives her lasts, in seconds: both jumps.
pub const FLIGHT_SECONDS: f32 = 1.2;
/// The most columns that one move of the model covers, unless she is carried.
const LONGEST_STEP: i32 = 3;
/// Loops over tiles pause this often.
pub const TILES_A_SLICE: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fill {
    #[default]
    Open,
    Gold,
    Blue,
    Crumble,
    Brittle,
    Gate,
    Solid,
}

/// All but `fill` are about her, with her feet at the bottom of the tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tile {
    pub fill: Fill,
    /// She can stand here, and also go down: a one-way platform, or floor that is not a whole tile.
    pub ledge: bool,
    /// A slope, which she can walk up.
    pub ramp: bool,
    /// The eighths of a tile that it rises to the right.
    pub slope: i8,
    pub ice: bool,
    /// A platform passes under her feet.
    pub ride: bool,
    /// The least speed of a rail under her feet.
    pub rail: u8,
    /// As `slope`.
    pub rail_slope: i8,
    pub deadly: bool,
    pub exit: bool,
    pub key: bool,
    pub fan: bool,
    /// The height in tiles of a spring's throw, and of a toy's bounce.
    pub spring: u8,
    pub bounce: u8,
    /// The tiles to the right that a jump or a throw from here carries her with no steering.
    pub carry: i8,
    /// The way that the wind blows.
    pub wind: i8,
}

/// A column and a row.
pub type Cell = [i32; 2];

pub struct Chart {
    origin: Point,
    pub width: i32,
    pub height: i32,
    tiles: Vec<Tile>,
    /// Each tile that signals may change, as it is without the objects that have wires.
    unwired: FxHashMap<Cell, Tile>,
    /// See [`hindrances`].
    pub hindrances: Senders,
    /// Tiles added to so far, to pause by.
    done: usize,
}

impl Chart {
    pub fn size(stage: &Stage) -> [i32; 2] {
        [(stage.bounds.width() + TILE - 1) / TILE, (stage.bounds.height() + TILE - 1) / TILE + SKY]
    }

    pub async fn new(stage: &Stage) -> Self {
        let [width, height] = Self::size(stage);
        let origin = stage.bounds.min - Point::new(0, SKY * TILE);
        let tiles = vec![Tile::default(); (width * height) as usize];
        let (unwired, hindrances) = (FxHashMap::default(), hindrances(stage));
        let mut chart = Self { origin, width, height, tiles, unwired, hindrances, done: 0 };
        for piece in pieces(stage, false) {
            chart.add(piece, stage.object(piece.object), stage).await;
        }
        for piece in pieces(stage, true) {
            for offset in offsets_along(stage.object(piece.object)) {
                for cell in chart.cells_near(piece.bounds.moved(offset)) {
                    chart.unwired.insert(cell, chart.tile(cell));
                }
            }
        }
        chart.set(Machinery::Helpful, stage).await;
        chart
    }

    pub async fn set(&mut self, machinery: Machinery, stage: &Stage) {
        for (cell, tile) in &self.unwired {
            let at = self.index(*cell);
            self.tiles[at] = *tile;
        }
        for piece in pieces(stage, true) {
            let object = stage.object(piece.object);
            if let Some(object) = machinery.stand_in(object, stage.wiring.timed, self.hindrances) {
                self.add(piece, &object, stage).await;
            }
        }
    }

    async fn add(&mut self, piece: &Piece, object: &Object, stage: &Stage) {
        for offset in offsets_along(object) {
            let shape = stage.geometry.shape(piece, offset);
            for cell in self.cells_near(shape.bounds) {
                self.done += 1;
                pause_every(TILES_A_SLICE, self.done).await;
                let (feet, at) = (self.feet(cell), self.index(cell));
                self.tiles[at]
                    .add(object, shape.bounds.moved(-feet), |probe| shape.overlaps(probe.moved(feet)));
            }
        }
    }

    /// Those from which a move may depend on how the machinery is set.
    pub fn cells_near_machinery(&self) -> FxHashSet<Cell> {
        let carry = self.tiles.iter().map(|tile| i32::from(tile.carry).abs()).max().unwrap_or(0);
        let across = -LONGEST_STEP - carry..=LONGEST_STEP + carry;
        let near =
            |&[x, y]: &Cell| across.clone().flat_map(move |dx| (-1..=1).map(move |dy| [x + dx, y + dy]));
        self.unwired.keys().flat_map(near).collect()
    }

    fn cells_near(&self, rect: Rect) -> impl Iterator<Item = Cell> + use<> {
        self.cells_over(rect.grown(TILE, 2 * TILE))
    }

    /// Beyond the sides is wall, and above and below is open.
    pub fn tile(&self, cell @ [x, y]: Cell) -> Tile {
        if !(0..self.width).contains(&x) {
            Tile { fill: Fill::Solid, ..Tile::default() }
        } else if (0..self.height).contains(&y) {
            self.tiles[self.index(cell)]
        } else {
            Tile::default()
        }
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn index(&self, [x, y]: Cell) -> usize {
        (y * self.width + x) as usize
    }

    pub fn feet(&self, [x, y]: Cell) -> Point {
        self.origin + Point::new(x * TILE + TILE / 2, (y + 1) * TILE)
    }

    /// The cell whose feet are nearest.
    pub fn cell(&self, feet: Point) -> Cell {
        let Point { x, y } = feet - self.origin;
        [x.div_euclid(TILE), (y - TILE / 2 - 1).div_euclid(TILE).clamp(0, self.height - 1)]
    }

    pub fn cells_over(&self, rect: Rect) -> impl Iterator<Item = Cell> + use<> {
        let (min, max) = (rect.min - self.origin, rect.max - self.origin);
        let span = |min: i32, max: i32, size: i32| (min / TILE).max(0)..((max + TILE - 1) / TILE).min(size);
        let columns = span(min.x, max.x, self.width);
        span(min.y, max.y, self.height).flat_map(move |y| columns.clone().map(move |x| [x, y]))
    }
}

/// Those of the objects that have wires, or of those that have none.
fn pieces(stage: &Stage, are_wired: bool) -> Vec<&Piece> {
    let mut pieces = Vec::new();
    stage.geometry.gather(stage.bounds.grown(0, SKY * TILE), |piece| pieces.push(piece));
    pieces.retain(|piece| stage.object(piece.object).wires.is_some() == are_wired);
    pieces
}

/// Offsets along an object's path, at most half a tile apart.
pub fn offsets_along(object: &Object) -> Vec<Point> {
    let Some(track) = &object.track else { return vec![Point::ZERO] };
    let mut offsets_along: Vec<Point> = track.corners().take(1).collect();
    for (from, to) in track.corners().zip(track.corners().skip(1)) {
        let way = to - from;
        let count = i64::from(1 + way.x.abs().max(way.y.abs()) / (TILE / 2)).min(8192);
        let part = |whole: i32, step: i64| (i64::from(whole) * step / count) as i32;
        offsets_along.extend((1..=count).map(|step| from + Point::new(part(way.x, step), part(way.y, step))));
    }
    offsets_along
}

impl Tile {
    /// `meets` tells whether the object overlaps a rectangle that is given from her feet, as its `bounds` are.
    fn add(&mut self, object: &Object, bounds: Rect, meets: impl Fn(Rect) -> bool) {
        let probe = |x, y, width, height| meets(Rect::from_tiles(x, y, width, height));
        let touches = || meets(body_at(Point::ZERO));
        let is_underfoot = || probe(-0.45, -0.45, 0.9, 0.96) && !probe(-0.45, -0.56, 0.9, 0.06);
        let fills = || {
            [[-0.15, -0.65], [0.1, -0.65], [-0.15, -0.4], [0.1, -0.4]]
                .iter()
                .all(|[x, y]| probe(*x, *y, 0.05, 0.05))
        };
        let slope = || {
            let depth = |x: f32| {
                (0..16_u8).filter(|up| probe(x, -f32::from(up + 1) / 16.0 + 0.03, 0.002, 0.002)).count()
            };
            Some(depth(0.25) as i8 - depth(-0.25) as i8).filter(|eighths| (1..=9).contains(&eighths.abs()))
        };
        self.ice |= matches!(object.kind, Kind::Ice) && probe(-0.45, -0.95, 0.9, 1.9);
        let mut block = |fill: Fill| {
            if fills() {
                self.fill = if self.fill == Fill::Solid { Fill::Solid } else { fill };
            } else if probe(-0.45, -0.95, 0.9, 0.9) {
                self.ramp |= probe(-0.45, -0.1, 0.9, 0.05);
                self.slope = self.ramp.then(slope).flatten().unwrap_or(self.slope);
                self.ledge |= self.ramp || is_underfoot();
            } else {
                self.ledge |= is_underfoot() && !probe(-0.45, 0.55, 0.9, 0.1);
            }
        };
        // Every kind is named, so that the compiler asks what a new one means to the guide.
        match object.kind {
            Kind::Solid | Kind::Ice => block(Fill::Solid),
            Kind::Crumble(_) => block(Fill::Crumble),
            Kind::Brittle => block(Fill::Brittle),
            Kind::Gate(_) => block(Fill::Gate),
            Kind::Flip(flip) => block(if flip.is_blue { Fill::Blue } else { Fill::Gold }),
            Kind::Conveyor(belt) => {
                block(Fill::Solid);
                if is_underfoot() {
                    self.carry = (tiles(belt.pace) / DT * FLIGHT_SECONDS) as i8;
                }
            }
            Kind::Oneway => self.ledge |= is_underfoot(),
            Kind::Rail(rail) if probe(-0.45, -0.5, 0.9, 1.01) => {
                self.ledge = true;
                self.rail = (rail.speed + 0.5) as u8;
                let top_right = Point::new(bounds.max.x, bounds.min.y);
                let rises = meets(Rect::new(top_right, top_right).grown(TILE / 32, TILE / 32));
                let eighths =
                    (8 * i64::from(bounds.height()) / i64::from(bounds.width().max(1))).min(8) as i8;
                self.rail_slope = if rises { eighths } else { -eighths };
            }
            Kind::Bumper(drum) if bumper::touches(bounds, body_at(Point::ZERO)) => {
                let Throw { across, height } = drum.throw_at(body_at(Point::ZERO).centre() - bounds.centre());
                self.key = true;
                self.spring = self.spring.max(height.round() as u8);
                self.carry = (across * FLIGHT_SECONDS) as i8;
            }
            Kind::Cannon(cannon)
                if cannon
                    .lane()
                    .moved(bounds.min - object.bounds.min)
                    .overlaps(Rect::from_tiles(-0.45, -0.05, 0.9, 0.6)) =>
            {
                self.bounce = self.bounce.max(cannon.height.round() as u8);
            }
            Kind::Platform(_) => self.ride |= is_underfoot(),
            Kind::Hazard(_) => self.deadly |= probe(-0.05, -0.9, 0.1, 0.65),
            Kind::Saw => self.deadly |= object.track.is_none() && probe(-0.05, -0.6, 0.1, 0.2),
            // Charted only while it is a hindrance.
            Kind::Switch(_) => self.deadly |= touches(),
            Kind::Rival(rival) if touches() => self.bounce = rival.height.round() as u8,
            Kind::Exit => self.exit |= touches(),
            Kind::Key(_) => self.key |= touches(),
            Kind::Fan(_) => self.fan |= touches(),
            Kind::Wind(wind) if touches() => self.wind = wind.pace.signum() as i8,
            Kind::Toy(toy) if probe(-0.45, -0.05, 0.9, 0.6) => self.bounce = toy.height.round() as u8,
            Kind::Spring(spring) if spring.direction == Direction::Up && probe(-0.45, -0.95, 0.9, 0.95) => {
                self.spring = (spring.height + 0.5) as u8;
            }
            Kind::Spring(spring) if spring.direction.is_horizontal() && touches() => {
                (self.spring, self.carry) = (2, spring.direction.by(spring.height as i32).x as i8);
            }
            Kind::Checkpoint(_) | Kind::Note | Kind::Keepsake | Kind::Chaser(_) | Kind::Rival(_) => {}
            Kind::Wind(_)
            | Kind::Toy(_)
            | Kind::Spring(_)
            | Kind::Rail(_)
            | Kind::Bumper(_)
            | Kind::Cannon(_) => {}
        }
    }
}
