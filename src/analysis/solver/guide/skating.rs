//! The model's poses above a run: how she comes by them, and where they lead.
//!
//! There could be eight for each pose on foot. Only those that she can come by are numbered, which leaves out
//! most of the sky.

use super::chart::Tile;
use super::flight::{FlightSteps, Step};
use super::flood::CELLS_A_SLICE;
use super::model::{JUMP, Model, OUT_OF_REACH, PLENTY, Pose, STRETCH};
use crate::analysis::slices::{TICKS_A_SLICE, pause_every};
use crate::analysis::solver::speed_band::{Band, TOP_BAND, band_of, band_size, speed_of};
use crate::sim::player::curve;
use crate::sim::player::skates::throw_speed;
use crate::sim::{Phase, Player, Tuning};

/// She may be this many tiles ahead of where the model can get at her speed.
const MOST_LEAD: i32 = 2;

/// Numbers the poses above a run, by the number of the same pose on foot.
#[derive(Default)]
pub struct FastPoses {
    /// A bit for each band that she can have there.
    bands: Vec<u8>,
    /// How many there are before it.
    firsts: Vec<u32>,
    pub count: usize,
}

fn bit(band: Band) -> u8 {
    1 << (band + TOP_BAND - Band::from(band > 0))
}

impl FastPoses {
    /// None if there are more than `most`.
    pub async fn of(model: &Model<'_>, most: usize) -> Option<Self> {
        if band_size(model.tuning) == 0.0 {
            return Some(Self::default());
        }
        let (mut bands, mut waiting, mut followed) = (vec![0; model.pose_count()], Vec::new(), 0);
        let mut reach = |pose: Pose, cost: u32, waiting: &mut Vec<Pose>| {
            if let Some(at) = model.number(pose.in_band(0)).filter(|_| pose.band != 0 && cost < OUT_OF_REACH)
                && bands[at] & bit(pose.band) == 0
            {
                bands[at] |= bit(pose.band);
                waiting.push(pose);
            }
        };
        for (done, cell) in model.cells().iter().enumerate() {
            pause_every(CELLS_A_SLICE, done).await;
            model.each_pose(*cell, |_, pose| {
                model.gain_speed(pose, &mut |next, cost| reach(next, cost, &mut waiting));
            });
            while let Some(pose) = waiting.pop() {
                followed += 1;
                (followed <= most).then_some(())?;
                pause_every(TICKS_A_SLICE, followed).await;
                model.each_next(pose, &mut |next, cost| reach(next, cost, &mut waiting));
            }
        }
        let mut count = 0;
        let firsts = bands.iter().map(|bits: &u8| (count, count += bits.count_ones()).0).collect();
        Some(Self { bands, firsts, count: count as usize })
    }

    /// From 0.
    pub fn number(&self, on_foot: usize, band: Band) -> Option<usize> {
        let bits = self.bands.get(on_foot).filter(|bits| **bits & bit(band) != 0)?;
        Some((self.firsts[on_foot] + (bits & (bit(band) - 1)).count_ones()) as usize)
    }

    /// Each with its number.
    #[inline]
    pub fn bands_at(&self, on_foot: usize) -> impl Iterator<Item = (usize, Band)> {
        let most = if self.bands.get(on_foot).is_some_and(|bits| *bits != 0) { TOP_BAND } else { 0 };
        (-most..=most)
            .filter(|band| *band != 0)
            .filter_map(move |band| Some((self.number(on_foot, band)?, band)))
    }
}

/// The tiles that a ramp of this slope, in eighths, adds to a jump.
pub fn ramp_height(band: Band, slope: i8, tuning: &Tuning) -> f32 {
    let run = speed_of(band, tuning) * f32::from(band.signum());
    throw_speed(run, f32::from(slope) / 8.0, tuning).map_or(0.0, |speed| curve::height(speed, tuning))
}

impl Pose {
    pub(super) fn in_band(self, band: Band) -> Self {
        Self { band, ..self }
    }
}

