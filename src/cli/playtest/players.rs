//! The modelled players' deaths in each section, as a table and as JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::words::{checkpoint, place_json};
use crate::analysis::playtest::Subject;
use crate::analysis::playtest::players::{SectionTally, Tally};
use crate::cli::figures::{at_least, by_skill, rounded, totals_json};
use crate::sim::geometry::TILE;

/// No rows with no tallies.
pub fn table(tallies: &[Tally], subject: Subject) -> Vec<String> {
    let row =
        |name: String, cell: &dyn Fn(&Tally) -> String| (name, Vec::from_iter(tallies.iter().map(cell)));
    let mut starts = Vec::new();
    for section in tallies.iter().flat_map(|tally| &tally.sections) {
        if !starts.contains(&section.checkpoint) {
            starts.push(section.checkpoint);
        }
    }
    if starts.is_empty() {
        return Vec::new();
    }
    let mut rows = vec![row("modelled players".into(), &|tally| tally.skill.name.into())];
    rows.extend(starts.into_iter().map(|start| {
        let name = start.map_or("the spawn".into(), |id| checkpoint(id, subject));
        row(format!("deaths from {name}"), &|tally| {
            let section = tally.sections.iter().find(|it| it.checkpoint == start);
            section.map_or("-".into(), |it| at_least(it.given_up > 0.0, it.deaths, 1))
        })
    }));
    rows.push(row("deaths in all".into(), &|tally| at_least(tally.gave_up(), tally.deaths(), 1)));
    rows.push(row("seconds to finish".into(), &|tally| at_least(tally.gave_up(), tally.seconds(), 0)));
    let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or_default();
    let line = |(name, cells): (String, Vec<String>)| {
        cells.iter().fold(format!("{name:width$}"), |line, cell| format!("{line}{cell:>9}"))
    };
    rows.into_iter().map(line).collect()
}

pub fn json(tallies: &[Tally], subject: Subject) -> Value {
    by_skill(tallies, |tally| {
        let mut entry = totals_json(tally);
        entry["sections"] = tally.sections.iter().map(|section| section_json(section, subject)).collect();
        entry["places"] = places_json(tally);
        entry
    })
}

fn section_json(section: &SectionTally, subject: Subject) -> Value {
    let SectionTally { checkpoint, deaths, retries, seconds, given_up } = *section;
    let mut entry = place_json(subject.course.stage.restart_point(checkpoint));
    entry["checkpoint"] = checkpoint.and_then(|id| subject.map_id(id)).into();
    for (key, figure) in
        [("deaths", deaths), ("retries", retries), ("seconds", seconds), ("given_up", given_up)]
    {
        entry[key] = rounded(figure, 2).into();
    }
    entry
}

/// By tile, the worst first.
fn places_json(tally: &Tally) -> Value {
    let mut counts = BTreeMap::<_, u32>::new();
    for feet in &tally.places {
        *counts.entry([feet.x, feet.y - 1].map(|it| it.div_euclid(TILE))).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|(_, deaths)| std::cmp::Reverse(*deaths));
    let entry = |([x, y], deaths): ([i32; 2], u32)| json!({ "x": x, "y": y, "deaths": rounded(f64::from(deaths) / f64::from(tally.runs), 2) });
    counts.into_iter().map(entry).collect()
}
