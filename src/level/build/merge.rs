//! Joins the cells of one kind of terrain into few rectangles, leaving no seams along a floor.

use crate::sim::Rect;

/// Rectangles, each with the index of a layer that it came from.
#[derive(Default)]
pub struct Blocks(Vec<(Rect, usize)>);

impl Blocks {
    /// Returns whether `cell` began a new run, rather than lengthening the last.
    pub fn add(&mut self, cell: Rect, layer: usize) -> bool {
        let joined = self.0.last_mut().is_some_and(|(run, _)| join_sideways(run, cell));
        if !joined {
            self.0.push((cell, layer));
        }
        !joined
    }

    /// The rectangles depend on which cells were added, and not on their order or layers.
    pub fn merged(mut self, into_columns: bool) -> Vec<(Rect, usize)> {
        self.0.sort_unstable_by_key(|(run, layer)| (run.min.y, run.max.y, run.min.x, *layer));
        self.0.dedup_by(|(next, _), (run, _)| join_sideways(run, *next));
        if into_columns {
            self.0.sort_unstable_by_key(|(run, _)| (run.min.x, run.max.x, run.min.y, run.max.y));
            self.0.dedup_by(|(next, _), (block, _)| join_downward(block, *next));
        }
        self.0
    }
}

fn join_sideways(run: &mut Rect, next: Rect) -> bool {
    let same_row = (run.min.y, run.max.y) == (next.min.y, next.max.y);
    join_if(same_row && (run.min.x..=run.max.x).contains(&next.min.x), run, next)
}

fn join_downward(block: &mut Rect, next: Rect) -> bool {
    let same_columns = (block.min.x, block.max.x) == (next.min.x, next.max.x);
    join_if(same_columns && next.min.y <= block.max.y, block, next)
}

fn join_if(touching: bool, block: &mut Rect, next: Rect) -> bool {
    if touching {
        *block = block.union(next);
    }
    touching
}
