//! The patterns in which stones, bricks and plates are laid.

use macroquad::math::{IVec2, Vec2, ivec2};
use rustc_hash::FxHashMap;

use super::noise::{hash, roll};
use super::sheet::{CHUNK, Sheet};

/// How far beyond a chunk its stones are laid, to find the joints at its edge.
const BORDER: i32 = 2;
const SIDE: i32 = CHUNK + 2 * BORDER;
/// The side of the squares that [`Masonry::Plates`] divides.
const PLATE: i32 = 16;

#[derive(Clone, Copy)]
pub enum Masonry {
    /// Irregular stones of about this size.
    Cobbles(IVec2),
    /// Rows of blocks of about this size, whose joints stray by up to `play` pixels.
    Courses { size: IVec2, play: i32 },
    /// As courses, stood on end.
    Planks { size: IVec2, play: i32 },
    /// Squares, whole, halved or quartered, on the tiles' grid. Every other row slips by `slip` pixels.
    Plates { slip: i32 },
    /// Diamonds of this size, which is even both ways.
    Lozenges(IVec2),
}

/// A cobble's or a lozenge's box is only roughly its extent.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Stone {
    pub corner: IVec2,
    pub size: IVec2,
}

/// Where on its stone a pixel is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StonePart {
    Joint,
    Top,
    Left,
    Face,
    Shade,
}

/// A pixel of a stone, for a theme to shade.
#[derive(Clone, Copy)]
pub struct StonePixel {
    pub stone: Stone,
    pub part: StonePart,
    /// In the level.
    pub at: IVec2,
    /// From the stone's corner.
    pub within: IVec2,
}

/// The stones of one chunk, each with something worked out once for the whole of it.
pub struct Stonework<T> {
    corner: IVec2,
    is_rounded: bool,
    stones: Vec<(Stone, T)>,
    indices: Vec<Option<u16>>,
}

impl Stone {
    pub fn centre(self) -> IVec2 {
        self.corner + self.size / 2
    }

    /// One of `0..sides`, the same all over the stone. Each `question` has its own answer.
    pub const fn roll(self, question: i32, sides: i32) -> i32 {
        roll(self.corner.x, self.corner.y.wrapping_mul(31).wrapping_add(question), sides)
    }

    fn contains(self, at: IVec2) -> bool {
        at.cmpge(self.corner).all() && at.cmplt(self.corner + self.size).all()
    }
}

impl Masonry {
    /// Finds the stone at a pixel, and is quickest along a row.
    fn finder(self) -> impl FnMut(IVec2) -> Stone {
        let mut last = Stone::default();
        let mut cobbles = Cobbles::default();
        move |at| {
            last = match self {
                Self::Cobbles(size) => cobbles.stone(at, size),
                Self::Lozenges(size) => lozenge(at, size),
                _ if last.contains(at) => last,
                Self::Courses { size, play } => block(at, size, play),
                Self::Planks { size, play } => {
                    let turn = |point: IVec2| ivec2(point.y, point.x);
                    let lying = block(turn(at), turn(size), play);
                    Stone { corner: turn(lying.corner), size: turn(lying.size) }
                }
                Self::Plates { slip } => plate(at, slip),
            };
            last
        }
    }

    /// Lays stones on the pixels that are `wanted`.
    pub fn lay<T>(
        self,
        sheet: &Sheet,
        wanted: impl Fn(IVec2) -> bool,
        study: impl Fn(Stone) -> T,
    ) -> Stonework<T> {
        let (mut find, mut stones, mut known) = (self.finder(), Vec::new(), FxHashMap::default());
        let mut last = None;
        let mut index_at = |at: IVec2| {
            let stone = find(at);
            let repeated = last.filter(|(before, _)| *before == stone).map(|(_, index)| index);
            let index = repeated.unwrap_or_else(|| {
                *known.entry(stone).or_insert_with(|| {
                    stones.push((stone, study(stone)));
                    stones.len() as u16 - 1
                })
            });
            last = Some((stone, index));
            index
        };
        let mut indices = Vec::with_capacity((SIDE * SIDE) as usize);
        sheet.points(BORDER).for_each(|at| indices.push(wanted(at).then(|| index_at(at))));
        let corner = sheet.points(BORDER).next().unwrap_or_default();
        Stonework { corner, is_rounded: matches!(self, Self::Cobbles(_)), stones, indices }
    }
}

