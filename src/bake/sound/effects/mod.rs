//! Bakes each table of `effects.toml` to `sounds/NAME-1.wav`, `NAME-2.wav` and so on, a file for each take.
//! Long ones, which are most of the bytes, are `.ogg` instead.

mod recipe;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;

use super::ogg;
use super::synth::{RATE, gain, limit, samples};
use crate::{Baked, Result};
use recipe::Recipe;

const SOURCE: &str = "sound/effects.toml";
/// In seconds. Much below it, the headers of an Ogg file take back what it saves.
const LONG: f32 = 0.5;
/// In dBFS. Encoding moves peaks a little.
const LONG_CEILING: f32 = -18.2;
const QUALITY: f32 = 0.6;
const FORMAT: hound::WavSpec = hound::WavSpec {
    channels: 1,
    sample_rate: RATE,
    bits_per_sample: 16,
    sample_format: hound::SampleFormat::Int,
};

struct Take {
    effect: String,
    /// From 1.
    number: usize,
    sound: Vec<f32>,
}

impl Take {
    fn is_long(&self) -> bool {
        self.sound.len() >= samples(LONG)
    }

    fn file_name(&self) -> String {
        format!("sounds/{}-{}.{}", self.effect, self.number, if self.is_long() { "ogg" } else { "wav" })
    }

    fn file(&self) -> Result<Vec<u8>> {
        if self.is_long() {
            let mut sound = self.sound.clone();
            limit(&mut sound, gain(LONG_CEILING));
            return ogg::encode(&[sound], QUALITY, None);
        }
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut bytes, FORMAT)?;
        for sample in &self.sound {
            writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
        }
        writer.finalize()?;
        Ok(bytes.into_inner())
    }
}

pub fn bake() -> Result<Vec<Baked>> {
    render_source()?.iter().map(|take| Ok(Baked { name: take.file_name(), bytes: take.file()? })).collect()
}

fn render_source() -> Result<Vec<Take>> {
    let takes = fs::read_to_string(crate::source_folder().join(SOURCE)).map_err(Into::into);
    takes.and_then(|text| render(&text)).map_err(|error| format!("assets/source/{SOURCE}: {error}").into())
}

fn render(text: &str) -> Result<Vec<Take>> {
    let mut takes = Vec::new();
    for (effect, recipe) in toml::from_str::<BTreeMap<String, Recipe>>(text)? {
        let sounds = recipe.render().map_err(|error| format!("[{effect}]: {error}"))?;
        takes.extend((1..).zip(sounds).map(|(number, sound)| Take { effect: effect.clone(), number, sound }));
    }
    Ok(takes)
}
