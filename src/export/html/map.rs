//! The level with her path and a mark for each input.

use super::markup::{attributes, description, each, pair, pixels};
use super::{Page, level};
use crate::analysis::study::{Grade, Study};
use crate::sim::geometry::TILE;
use crate::sim::{Point, Rect};

/// Parts of the level that are further than this from the run are left out.
const MARGIN: i32 = 24 * TILE;
/// The room that the map has on a laptop, and the limits of its scale in screen pixels to an art pixel.
const FRAME: [f64; 2] = [890.0, 430.0];
const SCALES: [f64; 2] = [1.75, 4.0];

pub const ZOOM: &str = r#"<span id="zoom" hidden><button id="out" aria-label="Zoom out">−</button><button id="in" aria-label="Zoom in">+</button><button id="fit">Whole run</button></span>"#;

/// The part of a level with these `bounds` that is drawn round a `run`.
pub fn region_round(run: Rect, bounds: Rect) -> Rect {
    let (near, whole) = (run.grown(MARGIN, MARGIN), bounds.union(run.grown(0, TILE)));
    Rect::new(
        Point::new(near.min.x.max(whole.min.x), near.min.y.max(whole.min.y)),
        Point::new(near.max.x.min(whole.max.x), near.max.y.min(whole.max.y)),
    )
}

/// The attributes of a picture of `region` that can be zoomed.
pub fn framing(region: Rect) -> String {
    let [x, y, width, height] = [region.min.x, region.min.y, region.width(), region.height()].map(pixels);
    let scale = (FRAME[0] / width).min(FRAME[1] / height).clamp(SCALES[0], SCALES[1]);
    let size = format!(r#"width="{:.0}" height="{:.0}""#, width * scale, height * scale);
    format!(r#"viewBox="{x} {y} {width} {height}" {size} style="--scale:{scale:.2}""#)
}

pub fn draw(page: &Page) -> String {
    let study = page.study;
    let region = region_round(Rect::around(study.report.path.iter().copied()), page.blueprint.bounds);
    let trail = each(&study.lives, |life| {
        let mut points = study.report.path[life.clone()].to_vec();
        points.dedup();
        format!("M{}", each(points, pair))
    });
    let deaths = each(study.deaths(), |at| {
        format!(r##"<use class="death" href="#lost" transform="translate({})"/>"##, pair(at))
    });
    format!(
        r#"<div id="map" tabindex="0"><svg {} aria-label="The level and her path" data-path="{}">
{}<path id="trail" d="{trail}"/>{deaths}<path id="stretch"/>{}</svg></div>"#,
        framing(region),
        each(study.report.path.iter().copied(), pair),
        level::draw(page.blueprint, page.stage, region),
        marks(study),
    )
}

/// The tightest lie on top. Inputs made on one spot are stacked, so that each can be pointed at.
fn marks(study: &Study) -> String {
    let inputs = &study.report.edges;
    each(study.ranking.iter().rev(), |index| {
        let input = &inputs[*index];
        let below = inputs[..*index].iter().rev().take(3).take_while(|it| it.feet == input.feet).count();
        let (grade, stretch) = (Grade::of(input), study.stretch(input));
        let number = each(input.section.filter(|_| grade <= Grade::Fair), |window| {
            format!(r#"<text x="9" y="-6">{}</text>"#, window.ticks())
        });
        format!(
            r##"<a id="m{index}" href="#t{index}" tabindex="-1" {} data-stretch="{} {}"><title>{}</title><g transform="translate({})"><g class="pin" style="--lift:{below}"><circle r="10"/><use href="#{}"/>{number}</g></g></a>"##,
            attributes(*index, input),
            stretch.start,
            stretch.end,
            description(input),
            pair(input.feet),
            grade.name(),
        )
    })
}