/// The cobbles in and round one cell of their grid. Each pixel belongs to the nearest.
#[derive(Default)]
struct Cobbles {
    cell: Stone,
    centres: [IVec2; 9],
    /// The centres from the cell's corner, stretched so that the cell is square.
    sites: [Vec2; 9],
}

impl Cobbles {
    fn around(at: IVec2, size: IVec2) -> Self {
        let cell = at.div_euclid(size);
        let centres = std::array::from_fn(|index| {
            let cell = cell + ivec2(index as i32 % 3, index as i32 / 3) - 1;
            let bits = (hash(cell.x, cell.y) >> 1) as i32;
            cell * size + ivec2(bits & 0xff, bits >> 8 & 0xff) * (size - 1) / 256
        });
        let cell = Stone { corner: cell * size, size };
        Self { cell, centres, sites: centres.map(|centre| Self::site(cell, centre)) }
    }

    fn site(cell: Stone, at: IVec2) -> Vec2 {
        ((at - cell.corner) * ivec2(cell.size.y, cell.size.x)).as_vec2()
    }

    fn stone(&mut self, at: IVec2, size: IVec2) -> Stone {
        if !self.cell.contains(at) {
            *self = Self::around(at, size);
        }
        // With the index in the distance's low bits, the search has no branches.
        let here = Self::site(self.cell, at);
        let rank = |index: usize| self.sites[index].distance_squared(here).to_bits() & !15 | index as u32;
        let nearest = (0..9).map(rank).fold(u32::MAX, u32::min) & 15;
        Stone { corner: self.centres[nearest as usize] - size / 2, size }
    }
}

fn block(at: IVec2, size: IVec2, play: i32) -> Stone {
    let row = at.y.div_euclid(size.y);
    let shift = (row & 1) * size.x / 2;
    let joint = |index: i32| index * size.x + shift + roll(index, row, play + 1);
    let index = (at.x - shift).div_euclid(size.x);
    let index = index - i32::from(at.x < joint(index));
    Stone { corner: ivec2(joint(index), row * size.y), size: ivec2(joint(index + 1) - joint(index), size.y) }
}

fn plate(at: IVec2, slip: i32) -> Stone {
    let shift = ivec2((at.y.div_euclid(PLATE) & 1) * slip, 0);
    let size = IVec2::splat(PLATE);
    let whole = Stone { corner: (at - shift).div_euclid(size) * size + shift, size };
    let part = |of: Stone, size: IVec2| Stone { corner: of.corner + (at - of.corner) / size * size, size };
    let half = match whole.roll(0, 6) {
        0 => return whole,
        1 | 2 => part(whole, size / ivec2(2, 1)),
        _ => part(whole, size / ivec2(1, 2)),
    };
    if half.roll(1, 4) == 0 { part(half, size / 2) } else { half }
}

fn lozenge(at: IVec2, size: IVec2) -> Stone {
    let (across, down) = ((2 * at.x + 1) * size.y, (2 * at.y + 1) * size.x);
    let [falling, rising] = [across + down, across - down].map(|it| it.div_euclid(2 * size.x * size.y));
    Stone { corner: ivec2(falling + rising, falling - rising - 1) * size / 2, size }
}

impl<T> Stonework<T> {
    fn index(&self, at: IVec2) -> Option<u16> {
        self.indices[((at.y - self.corner.y) * SIDE + at.x - self.corner.x) as usize]
    }

    pub fn at(&self, at: IVec2) -> Option<&(Stone, T)> {
        self.index(at).map(|index| &self.stones[usize::from(index)])
    }

    pub fn pixel(&self, stone: Stone, at: IVec2) -> StonePixel {
        StonePixel { stone, part: self.part(at), at, within: at - stone.corner }
    }

    pub fn part(&self, at: IVec2) -> StonePart {
        let own = self.index(at);
        let differs = |x: i32, y: i32| self.index(at + ivec2(x, y)).is_some_and(|other| Some(other) != own);
        let (above, left) = (differs(0, -1), differs(-1, 0));
        let is_corner =
            || left && (above && differs(1, -1) && differs(-1, 1) || differs(0, 2) && differs(-1, -1));
        if differs(1, 0) || differs(0, 1) || self.is_rounded && is_corner() {
            StonePart::Joint
        } else if above {
            StonePart::Top
        } else if differs(0, 2) || differs(2, 0) {
            StonePart::Shade
        } else if left {
            StonePart::Left
        } else {
            StonePart::Face
        }
    }
}
