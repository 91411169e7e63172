//! A report as lines of text, and as JSON.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::players;
use super::replays::Written;
use crate::analysis::playtest::{BlindDeath, Report, Skip, Subject, Trap, TrapKind};
use crate::cli::figures::{counted, rounded};
use crate::level::intended_skips::{KEY, OUTSIDE};
use crate::sim::geometry::seconds;
use crate::sim::{Class, ObjectId, Point};

fn place(feet: Point) -> String {
    // Adding zero turns -0 into 0.
    let [x, y] = feet.in_tiles().map(|tiles| (tiles * 10.0).round() / 10.0 + 0.0);
    format!("x {x:.1}, y {y:.1}")
}

pub fn place_json(feet: Point) -> Value {
    let [x, y] = feet.in_tiles().map(|tiles| rounded(tiles, 1));
    json!({ "x": x, "y": y })
}

pub fn checkpoint(id: ObjectId, subject: Subject) -> String {
    let at = || format!("the checkpoint at {}", place(subject.course.stage.restart_point(Some(id))));
    subject.map_id(id).map_or_else(at, |id| format!("checkpoint {id}"))
}

fn ids_of(skip: &Skip, subject: Subject) -> Vec<u32> {
    let mut ids = Vec::from_iter(skip.checkpoints.iter().filter_map(|id| subject.map_id(*id)));
    ids.sort_unstable();
    ids
}

fn cause_of(death: &BlindDeath, subject: Subject) -> &'static str {
    death.cause.map_or("pit", |id| subject.course.stage.object(id).class.name())
}

pub fn warnings(report: &Report, subject: Subject) -> Vec<String> {
    let unsettled = report.unsettled.iter().map(|start| {
        let start = start.map_or("the spawn".into(), |id| checkpoint(id, subject));
        format!(
            "the search from {start} ran out of time or memory, so it may be a trap; try `solve --time-limit`"
        )
    });
    let checkpoints = || subject.course.stage.objects_of(Class::Checkpoint);
    let intended = subject.course.level.info.intended_skips.checkpoints.iter();
    let strangers = intended.filter(|id| checkpoints().all(|(it, _)| subject.map_id(it) != Some(**id)));
    let stale = |id| format!("the map property {KEY} lists {id}, which is no checkpoint's id; remove it");
    unsettled.chain(strangers.map(stale)).collect()
}

pub fn lines(report: &Report, subject: Subject, written: &Written) -> Vec<String> {
    let counts =
        [(report.traps.len(), "trap"), (report.skips.len(), "skip"), (report.blind.len(), "blind death")];
    let counts = counts
        .map(|(count, noun)| if count == 0 { format!("no {noun}s") } else { counted(count, noun) })
        .join(", ");
    let mut lines = vec![format!("{}: {counts}", subject.course.file)];
    for (findings, files) in [
        (Vec::from_iter(report.traps.iter().map(|it| trap(it, subject))), &written.traps),
        (Vec::from_iter(report.skips.iter().map(|it| skip(it, subject))), &written.skips),
        (Vec::from_iter(report.blind.iter().map(|it| blind(it, subject))), &written.blind),
    ] {
        for (number, finding) in findings.into_iter().enumerate() {
            lines.push(format!("  {finding}"));
            lines.extend(files.get(number).map(|file| format!("    replay: {}", file.display())));
        }
    }
    lines.extend(players::table(&report.players, subject).iter().map(|row| format!("  {row}")));
    lines
}

fn trap(Trap { at, kind, .. }: &Trap, subject: Subject) -> String {
    let words = match kind {
        TrapKind::Spawn => {
            "no route leads from the spawn to the exit; `solve` tells how near she comes".into()
        }
        TrapKind::Checkpoint(id) => format!(
            "no route leads from {} to the exit, and each death brings her back to it; give her a way on, or move it",
            checkpoint(*id, subject)
        ),
        TrapKind::DeadEnd => "she can neither reach the exit nor die; give her a way out, or a hazard".into(),
        TrapKind::Wedge => {
            "she is wedged between steep faces and cannot jump; give them a floor, or a hazard".into()
        }
    };
    format!("trap at {}: {words}", place(*at))
}

fn skip(skip: &Skip, subject: Subject) -> String {
    let passed = Vec::from_iter(skip.checkpoints.iter().map(|id| checkpoint(*id, subject))).join(", ");
    let deeds = [
        skip.leaves_map.map(|out| format!("leaves the map at {}", place(out))),
        (!passed.is_empty()).then(|| format!("passes by {passed}")),
    ];
    let marks = ids_of(skip, subject).into_iter().map(|id| id.to_string());
    let marks = Vec::from_iter(marks.chain(skip.leaves_map.map(|_| OUTSIDE.into()))).join(", ");
    let keep =
        if marks.is_empty() { marks } else { format!(", or add \"{marks}\" to the map property {KEY}") };
    let deeds = Vec::from_iter(deeds.into_iter().flatten()).join(" and ");
    format!("skip: a route of {:.1} s {deeds}; close it{keep}", seconds(skip.inputs.len() as u32))
}

fn blind(death: &BlindDeath, subject: Subject) -> String {
    let seen = match death.ticks_seen {
        0 => "is not yet on screen".into(),
        ticks => format!("has been on screen for {}", counted(ticks as usize, "tick")),
    };
    format!(
        "blind death at {}: the {} {seen} at her last chance, at {}; move it, or show it sooner with a camera area",
        place(death.at),
        cause_of(death, subject),
        place(death.last_chance)
    )
}

pub fn json(report: &Report, subject: Subject, written: &Written) -> Value {
    let listed = |findings: Vec<Value>, files: &[PathBuf]| {
        let with_file = findings.into_iter().enumerate().map(|(number, mut finding)| {
            finding["replay"] = files.get(number).map(|file| file.to_string_lossy()).into();
            finding
        });
        Value::from_iter(with_file)
    };
    let traps = report.traps.iter().map(|trap| {
        let (mut entry, (kind, checkpoint)) = (
            place_json(trap.at),
            match trap.kind {
                TrapKind::Spawn => ("spawn", None),
                TrapKind::Checkpoint(id) => ("checkpoint", subject.map_id(id)),
                TrapKind::DeadEnd => ("dead_end", None),
                TrapKind::Wedge => ("wedge", None),
            },
        );
        (entry["kind"], entry["checkpoint"]) = (kind.into(), checkpoint.into());
        entry
    });
    let skips = report.skips.iter().map(|skip| {
        let (ids, leaves_map) = (ids_of(skip, subject), skip.leaves_map.is_some());
        json!({ "checkpoints": ids, "leaves_map": leaves_map, "ticks": skip.inputs.len() })
    });
    let blind = report.blind.iter().map(|death| {
        let mut entry = place_json(death.at);
        (entry["cause"], entry["ticks_seen"]) = (cause_of(death, subject).into(), death.ticks_seen.into());
        entry["last_chance"] = place_json(death.last_chance);
        entry
    });
    json!({
        "file": subject.course.file.to_string(),
        "traps": listed(traps.collect(), &written.traps),
        "skips": listed(skips.collect(), &written.skips),
        "blind": listed(blind.collect(), &written.blind),
        "players": players::json(&report.players, subject),
        "settled": report.unsettled.is_empty(),
    })
}
