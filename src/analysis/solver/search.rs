//! The search: batches of states are chosen in turn, expanded on all cores, and filed in order.

use rustc_hash::{FxHashMap, FxHashSet};

use super::expand::{Child, Expander, Expansion};
use super::frontier::{Candidate, Frontier, Trust};
use super::guide::OUT_OF_REACH;
use super::likeness::RESOLUTIONS;
use super::moves::Move;
use super::reach::NO_REACH;
use super::tree::Tree;
use super::{Budget, NoRoute, OnProgress, Puzzle, SearchProgress, Stop, has_note};
use crate::analysis::footing::tile_of;
use crate::analysis::slices;
use crate::sim::{Input, Point, Rect, State};

/// A tick of the way that is left counts for this many that are spent.
const GREED: u32 = 3;
/// With frost behind her, being this many ticks earlier makes a state new.
const HEAD_START: u32 = 20;
/// Batches are small while the guide leads on, and grow when it does not.
const BATCH: [u64; 2] = [8, 64];
/// Fewer states than this are not worth handing to another thread.
const SHARE: usize = 8;
/// States without getting nearer before the guide is doubted, and before it is also ignored.
const DOUBT: [u64; 2] = [400, 6000];
/// Patience is divided by this where even the guide, which is generous, sees no way.
const HOPELESS_HASTE: u64 = 4;

struct Search<'a> {
    expander: Expander<'a>,
    tree: Tree,
    frontier: Frontier,
    states: u64,
    /// The least estimate so far, and the state that had it.
    nearest: (u32, Candidate),
    regions: FxHashSet<u64>,
    /// The extent of her feet in each tile, by the notes that she had fetched.
    reached: FxHashMap<([i32; 2], usize), Rect>,
    /// `states` when she last got nearer, and when she last got anywhere new.
    nearer_at: u64,
    further_at: u64,
    patience: Option<u64>,
    levels_exhausted: usize,
    finest_level: u8,
}

/// The inputs to the goal, and the number of states expanded.
pub async fn run(
    puzzle: Puzzle<'_>,
    budget: &Budget,
    on_progress: OnProgress<'_>,
) -> Result<(Vec<Input>, u64), NoRoute> {
    if puzzle.is_solved(puzzle.start) {
        return Ok((Vec::new(), 0));
    }
    let mut search = Search::new(puzzle, budget).await;
    let whole_way = search.nearest.0.max(1) as f32;
    for round in 0.. {
        if let Some(stop) = search.reason_to_stop(budget) {
            return Err(search.failure(stop));
        }
        if let Some(inputs) = search.advance(round, budget).await {
            return Ok((inputs, search.states));
        }
        let share = 1.0 - search.nearest.0 as f32 / whole_way;
        on_progress(SearchProgress { share, states: search.states });
    }
    unreachable!("the limits end the search first")
}

impl<'a> Search<'a> {
    async fn new(puzzle: Puzzle<'a>, budget: &Budget) -> Self {
        let expander = Expander::new(puzzle, budget).await;
        let (start, likeness) = (puzzle.start, &expander.likeness);
        let (keys, by) = (likeness.keys(start), Move::default());
        let first =
            Candidate { level: 0, promise: 0, cost: 0, parent: Tree::ROOT, by, keys, is_record: false };
        let mut frontier = Frontier::new(if puzzle.stage.chasers.is_empty() { u32::MAX } else { HEAD_START });
        frontier.push(likeness.address(start), NO_REACH, first);
        let (estimate, feet) = (expander.guide.estimate(start), start.player.feet);
        let haste = if estimate >= OUT_OF_REACH { HOPELESS_HASTE } else { 1 };
        Self {
            tree: Tree::new(start),
            frontier,
            states: 0,
            nearest: (estimate, first),
            regions: FxHashSet::default(),
            reached: FxHashMap::from_iter([(
                (tile_of(feet), expander.guide.fetched(start)),
                Rect::new(feet, feet),
            )]),
            nearer_at: 0,
            further_at: 0,
            patience: budget.limits.patience.map(|patience| patience / haste),
            levels_exhausted: 0,
            finest_level: 0,
            expander,
        }
    }

