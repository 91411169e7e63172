//! A coarse and slightly generous picture of where she can go from each tile. It only orders the
//! search: nothing is ruled in or out by it.

use super::chart::{Cell, Chart, Fill, TILES_A_SLICE, Tile};
use super::flight::{FlightSteps, Step, StepIndex};
use super::rough::{self, MOST_LIFT};
use super::skating::{FastPoses, ramp_height};
use super::sliding::rail_lift;
use crate::analysis::slices::pause_every;
use crate::analysis::solver::likeness::spin_matters;
use crate::analysis::solver::speed_band::{Band, TOP_BAND};
use crate::sim::geometry::units;
use crate::sim::{Stage, State, Tuning};

/// The cost of what the model takes to be out of her reach. It is allowed, in case the model is wrong.
pub const OUT_OF_REACH: u32 = 1 << 13;
/// Through the side or the bottom of a block that may have been broken.
const BREACH: u32 = 200;
pub const STRETCH: u32 = 20;
pub const JUMP: u32 = 3;
pub const CRUMBLE: u32 = 30;
/// This many air jumps are as good as no end of them.
pub const PLENTY: u8 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub cell: Cell,
    pub step: StepIndex,
    /// Of her speed on skates.
    pub band: Band,
    pub air_jumps: u8,
    pub spinning: bool,
    pub flipped: bool,
}

pub struct Model<'a> {
    pub chart: Chart,
    pub flight: FlightSteps,
    pub tuning: &'a Tuning,
    fast: FastPoses,
    /// For each tile that she fits in, its number among those.
    cell_numbers: Vec<Option<u32>>,
    cells: Vec<Cell>,
    pub air_jumps: u8,
    /// The heights of the two jumps, in rows.
    pub jumps: [usize; 2],
    pub spins: bool,
    flips: bool,
    /// See [`rough`].
    pub is_rough: bool,
}

impl<'a> Model<'a> {
    /// None if it would have more than `most_poses`.
    pub async fn new(stage: &Stage, tuning: &'a Tuning, is_rough: bool, most_poses: usize) -> Option<Self> {
        let chart = Chart::new(stage).await;
        let (mut cell_numbers, mut cells) = (vec![None; chart.tiles().len()], Vec::new());
        for cell @ [x, y] in (0..chart.height).flat_map(|y| (0..chart.width).map(move |x| [x, y])) {
            pause_every(TILES_A_SLICE, chart.index(cell)).await;
            if [cell, [x, y - 1]].iter().all(|cell| chart.tile(*cell).fill != Fill::Solid) {
                cell_numbers[chart.index(cell)] = Some(cells.len() as u32);
                cells.push(cell);
            }
        }
        let reach = |height: f32| (height + tuning.ledge_nudge.max(0.25)) as usize;
        let (first, both) = (tuning.jump_height, tuning.jump_height * (1.0 + tuning.air_jump_ratio));
        let jumps = [reach(first), reach(both) - reach(first)];
        let throws = chart.tiles().iter().map(|tile| usize::from(tile.spring.max(tile.bounce)));
        let steepest = chart.tiles().iter().map(|tile| tile.slope.abs()).max().unwrap_or(0);
        let off_ramp = jumps[0] + ramp_height(TOP_BAND, steepest, tuning).round() as usize;
        let rails = chart.tiles().iter().filter(|tile| tile.rail > 0);
        let off_rails = rails.map(|tile| jumps[0] + rail_lift(*tile, tile.rail_slope.signum(), tuning));
        let flight =
            FlightSteps::new(throws.chain(jumps).chain(off_rails).fold(off_ramp.max(2), usize::max), tuning);
        let (air_jumps, spins, flips) =
            (tuning.air_jumps.min(PLENTY), spin_matters(stage), stage.has_flip_blocks);
        let fast = FastPoses::default();
        let mut model = Self {
            chart,
            flight,
            tuning,
            fast,
            cell_numbers,
            cells,
            air_jumps,
            jumps,
            spins,
            flips,
            is_rough,
        };
        if is_rough {
            let flight = FlightSteps::plain(MOST_LIFT + 1, rough::stride(tuning));
            model = Self { flight, air_jumps: 0, spins: false, flips: false, ..model };
        }
        let room = most_poses.checked_sub(model.poses_on_foot())?;
        if !is_rough {
            model.fast = FastPoses::of(&model, room).await?;
        }
        Some(model)
    }

    fn poses_a_cell(&self) -> usize {
        (self.flight.steps.len() * usize::from(self.air_jumps + 1))
            << (u8::from(self.spins) + u8::from(self.flips))
    }

    pub fn pose_count(&self) -> usize {
        self.poses_on_foot() + self.fast.count
    }

    fn poses_on_foot(&self) -> usize {
        self.cells.len() * self.poses_a_cell()
    }

