//! Channels of sound to an Ogg Vorbis file.

use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use super::synth::RATE;
use crate::Result;

/// In frames. The encoder slows down on much longer blocks.
const BLOCK: usize = 4_096;

/// `target_quality` runs from -0.2 to 1.
pub fn encode(
    channels: &[Vec<f32>],
    target_quality: f32,
    comment: Option<(&str, String)>,
) -> Result<Vec<u8>> {
    let count = u8::try_from(channels.len())?.try_into()?;
    let mut encoder = VorbisEncoderBuilder::new_with_serial(RATE.try_into()?, count, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality })
        .comment_tags(comment)?
        .build()?;
    for start in (0..channels[0].len()).step_by(BLOCK) {
        let block: Vec<&[f32]> =
            channels.iter().map(|channel| &channel[start..channel.len().min(start + BLOCK)]).collect();
        encoder.encode_audio_block(block)?;
    }
    Ok(encoder.finish()?)
}

/// A committed file, as decoded by the decoder that the game uses.
#[cfg(test)]
pub struct Committed {
    pub name: String,
    pub comments: Vec<(String, String)>,
    pub channels: Vec<Vec<f32>>,
}

#[cfg(test)]
impl Committed {
    /// `name` is relative to `assets`.
    pub fn read(name: String) -> Self {
        let file = std::fs::read(crate::assets_folder().join(&name)).expect(&name);
        let mut reader = lewton::inside_ogg::OggStreamReader::new(std::io::Cursor::new(file)).unwrap();
        let mut channels = vec![Vec::new(); reader.ident_hdr.audio_channels.into()];
        while let Some(packet) = reader.read_dec_packet().unwrap() {
            for (channel, samples) in channels.iter_mut().zip(packet) {
                channel.extend(samples.into_iter().map(|sample| f32::from(sample) / 32_768.0));
            }
        }
        let frames = reader.get_last_absgp().unwrap() as usize;
        channels.iter_mut().for_each(|channel| channel.truncate(frames));
        Self { name, comments: reader.comment_hdr.comment_list, channels }
    }
}
