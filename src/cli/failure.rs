//! Why a command could not run, and warnings.

use std::fmt::Display;
use std::io;
use std::path::Path;

use crate::level::LevelError;
use crate::platform::terminal::say;

pub fn warn(words: impl Display) {
    say(format_args!("warning: {words}"));
}

pub fn warn_at(place: impl Display, words: impl Display) {
    warn(format_args!("{place}: {words}"));
}

#[derive(Debug)]
pub enum Failure {
    /// Each is a line that names the file, the place, the cause and the fix.
    Mistakes(Vec<String>),
    Level(LevelError),
}

impl Failure {
    pub fn new(mistake: impl Display) -> Self {
        Self::Mistakes(vec![mistake.to_string()])
    }

    /// `cause` ends with the fix.
    pub fn at(file: &Path, cause: impl Display) -> Self {
        Self::new(format_args!("{}: {cause}", file.display()))
    }

    pub fn unwritable(file: &Path, error: io::Error) -> Self {
        Self::at(
            file,
            format_args!("it could not be written: {error}; check the disk and the folder's permissions"),
        )
    }

    pub fn report(&self) {
        match self {
            Self::Mistakes(mistakes) => mistakes.iter().for_each(|it| say(format_args!("error: {it}"))),
            Self::Level(error) => error.report(),
        }
    }
}

impl From<LevelError> for Failure {
    fn from(error: LevelError) -> Self {
        Self::Level(error)
    }
}

/// Only for the errors of writing results. Files that are read have errors that name them.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::new(format_args!("the output could not be written: {error}"))
    }
}