    fn reason_to_stop(&self, budget: &Budget) -> Option<Stop> {
        let limits = budget.limits;
        let bytes =
            self.expander.guide.bytes() + self.tree.bytes() + self.frontier.bytes() + 48 * self.regions.len();
        if budget.is_out_of_time() {
            Some(Stop::TimeLimit)
        } else if self.levels_exhausted == RESOLUTIONS.len() {
            Some(Stop::Exhausted)
        } else if bytes > limits.memory {
            Some(Stop::MemoryLimit)
        } else {
            (self.is_weary() && self.levels_exhausted > 0).then_some(Stop::Stalled)
        }
    }

    fn is_weary(&self) -> bool {
        self.patience.is_some_and(|patience| self.states - self.further_at > patience)
    }

    fn trust(&self, round: usize) -> Trust {
        if self.is_weary() {
            // Only the coarsest resolution is left to finish.
            return Trust::None;
        }
        let doubts = DOUBT.iter().filter(|states| self.states - self.nearer_at > **states).count();
        Trust::ALL[round % (1 + doubts)]
    }

    /// Expands one batch. Returns the route if it reaches the goal.
    async fn advance(&mut self, round: usize, budget: &Budget) -> Option<Vec<Input>> {
        let (trust, size) =
            (self.trust(round), ((self.states - self.nearer_at) / 32).clamp(BATCH[0], BATCH[1]));
        let batch: Vec<Candidate> = (0..size).map_while(|_| self.frontier.pop(trust)).collect();

        let expand = async |candidate: &Candidate| self.expander.expand(&self.tree, candidate, budget);
        let expansions: Vec<Expansion> =
            slices::map(&batch, SHARE, expand).await.into_iter().collect::<Option<_>>()?;
        for (candidate, Expansion { state, children }) in batch.iter().zip(expansions) {
            self.states += 1;
            self.finest_level = self.finest_level.max(candidate.level);
            let parent = self.tree.add(candidate.parent, candidate.by, &state);
            for child in children {
                let Some(left) = child.left else { return Some(self.tree.inputs(parent, child.by)) };
                let Child { by, cost, keys, .. } = child;
                let promise = cost.saturating_add(left.saturating_mul(GREED));
                self.file(
                    &child,
                    left,
                    Candidate { level: 0, promise, cost, parent, by, keys, is_record: false },
                );
            }
        }
        self.levels_exhausted = self.levels_exhausted.max(self.frontier.levels_exhausted());
        None
    }

    fn file(&mut self, child: &Child, left: u32, candidate: Candidate) {
        if left < self.nearest.0 {
            (self.nearest, self.nearer_at) = ((left, candidate), self.states);
        }
        if self.regions.insert(child.address.region) {
            self.further_at = self.states;
        }
        let feet = Rect::new(child.feet, child.feet);
        let extent = self.reached.entry((tile_of(child.feet), child.fetched)).or_insert(feet);
        *extent = extent.union(feet);
        self.frontier.push(child.address, child.reach, candidate);
    }

    /// The guide may rate a good leap anywhere before an obstacle as `best`, so this goes on from there.
    fn at_obstacle(&self, best: &State) -> Point {
        let guide = &self.expander.guide;
        let fetched = guide.fetched(best);
        let extents = || self.reached.iter().filter(|(key, _)| key.1 == fetched).map(|(_, extent)| *extent);
        let Some(beyond) = guide.beyond_obstacle(best, extents().flat_map(|it| [it.min, it.max])) else {
            return best.player.feet;
        };
        let closest =
            |Rect { min, max }| Point::new(beyond.x.clamp(min.x, max.x), beyond.y.clamp(min.y, max.y));
        let remoteness = |feet: &Point| {
            let Point { x, y } = *feet - beyond;
            (i64::from(x).pow(2) + i64::from(y).pow(2), x, y)
        };
        extents().map(closest).min_by_key(remoteness).unwrap_or(best.player.feet)
    }

    fn failure(self, stop: Stop) -> NoRoute {
        let nearest = self.expander.state_of(&self.tree, &self.nearest.1);
        let exhausted = self.levels_exhausted.checked_sub(1);
        NoRoute {
            stop,
            exhausted: exhausted.map(|level| RESOLUTIONS[level]),
            finest: RESOLUTIONS[usize::from(self.finest_level).max(exhausted.unwrap_or(0))],
            nearest: self.at_obstacle(&nearest),
            notes: self.expander.puzzle.notes().into_iter().filter(|note| has_note(&nearest, *note)).count(),
            reached: self.reached.into_keys().map(|(tile, _)| tile).collect(),
            states: self.states,
        }
    }
}
