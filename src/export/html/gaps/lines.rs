//! A level with both runs' lines on it.

use std::ops::Range;

use super::{GapsPage, class, places};
use crate::analysis::compare::{Frame, Trace};
use crate::export::html::markup::{each, pair};
use crate::export::html::{level, map};
use crate::sim::{Phase, Rect};

pub fn map(page: &GapsPage, at: usize) -> String {
    let (course, leg) = (page.courses[at], &page.comparison.legs[at]);
    let run = Rect::around(leg.traces.iter().flat_map(|it| &it.frames).map(|it| it.feet));
    let region = map::region_round(run, course.level.blueprint.bounds);
    let own_places = page.comparison.places.iter().zip(1..).filter(|(place, _)| place.leg == at);
    format!(
        r#"<svg id="map{at}" {} aria-label="The level and both lines"><g id="level{at}">{}</g>{}{}{}{}</svg>"#,
        map::framing(region),
        level::draw(&course.level.blueprint, &course.stage, region),
        each(0..2, |side| format!(r#"<path class="chosen-line {}"/>"#, class(side))),
        each(0..2, |side| draw(&leg.traces[side], 0..leg.traces[side].ticks(), side)),
        each(own_places, |(place, number)| places::pin(place, number, &pair(place.stretch.at))),
        each(0..2, |side| format!(r#"<circle class="runner {}"/>"#, class(side))),
    )
}

/// A run from one tick to another, with a cross at each death. Each path has a point for each tick from `data-tick`.
pub fn draw(trace: &Trace, span: Range<usize>, side: usize) -> String {
    let (frames, mut tick) = (&trace.frames[span.start..=span.end], span.start);
    let pieces = frames.chunk_by(|frame, next| frame.is_wasted == next.is_wasted && !next.is_cut);
    let paths = each(pieces, |piece| {
        // It goes on from the piece before, unless she has just appeared.
        let first = tick - usize::from(!piece[0].is_cut && tick > span.start);
        tick += piece.len();
        let points = each(&trace.frames[first..tick], |frame| pair(frame.feet));
        let undone = if piece[0].is_wasted { " undone" } else { "" };
        format!(r#"<path class="line{undone}" data-tick="{first}" d="M{points}"/>"#)
    });
    let dies = |pair: &&[Frame]| pair[0].phase != Phase::Dead && pair[1].phase == Phase::Dead;
    let deaths = each(frames.windows(2).filter(dies), |it| {
        format!(
            r##"<g transform="translate({})"><use class="pin cross" href="#lost"/></g>"##,
            pair(it[1].feet)
        )
    });
    format!(r#"<g class="lines {}">{paths}{deaths}</g>"#, class(side))
}
