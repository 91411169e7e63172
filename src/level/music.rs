//! The music that a map or a chapter asks for.

use std::collections::BTreeSet;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::pack::listing::as_words;
use super::{Place, Problem, Theme, quoted};
use crate::assets::{Location, Vorbis};

pub const KEY: &str = "music";
pub const ENCORE_KEY: &str = "encore_music";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A theme's tune.
    BuiltIn(Theme),
    /// One of [`Piece::NAMED`].
    Named(&'static str),
    /// An Ogg Vorbis file.
    Own(Location),
}

/// What a pack or a chapter asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Playlist {
    /// A piece for each level, starting again when they run out.
    in_turn: Vec<Piece>,
    encore: Option<Piece>,
}

impl Playlist {
    /// `part` is a table of `file`, which holds `text`. A name that means nothing is a warning, and left out.
    pub(super) fn read(part: &DeTable, file: &Location, text: &str, warnings: &mut Vec<Problem>) -> Self {
        let values = Vec::from_iter(part.get(KEY).into_iter().flat_map(|value| {
            value.get_ref().as_array().map_or_else(|| vec![value], |list| list.iter().collect())
        }));
        let mut piece = |key: &str, value: &Spanned<DeValue>| {
            let name = value.get_ref().as_str().map_or_else(|| as_words(value, text), |it| it.trim().into());
            let piece =
                Piece::named(&name, &format!("its {key}"), file, Place::at_offset(text, value.span().start));
            piece.map_err(|problem| warnings.extend((!name.is_empty()).then_some(problem))).ok()
        };
        let in_turn = values.into_iter().filter_map(|value| piece(KEY, value)).collect();
        Self { in_turn, encore: part.get(ENCORE_KEY).and_then(|value| piece(ENCORE_KEY, value)) }
    }

    /// With what it lacks taken from the pack's.
    pub(super) fn or(&self, pack: &Self) -> Self {
        let in_turn = if self.in_turn.is_empty() { &pack.in_turn } else { &self.in_turn };
        Self { in_turn: in_turn.clone(), encore: self.encore.clone().or(pack.encore.clone()) }
    }

    /// What is heard at the chapter's list.
    pub fn first(&self) -> Option<&Piece> {
        self.in_turn.first()
    }

    /// For a level of the chapter, counting from 0.
    pub(super) fn of_level(&self, number: usize, is_encore: bool) -> Option<&Piece> {
        let in_turn = || self.in_turn.get(number.checked_rem(self.in_turn.len())?);
        self.encore.as_ref().filter(|_| is_encore).or_else(in_turn)
    }

    /// The pack's own, each once.
    pub fn files(&self) -> BTreeSet<&Location> {
        self.in_turn.iter().chain(&self.encore).filter_map(Piece::file).collect()
    }
}

impl Piece {
    /// The built-in pieces that are no theme's tune.
    #[rustfmt::skip]
    pub const NAMED: [&str; 11] = [
        "garden-2", "cellar-2", "gearworks-2", "loft-2", "belfry-2", "chase", "finale", "frost", "encore",
        "race", "duet",
    ];

    /// `owner` is what has this `name` in `file`. No file is read.
    pub(super) fn named(name: &str, owner: &str, file: &Location, place: Place) -> Result<Self, Problem> {
        if [".ogg", ".oga"].iter().any(|ending| name.to_lowercase().ends_with(ending)) {
            return Ok(Self::Own(file.join(name)));
        }
        let named = Self::NAMED.into_iter().find(|piece| piece.eq_ignore_ascii_case(name));
        Theme::named(name).map(Self::BuiltIn).or(named.map(Self::Named)).ok_or_else(|| {
            let pieces = [&Theme::ALL.map(Theme::name)[..], &Self::NAMED].concat().join(", ");
            let fix = format!("make it one of {pieces}, or the path of an .ogg file");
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
