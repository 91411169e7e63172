//! What each pixel is made of, in a chunk and far enough round it to shade it.

use std::ops::Range;

use macroquad::math::{IVec2, Rect, ivec2};
use smallvec::SmallVec;

use super::plan::{Area, CELL, Matter, PIXEL, Pass, Plan};
use super::sheet::CHUNK;
use crate::sim::{Direction, Point};
use crate::view::rect_at;

/// Distances from air are measured up to this many pixels.
pub const REACH: i32 = 24;
pub const BOARD_THICKNESS: i32 = 4;
/// The top of a floor hides this much of its stones, which start to darken only below it.
const TOP_DEPTH: i32 = 6;
const LONGEST_RUN: u8 = (REACH + TOP_DEPTH) as u8;
/// Room for the longest stone that touches the chunk, and for the reach beyond it.
const MARGIN: i32 = REACH + TOP_DEPTH + 18;
const SIDE: i32 = CHUNK + 2 * MARGIN;
const AREA: usize = (SIDE * SIDE) as usize;

pub struct Patch {
    corner: IVec2,
    matter: Vec<Matter>,
    wall: Vec<bool>,
    /// For each pixel, how many solid ones there are from it to the air above, and to that below.
    runs: [Vec<u8>; 2],
}

impl Patch {
    /// Around the chunk whose top left pixel is `chunk`, with `more` than the plan's own areas.
    pub fn new(plan: &Plan, chunk: IVec2, more: &[&Area]) -> Self {
        let ([first, last], corner) = (plan.limits, chunk - MARGIN);
        let mut patch = Self::within_map(plan, corner.clamp(first, last), more);
        if corner.cmplt(first).any() || (corner + SIDE).cmpgt(last).any() {
            patch = patch.carried_on(corner, first, last);
        }
        patch.runs = [patch.runs_along(0..SIDE), patch.runs_along((0..SIDE).rev())];
        patch
    }

    /// All of the map that has a bearing on the chunk whose top left pixel is `chunk`.
    pub fn reach(plan: &Plan, chunk: IVec2) -> Rect {
        square_at((chunk - MARGIN).clamp(plan.limits[0], plan.limits[1]))
    }

