//! Where a command's lines go.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::output::is_standard_output;
use crate::platform::terminal::{Output, say_at_once, uninterrupted};

/// Standard output. A closed pipe is no error, so that a command goes on and its exit status is still its answer.
pub struct Printer {
    out: Output,
    is_unread: bool,
    uses_standard_error: bool,
}

impl Printer {
    pub fn new() -> Self {
        Self { out: Output::standard(), is_unread: false, uses_standard_error: false }
    }

    /// If the command's `file` is standard output, it has that alone.
    pub fn make_way_for(&mut self, file: Option<&Path>) {
        self.uses_standard_error = file.is_some_and(is_standard_output);
    }

    /// Whether the pipe has closed.
    pub fn is_unread(&self) -> bool {
        self.is_unread
    }

    /// At once, and clear of the progress bar.
    pub fn print(&mut self, lines: impl IntoIterator<Item: Display>) -> io::Result<()> {
        uninterrupted(|| {
            lines.into_iter().try_for_each(|line| writeln!(self, "{line}"))?;
            self.flush()
        })
    }

    fn while_read(&mut self, write: impl FnOnce(&mut Output) -> io::Result<()>) -> io::Result<()> {
        if !self.is_unread {
            match write(&mut self.out) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.is_unread = true,
                written => written?,
            }
        }
        Ok(())
    }
}

impl Write for Printer {
    fn write_fmt(&mut self, line: fmt::Arguments) -> io::Result<()> {
        if self.uses_standard_error {
            say_at_once(line.to_string().trim_end());
            return Ok(());
        }
        self.while_read(|out| out.write_fmt(line))
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.while_read(|out| out.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.while_read(Output::flush)
    }
}