impl Model<'_> {
    /// The moves that speed her up, from any pose: a combination, a rail, and a step down a slope.
    pub fn gain_speed(&self, pose: Pose, visit: &mut impl FnMut(Pose, u32)) {
        match self.flight.steps[pose.step] {
            Step::Down if self.has_spun(pose) && self.has_floor(pose) => {
                for way in [-1, 1].into_iter().filter(|way| way * pose.band >= 0) {
                    visit(self.combination(pose, way), JUMP);
                }
            }
            Step::Stand if self.chart.tile(pose.cell).rail > 0 => {
                self.slide(pose, self.chart.tile(pose.cell), visit)
            }
            Step::Stand => {
                let downhill = -self.chart.tile(pose.moved(0, 1).cell).slope.signum();
                if downhill != 0 && downhill * pose.band >= 0 {
                    let band = (pose.band.abs() + self.bands_a_row()).min(TOP_BAND);
                    visit(pose.moved(0, 1).in_band(band * downhill), 0);
                }
            }
            _ => {}
        }
    }

    fn has_spun(&self, pose: Pose) -> bool {
        pose.air_jumps < self.air_jumps || pose.air_jumps == PLENTY || self.spins && pose.spinning
    }

    fn bands_a_row(&self) -> Band {
        (self.tuning.slope_gain / band_size(self.tuning) - 0.1).ceil().min(TOP_BAND.into()) as Band
    }

    /// Just after it.
    fn combination(&self, pose: Pose, way: i8) -> Pose {
        let speed = speed_of(pose.band, self.tuning) + self.tuning.combination_gain;
        // However little it adds, enough of them reach the top.
        let least = pose.band.abs() + Band::from(self.tuning.combination_gain > 0.0);
        let band = way * band_of(speed, self.tuning).max(least).min(TOP_BAND);
        self.fast_jump(Pose { air_jumps: self.air_jumps, spinning: false, band, ..pose })
    }

    /// With the throw of any ramp that she is in, on, or just past.
    fn fast_jump(&self, pose: Pose) -> Pose {
        let way = pose.band.signum();
        let slopes = [[0, 0], [0, 1], [-way, 1]]
            .map(|[dx, dy]| self.chart.tile(pose.moved(dx.into(), dy.into()).cell).slope);
        let steepest = slopes.into_iter().max_by_key(|slope| slope * way).unwrap_or(0);
        pose.at(self
            .flight
            .rise(self.jumps[0] + ramp_height(pose.band, steepest, self.tuning).round() as usize))
    }

    /// The moves above a run that differ from those on foot. False if this step's are the same.
    pub fn glide(&self, pose: Pose, tile: Tile, visit: &mut impl FnMut(Pose, u32)) -> bool {
        let (way, next) = (pose.band.signum(), pose.at(self.flight.after(pose.step)));
        visit(pose.in_band(pose.band - way), 1);
        let pace = speed_of(pose.band, self.tuning) / self.tuning.run_speed;
        match self.flight.steps[pose.step] {
            Step::Stand => self.glide_along(pose, tile, (self.flight.stride / pace).round() as u32, visit),
            Step::Across => {
                let before = f32::from(self.flight.strides_before[pose.step]);
                let tiles = ((before + 1.0) * pace).round() - (before * pace).round();
                let gust = i32::from(tile.wind == way);
                self.onward(next, tiles as i32 + gust, self.flight.stride.round() as u32, visit);
            }
            Step::Stretch => {
                visit(next, 0);
                self.onward(next, pace.round() as i32, STRETCH, visit);
            }
            Step::Up => {
                // A shorter hold.
                let lower = self.flight.rise_after(pose.step);
                visit(pose.at(lower), 0);
                return false;
            }
            Step::Down => return false,
        }
        true
    }

    fn glide_along(&self, pose: Pose, tile: Tile, stride: u32, visit: &mut impl FnMut(Pose, u32)) {
        let way = pose.band.signum();
        self.carried(self.fast_jump(pose), tile.carry, JUMP, visit);
        visit(pose.at(self.flight.fall), 0);
        if !self.has_floor(pose) {
            return;
        }
        // Drag takes a band at every so many columns.
        let columns = (band_size(self.tuning) / (2.0 * self.tuning.glide_drag)).ceil() as i32;
        let drags = !tile.ice && self.tuning.glide_drag > 0.0 && pose.cell[0] % columns == 0;
        if let Some(more) = self.passage(pose, way.into()) {
            visit(pose.moved(way.into(), 0).in_band(pose.band - way * Band::from(drags)), stride + more);
        }
        if tile.ramp && tile.slope * way >= 0 {
            let band = (pose.band.abs() - self.bands_a_row() * (tile.slope * way).signum()).max(0);
            visit(pose.moved(0, -1).in_band(band * way), 0);
        }
        let below = self.chart.tile(pose.moved(0, 1).cell);
        if below.ramp && below.slope == 0 {
            visit(pose.moved(0, 1), 0);
        }
    }

    /// Each of the next `tiles` tiles the way that she is going, up to a wall or a hazard.
    fn onward(&self, mut pose: Pose, tiles: i32, mut cost: u32, visit: &mut impl FnMut(Pose, u32)) {
        let way = pose.band.signum().into();
        for _ in 0..tiles {
            let Some(more) = self.passage(pose, way) else { return };
            (pose, cost) = (pose.moved(way, 0), cost + more);
            visit(pose, cost);
            if self.chart.tile(pose.cell).deadly {
                return;
            }
        }
    }

    /// The poses above a run that are open to `player`, who would be in `pose` if she were on foot.
    pub fn each_fast_pose(&self, pose: Pose, player: &Player, mut visit: impl FnMut(Pose)) {
        let (band, way) = (band_of(player.run, self.tuning), player.run.signum() as i8);
        let mut visit_nearest = |pose: Pose| {
            let back = |pose: &Pose| self.passage(*pose, (-way).into()).map(|_| pose.moved((-way).into(), 0));
            let mut behind = std::iter::successors(Some(pose), back).take(1 + MOST_LEAD as usize);
            behind.find(|pose| self.number(*pose).is_some()).map(&mut visit)
        };
        (1..=band.abs()).for_each(|band| _ = visit_nearest(pose.in_band(band * way)));
        if player.can_combine(self.tuning) {
            visit_nearest(self.combination(pose.in_band(band), way));
        }
        if player.phase == Phase::Rise && pose.step == FlightSteps::STANDING {
            let rows = self.jumps[0] + player.ramp_height(self.tuning).round() as usize;
            (self.jumps[0]..=rows)
                .rev()
                .find_map(|rows| visit_nearest(pose.in_band(band).at(self.flight.rise(rows))));
        }
    }
}