    /// None where she does not fit, or cannot be so fast.
    pub fn number(&self, pose: Pose) -> Option<usize> {
        let [x, y] = pose.cell;
        if !(0..self.chart.width).contains(&x) || !(0..self.chart.height).contains(&y) {
            return None;
        }
        let cell = self.cell_numbers[self.chart.index(pose.cell)]? as usize;
        let mut number = cell * usize::from(self.air_jumps + 1) + usize::from(pose.air_jumps);
        for (matters, value) in [(self.spins, pose.spinning), (self.flips, pose.flipped)] {
            number = if matters { 2 * number + usize::from(value) } else { number };
        }
        let on_foot = number * self.flight.steps.len() + pose.step;
        if pose.band == 0 {
            Some(on_foot)
        } else {
            Some(self.poses_on_foot() + self.fast.number(on_foot, pose.band)?)
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn each_pose(&self, cell: Cell, mut visit: impl FnMut(usize, Pose)) {
        for air_jumps in 0..=self.air_jumps {
            for spinning in [false, true].into_iter().filter(|it| self.spins || !it) {
                for flipped in [false, true].into_iter().filter(|it| self.flips || !it) {
                    let pose = Pose { cell, step: 0, band: 0, air_jumps, spinning, flipped };
                    let Some(first) = self.number(pose) else { return };
                    (0..self.flight.steps.len()).for_each(|step| visit(first + step, Pose { step, ..pose }));
                    for step in (0..self.flight.steps.len()).take_while(|_| self.fast.count > 0) {
                        for (number, band) in self.fast.bands_at(first + step) {
                            visit(self.poses_on_foot() + number, Pose { step, band, ..pose });
                        }
                    }
                }
            }
        }
    }

    pub fn pose_of(&self, state: &State) -> Pose {
        let player = &state.player;
        let cell = self.chart.cell(player.feet);
        let rows_up = |height: f32| {
            let mut apex = player.feet;
            apex.y -= units(height);
            (cell[1] - self.chart.cell(apex)[1]) as usize
        };
        if self.is_rough {
            let pose = Pose { cell, step: 0, band: 0, air_jumps: 0, spinning: false, flipped: false };
            return self.rough_pose(pose, player, rows_up);
        }
        Pose {
            cell,
            step: self.flight.step_of(player, self.tuning, rows_up),
            band: 0,
            air_jumps: player.air_jumps.min(self.air_jumps),
            spinning: player.spinning,
            flipped: state.scene.flipped,
        }
    }

    /// Visits each pose that can follow `pose`, with the ticks that it takes.
    pub fn each_next(&self, pose: Pose, visit: &mut impl FnMut(Pose, u32)) {
        let tile = self.chart.tile(pose.cell);
        let toll = if tile.deadly && !self.tuning.invincible { OUT_OF_REACH } else { 0 };
        let visit =
            &mut |next: Pose, cost: u32| visit(next, if next.cell == pose.cell { cost } else { cost + toll });
        if self.is_rough {
            return self.rough_moves(pose, tile, visit);
        }
        if self.tuning.skates {
            self.gain_speed(pose, visit);
            if pose.band != 0 && self.glide(pose, tile, visit) {
                return self.use_aids(pose, tile, visit);
            }
        }
        let next = pose.at(self.flight.after(pose.step));
        let stride = self.flight.stride.round() as u32;
        match self.flight.steps[pose.step] {
            Step::Stand => self.stand(pose, tile, visit),
            Step::Up => match self.entry(pose, [0, -2]) {
                Some(cost) => {
                    visit(next.moved(0, -1), 1 + cost);
                    visit(pose.at(self.flight.rise(0)), 0);
                }
                None => visit(pose.at(self.flight.fall), 0),
            },
            Step::Across => {
                visit(next, stride);
                self.sideways(next, stride, visit);
                if tile.wind != 0 && self.passage(next, tile.wind.into()) == Some(0) {
                    self.sideways(next.moved(tile.wind.into(), 0), stride + STRETCH / 4, visit);
                }
            }
            Step::Stretch => {
                visit(next, 0);
                self.sideways(next, STRETCH, visit);
            }
            Step::Down => self.descend(pose, tile, visit),
        }
        self.use_aids(pose, tile, visit);
    }

    fn stand(&self, pose: Pose, tile: Tile, visit: &mut impl FnMut(Pose, u32)) {
        let stride = self.flight.stride.round() as u32;
        // With nothing under her, this is coyote time.
        self.carried(pose.at(self.flight.rise(self.jumps[0])), tile.carry, JUMP, visit);
        visit(pose.at(self.flight.fall), 0);
        if !self.has_floor(pose) {
            return;
        }
        self.sideways(pose, stride, visit);
        // On skates, this is one of the ways to gain speed.
        if tile.rail > 0 && !self.tuning.skates {
            self.slide(pose, tile, visit);
        }
        // A slope counts as floor both in its own tile and in the one above.
        if tile.ramp {
            visit(pose.moved(0, -1), 0);
        }
        if self.chart.tile(pose.moved(0, 1).cell).ramp {
            visit(pose.moved(0, 1), 0);
        }
        if tile.ride {
            let around =
                [[-1, 1], [1, 1], [0, 1], [-1, -1], [1, -1], [0, -1]].map(|[dx, dy]| pose.moved(dx, dy));
            around
                .into_iter()
                .filter(|it| self.chart.tile(it.cell).ride)
                .for_each(|it| visit(it, 2 * stride));
        }
    }

    fn descend(&self, pose: Pose, tile: Tile, visit: &mut impl FnMut(Pose, u32)) {
        if self.has_floor(pose) {
            visit(Pose { air_jumps: self.air_jumps, spinning: false, ..pose.at(FlightSteps::STANDING) }, 0);
        }
        let cost = match self.chart.tile(pose.moved(0, 1).cell).fill {
            Fill::Brittle if pose.spinning => Some(0),
            Fill::Crumble => Some(CRUMBLE),
            _ => self.entry(pose, [0, 1]),
        };
        if let Some(cost) = cost {
            visit(pose.at(self.flight.after(pose.step)).moved(0, 1), 1 + cost);
        }
        if tile.bounce > 0 && pose.spinning {
            visit(Pose { air_jumps: self.air_jumps, ..pose.at(self.flight.rise(tile.bounce.into())) }, 0);
        }
        visit(pose.at(self.flight.rise(1)), OUT_OF_REACH);
    }

    fn use_aids(&self, pose: Pose, tile: Tile, visit: &mut impl FnMut(Pose, u32)) {
        if pose.air_jumps > 0 && pose.step != FlightSteps::STANDING {
            let air_jumps = if pose.air_jumps == PLENTY { PLENTY } else { pose.air_jumps - 1 };
            let rising = pose.at(self.flight.rise(self.jumps[1]));
            visit(Pose { air_jumps, spinning: true, flipped: !pose.flipped, ..rising }, 2 * JUMP);
        }
        if tile.key && pose.air_jumps < self.air_jumps {
            visit(Pose { air_jumps: self.air_jumps, ..pose }, 0);
        }
        if tile.fan && pose.spinning {
            visit(pose.at(self.flight.rise(2)), 6);
        }
        if tile.spring > 0 {
            let thrown = pose.at(self.flight.rise(tile.spring.into()));
            self.carried(Pose { air_jumps: self.air_jumps, spinning: false, ..thrown }, tile.carry, 0, visit);
        }
    }

    /// After a strike at a rival that throws her so many tiles.
    pub fn thrown(&self, pose: Pose, height: f32) -> Pose {
        if self.is_rough {
            return self.lifted(pose, height.round() as usize + self.air_lift()).0;
        }
        Pose { air_jumps: self.air_jumps, band: 0, ..pose.at(self.flight.rise(height.round() as usize)) }
    }

    /// `pose` itself, and the same up to `carry` tiles to the right, short of any wall.
    pub fn carried(&self, mut pose: Pose, carry: i8, cost: u32, visit: &mut impl FnMut(Pose, u32)) {
        visit(pose, cost);
        for gone in 1..=u32::from(carry.unsigned_abs()) {
            if self.passage(pose, carry.signum().into()) != Some(0) {
                break;
            }
            pose = pose.moved(carry.signum().into(), 0);
            visit(pose, cost + 2 * gone);
        }
    }

    fn sideways(&self, pose: Pose, cost: u32, visit: &mut impl FnMut(Pose, u32)) {
        for dx in [-1, 1] {
            if let Some(more) = self.passage(pose, dx) {
                visit(pose.moved(dx, 0), cost + more);
            }
        }
    }

    pub fn passage(&self, pose: Pose, dx: i32) -> Option<u32> {
        Some(self.entry(pose, [dx, 0])?.max(self.entry(pose, [dx, -1])?))
    }

    /// What it costs to go into the tile at this offset from her feet, if she can.
    pub fn entry(&self, pose: Pose, [dx, dy]: Cell) -> Option<u32> {
        match self.chart.tile(pose.moved(dx, dy).cell).fill {
            Fill::Open => Some(0),
            Fill::Gold | Fill::Blue if self.is_rough => Some(0),
            Fill::Gold => pose.flipped.then_some(0),
            Fill::Blue => (!pose.flipped).then_some(0),
            Fill::Crumble | Fill::Brittle => Some(BREACH),
            Fill::Gate => Some(OUT_OF_REACH),
            Fill::Solid => None,
        }
    }

    pub fn has_floor(&self, pose: Pose) -> bool {
        let tile = self.chart.tile(pose.cell);
        tile.ledge
            || tile.ride
            || self.chart.tile(pose.moved(0, 1).cell).ramp
            || self.entry(pose, [0, 1]) != Some(0)
    }

    /// Standing where a note is banked.
    pub fn is_safe(&self, pose: Pose) -> bool {
        pose.step == FlightSteps::STANDING
            && (self.chart.tile(pose.cell).ledge
                || self.chart.tile(pose.moved(0, 1).cell).fill == Fill::Solid)
    }
}

impl Pose {
    pub fn at(self, step: StepIndex) -> Self {
        Self { step, ..self }
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { cell: [self.cell[0] + dx, self.cell[1] + dy], ..self }
    }
}
