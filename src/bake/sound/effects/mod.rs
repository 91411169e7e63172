//! Bakes each table of `effects.toml` to `sounds/NAME-1.wav`, `NAME-2.wav` and so on, a file for each take.

mod recipe;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;

use super::synth::RATE;
use crate::{Baked, Result};
use recipe::Recipe;

const SOURCE: &str = "sound/effects.toml";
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
    fn file_name(&self) -> String {
        format!("sounds/{}-{}.wav", self.effect, self.number)
    }

    fn wav(&self) -> Result<Vec<u8>> {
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
    render_source()?.iter().map(|take| Ok(Baked { name: take.file_name(), bytes: take.wav()? })).collect()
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
