//! Samples to the WAV file that the speaker takes.

use std::borrow::Cow;
use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::analysis::slices::block_on;
use crate::assets::Vorbis;
use crate::platform::RATE;

/// An effect's file. A long one is stored as Ogg Vorbis, in mono and at the speaker's rate.
pub fn unpacked(file: Cow<'static, [u8]>) -> Cow<'static, [u8]> {
    let Ok(vorbis) = Vorbis::open(&file) else { return file };
    let samples = Vec::from_iter(vorbis.flatten().map(|[sample, _]| sample));
    let fill = async |append: &mut dyn FnMut(&[i16])| {
        append(&samples);
        Some(())
    };
    block_on(wav(1, fill)).unwrap_or_default().into()
}

/// `fill` appends the samples a few at a time, so that a long recording is never held twice.
pub async fn wav(
    channels: u16,
    fill: impl AsyncFnOnce(&mut dyn FnMut(&[i16])) -> Option<()>,
) -> Option<Vec<u8>> {
    let format =
        WavSpec { channels, sample_rate: RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, format).ok()?;
    fill(&mut |samples| {
        // The writer buffers each batch.
        for samples in samples.chunks(4_096) {
            let mut batch = writer.get_i16_writer(samples.len() as u32);
            samples.iter().for_each(|sample| batch.write_sample(*sample));
            batch.flush().expect("memory takes every write");
        }
    })
    .await?;
    writer.finalize().ok()?;
    Some(file.into_inner())
}
