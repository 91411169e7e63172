//! The text format that sprites, glyphs and tiles are drawn in.
//!
//! ```text
//! # A comment.
//! [spark]
//! ticks = 4
//! .D.  D.D
//! DwD  .w.
//! .D.  D.D
//! ```
//!
//! A character is a palette entry and `.` is clear. Frames stand side by side, and after a blank line more
//! may follow.

use std::error::Error;
use std::fmt::Display;
use std::fs;
use std::path::Path;

use image::RgbaImage;

use super::palette::Palette;
use crate::Result;

pub struct SourceFile {
    pub name: String,
    pub text: String,
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let text = fs::read_to_string(path).map_err(|error| format!("{name}: {error}"))?;
        Ok(Self { name, text })
    }

    /// Trimmed, and without the comments.
    pub fn lines(&self) -> impl Iterator<Item = (SourceLine, &str)> {
        (1..)
            .zip(self.text.lines())
            .map(|(number, line)| (SourceLine(format!("{}:{number}", self.name)), line.trim()))
            .filter(|(_, line)| !line.starts_with('#'))
    }
}

/// A file and a line.
pub struct SourceLine(String);

impl SourceLine {
    pub fn error(&self, message: impl Display) -> Box<dyn Error + Send + Sync> {
        format!("{}: {message}", self.0).into()
    }

    pub fn fail<T>(&self, message: impl Display) -> Result<T> {
        Err(self.error(message))
    }
}

pub struct Setting {
    pub place: SourceLine,
    pub key: String,
    pub value: String,
}

impl Setting {
    /// Reads `1,2 3,4` as groups of `N` numbers.
    pub fn groups<const N: usize>(&self) -> Result<Vec<[i32; N]>> {
        let group = |word: &str| {
            let numbers: Option<Vec<i32>> = word.split(',').map(|number| number.parse().ok()).collect();
            numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| {
                let example = ["3"; N].join(",");
                self.place.error(format!("`{}` takes values like `{example}`, not `{word}`", self.key))
            })
        };
        self.value.split_whitespace().map(group).collect()
    }

    pub fn positive(&self) -> Result<i32> {
        match self.repeated(1)?[0] {
            [number] if number > 0 => Ok(number),
            _ => self.place.fail(format!("`{}` must be at least 1", self.key)),
        }
    }

    /// Exactly `count` groups; a single one stands for them all.
    pub fn repeated<const N: usize>(&self, count: usize) -> Result<Vec<[i32; N]>> {
        match self.groups()? {
            groups if groups.len() == count => Ok(groups),
            groups if groups.len() == 1 => Ok(groups.repeat(count)),
            groups => self.place.fail(format!("`{}` has {} values; give {count}", self.key, groups.len())),
        }
    }
}

/// A heading with what follows it. It has at least one frame.
pub struct Drawing {
    pub place: SourceLine,
    pub name: String,
    pub settings: Vec<Setting>,
    pub frames: Vec<RgbaImage>,
}

pub fn parse(source: &SourceFile, palette: &Palette) -> Result<Vec<Drawing>> {
    let lines: Vec<_> = source.lines().collect();
    let mut lines = lines.into_iter().peekable();
    let mut drawings: Vec<Drawing> = Vec::new();
    while let Some((place, line)) = lines.next() {
        if line.is_empty() {
            continue;
        }
        if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            drawings.push(Drawing { place, name: name.to_owned(), settings: Vec::new(), frames: Vec::new() });
            continue;
        }
        let Some(drawing) = drawings.last_mut() else {
            return place.fail("this belongs to no drawing; put a `[name]` line above it");
        };
        if let Some((key, value)) = line.split_once('=') {
            let (key, value) = (key.trim().to_owned(), value.trim().to_owned());
            if drawing.settings.iter().any(|setting| setting.key == key) {
                return place.fail(format!("`{key}` is set twice; remove one"));
            }
            drawing.settings.push(Setting { place, key, value });
        } else {
            let mut rows = vec![(place, line)];
            rows.extend(std::iter::from_fn(|| lines.next_if(|(_, line)| is_row(line))));
            drawing.frames.extend(paint(&rows, palette)?);
        }
    }
    match drawings.iter().find(|drawing| drawing.frames.is_empty()) {
        Some(empty) => empty.place.fail(format!("`{}` has no frames; draw one below it", empty.name)),
        None => Ok(drawings),
    }
}

fn is_row(line: &str) -> bool {
    !line.is_empty() && !line.contains(['[', '='])
}

/// The frames that stand side by side in `rows`, which is not empty.
fn paint(rows: &[(SourceLine, &str)], palette: &Palette) -> Result<Vec<RgbaImage>> {
    let widths = |row: &str| row.split_whitespace().map(|run| run.chars().count() as u32).collect::<Vec<_>>();
    let expected = widths(rows[0].1);
    let mut frames: Vec<_> = expected.iter().map(|&width| RgbaImage::new(width, rows.len() as u32)).collect();
    for (y, (place, row)) in (0..).zip(rows) {
        let found = widths(row);
        if found != expected {
            return place
                .fail(format!("the frames are {found:?} wide here; make them {expected:?} as above"));
        }
        for (frame, run) in frames.iter_mut().zip(row.split_whitespace()) {
            for (x, symbol) in (0..).zip(run.chars()) {
                let Some(colour) = palette.colour(symbol) else {
                    return place.fail(format!("`{symbol}` is no colour; use one from palette.txt, or `.`"));
                };
                frame.put_pixel(x, y, colour);
            }
        }
    }
    Ok(frames)
}
