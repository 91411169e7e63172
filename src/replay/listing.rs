//! A replay's input as it stands in its file.

use std::ops::Range;

use super::Position;

/// The lines of input and the `***` lines, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing(pub Vec<ListedLine>);

#[derive(Clone, Debug, PartialEq)]
pub struct ListedLine {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// Which of the run's parts it is in, and its places among that part's inputs.
    pub part: usize,
    pub ticks: Range<u32>,
}

impl ListedLine {
    pub fn is_stop(&self) -> bool {
        self.ticks.is_empty() && self.text.split('#').next().is_some_and(|it| it.contains('*'))
    }
}

impl Listing {
    /// The index of a `***` line at `place`, or else of the line that led there, or else of its part's first.
    pub fn line_at(&self, Position { part, tick }: Position) -> Option<usize> {
        let first = self.0.partition_point(|line| (line.part, line.ticks.end) < (part, tick));
        let mut here = self.0[first..].iter().take_while(|line| line.part == part && line.ticks.end == tick);
        let index = first + here.position(ListedLine::is_stop).unwrap_or(0);
        self.0.get(index).filter(|line| line.part == part).map(|_| index)
    }
}
