//! The splits, and the gains between them.

use super::{GapsPage, badge, link, signed};
use crate::analysis::compare::{Verdict, gap};
use crate::assets::escape_markup;
use crate::export::html::markup::each;
use crate::export::html::tables::table;
use crate::text::clock_time;

const MOST_STRETCHES: usize = 300;

fn time(ticks: usize) -> String {
    clock_time(ticks as u32)
}

pub fn splits(page: &GapsPage) -> String {
    let rows = each(page.splits, |(name, split)| {
        let start = page.comparison.legs[split.leg].start;
        let span = each(split.both().zip(split.segment), |(ticks, segment)| {
            let from = [0, 1].map(|side| (ticks[side] - segment[side]).saturating_sub(start[side]));
            link(split.leg, from, [0, 1].map(|side| ticks[side] - start[side]))
        });
        let times = each(split.ticks, |ticks| format!("<small>{}</small>", ticks.map_or("–".into(), time)));
        let [here, all] = [split.segment, split.both()].map(|ticks| each(ticks.map(gap), signed));
        let class = if split.lantern.is_none() { "exit-split" } else { "" };
        format!(
            r#"<tr class="{class}" {span}><td><bdi>{}</bdi></td><td>{times}</td><td>{here}</td><td>{all}</td></tr>"#,
            escape_markup(name)
        )
    });
    table("Split|A, B|Segment|Gap", rows, "")
}

pub fn stretches(page: &GapsPage) -> String {
    let (comparison, has_levels) = (page.comparison, page.courses.len() > 1);
    let (listed, elsewhere) = comparison.greatest(MOST_STRETCHES);
    let mut rows = each(listed, |(at, stretch)| {
        let ([x, y], from) = (stretch.at.in_tiles(), comparison.legs[at].in_run(stretch.from));
        let level =
            if has_levels { escape_markup(&page.courses[at].level.info.title) + ", " } else { String::new() };
        let why = match stretch.verdict {
            Verdict::LostBy(side) => format!("{} {}", badge(side), stretch.why()),
            Verdict::Even | Verdict::Unmatched => "The runs do not meet again.".into(),
        };
        let cells =
            each([time(from[0]), time(from[1]), signed(stretch.gap()), why], |it| format!("<td>{it}</td>"));
        format!(
            "<tr {}><td><bdi>{level}</bdi>{x:.0}, {y:.0}</td>{cells}</tr>",
            link(at, stretch.from, stretch.to)
        )
    });
    for (name, gap) in [("Everywhere else", elsewhere), ("<b>In all</b>", gap(comparison.ticks()))] {
        rows += &format!("<tr><td>{name}</td><td></td><td></td><td>{}</td><td></td></tr>", signed(gap));
    }
    format!(
        r#"<div class="stretches">{}</div>"#,
        table("Tile|A from|B from|B − A|Why the slower run lost", rows, "")
    )
}
