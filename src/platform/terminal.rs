//! Standard output and error. Text from a file, or a file's name, can neither control them nor add a line.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

#[cfg(not(target_family = "wasm"))]
pub use super::desktop::bar::bar;

/// Whether a terminal would act on it: a control, a line separator, or a change of the text's direction.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As one line, with each unprintable letter spelt as JSON spells it. JSON therefore keeps its values.
pub fn printable(text: impl Display) -> String {
    let mut line = String::new();
    for letter in text.to_string().chars() {
        match letter {
            '\n' => line += "\\n",
            _ if is_unprintable(letter) => line += &format!("\\u{:04x}", u32::from(letter)),
            _ => line.push(letter),
        }
    }
    line
}

/// One line on standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn say(line: impl Display) {
    uninterrupted(|| say_at_once(line));
}

/// As [`say`], for whoever holds the [`bar`].
pub fn say_at_once(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Writes a line or a file, with the progress bar out of its way and any time limit held off.
/// `write` must not call [`say`].
pub fn uninterrupted<T>(write: impl FnOnce() -> T) -> T {
    #[cfg(not(target_family = "wasm"))]
    if let Some(bar) = &*bar() {
        return bar.suspend(write);
    }
    write()
}

/// Standard output. Each `writeln!` is one [`printable`] line.
/// A file's content is given to `write_all`, and goes to a file or a pipe untouched.
pub struct Output<Sink = BufWriter<Stdout>> {
    sink: Sink,
    pub is_terminal: bool,
}

impl Output {
    pub fn standard() -> Self {
        Self { sink: BufWriter::new(io::stdout()), is_terminal: io::stdout().is_terminal() }
    }
}

impl<Sink: Write> Output<Sink> {
    fn write_line(&mut self, text: &str) -> io::Result<()> {
        let (line, end) = text.strip_suffix('\n').map_or((text, ""), |line| (line, "\n"));
        write!(self.sink, "{}{end}", printable(line))
    }
}

impl<Sink: Write> Write for Output<Sink> {
    fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        self.write_line(&text.to_string())
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_terminal {
            String::from_utf8_lossy(bytes)
                .split_inclusive('\n')
                .try_for_each(|line| self.write_line(line))?;
        } else {
            self.sink.write_all(bytes)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WILD: &str = "é\u{1b}[2K\r\n\t\u{7f}\u{9b}\u{202e}\u{2067}\u{2028}\\";

    fn written(is_terminal: bool, write: impl FnOnce(&mut Output<Vec<u8>>) -> io::Result<()>) -> Vec<u8> {
        let mut out = Output { sink: Vec::new(), is_terminal };
        write(&mut out).unwrap();
        out.sink
    }

    #[test]
    fn a_value_stays_on_its_line_and_json_keeps_it() {
        let (value, spelt) = (WILD.to_owned(), r"é\u001b[2K\u000d\n\u0009\u007f\u009b\u202e\u2067\u2028\");
        assert_eq!(written(false, |out| writeln!(out, "a: {value}")), format!("a: {spelt}\n").as_bytes());
        let json = written(false, |out| writeln!(out, "{}", serde_json::json!(value)));
        assert!(!str::from_utf8(&json).unwrap().trim_end().contains(is_unprintable));
        assert_eq!(serde_json::from_slice::<String>(&json).unwrap(), WILD);
    }

    #[test]
    fn a_file_is_untouched_except_on_a_terminal() {
        let bytes = b"\x89PNG\r\n\x1a\n";
        assert_eq!(written(false, |out| out.write_all(bytes)), bytes);
        assert_eq!(written(true, |out| out.write_all(bytes)), "\u{fffd}PNG\\u000d\n\\u001a\n".as_bytes());
    }
}
