//! A card for each of the places where the most time was lost.

use super::{GapsPage, badge, lines, link};
use crate::analysis::compare::{KeyJump, Place, Trace};
use crate::analysis::study::Grade;
use crate::assets::escape_markup;
use crate::export::html::markup::{each, mark, pair, pixels};
use crate::sim::geometry::{TILE, seconds};
use crate::text::clock_time;

/// A card's picture in screen pixels, and the most of them to an art pixel.
const PICTURE: [f64; 2] = [420.0, 250.0];
const MOST_SCALE: f64 = 2.75;

fn link_to(place: &Place) -> String {
    link(place.leg, place.stretch.from, place.stretch.to)
}

/// Its number in a ring, `at` a point of a map or a graph.
pub fn pin(place: &Place, number: usize, at: &str) -> String {
    format!(
        r#"<g transform="translate({at})" {}><g class="pin number"><circle r="9"/><text y="4">{number}</text></g></g>"#,
        link_to(place)
    )
}

pub fn cards(page: &GapsPage) -> String {
    if page.comparison.places.is_empty() {
        return "<p>At no one place.</p>".into();
    }
    let cards = each(page.comparison.places.iter().zip(1..), |(place, number)| card(page, place, number));
    format!(r#"<div class="cards">{cards}</div>"#)
}

fn card(page: &GapsPage, place: &Place, number: usize) -> String {
    let (student, leg) = (page.comparison.student, &page.comparison.legs[place.leg]);
    let ([x, y], from) = (place.stretch.at.in_tiles(), leg.in_run(place.stretch.from)[student]);
    let level = each((page.courses.len() > 1).then(|| &page.courses[place.leg].level.info.title), |title| {
        format!("<bdi>{}</bdi>, ", escape_markup(title))
    });
    let press =
        each(&place.jump, |jump| format!("At {}. ", clock_time((leg.start[1 - student] + jump.tick) as u32)));
    let advice = format!("<small>{press}{}</small>", place.advice().join(" "));
    format!(
        r#"<article {}><h3><i>{number}</i>{:.2} s lost <small>{level}tile {x:.0}, {y:.0}, from {}</small></h3>{}
<p>{} {}</p><p>{} {}{}{advice}</p></article>"#,
        link_to(place),
        seconds(place.lost()),
        clock_time(from as u32),
        picture(page, place),
        badge(student),
        place.stretch.why().replace(" s.", "&nbsp;s."),
        badge(1 - student),
        each(&place.jump, |jump| mark(Grade::of(&jump.report))),
        place.need(),
    )
}

fn picture(page: &GapsPage, place: &Place) -> String {
    let (student, leg) = (page.comparison.student, &page.comparison.legs[place.leg]);
    let bounds = place.bounds(leg).grown(2 * TILE, 2 * TILE);
    let scale =
        (PICTURE[0] / pixels(bounds.width())).min(PICTURE[1] / pixels(bounds.height())).min(MOST_SCALE);
    let [width, height] = PICTURE.map(|side| side / scale);
    let (x, y) = (pixels(bounds.centre().x) - width / 2.0, pixels(bounds.centre().y) - height / 2.0);
    format!(
        r##"<svg viewBox="{x:.1} {y:.1} {width:.1} {height:.1}" style="--scale:{scale:.2}" aria-label="Both lines at this place"><use href="#level{}"/>{}{}</svg>"##,
        place.leg,
        each([student, 1 - student], |side| lines::draw(&leg.traces[side], place.scene[side].clone(), side)),
        each(&place.jump, |jump| window(jump, &leg.traces[1 - student])),
    )
}

/// The stretch of the faster line on which the press may come, and its mark.
fn window(jump: &KeyJump, trace: &Trace) -> String {
    let (grade, at) = (Grade::of(&jump.report).name(), pair(jump.report.feet));
    let points = each(jump.stretch().filter_map(|tick| trace.frames.get(tick)), |frame| pair(frame.feet));
    format!(
        r##"<g class="window {grade}"><path d="M{points}h0"/><g transform="translate({at})"><use class="pin" href="#{grade}"/></g></g>"##
    )
}
