//! Why a command could not run.

use std::fmt::Display;
use std::io::{self, Write};

#[derive(Debug)]
pub enum Failure {
    /// Whoever was reading the output has seen enough.
    ClosedPipe,
    /// Names the file, the place, the cause and the fix. One mistake a line.
    Message(String),
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    pub fn into_message(self) -> String {
        if let Self::Message(message) = self { message } else { String::new() }
    }

    pub fn report(&self) {
        if let Self::Message(message) = self {
            let label = |line: &str| if line.starts_with("warning: ") { "" } else { "error: " };
            message.lines().for_each(|line| say(format_args!("{}{line}", label(line))));
        }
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

/// A line on standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
