//! `tolerance`: how early or late each input of a replay could have been.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::Outcome;
use super::failure::warn_at;
use super::figures::{in_tiles, narrowest_json, narrowest_words, rates_json, rounded};
use super::output::{Kind, check_output, write_output};
use super::progress::{self, TimeLimit};
use super::replay_flags::{LoadedReplay, PlayedLevel, ReplayFlags, warn_of};
use crate::analysis::slices::block_on;
use crate::analysis::study::{Study, percent};
use crate::analysis::tolerance::{self, Combination, Difficulty, EdgeReport, Report, TRIALS, Window};
use crate::export::html::Page;
use crate::level::Course;
use crate::sim::geometry::milliseconds;

#[derive(clap::Args)]
pub struct Arguments {
    /// A recorded or typed replay
    replay: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Print CSV, with a row for each press and release
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write a web page with the level, the path and a timeline
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "csv"])]
    html: Option<PathBuf>,
    #[command(flatten)]
    limit: TimeLimit,
    #[command(flatten)]
    flags: ReplayFlags,
}

type Presets = [(&'static str, Difficulty); 3];

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let working = arguments.limit.start();
    let loaded = arguments.flags.load(&arguments.replay)?;
    arguments.html.as_deref().map(|file| check_output(file, Kind::Page)).transpose()?;
    let (inputs, name) = (&loaded.replay.inputs, arguments.replay.display());
    progress::doing(format_args!("measuring {name}"));
    let verdict = loaded.playback().verdict();
    let (stage, tuning) = (&loaded.course.stage, &loaded.tuning);
    warn_of(&arguments.replay, &verdict);
    let report = block_on(tolerance::analyse_in_slices(inputs, stage, tuning, &progress::reached));
    if !report.difficulty.finished {
        warn_at(&name, "the run does not reach the exit, so it has no finish windows");
    } else if !verdict.finished {
        warn_at(&name, "the run reaches the exit only because its last input stays held");
    }
    if arguments.csv {
        drop(working);
        write_csv(&report, tuning.skates, out)?;
        return Ok(report.difficulty.finished);
    }
    progress::doing(format_args!("measuring {name} under the other presets"));
    let presets = tolerance::compare_presets(inputs, stage, tuning, &report.difficulty, &progress::reached);
    drop(working);
    if let Some(file) = &arguments.html {
        write_output(file, Kind::Page, page(&report, &presets, &loaded, &arguments.replay).as_bytes())?;
    } else if arguments.json {
        writeln!(out, "{}", report_json(&report, &presets, &loaded))?;
    } else {
        write_edges(&report, out)?;
        write_combinations(&report, out)?;
        write_rates(&report, &presets, out)?;
        writeln!(out)?;
        writeln!(out, "Measured with {}", loaded.conditions())?;
    }
    Ok(report.difficulty.finished)
}

fn page(report: &Report, presets: &Presets, loaded: &LoadedReplay, file: &Path) -> String {
    let (Course { level, stage, .. }, tuning) = (&*loaded.course, &loaded.tuning);
    let study = &block_on(Study::new(report.clone(), &loaded.replay.inputs, stage, tuning));
    let replay_name = &file.file_name().unwrap_or_default().to_string_lossy();
    Page { info: &level.info, replay_name, blueprint: &level.blueprint, stage, tuning, study, presets }.html()
}

fn window_cells(window: Option<Window>) -> String {
    match window {
        Some(it) => format!("{:>+3}..{:<+3} {:>5} {:>4}", it.0, it.1, it.ticks(), milliseconds(it.ticks())),
        None => format!("{:>5}{:14}", "-", ""),
    }
}

fn write_edges(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let width = |window: Option<Window>| window.map_or(u32::MAX, Window::ticks);
    let mut edges: Vec<&EdgeReport> = report.edges.iter().collect();
    edges.sort_by_key(|it| (it.fatal, width(it.section), width(it.finish)));
    writeln!(out, "  tick  input           x      y   section ticks   ms    finish ticks   ms  relied on")?;
    for input @ EdgeReport { edge, feet, finish, section, fatal, .. } in edges {
        let assist = input.assist();
        let ([x, y], kind) = (feet.in_tiles(), edge.kind.name());
        let remarks: Vec<&str> = assist.as_deref().into_iter().chain(fatal.then_some("(she dies)")).collect();
        let input = format!("{:>6}  {} {kind:<8} {x:>6.1} {y:>6.1}", edge.tick, edge.letter);
        let line =
            format!("{input}  {}  {}  {}", window_cells(*section), window_cells(*finish), remarks.join(" "));
        writeln!(out, "{}", line.trim_end())?;
    }
    writeln!(out)?;
    writeln!(out, "Narrowest jump press: {}", narrowest_words(report.difficulty.narrowest))
}

fn write_combinations(report: &Report, out: &mut impl Write) -> io::Result<()> {
    if report.combinations().next().is_some() {
        writeln!(out)?;
        writeln!(out, "Combinations. Within its window, the press still makes one.")?;
        writeln!(out, "  tick  count  speed      x      y    window ticks   ms")?;
    }
    for (_, input, Combination { count, window, speed }) in report.combinations() {
        let ([x, y], tick) = (input.feet.in_tiles(), input.edge.tick);
        writeln!(out, "{tick:>6} {count:>6} {speed:>6.1} {x:>6.1} {y:>6.1}  {}", window_cells(Some(window)))?;
    }
    Ok(())
}

fn write_rates(report: &Report, presets: &Presets, out: &mut impl Write) -> io::Result<()> {
    let cells = |rates: [f64; 3]| rates.map(|rate| format!("{:>9}", percent(rate))).concat();
    let heading = "   1 tick  2 ticks  3 ticks";
    writeln!(out)?;
    writeln!(
        out,
        "Clear rate. This is a model: every edge is off by normal noise, {TRIALS} seeded tries a section."
    )?;
    writeln!(out, "{:>14}{:>7}{:>7}{heading}", "ticks", "x", "y")?;
    for section in &report.sections {
        let ([from, to], [x, y]) = (section.ticks, section.feet.in_tiles());
        writeln!(out, "{:>14}{x:>7.1}{y:>7.1}{}", format!("{from}..{to}"), cells(section.clear_rates))?;
    }
    writeln!(out, "{:>14}{:14}{}", "whole run", "", cells(report.difficulty.clear_rates))?;
    writeln!(out)?;
    writeln!(out, "The same input under each preset.")?;
    writeln!(out, "{:10}{heading}  narrowest jump press", "")?;
    for (name, difficulty) in presets {
        if difficulty.finished {
            writeln!(
                out,
                "{name:>10}{}  {}",
                cells(difficulty.clear_rates),
                narrowest_words(difficulty.narrowest)
            )?;
        } else {
            writeln!(out, "{name:>10}   does not finish")?;
        }
    }
    Ok(())
}

fn write_csv(report: &Report, on_skates: bool, out: &mut impl Write) -> io::Result<()> {
    let columns =
        |name: &str| ["early", "late", "ticks", "ms"].map(|part| format!("{name}_{part}")).join(",");
    let cells = |window: Option<Window>| {
        window.map_or(",,,".into(), |it| {
            format!("{},{},{},{}", it.0, it.1, it.ticks(), milliseconds(it.ticks()))
        })
    };
    let if_on_skates = |cells: String| if on_skates { format!(",{cells}") } else { String::new() };
    let last = if_on_skates(columns("combination"));
    writeln!(out, "tick,button,kind,{},{},assist,fatal,x,y{last}", columns("finish"), columns("section"))?;
    for input @ EdgeReport { edge, feet, finish, section, fatal, .. } in &report.edges {
        let (assist, [x, y]) =
            (input.assist().map_or(String::new(), |it| format!("\"{it}\"")), in_tiles(*feet));
        write!(out, "{},{},{},", edge.tick, edge.letter, edge.kind.name())?;
        let last = if_on_skates(cells(input.combination.map(|it| it.window)));
        writeln!(out, "{},{},{assist},{fatal},{x},{y}{last}", cells(*finish), cells(*section))?;
    }
    Ok(())
}

fn report_json(report: &Report, presets: &Presets, loaded: &LoadedReplay) -> Value {
    let edges = report.edges.iter().map(|input @ EdgeReport { edge, feet, finish, section, fatal, .. }| {
        let [x, y] = in_tiles(*feet);
        json!({
            "tick": edge.tick, "button": edge.letter, "kind": edge.kind, "finish": finish, "section": section,
            "assist": input.assist(), "fatal": fatal, "x": x, "y": y,
        })
    });
    let sections = report.sections.iter().map(|section| {
        let [x, y] = in_tiles(section.feet);
        json!({ "ticks": section.ticks, "x": x, "y": y, "clear_rate": rates_json(section.clear_rates) })
    });
    let summary = |difficulty: &Difficulty| {
        json!({
            "finished": difficulty.finished,
            "narrowest": narrowest_json(difficulty.narrowest),
            "clear_rate": rates_json(difficulty.clear_rates),
        })
    };
    let mut whole = summary(&report.difficulty);
    whole["ticks"] = json!(report.path.len() - 1);
    whole["tuning"] = json!(loaded.tuning_changes());
    whole["assists"] = json!(loaded.replay.header.assists);
    for (name, value) in json!(PlayedLevel::of(&loaded.course)).as_object().into_iter().flatten() {
        whole[name] = value.clone();
    }
    whole["deaths"] = json!(report.deaths);
    whole["edges"] = edges.collect();
    let combinations = report.combinations().map(|(_, input, Combination { count, window, speed })| {
        let ([x, y], speed) = (in_tiles(input.feet), rounded(speed, 2));
        json!({ "tick": input.edge.tick, "count": count, "window": window, "speed": speed, "x": x, "y": y })
    });
    whole["combinations"] = combinations.collect();
    whole["sections"] = sections.collect();
    whole["presets"] = presets.iter().map(|(name, difficulty)| (*name, summary(difficulty))).collect();
    whole
}
