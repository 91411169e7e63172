//! Two runs side by side: the gap along the way, both lines over the level, and where the time went.

mod graph;
mod lines;
mod places;
mod tables;

use super::document::document;
use super::map::ZOOM;
use super::markup::{each, figures};
use crate::analysis::compare::{Comparison, Split, gap};
use crate::assets::escape_markup;
use crate::level::Course;
use crate::text::{clock_time, signed_time};

/// The runs' names in the page, and in small letters their classes.
const SIDES: [&str; 2] = ["A", "B"];

pub struct GapsPage<'a> {
    pub comparison: &'a Comparison,
    /// One for each leg.
    pub courses: &'a [&'a Course],
    /// Each with its name.
    pub splits: &'a [(String, Split)],
    /// What each run is.
    pub names: [String; 2],
    /// Which is ahead, in a sentence.
    pub verdict: &'a str,
    /// How the runs' conditions differ.
    pub caveats: &'a [String],
}

impl GapsPage<'_> {
    pub fn html(&self) -> String {
        let title = match self.courses {
            [first, .., last] => format!("“{}” to “{}”", first.level.info.title, last.level.info.title),
            _ => self.courses[0].level.info.title.clone(),
        };
        let (title, levels) = (escape_markup(&title), 0..self.courses.len());
        let body = format!(
            r#"<header><div><p class="over">Double Axel · two runs compared</p><h1>{title}</h1><p>{verdict}</p></div>{figures}</header>
{caveats}<main>{overview}<section class="run"><div class="bar"><ul class="key">{key}<li><i class="swatch undone"></i>undone by a death or a restart</li></ul>{ZOOM}</div>
<div id="map" tabindex="0">{maps}</div>
<p id="detail" aria-live="polite">The graph has the gap at each place along the way. Where it climbs A gains, and where it falls B does.</p>
{graphs}</section>
<section class="tightest"><h2>Splits</h2>{splits}</section>
<section class="all"><h2>Where {student} lost the most</h2>{places}</section>
<section class="all"><h2>Between the splits</h2>{stretches}</section></main>
<footer>The gap is B's time less A's, taken wherever the two paths meet. The time from a lantern to a death is lost at that lantern. A window is how far the faster run's press could move while she still makes her next landing. A tick is 1/60 s.</footer>"#,
            verdict = escape_markup(self.verdict),
            figures = self.figures(),
            caveats = each(self.caveats, |it| format!(r#"<p class="caveat">{}</p>"#, escape_markup(it))),
            overview = each((levels.len() > 1).then(|| graph::whole(self)), |graph| {
                format!(r#"<section class="all"><h2>The whole way</h2>{graph}</section>"#)
            }),
            key = each(0..2, |side| {
                format!(r#"<li>{} <bdi>{}</bdi></li>"#, badge(side), escape_markup(&self.names[side]))
            }),
            maps = each(levels.clone(), |leg| lines::map(self, leg)),
            graphs = each(levels, |leg| graph::of_leg(self, leg)),
            splits = tables::splits(self),
            student = SIDES[self.comparison.student],
            places = places::cards(self),
            stretches = tables::stretches(self),
        );
        document(
            &format!("{title}: two runs compared"),
            include_str!("gaps.css"),
            &body,
            include_str!("gaps.js"),
        )
    }

    fn figures(&self) -> String {
        let (comparison, ticks) = (self.comparison, self.comparison.ticks());
        let names = [0, 1].map(|side| {
            format!("{}{}", badge(side), if comparison.is_finished(side) { "" } else { " does not finish" })
        });
        let both = |figure: &dyn Fn(usize) -> String| format!("{} · {}", figure(0), figure(1));
        figures([
            (&*names[0], clock_time(ticks[0] as u32)),
            (&*names[1], clock_time(ticks[1] as u32)),
            ("B − A", signed(gap(ticks))),
            ("Deaths", both(&|side| comparison.deaths(side).to_string())),
            ("Notes", both(&|side| comparison.notes(side).to_string())),
        ])
    }
}

fn class(side: usize) -> &'static str {
    ["a", "b"][side]
}

fn badge(side: usize) -> String {
    format!(r#"<b class="badge {}">{}</b>"#, class(side), SIDES[side])
}

/// A gap, in the colour of the run that it favours.
fn signed(gap: i64) -> String {
    let class = if gap == 0 { "even" } else { class(usize::from(gap < 0)) };
    format!(r#"<span class="{class}">{}</span>"#, signed_time(gap).replace('-', "−"))
}

/// What lets the script show a span of both runs, on the map and on the graphs.
fn link(leg: usize, from: [usize; 2], to: [usize; 2]) -> String {
    format!(r#"data-span="{leg} {} {} {} {}" tabindex="0""#, from[0], from[1], to[0], to[1])
}
