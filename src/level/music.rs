//! The music that a map or a chapter asks for.

use super::{Place, Problem, Theme, quoted};
use crate::assets::{Location, Vorbis};

pub const KEY: &str = "music";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A theme's tune.
    BuiltIn(Theme),
    /// An Ogg Vorbis file.
    Own(Location),
}

impl Piece {
    /// `owner` is what has this `name` in `file`. No file is read.
    pub(super) fn named(name: &str, owner: &str, file: &Location, place: Place) -> Result<Self, Problem> {
        if [".ogg", ".oga"].iter().any(|ending| name.to_lowercase().ends_with(ending)) {
            return Ok(Self::Own(file.join(name)));
        }
        Theme::named(name).map(Self::BuiltIn).ok_or_else(|| {
            let themes = Theme::ALL.map(Theme::name).join(", ");
            let fix = format!("make it one of {themes}, or the path of an .ogg file");
            Problem::new(file, place, format!("{owner} is {}", quoted(name)), fix)
        })
    }

    pub fn file(&self) -> Option<&Location> {
        if let Self::Own(file) = self { Some(file) } else { None }
    }

    /// Why it cannot be played, if it cannot.
    pub fn fault(&self) -> Option<Problem> {
        let file = self.file()?;
        let (cause, fix) = match file.read() {
            Ok(bytes) => Vorbis::open(&bytes).err().map(|error| (error.to_string(), error.fix()))?,
            Err(error) => (error.to_string(), error.fix()),
        };
        Some(Problem::new(file, Place::File, format!("this music cannot be played: {cause}"), fix))
    }
}
