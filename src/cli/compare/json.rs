//! The comparison for programs. A pair is A's value and then B's, ticks are those of the whole runs, and a gap is
//! B's ticks less A's.

use serde_json::{Value, json};

use super::Findings;
use crate::analysis::compare::{Cause, Comparison, Leg, Place, Stretch, Verdict, gap};
use crate::analysis::study::Grade;
use crate::cli::figures::in_tiles;
use crate::cli::inputs::level_name;

const SIDES: [&str; 2] = ["a", "b"];

pub fn of(findings: &Findings) -> Value {
    let Findings { pairing, comparison, splits } = findings;
    let level = |leg: usize| level_name(pairing.course(leg, 0));
    let [a, b] = [0, 1].map(|side| {
        let run = &pairing.runs[side];
        json!({
            "replay": run.file.to_string_lossy(), "finished": comparison.is_finished(side),
            "ticks": comparison.ticks()[side], "deaths": comparison.deaths(side),
            "restarts": comparison.restarts(side), "notes": comparison.notes(side),
            "physics": run.physics().first(), "tuning": run.tuning(), "assists": run.assists(),
            "author": run.origin.author, "made_by": run.origin.made_by, "levels_left_out": run.left_out,
        })
    });
    let splits = splits.iter().map(|(name, split)| {
        json!({
            "name": name, "level": level(split.leg), "exit": split.lantern.is_none(), "ticks": split.ticks,
            "gap": split.both().map(gap), "segment": split.segment, "segment_gap": split.segment.map(gap),
        })
    });
    let legs = || comparison.legs.iter().enumerate();
    let stretches =
        legs().flat_map(|(at, leg)| leg.stretches.iter().map(move |it| stretch(it, leg, level(at))));
    let levels = legs().map(|(at, leg)| {
        let ticks = leg.traces.each_ref().map(|trace| trace.ticks());
        json!({ "level": level(at), "ticks": ticks, "gap": gap(ticks), "meetings": turns(leg) })
    });
    json!({
        "a": a, "b": b, "gap": gap(comparison.ticks()), "gap_at_last_meeting": comparison.last_gap(),
        "caveats": pairing.caveats(), "splits": Vec::from_iter(splits), "stretches": Vec::from_iter(stretches),
        "places": Vec::from_iter(comparison.places.iter().map(|it| place(it, comparison, level(it.leg)))),
        "levels": Vec::from_iter(levels),
    })
}

/// The meetings without those between two that have the same gap.
fn turns(leg: &Leg) -> Vec<[usize; 2]> {
    let gap_at = |at: Option<usize>| leg.meetings.get(at?).copied().map(gap);
    let is_turn =
        |at: &usize| [at.checked_sub(1), Some(at + 1)].iter().any(|it| gap_at(*it) != gap_at(Some(*at)));
    (0..leg.meetings.len()).filter(is_turn).map(|at| leg.in_run(leg.meetings[at])).collect()
}

fn stretch(stretch: &Stretch, leg: &Leg, level: String) -> Value {
    let ([x, y], causes) = (in_tiles(stretch.at), Vec::from_iter(stretch.causes.iter().map(Cause::name)));
    let lost_by = if let Verdict::LostBy(side) = stretch.verdict { Some(SIDES[side]) } else { None };
    json!({
        "level": level, "from": leg.in_run(stretch.from), "to": leg.in_run(stretch.to), "gap": stretch.gap(),
        "x": x, "y": y, "matched": stretch.verdict != Verdict::Unmatched, "lost_by": lost_by,
        "causes": causes, "why": stretch.why(),
    })
}

fn place(place: &Place, comparison: &Comparison, level: String) -> Value {
    let leg = &comparison.legs[place.leg];
    let mut whole = stretch(&place.stretch, leg, level);
    whole["lost"] = json!(place.lost());
    whole["input"] = json!(place.jump.as_ref().map(|jump| {
        let [x, y] = in_tiles(jump.report.feet);
        json!({
            "tick": leg.start[1 - comparison.student] + jump.tick, "kind": jump.kind.name(), "x": x, "y": y,
            "window": jump.report.section, "grade": Grade::of(&jump.report).name(), "held": jump.held,
        })
    }));
    whole
}
