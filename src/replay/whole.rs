//! A replay file of one level or of several.

use std::path::Path;

use super::{Origin, Replay, ReplayError, read_file, write_file};
use crate::assets::Location;

#[derive(Clone, Debug, PartialEq)]
pub struct WholeRun {
    /// One for each `level:` line, and never none. A restart leaves a part unfinished, and begins another.
    pub parts: Vec<Replay>,
    pub origin: Origin,
    pub category: Option<String>,
}

impl From<Replay> for WholeRun {
    fn from(replay: Replay) -> Self {
        Self { origin: replay.header.origin.clone(), parts: vec![replay], category: None }
    }
}

impl WholeRun {
    pub fn load(file: &Location) -> Result<Self, ReplayError> {
        read_file(file)
    }

    pub fn save(&self, path: &Path) -> Result<(), ReplayError> {
        write_file(path, self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::{Listing, MadeBy};

    const RUN: &str = "format: 2\nphysics: 1\nauthor: Ann\nmade_by: Player\npauses: 3\ntuning: skates=true\n\
                       level: a\nhash: 1f\npauses: 1\n4,R\n***\n2,J # up\nlevel: a\n7\nlevel: b\nassists: guide\n1,L";

    #[test]
    fn each_level_line_begins_a_part_that_has_what_came_before_the_first() {
        let run: WholeRun = RUN.parse().unwrap();
        let outline = |it: &Replay| (it.header.level.clone().unwrap(), it.header.level_hash, it.inputs.len());
        let parts: Vec<_> = run.parts.iter().map(outline).collect();
        assert_eq!(parts, [("a".into(), Some(31), 6), ("a".into(), None, 7), ("b".into(), None, 1)]);
        for Replay { header, .. } in &run.parts {
            assert_eq!((header.physics, header.tuning.to_string()), (Some(1), "skates=true".into()));
            assert_eq!(
                (header.origin.made_by, header.origin.author.as_deref()),
                (Some(MadeBy::Player), Some("Ann"))
            );
        }
        assert_eq!(
            [&run.origin, &run.parts[0].header.origin, &run.parts[1].header.origin].map(|it| it.pauses),
            [Some(3), Some(1), None]
        );
        assert_eq!(run.parts[0].stops, [4]);
        assert_eq!(run.to_string().parse(), Ok(run));
    }

    #[test]
    fn files_of_one_level_can_be_joined() {
        let one = "format: 2\nphysics: 2\nlevel: a\nassists: none\nmade_by: solver\nreal_seconds: 1.5\n3,R\n";
        let run: WholeRun = one.repeat(2).parse().unwrap();
        assert_eq!(run.parts, [one.parse().unwrap(), one.parse().unwrap()]);
        assert_eq!(run.origin, Origin { real_seconds: Some(3.0), ..Origin::by(MadeBy::Solver) });
    }

    #[test]
    fn what_cannot_be_a_run_of_several_levels_is_refused_by_its_line() {
        let long = "format: 2\nlevel: a\n2000000\nlevel: b\n2000000";
        for (text, line) in [("level: a\nlevel: b", 2), ("format: 2\n5,R\nlevel: a\nlevel: b", 4), (long, 5)]
        {
            assert_eq!(text.parse::<WholeRun>().unwrap_err().line, line, "{text}");
        }
        assert_eq!(RUN.parse::<Replay>().unwrap_err().line, 13);
    }

    #[test]
    fn a_listing_ties_lines_to_ticks() {
        let Listing(lines) = RUN.parse().unwrap();
        let lines: Vec<_> =
            lines.iter().map(|it| (it.number, it.text.as_str(), it.part, it.ticks.clone())).collect();
        assert_eq!(lines[1..4], [(11, "***", 0, 4..4), (12, "2,J # up", 0, 4..6), (14, "7", 1, 0..7)]);
    }
}
