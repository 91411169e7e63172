//! A run's input windows as one web page that needs no other file. The script only adds to it.

mod level;
mod map;
mod markup;
mod tables;
#[cfg(test)]
mod tests;
mod timeline;

use self::markup::{each, mark};
use crate::analysis::study::{Grade, Study};
use crate::analysis::tolerance::{Difficulty, TRIALS};
use crate::assets::{Palette, escape_markup};
use crate::level::Info;
use crate::sim::geometry::milliseconds;
use crate::sim::{Blueprint, Stage, Tuning};
use crate::text::clock_time;

/// Nothing may be fetched, whatever finds its way into the page.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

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
        format!(
            r#"<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}: input windows</title>
<style>{colours}
{style}</style></head><body>
{symbols}
<header><div><p class="over">Double Axel · input windows</p><h1>{title}</h1>{subtitle}</div>{figures}</header>
<main><section class="run"><div class="bar"><ul class="key">{scale}</ul>
<span id="zoom" hidden><button id="out" aria-label="Zoom out">−</button><button id="in" aria-label="Zoom in">+</button><button id="fit">Whole run</button></span></div>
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
<footer>A tick is 1/60 s. Each input is moved alone, by up to 30 ticks, and never past its button's neighbouring press or release. “To the exit” is the window in which the rest of the run, unchanged, still finishes.</footer>
<script>{script}</script></body></html>
"#,
            colours = colours(),
            style = include_str!("page.css"),
            symbols = include_str!("symbols.svg"),
            script = include_str!("page.js"),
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
        )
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
        let figure = |(name, value)| format!("<div><dt>{name}</dt><dd>{value}</dd></div>");
        format!("<dl>{}</dl>", each(figures, figure))
    }
}

/// The game's palette as variables, and a class for each grade.
fn colours() -> String {
    let hex = |[red, green, blue, _]: [u8; 4]| format!("#{red:02x}{green:02x}{blue:02x}");
    let palette = Palette::baked();
    let variables = each(palette.ramps(), |(name, ramp)| {
        each(ramp.iter().enumerate(), |(step, colour)| format!("--{name}{step}:{};", hex(*colour)))
    });
    let grades =
        each(Grade::ALL, |grade| format!(".{}{{--grade:{}}}", grade.name(), hex(grade.colour(&palette))));
    format!(":root{{{variables}}}{grades}")
}
