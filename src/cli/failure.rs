//! Why a command could not run.

use std::fmt::Display;
use std::io;

use crate::level::LevelError;
pub use crate::platform::terminal::say;

#[derive(Debug)]
pub enum Failure {
    /// Whoever was reading the output has seen enough.
    ClosedPipe,
    /// Each is a line that names the file, the place, the cause and the fix.
    Mistakes(Vec<String>),
    Level(LevelError),
}

impl Failure {
    pub fn new(mistake: impl Display) -> Self {
        Self::Mistakes(vec![mistake.to_string()])
    }

    pub fn report(&self) {
        match self {
            Self::ClosedPipe => {}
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
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("the output could not be written: {error}")),
        }
    }
}
