//! Replay to text.

use std::fmt;

use super::{FORMAT_VERSION, Header, Origin, Replay, WholeRun};
use crate::sim::Input;
use crate::sim::geometry::TICKS_PER_SECOND;

pub(super) const CHECKSUMS_NOTE: &str = "# One line a second. Delete these after editing the input above.";

pub(super) fn letters(input: Input) -> impl Iterator<Item = char> {
    Input::BUTTONS.into_iter().filter(move |(button, _)| input.holds(*button)).map(|(_, letter)| letter)
}

/// One for each stretch of the same buttons.
pub(super) fn input_lines(inputs: &[Input]) -> impl Iterator<Item = String> {
    inputs.chunk_by(|a, b| a == b).map(|stretch| {
        letters(stretch[0]).fold(stretch.len().to_string(), |line, letter| format!("{line},{letter}"))
    })
}

fn write_inputs(inputs: &[Input], out: &mut fmt::Formatter) -> fmt::Result {
    input_lines(inputs).try_for_each(|line| writeln!(out, "{line}"))
}

/// A line for each that has a value.
fn write_fields(fields: &[(&str, Option<String>)], out: &mut fmt::Formatter) -> fmt::Result {
    let mut given = fields.iter().filter_map(|(key, value)| Some((key, value.as_ref()?)));
    // A line break in a name must not become a line of the replay.
    given.try_for_each(|(key, value)| writeln!(out, "{key}: {}", value.replace(['\n', '\r'], " ")))
}

impl fmt::Display for WholeRun {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let ([only], None) = (&self.parts[..], &self.category) {
            let header = Header { origin: self.origin.clone(), ..only.header.clone() };
            writeln!(out, "{header}")?;
            return only.write_body(out);
        }
        let physics = |part: &Replay| part.header.physics;
        let shared =
            physics(&self.parts[0]).filter(|it| self.parts.iter().all(|part| physics(part) == Some(*it)));
        let fields = [
            ("format", Some(FORMAT_VERSION.to_string())),
            ("physics", shared.map(|version| version.to_string())),
            ("category", self.category.clone()),
        ];
        write_fields(&fields, out)?;
        write!(out, "{}", self.origin)?;
        for part @ Replay { header, .. } in &self.parts {
            writeln!(out)?;
            let own_physics = header.physics.filter(|_| shared.is_none()).map(|version| version.to_string());
            write_fields(
                &[("level", Some(header.level.clone().unwrap_or_default())), ("physics", own_physics)],
                out,
            )?;
            header.write_conditions(out)?;
            let mut own = header.origin.clone();
            own.made_by.take_if(|it| Some(*it) == self.origin.made_by);
            own.author.take_if(|it| Some(&*it) == self.origin.author.as_ref());
            writeln!(out, "{own}")?;
            part.write_body(out)?;
        }
        Ok(())
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.header)?;
        self.write_body(out)
    }
}

impl Replay {
    fn write_body(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let interventions = self.interventions.iter().map(|(tick, it)| (*tick, it.to_string()));
        let mut between: Vec<_> =
            interventions.chain(self.stops.iter().map(|tick| (*tick, "***".into()))).collect();
        between.sort_by_key(|(tick, _)| *tick);
        let mut written = 0;
        for (tick, line) in between {
            let before = self.inputs.len().min(tick as usize);
            write_inputs(&self.inputs[std::mem::replace(&mut written, before)..before], out)?;
            writeln!(out, "{line}")?;
        }
        write_inputs(&self.inputs[written..], out)?;
        if !self.checksums.is_empty() {
            writeln!(out, "\n{CHECKSUMS_NOTE}")?;
        }
        for second in self.checksums.chunks(TICKS_PER_SECOND as usize) {
            write!(out, "checksums: ")?;
            second.iter().try_for_each(|byte| write!(out, "{byte:02x}"))?;
            writeln!(out)?;
        }
        Ok(())
    }
}

/// As it opens a file of one level.
impl fmt::Display for Header {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let fields = [
            ("format", Some("1".to_owned())),
            ("physics", self.physics.map(|version| version.to_string())),
            ("level", self.level.clone()),
        ];
        write_fields(&fields, out)?;
        self.write_conditions(out)?;
        write!(out, "{}", self.origin)
    }
}

impl Header {
    fn write_conditions(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let assists = if self.assists.is_empty() { "none".into() } else { self.assists.join(", ") };
        let fields = [
            ("hash", self.level_hash.map(|hash| format!("{hash:016x}"))),
            ("tuning", Some(self.tuning.to_string())),
            ("assists", Some(assists)),
            ("inputs", self.input_hash.map(|hash| format!("{hash:08x}"))),
        ];
        write_fields(&fields, out)
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let fields = [
            ("made_by", self.made_by.map(|it| it.name().to_owned())),
            // What follows a `#` would be read as a comment.
            ("author", self.author.as_ref().map(|name| name.replace('#', ""))),
            ("real_seconds", self.real_seconds.map(|seconds| format!("{seconds:.3}"))),
            ("pauses", self.pauses.map(|count| count.to_string())),
        ];
        write_fields(&fields, out)
    }
}
