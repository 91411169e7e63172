//! The ground that belongs to each checkpoint, and what a run has passed through.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Subject;
use super::ways::{Leg, Ways};
use crate::analysis::footing::tile_of;
use crate::analysis::slices::pause;
use crate::sim::geometry::TILE;
use crate::sim::survey::is_blocked;
use crate::sim::{Class, ObjectId, Point, Rect, Solidity, Stage, State};

/// In tiles. Jumping over the way through a section, or going beside it in the open, is not passing it by.
const HEADROOM: i32 = 7;
const BREADTH: i32 = 5;
/// Any way to the next checkpoint has to come through the last of a section, so that does not count.
const LAST_TILES: i32 = 10;

/// A set of sections. Checkpoints of one `order` are on parallel branches, and share theirs.
pub type SectionSet = u128;

#[derive(Default)]
pub struct Sections {
    /// The checkpoints of each. Those that lead nowhere, and those that may be skipped, have none.
    checkpoints: Vec<Vec<ObjectId>>,
    by_tile: FxHashMap<[i32; 2], SectionSet>,
}

/// What a run has done so far.
#[derive(Clone, Copy, Default)]
pub struct Passage {
    pub entered: SectionSet,
    /// Where she went over the top of the map, while she is up there.
    went_out: Option<Point>,
    /// The same, once she has come down beyond a wall that reaches the top.
    pub left_map: Option<Point>,
}

impl Sections {
    pub async fn along(ways: &Ways, subject: Subject<'_>) -> Self {
        let (mut sections, intended) = (Self::default(), &subject.course.level.info.intended_skips);
        let is_intended = |id| subject.map_id(id).is_some_and(|id| intended.checkpoints.contains(&id));
        for Leg { life: (id, _), approach, onward } in ways.legs.iter().rev() {
            let (Ok(onward), order) = (onward, subject.order_of(*id)) else { continue };
            let is_parallel = |other: ObjectId| other == *id || order > 0 && subject.order_of(other) == order;
            let all = &mut sections.checkpoints;
            let number = all.iter().position(|it| is_parallel(it[0])).unwrap_or(all.len());
            let mut checkpoints = subject.stage().objects_of(Class::Checkpoint);
            if number == SectionSet::BITS as usize
                || checkpoints.any(|(it, _)| is_parallel(it) && is_intended(it))
            {
                continue;
            }
            all.resize(all.len().max(number + 1), Vec::new());
            all[number].push(*id);
            let states = subject.states(&[&approach[..], onward].concat()).await;
            for tile in ground_of(*id, &states[approach.len()..], subject.stage()).await {
                *sections.by_tile.entry(tile).or_default() |= 1 << number;
            }
        }
        sections
    }

    pub const fn count(&self) -> usize {
        self.checkpoints.len()
    }

    pub fn checkpoints_of(&self, set: SectionSet) -> Vec<ObjectId> {
        let chosen = self.checkpoints.iter().enumerate().filter(|(number, _)| set >> number & 1 == 1);
        chosen.flat_map(|(_, ids)| ids.iter().copied()).collect()
    }

    pub fn all(&self) -> SectionSet {
        (0..self.count()).fold(0, |set, number| set | 1 << number)
    }

    /// `passage`, once she has gone on to `state`.
    pub fn extend(&self, mut passage: Passage, state: &State, stage: &Stage) -> Passage {
        let (feet, top) = (state.player.feet, stage.bounds.min.y);
        passage.entered |= self.by_tile.get(&tile_of(feet)).unwrap_or(&0);
        if feet.y <= top {
            passage.went_out.get_or_insert(feet);
        }
        if (feet.y > top || state.is_finished())
            && let Some(out) = passage.went_out.take()
        {
            let edge = Rect::around([Point::new(out.x, top), Point::new(feet.x, top + TILE / 2)]);
            passage.left_map = passage.left_map.or(is_wall(edge, stage).then_some(out));
        }
        passage
    }
}

fn is_wall(region: Rect, stage: &Stage) -> bool {
    is_blocked(stage, region, |_, object| object.spec().solidity == Solidity::Wall)
}

/// The tiles of the section that begins at `checkpoint`. `leg` is a life that begins there.
async fn ground_of(checkpoint: ObjectId, leg: &[State], stage: &Stage) -> FxHashSet<[i32; 2]> {
    let is_open = |[x, y]: &[i32; 2]| {
        let centre = Point::new(x * TILE + TILE / 2, y * TILE + TILE / 2);
        !is_wall(Rect::new(centre, centre).grown(1, 1), stage)
    };
    let line = |[x, y]: [i32; 2], [dx, dy]: [i32; 2], length| {
        (1..=length).map(move |far| [x + dx * far, y + dy * far]).take_while(is_open)
    };
    let around = |tile, breadth, headroom| {
        let column = [tile].into_iter().chain(line(tile, [0, -1], headroom));
        column.flat_map(move |it| line(it, [-1, 0], breadth).chain([it]).chain(line(it, [1, 0], breadth)))
    };
    let length = leg.iter().position(|it| it.scene.checkpoint != Some(checkpoint)).unwrap_or(leg.len() - 1);
    let [end_x, end_y] = tile_of(leg[length].player.feet);
    let is_before_end = |[x, y]: &[i32; 2]| (x - end_x).abs().max((y - end_y).abs()) > LAST_TILES;
    let mut way = Vec::from_iter(leg[..length].iter().map(|it| tile_of(it.player.feet)));
    way.dedup();
    // A section that is nothing but its checkpoint may be jumped over at any height.
    let sky = if way.iter().any(is_before_end) { 0 } else { stage.bounds.height() / TILE };
    let mut ground = FxHashSet::from_iter(around(tile_of(leg[0].player.feet), 1, HEADROOM + sky));
    for tile in way {
        ground.extend(around(tile, BREADTH, HEADROOM).filter(is_before_end));
        pause().await;
    }
    // Wherever she touches the checkpoint itself.
    let Rect { min, max } = stage.object(checkpoint).bounds;
    let [[left, top], [right, bottom]] =
        [min, max].map(|it| tile_of(Point::new(it.x.clamp(stage.bounds.min.x, stage.bounds.max.x), it.y)));
    let rows = top.max(bottom - stage.bounds.height() / TILE)..=bottom + 2;
    ground.extend(rows.flat_map(|y| (left - 1..=right + 1).map(move |x| [x, y])).filter(is_open));
    ground
}
