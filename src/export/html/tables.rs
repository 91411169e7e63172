//! The page's figures.

use std::collections::BTreeMap;

use super::markup::{attributes, each, mark};
use crate::analysis::study::{Grade, Study, input_name, percent, verdict, window_words};
use crate::analysis::tolerance::{Combination, Difficulty, EdgeReport};
use crate::assets::escape_markup;
use crate::sim::geometry::milliseconds;
use crate::text::clock_time;

const MOST_TIGHTEST: usize = 40;
const NOISE_HEADINGS: &str = "1 tick off|2 ticks off|3 ticks off";
const RULES: [(&str, &str); 4] = [
    ("coyote", "a ground jump after leaving the floor"),
    ("buffer", "a press kept for the landing"),
    ("ledge nudge", "lifted onto a ledge"),
    ("corner nudge", "slid round a ceiling corner"),
];

/// A slim chance is not shown as none.
pub fn chance(share: f64) -> String {
    if share > 0.0 && share < 0.001 { "under 0.1%".into() } else { percent(share) }
}

/// `headings` are parted by bars. With no rows it is the sentence `otherwise`.
pub fn table(headings: &str, rows: String, otherwise: &str) -> String {
    if rows.is_empty() {
        return format!("<p>{otherwise}</p>");
    }
    let headings = each(headings.split('|'), |heading| format!("<th>{heading}</th>"));
    format!(
        r#"<div class="scroll"><table><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table></div>"#
    )
}

fn input_row(index: usize, input: &EdgeReport, cells: String) -> String {
    let (attributes, mark, name) = (attributes(index, input), mark(Grade::of(input)), input_name(input));
    format!(r##"<tr {attributes}><td><a href="#m{index}">{mark}{name}</a>{cells}</td></tr>"##)
}

pub fn tightest(study: &Study) -> String {
    let rows = each(study.ranking.iter().take(MOST_TIGHTEST), |index| {
        let input = &study.report.edges[*index];
        each(input.section.filter(|_| !input.fatal), |window| {
            let rule = each(&input.assist(), |rule| format!("<small>{}</small>", escape_markup(rule)));
            let (tick, early, late, length) = (input.edge.tick, -window.0, window.1, window.ticks());
            let cells = format!("{rule}</td><td>{tick}</td><td>{early}</td><td>{late}</td><td>");
            input_row(*index, input, format!("{cells}<b>{}</b>", milliseconds(length)))
        })
    });
    table("Input|Tick|Early|Late|ms", rows, "No input leads to a landing.")
}

pub fn all(study: &Study) -> String {
    let rows = each(study.report.edges.iter().enumerate(), |(index, input)| {
        let [x, y] = input.feet.in_tiles();
        let cells = [
            input.edge.tick.to_string(),
            format!("{x:.1}, {y:.1}"),
            verdict(input),
            each(input.finish, window_words),
            each(&input.assist(), |rule| escape_markup(rule)),
        ];
        input_row(index, input, each(cells, |cell| format!("</td><td>{cell}")))
    });
    table("Input|Tick|Tile|To the next landing|To the exit|Relied on", rows, "No button is pressed.")
}

/// A whole section, or nothing.
pub fn combinations(study: &Study) -> String {
    let rows = each(study.report.combinations(), |(index, input, Combination { count, window, speed })| {
        let cells = format!(
            "</td><td>{}</td><td>{count}</td><td>{speed:.1}</td><td>{}",
            input.edge.tick,
            window_words(window)
        );
        input_row(index, input, cells)
    });
    each((!rows.is_empty()).then_some(rows), |rows| {
        format!(
            "<section><h2>Combinations</h2>{}</section>",
            table("Input|Tick|Count|Tiles/s|Still a combination", rows, "")
        )
    })
}

fn rate_cells(rates: [f64; 3]) -> String {
    each(rates, |rate| format!(r#"<td class="rate" style="--rate:{rate:.3}">{}</td>"#, chance(rate)))
}

pub fn rates(study: &Study) -> String {
    let report = &study.report;
    let mut rows = each(&report.sections, |section| {
        let ([from, to], [x, y]) = (section.ticks.map(clock_time), section.feet.in_tiles());
        let first = report.edges.partition_point(|input| input.edge.tick < section.ticks[0]);
        format!(
            r##"<tr><td><a href="#m{first}" data-input="{first}">{from} to {to}</a></td><td>{x:.0}, {y:.0}</td>{}</tr>"##,
            rate_cells(section.clear_rates)
        )
    });
    if report.difficulty.finished {
        let cells = rate_cells(report.difficulty.clear_rates);
        rows.insert_str(0, &format!("<tr><td><b>Whole run</b></td><td></td>{cells}</tr>"));
    }
    table(&format!("Section|From tile|{NOISE_HEADINGS}"), rows, "No input leads to a landing.")
}

pub fn forgiveness(study: &Study) -> String {
    let assists: Vec<_> = study.report.edges.iter().map(|input| input.assist()).collect();
    let mut uses = BTreeMap::<(&str, &str), String>::new();
    for (index, (input, assist)) in study.report.edges.iter().zip(&assists).enumerate() {
        for used in assist.iter().flat_map(|rules| rules.split(", ")) {
            let rule = RULES.into_iter().find(|(name, _)| used.starts_with(name)).unwrap_or((used, ""));
            let (tick, amount) = (input.edge.tick, escape_markup(&used[rule.0.len()..]));
            *uses.entry(rule).or_default() +=
                &format!(r##"<a href="#m{index}" data-input="{index}">tick {tick}<b>{amount}</b></a> "##);
        }
    }
    if uses.is_empty() {
        return "<p>None: no coyote time, buffered press or nudge.</p>".into();
    }
    each(uses, |((name, meaning), links)| {
        format!(r#"<h3>{} <small>{meaning}</small></h3><p class="uses">{links}</p>"#, escape_markup(name))
    })
}

pub fn presets(presets: &[(&str, Difficulty)]) -> String {
    let rows = each(presets, |(name, difficulty)| {
        let jump = each(difficulty.narrowest, |it| format!("{} ms", milliseconds(it.window.ticks())));
        let cells = if difficulty.finished {
            format!("<td>{jump}</td>{}", rate_cells(difficulty.clear_rates))
        } else {
            r#"<td colspan="4">does not finish</td>"#.into()
        };
        format!("<tr><td><b>{name}</b></td>{cells}</tr>")
    });
    table(&format!("Preset|Narrowest jump|{NOISE_HEADINGS}"), rows, "")
}
