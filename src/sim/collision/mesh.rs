//! Cuts a polygon of many corners into small convex ones, in time near proportion to their number.

use spade::{ConstrainedDelaunayTriangulation, HasPosition, HierarchyHintGenerator, Point2, Triangulation};

use super::shapes::turn;
use crate::sim::Point;

/// A contact with a piece costs the square of its corners.
const MOST_CORNERS: usize = 12;
/// 2^32 over the golden ratio.
const SCATTER: u32 = 0x9E37_79B9;

type Mesh = ConstrainedDelaunayTriangulation<Corner, (), (), (), HierarchyHintGenerator<f64>>;

struct Corner(Point);

impl HasPosition for Corner {
    type Scalar = f64;

    fn position(&self) -> Point2<f64> {
        #[cfg(test)]
        tests::CORNERS_READ.set(tests::CORNERS_READ.get() + 1);
        Point2::new(self.0.x.into(), self.0.y.into())
    }
}

/// `points` wind so that a convex corner's [`turn`] is positive. None if they cross or touch themselves.
pub fn convex_pieces(points: &[Point]) -> Option<Vec<Vec<Point>>> {
    // Taken in order, each corner could undo all the triangles before it. Spade's bulk loading is no help:
    // its ties depend on the standard library's unstable sort, and replays depend on the triangles.
    let mut order = Vec::from_iter(0..points.len());
    order.sort_by_key(|at| (*at as u32).wrapping_mul(SCATTER));
    let (mut mesh, mut handles) = (Mesh::default(), vec![None; points.len()]);
    for &at in &order {
        handles[at] = mesh.insert(Corner(points[at])).ok();
    }
    if mesh.num_vertices() < points.len() {
        return None;
    }
    for &at in &order {
        if mesh.try_add_constraint(handles[at]?, handles[(at + 1) % points.len()]?).len() != 1 {
            return None;
        }
    }

    // The triangles inside form a tree. A piece grows across its sides while it stays convex.
    let (mut entrances, mut pieces) =
        (vec![mesh.get_edge_from_neighbors(handles[0]?, handles[1]?)?], Vec::new());
    while let Some(entrance) = entrances.pop() {
        let (mut sides, mut at) = (vec![entrance, entrance.next(), entrance.prev()], 1);
        while let Some(&side) = sides.get(at) {
            let beyond = [side.rev().next(), side.rev().prev()];
            let way = [sides[at - 1], side, beyond[1], side.rev(), sides[(at + 1) % sides.len()].rev()];
            let is_convex =
                way.map(|it| it.from().data().0).windows(3).all(|it| turn(it[0], it[1], it[2]) >= 0);
            if side.is_constraint_edge() {
                at += 1;
            } else if is_convex && sides.len() < MOST_CORNERS {
                sides.splice(at..=at, beyond);
            } else {
                entrances.push(side.rev());
                at += 1;
            }
        }
        pieces.push(sides.iter().map(|side| side.from().data().0).collect());
    }
    Some(pieces)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::super::shapes::{convex_parts, tidied};
    use super::*;
    use crate::sim::geometry::TILE;
    use crate::sim::sketch::{POLYGONS, polygon, sketch};
    use crate::sim::{Input, Outline, Phase, Rect, Rules, Stage, State, Tuning, step};

    thread_local! {
        pub static CORNERS_READ: Cell<usize> = const { Cell::new(0) };
    }

    fn corners(shape: fn(usize) -> Vec<[f32; 2]>, count: usize) -> Vec<Point> {
        tidied(&Vec::from_iter(shape(count).into_iter().map(|[x, y]| Point::from_tiles(x, y))))
    }

    fn doubled_area(points: &[Point]) -> i64 {
        points.windows(2).map(|side| turn(points[0], side[0], side[1])).sum()
    }

    #[test]
    fn the_pieces_are_small_and_convex_and_fill_the_polygon() {
        for (name, shape) in POLYGONS {
            let points = corners(shape, 400);
            let pieces = convex_pieces(&points).expect(name);
            for piece in &pieces {
                let round = [&piece[..], &piece[..2]].concat();
                assert!(round.windows(3).all(|it| turn(it[0], it[1], it[2]) >= 0), "{name}: {piece:?}");
                assert!(piece.len() <= MOST_CORNERS && doubled_area(piece) > 0, "{name}: {piece:?}");
            }
            assert_eq!(
                pieces.iter().map(|it| doubled_area(it)).sum::<i64>(),
                doubled_area(&points),
                "{name}"
            );
        }
    }

    #[test]
    fn ten_times_the_corners_take_at_most_fifteen_times_the_work() {
        for (name, shape) in POLYGONS {
            let [few, many] = [400, 4000].map(|count| {
                convex_parts(&Outline::Polygon(corners(shape, count)), Rules::TODAY);
                CORNERS_READ.take()
            });
            assert!(few > 400 && many <= 15 * few, "{name}: {few}, {many}");
        }
    }

    #[test]
    fn the_first_rules_and_outlines_that_cross_keep_the_old_pieces() {
        let pieces = |points: &[Point], rules| -> Vec<Rect> {
            convex_parts(&Outline::Polygon(points.to_vec()), rules).into_iter().map(|it| it.0).collect()
        };
        let mut points = corners(POLYGONS[0].1, 100);
        assert_eq!(pieces(&points, Rules::V1).len(), 1);
        assert!(pieces(&points, Rules::V2).len() > 1);
        points.swap(10, 60);
        assert_eq!(convex_pieces(&points), None);
        assert_eq!(pieces(&points, Rules::V1), pieces(&points, Rules::V2));
    }

    #[test]
    fn she_runs_over_finely_drawn_hills_without_a_stumble() {
        let top = (0..=2000_u16).map(|at| f32::from(at) / 50.0).map(|x| [x, 4.0 - libm::cosf(x / 2.0)]);
        let hills = polygon(&Vec::from_iter(top.chain([[40.0, 8.0], [0.0, 8.0]])));
        let stage = Stage::new(&sketch(&format!(". . P{}E . . . . .", ".".repeat(38))).and(hills));
        let tuning = Tuning::default();
        let mut state = State::new(&stage, &tuning);
        while !state.is_finished() && state.player.feet.x < 39 * TILE {
            step(&mut state, &stage, &tuning, Input::RIGHT);
            let is_running = state.player.phase == Phase::Ground && state.player.run == tuning.run_speed;
            assert!(is_running || state.tick < 10 || state.is_finished(), "{state:?}");
        }
    }
}
