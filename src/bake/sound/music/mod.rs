//! Bakes `sound/music` to an Ogg file for each piece and layer, and the tune to `comb.ogg` and `cylinder.toml`.

mod book;
mod cylinder;
mod instrument;
mod mixdown;
mod notation;
mod score;
#[cfg(test)]
mod tests;

use std::fs;

use serde::de::DeserializeOwned;

use super::{ogg, within};
use crate::{Baked, Result};
use book::Book;
use score::{Arrangement, Score};

#[rustfmt::skip]
pub const PIECES: [&str; 22] = [
    "title", "garden", "cellar", "gearworks", "loft", "belfry", "ending",
    "garden-2", "cellar-2", "gearworks-2", "loft-2", "belfry-2", "chase", "finale", "frost", "encore",
    "mill", "fair", "palace", "race", "duet", "spring",
];
/// A layer is never heard alone. The executable's size sets this, and each piece's own.
const LAYER_QUALITY: f32 = -0.1;
/// Each tooth is heard many times over.
const COMB_QUALITY: f32 = 0.3;
/// The comment that holds a checksum of the notes, by which the tests know a stale file.
const SCORE_TAG: &str = "SCORE";

pub fn bake(piece: &str) -> Result<Vec<Baked>> {
    let scores = scores(piece)?;
    let quality = read(piece, |arrangement: Arrangement| within("quality", arrangement.quality, -0.2..=1.0))?;
    let stems = scores.iter().zip(mixdown::mix(&scores)).enumerate();
    stems
        .map(|(layer, (score, sound))| {
            encode(file_name(piece, layer), score, &sound, if layer == 0 { quality } else { LAYER_QUALITY })
        })
        .collect()
}

pub fn bake_tune() -> Result<Vec<Baked>> {
    let tune = &scores("tune")?[0];
    let music_box = cylinder::build(tune);
    let cylinder = Baked { name: "sounds/cylinder.toml".into(), bytes: music_box.cylinder.into_bytes() };
    Ok(vec![encode(file_name("comb", 0), tune, &[music_box.comb], COMB_QUALITY)?, cylinder])
}

fn file_name(piece: &str, layer: usize) -> String {
    if layer == 0 { format!("sounds/{piece}.ogg") } else { format!("sounds/{piece}.{layer}.ogg") }
}

/// The piece, and then its layers.
fn scores(name: &str) -> Result<Vec<Score>> {
    let book = read("book", |book: Book| book.check().map(|()| book))?;
    read(name, |arrangement: Arrangement| arrangement.write_out(&book))
}

fn read<T: DeserializeOwned, U>(
    name: &str,
    then: impl FnOnce(T) -> std::result::Result<U, String>,
) -> Result<U> {
    let file = format!("sound/music/{name}.toml");
    let attempt = || -> Result<U> {
        Ok(then(toml::from_str(&fs::read_to_string(crate::source_folder().join(&file))?)?)?)
    };
    attempt().map_err(|error| format!("assets/source/{file}: {error}").into())
}

fn checksum(score: &Score) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(format!("{score:?}").as_bytes());
    format!("{:08x}", crc.sum())
}

fn encode(name: String, score: &Score, channels: &[Vec<f32>], quality: f32) -> Result<Baked> {
    Ok(Baked { name, bytes: ogg::encode(channels, quality, Some((SCORE_TAG, checksum(score))))? })
}