    fn within_map(plan: &Plan, corner: IVec2, more: &[&Area]) -> Self {
        let (mut wall, mut is_ours) = (vec![false; AREA], vec![false; AREA]);
        for layer in &plan.layers {
            let start = layer.corner.saturating_sub(corner);
            let cell_at =
                |pixel: i32| IVec2::splat(pixel).saturating_sub(start).div_euclid(IVec2::splat(CELL));
            let (first, last) = (cell_at(0).max(IVec2::ZERO), cell_at(SIDE - 1).min(layer.size - 1));
            for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
                let Some(pass) = layer.cells[(cell.y * layer.size.x + cell.x) as usize] else { continue };
                let mask = if pass == Pass::Wall { &mut wall } else { &mut is_ours };
                let at = start + cell * CELL;
                (at.y.max(0)..SIDE.min(at.y + CELL))
                    .for_each(|y| mask[span(y, at.x..at.x + CELL)].fill(true));
            }
        }
        let mut patch = Self { corner, matter: vec![Matter::Air; AREA], wall, runs: Default::default() };
        for area in plan.areas.within(square_at(corner)).chain(more.iter().copied()) {
            patch.fill(area, &is_ours);
        }
        patch
    }

    fn fill(&mut self, area: &Area, is_ours: &[bool]) {
        let heights = area.corners.iter().map(|corner| corner.y.div_euclid(PIXEL) - self.corner.y);
        let (top, bottom) = (heights.clone().min().unwrap_or(0), heights.max().unwrap_or(0));
        let (mut inside, mut buried) = (Vec::new(), Vec::new());
        let sides = self.sides_of(&area.corners);
        for y in top.max(0)..SIDE.min(bottom + 1) {
            self.cross(&sides, y, &mut inside);
            // Only the top of a one-way shape is floor.
            if area.matter == Matter::Board {
                self.cross(&sides, y - BOARD_THICKNESS, &mut buried);
            }
            let spans = |ends: &[f64]| -> SmallVec<[_; 2]> {
                let pairs = ends.chunks_exact(2);
                pairs.map(|ends| span(y, ends[0].ceil() as i32..ends[1].floor() as i32 + 1)).collect()
            };
            let buried = spans(&buried);
            for index in spans(&inside).into_iter().flatten() {
                if (is_ours[index] || !area.is_tiled) && !buried.iter().any(|span| span.contains(&index)) {
                    self.matter[index] = self.matter[index].max(area.matter);
                }
            }
        }
    }

    /// The sides of a polygon that has the same inside as this one, within the patch. They are few however
    /// many it has elsewhere: a stretch that lies wholly beyond one edge of the patch becomes one side.
    fn sides_of(&self, corners: &[Point]) -> SmallVec<[[Point; 2]; 4]> {
        let (min, max) = ((self.corner - BOARD_THICKNESS - 1) * PIXEL, (self.corner + SIDE + 1) * PIXEL);
        let beyond = |at: Point| [at.x < min.x, at.x > max.x, at.y < min.y, at.y > max.y];
        let mut sides = SmallVec::<[[Point; 2]; 4]>::new();
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            match sides.last_mut() {
                Some(last) if (0..4).any(|edge| [last[0], from, to].iter().all(|at| beyond(*at)[edge])) => {
                    last[1] = to
                }
                _ => sides.push([from, to]),
            }
        }
        sides
    }

    /// The columns, in order, at which a polygon's sides cross the middle of row `y`.
    fn cross(&self, sides: &[[Point; 2]], y: i32, columns: &mut Vec<f64>) {
        let middle = (self.corner.y + y) * PIXEL + PIXEL / 2;
        columns.clear();
        columns.extend(sides.iter().filter(|[a, b]| (a.y <= middle) != (b.y <= middle)).map(|[a, b]| {
            let x = f64::from(a.x) + f64::from(b.x - a.x) * f64::from(middle - a.y) / f64::from(b.y - a.y);
            x / f64::from(PIXEL) - 0.5 - f64::from(self.corner.x)
        }));
        columns.sort_unstable_by(f64::total_cmp);
    }

    /// The patch at `corner`, with what touches the map's edges going on past them.
    fn carried_on(&self, corner: IVec2, first: IVec2, last: IVec2) -> Self {
        let (mut matter, mut wall) = (Vec::with_capacity(AREA), Vec::with_capacity(AREA));
        for y in 0..SIDE {
            for at in (0..SIDE).map(|x| corner + ivec2(x, y)) {
                let edge = at.clamp(first, last);
                let found = self.matter(edge);
                let would_smear = match found {
                    Matter::Board | Matter::SpikesUp | Matter::SpikesDown => edge.y != at.y,
                    Matter::SpikesLeft | Matter::SpikesRight => edge.x != at.x,
                    _ => false,
                };
                matter.push(if would_smear { Matter::Air } else { found });
                wall.push(self.has_wall(edge));
            }
        }
        Self { corner, matter, wall, runs: Default::default() }
    }

    fn runs_along(&self, rows: impl Iterator<Item = i32>) -> Vec<u8> {
        let (mut runs, mut row) = (vec![0; AREA], [LONGEST_RUN; SIDE as usize]);
        for y in rows {
            for (run, matter) in row.iter_mut().zip(&self.matter[span(y, 0..SIDE)]) {
                *run = if matter.is_solid() { (*run + 1).min(LONGEST_RUN) } else { 0 };
            }
            runs[span(y, 0..SIDE)].copy_from_slice(&row);
        }
        runs
    }

    const fn index(&self, at: IVec2) -> usize {
        ((at.y - self.corner.y) * SIDE + at.x - self.corner.x) as usize
    }

    pub fn holds(&self, matter: Matter) -> bool {
        self.matter.chunks(SIDE as usize).any(|row| row.iter().fold(false, |any, it| any | (*it == matter)))
    }

    pub fn holds_wall(&self) -> bool {
        self.wall.contains(&true)
    }

    pub fn matter(&self, at: IVec2) -> Matter {
        self.matter[self.index(at)]
    }

    pub fn is_solid(&self, at: IVec2) -> bool {
        self.matter(at).is_solid()
    }

    /// Whether a solid pixel has air below it or beside it.
    #[inline]
    pub fn is_rim(&self, at: IVec2) -> bool {
        self.height(at) == 1 || !self.is_solid(at - IVec2::X) || !self.is_solid(at + IVec2::X)
    }

    pub fn has_wall(&self, at: IVec2) -> bool {
        self.wall[self.index(at)]
    }

    /// Solid pixels from here up to the air: 1 on a floor's surface.
    pub fn depth(&self, at: IVec2) -> i32 {
        self.runs[0][self.index(at)].into()
    }

    /// Solid pixels from here down to the air: 1 on a ceiling's surface.
    pub fn height(&self, at: IVec2) -> i32 {
        self.runs[1][self.index(at)].into()
    }

    /// The distance to the nearest air, or the top of a floor, in any direction.
    pub fn clearance(&self, at: IVec2) -> i32 {
        let columns = self.index(at) - REACH as usize..self.index(at) + REACH as usize;
        let [up, down] = self.runs.each_ref().map(|runs| &runs[columns.clone()]);
        let squares = up.iter().zip(down).zip(-REACH..).map(|((up, down), dx)| {
            let dy = i32::from(up.saturating_sub(TOP_DEPTH as u8).min(*down));
            dx * dx + dy * dy
        });
        squares.min().unwrap_or(0).isqrt()
    }

    /// How many pixels beyond this one, up to `most`, are of the same matter.
    pub fn run(&self, at: IVec2, direction: Direction, most: i32) -> i32 {
        let matter = self.matter(at);
        (1..=most).take_while(|far| self.matter(at + step(direction) * *far) == matter).count() as i32
    }
}

