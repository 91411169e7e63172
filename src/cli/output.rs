//! The file that a command writes. It is never one that the command has read, nor one of another kind.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, is_separator};

use super::{Failure, Printer};
use crate::assets::{Archive, decode_text};
use crate::level::pack_file;
use crate::platform::files::{self, STANDARD_OUTPUT};
use crate::platform::terminal::Output;
use crate::replay::Replay;

/// The files that people make by hand. Whatever one holds, no output is meant for it.
const HANDMADE: [&str; 8] = ["tmx", "tmj", "tsx", "tsj", "tx", "tj", "toml", "tiled-project"];
/// How much of a file tells its kind.
const TELLING_BYTES: u64 = 1 << 16;
const TELLING_LINES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Replay,
    Picture,
    Clip,
    Video,
    Page,
    Splits,
    Pack,
}

impl Kind {
    const fn name(self) -> &'static str {
        match self {
            Self::Replay => "a replay",
            Self::Picture => "a PNG picture",
            Self::Clip => "a GIF",
            Self::Video => "an MP4 video",
            Self::Page => "a web page",
            Self::Splits => "LiveSplit's splits",
            Self::Pack => "a pack",
        }
    }

    /// Whether `file`, which begins with `start`, is of this kind, or holds nothing.
    fn fits(self, file: &Path, start: &[u8]) -> bool {
        let text = decode_text(start).trim().to_lowercase();
        let after_declaration = text.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>"));
        let markup = after_declaration.map_or(&*text, |(_, rest)| rest.trim_start());
        text.is_empty()
            || match self {
                Self::Replay => is_replay(&text),
                Self::Picture => start.starts_with(b"\x89PNG"),
                Self::Clip => start.starts_with(b"GIF8"),
                Self::Video => start.get(4..8) == Some(b"ftyp"),
                Self::Page => markup.starts_with("<!doctype html") || markup.starts_with("<html"),
                Self::Splits => markup.starts_with("<run ") || markup.starts_with("<run>"),
                Self::Pack => pack_file::list_in(&Archive::open(file)).is_ok(),
            }
    }

    /// Why what is at `file` must not be replaced by this kind, if it must not. A device or a pipe may be.
    pub fn objection(self, file: &Path) -> Option<String> {
        let mut start = Vec::new();
        if !file.is_file() {
            None
        } else if HANDMADE.iter().any(|it| has_extension(file, it)) {
            Some("this would replace a map, a tileset or settings".into())
        } else if let Err(error) =
            File::open(file).and_then(|it| it.take(TELLING_BYTES).read_to_end(&mut start))
        {
            Some(format!("this would replace a file that cannot be read: {error}"))
        } else {
            (!self.fits(file, &start))
                .then(|| format!("this would replace a file that is not {}", self.name()))
        }
    }
}

/// One with a slip in it, or from a later version, is still a replay.
fn is_replay(text: &str) -> bool {
    let lines =
        text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let lines = Vec::from_iter(lines.take(TELLING_LINES));
    let is_of_replay = |line: &&&str| {
        let version = line.strip_prefix("format:").map(|number| number.trim().parse::<u32>());
        matches!(version, Some(Ok(_))) || line.parse::<Replay>().is_ok()
    };
    lines.iter().filter(is_of_replay).count() * 2 > lines.len()
}

/// In any letter case.
pub fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

pub fn is_standard_output(file: &Path) -> bool {
    file == Path::new(STANDARD_OUTPUT)
}

/// For once the inputs have been read: a slip is better told before the work than after it.
pub fn check_output(file: &Path, kind: Kind) -> Result<(), Failure> {
    let cause = if is_standard_output(file) {
        let is_unreadable =
            matches!(kind, Kind::Picture | Kind::Clip | Kind::Pack) && Output::standard().is_terminal;
        is_unreadable.then(|| "standard output is a terminal; send it to a file or a program".into())
    } else if file.is_dir() || file.to_string_lossy().ends_with(is_separator) {
        Some("this is a folder; give the name of a file".into())
    } else if !Path::new(".").join(file).parent().is_some_and(Path::is_dir) {
        Some("its folder does not exist; name a file in a folder that exists".into())
    } else if files::was_read(file) {
        Some("this would replace a file that the command reads; give another name".into())
    } else {
        kind.objection(file).map(|objection| format!("{objection}; give another name"))
    };
    cause.map_or(Ok(()), |cause: String| Err(Failure::at(file, cause)))
}

pub fn write_output(file: &Path, kind: Kind, bytes: &[u8]) -> Result<(), Failure> {
    check_output(file, kind)?;
    if is_standard_output(file) {
        let mut out = Printer::new();
        return Ok(out.write_all(bytes).and_then(|()| out.flush())?);
    }
    files::write_atomically(file, bytes).map_err(|error| Failure::unwritable(file, error))
}

/// The end of a line that reports a route.
pub fn where_kept(file: Option<&Path>) -> String {
    match file {
        Some(file) if is_standard_output(file) => "written to standard output".into(),
        Some(file) => format!("written to {}", file.display()),
        None => "add -o FILE to keep it".into(),
    }
}
