//! A lane for each button: its holds, with the windows of presses above and of releases below.

use super::markup::{attributes, description, each};
use crate::analysis::study::{Grade, Study, button_name};
use crate::analysis::tolerance::{EdgeKind, Window};
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::text::clock_time;

/// In screen pixels. The style sheet sets the lanes' names at the same heights.
const LANE: usize = 38;
const RULER: usize = 20;
const FRAME: u32 = 880;
const PADDING: u32 = 12;

pub fn draw(study: &Study) -> String {
    let ticks = study.ticks().max(1);
    let scale = (FRAME / ticks).clamp(3, 12);
    let x = |tick: u32| PADDING + tick * scale;
    let (width, height) = (x(ticks) + 5 * PADDING, RULER + LANE * study.lanes.len());
    let ruler = each((0..=ticks).step_by(TICKS_PER_SECOND as usize), |tick| {
        let (x, time) = (x(tick), clock_time(tick));
        format!(r#"<path d="M{x},4V{height}"/><text x="{}" y="14">{}</text>"#, x + 4, &time[..time.len() - 4])
    });
    let holds = each(study.lanes.iter().enumerate(), |(lane, (_, holds))| {
        let y = RULER + lane * LANE + 15;
        each(holds, |hold| format!("M{},{y}H{}v8H{0}Z", x(hold.start), x(hold.end)))
    });
    let windows = each(study.report.edges.iter().enumerate(), |(index, input)| {
        let lane = study.lanes.iter().position(|(button, _)| *button == input.edge.button).unwrap_or(0);
        let y = RULER + lane * LANE + if input.edge.kind == EdgeKind::Press { 9 } else { 29 };
        let window = input.section.filter(|_| !input.fatal).unwrap_or(Window(0, 0));
        format!(
            r##"<a id="t{index}" href="#m{index}" tabindex="-1" {}><title>{}</title><g transform="translate({},{y})"><rect x="{}" y="-3" width="{}" height="6"/><circle r="8"/><use href="#{}"/></g></a>"##,
            attributes(index, input),
            description(input),
            x(input.edge.tick),
            (f64::from(window.0) - 0.5) * f64::from(scale),
            window.ticks() * scale,
            Grade::of(input).name(),
        )
    });
    let names = each(&study.lanes, |(button, _)| format!("<li>{}</li>", button_name(*button)));
    format!(
        r#"<div class="lanes"><ul>{names}</ul><div id="timeline" tabindex="0"><svg width="{width}" height="{height}" aria-label="The buttons over time"><g class="ruler">{ruler}</g><path class="holds" d="{holds}"/>{windows}</svg></div></div>"#
    )
}
