//! The gap against the way. A death is a cliff, whichever run has it, and a place is at the same point for both.

use std::ops::Range;

use super::{GapsPage, SIDES, class};
use crate::analysis::compare::{Leg, gap};
use crate::assets::escape_markup;
use crate::export::html::markup::each;
use crate::sim::geometry::{TICKS_PER_SECOND, seconds};

const HEIGHT: f64 = 200.0;
/// Of the plot within the picture: left, top, right and bottom.
const MARGINS: [f64; 4] = [52.0, 24.0, 12.0, 22.0];
/// In ticks, between the lines of the grid.
const STEPS: [u32; 12] = [3, 6, 15, 30, 60, 120, 300, 600, 1800, 3600, 18_000, 108_000];
const MOST_LINES: i64 = 5;
/// About, in the picture's units.
const LETTER: f64 = 6.2;

/// A meeting as it is plotted.
struct Dot {
    leg: usize,
    ticks: [usize; 2],
    way: usize,
    gap: i64,
}

struct Plot {
    dots: Vec<Dot>,
    width: f64,
    /// The least and the greatest gap that it has room for.
    gaps: [i64; 2],
    step: i64,
}

pub fn whole(page: &GapsPage) -> String {
    let plot = Plot::new(&page.comparison.legs, 0..page.courses.len(), 1320.0);
    let starts =
        page.courses.iter().enumerate().map(|(leg, it)| (plot.x_at(leg, 0, 0), &*it.level.info.title));
    format!(r#"<svg class="graph whole" {}</svg>"#, plot.draw(page, starts.collect()))
}

/// It has the level's meetings for the script: the ticks before the level, and then `way,a,b` for each.
pub fn of_leg(page: &GapsPage, at: usize) -> String {
    let (plot, leg) = (Plot::new(&page.comparison.legs, at..at + 1, 900.0), &page.comparison.legs[at]);
    let lanterns =
        page.splits.iter().filter(|(_, it)| it.leg == at && it.lantern.is_some()).filter_map(|(name, it)| {
            let side = it.ticks.iter().position(Option::is_some)?;
            Some((plot.x_at(at, side, it.ticks[side]? - leg.start[side]), &**name))
        });
    format!(
        r#"<svg class="graph" id="graph{at}" data-start="{} {}" data-meetings="{}" {}</svg>"#,
        leg.start[0],
        leg.start[1],
        each(&plot.dots, |dot| format!("{},{},{} ", dot.way, dot.ticks[0], dot.ticks[1])),
        plot.draw(page, lanterns.collect()),
    )
}

impl Plot {
    fn new(all: &[Leg], legs: Range<usize>, width: f64) -> Self {
        let mut dots: Vec<Dot> = Vec::new();
        for at in legs {
            let (leg, before) = (&all[at], dots.last().map_or(0, |dot| dot.way));
            let dot = |(ticks, way): (&[usize; 2], _)| Dot {
                leg: at,
                ticks: *ticks,
                way: before + way,
                gap: gap(leg.in_run(*ticks)),
            };
            dots.extend(leg.meetings.iter().zip(leg.way()).map(dot));
        }
        let ends = |[least, most]: [i64; 2], dot: &Dot| [least.min(dot.gap), most.max(dot.gap)];
        let [least, most] = dots.iter().fold(ends([i64::MAX, i64::MIN], &dots[0]), ends);
        let steps = STEPS.map(i64::from);
        let step = steps.into_iter().find(|step| (most - least) / step < MOST_LINES).unwrap_or(most - least);
        let floor = least.div_euclid(step) * step;
        Self { dots, width, gaps: [floor, (-(-most).div_euclid(step) * step).max(floor + step)], step }
    }

    fn x(&self, way: usize) -> f64 {
        let whole = self.dots[self.dots.len() - 1].way.max(1);
        MARGINS[0] + (self.width - MARGINS[0] - MARGINS[2]) * way as f64 / whole as f64
    }

    /// Where a side has got to by `tick`.
    fn x_at(&self, leg: usize, side: usize, tick: usize) -> f64 {
        let next = self.dots.partition_point(|it| (it.leg, it.ticks[side]) <= (leg, tick)).max(1);
        let from = &self.dots[next - 1];
        let gone =
            |to: &Dot| (to.way - from.way) * (tick - from.ticks[side]) / (to.ticks[side] - from.ticks[side]);
        self.x(from.way + self.dots.get(next).filter(|to| to.leg == leg).map_or(0, gone))
    }

    fn y(&self, gap: i64) -> f64 {
        let [least, most] = self.gaps;
        MARGINS[1]
            + (HEIGHT - MARGINS[1] - MARGINS[3]) * (most - gap.clamp(least, most)) as f64
                / (most - least) as f64
    }

    /// The rest of the opening tag, and all that is inside. `marks` are named places along the way.
    fn draw(&self, page: &GapsPage, marks: Vec<(f64, &str)>) -> String {
        let (left, right, top, bottom) =
            (MARGINS[0], self.width - MARGINS[2], MARGINS[1], HEIGHT - MARGINS[3]);
        let grid = each((self.gaps[0]..=self.gaps[1]).step_by(self.step as usize), |gap| {
            let (y, sign) = (self.y(gap), ["−", "", "+"][(gap.signum() + 1) as usize]);
            let decimals = if self.step < i64::from(TICKS_PER_SECOND) { 2 } else { 0 };
            let label = format!("{sign}{:.decimals$} s", seconds(gap.unsigned_abs() as u32));
            format!(
                r#"<path d="M{left},{y:.1}H{right}"/><text x="{}" y="{:.1}" text-anchor="end">{label}</text>"#,
                left - 6.0,
                y + 4.0
            )
        });
        let mut free = 0.0;
        let marks = each(marks, |(x, name)| {
            let end = x + 8.0 + LETTER * name.chars().count() as f64;
            let fits = x >= free && end <= self.width;
            free = if fits { end } else { free };
            let name = if fits { escape_markup(name) } else { String::new() };
            format!(
                r#"<path d="M{x:.1},{top}V{HEIGHT}"/><text x="{:.1}" y="{}">{name}</text>"#,
                x + 4.0,
                HEIGHT - 6.0
            )
        });
        let mut points =
            Vec::from_iter(self.dots.iter().map(|dot| [self.x(dot.way), self.y(dot.gap)].map(f64::round)));
        points.dedup();
        let (line, level) = (each(&points, |[x, y]| format!("{x},{y} ")), self.y(0));
        // Each run's colour fills the part of the plot in which it is ahead.
        let leads = each([(0, 0.0, level), (1, level, HEIGHT - level)], |(side, y, height)| {
            format!(
                r#"<svg y="{y:.1}" height="{height:.1}" viewBox="0 {y:.1} {} {height:.1}"><path class="lead {}" d="M{left},{level:.1} {line}V{level:.1}Z"/></svg>"#,
                self.width,
                class(side)
            )
        });
        let legend = each([(0, "↑", left), (1, "↓", left + 70.0)], |(side, arrow, x)| {
            format!(r#"<text class="{}" x="{x}" y="13">{arrow} {} gains</text>"#, class(side), SIDES[side])
        });
        format!(
            r#"viewBox="0 0 {} {HEIGHT}" data-plot="{left} {right}" aria-label="The gap along the way"><rect class="band" y="{top}" height="{}"/><g class="ruler">{grid}{marks}</g>{leads}<path class="gap" d="M{line}"/>{legend}{}<rect class="cursor" y="{top}" height="{1}"/>"#,
            self.width,
            bottom - top,
            self.numbers(page),
        )
    }

    /// Each of the places that is in the plot, at the middle of its loss.
    fn numbers(&self, page: &GapsPage) -> String {
        each(page.comparison.places.iter().zip(1..), |(place, number)| {
            let ends = [place.stretch.from, place.stretch.to]
                .map(|ticks| self.dots.iter().find(|it| (it.leg, it.ticks) == (place.leg, ticks)));
            let [Some(from), Some(to)] = ends else { return String::new() };
            let (x, y) = (self.x(from.way.midpoint(to.way)), self.y(from.gap).midpoint(self.y(to.gap)));
            super::places::pin(place, number, &format!("{x:.1},{y:.1}"))
        })
    }
}
