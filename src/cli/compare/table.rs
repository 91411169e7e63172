//! The comparison for a terminal.

use std::io::{self, Write};

use super::Findings;
use super::pairing::SIDES;
use crate::analysis::compare::{Place, Verdict, gap};
use crate::analysis::study::Grade;
use crate::cli::figures::counted;
use crate::cli::inputs::level_name;
use crate::sim::Point;
use crate::sim::geometry::seconds;
use crate::text::{clock_time, signed_time};

const MOST_STRETCHES: usize = 20;

fn time(ticks: Option<usize>) -> String {
    ticks.map_or("-".into(), |ticks| clock_time(ticks as u32))
}

pub fn write(findings: &Findings, out: &mut impl Write) -> io::Result<()> {
    let Findings { pairing, comparison, .. } = findings;
    for (side, run) in pairing.runs.iter().enumerate() {
        let counts = [
            (comparison.deaths(side) as usize, "death"),
            (comparison.restarts(side), "restart"),
            (comparison.notes(side), "note"),
        ];
        let clause = |(count, noun)| format!(", {}", counted(count, noun));
        let counts = String::from_iter(counts.into_iter().filter(|it| it.0 > 0).map(clause));
        let (file, ticks) = (run.file.display(), time(Some(comparison.ticks()[side])));
        let end = if comparison.is_finished(side) { "" } else { ", unfinished" };
        writeln!(out, "{}  {file}{}: {ticks}{end}{counts}", SIDES[side], run.credit())?;
    }
    writeln!(out, "{}", findings.verdict())?;
    pairing.caveats().iter().try_for_each(|caveat| writeln!(out, "{caveat}"))?;
    write_splits(findings, out)?;
    write_stretches(findings, out)?;
    if !comparison.places.is_empty() {
        writeln!(out)?;
        writeln!(out, "Where {} lost the most", SIDES[comparison.student])?;
    }
    comparison
        .places
        .iter()
        .zip(1..)
        .try_for_each(|(place, number)| write_place(findings, place, number, out))
}

/// The first column and any after the `figures` are set at the left.
fn write_rows(rows: &[Vec<String>], figures: usize, out: &mut impl Write) -> io::Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows[0].len()).map(width));
    writeln!(out)?;
    rows.iter().try_for_each(|row| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            if (1..=figures).contains(&column) { format!("{cell:>width$}") } else { format!("{cell:width$}") }
        });
        writeln!(out, "{}", Vec::from_iter(cells).join("  ").trim_end())
    })
}

fn write_splits(findings: &Findings, out: &mut impl Write) -> io::Result<()> {
    let mut rows =
        vec![["Split", "A", "B", "B - A", "Segment A", "Segment B", "B - A"].map(String::from).into()];
    for (name, split) in &findings.splits {
        let indent = if split.lantern.is_some() && findings.pairing.levels() > 1 { "  " } else { "" };
        let [all, here] = [split.both(), split.segment].map(|it| it.map(gap).map_or("-".into(), signed_time));
        let ([a, b], [own_a, own_b]) =
            (split.ticks.map(time), [0, 1].map(|side| time(split.segment.map(|it| it[side]))));
        rows.push(vec![format!("{indent}{name}"), a, b, all, own_a, own_b, here]);
    }
    write_rows(&rows, 6, out)
}

fn place_in_run(findings: &Findings, leg: usize, at: Point) -> String {
    let ([x, y], pairing) = (at.in_tiles(), findings.pairing);
    let level = if pairing.levels() > 1 { level_name(pairing.course(leg, 0)) + " " } else { String::new() };
    format!("{level}({x:.1}, {y:.1})")
}

fn write_stretches(findings: &Findings, out: &mut impl Write) -> io::Result<()> {
    let comparison = &findings.comparison;
    let (listed, elsewhere) = comparison.greatest(MOST_STRETCHES);
    let mut rows = vec![["Between splits", "A from", "B from", "B - A", "Why"].map(String::from).into()];
    for (leg, stretch) in listed {
        let [a, b] = comparison.legs[leg].in_run(stretch.from).map(Some).map(time);
        let why = match stretch.verdict {
            Verdict::LostBy(side) => format!("{}: {}", SIDES[side], stretch.why()),
            Verdict::Even | Verdict::Unmatched => "The runs do not meet again.".into(),
        };
        rows.push(vec![place_in_run(findings, leg, stretch.at), a, b, signed_time(stretch.gap()), why]);
    }
    for (name, gap) in [("Everywhere else", elsewhere), ("In all", gap(comparison.ticks()))] {
        rows.push([name, "", "", &signed_time(gap), ""].map(String::from).into());
    }
    write_rows(&rows, 3, out)
}

fn write_place(findings: &Findings, place: &Place, number: usize, out: &mut impl Write) -> io::Result<()> {
    let (faster, at) = (1 - findings.comparison.student, place_in_run(findings, place.leg, place.stretch.at));
    writeln!(out, "{number}. {:.3} s at {at}. {}", seconds(place.lost()), place.stretch.why())?;
    let press = place.jump.as_ref().map(|jump| {
        let ([x, y], before) =
            (jump.report.feet.in_tiles(), findings.comparison.legs[place.leg].start[faster]);
        format!(" ({}), on tick {} at ({x:.1}, {y:.1}).", Grade::of(&jump.report).name(), before + jump.tick)
    });
    writeln!(out, "   {}'s line: {}{}", SIDES[faster], place.need(), press.unwrap_or_default())?;
    let advice = place.advice().join(" ");
    if advice.is_empty() { Ok(()) } else { writeln!(out, "   {advice}") }
}
