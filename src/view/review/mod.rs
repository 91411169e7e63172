//! A run's input windows and the coach's lines, drawn over its level.

mod coach;
mod lines;
mod panel;

use macroquad::prelude::{Vec2, vec2};

pub use coach::{CoachPanel, coach_control_at};
pub use lines::{CloseUp, FASTER, HERS, draw_lines};
pub use panel::{Panel, notice};

use super::art::PALETTE;
use super::{Canvas, grown, pixels, rect_at, square_around};
use crate::analysis::study::{Grade, Study};
use crate::analysis::tolerance::{EdgeKind, EdgeReport};
use crate::sim::Point;

/// Rows of pixels. Those marked `o` are hollow in a release.
fn shape_of(grade: Grade) -> &'static [&'static str] {
    match grade {
        Grade::Razor => &["   #   ", "   #   ", "  #o#  ", "##ooo##", "  #o#  ", "   #   ", "   #   "],
        Grade::Tight => &["   #   ", "  #o#  ", "  #o#  ", " #ooo# ", "#######"],
        Grade::Fair => &["#####", "#ooo#", "#ooo#", "#ooo#", "#####"],
        Grade::Easy => &[" ### ", "#ooo#", "#ooo#", "#ooo#", " ### "],
        Grade::Free => &[" # ", "#o#", " # "],
        Grade::Lost => &["# #", " # ", "# #"],
    }
}

fn mark(canvas: Canvas, input: &EdgeReport, centre: Vec2) {
    let (grade, dark) = (Grade::of(input), PALETTE.night[0]);
    let rows = shape_of(grade);
    let corner = centre - vec2(rows[0].len() as f32, rows.len() as f32) / 2.0;
    let cells = rows.iter().enumerate().flat_map(|(y, row)| {
        let filled = row.char_indices().filter(|(_, cell)| *cell != ' ');
        filled.map(move |(x, cell)| (corner + vec2(x as f32, y as f32), cell))
    });
    cells.clone().for_each(|(at, _)| canvas.fill(grown(rect_at(at, Vec2::ONE), 1.0), dark));
    cells
        .filter(|(_, cell)| *cell == '#' || input.edge.kind == EdgeKind::Press)
        .for_each(|(at, _)| canvas.pixel(at, grade.colour(&PALETTE)));
}

/// Her path, the marks, and the chosen input's window along the path.
pub fn draw_run(world: Canvas, study: &Study, chosen: usize) {
    let (report, seen) = (&study.report, grown(world.view, 8.0));
    let input = &report.edges[chosen];
    let life = study.lives.iter().find(|life| life.contains(&(input.edge.tick as usize - 1)));
    for (tick, at) in report.path.iter().map(|feet| pixels(*feet)).enumerate() {
        if seen.contains(at) {
            let is_near = life.is_some_and(|life| life.contains(&tick));
            world.pixel(at - 0.5, PALETTE.stone[4].with_alpha(if is_near { 0.75 } else { 0.2 }));
        }
    }
    draw_window(world, input, report.path[study.stretch(input)].iter().copied());
    for other in study.ranking.iter().rev().map(|index| &report.edges[*index]).chain([input]) {
        if seen.contains(pixels(other.feet)) {
            mark(world, other, pixels(other.feet));
        }
    }
    sights(world, pixels(input.feet));
}

/// Dims the level, so that lines stand out on it.
pub fn shade(screen: Canvas) {
    screen.fill(screen.view, PALETTE.night[0].with_alpha(0.4));
}

/// Thickens the `stretch` of a path on which an input may come.
fn draw_window(world: Canvas, input: &EdgeReport, stretch: impl Iterator<Item = Point> + Clone) {
    for (size, colour) in [(5.0, PALETTE.night[0]), (3.0, Grade::of(input).colour(&PALETTE))] {
        for feet in stretch.clone() {
            world.fill(square_around(pixels(feet), size), colour);
        }
    }
}

/// Four corners round the mark that is told of.
fn sights(world: Canvas, centre: Vec2) {
    for way in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        let corner = centre - 0.5 + 6.0 * way;
        world.line(corner, corner - vec2(2.0 * way.x, 0.0), PALETTE.stone[4]);
        world.line(corner, corner - vec2(0.0, 2.0 * way.y), PALETTE.stone[4]);
    }
}