fn square_at(corner: IVec2) -> Rect {
    rect_at(corner.as_vec2(), IVec2::splat(SIDE).as_vec2())
}

pub const fn step(direction: Direction) -> IVec2 {
    ivec2(direction.by(1).x, direction.by(1).y)
}

/// The indices of those columns of a row that are in the patch.
fn span(y: i32, columns: Range<i32>) -> Range<usize> {
    let index = |x: i32| (y * SIDE + x.clamp(0, SIDE)) as usize;
    index(columns.start)..index(columns.end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::sketch::POLYGONS;

    #[test]
    fn a_patch_needs_few_of_a_large_polygon_s_sides_to_find_the_same_inside() {
        for (name, shape) in POLYGONS {
            let corners = Vec::from_iter(shape(4000).into_iter().map(|[x, y]| Point::from_tiles(x, y)));
            let all =
                Vec::from_iter((0..corners.len()).map(|at| [corners[at], corners[(at + 1) % corners.len()]]));
            let corner = ivec2(corners[1000].x, corners[1000].y) / PIXEL - SIDE / 2;
            let patch = Patch { corner, matter: Vec::new(), wall: Vec::new(), runs: Default::default() };
            let sides = patch.sides_of(&corners);
            assert!(sides.len() < all.len() / 3, "{name}: {}", sides.len());
            for y in (-BOARD_THICKNESS..SIDE).step_by(5) {
                let [some, every] = [&sides[..], &all].map(|sides| {
                    let mut columns = Vec::new();
                    patch.cross(sides, y, &mut columns);
                    Vec::from_iter((0..SIDE).map(|x| columns.partition_point(|it| *it < f64::from(x)) % 2))
                });
                assert_eq!(some, every, "{name}, row {y}");
            }
        }
    }
}
