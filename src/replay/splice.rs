//! A replay in which one part goes on differently. What is kept of it keeps its lines and their comments.

use std::path::Path;

use super::write::{CHECKSUMS_NOTE, input_lines};
use super::{Attempt, ListedLine, Listing, MadeBy, Origin, Reel, Replay, ReplayText, WholeRun};

impl Reel {
    /// The text for a file at `path`, with `attempt` in place of `part`. If that finishes, the later levels follow.
    pub fn spliced(&self, part: usize, attempt: &Attempt, made_by: MadeBy, path: &Path) -> String {
        let mut next = part + 1;
        while self.is_restarted(next - 1) {
            next += 1;
        }
        let end = if attempt.state.is_finished() { self.parts.len() } else { next };
        let kept = Vec::from_iter((0..=part).chain(next..end));
        let recorded = |&index: &usize| {
            let old = &self.source.run.parts[index];
            let mut new = if index == part { attempt } else { self.parts[index].end() }.replay_for(path);
            new.stops.extend(old.stops.iter().filter(|stop| **stop <= new.inputs.len() as u32));
            let shared = new.ticks_shared_with(old);
            new.stops.retain(|stop| *stop <= shared);
            new.header.assists.clone_from(&old.header.assists);
            new.header.origin = Origin { author: old.header.origin.author.clone(), ..Origin::by(made_by) };
            new
        };
        let origin = Origin { author: self.source.run.origin.author.clone(), ..Origin::by(made_by) };
        let run = WholeRun { parts: kept.iter().map(recorded).collect(), origin, category: None };

        let plain = run.to_string();
        let seam =
            if made_by == MadeBy::Solver { "# The solver goes on from here" } else { "# Taken over here" };
        let body = |index: usize| body(&self.source, kept[index], &run.parts[index], seam);
        let commented = with_bodies(&plain, body);
        // The comments are not worth any risk to the run.
        if commented.parse::<WholeRun>() == plain.parse() { commented } else { plain }
    }
}

fn is_intervention(line: &str) -> bool {
    let key = line.split_once(':').map_or("", |(key, _)| key.trim());
    ["start", "place", "retune"].iter().any(|it| key.eq_ignore_ascii_case(it))
}

/// `plain`, as the game writes a run, with the input of each part replaced.
fn with_bodies(plain: &str, body: impl Fn(usize) -> Vec<String>) -> String {
    let (mut text, mut parts, mut has_body) = (String::new(), 0, false);
    for line in plain.lines() {
        if line.starts_with("level:") {
            (parts, has_body) = (parts + 1, false);
        }
        if !(line.starts_with(|it: char| it.is_ascii_digit() || it == '*') || is_intervention(line)) {
            text.extend([line, "\n"]);
        } else if !std::mem::replace(&mut has_body, true) {
            body(parts - 1).iter().for_each(|line| text.extend([line, "\n"]));
        }
    }
    text
}

/// The lines of `source`'s `part` for as long as `new` agrees with it, and then the rest of `new`.
fn body(source: &ReplayText, part: usize, new: &Replay, seam: &str) -> Vec<String> {
    let (Listing(listed), shared) = (&source.listing, new.ticks_shared_with(&source.run.parts[part]));
    let first = listed.partition_point(|line| line.part < part);
    let is_kept =
        |line: &&ListedLine| line.part == part && (line.ticks.start < shared || line.ticks.end <= shared);
    let mut passed = first.checked_sub(1).map_or(0, |before| listed[before].number);
    let mut typed = source.text.lines().flat_map(|line| line.split('\r')).skip(passed);
    let mut lines: Vec<String> = Vec::new();
    for ListedLine { number, text, ticks, .. } in listed[first..].iter().take_while(is_kept) {
        for line in typed.by_ref().take(number - passed).map(str::trim) {
            let is_comment = line.starts_with('#') && line != CHECKSUMS_NOTE;
            let is_gap = line.is_empty() && lines.last().is_some_and(|last| !last.is_empty());
            lines.extend((is_comment || is_gap || is_intervention(line)).then(|| line.to_owned()));
        }
        passed = *number;
        lines.push(match ticks.end <= shared {
            true => text.clone(),
            false => {
                let comment = text.find('#').map(|at| format!("  {}", &text[at..]));
                input_lines(&new.inputs[ticks.start as usize..shared as usize]).chain(comment).collect()
            }
        });
    }
    let rest = &new.inputs[shared as usize..];
    lines.extend((!rest.is_empty()).then(|| seam.to_owned()));
    lines.extend(input_lines(rest));
    lines
}
