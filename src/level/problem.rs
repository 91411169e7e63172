//! Mistakes in a map: where they are, why, and what to do.

use std::fmt;
use std::sync::Arc;

use super::limits;
use crate::assets::{Location, ReadError, line_at};
use crate::platform::terminal::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: Location,
    pub place: Place,
    pub cause: String,
    pub fix: String,
}

/// A part of a map, named as Tiled shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// The file as a whole.
    File,
    Line(u32),
    Layer(Arc<str>),
    Cell {
        layer: Arc<str>,
        tile: [i32; 2],
    },
    Object {
        layer: Arc<str>,
        id: u32,
        tile: [i32; 2],
    },
}

/// Why a map cannot be played. Prints a problem a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    /// Never empty.
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// All that was read or looked for, so that saving any of it can prompt another try.
    pub files: Vec<Location>,
}

impl Place {
    /// The line of `text` that holds this byte.
    pub fn at_offset(text: &str, offset: usize) -> Self {
        Self::Line(line_at(text, offset) as u32)
    }
}

impl Problem {
    pub fn new(file: &Location, place: Place, cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { file: file.clone(), place, cause: cause.into(), fix: fix.into() }
    }

    pub fn unreadable(file: &Location, error: &ReadError) -> Self {
        Self::new(file, Place::File, error.to_string(), error.fix())
    }

    /// For the screen: with no folder before the file's name, to leave room for the cause.
    pub fn brief(&self) -> String {
        let file = match &self.file {
            Location::Disk(path) => Location::Disk(path.file_name().map_or(path.clone(), Into::into)),
            Location::Packed(_, name) => Location::Embedded(name.clone()),
            other => other.clone(),
        };
        Self { file, ..self.clone() }.to_string()
    }
}

impl LevelError {
    /// On standard error.
    pub fn report(&self) {
        self.problems.iter().for_each(|problem| say(format_args!("error: {problem}")));
        self.warnings.iter().for_each(|warning| say(format_args!("warning: {warning}")));
    }

    /// For the screen, which shows only the first few lines. A warning often explains an error, so the two
    /// take turns, and misspellings come first.
    pub fn brief(&self) -> String {
        let mut warnings = Vec::from_iter(&self.warnings);
        warnings.sort_by_key(|warning| !warning.fix.starts_with("did you mean"));
        let turns = 0..self.problems.len().max(warnings.len());
        let in_turn =
            turns.flat_map(|turn| self.problems.get(turn).into_iter().chain(warnings.get(turn).copied()));
        in_turn.map(Problem::brief).collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File => Ok(()),
            Self::Line(line) => write!(formatter, "line {line}"),
            Self::Layer(layer) => write!(formatter, "layer {}", quoted(layer)),
            Self::Cell { layer, tile: [x, y] } => {
                write!(formatter, "layer {}, tile ({x}, {y})", quoted(layer))
            }
            Self::Object { layer, id, tile: [x, y] } => {
                write!(formatter, "layer {}, object {id} at tile ({x}, {y})", quoted(layer))
            }
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, place, cause, fix } = self;
        match place {
            Place::File => write!(formatter, "{file}: {cause}; {fix}"),
            _ => write!(formatter, "{file}: {place}: {cause}; {fix}"),
        }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let problems = self.problems.iter().map(Problem::to_string);
        let warnings = self.warnings.iter().map(|warning| format!("warning: {warning}"));
        problems.chain(warnings).collect::<Vec<_>>().join("\n").fmt(formatter)
    }
}

impl std::error::Error for LevelError {}

/// Gathers the mistakes in one map, so that they can all be fixed at once.
pub(super) struct Findings {
    file: Location,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub advice: Vec<Problem>,
    /// The map is only to be looked at.
    pub for_picture: bool,
    /// Advice that takes work to find is wanted.
    pub seeks_advice: bool,
}

impl Findings {
    pub fn new(file: &Location) -> Self {
        let (errors, warnings, advice) = Default::default();
        Self { file: file.clone(), errors, warnings, advice, for_picture: false, seeks_advice: false }
    }

    pub const fn file(&self) -> &Location {
        &self.file
    }

    /// An error that is only a warning for a picture.
    pub fn unplayable(&mut self, place: &Place, cause: impl Into<String>, fix: impl Into<String>) {
        if self.for_picture { self.warning(place, cause, fix) } else { self.error(place, cause, fix) }
    }

    pub fn error(&mut self, place: &Place, cause: impl Into<String>, fix: impl Into<String>) {
        add_once(&mut self.errors, Problem::new(&self.file, place.clone(), cause, fix));
    }

    pub fn warning(&mut self, place: &Place, cause: impl Into<String>, fix: impl Into<String>) {
        add_once(&mut self.warnings, Problem::new(&self.file, place.clone(), cause, fix));
    }

    /// For what is allowed, but is probably not what was meant. Unlike a warning, it does not fail `check`.
    pub fn advice(&mut self, place: &Place, cause: impl Into<String>, fix: impl Into<String>) {
        add_once(&mut self.advice, Problem::new(&self.file, place.clone(), cause, fix));
    }

    /// Gives the advice of one kind that `find` has for `subjects`, but for places that are warned of.
    pub fn advise_of<T>(
        &mut self,
        subjects: impl IntoIterator<Item = T>,
        mut find: impl FnMut(&Location, T) -> Option<Problem>,
    ) {
        let is_told = |place: &Place| {
            *place != Place::File && self.errors.iter().chain(&self.warnings).any(|it| it.place == *place)
        };
        let found = subjects.into_iter().filter_map(|subject| find(&self.file, subject));
        for problem in first_few(found.filter(|problem| !is_told(&problem.place))) {
            add_once(&mut self.advice, problem);
        }
    }
}

pub(super) fn add_once(problems: &mut Vec<Problem>, problem: Problem) {
    if problems.len() < limits::PROBLEMS && !problems.contains(&problem) {
        problems.push(problem);
    }
}

/// Enough advice of one kind to show what it is, without drowning the other kinds.
pub fn first_few(mut advice: impl Iterator<Item = Problem>) -> Vec<Problem> {
    const MOST: usize = 10;
    let mut few: Vec<Problem> = advice.by_ref().take(MOST).collect();
    if few.len() == MOST && advice.next().is_some() {
        few[MOST - 1].cause += " (and there is more of this kind)";
    }
    few
}

/// Text from a file, made short and safe to print on one line.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// The cause, for a value that the property does not take.
pub(super) fn map_property_is(name: &str, value: &str) -> String {
    format!("the map property {name} is {}", quoted(value))
}

/// The fix for a word that is none of `words`.
pub(super) fn one_of(words: &[&str]) -> String {
    format!("make it one of {}", words.join(", "))
}

/// The known word of which `word` is probably a misspelling.
pub fn near_miss<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.trim();
    let distance = |candidate: &str| {
        let allowed = if candidate.len() > 6 { 2 } else { 1 };
        (word.len() > 2 && word.len().abs_diff(candidate.len()) <= allowed)
            .then(|| strsim::osa_distance(&word.to_lowercase(), candidate))
            .filter(|distance| *distance <= allowed)
    };
    let scored = known.into_iter().filter_map(|candidate| Some((distance(candidate)?, candidate)));
    scored.min().filter(|(distance, _)| *distance > 0).map(|(_, candidate)| candidate)
}
