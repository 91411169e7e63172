//! Replay to text.

use std::fmt;

use super::{FORMAT_VERSION, Header, Replay};
use crate::sim::Input;
use crate::sim::geometry::TICKS_PER_SECOND;

pub(super) fn letters(input: Input) -> impl Iterator<Item = char> {
    Input::BUTTONS.into_iter().filter(move |(button, _)| input.holds(*button)).map(|(_, letter)| letter)
}

fn write_inputs(inputs: &[Input], out: &mut fmt::Formatter) -> fmt::Result {
    for stretch in inputs.chunk_by(|a, b| a == b) {
        write!(out, "{}", stretch.len())?;
        letters(stretch[0]).try_for_each(|letter| write!(out, ",{letter}"))?;
        writeln!(out)?;
    }
    Ok(())
}

impl fmt::Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.header)?;
        let mut written = 0;
        for (tick, intervention) in &self.interventions {
            let before = self.inputs.len().min(*tick as usize);
            write_inputs(&self.inputs[std::mem::replace(&mut written, before)..before], out)?;
            writeln!(out, "{intervention}")?;
        }
        write_inputs(&self.inputs[written..], out)?;
        if !self.checksums.is_empty() {
            writeln!(out, "\n# One line a second. Delete these after editing the input above.")?;
        }
        for second in self.checksums.chunks(TICKS_PER_SECOND as usize) {
            write!(out, "checksums: ")?;
            second.iter().try_for_each(|byte| write!(out, "{byte:02x}"))?;
            writeln!(out)?;
        }
        Ok(())
    }
}

impl fmt::Display for Header {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let assists = if self.assists.is_empty() { "none".into() } else { self.assists.join(", ") };
        let fields = [
            ("format", Some(FORMAT_VERSION.to_string())),
            ("physics", self.physics.map(|version| version.to_string())),
            // A line break in a file's name must not become a line of the replay.
            ("level", self.level.as_ref().map(|name| name.replace(['\n', '\r'], " "))),
            ("hash", self.level_hash.map(|hash| format!("{hash:016x}"))),
            ("tuning", Some(self.tuning.to_string())),
            ("assists", Some(assists)),
            ("inputs", self.input_hash.map(|hash| format!("{hash:08x}"))),
        ];
        fields.iter().try_for_each(|(key, value)| {
            value.as_ref().map_or(Ok(()), |value| writeln!(out, "{key}: {value}"))
        })
    }
}
