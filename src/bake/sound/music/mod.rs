//! Bakes `sound/music` to an OGG file for each piece, and the tune to `comb.ogg` and `cylinder.toml`.

mod cylinder;
mod instrument;
mod mixdown;
mod notation;
mod score;
#[cfg(test)]
mod tests;

use std::fs;

use rayon::prelude::*;
use serde::de::DeserializeOwned;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use super::synth::RATE;
use crate::{Baked, Result};
use score::{Arrangement, Book, Score};

const PIECES: [&str; 7] = ["title", "garden", "cellar", "gearworks", "loft", "belfry", "ending"];
const QUALITY: f32 = 0.45;
/// The comment that holds a checksum of the notes, by which the tests know a stale file.
const SCORE_TAG: &str = "SCORE";
/// In frames. The encoder slows down on much longer blocks.
const BLOCK: usize = 4_096;

pub fn bake() -> Result<Vec<Baked>> {
    let piece = |name: &&str| {
        let score = score(name)?;
        ogg(name, &score, &mixdown::stereo(&score))
    };
    let mut files = PIECES.par_iter().map(piece).collect::<Result<Vec<_>>>()?;
    let tune = score("tune")?;
    let music_box = cylinder::build(&tune);
    files.push(ogg("comb", &tune, &[music_box.comb])?);
    files.push(Baked { name: "sounds/cylinder.toml".into(), bytes: music_box.cylinder.into_bytes() });
    Ok(files)
}

fn score(name: &str) -> Result<Score> {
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

fn ogg(name: &str, score: &Score, channels: &[Vec<f32>]) -> Result<Baked> {
    let count = u8::try_from(channels.len())?.try_into()?;
    let mut encoder = VorbisEncoderBuilder::new_with_serial(RATE.try_into()?, count, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality: QUALITY })
        .comment_tag(SCORE_TAG, checksum(score))?
        .build()?;
    for start in (0..channels[0].len()).step_by(BLOCK) {
        let block: Vec<&[f32]> =
            channels.iter().map(|channel| &channel[start..channel.len().min(start + BLOCK)]).collect();
        encoder.encode_audio_block(block)?;
    }
    Ok(Baked { name: format!("sounds/{name}.ogg"), bytes: encoder.finish()? })
}
