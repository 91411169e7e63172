//! The small pieces that the page is written with.

use crate::analysis::study::{Grade, input_name, verdict, window_words};
use crate::analysis::tolerance::{EdgeKind, EdgeReport};
use crate::assets::escape_markup;
use crate::sim::Point;
use crate::sim::geometry::TILE;
use crate::text::clock_time;

pub fn each<T>(things: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    things.into_iter().map(write).collect()
}

/// The map's unit is the art's pixel, eight to a tile, and is written to a tenth.
pub fn pixels(units: i32) -> f64 {
    (f64::from(units) * 80.0 / f64::from(TILE)).round() / 10.0
}

pub fn pair(point: Point) -> String {
    format!("{},{} ", pixels(point.x), pixels(point.y))
}

/// The large figures in a page's header, each under its name.
pub fn figures<'a>(figures: impl IntoIterator<Item = (&'a str, String)>) -> String {
    format!(
        "<dl>{}</dl>",
        each(figures, |(name, value)| format!("<div><dt>{name}</dt><dd>{value}</dd></div>"))
    )
}

/// A grade's shape, for use among words.
pub fn mark(grade: Grade) -> String {
    format!(
        r##"<svg class="mark {0}" viewBox="-8 -8 16 16" aria-hidden="true"><use href="#{0}"/></svg>"##,
        grade.name()
    )
}

/// What joins an input's places on the map, on the timeline and in the tables.
pub fn attributes(index: usize, input: &EdgeReport) -> String {
    let kind = if input.edge.kind == EdgeKind::Release { " release" } else { "" };
    format!(r#"class="{}{kind}" data-input="{index}""#, Grade::of(input).name())
}

/// All that is known of an input, in sentences.
pub fn description(input: &EdgeReport) -> String {
    let tick = input.edge.tick;
    let rule = each(&input.assist(), |rule| format!(" Relied on {}.", escape_markup(rule)));
    let finish = each(input.finish, |window| format!(" To the exit, {}.", window_words(window)));
    format!("{} at tick {tick} ({}). {}.{rule}{finish}", input_name(input), clock_time(tick), verdict(input))
}
