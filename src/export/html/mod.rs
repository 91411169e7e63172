//! Web pages that need no other file: a run's input windows, and the `gaps` between two runs. Scripts only add to them.

mod document;
mod gaps;
mod level;
mod map;
mod markup;
mod tables;
#[cfg(test)]
mod tests;
mod timeline;

use self::document::document;
pub use self::gaps::GapsPage;
use self::map::ZOOM;
use self::markup::{each, mark};
use crate::analysis::study::{Grade, Study};
use crate::analysis::tolerance::{Difficulty, TRIALS};
use crate::assets::escape_markup;
use crate::level::Info;
use crate::sim::geometry::milliseconds;
use crate::sim::{Blueprint, Stage, Tuning};
use crate::text::clock_time;

pub struct Page<'a> {
    pub info: &'a Info,
    pub replay_name: &'a str,
    pub blueprint: &'a Blueprint,
    pub stage: &'a Stage,
    pub tuning: &'a Tuning,
    pub study: &'a Study,
    pub presets: &'a [(&'static str, Difficulty)],
}

impl Page<'_> {
    pub fn html(&self) -> String {
        let (title, study) = (escape_markup(&self.info.title), self.study);
        let body = format!(
            r#"<header><div><p class="over">Double Axel · input windows</p><h1>{title}</h1>{subtitle}</div>{figures}</header>
<main><section class="run"><div class="bar"><ul class="key">{scale}</ul>
{ZOOM}</div>
{map}
<p id="detail" aria-live="polite">A window is how far one press or release could move while she still makes her next landing. Filled marks are presses and hollow ones releases.</p>
{timeline}
<ul class="key classes">{classes}</ul></section>
<section class="tightest"><h2>Tightest inputs</h2>{tightest}</section>
<section class="rates"><h2>Clear rate by section</h2>
<p>This is a model, not a record of play. Every press and release is moved by normal noise with a standard deviation of 1, 2 or 3 ticks, in {TRIALS} seeded tries a section. Each section starts as the run did.</p>{rates}</section>
<div class="side">{combinations}<section><h2>Forgiveness relied on</h2>{forgiveness}</section>
<section><h2>The same input under each preset</h2>{presets}</section></div>
<section class="all"><details><summary>Every input, in order</summary>{all}</details></section></main>
<footer>A tick is 1/60 s. Each input is moved alone, by up to 30 ticks, and never past its button's neighbouring press or release. “To the exit” is the window in which the rest of the run, unchanged, still finishes.</footer>"#,
            subtitle = self.subtitle(),
            figures = self.figures(),
            scale = each(Grade::ALL, |grade| {
                format!("<li>{}<b>{}</b> {}</li>", mark(grade), grade.name(), grade.meaning())
            }),
            map = map::draw(self),
            classes = level::key(self.blueprint),
            timeline = timeline::draw(study),
            tightest = tables::tightest(study),
            rates = tables::rates(study),
            combinations = tables::combinations(study),
            forgiveness = tables::forgiveness(study),
            presets = tables::presets(self.presets),
            all = tables::all(study),
        );
        document(&format!("{title}: input windows"), "", &body, include_str!("page.js"))
    }

    fn subtitle(&self) -> String {
        let changes = self.tuning.changes_from(&self.stage.standard);
        let tuning = if changes.is_empty() { "standard tuning".into() } else { changes.join(", ") };
        let idea = each(&self.info.idea, |idea| format!("<bdi>{}</bdi> · ", escape_markup(idea)));
        format!("<p>{idea}<bdi>{}</bdi> · {}</p>", escape_markup(self.replay_name), escape_markup(&tuning))
    }

    fn figures(&self) -> String {
        let report = &self.study.report;
        let Difficulty { finished, narrowest, clear_rates, .. } = report.difficulty;
        let jump = narrowest.map_or("none".into(), |it| format!("{} ms", milliseconds(it.window.ticks())));
        let figures = [
            (if finished { "Time" } else { "Does not finish" }, clock_time(self.study.ticks())),
            ("Inputs", report.edges.len().to_string()),
            ("Deaths", report.deaths.to_string()),
            ("Narrowest jump", jump),
            ("Modelled clears, 1 tick off", tables::chance(clear_rates[0])),
        ];
        markup::figures(figures)
    }
}
